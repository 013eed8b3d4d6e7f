// Turns a job's options into settings.
#ifndef OCLCC_API_OPTIONS_H
#define OCLCC_API_OPTIONS_H

#include "api/handles.h"
#include "plugin/plugin.h"
#include "source/diagnostic.h"

typedef struct {
    StringList words; // the options, one word each
    Config config;
    ToolOptions tools;
    RenderOptions render;
    StringList warnings;         // what follows each -W
    StringList last_directories; // -idirafter
    bool silent, has_error_limit;
    unsigned error_limit;

    bool preprocess_only, syntax_only, print_ir;
    bool emit_llvm, assembly, validate, time_report;
    bool create_library, enable_link_options;
    bool has_contraction; // -ffp-contract was given
} Settings;

// Appends the words of a string such as clBuildProgram receives.
void split_options(Context *cx, const char *text, StringList *words);

// Reports each bad option as an error. The settings live in `cx`.
void parse_options(Context *cx, const oclcc_job *job, Settings *settings);

// Makes `cx` compile and report as the settings say.
void apply_settings(Context *cx, const Settings *settings);

#endif
