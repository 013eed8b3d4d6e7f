#include "analysis/arithmetic.h"

// A comparison is `a < b`, after swapping the operands, and before negating the answer.
typedef struct {
    bool is_unsigned, swaps, negates;
} Ordering;

static const Ordering orderings[] = {
    [IR_SIGNED_LESS] = {false, false, false},    [IR_SIGNED_LESS_EQUAL] = {false, true, true},
    [IR_SIGNED_GREATER] = {false, true, false},  [IR_SIGNED_GREATER_EQUAL] = {false, false, true},
    [IR_UNSIGNED_LESS] = {true, false, false},   [IR_UNSIGNED_LESS_EQUAL] = {true, true, true},
    [IR_UNSIGNED_GREATER] = {true, true, false}, [IR_UNSIGNED_GREATER_EQUAL] = {true, false, true},
};

static unsigned width_of(const IrType *type) {
    const IrType *lane = ir_type_lane(type);
    return lane->kind == IR_TYPE_BOOL ? 1 : lane->bits;
}

Number analysis_arithmetic_constant(const IrType *type, uint64_t bits) {
    return analysis_number_constant(integer_sign_extend(bits, width_of(type)));
}

bool analysis_arithmetic_knows(const IrValue *instruction) {
    return ir_op_has(instruction->op, IR_INTEGER_MATH | IR_INTEGER_TEST | IR_RESIZES);
}

static Outcome unknown_at(Level id_level) { return (Outcome){analysis_number_unknown(), id_level}; }
static Outcome unknown(void) { return unknown_at(LEVEL_PER_WORK_ITEM); }
static Outcome constant(int64_t value) {
    return (Outcome){analysis_number_constant(value), LEVEL_UNIFORM};
}
static Outcome truth(bool value) { return constant(value ? -1 : 0); }

// ---- Constants -------------------------------------------------------------------------------

// Returns false where the result is undefined.
static bool fold(IrOp op, int64_t a, int64_t b, unsigned width, uint64_t *result) {
    switch (op) {
    case IR_NOT: *result = ~(uint64_t)a; return true;
    case IR_NEGATE: *result = -(uint64_t)a; return true;
    case IR_ZERO_EXTEND: *result = integer_zero_extend((uint64_t)a, width); return true;
    case IR_SIGN_EXTEND:
    case IR_TRUNCATE: *result = (uint64_t)a; return true;
    default: return ir_op_compute(op, width, (uint64_t)a, (uint64_t)b, result);
    }
}

// ---- Comparisons -----------------------------------------------------------------------------

static bool can_be_negative(const Launch *launch, const Number *number) {
    Bounds bounds;
    return analysis_number_bounds(launch, number, &bounds) && bounds.low < 0;
}

static Outcome compare_order(const Launch *launch, Ordering ordering, const Number *a,
                             const Number *b) {
    if (analysis_number_is_constant(a) && analysis_number_is_constant(b)) {
        bool is_less = ordering.is_unsigned ? (uint64_t)a->constant < (uint64_t)b->constant
                                            : a->constant < b->constant;
        return truth(is_less != ordering.negates);
    }
    if (ordering.is_unsigned && (can_be_negative(launch, a) || can_be_negative(launch, b)))
        return unknown();
    Number difference;
    Bounds bounds;
    if (!analysis_number_subtract(&difference, a, b)) return unknown();
    if (analysis_number_bounds(launch, &difference, &bounds) &&
        (bounds.high < 0 || bounds.low >= 0))
        return truth((bounds.high < 0) != ordering.negates);
    if (analysis_number_likely_steps_to(launch, a, b)) return unknown_at(LEVEL_UNIFORM);
    return unknown_at(analysis_number_sign_level(launch, &difference));
}

static Outcome compare_equality(const Launch *launch, bool wants_equal, const Number *a,
                                const Number *b) {
    if (analysis_number_is_constant(a) && analysis_number_is_constant(b))
        return truth((a->constant == b->constant) == wants_equal);
    Number difference;
    Bounds bounds;
    if (!analysis_number_subtract(&difference, a, b)) return unknown();
    if (analysis_number_is_constant(&difference))
        return truth((difference.constant == 0) == wants_equal);
    if (analysis_number_bounds(launch, &difference, &bounds) && (bounds.high < 0 || bounds.low > 0))
        return truth(!wants_equal);
    return unknown_at(analysis_number_id_level(launch, &difference));
}

// ---- Other operations ------------------------------------------------------------------------

