// A spread is the value of one IR value in each work-item of a trial:
//
//     base + scale * column[item]
//
// Columns are shared and never change, so `tile[id + k]` costs a few operations in each round of a
// loop over k, and not one for each work-item.
#ifndef OCLCC_ANALYSIS_SPREAD_H
#define OCLCC_ANALYSIS_SPREAD_H

#include "analysis/items.h"
#include "ir/ir.h"

// What a value, or the choice of a path, comes from. A result has the traits of its operands.
enum {
    FROM_LOCAL_ID = 1 << 0,
    FROM_GLOBAL_ID = 1 << 1, // or from a group's id
    FROM_COUNTER = 1 << 2,
    FROM_OPEN_COUNTER = 1 << 3, // of a loop that a guess or data ends
    FROM_POSITION = FROM_LOCAL_ID | FROM_GLOBAL_ID | FROM_COUNTER | FROM_OPEN_COUNTER,
    FROM_SHAPE = 1 << 4, // a size that the trial chose
    FROM_GUESS = 1 << 5, // an argument or a buffer's word, for which the trial chose a value
    // The numbers are only hashes: equal if the true values are sure to be equal.
    FROM_DATA = 1 << 6,
    FROM_UNTRACKED = 1 << 7, // data that may be equal even where the hashes differ
    FROM_LOST = 1 << 8,      // untracked, and its other traits are not known: it may be an id
    FROM_ATOMIC = 1 << 9,
    FROM_MEMBER = 1 << 10, // lost in a private struct or variable

    // The rest are only of paths.
    FROM_OWN_DATA = 1 << 11, // data decides it for each work-item on its own
    FROM_PICK = 1 << 12,     // data is compared with a position, as in `id == winner`
    LIMITS_SHIFT = 13,       // a guess or data limits a value that has this trait, as `id < n` does
};

typedef struct {
    int64_t low, high;
    uint64_t bits; // the OR of all entries, which shows their alignment
    uint64_t gap;  // if the entries rise, the least step between two; else 0
    int64_t entries[];
} Column;

typedef struct Spread {
    uint64_t base, scale;         // integers are sign-extended, and pointers are offsets in bytes
    const Column *column;         // NULL if all work-items have `base`
    struct TrialStorage *storage; // what a pointer points into; NULL if that is unknown
    const struct Spread *lanes;   // of a vector; if NULL, the rest describes each lane
    unsigned traits;
    uint16_t argument; // 1 + the index of the kernel's argument that this is, unchanged; or 0
} Spread;

typedef struct {
    const Column *first, *second, *sum;
    uint64_t first_scale, second_scale;
} ColumnSum;

// What operations on spreads work with. Their results are right for the active work-items only.
typedef struct {
    Arena *arena;
    unsigned count;
    ItemSet active;
    int64_t fuel; // falls by one for about ten machine instructions
    ColumnSum recent_sums[16];
} Workers;

static inline Spread spread_uniform(int64_t value, unsigned traits) {
    return (Spread){.base = (uint64_t)value, .traits = traits};
}

static inline int64_t spread_at(const Spread *spread, unsigned item) {
    if (!spread->column) return (int64_t)spread->base;
    return (int64_t)(spread->base + spread->scale * (uint64_t)spread->column->entries[item]);
}

// Takes the values of the work-items in `set`, which is not empty.
Spread analysis_spread_gather(Workers *workers, const int64_t values[MAX_ITEMS], const ItemSet *set,
                              unsigned traits);
// Bounds that hold for all work-items. Returns false if they do not fit in 62 bits.
bool analysis_spread_bounds(const Spread *spread, int64_t *low, int64_t *high);
bool analysis_spread_is_uniform(Workers *workers, const Spread *spread);

// a + factor * b, in 64 bits. It points where `a` does.
Spread analysis_spread_add(Workers *workers, const Spread *a, const Spread *b, uint64_t factor);
// Some function of `a` and `b`, which `salt` tells from other functions.
Spread analysis_spread_hash(Workers *workers, uint64_t salt, const Spread *a, const Spread *b);
// Integer mathematics or a test on scalars of `width` bits. A true bool is -1.
Spread analysis_spread_compute(Workers *workers, IrOp op, unsigned width, const Spread *a,
                               const Spread *b);
// Keeps the low `width` bits, and extends them.
Spread analysis_spread_resize(Workers *workers, const Spread *a, unsigned width, bool is_signed);
// The active work-items in which a bool is true. Data is true in about half of them.
ItemSet analysis_spread_truth(Workers *workers, const Spread *condition);
// `a` for the work-items in `chosen`, and `b` for the others in `all`.
Spread analysis_spread_choose(Workers *workers, const ItemSet *all, const ItemSet *chosen,
                              const Spread *a, const Spread *b);

#endif
