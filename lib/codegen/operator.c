// Operators, applied to the values of their operands.
#include "codegen/lower.h"

typedef struct {
    uint8_t if_signed, if_unsigned, if_floating; // each an IrOp
} Instructions;

static const Instructions instructions[] = {
    [OP_MULTIPLY] = {IR_MULTIPLY, IR_MULTIPLY, IR_FLOAT_MULTIPLY},
    [OP_DIVIDE] = {IR_SIGNED_DIVIDE, IR_UNSIGNED_DIVIDE, IR_FLOAT_DIVIDE},
    [OP_REMAINDER] = {IR_SIGNED_REMAINDER, IR_UNSIGNED_REMAINDER, 0},
    [OP_ADD] = {IR_ADD, IR_ADD, IR_FLOAT_ADD},
    [OP_SUBTRACT] = {IR_SUBTRACT, IR_SUBTRACT, IR_FLOAT_SUBTRACT},
    [OP_SHIFT_LEFT] = {IR_SHIFT_LEFT, IR_SHIFT_LEFT, 0},
    [OP_SHIFT_RIGHT] = {IR_SIGNED_SHIFT_RIGHT, IR_UNSIGNED_SHIFT_RIGHT, 0},
    [OP_AND] = {IR_AND, IR_AND, 0},
    [OP_XOR] = {IR_XOR, IR_XOR, 0},
    [OP_OR] = {IR_OR, IR_OR, 0},
    [OP_LESS] = {IR_SIGNED_LESS, IR_UNSIGNED_LESS, IR_FLOAT_LESS},
    [OP_GREATER] = {IR_SIGNED_GREATER, IR_UNSIGNED_GREATER, IR_FLOAT_GREATER},
    [OP_LESS_EQUAL] = {IR_SIGNED_LESS_EQUAL, IR_UNSIGNED_LESS_EQUAL, IR_FLOAT_LESS_EQUAL},
    [OP_GREATER_EQUAL] = {IR_SIGNED_GREATER_EQUAL, IR_UNSIGNED_GREATER_EQUAL,
                          IR_FLOAT_GREATER_EQUAL},
    [OP_EQUAL] = {IR_EQUAL, IR_EQUAL, IR_FLOAT_EQUAL},
    [OP_NOT_EQUAL] = {IR_NOT_EQUAL, IR_NOT_EQUAL, IR_FLOAT_NOT_EQUAL},
    [OP_NEGATE] = {IR_NEGATE, IR_NEGATE, IR_FLOAT_NEGATE},
    [OP_COMPLEMENT] = {IR_NOT, IR_NOT, 0},
};

static IrOp instruction_for(const Expr *expr, const Type *operand) {
    const Instructions *row = &instructions[expr->op];
    const Type *lane = type_lane(operand);
    if (type_is_floating(lane)) return row->if_floating;
    return type_is_signed(lane) ? row->if_signed : row->if_unsigned;
}

// Overflow is undefined for scalar int and long only, and drivers need to hear it: without the flag
// a stencil ran 8 times slower on Intel's runtime.
static unsigned overflow_flags(const Codegen *g, const Expr *expr, const Type *type) {
    bool may_overflow = expr->op == OP_ADD || expr->op == OP_SUBTRACT || expr->op == OP_MULTIPLY ||
                        expr->op == OP_NEGATE;
    bool is_undefined = type->kind == TYPE_INT || type->kind == TYPE_LONG;
    return may_overflow && is_undefined && !g->cx->config->signed_overflow_wraps ? IR_NO_SIGNED_WRAP
                                                                                 : 0;
}

IrValue *codegen_apply_unary(Codegen *g, const Expr *expr, IrValue *operand) {
    g->b.loc = expr->loc;
    if (expr->op == OP_LOGICAL_NOT)
        return codegen_widen_truth(
            g, ir_unary(&g->b, IR_NOT, codegen_test_nonzero(g, operand, expr->operand->type), 0),
            expr->type);
    if (type_is_int128(expr->type)) return codegen_int128_unary(g, expr->op, operand);
    return ir_unary(&g->b, instruction_for(expr, expr->type), operand,
                    overflow_flags(g, expr, expr->type));
}

// The multiplication that was made for it is dropped once nothing uses it.
static bool is_product(const Expr *operand, const IrValue *value) {
    return operand->kind == EXPR_BINARY && operand->op == OP_MULTIPLY &&
           value->op == IR_FLOAT_MULTIPLY;
}

static IrValue *negate_if(Codegen *g, bool condition, IrValue *value) {
    return condition ? ir_unary(&g->b, IR_FLOAT_NEGATE, value, 0) : value;
}

