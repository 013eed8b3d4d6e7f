// The algebra of integers and bools. No rule takes signed overflow to be impossible, so arithmetic
// that wraps without optimisation still does.
#include "optimize/simplify.h"

static IrValue *with_constant(Simplifier *s, IrOp op, IrValue *left, uint64_t right,
                              unsigned flags) {
    return MAKE(s, op, left->type, flags, left, ir_constant(s->module, left->type, right));
}

// (x op inner) op outer, as x op (inner op outer).
static IrValue *join_constants(Simplifier *s, const IrValue *instruction, uint64_t inner,
                               uint64_t outer) {
    IrValue *left = instruction->operands[0];
    unsigned width = ir_type_width(ir_type_lane(left->type)), flags = 0;
    uint64_t joined;
    ir_op_compute(instruction->op, width, inner, outer, &joined);
    if (left->flags & instruction->flags & IR_NO_SIGNED_WRAP) {
        int64_t a = integer_sign_extend(inner, width), b = integer_sign_extend(outer, width), exact;
        bool overflows = instruction->op == IR_ADD ? __builtin_add_overflow(a, b, &exact)
                                                   : __builtin_mul_overflow(a, b, &exact);
        if (!overflows && exact == integer_sign_extend(joined, width)) flags = IR_NO_SIGNED_WRAP;
    }
    return with_constant(s, instruction->op, left->operands[0], joined, flags);
}

// The operand of `a | b` that alone has any of these bits, or NULL.
static IrValue *only_source_of(const Simplifier *s, const IrValue *value, uint64_t bits) {
    if (value->op != IR_OR) return NULL;
    for (unsigned i = 0; i < 2; i++)
        if (!(optimize_possible_bits(s, value->operands[i]) & bits)) return value->operands[!i];
    return NULL;
}

static IrValue *simplify_mask(Simplifier *s, IrValue *left, uint64_t mask) {
    uint64_t possible = optimize_possible_bits(s, left);
    if (!(possible & ~mask)) return left;
    if (!(possible & mask)) return ir_null(s->module, left->type);
    IrValue *source = only_source_of(s, left, mask);
    return source ? with_constant(s, IR_AND, source, mask, 0) : NULL;
}

static IrValue *simplify_shift(Simplifier *s, const IrValue *shift, uint64_t count) {
    IrValue *left = shift->operands[0];
    uint64_t width = ir_type_lane(left->type)->bits, inner;
    if (!count) return left;
    if (count >= width) return NULL;
    if (!optimize_possible_bits(s, shift)) return ir_null(s->module, left->type);
    if (ir_op_has(left->op, IR_INTEGER_MATH) && left->count == 2 &&
        optimize_is_splat(left->operands[1], &inner) && inner < width) {
        if (left->op == shift->op && inner + count < width)
            return with_constant(s, shift->op, left->operands[0], inner + count, 0);
        if (left->op == IR_SHIFT_LEFT && shift->op == IR_UNSIGNED_SHIFT_RIGHT && inner == count)
            return with_constant(s, IR_AND, left->operands[0], lane_mask(left) >> count, 0);
        if (left->op == IR_UNSIGNED_SHIFT_RIGHT && shift->op == IR_SHIFT_LEFT && inner == count)
            return with_constant(s, IR_AND, left->operands[0], UINT64_MAX << count, 0);
    }
    IrValue *source =
        shift->op == IR_SHIFT_LEFT ? NULL : only_source_of(s, left, UINT64_MAX << count);
    return source ? with_constant(s, shift->op, source, count, 0) : NULL;
}

static IrValue *simplify_division(Simplifier *s, IrOp op, IrValue *left, uint64_t divisor) {
    if (!integer_is_power_of_two(divisor)) return NULL;
    bool is_negative = divisor > lane_mask(left) >> 1;
    if (ir_op_has(op, IR_SIGNED) && divisor != 1 &&
        (is_negative || !optimize_is_never_negative(s, left)))
        return NULL;
    if (op == IR_SIGNED_REMAINDER || op == IR_UNSIGNED_REMAINDER)
        return with_constant(s, IR_AND, left, divisor - 1, 0);
    return with_constant(s, IR_UNSIGNED_SHIFT_RIGHT, left, (uint64_t)__builtin_ctzll(divisor), 0);
}

static IrValue *simplify_with_constant(Simplifier *s, const IrValue *instruction, uint64_t right) {
    IrOp op = instruction->op;
    IrValue *left = instruction->operands[0];
    uint64_t inner, all = lane_mask(left);
    if (ir_op_has(op, IR_COMMUTES) && left->op == op &&
        optimize_is_splat(left->operands[1], &inner))
        return join_constants(s, instruction, inner, right);
    if (ir_op_has(op, IR_DIVIDES)) return simplify_division(s, op, left, right);
    switch (op) {
    case IR_SUBTRACT: // the least value has no negative
        return with_constant(s, IR_ADD, left, -right,
                             right == (all >> 1) + 1 ? 0 : instruction->flags);
    case IR_MULTIPLY: return right == 1 ? left : NULL;
    case IR_AND: return simplify_mask(s, left, right);
    case IR_XOR: return right == all ? MAKE(s, IR_NOT, left->type, 0, left) : NULL;
    case IR_SHIFT_LEFT:
    case IR_SIGNED_SHIFT_RIGHT:
    case IR_UNSIGNED_SHIFT_RIGHT: return simplify_shift(s, instruction, right);
    default: return NULL;
    }
}

