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

// These follow the order of tokens.def.
static inline bool token_is_keyword(TokenKind kind) { return kind >= TOKEN_VOID; }
static inline bool token_is_assignment(TokenKind kind) {
    return kind >= TOKEN_ASSIGN && kind <= TOKEN_BAR_ASSIGN;
}
static inline bool token_is_specifier(TokenKind kind) {
    return kind >= TOKEN_VOID && kind <= TOKEN_ATTRIBUTE;
}
static inline bool token_is_type_word(TokenKind kind) {
    return kind >= TOKEN_VOID && kind <= TOKEN_UNSIGNED;
}
static inline bool token_is_tag_or_typeof(TokenKind kind) {
    return kind >= TOKEN_STRUCT && kind <= TOKEN_TYPEOF;
}
static inline bool token_is_c_qualifier(TokenKind kind) {
    return kind >= TOKEN_CONST && kind <= TOKEN_RESTRICT;
}
static inline bool token_is_address_space(TokenKind kind) {
    return kind >= TOKEN_GLOBAL && kind <= TOKEN_GENERIC;
}
static inline bool token_is_access(TokenKind kind) {
    return kind >= TOKEN_READ_ONLY && kind <= TOKEN_READ_WRITE;
}
static inline bool token_is_qualifier(TokenKind kind) {
    return kind >= TOKEN_CONST && kind <= TOKEN_READ_WRITE;
}
static inline bool token_is_storage_class(TokenKind kind) {
    return kind >= TOKEN_TYPEDEF && kind <= TOKEN_REGISTER;
}

#endif
