// #define and #undef. Most macros of a large header are never used, so a body is only skimmed
// until its first use, unless it may hold an error.
#include "builtins/builtins.h"
#include "lex/state.h"

static const char VARIADIC_NAME[] = "__VA_ARGS__";

void lex_set_macro(Ident *name, Macro *macro) {
    name->macro = macro;
    name->lex_flags = (uint8_t)((name->lex_flags & ~IDENT_MACRO) | (macro ? IDENT_MACRO : 0));
}

static int parameter_index(const Macro *macro, const Ident *name) {
    for (int i = 0; i < macro->parameter_count; i++)
        if (macro->parameters[i] == name) return i;
    return -1;
}

static bool add_parameter(Preprocessor *pp, const Token *name, TokenList *names) {
    if (name->kind != TOKEN_IDENTIFIER) {
        error_at(pp->cx, name->loc, "expected a macro parameter");
        return false;
    }
    if (names->count == MAX_MACRO_PARAMETERS)
        fatal_at(pp->cx, name->loc, "macro has more parameters than the limit of %d",
                 MAX_MACRO_PARAMETERS);
    for (size_t i = 0; i < names->count; i++) {
        if (names->items[i].ident != name->ident) continue;
        error_at(pp->cx, name->loc, "duplicate macro parameter name '%s'", name->ident->text);
        return false;
    }
    LIST_PUSH(pp->cx, names, *name);
    return true;
}

// parameters: '(' ')' | '(' (identifier ',')* (identifier | identifier? '...') ')'
static bool read_parameter_names(Preprocessor *pp, Lexer *lexer, Macro *macro, TokenList *names) {
    Token token;
    lexer_next(lexer, &token);
    do {
        lexer_next(lexer, &token);
        if (token.kind == TOKEN_RIGHT_PAREN && !names->count) return true;
        Token name = token;
        if (token.kind == TOKEN_ELLIPSIS)
            name = (Token){.loc = token.loc, .ident = ident_from(pp->cx, VARIADIC_NAME)};
        else
            lexer_next(lexer, &token);
        if (!add_parameter(pp, &name, names)) return false;
        macro->is_variadic = token.kind == TOKEN_ELLIPSIS;
        if (macro->is_variadic) lexer_next(lexer, &token);
    } while (token.kind == TOKEN_COMMA && !macro->is_variadic);
    if (token.kind == TOKEN_RIGHT_PAREN) return true;
    error_at(pp->cx, token.loc, "expected %s')' in macro parameter list",
             macro->is_variadic ? "" : "',' or ");
    return false;
}

static bool read_parameters(Preprocessor *pp, Lexer *lexer, Macro *macro) {
    TokenFrame *frame = lex_take_frame(pp);
    const TokenList *names = &frame->storage;
    bool is_valid = read_parameter_names(pp, lexer, macro, &frame->storage);
    macro->is_function = true;
    macro->parameter_count = (uint16_t)names->count;
    macro->parameters = arena_allocate(&pp->cx->arena, names->count * sizeof(Ident *));
    for (size_t i = 0; i < names->count; i++) macro->parameters[i] = names->items[i].ident;
    lex_release_frame(pp, frame);
    return is_valid;
}

static void classify(const Macro *macro, Token *token) {
    int index = token->kind == TOKEN_IDENTIFIER ? parameter_index(macro, token->ident) : -1;
    if (index >= 0) {
        token->kind = TOKEN_PARAMETER;
        token->length = (uint16_t)index;
    } else if (token->kind == TOKEN_HASH_HASH) {
        token->kind = TOKEN_PASTE;
    } else if (token->kind == TOKEN_HASH && macro->is_function) {
        token->kind = TOKEN_STRINGIFY;
    } else if (macro->is_variadic && token_is_word(token, "__VA_OPT__")) {
        token->kind = TOKEN_OPTIONAL;
    }
}

static bool reject(Preprocessor *pp, const Token *token, const char *message) {
    error_at(pp->cx, token->loc, "%s", message);
    return false;
}

static bool read_body(Preprocessor *pp, Lexer *lexer, Macro *macro, TokenList *body) {
    size_t optional_depth = 0;
    Token token;
    for (lexer_next(lexer, &token); token.kind != TOKEN_END; lexer_next(lexer, &token)) {
        token.flags &= body->count ? AFTER_SPACE | IS_DIGRAPH : IS_DIGRAPH;
        classify(macro, &token);
        if (token.kind == TOKEN_OPTIONAL) {
            Token parenthesis;
            lexer_next(lexer, &parenthesis);
            if (optional_depth++) return reject(pp, &token, "__VA_OPT__ cannot be nested");
            if (parenthesis.kind != TOKEN_LEFT_PAREN)
                return reject(pp, &token, "expected '(' after __VA_OPT__");
        } else if (optional_depth && token.kind == TOKEN_LEFT_PAREN) {
            optional_depth++;
        } else if (optional_depth && token.kind == TOKEN_RIGHT_PAREN && !--optional_depth) {
            token.kind = TOKEN_OPTIONAL_END;
        }
        macro->has_operators |= token.kind > TOKEN_PARAMETER;
        LIST_PUSH(pp->cx, body, token);
    }
    return !optional_depth || reject(pp, &token, "expected ')' to end __VA_OPT__");
}

