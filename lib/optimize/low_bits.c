// Finds the integers that are always a multiple of a power of two, through loops too, and folds
// masks of their low bits. A hash that is fed whole blocks thus loses its code for partial ones.
#include "optimize/optimizer.h"

enum { ALL_ZERO = 64, MAX_WALKS = 8 };

typedef struct {
    uint8_t *zeros; // by value id: how many low bits are taken to be zero so far
} LowBits;

static unsigned zeros_of(const LowBits *known, const IrValue *value) {
    if (!ir_is_constant(value)) return known->zeros[value->id];
    if (value->op != IR_CONSTANT) return 0;
    return value->bits ? (unsigned)__builtin_ctzll(value->bits) : ALL_ZERO;
}

static unsigned fewest_zeros(const LowBits *known, const IrValue *value, uint32_t first) {
    unsigned fewest = ALL_ZERO;
    for (uint32_t i = first; i < value->count; i++)
        fewest = MIN(fewest, zeros_of(known, value->operands[i]));
    return fewest;
}

static unsigned compute_zeros(const LowBits *known, const IrValue *value) {
    if (value->type->kind != IR_TYPE_INT) return 0;
    IrValue *const *x = value->operands;
    switch (value->op) {
    case IR_PHI:
    case IR_ADD:
    case IR_SUBTRACT:
    case IR_OR:
    case IR_XOR:
    case IR_TRUNCATE:
    case IR_ZERO_EXTEND:
    case IR_SIGN_EXTEND: return fewest_zeros(known, value, 0);
    case IR_SELECT: return fewest_zeros(known, value, 1);
    case IR_AND: return MAX(zeros_of(known, x[0]), zeros_of(known, x[1]));
    case IR_MULTIPLY: return zeros_of(known, x[0]) + zeros_of(known, x[1]);
    case IR_SHIFT_LEFT:
        return zeros_of(known, x[0]) +
               (x[1]->op == IR_CONSTANT ? (unsigned)(x[1]->bits % value->type->bits) : 0);
    default: return 0;
    }
}

// The number of low bits that must be zero for the instruction to give 0, or else more than any.
static unsigned zeros_needed(const IrValue *value) {
    if (value->op != IR_AND || value->type->kind != IR_TYPE_INT) return ALL_ZERO + 1;
    const IrValue *mask = value->operands[1];
    bool is_known = mask->op == IR_CONSTANT && mask->bits;
    return is_known ? ALL_ZERO - (unsigned)__builtin_clzll(mask->bits) : ALL_ZERO + 1;
}

// Starts from the best case, and lowers the counts until they hold. Returns whether they do.
static bool solve(const IrFunction *function, LowBits *known) {
    memset(known->zeros, ALL_ZERO, function->value_count);
    for (size_t i = 0; i < function->type->count; i++)
        known->zeros[function->parameters[i].value->id] = 0;
    for (unsigned walk = 0; walk < MAX_WALKS; walk++) {
        bool has_changed = false;
        for (uint32_t i = 0; i < function->block_count; i++) {
            FOR_EACH_INSTRUCTION (at, function->blocks[i]) {
                unsigned zeros = compute_zeros(known, at);
                if (zeros >= known->zeros[at->id]) continue;
                known->zeros[at->id] = (uint8_t)zeros;
                has_changed |= at->op == IR_PHI || !walk;
            }
        }
        if (!has_changed) return true;
    }
    return false;
}

static bool has_mask(const IrFunction *function) {
    for (uint32_t i = 0; i < function->block_count; i++)
        FOR_EACH_INSTRUCTION (at, function->blocks[i])
            if (zeros_needed(at) <= ALL_ZERO) return true;
    return false;
}

bool optimize_fold_low_bits(Optimizer *o) {
    const IrFunction *function = o->function;
    if (!has_mask(function)) return false;
    LowBits known = {arena_allocate(o->scratch, function->value_count)};
    if (!solve(function, &known)) return false;
    bool has_changed = false;
    for (uint32_t i = 0; i < function->block_count; i++) {
        FOR_EACH_INSTRUCTION (at, function->blocks[i]) {
            unsigned needed = zeros_needed(at);
            if (needed > ALL_ZERO || zeros_of(&known, at->operands[0]) < needed) continue;
            ir_replace(at, ir_null(o->module, at->type));
            has_changed = true;
        }
    }
    return has_changed;
}
