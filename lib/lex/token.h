#ifndef OCLCC_LEX_TOKEN_H
#define OCLCC_LEX_TOKEN_H

#include "support/ident.h"

typedef enum {
#define TOKEN(id, description) TOKEN_##id,
#define PUNCTUATOR(id, spelling) TOKEN_##id,
#define KEYWORD(id, spelling) TOKEN_##id,
#include "lex/tokens.def"
    TOKEN_KIND_COUNT
} TokenKind;

typedef struct {
    uint8_t kind; // a TokenKind
    uint8_t flags;
    uint16_t length; // of a literal's text; read literals through lex/literal.h
    Loc loc;
    union {
        Ident *ident; // identifiers and keywords
        const char *text;
    };
} Token;

_Static_assert(sizeof(Token) <= 16, "tokens are copied constantly");

// The spelling of a punctuator or keyword, or a description such as "identifier".
const char *token_kind_text(TokenKind kind);

// The text of a token as it was written, with no NUL after it.
typedef struct {
    const char *text;
    size_t length;
} Spelling;

Spelling token_spelling(const Token *token);

static inline bool token_is_keyword(TokenKind kind) { return kind >= TOKEN_VOID; }

#endif
