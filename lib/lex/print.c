// -E: text that gives the same tokens, on the same lines, when it is compiled.
#include "lex/scan.h"
#include "lex/state.h"

// Up to so many empty lines are shorter than a line marker.
enum { MAX_EMPTY_LINES = 8 };

typedef struct {
    Context *cx;
    Buffer *output;
    const char *file; // and line of the text being written
    uint32_t line;
    bool is_system;
    bool line_has_text;
    bool follows_number;
    Loc previous_end; // where a token would be if it touched the previous one in the source
} TokenPrinter;

static void end_line(TokenPrinter *p) {
    LIST_PUSH(p->cx, p->output, '\n');
    p->line++;
    p->line_has_text = false;
}

static void put_line_marker(TokenPrinter *p, Place place, bool is_system) {
    if (p->line_has_text) end_line(p);
    if (!p->cx->config->omit_line_markers) {
        buffer_format(p->cx, p->output, "# %u ", place.line);
        lex_append_quoted(p->cx, p->output, place.file);
        buffer_append_string(p->cx, p->output, is_system ? " 3\n" : "\n");
    }
    p->file = place.file;
    p->line = place.line;
    p->is_system = is_system;
}

static void move_to(TokenPrinter *p, Place place, bool is_system) {
    uint32_t most_lines = p->cx->config->omit_line_markers ? 0 : MAX_EMPTY_LINES;
    if (place.file != p->file || is_system != p->is_system || place.line - p->line > most_lines)
        put_line_marker(p, place, is_system);
    while (p->line < place.line) end_line(p);
}

static void put_directive(TokenPrinter *p, const char *prefix, const Token *token) {
    if (p->line_has_text) end_line(p);
    move_to(p, source_place(p->cx, token->loc), source_is_system(p->cx, token->loc));
    buffer_append_string(p->cx, p->output, prefix);
    token_append(p->cx, p->output, token);
    end_line(p);
}

static bool would_join(const TokenPrinter *p, char next) {
    char last = LIST_LAST(p->output);
    if (p->follows_number && (next == '+' || next == '-')) return is_exponent_mark(last);
    if (p->follows_number && byte_is(next, BYTE_WORD | BYTE_JOINS_NUMBER)) return true;
    if (byte_is(last, BYTE_OPERATOR))
        return is_digit(next) ? last == '.' : byte_is(next, BYTE_JOINS_OPERATOR);
    return byte_is(last, BYTE_WORD | BYTE_JOINS_WORD) && byte_is(next, BYTE_WORD | BYTE_JOINS_WORD);
}

static void put_token(TokenPrinter *p, const Token *token) {
    Place place = source_place(p->cx, token->loc);
    // The body of a macro whose call spans lines stays with the argument before it, and a stray '#'
    // must not start a line.
    bool stays = token->kind == TOKEN_HASH || (source_is_from_macro(token->loc) &&
                                               place.file == p->file && place.line <= p->line);
    if (!p->line_has_text || !stays) move_to(p, place, source_is_system(p->cx, token->loc));
    Spelling spelling = token_spelling(token);
    if (!p->line_has_text)
        buffer_format(p->cx, p->output, "%*s", (int)MIN(place.column - 1, 200), "");
    else if (token->flags & AFTER_SPACE ||
             (token->loc != p->previous_end && would_join(p, *spelling.text)))
        LIST_PUSH(p->cx, p->output, ' ');
    buffer_append(p->cx, p->output, spelling.text, spelling.length);
    p->line_has_text = true;
    p->follows_number = token->kind == TOKEN_NUMBER;
    p->previous_end = source_is_from_macro(token->loc) ? NO_LOC : token->loc + (Loc)spelling.length;
}

static void put_definition(Context *cx, const Ident *name, const Macro *macro, Buffer *output) {
    buffer_format(cx, output, "#define %s%s", name->text, macro->is_function ? "(" : "");
    for (size_t i = 0; i < macro->parameter_count; i++) {
        const Ident *parameter = macro->parameters[i];
        buffer_format(cx, output, "%s%s", i ? "," : "",
                      ident_is(parameter, "__VA_ARGS__") ? "" : parameter->text);
    }
    if (macro->is_function) buffer_append_string(cx, output, macro->is_variadic ? "...)" : ")");
    Lexer lexer = lexer_for_macro(cx, macro);
    lexer.is_quiet = true;
    Token token;
    for (bool is_first = true; lexer_next(&lexer, &token), token.kind != TOKEN_END;
         is_first = false) {
        if (is_first || token.flags & AFTER_SPACE) LIST_PUSH(cx, output, ' ');
        token_append(cx, output, &token);
    }
    LIST_PUSH(cx, output, '\n');
}

// -dM
static void list_macros(Preprocessor *pp, Buffer *output) {
    Context *cx = pp->cx;
    Token token;
    do lex_read_expanded(pp, &token);
    while (token.kind != TOKEN_END);
    builtin_intern_predefined_names(cx);
    LIST(Ident *) names = {0}; // a copy, since reading a body may add names
    size_t position = 0;
    for (Ident *name; (name = ident_next(cx, &position));) LIST_PUSH(cx, &names, name);
    for (size_t i = 0; i < names.count; i++) {
        const Macro *macro = lex_find_macro(pp, names.items[i]);
        if (macro && !macro_is_dynamic(macro)) put_definition(cx, names.items[i], macro, output);
    }
    LIST_RELEASE(cx, &names);
}

static void print_tokens(Preprocessor *pp, Buffer *output) {
    TokenPrinter p = {.cx = pp->cx, .output = output};
    put_line_marker(&p, (Place){source_name(p.cx, source_files(p.cx)->path), 1, 1}, false);
    Token token;
    for (lex_read_expanded(pp, &token); token.kind != TOKEN_END; lex_read_expanded(pp, &token)) {
        if (token.kind == TOKEN_DIRECTIVE) {
            put_directive(&p, "", &token);
            continue;
        }
        // A predefined macro's name that was not expanded now must not be expanded later.
        if (token.kind == TOKEN_IDENTIFIER && token.ident->lex_flags & IDENT_PREDEFINED) {
            token.ident->lex_flags &= (uint8_t)~IDENT_PREDEFINED;
            put_directive(&p, "#undef ", &token);
        }
        put_token(&p, &token);
    }
    if (p.line_has_text) end_line(&p);
}

void preprocessor_print(Preprocessor *pp, Buffer *output) {
    pp->is_printing = true;
    (pp->cx->config->list_macros ? list_macros : print_tokens)(pp, output);
}