// If `pair` is `op` applied to `one` and some other value, that other value.
static IrValue *other_operand(const IrValue *pair, IrOp op, const IrValue *one) {
    if (pair->op != op) return NULL;
    return pair->operands[0] == one   ? pair->operands[1]
           : pair->operands[1] == one ? pair->operands[0]
                                      : NULL;
}

static bool is_extended_bool(const IrValue *value) {
    return (value->op == IR_ZERO_EXTEND || value->op == IR_SIGN_EXTEND) &&
           ir_type_lane(value->operands[0]->type)->kind == IR_TYPE_BOOL;
}

static IrValue *simplify_pair(Simplifier *s, IrOp op, IrValue *left, IrValue *right) {
    if (left == right && (op == IR_SUBTRACT || op == IR_XOR)) return ir_null(s->module, left->type);
    if (left == right && (op == IR_AND || op == IR_OR)) return left;
    if (op == IR_SUBTRACT) return other_operand(left, IR_ADD, right);
    if (ir_op_has(op, IR_TAKES_BOOLS) && is_extended_bool(left) && left->op == right->op &&
        is_extended_bool(right)) {
        IrValue *truth = left->operands[0];
        return MAKE(s, left->op, left->type, 0,
                    MAKE(s, op, truth->type, 0, truth, right->operands[0]));
    }
    if (op == IR_XOR) {
        IrValue *other = other_operand(left, IR_XOR, right);
        return other ? other : other_operand(right, IR_XOR, left);
    }
    return ir_is_zero(left) && !ir_op_has(op, IR_DIVIDES) ? left : NULL; // what is left is a shift
}

IrValue *optimize_simplify_integer(Simplifier *s, const IrValue *instruction) {
    IrValue *left = instruction->operands[0];
    if (instruction->count == 1) return left->op == instruction->op ? left->operands[0] : NULL;
    uint64_t right;
    if (optimize_is_splat(instruction->operands[1], &right))
        return simplify_with_constant(s, instruction, right);
    return simplify_pair(s, instruction->op, left, instruction->operands[1]);
}

static IrValue *negate_if(Simplifier *s, bool negates, IrValue *truth) {
    return negates ? MAKE(s, IR_NOT, truth->type, 0, truth) : truth;
}

// A test of a value that is one of two constants, as `condition` says.
static IrValue *test_either(Simplifier *s, const IrValue *test, IrValue *condition,
                            uint64_t if_true, uint64_t if_false, uint64_t right) {
    if (condition->type != test->type) return NULL;
    unsigned width = ir_type_width(ir_type_lane(test->operands[0]->type));
    ir_op_compute(test->op, width, if_true, right, &if_true);
    ir_op_compute(test->op, width, if_false, right, &if_false);
    if (if_true == if_false) return ir_constant(s->module, test->type, if_true);
    return negate_if(s, if_false, condition);
}

// Decides a test that comes out the same for 0 and for the greatest value that `left` can have.
static IrValue *test_range(Simplifier *s, const IrValue *test, uint64_t right) {
    const IrValue *left = test->operands[0];
    uint64_t possible = optimize_possible_bits(s, left), at_least, at_most;
    if (test->op == IR_EQUAL || test->op == IR_NOT_EQUAL)
        return right & ~possible ? ir_constant(s->module, test->type, test->op == IR_NOT_EQUAL)
                                 : NULL;
    if (ir_op_has(test->op, IR_SIGNED) && possible > lane_mask(left) >> 1) return NULL;
    unsigned width = ir_type_lane(left->type)->bits;
    ir_op_compute(test->op, width, 0, right, &at_least);
    ir_op_compute(test->op, width, possible, right, &at_most);
    return at_least == at_most ? ir_constant(s->module, test->type, at_least) : NULL;
}

// Whether `x % 8` is zero does not depend on the sign of x, so a mask will do.
static IrValue *test_remainder(Simplifier *s, const IrValue *test) {
    IrValue *const *x = test->operands[0]->operands;
    uint64_t divisor;
    if (!optimize_is_splat(x[1], &divisor) || !integer_is_power_of_two(divisor)) return NULL;
    return MAKE(s, test->op, test->type, 0, with_constant(s, IR_AND, x[0], divisor - 1, 0),
                test->operands[1]);
}

