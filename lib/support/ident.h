// Interned identifiers. Each holds its current meanings, so looking a name up is one load.
#ifndef OCLCC_SUPPORT_IDENT_H
#define OCLCC_SUPPORT_IDENT_H

#include "support/base.h"

typedef struct Ident {
    struct Macro *macro;
    struct Decl *decl; // the innermost visible declaration
    uint32_t length;
    uint8_t token_kind; // a TokenKind: TOKEN_IDENTIFIER (0) or a keyword
    uint8_t lex_flags;
    uint8_t sema_flags;
    char text[]; // ends with a NUL
} Ident;

typedef struct {
    struct IdentSlot *slots;
    uint32_t count, capacity;
} IdentTable;

Ident *ident_intern(Context *cx, const char *text, size_t length);
// Visits every identifier: start with *position 0 and stop at NULL.
Ident *ident_next(const Context *cx, size_t *position);

static inline Ident *ident_from(Context *cx, const char *text) {
    return ident_intern(cx, text, strlen(text));
}

static inline bool ident_is(const Ident *ident, const char *text) {
    return strcmp(ident->text, text) == 0;
}

#endif
