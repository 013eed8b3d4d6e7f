// Builds the replacement of one macro call: arguments, '#' and '##' (C99 6.10.3.1 to 6.10.3.3).
#include "lex/scan.h"
#include "lex/state.h"

// Text that '#' and '##' make counts against the limits as one token for so many bytes.
enum { BYTES_PER_TOKEN = 4 };

static void substitute_range(Preprocessor *pp, MacroCall *call, const Token *token,
                             const Token *end, TokenList *output);

// The pointer lasts only until the next expansion.
static Argument *argument_of(Preprocessor *pp, const MacroCall *call, size_t index) {
    return &pp->arguments.items[call->first_argument + index];
}

static bool has_macros(const Argument *argument) {
    for (uint32_t i = 0; i < argument->count; i++)
        if (may_be_macro(&argument->tokens[i])) return true;
    return false;
}

static inline Argument expanded_argument(Preprocessor *pp, MacroCall *call, size_t index) {
    Argument *argument = argument_of(pp, call, index);
    if (argument->state == ARGUMENT_UNSEEN && has_macros(argument)) {
        size_t start = call->expanded->count;
        lex_expand_tokens(pp, argument->tokens, argument->count, call->expanded);
        argument = argument_of(pp, call, index);
        argument->state = ARGUMENT_EXPANDED;
        argument->expanded_start = (uint32_t)start;
        argument->expanded_count = (uint32_t)(call->expanded->count - start);
    }
    if (argument->state == ARGUMENT_EXPANDED)
        return (Argument){.tokens = call->expanded->items + argument->expanded_start,
                          .count = argument->expanded_count};
    argument->state = ARGUMENT_PLAIN;
    return (Argument){.tokens = argument->tokens, .count = argument->count};
}

static inline void append_argument(Preprocessor *pp, const MacroCall *call, Argument argument,
                                   TokenList *output) {
    lex_charge_tokens(pp, argument.count, call->loc);
    LIST_RESERVE(pp->cx, output, argument.count);
    for (uint32_t i = 0; i < argument.count; i++)
        output->items[output->count + i] = argument.tokens[i];
    output->count += argument.count;
}

static void append_escaped(Context *cx, Buffer *text, const Token *token) {
    Spelling spelling = token_spelling(token);
    bool is_literal = token->kind == TOKEN_STRING || token->kind == TOKEN_CHARACTER;
    for (size_t i = 0; i < spelling.length; i++) {
        char c = spelling.text[i];
        if (c == '"' || (c == '\\' && is_literal)) LIST_PUSH(cx, text, '\\');
        LIST_PUSH(cx, text, c);
    }
}

// Replaces the tokens from `start` on with one string.
static NOINLINE void stringify(Preprocessor *pp, TokenList *output, size_t start, Loc loc) {
    Context *cx = pp->cx;
    Buffer *text = &pp->text;
    text->count = 0;
    LIST_PUSH(cx, text, '"');
    for (size_t i = start; i < output->count; i++) {
        if (i > start && output->items[i].flags & AFTER_SPACE) LIST_PUSH(cx, text, ' ');
        size_t before = text->count;
        append_escaped(cx, text, &output->items[i]);
        lex_charge_tokens(pp, (text->count - before) / BYTES_PER_TOKEN, loc);
    }
    size_t backslashes = 0;
    while (text->items[text->count - 1 - backslashes] == '\\') backslashes++;
    text->count -= backslashes % 2; // it would escape the closing quote
    LIST_PUSH(cx, text, '"');
    Token string = {.kind = TOKEN_STRING, .loc = loc};
    token_set_text(cx, &string, arena_copy(&cx->arena, text->items, text->count), text->count);
    output->count = start;
    LIST_PUSH(cx, output, string);
}

static bool is_word(const Buffer *text) {
    for (size_t i = 0; i < text->count; i++)
        if (!byte_is(text->items[i], BYTE_WORD)) return false;
    return !is_digit(text->items[0]);
}

