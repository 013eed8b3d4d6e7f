// Statements whose layout on the page says something else than their grammar.
#include "lint/internal.h"

typedef struct {
    const char *line; // where it starts
    unsigned column;  // with tabs expanded
    bool is_first;    // on its line
} Position;

// Whoever writes lines longer than this does not lay them out for reading.
enum { MAX_LINE = 512, TAB_WIDTH = 8 };

static Position position_of(Context *cx, Loc loc) {
    const char *start = source_segment(cx, loc)->file->text, *token = source_text(cx, loc);
    Position position = {.line = token, .is_first = true};
    while (position.line > start && position.line[-1] != '\n')
        if (token - --position.line > MAX_LINE) return (Position){0};
    for (const char *at = position.line; at < token; at++) {
        position.column += *at == '\t' ? TAB_WIDTH - position.column % TAB_WIDTH : 1;
        position.is_first &= *at == ' ' || *at == '\t';
    }
    return position;
}

static bool is_plain_text(Context *cx, const LintBody *body) {
    return !source_is_from_macro(body->keyword_loc | body->header_end | body->first_loc |
                                 body->next_loc) &&
           body->next != TOKEN_END &&
           source_segment(cx, body->keyword_loc) == source_segment(cx, body->next_loc);
}

// A semicolon on a line of its own is deliberate, and one after an empty macro is innocent.
static void check_empty(Lint *l, const LintBody *body) {
    Context *cx = l->cx;
    if (!is_plain_text(cx, body) || body->next == TOKEN_ELSE) return;
    const char *after = source_text(cx, loc_after_token(cx, body->header_end));
    if (after[strspn(after, " \t")] != ';') return;
    if ((body->keyword == TOKEN_FOR || body->keyword == TOKEN_WHILE) &&
        body->next != TOKEN_LEFT_BRACE &&
        (body->next == TOKEN_RIGHT_BRACE ||
         position_of(cx, body->next_loc).column <= position_of(cx, body->keyword_loc).column))
        return;
    warn_at(cx, WARNING_EMPTY_BODY, body->first_loc,
            "this ';' is the whole body of the '%s'; if that is meant, put it on a line of its own",
            token_kind_text(body->keyword));
}

static bool is_label(Context *cx, const LintBody *body) {
    const char *after = source_text(cx, loc_after_token(cx, body->next_loc));
    return body->next == TOKEN_CASE || after[strspn(after, " \t")] == ':';
}

static void check_indentation(Lint *l, const LintBody *body) {
    Context *cx = l->cx;
    if (body->next == TOKEN_RIGHT_BRACE || body->next == TOKEN_SEMICOLON ||
        body->next == TOKEN_ELSE || body->keyword == TOKEN_SWITCH ||
        !warning_enabled(cx, WARNING_MISLEADING_INDENTATION, body->next_loc) ||
        !is_plain_text(cx, body) || source_is_from_macro(body->else_loc) ||
        body->next_loc <= body->first_loc || is_label(cx, body) ||
        memchr(source_text(cx, body->first_loc), '#', body->next_loc - body->first_loc))
        return;
    Position keyword = position_of(cx, body->else_loc ? body->else_loc : body->keyword_loc);
    Position first = position_of(cx, body->first_loc), next = position_of(cx, body->next_loc);
    if (!keyword.line || !first.line || !next.line || keyword.line == next.line ||
        (next.is_first && (first.column <= keyword.column || next.column != first.column)))
        return;
    const char *name = token_kind_text(body->keyword);
    warn_at(cx, WARNING_MISLEADING_INDENTATION, body->next_loc,
            "this statement looks like a part of the '%s' before it, but is not", name);
    note_at(cx, body->keyword_loc, "the '%s' has no braces, so it holds one statement", name);
}

void lint_body(Lint *l, const LintBody *body) {
    if (body->first != TOKEN_LEFT_BRACE && is_function_sound(l)) {
        if (body->first == TOKEN_SEMICOLON)
            check_empty(l, body);
        else
            check_indentation(l, body);
        if (body->keyword == TOKEN_IF && body->next != TOKEN_ELSE && l->last_else &&
            l->last_else_end == body->last_loc) {
            warn_at(l->cx, WARNING_DANGLING_ELSE, l->last_else,
                    "this 'else' belongs to the inner 'if'; add braces to say so");
            l->last_else = NO_LOC;
        }
    }
    if (body->keyword == TOKEN_ELSE || body->else_loc) {
        l->last_else = body->else_loc ? body->else_loc : body->keyword_loc;
        l->last_else_end = body->last_loc;
    }
}
