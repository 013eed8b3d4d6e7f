// Hash tables. A zeroed one is empty. Never let their order reach the output: it depends on
// addresses.
#ifndef OCLCC_SUPPORT_TABLE_H
#define OCLCC_SUPPORT_TABLE_H

#include "support/base.h"

typedef struct {
    uint64_t hash;
    void *value; // NULL in a free slot
} TableSlot;

typedef struct {
    TableSlot *slots;
    size_t count, capacity;
} Table;

void table_grow(Context *cx, Table *table);
void table_release(Context *cx, Table *table);

// Finds the value with this hash for which `matches(value, key)` holds. If there is none, the
// result points to NULL, and the caller may store a new value there before the table's next use.
static inline void **table_slot(Context *cx, Table *table, uint64_t hash,
                                bool (*matches)(const void *value, const void *key),
                                const void *key) {
    if (UNLIKELY(table->count * 2 >= table->capacity)) table_grow(cx, table);
    size_t mask = table->capacity - 1;
    for (size_t i = hash & mask;; i = (i + 1) & mask) {
        TableSlot *slot = &table->slots[i];
        if (!slot->value) {
            slot->hash = hash;
            table->count++; // an upper bound; table_grow recounts
            return &slot->value;
        }
        if (slot->hash == hash && (!matches || matches(slot->value, key))) return &slot->value;
    }
}

// A table keyed by a number or an address. hash_mix is one-to-one, so the hash is the key.
static inline void **table_slot_for(Context *cx, Table *table, uint64_t key) {
    return table_slot(cx, table, hash_mix(0, key), NULL, NULL);
}

#endif
