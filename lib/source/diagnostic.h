// Errors, warnings and notes. Messages follow Clang's style: lower case, no full stop, source text
// in single quotes. Formats never hold floating-point conversions, which depend on the locale.
#ifndef OCLCC_SOURCE_DIAGNOSTIC_H
#define OCLCC_SOURCE_DIAGNOSTIC_H

#include "source/source.h"
#include "support/list.h"

// A row is WARNING(id, "name", default). The default is one of:
//   ON, OFF      as they say
//   ALL, EXTRA   off, unless -Wall or -Wextra is given
//   REMARK       on, and plain -Werror leaves it a warning
//   ERROR        an error, unless it is turned off or into a warning by name
//   OWN_ON       one of oclcc's own checks: stays a warning under -Werror in conformant mode
//   OWN_ALL      the same, but off unless -Wall is given
//   OWN_ERROR    like OWN_ON, but an error by default outside conformant mode
// Several rows may share a name.
typedef enum {
#define WARNING(id, ...) WARNING_##id,
#include "source/warnings/analysis.def"
#include "source/warnings/driver.def"
#include "source/warnings/lex.def"
#include "source/warnings/lint.def"
#include "source/warnings/sema.def"
#undef WARNING
    WARNING_COUNT
} Warning;

void diagnostics_start(Context *cx);

// `loc` may be NO_LOC. Each error adds to cx->error_count; past -ferror-limit it unwinds.
void error_at(Context *cx, Loc loc, const char *format, ...) PRINTF_LIKE(3);
_Noreturn void fatal_at(Context *cx, Loc loc, const char *format, ...) PRINTF_LIKE(3);
void warn_at(Context *cx, Warning warning, Loc loc, const char *format, ...) PRINTF_LIKE(4);
// Like warn_at, but at most a warning by default even if the row says OWN_ERROR.
void warn_softly_at(Context *cx, Warning warning, Loc loc, const char *format, ...) PRINTF_LIKE(4);

// For skipping the work of a check. Pragmas are honoured by place, so late passes may ask too.
bool warning_enabled(Context *cx, Warning warning, Loc loc);

// These add to the latest message, and do nothing if that was suppressed. A range runs from the
// start of the token at `first` to the end of the token at `last`.
void note_at(Context *cx, Loc loc, const char *format, ...) PRINTF_LIKE(3);
void diagnostic_range(Context *cx, Loc first, Loc last);
void diagnostic_replace(Context *cx, Loc first, Loc last, const char *text);
void diagnostic_replace_bytes(Context *cx, Loc first, unsigned size, const char *text);
void diagnostic_insert_after(Context *cx, Loc token, const char *text);

// The place just past the token at `loc`, for "expected ';'".
Loc loc_after_token(Context *cx, Loc loc);

// Options and pragmas

// Applies what follows "-W" in an option: "all", "error", "no-error=NAME", "NAME" and so on.
// Returns false if it names no warning.
bool warning_option(Context *cx, const char *text);
bool warning_exists(const char *name);
void warnings_silence(Context *cx);                         // -w
void diagnostics_limit_errors(Context *cx, unsigned limit); // 0 for none; the default is 20

typedef enum {
    DIAGNOSTIC_PUSH,
    DIAGNOSTIC_POP,
    DIAGNOSTIC_IGNORED,
    DIAGNOSTIC_WARNING,
    DIAGNOSTIC_ERROR,
} DiagnosticPragma;

// `name` has no "-W". Returns false for a pop without a push.
bool warning_pragma(Context *cx, Loc loc, DiagnosticPragma action, const char *name);

// Records

typedef enum { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR, SEVERITY_FATAL } Severity;

typedef struct Span {
    struct Span *next;
    Loc begin_loc, end_loc; // in a file
    Place begin, end;       // the end is just past the last byte
    const char *text;       // what a fix-it puts there; NULL in a range
} Span;

// Everything in a record lives in the context's arena.
typedef struct Diagnostic {
    struct Diagnostic *next;
    struct Diagnostic *notes; // linked by `next`; macro backtraces are not among them
    Severity severity;
    bool is_promoted; // a warning that an option or a pragma made an error
    Loc loc;
    Place place;         // `file` is NULL if there is none
    const char *message; // UTF-8 with no control characters
    const char *name;    // without "-W", or NULL
    Span *ranges, *fixits;
} Diagnostic;

// In the order of reporting. A record is whole even if memory ran out while it was being made.
const Diagnostic *diagnostics_first(const Context *cx);
Diagnostic *diagnostics_last(const Context *cx);

typedef enum {
    DIAGNOSTICS_CLANG,
    DIAGNOSTICS_MSVC,
    DIAGNOSTICS_SARIF,         // a whole log
    DIAGNOSTICS_SARIF_RESULTS, // only its results, to join with commas for diagnostics_wrap_sarif
} DiagnosticFormat;

typedef struct {
    DiagnosticFormat format;
    bool color, parseable_fixits;
    bool hide_source;    // -fno-caret-diagnostics
    const char *version; // oclcc's, for SARIF; may be NULL
} RenderOptions;

// Appends every record as text, with no summary line.
void diagnostics_render(Context *cx, RenderOptions options, Buffer *output);
void diagnostics_wrap_sarif(Context *cx, const char *version, const char *results, Buffer *output);

// Unless it is met, reports that `what` needs it.
bool require(Context *cx, Loc loc, Requirement requirement, const char *what);

#endif
