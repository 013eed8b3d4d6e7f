// Turns a job's options into settings.
#ifndef OCLCC_OPTIONS_OPTIONS_H
#define OCLCC_OPTIONS_OPTIONS_H

#include "options/profile.h"
#include "plugin/plugin.h"
#include "source/diagnostic.h"

typedef struct {
    StringList words; // the options, one word each
    StringList unknown_words, refused_words;
    bool ignores_unknown_words;
    StringList vendor_options; // as in a Backend
    Config config;
    ToolOptions tools;
    RenderOptions render;
    StringList warnings;         // what follows each -W
    StringList last_directories; // -idirafter
    bool silent, shows_warnings, has_error_limit;
    unsigned error_limit;

    bool preprocess_only, syntax_only, print_ir, print_analysis;
    bool emit_llvm, assembly, validate, time_report;
    bool create_library, enable_link_options;
    Optimization level;
    enum { OPTIMIZER_OWN, OPTIMIZER_LLVM } optimizer;
    bool allows_non_uniform_groups; // also before OpenCL C 2.0

    // Whether an option or the profile stated these, or they are defaults.
    bool has_contraction, has_level, has_target, has_address_bits, has_spirv_version,
        has_architecture;
} Settings;

typedef enum { OPTIONS_STRING, OPTIONS_ONE_WORD, OPTIONS_OF_APPLICATION } OptionTextKind;

typedef struct {
    const char *text;
    OptionTextKind kind;
} OptionText;

typedef LIST(OptionText) OptionTexts;

static inline bool options_use_llvm(const Settings *settings) {
    return settings->emit_llvm ||
           (settings->optimizer == OPTIMIZER_LLVM && settings->tools.optimization);
}

// Whether the output is text that a source gave, and no module.
static inline bool options_print_text(const Settings *settings) {
    return settings->preprocess_only || settings->print_ir || settings->print_analysis;
}

// Appends the words of a string such as clBuildProgram receives.
void options_split(Context *cx, const char *text, StringList *words);
// The reverse, for one word.
const char *options_quote(Context *cx, const char *word);

// Reports each bad option as an error. The settings live in `cx`.
void options_parse(Context *cx, const Profile *profile, const OptionTexts *options,
                   Settings *settings);

// Makes `cx` compile and report as the settings say.
void options_apply(Context *cx, const Settings *settings);

#endif