static bool check_operators(Preprocessor *pp, const TokenList *body) {
    for (size_t i = 0; i < body->count; i++) {
        const Token *token = &body->items[i];
        unsigned previous = i ? token[-1].kind : TOKEN_OPTIONAL;
        unsigned next = i + 1 < body->count ? token[1].kind : TOKEN_OPTIONAL_END;
        if (token->kind == TOKEN_STRINGIFY && next != TOKEN_PARAMETER && next != TOKEN_OPTIONAL)
            return reject(pp, token, "'#' is not followed by a macro parameter");
        if (token->kind == TOKEN_PASTE &&
            (previous == TOKEN_OPTIONAL || next == TOKEN_OPTIONAL_END))
            return reject(pp, token, "'##' cannot appear at either end of a macro expansion");
    }
    return true;
}

Lexer lexer_for_macro(Context *cx, const Macro *macro) {
    return (Lexer){
        .cursor = macro->text,
        .origin = (uintptr_t)macro->text - macro->text_loc,
        .begin = macro->text,
        .end = macro->text + (macro->end_loc - macro->text_loc),
        .cx = cx,
        .in_directive = true,
        .is_quiet = macro->loc == NO_LOC,
    };
}

// A body with an error becomes empty.
void lex_tokenize_body(Preprocessor *pp, Macro *macro) {
    Lexer lexer = lexer_for_macro(pp->cx, macro);
    TokenFrame *frame = lex_take_frame(pp);
    TokenList *body = &frame->storage;
    if (!read_body(pp, &lexer, macro, body) || (macro->has_operators && !check_operators(pp, body)))
        body->count = 0;
    macro->body = arena_copy(&pp->cx->arena, body->items, body->count * sizeof(Token));
    macro->count = (uint32_t)body->count;
    lex_release_frame(pp, frame);
}

// Takes the rest of the line as the body. Returns whether it may hold a '#'.
static bool skim_body(Lexer *lexer, Macro *macro) {
    macro->text = lexer->cursor;
    macro->text_loc = lexer_loc(lexer, lexer->cursor);
    bool has_hash = lex_skim_line(lexer);
    macro->end_loc = lexer_loc(lexer, lexer->cursor);
    return has_hash;
}

static NOINLINE void define_if_predefined(Preprocessor *pp, Ident *name) {
    Context *cx = pp->cx;
    name->lex_flags &= (uint8_t)~IDENT_NEW;
    PredefinedMacro predefined;
    if (!builtin_predefined_macro(cx, name, &predefined)) return;
    Macro *macro = ARENA_NEW(&cx->arena, Macro);
    macro->predefined = arena_copy(&cx->arena, &predefined, sizeof predefined);
    Lexer lexer = lexer_for_text(cx, predefined.text, strlen(predefined.text));
    if (predefined.is_function) read_parameters(pp, &lexer, macro);
    skim_body(&lexer, macro);
    lex_set_macro(name, macro);
    if (!predefined.is_late) name->lex_flags |= IDENT_PREDEFINED;
}

static NOINLINE bool is_available(Context *cx, const PredefinedMacro *macro) {
    return requirement_met(cx, macro->requirement) &&
           (macro->is_reserved_spelling || !source_missing_header(cx, macro->extension));
}

Macro *lex_find_macro(Preprocessor *pp, Ident *name) {
    if (UNLIKELY(name->lex_flags & IDENT_NEW)) define_if_predefined(pp, name);
    if (UNLIKELY(preprocessor_is_late_macro(name)) &&
        !is_available(pp->cx, name->macro->predefined))
        return NULL;
    return name->macro;
}

bool lex_read_macro_name(Preprocessor *pp, Token *name) {
    lexer_next(&pp->lexer, name);
    if (name->kind == TOKEN_IDENTIFIER) return true;
    return reject(pp, name,
                  name->kind == TOKEN_END ? "macro name missing"
                                          : "macro name must be an identifier");
}

static bool read_definable_name(Preprocessor *pp, Token *name) {
    if (!lex_read_macro_name(pp, name)) return false;
    if (ident_is(name->ident, "defined"))
        return reject(pp, name, "'defined' cannot be used as a macro name");
    lex_find_macro(pp, name->ident);
    return true;
}

