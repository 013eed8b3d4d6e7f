// The clang and msvc formats.
#include "source/diagnostic_state.h"
#include "source/source_unicode.h"

enum { MAX_BACKTRACE = 6 };

static const struct {
    char name[12], color[8];
} severities[] = {
    [SEVERITY_NOTE] = {"note", "\033[1;36m"},
    [SEVERITY_WARNING] = {"warning", "\033[1;35m"},
    [SEVERITY_ERROR] = {"error", "\033[1;31m"},
    [SEVERITY_FATAL] = {"fatal error", "\033[1;31m"},
};

static const char BOLD[] = "\033[1m", PLAIN[] = "\033[0m";

typedef struct {
    Context *cx;
    RenderOptions options;
    Buffer *output;
    Loc shown_include; // the include stack is repeated only when it changes
} Renderer;

static void put(Renderer *r, const char *text) { buffer_append_string(r->cx, r->output, text); }

static void put_style(Renderer *r, const char *style) {
    if (r->options.color) put(r, style);
}

static void put_place(Renderer *r, Place place, bool with_column) {
    bool is_msvc = r->options.format == DIAGNOSTICS_MSVC;
    append_printable(r->cx, r->output, place.file);
    buffer_format(r->cx, r->output, "%c%u", is_msvc ? '(' : ':', place.line);
    if (with_column) buffer_format(r->cx, r->output, "%c%u", is_msvc ? ',' : ':', place.column);
    put(r, is_msvc ? "):" : ":");
}

static void put_include_stack(Renderer *r, Loc loc) {
    Loc innermost = source_segment(r->cx, source_file_loc(r->cx, loc))->included_at;
    if (innermost == r->shown_include) return;
    r->shown_include = innermost;
    LIST(Loc) stack = {0};
    for (Loc at = innermost; at != NO_LOC; at = source_segment(r->cx, at)->included_at)
        LIST_PUSH(r->cx, &stack, at);
    for (size_t depth = 0; stack.count; depth++) {
        Loc at = LIST_POP(&stack);
        if (depth >= MAX_BACKTRACE && stack.count >= MAX_BACKTRACE) continue;
        put(r, "In file included from ");
        put_place(r, source_place(r->cx, at), false);
        put(r, "\n");
    }
    LIST_RELEASE(r->cx, &stack);
}

static void put_quoted(Renderer *r, const char *text) {
    put(r, "\"");
    for (; *text; text++) {
        uint8_t byte = (uint8_t)*text;
        if (byte == '"' || byte == '\\')
            buffer_format(r->cx, r->output, "\\%c", byte);
        else if (byte == '\n')
            put(r, "\\n");
        else if (byte < ' ' || byte > '~')
            buffer_format(r->cx, r->output, "\\%03o", byte);
        else
            buffer_append(r->cx, r->output, text, 1);
    }
    put(r, "\"");
}

static void put_parseable_fixits(Renderer *r, const Span *fixit) {
    for (; fixit; fixit = fixit->next) {
        put(r, "fix-it:");
        put_quoted(r, fixit->begin.file);
        buffer_format(r->cx, r->output, ":{%u:%u-%u:%u}:", fixit->begin.line, fixit->begin.column,
                      fixit->end.line, fixit->end.column);
        put_quoted(r, fixit->text);
        put(r, "\n");
    }
}

static void put_message(Renderer *r, const Diagnostic *diagnostic) {
    if (diagnostic->place.file) {
        if (diagnostic->severity != SEVERITY_NOTE) put_include_stack(r, diagnostic->loc);
        put_style(r, BOLD);
        put_place(r, diagnostic->place, true);
        put(r, " ");
    }
    put_style(r, severities[diagnostic->severity].color);
    put(r, severities[diagnostic->severity].name);
    put(r, ": ");
    put_style(r, PLAIN);
    if (diagnostic->severity != SEVERITY_NOTE) put_style(r, BOLD);
    put(r, diagnostic->message);
    if (diagnostic->name)
        buffer_format(r->cx, r->output, " [%s-W%s]", diagnostic->is_promoted ? "-Werror," : "",
                      diagnostic->name);
    put_style(r, PLAIN);
    put(r, "\n");
    if (diagnostic->place.file && !r->options.hide_source)
        diagnostic_render_snippet(r->cx, source_file_loc(r->cx, diagnostic->loc),
                                  diagnostic->ranges, diagnostic->fixits, r->options.color,
                                  r->output);
    if (r->options.parseable_fixits) put_parseable_fixits(r, diagnostic->fixits);
}

static void put_note(Renderer *r, Loc loc, const char *message) {
    Place place = source_place(r->cx, loc);
    put_message(r, &(Diagnostic){.loc = loc, .place = place, .message = message});
}

static void put_expansion(Renderer *r, Loc loc) {
    Context *cx = r->cx;
    const Expansion *expansion = source_expansion(cx, loc);
    Buffer message = {0};
    const char *name = arena_string(&cx->arena, source_text(cx, expansion->definition),
                                    source_token_length(cx, expansion->definition));
    buffer_append_string(cx, &message, "expanded from macro '");
    append_printable(cx, &message, name);
    buffer_append_string(cx, &message, "'");
    put_note(r, expansion->definition + (loc - expansion->start), buffer_finish(cx, &message));
}

static void put_macro_backtrace(Renderer *r, Loc loc) {
    Context *cx = r->cx;
    LIST(Loc) stack = {0};
    for (; source_is_from_macro(loc); loc = source_expansion(cx, loc)->call)
        if (source_expansion(cx, loc)->definition != NO_LOC) LIST_PUSH(cx, &stack, loc);
    for (size_t shown = 0; stack.count; shown++) {
        if (shown == MAX_BACKTRACE / 2 && stack.count > shown) {
            put_note(r, NO_LOC,
                     arena_format(&cx->arena, "(skipping %zu expansions in backtrace)",
                                  stack.count - shown));
            stack.count = shown;
        }
        put_expansion(r, LIST_POP(&stack));
    }
    LIST_RELEASE(cx, &stack);
}

void diagnostics_render(Context *cx, RenderOptions options, Buffer *output) {
    if (options.format >= DIAGNOSTICS_SARIF) {
        diagnostics_render_sarif(cx, options, output);
        return;
    }
    Renderer r = {cx, options, output, NO_LOC};
    for (const Diagnostic *record = diagnostics_first(cx); record; record = record->next) {
        put_message(&r, record);
        put_macro_backtrace(&r, record->loc);
        for (const Diagnostic *note = record->notes; note; note = note->next) {
            put_message(&r, note);
            if (note->loc != record->loc) put_macro_backtrace(&r, note->loc);
        }
    }
}
