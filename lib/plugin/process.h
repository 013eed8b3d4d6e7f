// Runs another program on modules in memory, with no shell and no file on disk.
#ifndef OCLCC_PLUGIN_PROCESS_H
#define OCLCC_PLUGIN_PROCESS_H

#include "language/config.h"
#include "plugin/plugin.h"

typedef struct {
    StringList programs;  // paths, or names to look for in PATH; the first that exists is run
    StringList arguments; // "-o FILE" and the inputs are added
    const char *advice;   // for when no program is found
} Command;

// Appends the module that the program writes. Returns false after reporting an error.
bool process_run(Context *cx, const Command *command, const ModuleBytes *inputs, size_t count,
                 Buffer *output);

#endif
