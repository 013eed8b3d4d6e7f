// Folds only what is cheap and certain. This keeps the operands of built-ins
// constant where the source's are, and removes the round trips of conditions through integers.
#include "ir/passes.h"

// The result of `other op constant`, if it is one of the two.
static IrValue *fold_identity(IrOp op, IrValue *other, IrValue *constant) {
    if (constant->op != IR_CONSTANT && constant->op != IR_NULL) return NULL;
    bool is_zero = ir_is_zero(constant), is_one = !is_zero && constant->bits == 1;
    bool is_all_ones = !is_zero && constant->bits == ir_type_mask(constant->type);
    switch (op) {
    case IR_ADD:
    case IR_SUBTRACT:
    case IR_XOR:
    case IR_SHIFT_LEFT:
    case IR_SIGNED_SHIFT_RIGHT:
    case IR_UNSIGNED_SHIFT_RIGHT: return is_zero ? other : NULL;
    case IR_SIGNED_DIVIDE:
    case IR_UNSIGNED_DIVIDE: return is_one ? other : NULL;
    case IR_MULTIPLY: return is_one ? other : is_zero ? constant : NULL;
    case IR_AND: return is_all_ones ? other : is_zero ? constant : NULL;
    case IR_OR: return is_zero ? other : is_all_ones ? constant : NULL;
    default: return NULL;
    }
}

static bool is_extension(const IrValue *value) {
    return value->op == IR_ZERO_EXTEND || value->op == IR_SIGN_EXTEND;
}

// Comparing an extended bool with zero gives the bool, or its opposite.
static IrValue *fold_test(IrValue *comparison) {
    IrValue *left = comparison->operands[0];
    if (!is_extension(left) || !ir_is_zero(comparison->operands[1])) return NULL;
    IrValue *condition = left->operands[0];
    if (condition->type != comparison->type) return NULL;
    if (comparison->op == IR_NOT_EQUAL) return condition;
    if (condition->op == IR_NOT) return condition->operands[0];
    comparison->op = IR_NOT;
    comparison->count = 1;
    comparison->operands[0] = condition;
    return NULL;
}

static IrValue *fold_integer_binary(IrModule *module, IrValue *instruction) {
    IrOp op = instruction->op;
    IrValue *left = instruction->operands[0], *right = instruction->operands[1];
    uint64_t result;
    if (left->op == IR_CONSTANT && right->op == IR_CONSTANT)
        return ir_op_compute(op, ir_type_width(left->type), left->bits, right->bits, &result)
                   ? ir_constant(module, instruction->type, result)
                   : NULL;
    if (op == IR_EQUAL || op == IR_NOT_EQUAL) return fold_test(instruction);
    if (ir_is_constant(right)) return fold_identity(op, left, right);
    return ir_op_has(op, IR_COMMUTES) ? fold_identity(op, right, left) : NULL;
}

static IrValue *fold_constant_unary(IrModule *module, const IrValue *instruction) {
    const IrValue *operand = instruction->operands[0];
    const IrType *type = instruction->type;
    uint64_t bits = operand->bits;
    if (!ir_type_is_number(type)) return NULL;
    switch (instruction->op) {
    case IR_NOT: return ir_constant(module, type, ~bits);
    case IR_NEGATE: return ir_constant(module, type, 0 - bits);
    case IR_FLOAT_NEGATE: return ir_constant(module, type, bits ^ 1ULL << (type->bits - 1));
    case IR_SIGN_EXTEND:
        return ir_constant(module, type,
                           (uint64_t)integer_sign_extend(bits, ir_type_width(operand->type)));
    case IR_TRUNCATE:
    case IR_ZERO_EXTEND:
    case IR_BITCAST: return ir_constant(module, type, bits);
    default: return NULL;
    }
}

static IrValue *fold_unary(IrModule *module, IrValue *instruction) {
    IrValue *operand = instruction->operands[0];
    IrOp op = instruction->op;
    if (operand->op == IR_CONSTANT) return fold_constant_unary(module, instruction);
    if (operand->op == IR_NULL && ir_op_has(op, IR_CONVERTS))
        return ir_null(module, instruction->type);
    if (op == IR_NOT && operand->op == IR_NOT) return operand->operands[0];

    bool repeats = operand->op == op && (op == IR_BITCAST || is_extension(operand));
    bool undoes = (op == IR_TRUNCATE && is_extension(operand)) ||
                  (op == IR_SPACE_CAST && operand->op == IR_SPACE_CAST &&
                   operand->type->space == SPACE_GENERIC);
    if (!repeats && !undoes) return NULL;
    IrValue *inner = operand->operands[0];
    if (inner->type == instruction->type) return inner;
    if (repeats) instruction->operands[0] = inner;
    return NULL;
}

// The scalar in a lane, if it is known without an instruction.
static IrValue *known_lane(IrModule *module, const IrValue *vector, uint64_t lane) {
    if (lane >= vector->type->lanes) return NULL;
    switch (vector->op) {
    case IR_COMPOSITE:
    case IR_VECTOR: return vector->operands[lane];
    case IR_NULL: return ir_null(module, vector->type->element);
    case IR_INSERT: {
        const IrValue *index = vector->operands[2];
        return index->op == IR_CONSTANT && index->bits == lane ? vector->operands[1] : NULL;
    }
    default: return NULL;
    }
}

static IrValue *fold_vector(IrModule *module, IrValue *vector) {
    for (uint32_t i = 0; i < vector->count; i++)
        if (vector->operands[i]->op != IR_CONSTANT) return NULL;
    return ir_composite(module, vector->type, vector->operands, vector->count);
}

static IrValue *fold_shuffle(IrValue *shuffle) {
    IrValue *first = shuffle->operands[0];
    if (first->type != shuffle->type) return NULL;
    for (unsigned i = 0; i < first->type->lanes; i++)
        if (shuffle->lanes[i] != i) return NULL;
    return first;
}

IrValue *ir_fold(IrModule *module, IrValue *instruction) {
    IrValue **operands = instruction->operands;
    IrOp op = instruction->op;
    if (ir_op_has(op, IR_INTEGER_MATH | IR_INTEGER_TEST) && instruction->count == 2)
        return fold_integer_binary(module, instruction);
    if (ir_op_has(op, IR_CONVERTS)) return fold_unary(module, instruction);
    switch (op) {
    case IR_NOT:
    case IR_NEGATE:
    case IR_FLOAT_NEGATE: return fold_unary(module, instruction);
    case IR_OFFSET: return ir_is_zero(operands[1]) ? operands[0] : NULL;
    case IR_SELECT:
        if (operands[0]->op == IR_CONSTANT) return operands[operands[0]->bits ? 1 : 2];
        return operands[1] == operands[2] ? operands[1] : NULL;
    case IR_EXTRACT:
        if (operands[1]->op != IR_CONSTANT) return NULL;
        return known_lane(module, operands[0], operands[1]->bits);
    case IR_VECTOR: return fold_vector(module, instruction);
    case IR_SHUFFLE: return fold_shuffle(instruction);
    default: return NULL;
    }
}
