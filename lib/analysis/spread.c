#include "analysis/spread.h"

static Column *new_column(Workers *workers) {
    workers->fuel -= 2 * (int64_t)workers->count;
    return arena_allocate(workers->arena, sizeof(Column) + workers->count * sizeof(int64_t));
}

static void measure(Column *column, const ItemSet *set) {
    int64_t low = INT64_MAX, high = INT64_MIN;
    uint64_t bits = 0, gap = UINT64_MAX;
    FOR_EACH_ITEM(item, set) {
        int64_t entry = column->entries[item];
        gap = entry > high ? MIN(gap, (uint64_t)entry - (uint64_t)high) : 0;
        low = MIN(low, entry);
        high = MAX(high, entry);
        bits |= (uint64_t)entry;
    }
    column->low = low, column->high = high, column->bits = bits, column->gap = gap;
}

Spread analysis_spread_gather(Workers *workers, const int64_t values[MAX_ITEMS], const ItemSet *set,
                              unsigned traits) {
    Column *column = new_column(workers);
    int64_t first = values[items_first(set)];
    for (unsigned item = 0; item < workers->count; item++)
        column->entries[item] = items_have(set, item) ? values[item] : first;
    measure(column, set);
    if (column->low == column->high) return spread_uniform(first, traits);
    return (Spread){.scale = 1, .column = column, .traits = traits};
}

static bool is_moderate(int64_t value) { return value > INT64_MIN / 4 && value < INT64_MAX / 4; }

bool analysis_spread_bounds(const Spread *spread, int64_t *low, int64_t *high) {
    int64_t first = 0, last = 0, base = (int64_t)spread->base, scale = (int64_t)spread->scale;
    if (spread->column && (__builtin_mul_overflow(spread->column->low, scale, &first) ||
                           __builtin_mul_overflow(spread->column->high, scale, &last)))
        return false;
    if (!is_moderate(first) || !is_moderate(last) || !is_moderate(base)) return false;
    *low = base + MIN(first, last);
    *high = base + MAX(first, last);
    return true;
}

bool analysis_spread_is_uniform(Workers *workers, const Spread *spread) {
    if (!spread->column) return true;
    const int64_t *entries = spread->column->entries;
    int64_t first = entries[items_first(&workers->active)];
    FOR_EACH_ITEM(item, &workers->active) {
        workers->fuel--;
        if (entries[item] != first) return false;
    }
    return true;
}

// ---- Sums ------------------------------------------------------------------------------------

// A loop over `tile[y + i][x + j]` asks for the same sum in each round.
static const Column *sum_columns(Workers *workers, ColumnSum wanted) {
    for (size_t i = 0; i < COUNT_OF(workers->recent_sums); i++) {
        const ColumnSum *known = &workers->recent_sums[i];
        if (known->first == wanted.first && known->second == wanted.second &&
            known->first_scale == wanted.first_scale && known->second_scale == wanted.second_scale)
            return known->sum;
    }
    Column *sum = new_column(workers);
    ItemSet all = {0};
    for (unsigned item = 0; item < workers->count; item++) {
        sum->entries[item] =
            (int64_t)(wanted.first_scale * (uint64_t)wanted.first->entries[item] +
                      wanted.second_scale * (uint64_t)wanted.second->entries[item]);
        items_add(&all, item);
    }
    measure(sum, &all);
    wanted.sum = sum;
    memmove(workers->recent_sums + 1, workers->recent_sums,
            sizeof workers->recent_sums - sizeof wanted);
    workers->recent_sums[0] = wanted;
    return sum;
}

Spread analysis_spread_add(Workers *workers, const Spread *a, const Spread *b, uint64_t factor) {
    Spread sum = {a->base + factor * b->base, a->scale, a->column, a->storage,
                  .traits = a->traits | b->traits};
    uint64_t scale = factor * b->scale;
    if (!b->column || !scale) return sum;
    if (!a->column || a->column == b->column) {
        sum.scale = (a->column ? a->scale : 0) + scale;
        sum.column = sum.scale ? b->column : NULL;
    } else {
        sum.column = sum_columns(workers, (ColumnSum){a->column, b->column, NULL, a->scale, scale});
        sum.scale = 1;
    }
    return sum;
}

static Spread scaled(Workers *workers, const Spread *a, uint64_t factor, unsigned traits) {
    Spread zero = spread_uniform(0, traits);
    return analysis_spread_add(workers, &zero, a, factor);
}

// The hash is linear, so that it costs no more than a sum.
Spread analysis_spread_hash(Workers *workers, uint64_t salt, const Spread *a, const Spread *b) {
    uint64_t first = hash_mix(1, salt) | 1, second = hash_mix(2, first) | 1;
    Spread hash = scaled(workers, a, first, FROM_DATA);
    hash.base += second;
    return analysis_spread_add(workers, &hash, b, second);
}

// ---- Integers --------------------------------------------------------------------------------

static bool lies_within(const Spread *a, int64_t least, int64_t most) {
    int64_t low, high;
    return analysis_spread_bounds(a, &low, &high) && low >= least && high <= most;
}

static int64_t largest_signed(unsigned width) { return INT64_MAX >> (64 - width); }