// C99 6.5: operations may be fused within one expression.
static IrValue *floating_arithmetic(Codegen *g, const Expr *expr, IrValue *left, IrValue *right) {
    bool subtracts = expr->op == OP_SUBTRACT;
    if (expr->contraction == CONTRACT_ON && (subtracts || expr->op == OP_ADD)) {
        if (is_product(expr->left, left))
            return ir_multiply_add(&g->b, left->operands[0], left->operands[1],
                                   negate_if(g, subtracts, right));
        if (is_product(expr->right, right))
            return ir_multiply_add(&g->b, negate_if(g, subtracts, right->operands[0]),
                                   right->operands[1], left);
    }
    return ir_binary(&g->b, instructions[expr->op].if_floating, left, right,
                     expr->contraction == CONTRACT_FAST ? IR_MAY_CONTRACT : 0);
}

// Dividing by zero gives an unspecified value in OpenCL C, but is undefined in SPIR-V and LLVM IR:
// drivers conclude that a divisor is not zero, and drop the code that deals with it.
IrValue *codegen_guard_divisor(Codegen *g, IrValue *divisor) {
    bool is_safe = divisor->op == IR_COMPOSITE;
    for (uint32_t i = 0; is_safe && i < divisor->count; i++) is_safe = divisor->operands[i]->bits;
    if (is_safe) return divisor;
    IrValue *is_zero = ir_compare(&g->b, IR_EQUAL, divisor, ir_null(g->module, divisor->type));
    return ir_select(&g->b, is_zero, ir_constant(g->module, divisor->type, 1), divisor);
}

// In the type of the right operand.
static IrValue *arithmetic(Codegen *g, const Expr *expr, IrValue *left, IrValue *right,
                           unsigned flags) {
    const Type *type = expr->right->type;
    if (type_is_floating(type_lane(type))) return floating_arithmetic(g, expr, left, right);
    if (type_is_int128(type))
        return codegen_int128_binary(g, expr->op, type_is_signed(type), left, right);
    if (operator_is_shift(expr->op)) {
        IrValue *mask = ir_constant(g->module, right->type, ir_type_lane(right->type)->bits - 1U);
        right = ir_binary(&g->b, IR_AND, right, mask, 0);
    }
    IrOp op = instruction_for(expr, type);
    if (ir_op_has(op, IR_DIVIDES)) right = codegen_guard_divisor(g, right);
    return ir_binary(&g->b, op, left, right, flags);
}

static IrValue *move_pointer(Codegen *g, const Expr *expr, IrValue *pointer, IrValue *distance) {
    if (expr->op == OP_POINTER_SUBTRACT) distance = ir_unary(&g->b, IR_NEGATE, distance, 0);
    return ir_offset(&g->b, pointer, distance);
}

static IrValue *pointer_difference(Codegen *g, IrValue *left, IrValue *right) {
    uint64_t size = MAX(left->type->element->size, 1);
    left = codegen_address_bits(g, left);
    IrValue *bytes = ir_binary(&g->b, IR_SUBTRACT, left, codegen_address_bits(g, right), 0);
    return ir_binary(&g->b, IR_SIGNED_DIVIDE, bytes, size_constant(g, size), 0);
}

static IrValue *compare(Codegen *g, const Expr *expr, IrValue *left, IrValue *right) {
    left = codegen_address_bits(g, left);
    right = codegen_address_bits(g, right);
    const Type *type = expr->left->type;
    IrValue *truth = type_is_int128(type)
                         ? codegen_int128_binary(g, expr->op, type_is_signed(type), left, right)
                         : ir_compare(&g->b, instruction_for(expr, type), left, right);
    return codegen_widen_truth(g, truth, expr->type);
}

static IrValue *vector_logic(Codegen *g, const Expr *expr, IrValue *left, IrValue *right) {
    left = codegen_test_nonzero(g, left, expr->left->type);
    right = codegen_test_nonzero(g, right, expr->right->type);
    IrOp op = expr->op == OP_LOGICAL_AND ? IR_AND : IR_OR;
    return codegen_widen_truth(g, ir_binary(&g->b, op, left, right, 0), expr->type);
}

IrValue *codegen_apply_binary(Codegen *g, const Expr *expr, IrValue *left, IrValue *right) {
    g->b.loc = expr->loc;
    if (operator_is_arithmetic(expr->op))
        return arithmetic(g, expr, left, right, overflow_flags(g, expr, expr->type));
    if (operator_is_comparison(expr->op)) return compare(g, expr, left, right);
    if (operator_is_logical(expr->op)) return vector_logic(g, expr, left, right);
    if (expr->op == OP_POINTER_DIFFERENCE) return pointer_difference(g, left, right);
    if (expr->right->type->kind == TYPE_POINTER) return move_pointer(g, expr, right, left);
    return move_pointer(g, expr, left, right);
}

IrValue *codegen_apply_compound(Codegen *g, const Expr *expr, IrValue *left, IrValue *right) {
    const Type *stored = expr->left->type->bare, *computed = expr->right->type->bare;
    if (stored->kind == TYPE_POINTER) return move_pointer(g, expr, left, right);
    // Code that narrows the result relies on wrapping, whatever C says.
    unsigned flags = stored->size < computed->size ? 0 : overflow_flags(g, expr, computed);
    left = codegen_convert_number(g, left, stored, computed);
    return codegen_convert_number(g, arithmetic(g, expr, left, right, flags), computed, stored);
}
