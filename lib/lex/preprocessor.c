// The way from the file to the parser. Most tokens take only preprocessor_next itself.
#include "lex/scan.h"
#include "lex/state.h"

Preprocessor *preprocessor_create(Context *cx, FileProvider files, const char *name,
                                  FileContents source) {
    Preprocessor *pp = ARENA_NEW(&cx->arena, Preprocessor);
    pp->cx = cx;
    pp->provider = files;
    pp->pragmas.contraction = cx->config->contraction;
    pp->token_limit = MAX_TOKENS_PER_USE;
    lex_intern_keywords(cx);
    lex_enter_main_file(pp, name, source);
    return pp;
}

PragmaState *preprocessor_pragmas(Preprocessor *pp) { return &pp->pragmas; }

void preprocessor_note_mentions(Preprocessor *pp, Mentions *mentions) { pp->mentions = mentions; }

Mentions *preprocessor_mentions(const Preprocessor *pp) { return pp->mentions; }

// Goes on from a token that has been read but not expanded.
static NOINLINE void finish_token(Preprocessor *pp, Token *token) {
    for (;; lex_read_unexpanded(pp, token)) {
        if (may_be_macro(token) && lex_begin_expansion(pp, token)) continue;
        if (token->kind == TOKEN_IDENTIFIER) token->kind = token->ident->token_kind;
        if (token->kind != TOKEN_OTHER || lex_report_stray(pp->cx, token)) return;
    }
}

static NOINLINE void next_unusual(Preprocessor *pp, Token *token) {
    lex_read_unexpanded(pp, token);
    finish_token(pp, token);
}

// Every call here is a tail call, so the usual token pays for no stack frame.
void preprocessor_next(Preprocessor *pp, Token *token) {
    TokenFrame *frame = pp->frame;
    if (LIKELY(!frame)) {
        if (UNLIKELY(!scan_usual_token(&pp->lexer, token))) {
            next_unusual(pp, token);
            return;
        }
    } else if (frame->next != frame->end && frame->next->kind != TOKEN_OTHER) {
        *token = *frame->next++;
        token->loc += frame->shift;
    } else {
        next_unusual(pp, token);
        return;
    }
    if (token->kind != TOKEN_IDENTIFIER) return;
    if (UNLIKELY(token->ident->lex_flags))
        finish_token(pp, token);
    else
        token->kind = token->ident->token_kind;
}

bool preprocessor_is_late_macro(const Ident *name) {
    return name->macro && name->macro->predefined && name->macro->predefined->is_late;
}

static bool require_late_macro(Context *cx, const Token *name) {
    const PredefinedMacro *macro = name->ident->macro->predefined;
    const char *text = name->ident->text;
    if (!require(cx, name->loc, macro->requirement, arena_format(&cx->arena, "'%s'", text)))
        return false;
    const char *header = source_missing_header(cx, macro->extension);
    if (!header || macro->is_reserved_spelling) return true;
    error_at(cx, name->loc,
             "'%s' needs '#include <%s>' with -fcl-names=reserved; or write '_CL_%s'", text, header,
             text);
    return false;
}

void preprocessor_expand_late_macro(Preprocessor *pp, const Token *tokens, size_t count) {
    Context *cx = pp->cx;
    Macro *macro = tokens[0].ident->macro;
    Loc loc = tokens[0].loc;
    bool is_available = require_late_macro(cx, &tokens[0]);
    if (!macro->body) lex_tokenize_body(pp, macro);

    TokenFrame *frame = lex_take_frame(pp);
    TokenList *list = &frame->storage;
    if (macro->count) {
        static const Token zero = {.kind = TOKEN_NUMBER, .length = 1, .text = "0"};
        LIST_PUSH(cx, list, (Token){.kind = TOKEN_LEFT_PAREN});
        for (size_t i = 0; i < (is_available ? macro->count : 1); i++)
            LIST_PUSH(cx, list, is_available ? macro->body[i] : zero);
        LIST_PUSH(cx, list, (Token){.kind = TOKEN_RIGHT_PAREN});
        for (size_t i = 0; i < list->count; i++) list->items[i].loc = loc;
    }
    for (size_t i = 1; i < count; i++) {
        LIST_PUSH(cx, list, tokens[i]);
        LIST_LAST(list).flags |= NEVER_EXPAND;
    }
    lex_push_frame(pp, frame);
}
