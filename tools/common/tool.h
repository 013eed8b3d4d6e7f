// What the programs in tools/ share: failing, memory, and whole files.
#ifndef OCLCC_TOOLS_TOOL_H
#define OCLCC_TOOLS_TOOL_H

#include "system/system.h"

#include <oclcc/oclcc.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { EXIT_ERROR = 1, EXIT_USAGE = 2 };

extern const char tool_name[]; // each program defines it

// Prints "NAME: error: ..." and exits.
_Noreturn void fail(int status, const char *format, ...) SYSTEM_PRINTF(2, 3);

// Prints the log of a run, and exits unless the run succeeded.
void finish_run(oclcc_status status, const oclcc_result *result);

// These exit if memory runs out. What they give lasts until the program ends.
void *reallocate(void *memory, size_t size);
char *format_text(const char *format, ...) SYSTEM_PRINTF(1, 2);

typedef struct {
    const char **items;
    size_t count, capacity;
} Words;

void words_add(Words *words, const char *word);

typedef struct {
    const char *data;
    size_t size;
} Bytes;

// Reads a file, or standard input for "-", and puts a NUL after it. Exits on failure.
Bytes read_file(const char *path);

// Returns 0 or an error number.
int write_all(int descriptor, Bytes bytes);

const char *file_name(const char *path); // without its directory
// The regular file that an output's path leads to, which need not exist; or NULL for a device, a
// pipe or an open file such as standard output.
const char *file_to_replace(const char *path);

typedef struct {
    const char *path; // "-" is standard output
    Bytes contents;
    // write_outputs' own.
    const char *target, *temporary;
} Output;

// Replaces each file atomically, and none unless all could be written; exits on failure. Devices
// and pipes are written in place. It refuses to replace a file twice, or one that read_file or
// the run of `result` has read. Signals stay blocked afterwards, so call it last.
void write_outputs(Output *outputs, size_t count, const oclcc_result *result);

#endif