// A number with an unknown factor is taken not to wrap in 32 bits or more. That can hide a
// warning but never causes an error, since such a number has no bounds.
static Outcome linear(const Launch *launch, const IrType *type, bool is_valid,
                      const Number *number) {
    if (!is_valid) return unknown();
    if (analysis_number_is_constant(number))
        return (Outcome){analysis_arithmetic_constant(type, (uint64_t)number->constant),
                         LEVEL_UNIFORM};
    unsigned width = width_of(type);
    int64_t largest = INT64_MAX >> (64 - width);
    Bounds bounds;
    bool fits = analysis_number_bounds(launch, number, &bounds)
                    ? bounds.low >= -largest - 1 && bounds.high <= largest
                    : width >= 32;
    return fits ? (Outcome){*number, analysis_number_id_level(launch, number)} : unknown();
}

static Outcome multiply(const Launch *launch, const IrType *type, const Number *a,
                        const Number *b) {
    Number product;
    return linear(launch, type, analysis_number_multiply(&product, a, b), &product);
}

// Whether 0 <= a < b always holds.
static bool is_below(const Launch *launch, const Number *a, const Number *b) {
    Number difference;
    Bounds of_a, of_difference;
    return analysis_number_bounds(launch, a, &of_a) && of_a.low >= 0 &&
           analysis_number_subtract(&difference, a, b) &&
           analysis_number_bounds(launch, &difference, &of_difference) && of_difference.high < 0;
}

static Outcome divide(const Launch *launch, const Number *a, const Number *b) {
    if (can_be_negative(launch, a) || can_be_negative(launch, b)) return unknown();
    if (is_below(launch, a, b)) return constant(0);
    return unknown_at(analysis_number_quotient_level(launch, a, b));
}

static Outcome shift(const Launch *launch, const IrValue *instruction, const Number *a,
                     const Number *count) {
    if (!analysis_number_is_constant(count) || (uint64_t)count->constant > 32) return unknown();
    Number power = analysis_number_constant((int64_t)1 << count->constant);
    if (instruction->op == IR_SHIFT_LEFT) return multiply(launch, instruction->type, a, &power);
    return divide(launch, a, &power);
}

// The bits below the mask's lowest do not matter, as in a division.
static Outcome mask_with(const Launch *launch, const IrType *type, const Number *a, int64_t mask) {
    if (mask == 0) return constant(0);
    int64_t lowest = (int64_t)1 << MIN(__builtin_ctzll((uint64_t)mask), 32);
    Number divisor = analysis_number_constant(lowest);
    Outcome outcome = divide(launch, a, &divisor);
    if (!analysis_number_is_constant(&outcome.number) && width_of(type) >= 32)
        outcome.number.stride = lowest;
    return outcome;
}

static Outcome apply_to_forms(const Launch *launch, const IrValue *instruction, const Number *a,
                              const Number *b) {
    const IrType *type = instruction->type;
    Number result = analysis_number_constant(0);
    switch (instruction->op) {
    case IR_ADD: return linear(launch, type, analysis_number_add(&result, a, b), &result);
    case IR_SUBTRACT: return linear(launch, type, analysis_number_subtract(&result, a, b), &result);
    case IR_NEGATE:
        return linear(launch, type, analysis_number_subtract(&result, &result, a), &result);
    case IR_MULTIPLY: return multiply(launch, type, a, b);
    case IR_SIGNED_DIVIDE:
    case IR_UNSIGNED_DIVIDE: return divide(launch, a, b);
    case IR_SIGNED_REMAINDER:
    case IR_UNSIGNED_REMAINDER: return linear(launch, type, is_below(launch, a, b), a);
    case IR_SHIFT_LEFT:
    case IR_SIGNED_SHIFT_RIGHT:
    case IR_UNSIGNED_SHIFT_RIGHT: return shift(launch, instruction, a, b);
    case IR_AND:
        if (analysis_number_is_constant(b)) return mask_with(launch, type, a, b->constant);
        return analysis_number_is_constant(a) ? mask_with(launch, type, b, a->constant) : unknown();
    case IR_ZERO_EXTEND: return linear(launch, type, !can_be_negative(launch, a), a);
    case IR_TRUNCATE:
    case IR_SIGN_EXTEND: return linear(launch, type, true, a);
    default: return unknown();
    }
}

Outcome analysis_arithmetic_apply(const Launch *launch, const IrValue *instruction, const Number *a,
                                  const Number *b) {
    IrOp op = instruction->op;
    if (instruction->count == 1) b = a;
    if (op == IR_EQUAL || op == IR_NOT_EQUAL) return compare_equality(launch, op == IR_EQUAL, a, b);
    if (ir_op_has(op, IR_INTEGER_TEST)) {
        Ordering ordering = orderings[op];
        return compare_order(launch, ordering, ordering.swaps ? b : a, ordering.swaps ? a : b);
    }
    if (!analysis_number_is_constant(a) || !analysis_number_is_constant(b))
        return apply_to_forms(launch, instruction, a, b);
    uint64_t bits;
    if (!fold(op, a->constant, b->constant, width_of(instruction->operands[0]->type), &bits))
        return unknown();
    return (Outcome){analysis_arithmetic_constant(instruction->type, bits), LEVEL_UNIFORM};
}
