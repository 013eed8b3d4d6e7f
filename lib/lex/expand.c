// Macro replacement and rescanning (C99 6.10.3). A replacement is a frame on a stack, and its macro
// stays active until the frame is popped. Only the expansion of arguments recurses.
#include "lex/scan.h"
#include "lex/state.h"

TokenFrame *lex_take_frame(Preprocessor *pp) {
    TokenFrame *frame = pp->free_frames;
    if (UNLIKELY(!frame)) return ARENA_NEW(&pp->cx->arena, TokenFrame);
    pp->free_frames = frame->below;
    frame->storage.count = 0;
    return frame;
}

void lex_release_frame(Preprocessor *pp, TokenFrame *frame) {
    frame->below = pp->free_frames;
    pp->free_frames = frame;
}

static TokenFrame *push(Preprocessor *pp, TokenFrame *frame, const Token *tokens, size_t count) {
    frame->next = tokens;
    frame->end = count ? tokens + count : tokens;
    frame->shift = 0;
    frame->is_barrier = false;
    frame->macro = NULL;
    frame->below = pp->frame;
    return pp->frame = frame;
}

void lex_push_frame(Preprocessor *pp, TokenFrame *frame) {
    push(pp, frame, frame->storage.items, frame->storage.count);
}

void lex_pop_frame(Preprocessor *pp) {
    TokenFrame *frame = pp->frame;
    if (frame->macro) frame->macro->is_active = false;
    pp->frame = frame->below;
    lex_release_frame(pp, frame);
}

// The frame that the next token comes from, or NULL for the file.
static inline TokenFrame *current_frame(Preprocessor *pp) {
    while (pp->frame && pp->frame->next == pp->frame->end && !pp->frame->is_barrier)
        lex_pop_frame(pp);
    return pp->frame;
}

// Returns false if it met a directive or the end of a header instead of a token.
static inline bool read_from_file(Preprocessor *pp, Token *token) {
    Lexer *lexer = &pp->lexer;
    const char *start = lexer->cursor;
    if (!lexer->in_directive && scan_usual_token(lexer, token)) {
        if (token->loc != lexer_loc(lexer, start)) token->flags = AFTER_SPACE;
        return true;
    }
    lexer_next(lexer, token);
    if (lexer->in_directive) return true;
    if (token->kind == TOKEN_HASH && token->flags & AT_LINE_START) {
        lex_run_directive(pp);
        return false;
    }
    return token->kind != TOKEN_END || pp->in_call || !lex_leave_file(pp);
}

void lex_read_unexpanded(Preprocessor *pp, Token *token) {
    TokenFrame *frame;
    while (!(frame = current_frame(pp)) && !read_from_file(pp, token)) continue;
    if (frame && frame->next == frame->end) {
        *token = (Token){.kind = TOKEN_END};
    } else if (frame) {
        *token = *frame->next++;
        token->loc += frame->shift;
    }
    token->flags |= pp->pending_flags;
    pp->pending_flags = 0;
}

void lex_read_expanded(Preprocessor *pp, Token *token) {
    do lex_read_unexpanded(pp, token);
    while (may_be_macro(token) && lex_begin_expansion(pp, token));
}

static COLD _Noreturn void report_too_many_tokens(Preprocessor *pp, Loc loc) {
    loc = source_file_loc(pp->cx, loc);
    if (pp->token_limit < MAX_EXPANDED_TOKENS)
        fatal_at(pp->cx, loc, "macro expansion exceeds the limit of %d tokens for one use",
                 MAX_TOKENS_PER_USE);
    fatal_at(pp->cx, loc, "macro expansions exceed the limit of %d tokens in all",
             MAX_EXPANDED_TOKENS);
}

void lex_charge_tokens(Preprocessor *pp, size_t count, Loc loc) {
    pp->expanded_tokens += count;
    if (UNLIKELY(pp->expanded_tokens > pp->token_limit)) report_too_many_tokens(pp, loc);
}

Loc lex_record_expansion(Preprocessor *pp, const Macro *macro, Loc call, Loc call_end) {
    Sources *sources = pp->cx->sources;
    Loc start = sources->next_macro_loc;
    if (UNLIKELY(
            __builtin_add_overflow(start, macro->end_loc - macro->loc, &sources->next_macro_loc)))
        fatal_at(pp->cx, call, "macro expansions exceed the limit of 2 GiB of text");
    LIST_PUSH(pp->cx, &sources->expansions, (Expansion){start, macro->loc, call, call_end});
    return start - macro->loc;
}

