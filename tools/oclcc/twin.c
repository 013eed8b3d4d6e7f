// Linking statically takes a fifth off the time of a small compile, but such a program cannot load
// plug-ins. The options that need one are left to a dynamically linked twin, which lies among them.
#include "command.h"

#ifdef OCLCC_TWIN_FOLDER

#include "device_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define TWIN "oclcc-dynamic"

// The linker sends the library's calls here. They come only if the twin was not found.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void *__wrap_dlopen(const char *path, int flags) {
    (void)path, (void)flags;
    return NULL;
}

const char *__wrap_dlerror(void) { return "the program '" TWIN "' is missing from its directory"; }
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

// Puts the words in a response file in memory, which stays open for the twin, and names it.
static char *as_response_file(const Words *words) {
    int descriptor = memfd_create("oclcc", 0);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    for (size_t i = 0; file && i < words->count; i++) {
        for (const char *c = words->items[i]; *c; c++) (void)fprintf(file, "\\%c", *c);
        (void)fputs("''\n", file); // the quotes keep an empty word
    }
    if (!file || fflush(file) || ferror(file))
        fail(EXIT_ERROR, "cannot pass the options to '" TWIN "': %s", strerror(errno));
    return format_text("@/dev/fd/%d", descriptor);
}

// Returns if the twin is not there.
static void run_twin(const Command *command, const char *directory) {
    Words words = {0};
    words_add(&words, format_text("%s/" TWIN, directory));
    for (size_t i = 0; i < command->words.count; i++) words_add(&words, command->words.items[i]);
    words_add(&words, NULL);
    execv(words.items[0], (char *const *)words.items);
    if (errno == E2BIG)
        execl(words.items[0], words.items[0], as_response_file(&command->words), (char *)NULL);
    if (errno != ENOENT && errno != ENOTDIR)
        fail(EXIT_ERROR, "cannot run '%s': %s", words.items[0], strerror(errno));
}

void hand_over_for_plugins(const Command *command) {
    static const char directory_option[] = "--plugin-dir=";
    const char *named_directory = NULL;
    bool needs_plugin = false;
    for (size_t i = 0; i < command->library_options.count; i++) {
        const char *word = command->library_options.items[i];
        needs_plugin |= oclcc_option_needs_plugin(word);
        if (strncmp(word, directory_option, strlen(directory_option)) == 0)
            named_directory = word + strlen(directory_option);
    }
    if (!needs_plugin) return;

    char *own_directory = realpath("/proc/self/exe", NULL);
    if (own_directory) {
        *strrchr(own_directory, '/') = '\0';
        // The twin is not beside the program that --device runs.
        if (command->device_name)
            setenv(DEVICE_PROGRAM_VARIABLE, format_text("%s/" DEVICE_PROGRAM, own_directory), 0);
        run_twin(command, format_text("%s/" OCLCC_TWIN_FOLDER, own_directory));
        run_twin(command, format_text("%s/../lib/oclcc", own_directory)); // in a build tree
        free(own_directory);
    }
    if (named_directory) run_twin(command, named_directory);
}

#else

void hand_over_for_plugins(const Command *command) { (void)command; }

#endif