Spread analysis_spread_resize(Workers *workers, const Spread *a, unsigned width, bool is_signed) {
    int64_t most = largest_signed(width);
    if (width == 64 || a->traits & FROM_DATA || lies_within(a, is_signed ? -most - 1 : 0, most))
        return *a;
    uint64_t mask = is_signed ? UINT64_MAX : integer_zero_extend(UINT64_MAX, width);
    if (!a->column)
        return spread_uniform((int64_t)((uint64_t)integer_sign_extend(a->base, width) & mask),
                              a->traits);
    int64_t values[MAX_ITEMS];
    FOR_EACH_ITEM(item, &workers->active) {
        values[item] =
            (int64_t)((uint64_t)integer_sign_extend((uint64_t)spread_at(a, item), width) & mask);
    }
    return analysis_spread_gather(workers, values, &workers->active, a->traits);
}

// The commonest ops need no call. Sign extension keeps the unsigned order too.
static inline int64_t compute_one(IrOp op, unsigned width, int64_t a, int64_t b) {
    switch (op) {
    case IR_AND: return a & b;
    case IR_OR: return a | b;
    case IR_XOR: return a ^ b;
    case IR_EQUAL: return -(a == b);
    case IR_NOT_EQUAL: return -(a != b);
    case IR_SIGNED_LESS: return -(a < b);
    case IR_UNSIGNED_LESS: return -((uint64_t)a < (uint64_t)b);
    default: break;
    }
    uint64_t bits;
    if (!ir_op_compute(op, width, (uint64_t)a, (uint64_t)b, &bits)) return 0;
    return integer_sign_extend(bits, ir_op_has(op, IR_INTEGER_TEST) ? 1 : width);
}

// Returns false unless the result is a sum of multiples of the operands.
static bool compute_linear(Workers *workers, IrOp op, unsigned width, const Spread *a,
                           const Spread *b, Spread *result) {
    if (op == IR_ADD || op == IR_SUBTRACT)
        *result = analysis_spread_add(workers, a, b, op == IR_ADD ? 1 : UINT64_MAX);
    else if (op == IR_MULTIPLY && !a->column)
        *result = scaled(workers, b, a->base, a->traits);
    else if (op == IR_MULTIPLY && !b->column)
        *result = scaled(workers, a, b->base, b->traits);
    else if (op == IR_SHIFT_LEFT && !b->column)
        *result = scaled(workers, a, (uint64_t)1 << b->base % width, b->traits);
    else
        return false;
    *result = analysis_spread_resize(workers, result, width, true);
    return true;
}

// Whether each number of `a` lies on the same side of each of `b`, so that one test decides all.
static bool lie_apart(const Spread *a, const Spread *b) {
    int64_t a_low, a_high, b_low, b_high;
    return analysis_spread_bounds(a, &a_low, &a_high) &&
           analysis_spread_bounds(b, &b_low, &b_high) && a_low >= 0 && b_low >= 0 &&
           (a_high < b_low || b_high < a_low);
}

Spread analysis_spread_compute(Workers *workers, IrOp op, unsigned width, const Spread *a,
                               const Spread *b) {
    unsigned traits = a->traits | b->traits;
    Spread result;
    if (traits & FROM_DATA) return analysis_spread_hash(workers, op, a, b);
    if (compute_linear(workers, op, width, a, b, &result)) return result;
    if ((!a->column && !b->column) || (ir_op_has(op, IR_INTEGER_TEST) && lie_apart(a, b))) {
        unsigned item = items_first(&workers->active);
        return spread_uniform(compute_one(op, width, spread_at(a, item), spread_at(b, item)),
                              traits);
    }
    int64_t values[MAX_ITEMS];
    workers->fuel -= 3 * (int64_t)items_count(&workers->active);
    FOR_EACH_ITEM(item, &workers->active) {
        values[item] = compute_one(op, width, spread_at(a, item), spread_at(b, item));
    }
    return analysis_spread_gather(workers, values, &workers->active, traits);
}

// ---- Choices ---------------------------------------------------------------------------------

static bool is_true(const Spread *condition, unsigned item) {
    uint64_t value = (uint64_t)spread_at(condition, item);
    return condition->traits & FROM_DATA ? hash_mix(0, hash_mix(0, value)) >> 63 : value != 0;
}

ItemSet analysis_spread_truth(Workers *workers, const Spread *condition) {
    ItemSet set = {0};
    if (!condition->column) return is_true(condition, 0) ? workers->active : set;
    workers->fuel -= items_count(&workers->active);
    FOR_EACH_ITEM(item, &workers->active) {
        if (is_true(condition, item)) items_add(&set, item);
    }
    return set;
}

Spread analysis_spread_choose(Workers *workers, const ItemSet *all, const ItemSet *chosen,
                              const Spread *a, const Spread *b) {
    if (items_are_none(chosen)) return *b;
    if (items_include(chosen, all)) return *a;
    Spread result = *a;
    if (a->base != b->base || a->column != b->column || a->scale != b->scale) {
        int64_t values[MAX_ITEMS];
        workers->fuel -= items_count(all);
        FOR_EACH_ITEM(item, all) {
            values[item] = spread_at(items_have(chosen, item) ? a : b, item);
        }
        result = analysis_spread_gather(workers, values, all, 0);
    }
    result.traits = a->traits | b->traits;
    result.storage = a->storage == b->storage ? a->storage : NULL;
    result.argument = 0;
    return result;
}
