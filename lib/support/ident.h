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
    _Alignas(8) char text[]; // ends with NULs, and fills at least IDENT_HEAD_SIZE bytes
} Ident;

// lex_flags of a name that the preprocessor has not met yet.
enum { IDENT_NEW = 1 };

// Most names fit, with their NUL, in two words, which are hashed and compared whole.
enum { IDENT_HEAD_SIZE = 16 };

typedef struct {
    Ident **slots;
    uint32_t count, capacity;
    uint32_t shift; // leaves the top bits of a hash, which are the best mixed, as an index
} IdentTable;

static inline uint64_t load_word(const char *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

Ident *ident_intern(Context *cx, const char *text, size_t length);
// Visits every identifier: start with *position 0 and stop at NULL.
Ident *ident_next(const Context *cx, size_t *position);

static inline uint64_t ident_hash_head(uint64_t first, uint64_t second) {
    return (first + (second << 27 | second >> 37)) * 0x9e3779b97f4a7c15U;
}

static inline size_t ident_next_slot(const IdentTable *table, size_t index) {
    return (index + 1) & (table->capacity - 1);
}

// Finds a name shorter than IDENT_HEAD_SIZE, given as its bytes and then zeros; or gives NULL.
// The table must not be empty.
static inline Ident *ident_find_short(const IdentTable *table, uint64_t first, uint64_t second) {
    for (size_t i = ident_hash_head(first, second) >> table->shift;;
         i = ident_next_slot(table, i)) {
        Ident *ident = table->slots[i];
        if (UNLIKELY(!ident)) return NULL;
        if (LIKELY(load_word(ident->text) == first && load_word(ident->text + 8) == second))
            return ident;
    }
}

// The same, but it adds a name that is not there.
Ident *ident_intern_short(Context *cx, uint64_t first, uint64_t second, size_t length);

static inline Ident *ident_from(Context *cx, const char *text) {
    return ident_intern(cx, text, strlen(text));
}

static inline bool ident_is(const Ident *ident, const char *text) {
    return strcmp(ident->text, text) == 0;
}

#endif
