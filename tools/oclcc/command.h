// The oclcc command. It knows the options about files, and passes the rest to the library.
#ifndef OCLCC_TOOLS_COMMAND_H
#define OCLCC_TOOLS_COMMAND_H

#include "tool.h"

#include <stdio.h>

typedef enum {
    DEPENDENCIES_NONE,
    DEPENDENCIES_BESIDE, // -MD and -MMD
    DEPENDENCIES_ONLY,   // -M and -MM
} DependencyMode;

typedef struct {
    DependencyMode mode;
    bool lists_system_headers, adds_phony_targets;
    const char *path; // or NULL
    Words targets;    // as they are to be written
} Dependencies;

typedef struct {
    Words words; // all of them, with response files expanded
    Words inputs, library_options;
    const char *output, *embed_name, *reflection_path, *database_path; // each may be NULL
    const char *device_name, *device_path;                             // at most one is set
    bool embeds_host;
    Dependencies dependencies;
} Command;

// Exits after --help and its kin, and on wrong usage.
void parse_command_line(Command *command, int argc, char **argv);
// The command's own options, or NULL past the last.
const oclcc_option *command_option_at(size_t index);

// Appends `word`, or if it is @FILE the words in that file.
void expand_response_files(Words *words, const char *word);

// If this program is linked statically and the options need a plug-in, runs its twin in its place.
void hand_over_for_plugins(const Command *command);

void print_help(FILE *out);
void print_completions(FILE *out, const char *prefix);

// A path as Make and Ninja read it.
const char *escape_for_make(const char *path);
void print_dependencies(FILE *out, const Command *command, const oclcc_result *result);

void print_database_entries(FILE *out, const Command *command, const oclcc_result *result);

void print_embedded_module(FILE *out, const Command *command, const oclcc_result *result);

void print_reflection(FILE *out, const Command *command, const oclcc_result *result);

#endif