static void enter_nesting(Preprocessor *pp, Loc loc) {
    if (++pp->macro_nesting > MAX_MACRO_NESTING)
        fatal_at(pp->cx, loc, "macro calls are nested deeper than the limit of %d",
                 MAX_MACRO_NESTING);
}

void lex_expand_tokens(Preprocessor *pp, const Token *tokens, size_t count, TokenList *output) {
    if (!count) return;
    enter_nesting(pp, tokens->loc);
    push(pp, lex_take_frame(pp), tokens, count)->is_barrier = true;
    for (;; output->count++) {
        LIST_RESERVE(pp->cx, output, 1);
        Token *token = &output->items[output->count];
        lex_read_expanded(pp, token);
        if (token->kind == TOKEN_END) break;
    }
    lex_pop_frame(pp);
    pp->macro_nesting--;
}

static bool parenthesis_follows(Preprocessor *pp) {
    const TokenFrame *frame = current_frame(pp);
    if (!frame) return *lexer_peek(&pp->lexer) == '(';
    return frame->next != frame->end && frame->next->kind == TOKEN_LEFT_PAREN;
}

static void add_argument(Preprocessor *pp, const Token *begin, const Token *end) {
    LIST_PUSH(pp->cx, &pp->arguments,
              (Argument){.tokens = begin, .count = (uint32_t)(end - begin)});
}

// Splits what follows a call's '(' at its commas. Returns the ')', or NULL if it is not there.
static const Token *split_arguments(Preprocessor *pp, const MacroCall *call, const Token *token,
                                    const Token *end) {
    pp->arguments.count = call->first_argument;
    size_t commas = call->macro->is_variadic ? call->macro->parameter_count - 1U : SIZE_MAX;
    size_t depth = 0;
    for (const Token *begin = token; token != end; token++) {
        if (token->kind == TOKEN_LEFT_PAREN) {
            depth++;
        } else if (token->kind == TOKEN_RIGHT_PAREN && depth-- == 0) {
            add_argument(pp, begin, token);
            return token;
        } else if (token->kind == TOKEN_COMMA && !depth && commas) {
            add_argument(pp, begin, token);
            begin = token + 1;
            commas--;
        }
    }
    return NULL;
}

// Copies the tokens up to the call's ')', or to the end of the input.
static NOINLINE void gather_arguments(Preprocessor *pp, TokenList *list) {
    bool was_in_call = pp->in_call;
    pp->in_call = true;
    for (size_t depth = 1; depth; list->count++) {
        LIST_RESERVE(pp->cx, list, 1);
        Token *token = &list->items[list->count];
        lex_read_unexpanded(pp, token);
        if (token->kind == TOKEN_END) break;
        if (token->kind == TOKEN_LEFT_PAREN)
            depth++;
        else if (token->kind == TOKEN_RIGHT_PAREN)
            depth--;
        // The macro may no longer be active by the time that the argument is expanded.
        else if (may_be_macro(token) && token->ident->macro && token->ident->macro->is_active)
            token->flags |= NEVER_EXPAND;
    }
    pp->in_call = was_in_call;
}

// Arguments that lie within one frame are used where they are.
static const Token *read_arguments(Preprocessor *pp, const MacroCall *call, TokenList *copies) {
    Token parenthesis;
    lex_read_unexpanded(pp, &parenthesis);
    TokenFrame *frame = pp->frame;
    if (frame && !frame->shift) {
        const Token *close = split_arguments(pp, call, frame->next, frame->end);
        if (close) {
            frame->next = close + 1;
            return close;
        }
    }
    gather_arguments(pp, copies);
    return split_arguments(pp, call, copies->items, copies->items + copies->count);
}

static COLD void report_bad_call(Preprocessor *pp, const MacroCall *call, const Token *name,
                                 const Token *close) {
    const Macro *macro = call->macro;
    size_t given = pp->arguments.count - call->first_argument;
    size_t wanted = macro->parameter_count - macro->is_variadic;
    if (!close) {
        error_at(pp->cx, name->loc, "unterminated call of macro '%s'", name->ident->text);
    } else {
        error_at(pp->cx, name->loc, "too %s arguments for macro '%s': expected %s%zu, have %zu",
                 given < wanted ? "few" : "many", name->ident->text,
                 macro->is_variadic ? "at least " : "", wanted, given);
        diagnostic_range(pp->cx, name->loc, close->loc);
    }
    if (macro->loc) note_at(pp->cx, macro->loc, "macro '%s' defined here", name->ident->text);
}