static bool lex_pasted(Context *cx, const Buffer *text, Token *token) {
    if (is_word(text)) {
        *token = (Token){.ident = ident_intern(cx, text->items, text->count)};
        return true;
    }
    Lexer lexer = lexer_for_text(cx, text->items, text->count);
    lexer_next(&lexer, token);
    return lexer.cursor == lexer.end && token->kind != TOKEN_END && token->kind != TOKEN_OTHER;
}

// Joins the token at `index` to the one before it.
static NOINLINE void paste(Preprocessor *pp, TokenList *output, size_t index, Loc loc) {
    Token *right = &output->items[index], *left = right - 1, joined;
    Buffer *text = &pp->text;
    text->count = 0;
    token_append(pp->cx, text, left);
    token_append(pp->cx, text, right);
    lex_charge_tokens(pp, text->count / BYTES_PER_TOKEN, loc);
    if (!lex_pasted(pp->cx, text, &joined)) {
        error_at(pp->cx, loc, "pasting formed '%.*s', an invalid preprocessing token",
                 (int)text->count, text->items);
        return;
    }
    joined.flags = (joined.flags & IS_DIGRAPH) | (left->flags & AFTER_SPACE);
    joined.loc = loc;
    *left = joined;
    memmove(right, right + 1, (--output->count - index) * sizeof *right);
}

static NOINLINE const Token *append_optional(Preprocessor *pp, MacroCall *call, const Token *token,
                                             TokenList *output) {
    const Token *end = token;
    while (end->kind != TOKEN_OPTIONAL_END) end++;
    if (expanded_argument(pp, call, call->macro->parameter_count - 1U).count)
        substitute_range(pp, call, token + 1, end, output);
    return end;
}

// Appends what `token` stands for, and returns the last token of the body that this took.
static ALWAYS_INLINE const Token *append_operand(Preprocessor *pp, MacroCall *call,
                                                 const Token *token, bool is_pasted,
                                                 TokenList *output) {
    size_t start = output->count;
    const Token *first = token;
    bool is_stringified = token->kind == TOKEN_STRINGIFY;
    token += is_stringified;
    if (token->kind == TOKEN_PARAMETER) {
        append_argument(pp, call,
                        is_pasted || is_stringified ? *argument_of(pp, call, token->length)
                                                    : expanded_argument(pp, call, token->length),
                        output);
    } else if (token->kind == TOKEN_OPTIONAL) {
        token = append_optional(pp, call, token, output);
    } else {
        LIST_PUSH(pp->cx, output, *token);
        LIST_LAST(output).loc += call->shift;
        return token;
    }
    if (is_stringified) stringify(pp, output, start, first->loc + call->shift);
    if (output->count > start) {
        uint8_t *flags = &output->items[start].flags;
        *flags = (uint8_t)((*flags & ~AFTER_SPACE) | (first->flags & AFTER_SPACE));
    }
    return token;
}

// GNU's ", ## __VA_ARGS__" pastes nothing, and drops the comma if the argument is left out.
static bool is_gnu_comma(const Macro *macro, const Token *paste_sign) {
    return macro->is_variadic && paste_sign[-1].kind == TOKEN_COMMA &&
           paste_sign[1].kind == TOKEN_PARAMETER &&
           paste_sign[1].length == macro->parameter_count - 1;
}

static void substitute_range(Preprocessor *pp, MacroCall *call, const Token *token,
                             const Token *end, TokenList *output) {
    size_t chain_start = output->count; // where the operands that '##' is joining begin
    const Token *paste_sign = NULL;
    for (; token != end; token++) {
        if (token->kind == TOKEN_PASTE) {
            paste_sign = token;
            continue;
        }
        size_t start = output->count;
        bool is_pasted = paste_sign || (token + 1 != end && token[1].kind == TOKEN_PASTE);
        token = append_operand(pp, call, token, is_pasted, output);
        if (!paste_sign)
            chain_start = start;
        else if (is_gnu_comma(call->macro, paste_sign))
            output->count -= call->omits_variadic;
        else if (start > chain_start && output->count > start)
            paste(pp, output, start, paste_sign->loc + call->shift);
        paste_sign = NULL;
    }
}

void lex_substitute(Preprocessor *pp, MacroCall *call, TokenList *output) {
    substitute_range(pp, call, call->macro->body, call->macro->body + call->macro->count, output);
}
