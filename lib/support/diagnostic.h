// Errors, warnings and notes. Messages follow Clang's style: lower case, no full stop, source text
// in single quotes. Formats never hold floating-point conversions, which depend on the locale.
#ifndef OCLCC_SUPPORT_DIAGNOSTIC_H
#define OCLCC_SUPPORT_DIAGNOSTIC_H

#include "support/base.h"

// A row is WARNING(id, "name", default). The default is one of:
//   ON, OFF      as they say
//   ALL, EXTRA   off, unless -Wall or -Wextra is given
//   OWN_ON       one of oclcc's own checks: stays a warning under -Werror in conformant mode
//   OWN_ERROR    the same, but an error by default outside conformant mode
typedef enum {
#define WARNING(id, ...) WARNING_##id,
#include "support/warnings/analysis.def"
#include "support/warnings/driver.def"
#include "support/warnings/lex.def"
#include "support/warnings/sema.def"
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
void diagnostic_insert_after(Context *cx, Loc token, const char *text);

// The place just past the token at `loc`, for "expected ';'".
Loc loc_after_token(Context *cx, Loc loc);

#endif
