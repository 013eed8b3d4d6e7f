#include "support/ident.h"

#include "support/context.h"

enum { FIRST_CAPACITY = 512 };

// The size of a name's text with its padding.
static size_t padded_size(size_t length) { return MAX(align_up(length + 1, 8), IDENT_HEAD_SIZE); }

static uint32_t hash_text(const char *text, size_t length) {
    if (length < IDENT_HEAD_SIZE) {
        char head[IDENT_HEAD_SIZE] = {0};
        memcpy(head, text, length);
        return ident_hash_head(load_word(head), load_word(head + 8));
    }
    uint64_t hash = length;
    for (size_t i = 0; i + 8 < length; i += 8) hash = hash_mix(hash, load_word(text + i));
    return (uint32_t)(hash_mix(hash, load_word(text + length - 8)) >> 32);
}

static void grow(Context *cx, IdentTable *table) {
    uint32_t capacity = table->capacity ? table->capacity * 4 : FIRST_CAPACITY;
    Ident **slots = heap_allocate_zeroed(cx, capacity, sizeof(Ident *));
    size_t position = 0;
    for (Ident *ident; (ident = ident_next(cx, &position));) {
        uint32_t i = hash_text(ident->text, ident->length);
        while (slots[i & (capacity - 1)]) i++;
        slots[i & (capacity - 1)] = ident;
    }
    heap_release(cx, table->slots);
    table->slots = slots;
    table->capacity = capacity;
}

static Ident *create(Context *cx, const char *text, size_t length) {
    size_t size = padded_size(length);
    Ident *ident = arena_allocate(&cx->arena, sizeof *ident + size);
    *ident = (Ident){.length = (uint32_t)length, .lex_flags = IDENT_NEW};
    memset(ident->text + size - IDENT_HEAD_SIZE, 0, IDENT_HEAD_SIZE);
    memcpy(ident->text, text, length);
    return ident;
}

Ident *ident_intern(Context *cx, const char *text, size_t length) {
    IdentTable *table = &cx->idents;
    if (UNLIKELY(table->count * 2 >= table->capacity)) grow(cx, table);
    for (uint32_t i = hash_text(text, length);; i++) {
        Ident **slot = &table->slots[i & (table->capacity - 1)];
        if (!*slot) {
            table->count++;
            return *slot = create(cx, text, length);
        }
        if ((*slot)->length == length && memcmp((*slot)->text, text, length) == 0) return *slot;
    }
}

Ident *ident_next(const Context *cx, size_t *position) {
    while (*position < cx->idents.capacity) {
        Ident *ident = cx->idents.slots[(*position)++];
        if (ident) return ident;
    }
    return NULL;
}
