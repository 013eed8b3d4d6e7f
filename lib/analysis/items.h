// Sets of the work-items that a trial runs, which are numbered from 0.
#ifndef OCLCC_ANALYSIS_ITEMS_H
#define OCLCC_ANALYSIS_ITEMS_H

#include "support/base.h"

enum { MAX_ITEMS = 256, ITEM_WORDS = MAX_ITEMS / 64 };

typedef struct {
    uint64_t words[ITEM_WORDS];
} ItemSet;

// It is two loops, so `break` does not leave it.
#define FOR_EACH_ITEM(item, set)                                                                   \
    for (unsigned word_ = 0, item; word_ < ITEM_WORDS; word_++)                                    \
        for (uint64_t rest_ = (set)->words[word_];                                                 \
             rest_ && (item = 64 * word_ + (unsigned)__builtin_ctzll(rest_), true);                \
             rest_ &= rest_ - 1)

static inline bool items_have(const ItemSet *set, unsigned item) {
    return set->words[item / 64] >> item % 64 & 1;
}

static inline void items_add(ItemSet *set, unsigned item) {
    set->words[item / 64] |= (uint64_t)1 << item % 64;
}

static inline ItemSet items_union(ItemSet a, const ItemSet *b) {
    for (unsigned i = 0; i < ITEM_WORDS; i++) a.words[i] |= b->words[i];
    return a;
}

static inline ItemSet items_without(ItemSet a, const ItemSet *b) {
    for (unsigned i = 0; i < ITEM_WORDS; i++) a.words[i] &= ~b->words[i];
    return a;
}

static inline bool items_are_none(const ItemSet *set) {
    uint64_t any = 0;
    for (unsigned i = 0; i < ITEM_WORDS; i++) any |= set->words[i];
    return !any;
}

static inline bool items_include(const ItemSet *whole, const ItemSet *part) {
    ItemSet rest = items_without(*part, whole);
    return items_are_none(&rest);
}

static inline unsigned items_count(const ItemSet *set) {
    unsigned count = 0;
    for (unsigned i = 0; i < ITEM_WORDS; i++)
        count += (unsigned)__builtin_popcountll(set->words[i]);
    return count;
}

// The set is not empty.
static inline unsigned items_first(const ItemSet *set) {
    unsigned word = 0;
    while (!set->words[word]) word++;
    return 64 * word + (unsigned)__builtin_ctzll(set->words[word]);
}

#endif
