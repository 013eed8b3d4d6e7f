// Turns reports into records.
#include "source/diagnostic_state.h"
#include "source/source_unicode.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    DEFAULT_ERROR_LIMIT = 20,
    MAX_WARNINGS = 10000,
    MAX_MESSAGE_SIZE = 4096, // a message may quote a token of any length
};

void diagnostics_start(Context *cx) {
    cx->diagnostics = ARENA_NEW(&cx->arena, Diagnostics);
    cx->diagnostics->error_limit = DEFAULT_ERROR_LIMIT;
}

void diagnostics_limit_errors(Context *cx, unsigned limit) { cx->diagnostics->error_limit = limit; }

const Diagnostic *diagnostics_first(const Context *cx) {
    return cx->diagnostics ? cx->diagnostics->first : NULL;
}

Diagnostic *diagnostics_last(const Context *cx) { return cx->diagnostics->last; }

static Diagnostic *create(Context *cx, Severity severity, Loc loc, const char *message) {
    Buffer printable = {0};
    append_printable(cx, &printable, message);
    Diagnostic *diagnostic = ARENA_NEW(&cx->arena, Diagnostic);
    diagnostic->severity = severity;
    diagnostic->loc = loc;
    diagnostic->place = source_place(cx, loc);
    diagnostic->message = buffer_finish(cx, &printable);
    return diagnostic;
}

__attribute__((format(printf, 4, 0))) static Diagnostic *
create_formatted(Context *cx, Severity severity, Loc loc, const char *format, va_list arguments) {
    char message[MAX_MESSAGE_SIZE];
    if (vsnprintf(message, sizeof message, format, arguments) >= (int)sizeof message)
        memcpy(message + sizeof message - sizeof "...", "...", sizeof "...");
    return create(cx, severity, loc, message);
}

static void append(Context *cx, Diagnostic *diagnostic) {
    Diagnostics *state = cx->diagnostics;
    *(state->last ? &state->last->next : &state->first) = diagnostic;
    state->last = state->parent = state->latest = diagnostic;
    if (diagnostic->severity >= SEVERITY_ERROR) cx->error_count++;
}

static void suppress(Context *cx) { cx->diagnostics->parent = cx->diagnostics->latest = NULL; }

// The limit strikes at the next error, so that the last one keeps its notes.
static void add_error(Context *cx, Diagnostic *error) {
    const Diagnostics *state = cx->diagnostics;
    if (state->fatal_errors && cx->error_count) context_unwind(cx, UNWIND_FATAL_ERROR);
    if (state->error_limit && cx->error_count >= state->error_limit)
        fatal_at(cx, NO_LOC, "too many errors emitted, stopping now [-ferror-limit=]");
    append(cx, error);
}

void error_at(Context *cx, Loc loc, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *error = create_formatted(cx, SEVERITY_ERROR, loc, format, arguments);
    va_end(arguments);
    add_error(cx, error);
}

void fatal_at(Context *cx, Loc loc, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *error = create_formatted(cx, SEVERITY_FATAL, loc, format, arguments);
    va_end(arguments);
    append(cx, error);
    context_unwind(cx, UNWIND_FATAL_ERROR);
}

static bool has_room_for_warning(Context *cx) {
    unsigned *count = &cx->diagnostics->warning_count;
    if (*count > MAX_WARNINGS) return false;
    if (++*count <= MAX_WARNINGS) return true;
    append(cx, create(cx, SEVERITY_WARNING, NO_LOC, "too many warnings; the rest are not shown"));
    return false;
}

__attribute__((format(printf, 5, 0))) static void
warn(Context *cx, Warning warning, Loc loc, bool softly, const char *format, va_list arguments) {
    WarningLevel level = warning_level(cx, warning, loc, softly);
    bool is_error = level > LEVEL_WARNING;
    if (level == LEVEL_IGNORED || (!is_error && !has_room_for_warning(cx))) {
        suppress(cx);
        return;
    }
    Diagnostic *diagnostic =
        create_formatted(cx, is_error ? SEVERITY_ERROR : SEVERITY_WARNING, loc, format, arguments);
    diagnostic->name = warning_name(warning);
    diagnostic->is_promoted = level == LEVEL_PROMOTED;
    (is_error ? add_error : append)(cx, diagnostic);
}

void warn_at(Context *cx, Warning warning, Loc loc, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    warn(cx, warning, loc, false, format, arguments);
    va_end(arguments);
}

void warn_softly_at(Context *cx, Warning warning, Loc loc, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    warn(cx, warning, loc, true, format, arguments);
    va_end(arguments);
}

void note_at(Context *cx, Loc loc, const char *format, ...) {
    Diagnostics *state = cx->diagnostics;
    if (!state->parent) return;
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *note = create_formatted(cx, SEVERITY_NOTE, loc, format, arguments);
    va_end(arguments);
    *(state->latest == state->parent ? &state->parent->notes : &state->latest->next) = note;
    state->latest = note;
}

static void add_span(Context *cx, Span **list, Loc begin, Loc end, const char *text) {
    if (begin == NO_LOC || end < begin) return;
    Span span = {NULL, begin, end, source_place(cx, begin), source_place(cx, end), NULL};
    if (source_segment(cx, begin)->file != source_segment(cx, end)->file) return;
    if (text) span.text = arena_string(&cx->arena, text, strlen(text));
    while (*list) list = &(*list)->next;
    *list = arena_copy(&cx->arena, &span, sizeof span);
}

void diagnostic_range(Context *cx, Loc first, Loc last) {
    Diagnostic *latest = cx->diagnostics->latest;
    if (latest)
        add_span(cx, &latest->ranges, source_file_loc(cx, first), loc_after_token(cx, last), NULL);
}

// A macro's body serves all its uses, so a fix-it never edits one.
void diagnostic_replace_bytes(Context *cx, Loc first, unsigned size, const char *text) {
    Diagnostic *latest = cx->diagnostics->latest;
    if (latest && !source_is_from_macro(first))
        add_span(cx, &latest->fixits, first, first + size, text);
}

void diagnostic_replace(Context *cx, Loc first, Loc last, const char *text) {
    if (!source_is_from_macro(last) && first <= last)
        diagnostic_replace_bytes(cx, first, loc_after_token(cx, last) - first, text);
}

void diagnostic_insert_after(Context *cx, Loc token, const char *text) {
    Diagnostic *latest = cx->diagnostics->latest;
    if (!latest) return;
    Loc after = loc_after_token(cx, token);
    add_span(cx, &latest->fixits, after, after, text);
}

bool require(Context *cx, Loc loc, Requirement requirement, const char *what) {
    if (requirement_met(cx, requirement)) return true;
    error_at(cx, loc, "%s requires %s", what, requirement_explain(cx, requirement));
    return false;
}
