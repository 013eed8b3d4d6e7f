#include "support/ident.h"

#include "support/context.h"

enum { FIRST_CAPACITY = 512 };

static uint64_t hash_long(const char *text, size_t length) {
    uint64_t hash = length;
    for (size_t i = 0; i + 8 < length; i += 8) hash = hash_mix(hash, load_word(text + i));
    return hash_mix(hash, load_word(text + length - 8));
}

static uint64_t hash_of(const Ident *ident) {
    if (ident->length >= IDENT_HEAD_SIZE) return hash_long(ident->text, ident->length);
    return ident_hash_head(load_word(ident->text), load_word(ident->text + 8));
}

static void insert(IdentTable *table, Ident *ident) {
    size_t i = hash_of(ident) >> table->shift;
    while (table->slots[i]) i = ident_next_slot(table, i);
    table->slots[i] = ident;
}

static NOINLINE void grow(Context *cx) {
    IdentTable old = cx->idents;
    uint32_t capacity = old.capacity ? old.capacity * 4 : FIRST_CAPACITY;
    cx->idents.slots = heap_allocate_zeroed(cx, capacity, sizeof(Ident *));
    cx->idents.capacity = capacity;
    cx->idents.shift = 64U - (unsigned)__builtin_ctz(capacity);
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.slots[i]) insert(&cx->idents, old.slots[i]);
    heap_release(cx, old.slots);
}

static void make_room(Context *cx) {
    if (UNLIKELY(cx->idents.count * 2 >= cx->idents.capacity)) grow(cx);
}

// `size` bytes of `text` are copied, and the rest is zeroed.
static inline Ident *create(Context *cx, const void *text, size_t size, size_t length) {
    size_t padded_size = MAX(align_up(length + 1, 8), IDENT_HEAD_SIZE);
    Ident *ident = arena_allocate(&cx->arena, sizeof *ident + padded_size);
    *ident = (Ident){.length = (uint32_t)length, .lex_flags = IDENT_NEW};
    memset(ident->text + padded_size - 8, 0, 8);
    memcpy(ident->text, text, size);
    insert(&cx->idents, ident);
    cx->idents.count++;
    return ident;
}

Ident *ident_intern_short(Context *cx, uint64_t first, uint64_t second, size_t length) {
    make_room(cx);
    Ident *ident = ident_find_short(&cx->idents, first, second);
    return ident ? ident : create(cx, (uint64_t[]){first, second}, IDENT_HEAD_SIZE, length);
}

Ident *ident_intern(Context *cx, const char *text, size_t length) {
    if (length < IDENT_HEAD_SIZE) {
        char head[IDENT_HEAD_SIZE] = {0};
        memcpy(head, text, length);
        return ident_intern_short(cx, load_word(head), load_word(head + 8), length);
    }
    make_room(cx);
    const IdentTable *table = &cx->idents;
    for (size_t i = hash_long(text, length) >> table->shift;; i = ident_next_slot(table, i)) {
        Ident *ident = table->slots[i];
        if (!ident) return create(cx, text, length, length);
        if (ident->length == length && memcmp(ident->text, text, length) == 0) return ident;
    }
}

Ident *ident_next(const Context *cx, size_t *position) {
    while (*position < cx->idents.capacity) {
        Ident *ident = cx->idents.slots[(*position)++];
        if (ident) return ident;
    }
    return NULL;
}