static bool same_token(const Token *a, const Token *b) {
    if (a->kind != b->kind || a->flags != b->flags) return false;
    if (a->kind >= TOKEN_PARAMETER) return a->length == b->length;
    Spelling first = token_spelling(a), second = token_spelling(b);
    return first.length == second.length && memcmp(first.text, second.text, first.length) == 0;
}

// C99 6.10.3p2
static bool same_definition(Preprocessor *pp, Macro *a, Macro *b) {
    if (a->is_function != b->is_function || a->is_variadic != b->is_variadic ||
        a->parameter_count != b->parameter_count)
        return false;
    for (size_t i = 0; i < a->parameter_count; i++)
        if (a->parameters[i] != b->parameters[i]) return false;
    if (!a->body) lex_tokenize_body(pp, a);
    if (!b->body) lex_tokenize_body(pp, b);
    if (a->count != b->count) return false;
    for (size_t i = 0; i < a->count; i++)
        if (!same_token(&a->body[i], &b->body[i])) return false;
    return true;
}

static void check_redefinition(Preprocessor *pp, const Token *name, Macro *macro) {
    Context *cx = pp->cx;
    Macro *old = name->ident->macro;
    const char *text = name->ident->text;
    if (macro_is_dynamic(old)) {
        warn_at(cx, WARNING_BUILTIN_MACRO_REDEFINED, name->loc, "redefining built-in macro '%s'",
                text);
    } else if (old && !preprocessor_is_late_macro(name->ident) &&
               !(old->predefined && cx->config->no_standard_header) &&
               !same_definition(pp, old, macro)) {
        warn_at(cx, WARNING_MACRO_REDEFINED, name->loc, "'%s' macro redefined", text);
        if (old->loc)
            note_at(cx, old->loc, "previous definition is here");
        else
            note_at(cx, NO_LOC, "it is predefined as '%s'", old->predefined->text);
    }
}

static bool is_late_name(Preprocessor *pp, const Ident *name) {
    if (preprocessor_is_late_macro(name)) return true;
    if (!pp->builtins) {
        Types *types = ARENA_NEW(&pp->cx->arena, Types);
        types_init(types, pp->cx);
        pp->builtins = builtins_create(types);
    }
    const BuiltinName *builtin = builtin_lookup(pp->builtins, name);
    return builtin && builtin->is_late;
}

static void check_name(Preprocessor *pp, const Token *name) {
    Context *cx = pp->cx;
    const char *text = name->ident->text;
    const char *prefix = strncmp(text, "_CL", 3) == 0     ? "_CL"
                         : strncmp(text, "__cl_", 5) == 0 ? "__cl_"
                                                          : NULL;
    if (prefix) {
        if (source_is_system(cx, name->loc) || cx->config->no_standard_header ||
            !warning_enabled(cx, WARNING_RESERVED_CL_MACRO, name->loc))
            return;
        SourceFile *file = LIST_LAST(&pp->files).segment.file;
        void **warned = table_slot_for(cx, &pp->reserved_name_files, (uintptr_t)file);
        if (*warned) return;
        *warned = file;
        warn_at(cx, WARNING_RESERVED_CL_MACRO, name->loc,
                "macro name '%s' begins with '%s', which is reserved for OpenCL C; rename it, "
                "for example to '%s'",
                text, prefix, text + strspn(text, "_"));
    } else if (warning_enabled(cx, WARNING_FUTURE_MACRO, name->loc) &&
               is_late_name(pp, name->ident)) {
        warn_at(cx, WARNING_FUTURE_MACRO, name->loc,
                "'%s' is a built-in name in a later version of OpenCL C or in an extension", text);
    }
}

void lex_define_directive(Preprocessor *pp) {
    Token name;
    if (!read_definable_name(pp, &name)) return;
    Macro *macro = ARENA_NEW(&pp->cx->arena, Macro);
    macro->loc = name.loc;
    const char *next = pp->lexer.cursor;
    if (lex_read_clean(&next) == '(' && !read_parameters(pp, &pp->lexer, macro)) return;
    if (skim_body(&pp->lexer, macro) || macro->is_variadic) lex_tokenize_body(pp, macro);
    check_name(pp, &name);
    check_redefinition(pp, &name, macro);
    lex_set_macro(name.ident, macro);
    lex_mention_macro(pp, &name, ROLE_DEFINITION);
}

void lex_undef_directive(Preprocessor *pp) {
    Token name;
    if (!read_definable_name(pp, &name)) return;
    if (macro_is_dynamic(name.ident->macro))
        warn_at(pp->cx, WARNING_BUILTIN_MACRO_REDEFINED, name.loc, "undefining built-in macro '%s'",
                name.ident->text);
    lex_mention_macro(pp, &name, ROLE_UNDEFINITION);
    lex_set_macro(name.ident, NULL);
    lex_end_directive(pp, "undef");
}
