#define _GNU_SOURCE // for secure_getenv and pipe2

#include "system/program.h"

#include "system/stream.h"
#include "system/text.h"

#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_SIGNALLED = 128 }; // as in a shell

const char *system_variable(const char *name) {
    const char *value = secure_getenv(name);
    return value ? value : "";
}

void system_each_variable(void (*visit)(void *user, const char *variable), void *user) {
    for (char **variable = environ; variable && *variable; variable++) visit(user, *variable);
}

int system_set_variable(const char *name, const char *value) {
    return setenv(name, value, true) ? errno : 0;
}

void system_keep_freed_memory(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TOP_PAD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
#endif
}

unsigned system_process_number(void) { return (unsigned)getpid(); }

void system_block_signals(void) {
    sigset_t every_signal;
    sigfillset(&every_signal);
    sigprocmask(SIG_BLOCK, &every_signal, NULL);
}

static SystemEnding ending_of(int status) {
    if (WIFEXITED(status)) return (SystemEnding){WEXITSTATUS(status), NULL};
    return (SystemEnding){EXIT_SIGNALLED + WTERMSIG(status), strsignal(WTERMSIG(status))};
}

static int start(const char *const *arguments, const posix_spawn_file_actions_t *actions,
                 const posix_spawnattr_t *attributes, pid_t *child) {
    (void)signal(SIGCHLD, SIG_DFL); // if it were ignored, the status would be lost
    return posix_spawnp(child, arguments[0], actions, attributes, (char *const *)arguments,
                        environ);
}

int system_run_in_front(const char *const *arguments, SystemEnding *ending) {
    static const int awaited[] = {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
    sigset_t signals, old_mask;
    sigemptyset(&signals);
    for (size_t i = 0; i < sizeof awaited / sizeof *awaited; i++) sigaddset(&signals, awaited[i]);
    sigprocmask(SIG_BLOCK, &signals, &old_mask);

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &old_mask);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    pid_t child;
    int error = start(arguments, NULL, &attributes, &child), status;
    posix_spawnattr_destroy(&attributes);
    if (error) return error;
    while (waitpid(child, &status, WNOHANG) == 0) {
        siginfo_t sender;
        int number = sigwaitinfo(&signals, &sender);
        // What the terminal sends has reached the program already.
        if (number > 0 && number != SIGCHLD && sender.si_code != SI_KERNEL) kill(child, number);
    }
    *ending = ending_of(status);
    return 0;
}

static char *read_to_end(int descriptor, size_t *size) {
    SystemText text;
    if (!system_text_open(&text)) return NULL;
    char chunk[4096];
    for (size_t count; !system_read(descriptor, chunk, sizeof chunk, &count) && count;)
        (void)fwrite(chunk, 1, count, text.file);
    char *data = system_text_close(&text);
    *size = text.size;
    return data;
}

int system_run_for_output(const char *const *arguments, char **output, size_t *size,
                          SystemEnding *ending) {
    int ends[2], status = 0;
    if (pipe2(ends, O_CLOEXEC)) return errno;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    pid_t child = 0;
    int error = posix_spawn_file_actions_adddup2(&actions, ends[1], SYSTEM_OUTPUT);
    if (!error) error = start(arguments, &actions, NULL, &child);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    *output = error ? NULL : read_to_end(ends[0], size);
    close(ends[0]);
    if (error) return error;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    *ending = ending_of(status);
    return *output ? 0 : ENOMEM;
}
