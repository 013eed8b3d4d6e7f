// Operators on 128-bit integers. No driver has them, so each half is computed by itself, and one
// that nothing uses is dropped as dead code.
#include "codegen/halves.h"
#include "ir/edit.h"

Halves codegen_split(Codegen *g, IrValue *value) {
    IrValue *low = ir_extract(&g->b, value, int_constant(g, 0));
    g->has_int128 = true;
    return (Halves){low, ir_extract(&g->b, value, int_constant(g, 1))};
}

IrValue *codegen_join(Codegen *g, Halves halves) {
    return ir_vector(&g->b, (IrValue *[]){halves.low, halves.high}, 2);
}

IrValue *codegen_int128_constant(Codegen *g, Int128 value) {
    IrValue *low = word(g, value.low), *high = word(g, value.high);
    return ir_composite(g->module, ir_type_vector(g->module, low->type, 2),
                        (IrValue *[]){low, high}, 2);
}

IrValue *codegen_long_builtin(Codegen *g, const char *name, bool is_signed,
                              IrValue *const *operands) {
    size_t count;
    BuiltinName *builtin = builtin_lookup(g->unit->builtins, ident_from(g->cx, name));
    const BuiltinOverload *overload = builtin_overloads(g->unit->builtins, builtin, &count);
    while (overload->parameters[0]->kind != (is_signed ? TYPE_LONG : TYPE_ULONG)) overload++;
    return ir_builtin(&g->b, overload, operands[0]->type, operands, overload->count);
}

bool codegen_is_sign_extended(Halves value) {
    const IrValue *low = value.low, *high = value.high;
    if (high->op == IR_CONSTANT)
        return low->op == IR_CONSTANT && high->bits == int128_extend(low->bits, true).high;
    return high->op == IR_SIGNED_SHIFT_RIGHT && high->operands[0] == low &&
           high->operands[1]->op == IR_CONSTANT && high->operands[1]->bits == 63;
}

static Halves add(Codegen *g, Halves a, Halves b) {
    IrValue *low = compute(g, a.low, IR_ADD, b.low);
    IrValue *carry = truth_as_word(g, holds(g, low, IR_UNSIGNED_LESS, a.low));
    return (Halves){low, compute(g, compute(g, a.high, IR_ADD, b.high), IR_ADD, carry)};
}

Halves codegen_subtract_halves(Codegen *g, Halves a, Halves b) {
    IrValue *low = compute(g, a.low, IR_SUBTRACT, b.low);
    IrValue *borrow = truth_as_word(g, holds(g, a.low, IR_UNSIGNED_LESS, b.low));
    return (Halves){low, compute(g, compute(g, a.high, IR_SUBTRACT, b.high), IR_SUBTRACT, borrow)};
}

static Halves negate(Codegen *g, Halves value) {
    return codegen_subtract_halves(g, (Halves){word(g, 0), word(g, 0)}, value);
}

Halves codegen_negate_halves_if(Codegen *g, IrValue *condition, Halves value) {
    return select_halves(g, condition, negate(g, value), value);
}

Halves codegen_multiply_halves(Codegen *g, Halves a, Halves b) {
    bool is_signed = codegen_is_sign_extended(a) && codegen_is_sign_extended(b);
    IrValue *low = compute(g, a.low, IR_MULTIPLY, b.low);
    IrValue *high = codegen_long_builtin(g, "mul_hi", is_signed, (IrValue *[]){a.low, b.low});
    if (is_signed) return (Halves){low, high};
    high = compute(g, high, IR_ADD, compute(g, a.low, IR_MULTIPLY, b.high));
    return (Halves){low, compute(g, high, IR_ADD, compute(g, a.high, IR_MULTIPLY, b.low))};
}

// Shifts by the count's low six bits, and then by a whole half if it has the seventh.
static Halves shift(Codegen *g, Operator op, bool is_signed, Halves value, IrValue *count) {
    IrValue *is_far = holds(g, compute(g, count, IR_AND, word(g, 64)), IR_NOT_EQUAL, word(g, 0));
    count = compute(g, count, IR_AND, word(g, 63));
    if (op == OP_SHIFT_LEFT) {
        Halves near = shift_halves_left(g, value, count);
        return select_halves(g, is_far, (Halves){word(g, 0), near.low}, near);
    }
    IrValue *carried = shift_by_rest(g, value.high, IR_SHIFT_LEFT, count);
    IrValue *low =
        compute(g, compute(g, value.low, IR_UNSIGNED_SHIFT_RIGHT, count), IR_OR, carried);
    IrValue *high =
        compute(g, value.high, is_signed ? IR_SIGNED_SHIFT_RIGHT : IR_UNSIGNED_SHIFT_RIGHT, count);
    return select_halves(g, is_far, extend_word(g, high, is_signed), (Halves){low, high});
}

