// Finds which directive a line is, and runs the small ones.
#include "lex/literal.h"
#include "lex/scan.h"
#include "lex/state.h"

// Padded like an identifier's text, to be compared whole.
static const char directive_names[][IDENT_HEAD_SIZE] = {
    [DIRECTIVE_IF] = "if",           [DIRECTIVE_IFDEF] = "ifdef",
    [DIRECTIVE_IFNDEF] = "ifndef",   [DIRECTIVE_ELIF] = "elif",
    [DIRECTIVE_ELIFDEF] = "elifdef", [DIRECTIVE_ELIFNDEF] = "elifndef",
    [DIRECTIVE_ELSE] = "else",       [DIRECTIVE_ENDIF] = "endif",
    [DIRECTIVE_DEFINE] = "define",   [DIRECTIVE_UNDEF] = "undef",
    [DIRECTIVE_INCLUDE] = "include", [DIRECTIVE_INCLUDE_NEXT] = "include_next",
    [DIRECTIVE_IMPORT] = "import",   [DIRECTIVE_PRAGMA] = "pragma",
    [DIRECTIVE_LINE] = "line",       [DIRECTIVE_ERROR] = "error",
    [DIRECTIVE_WARNING] = "warning", [DIRECTIVE_IDENT] = "ident",
};

Directive lex_directive_named(const Token *name) {
    if (name->kind != TOKEN_IDENTIFIER) return DIRECTIVE_UNKNOWN;
    for (size_t i = DIRECTIVE_IF; i < COUNT_OF(directive_names); i++)
        if (memcmp(name->ident->text, directive_names[i], IDENT_HEAD_SIZE) == 0)
            return (Directive)i;
    return DIRECTIVE_UNKNOWN;
}

void lex_end_directive(Preprocessor *pp, const char *name) {
    if (!pp->frame && *pp->lexer.cursor == '\n') return;
    if (name) {
        Token token;
        lex_read_unexpanded(pp, &token);
        if (token.kind != TOKEN_END)
            warn_at(pp->cx, WARNING_EXTRA_TOKENS, token.loc, "extra tokens at end of #%s directive",
                    name);
    }
    while (pp->frame) lex_pop_frame(pp);
    lex_skim_line(&pp->lexer);
}

void lex_repeat_directive(Preprocessor *pp, Loc loc, const char *line) {
    if (!pp->is_printing) return;
    Token token = {.kind = TOKEN_DIRECTIVE, .loc = loc};
    token_set_text(pp->cx, &token, line, strlen(line));
    TokenFrame *frame = lex_take_frame(pp);
    LIST_PUSH(pp->cx, &frame->storage, token);
    lex_push_frame(pp, frame);
}

static bool read_line_number(Preprocessor *pp, const Token *token, uint32_t *line) {
    Spelling digits = token->kind == TOKEN_NUMBER ? token_spelling(token) : (Spelling){"-", 1};
    uint64_t value = 0;
    for (size_t i = 0; i < digits.length && value <= INT32_MAX; i++)
        value = is_digit(digits.text[i]) ? value * 10 + digit_value(digits.text[i]) : UINT64_MAX;
    *line = (uint32_t)value;
    if (value <= INT32_MAX) return true;
    error_at(pp->cx, token->loc, "#line needs a decimal line number up to %d", INT32_MAX);
    return false;
}

static const char *read_file_name(Preprocessor *pp, const Token *token) {
    Buffer name = {0};
    if (token->kind != TOKEN_STRING)
        error_at(pp->cx, token->loc, "the file name of #line must be a string literal");
    else if (literal_string(pp->cx, token, &name))
        return source_name(pp->cx, buffer_finish(pp->cx, &name));
    return NULL;
}

// '#' 'line' number string?  |  '#' number (string flag*)?
static void line_directive(Preprocessor *pp, const Token *number, bool is_marker) {
    uint32_t line;
    if (!read_line_number(pp, number, &line)) return;
    Segment *segment = &LIST_LAST(&pp->files).segment;
    Token token;
    lex_read_expanded(pp, &token);
    if (token.kind != TOKEN_END) {
        const char *name = read_file_name(pp, &token);
        if (!name) return;
        if (!pp->mentions) segment->name = name;
        if (is_marker) segment->is_system = false;
    }
    while (is_marker && token.kind != TOKEN_END) {
        lex_read_expanded(pp, &token);
        if (token.kind == TOKEN_NUMBER && token.length == 1 && *token.text == '3')
            segment->is_system = true;
    }
    lex_end_directive(pp, "line");
    uint32_t offset = (uint32_t)(pp->lexer.cursor - pp->lexer.begin);
    if (!pp->mentions)
        segment->line_shift = line - (source_line(pp->cx, segment->file, offset) + 1);
    lex_restart_segment(pp);
}

// The message is the rest of the line as it stands: it need not be made of tokens.
static void message_directive(Preprocessor *pp, Directive directive, Loc loc) {
    const char *text = lexer_peek(&pp->lexer);
    lex_skim_line(&pp->lexer);
    Buffer message = {0};
    while (text < pp->lexer.cursor) {
        char c = lex_read_clean(&text);
        if (c != '\n') LIST_PUSH(pp->cx, &message, c);
    }
    if (!message.count) buffer_format(pp->cx, &message, "#%s", directive_names[directive]);
    const char *finished = buffer_finish(pp->cx, &message);
    if (directive == DIRECTIVE_ERROR)
        error_at(pp->cx, loc, "%s", finished);
    else
        warn_at(pp->cx, WARNING_USER_WARNING, loc, "%s", finished);
}

static void unknown_directive(Preprocessor *pp, const Token *name) {
    if (name->kind == TOKEN_NUMBER) {
        line_directive(pp, name, true);
    } else if (name->kind != TOKEN_END) {
        Spelling spelling = token_spelling(name);
        error_at(pp->cx, name->loc, "invalid preprocessing directive '#%.*s'", (int)spelling.length,
                 spelling.text);
    }
}

NOINLINE void lex_run_directive(Preprocessor *pp) {
    uint8_t pending_flags = pp->pending_flags;
    pp->lexer.in_directive = true;
    Token name;
    lexer_next(&pp->lexer, &name);
    Directive directive = lex_directive_named(&name);
    bool is_finished = false; // those that leave tokens or another file to read end their own line
    switch (directive) {
    case DIRECTIVE_DEFINE: lex_define_directive(pp); break;
    case DIRECTIVE_UNDEF: lex_undef_directive(pp); break;
    case DIRECTIVE_INCLUDE:
    case DIRECTIVE_INCLUDE_NEXT:
    case DIRECTIVE_IMPORT:
        lex_include_directive(pp, directive, &name);
        is_finished = true;
        break;
    case DIRECTIVE_PRAGMA:
        lex_run_pragma(pp, &pp->lexer, NO_LOC);
        is_finished = true;
        break;
    case DIRECTIVE_LINE:
        lex_read_expanded(pp, &name);
        line_directive(pp, &name, false);
        break;
    case DIRECTIVE_ERROR:
    case DIRECTIVE_WARNING: message_directive(pp, directive, name.loc); break;
    case DIRECTIVE_IDENT: break;
    case DIRECTIVE_UNKNOWN: unknown_directive(pp, &name); break;
    default: lex_conditional_directive(pp, directive, &name); break;
    }
    if (!is_finished) lex_end_directive(pp, NULL);
    pp->lexer.in_directive = false;
    pp->pending_flags = pending_flags;
}
