// Compilation databases: compile_commands.json, and the oclcc_commands.json of oclcc_add_kernels.
#ifndef OCLCC_LSP_DATABASE_H
#define OCLCC_LSP_DATABASE_H

#include "text.h"

typedef struct {
    char *name, *real_path, *directory;
    Words arguments;
    const char *database;
} Entry;

typedef ARRAY(const Entry *) Entries;

// The entries for OpenCL C of the databases around a file, the nearest and newest database first.
// They last until the next call.
Entries database_entries_near(const char *name);
const Entry *database_entry_for(const char *name); // or NULL; it lasts as long

// Splits a command as a shell would. The words are the caller's to free.
void split_words(const char *text, Words *words);

#endif
