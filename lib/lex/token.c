#include "lex/lexer.h"

// Arrays, since pointers would need relocating at start-up.
static const char kind_texts[][20] = {
#define TOKEN(id, description) description,
#define PUNCTUATOR TOKEN
#define KEYWORD TOKEN
#include "lex/tokens.def"
};

static const struct {
    char text[22];
    uint8_t length, kind;
} keywords[] = {
#define TOKEN(id, description)
#define PUNCTUATOR TOKEN
#define KEYWORD(id, spelling) {spelling, sizeof(spelling) - 1, TOKEN_##id},
#define ALIAS KEYWORD
#include "lex/tokens.def"
};

const char *token_kind_text(TokenKind kind) { return kind_texts[kind]; }

static void add_keyword(Ident *ident, uint8_t kind) {
    ident->token_kind = kind;
    ident->lex_flags = 0; // no keyword is a predefined macro
}

void lex_intern_keywords(Context *cx) {
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        const char *text = keywords[i].text;
        size_t length = keywords[i].length;
        add_keyword(length < IDENT_HEAD_SIZE
                        ? ident_intern_short(cx, load_word(text), load_word(text + 8), length)
                        : ident_intern(cx, text, length),
                    keywords[i].kind);
    }
    if (cx->config->language_version >= CL_2_0)
        add_keyword(ident_from(cx, "generic"), TOKEN_GENERIC);
}

void token_set_text(Context *cx, Token *token, const char *text, size_t length) {
    if (UNLIKELY(length >= LONG_TOKEN)) {
        char *copy = arena_allocate(&cx->arena, sizeof length + length);
        memcpy(copy, &length, sizeof length);
        text = memcpy(copy + sizeof length, text, length);
    }
    token->text = text;
    token->length = (uint16_t)MIN(length, LONG_TOKEN);
}

static const char *digraph_text(TokenKind kind) {
    switch (kind) {
    case TOKEN_LEFT_BRACKET: return "<:";
    case TOKEN_RIGHT_BRACKET: return ":>";
    case TOKEN_LEFT_BRACE: return "<%";
    case TOKEN_RIGHT_BRACE: return "%>";
    case TOKEN_HASH: return "%:";
    default: return "%:%:";
    }
}

Spelling token_spelling(const Token *token) {
    unsigned kind = token->kind;
    if ((kind >= TOKEN_NUMBER && kind <= TOKEN_STRING) || kind >= TOKEN_KIND_COUNT) {
        size_t length = token->length;
        if (length == LONG_TOKEN) memcpy(&length, token->text - sizeof length, sizeof length);
        return (Spelling){token->text, length};
    }
    if (kind == TOKEN_IDENTIFIER || token_is_keyword(kind))
        return (Spelling){token->ident->text, token->ident->length};
    const char *text = token->flags & IS_DIGRAPH ? digraph_text(kind) : kind_texts[kind];
    return (Spelling){text, strlen(text)};
}

void token_append(Context *cx, Buffer *buffer, const Token *token) {
    Spelling spelling = token_spelling(token);
    buffer_append(cx, buffer, spelling.text, spelling.length);
}

void token_append_all(Context *cx, Buffer *buffer, const Token *tokens, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (i && tokens[i].flags & AFTER_SPACE) LIST_PUSH(cx, buffer, ' ');
        token_append(cx, buffer, &tokens[i]);
    }
}