IrValue *codegen_halves_less(Codegen *g, Halves a, Halves b, bool is_signed) {
    IrOp less = is_signed ? IR_SIGNED_LESS : IR_UNSIGNED_LESS;
    if (codegen_is_sign_extended(a) && codegen_is_sign_extended(b))
        return holds(g, a.low, less, b.low);
    IrValue *is_tie = holds(g, a.high, IR_EQUAL, b.high);
    IrValue *by_low = compute(g, is_tie, IR_AND, holds(g, a.low, IR_UNSIGNED_LESS, b.low));
    return compute(g, holds(g, a.high, less, b.high), IR_OR, by_low);
}

static IrValue *compare(Codegen *g, Operator op, bool is_signed, Halves a, Halves b) {
    if (op == OP_EQUAL || op == OP_NOT_EQUAL) {
        IrOp test = op == OP_EQUAL ? IR_EQUAL : IR_NOT_EQUAL;
        IrValue *low = holds(g, a.low, test, b.low);
        if (codegen_is_sign_extended(a) && codegen_is_sign_extended(b)) return low;
        return compute(g, low, op == OP_EQUAL ? IR_AND : IR_OR, holds(g, a.high, test, b.high));
    }
    bool swaps = op == OP_GREATER || op == OP_LESS_EQUAL;
    IrValue *is_less = codegen_halves_less(g, swaps ? b : a, swaps ? a : b, is_signed);
    return op == OP_LESS || op == OP_GREATER ? is_less : ir_unary(&g->b, IR_NOT, is_less, 0);
}

static Halves bitwise(Codegen *g, Halves a, IrOp op, Halves b) {
    IrValue *low = compute(g, a.low, op, b.low);
    return (Halves){low, compute(g, a.high, op, b.high)};
}

static Halves arithmetic(Codegen *g, Operator op, bool is_signed, Halves a, Halves b) {
    switch (op) {
    case OP_ADD: return add(g, a, b);
    case OP_SUBTRACT: return codegen_subtract_halves(g, a, b);
    case OP_MULTIPLY: return codegen_multiply_halves(g, a, b);
    case OP_DIVIDE:
    case OP_REMAINDER: return codegen_divide_halves(g, a, b, is_signed, op == OP_REMAINDER);
    case OP_AND: return bitwise(g, a, IR_AND, b);
    case OP_OR: return bitwise(g, a, IR_OR, b);
    case OP_XOR: return bitwise(g, a, IR_XOR, b);
    default: assert(operator_is_shift(op)); return shift(g, op, is_signed, a, b.low);
    }
}

IrValue *codegen_int128_binary(Codegen *g, Operator op, bool is_signed, IrValue *left,
                               IrValue *right) {
    Halves a = codegen_split(g, left), b = codegen_split(g, right);
    if (operator_is_comparison(op)) return compare(g, op, is_signed, a, b);
    return codegen_join(g, arithmetic(g, op, is_signed, a, b));
}

IrValue *codegen_int128_unary(Codegen *g, Operator op, IrValue *operand) {
    Halves value = codegen_split(g, operand), ones = {word(g, UINT64_MAX), word(g, UINT64_MAX)};
    return codegen_join(g, op == OP_NEGATE ? negate(g, value) : bitwise(g, value, IR_XOR, ones));
}

// Only now that variables are SSA values does it show which halves one was given.
void codegen_forward_halves(Codegen *g, IrFunction *function) {
    ir_edit_function(&g->b, g->module, function);
    for (uint32_t i = 0; i < function->block_count; i++) {
        for (IrValue *at = function->blocks[i]->first; at; at = at->next) {
            if (at->op == IR_PHI || !(ir_resolve_operands(at) || at->op == IR_EXTRACT)) continue;
            IrValue *simpler = ir_fold(g->module, at);
            if (simpler) ir_replace(at, simpler);
        }
    }
    ir_finish_function(&g->b);
}
