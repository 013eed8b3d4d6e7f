#define _GNU_SOURCE // for memfd_create

#include "plugin/process.h"

#include "plugin/host.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

// The files are in memory and have no name, so nothing is left behind however the run ends.
enum { LOG_FILE, OUTPUT_FILE, FIRST_INPUT_FILE };

typedef struct {
    int descriptor;
    char path[24];
} MemoryFile;

typedef struct {
    PluginHost *host;
    MemoryFile *files;
    size_t file_count; // of those that are open
    const char **arguments;
} Run;

static void report_system_error(Run *run, const char *action, const char *subject, int code) {
    char buffer[128];
    run->host->error(run->host, strerror_r(code, buffer, sizeof buffer), "cannot %s '%s'", action,
                     subject);
}

static bool write_all(int descriptor, const char *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = pwrite(descriptor, data + done, size - done, (off_t)done);
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) done += (size_t)written;
    }
    return true;
}

// The application may have closed a standard stream, whose number the child needs.
static int create_descriptor(void) {
    int first = memfd_create("oclcc", MFD_CLOEXEC);
    if (first < 0 || first > STDERR_FILENO) return first;
    int moved = fcntl(first, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(first);
    return moved;
}

static void add_file(Run *run, ModuleBytes contents) {
    if (run->host->failed) return;
    int descriptor = create_descriptor();
    if (descriptor >= 0) {
        MemoryFile *file = &run->files[run->file_count++];
        file->descriptor = descriptor;
        (void)snprintf(file->path, sizeof file->path, "/dev/fd/%d", descriptor);
        if (write_all(descriptor, contents.data, contents.size)) return;
    }
    report_system_error(run, "make a file in memory for", contents.name, errno);
}

// Returns 0 or an error number.
static int start(const Run *run, pid_t *child) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error) return error;
    int log = run->files[LOG_FILE].descriptor;
    error = posix_spawn_file_actions_adddup2(&actions, log, STDOUT_FILENO);
    if (!error) error = posix_spawn_file_actions_adddup2(&actions, log, STDERR_FILENO);
    // Duplicating a descriptor onto itself keeps it open in this child alone.
    for (size_t i = OUTPUT_FILE; !error && i < run->file_count; i++) {
        int descriptor = run->files[i].descriptor;
        error = posix_spawn_file_actions_adddup2(&actions, descriptor, descriptor);
    }
    if (!error)
        error = posix_spawnp(child, run->arguments[0], &actions, NULL,
                             (char *const *)run->arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

// If the application ignores SIGCHLD the status is lost, and the output alone tells.
static int wait_for(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    return status;
}

static size_t copy_output(Run *run) {
    char chunk[8192];
    size_t total = 0;
    ssize_t size = 0;
    while ((size = pread(run->files[OUTPUT_FILE].descriptor, chunk, sizeof chunk, (off_t)total))) {
        if (size < 0 && errno == EINTR) continue;
        if (size < 0) return 0;
        run->host->write(run->host, chunk, (size_t)size);
        total += (size_t)size;
    }
    return total;
}

static void collect(Run *run, int status) {
    if (status == 0 && copy_output(run)) return;
    char log[4096] = "";
    if (pread(run->files[LOG_FILE].descriptor, log, sizeof log - 1, 0) < 0) log[0] = '\0';
    const char *outcome = WIFSIGNALED(status) ? "crashed" : status ? "failed" : "wrote no module";
    run->host->error(run->host, log, "'%s' %s", run->arguments[0], outcome);
}

static void execute(Run *run, const Command *command) {
    size_t count = 1;
    for (size_t i = 0; i < command->arguments.count; i++)
        run->arguments[count++] = command->arguments.items[i];
    run->arguments[count++] = "-o";
    for (size_t i = OUTPUT_FILE; i < run->file_count; i++)
        run->arguments[count++] = run->files[i].path;

    pid_t child = 0;
    int error = ENOENT;
    for (size_t i = 0; error == ENOENT && i < command->programs.count; i++) {
        run->arguments[0] = command->programs.items[i];
        error = start(run, &child);
    }
    if (error == ENOENT)
        run->host->error(run->host, command->advice, "cannot find the program '%s'",
                         command->programs.items[0]);
    else if (error)
        report_system_error(run, "run", run->arguments[0], error);
    else
        collect(run, wait_for(child));
}

bool process_run(Context *cx, const Command *command, const ModuleBytes *inputs, size_t count,
                 Buffer *output) {
    Host host;
    Run run = {.host = &host.table};
    run.files = ARENA_ARRAY(&cx->arena, MemoryFile, FIRST_INPUT_FILE + count);
    // The program, "-o", the output and the final NULL make four.
    run.arguments = ARENA_ARRAY(&cx->arena, const char *, command->arguments.count + count + 4);

    host_begin(&host, cx, output); // an unwind would leave the files open
    for (size_t i = 0; i < FIRST_INPUT_FILE; i++)
        add_file(&run, (ModuleBytes){.name = command->programs.items[0]});
    for (size_t i = 0; i < count; i++) add_file(&run, inputs[i]);
    if (!host.table.failed) execute(&run, command);
    for (size_t i = 0; i < run.file_count; i++) close(run.files[i].descriptor);
    return host_end(&host);
}
