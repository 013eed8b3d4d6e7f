// A program's surroundings: its variables, its signals, and the programs that it runs for its user.
#ifndef OCLCC_SYSTEM_PROGRAM_H
#define OCLCC_SYSTEM_PROGRAM_H

#include "system/system.h"

// Empty if it is not set, or if the program has more rights than its user. It is not to be freed.
const char *system_variable(const char *name);
// Visits each, as NAME=VALUE.
void system_each_variable(void (*visit)(void *user, const char *variable), void *user);
int system_set_variable(const char *name, const char *value);

// For a process that ends soon: freed memory is kept for reuse, and not given back.
void system_keep_freed_memory(void);

unsigned system_process_number(void);
// From here on, nothing but force ends the process early.
void system_block_signals(void);

typedef struct {
    int status;         // as a shell gives it
    const char *signal; // what ended the program, or NULL if it exited
} SystemEnding;

// Both look for arguments[0] in PATH, run it with no shell, and wait.

// The program shares the standard streams. Signals that would end this process go to it instead.
int system_run_in_front(const char *const *arguments, SystemEnding *ending);
// Collects the standard output, followed by a NUL, for the caller to free.
int system_run_for_output(const char *const *arguments, char **output, size_t *size,
                          SystemEnding *ending);

#endif