static bool match_parameters(Preprocessor *pp, MacroCall *call) {
    const Macro *macro = call->macro;
    size_t given = pp->arguments.count - call->first_argument;
    if (!macro->parameter_count) return given == 1 && !LIST_LAST(&pp->arguments).count;
    call->omits_variadic = macro->is_variadic && given + 1 == macro->parameter_count;
    if (call->omits_variadic) add_argument(pp, NULL, NULL);
    return call->omits_variadic || given == macro->parameter_count;
}

static void activate(Preprocessor *pp, Macro *macro) {
    pp->frame->macro = macro;
    macro->is_active = true;
}

static void push_replacement(Preprocessor *pp, MacroCall *call, Macro *macro, Loc call_end) {
    if (!macro->count) return;
    call->shift = lex_record_expansion(pp, macro, call->loc, call_end);
    TokenFrame *expanded = lex_take_frame(pp), *result = lex_take_frame(pp);
    call->expanded = &expanded->storage;
    lex_substitute(pp, call, &result->storage);
    lex_release_frame(pp, expanded);
    lex_push_frame(pp, result);
    activate(pp, macro);
}

// A bad call leaves a 0, so that it gives no second message in an expression.
static NOINLINE bool expand_call(Preprocessor *pp, Macro *macro, Token *name) {
    MacroCall call = {.macro = macro, .loc = name->loc, .first_argument = pp->arguments.count};
    TokenFrame *copies = lex_take_frame(pp);
    const Token *close = read_arguments(pp, &call, &copies->storage);
    bool is_valid = close && match_parameters(pp, &call);
    if (is_valid) {
        push_replacement(pp, &call, macro, close->loc);
    } else {
        report_bad_call(pp, &call, name, close);
        *name = (Token){TOKEN_NUMBER, name->flags, 1, name->loc, {.text = "0"}};
    }
    pp->arguments.count = call.first_argument;
    lex_release_frame(pp, copies);
    return is_valid;
}

static NOINLINE void expand_object(Preprocessor *pp, Macro *macro, Loc loc) {
    if (UNLIKELY(macro->has_operators)) {
        push_replacement(pp, &(MacroCall){.macro = macro, .loc = loc}, macro, loc);
    } else if (macro->count) {
        Loc shift = lex_record_expansion(pp, macro, loc, loc);
        push(pp, lex_take_frame(pp), macro->body, macro->count)->shift = shift;
        activate(pp, macro);
    }
}

static NOINLINE bool expand_predefined(Preprocessor *pp, DynamicMacro kind, Token *name) {
    enter_nesting(pp, name->loc);
    bool is_consumed = lex_expand_dynamic(pp, kind, name);
    pp->macro_nesting--;
    return is_consumed;
}

bool lex_begin_expansion(Preprocessor *pp, Token *name) {
    if (name->flags & NEVER_EXPAND) return false;
    if (UNLIKELY(name->ident->lex_flags & IDENT_POISONED)) {
        error_at(pp->cx, name->loc, "attempt to use the poisoned identifier '%s'",
                 name->ident->text);
        name->flags |= NEVER_EXPAND;
        return false;
    }
    Macro *macro = lex_find_macro(pp, name->ident);
    if (!macro) return false;
    if (macro->is_active) {
        name->flags |= NEVER_EXPAND;
        return false;
    }
    if (!pp->frame)
        pp->token_limit = MIN(pp->expanded_tokens + MAX_TOKENS_PER_USE, MAX_EXPANDED_TOKENS);
    if (UNLIKELY(macro->predefined)) {
        if (macro_is_dynamic(macro)) return expand_predefined(pp, macro->predefined->dynamic, name);
        if (macro->predefined->is_late && !pp->in_condition) return false;
    }
    if (macro->is_function && !parenthesis_follows(pp)) return false;
    lex_mention_macro(pp, name, ROLE_USE);
    if (UNLIKELY(!macro->body)) lex_tokenize_body(pp, macro);
    lex_charge_tokens(pp, macro->count, name->loc);
    if (!macro->is_function)
        expand_object(pp, macro, name->loc);
    else if (!expand_call(pp, macro, name))
        return false;
    pp->pending_flags = name->flags & AFTER_SPACE;
    return true;
}