IrValue *optimize_simplify_test(Simplifier *s, const IrValue *instruction) {
    IrValue *left = instruction->operands[0];
    uint64_t right, if_true, if_false;
    if (left == instruction->operands[1]) {
        ir_op_compute(instruction->op, 8, 0, 0, &if_true);
        return ir_constant(s->module, instruction->type, if_true);
    }
    IrValue *other = instruction->operands[1];
    if (ir_op_has(instruction->op, IR_TAKES_BOOLS) && is_extended_bool(left) &&
        left->op == other->op && is_extended_bool(other))
        return negate_if(
            s, instruction->op == IR_EQUAL,
            MAKE(s, IR_XOR, instruction->type, 0, left->operands[0], other->operands[0]));
    if (!optimize_is_splat(other, &right)) return NULL;
    if (is_extended_bool(left))
        return test_either(s, instruction, left->operands[0],
                           left->op == IR_SIGN_EXTEND ? UINT64_MAX : 1, 0, right);
    if (left->op == IR_SELECT && optimize_is_splat(left->operands[1], &if_true) &&
        optimize_is_splat(left->operands[2], &if_false))
        return test_either(s, instruction, left->operands[0], if_true, if_false, right);
    bool is_equality = instruction->op == IR_EQUAL || instruction->op == IR_NOT_EQUAL;
    if (is_equality && !right && left->op == IR_SIGNED_REMAINDER)
        return test_remainder(s, instruction);
    return test_range(s, instruction, right);
}

// The bool whose extension by `op` the value is, or NULL.
static IrValue *as_truth(Simplifier *s, IrValue *value, IrOp op, const IrType *type) {
    if (value->op == op && value->operands[0]->type == type) return value->operands[0];
    uint64_t bits, one = op == IR_SIGN_EXTEND ? lane_mask(value) : 1;
    return optimize_is_splat(value, &bits) && (!bits || bits == one)
               ? ir_constant(s->module, type, bits)
               : NULL;
}

// What `&&` and `||` leave.
static IrValue *select_truths(Simplifier *s, const IrValue *select) {
    IrValue *condition = select->operands[0], *const *arms = select->operands + 1;
    const IrType *type = condition->type;
    if (select->type != type) {
        IrOp op = arms[0]->op == IR_SIGN_EXTEND || arms[1]->op == IR_SIGN_EXTEND ? IR_SIGN_EXTEND
                                                                                 : IR_ZERO_EXTEND;
        IrValue *if_true = as_truth(s, arms[0], op, type),
                *if_false = as_truth(s, arms[1], op, type);
        if (!if_true || !if_false) return NULL;
        return MAKE(s, op, select->type, 0,
                    MAKE(s, IR_SELECT, type, 0, condition, if_true, if_false));
    }
    for (unsigned i = 0; i < 2; i++) {
        uint64_t truth;
        if (!optimize_is_splat(arms[i], &truth)) continue;
        // A select hides an undefined value in the arm not taken. To LLVM's drivers, `&` does not.
        if (!s->config->targets_ptx && !ir_is_constant(arms[!i])) break;
        return MAKE(s, truth ? IR_OR : IR_AND, type, 0, negate_if(s, truth == i, condition),
                    arms[!i]);
    }
    return NULL;
}

IrValue *optimize_simplify_select(Simplifier *s, const IrValue *instruction) {
    IrValue *condition = instruction->operands[0], *const *arms = instruction->operands + 1;
    const IrType *type = instruction->type;
    uint64_t bits;
    if (optimize_is_splat(condition, &bits)) return arms[!bits];
    if (condition->op == IR_NOT)
        return MAKE(s, IR_SELECT, type, 0, condition->operands[0], arms[1], arms[0]);
    for (unsigned i = 0; i < 2; i++) {
        if (arms[i]->op == IR_UNDEFINED) return arms[!i];
        if (arms[i]->op == IR_SELECT && arms[i]->operands[0] == condition)
            return MAKE(s, IR_SELECT, type, 0, condition, i ? arms[0] : arms[0]->operands[1],
                        i ? arms[1]->operands[2] : arms[1]);
    }
    bool is_whole = ir_type_lane(type)->kind == IR_TYPE_INT || type == condition->type;
    return is_whole && type->lanes == condition->type->lanes ? select_truths(s, instruction) : NULL;
}

IrValue *optimize_simplify_conversion(Simplifier *s, const IrValue *instruction) {
    IrValue *operand = instruction->operands[0];
    IrOp op = instruction->op;
    const IrType *type = instruction->type;
    if (operand->type == type) return operand;
    if (op == IR_SIGN_EXTEND && operand->op == IR_ZERO_EXTEND)
        return MAKE(s, IR_ZERO_EXTEND, type, 0, operand->operands[0]);
    if (op == IR_TRUNCATE && ir_op_has(operand->op, IR_RESIZES)) {
        IrValue *inner = operand->operands[0];
        bool is_wider = ir_type_lane(inner->type)->bits > ir_type_lane(type)->bits;
        return MAKE(s, is_wider ? IR_TRUNCATE : operand->op, type, 0, inner);
    }
    if (op == IR_TRUNCATE) {
        IrValue *source = only_source_of(s, operand, lane_mask(instruction));
        return source ? MAKE(s, IR_TRUNCATE, type, 0, source) : NULL;
    }
    if (op == IR_ZERO_EXTEND && operand->op == IR_TRUNCATE && operand->operands[0]->type == type &&
        optimize_possible_bits(s, operand->operands[0]) <= lane_mask(operand))
        return operand->operands[0];
    return NULL;
}
