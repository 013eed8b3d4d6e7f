// What the diagnostic files share.
#ifndef OCLCC_SOURCE_DIAGNOSTIC_STATE_H
#define OCLCC_SOURCE_DIAGNOSTIC_STATE_H

#include "language/config.h"
#include "source/diagnostic.h"
#include "support/table.h"

typedef enum { CHOICE_UNSET, CHOICE_YES, CHOICE_NO } Choice;

// What has been said about each warning by name.
typedef struct {
    struct {
        uint8_t enabled, is_error; // each a Choice
    } of[WARNING_COUNT + 1];
} WarningChoices;

typedef struct {
    Loc loc;
    const WarningChoices *choices;
} WarningChange;

typedef struct Diagnostics {
    Diagnostic *first, *last;
    Diagnostic *parent; // takes the next note; NULL after a suppressed message
    Diagnostic *latest; // takes the next range or fix-it
    unsigned error_limit, warning_count;
    bool silent, all, extra, everything, errors, fatal_errors, system_headers;
    WarningChoices options;
    LIST(WarningChange) changes; // by pragmas, in the order of reading
    LIST(const WarningChoices *) pushed;
    Table long_lines; // for SARIF's columns, by where the line starts
} Diagnostics;

typedef enum { LEVEL_IGNORED, LEVEL_WARNING, LEVEL_PROMOTED, LEVEL_ERROR } WarningLevel;

WarningLevel warning_level(Context *cx, Warning warning, Loc loc, bool softly);
const char *warning_name(Warning warning);

void diagnostics_render_sarif(Context *cx, RenderOptions options, Buffer *output);
// Appends the source line of `loc`, a caret under it, and the spans that touch the line.
void diagnostic_render_snippet(Context *cx, Loc loc, const Span *ranges, const Span *fixits,
                               bool color, Buffer *output);

#endif
