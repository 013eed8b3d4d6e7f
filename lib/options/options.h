// Turns a job's options into settings.
#ifndef OCLCC_OPTIONS_OPTIONS_H
#define OCLCC_OPTIONS_OPTIONS_H

#include "options/profile.h"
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

typedef struct {
    const char *text;
    bool is_one_word;
} OptionText;

typedef LIST(OptionText) OptionTexts;

static inline bool options_use_llvm(const Settings *settings) {
    return settings->emit_llvm || settings->tools.optimization != OPTIMIZE_NONE;
}

// Appends the words of a string such as clBuildProgram receives.
void options_split(Context *cx, const char *text, StringList *words);

// Reports each bad option as an error. The settings live in `cx`.
void options_parse(Context *cx, const Profile *profile, const OptionTexts *options,
                   Settings *settings);

// Makes `cx` compile and report as the settings say.
void options_apply(Context *cx, const Settings *settings);

#endif
