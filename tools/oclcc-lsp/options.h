// The options that a kernel is checked with. docs/editors.md says where they come from.
#ifndef OCLCC_LSP_OPTIONS_H
#define OCLCC_LSP_OPTIONS_H

#include "json.h"

typedef struct {
    char *root;     // the workspace's folder, or else the current one
    char *database; // a file or a folder; or NULL
    Words options;
} ClientSettings;

extern ClientSettings client_settings;

// Takes initializationOptions, or the settings of didChangeConfiguration.
void client_settings_read(const Json *settings);

// Rises whenever files may have come or gone, or the settings have changed.
extern unsigned project_generation;

typedef struct {
    Words given; // as they were found, with absolute paths
    Words files; // that they were read from
    uint64_t stamp;
    unsigned generation;
    // What the library takes of them.
    oclcc_compiler *compiler;
    Words words;
} Options;

// Brings the options of this source up to date, and returns whether they changed. They start zero.
bool options_refresh(Options *options, const char *source);
void options_free(Options *options);

#endif
