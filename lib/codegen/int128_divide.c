// Division of 128-bit integers: long division with digits of 32 bits (Knuth, volume 2, 4.3.1),
// without branches. It is long, so a module has it once, as a function.
#include "codegen/halves.h"

static IrValue *top_digit(Codegen *g, IrValue *value) {
    return compute(g, value, IR_UNSIGNED_SHIFT_RIGHT, word(g, 32));
}

static IrValue *bottom_digit(Codegen *g, IrValue *value) {
    return compute(g, value, IR_AND, word(g, UINT32_MAX));
}

static IrValue *append_digit(Codegen *g, IrValue *value, IrValue *digit) {
    return compute(g, compute(g, value, IR_SHIFT_LEFT, word(g, 32)), IR_OR, digit);
}

// Divides *rest, with one more digit, by a greater divisor whose top bit is set. The guess from the
// divisor's top digit is at most 2 too large.
static IrValue *next_digit(Codegen *g, IrValue **rest, IrValue *digit, IrValue *divisor) {
    IrValue *top = top_digit(g, divisor), *guess = compute(g, *rest, IR_UNSIGNED_DIVIDE, top);
    IrValue *left =
        append_digit(g, compute(g, *rest, IR_SUBTRACT, compute(g, guess, IR_MULTIPLY, top)), digit);
    IrValue *needed = compute(g, guess, IR_MULTIPLY, bottom_digit(g, divisor));
    IrValue *is_far = holds(g, compute(g, needed, IR_SUBTRACT, left), IR_UNSIGNED_GREATER, divisor);
    IrValue *excess = ir_select(&g->b, is_far, word(g, 2), word(g, 1));
    excess = ir_select(&g->b, holds(g, needed, IR_UNSIGNED_GREATER, left), excess, word(g, 0));
    IrValue *result = compute(g, guess, IR_SUBTRACT, excess),
            *whole = append_digit(g, *rest, digit);
    *rest = compute(g, whole, IR_SUBTRACT, compute(g, result, IR_MULTIPLY, divisor));
    return result;
}

// The divisor has its top bit set, and is greater than the dividend's high half.
static IrValue *divide_by_word(Codegen *g, Halves dividend, IrValue *divisor) {
    IrValue *rest = dividend.high,
            *first = next_digit(g, &rest, top_digit(g, dividend.low), divisor);
    return append_digit(g, first, next_digit(g, &rest, bottom_digit(g, dividend.low), divisor));
}

// From half the dividend over the divisor's top 64 bits, which is right or 1 too large once scaled.
static IrValue *correct_estimate(Codegen *g, Halves a, Halves b, IrValue *estimate,
                                 IrValue *zeros) {
    estimate =
        compute(g, estimate, IR_UNSIGNED_SHIFT_RIGHT, compute(g, zeros, IR_XOR, word(g, 63)));
    estimate = compute(g, estimate, IR_SUBTRACT,
                       truth_as_word(g, holds(g, estimate, IR_NOT_EQUAL, word(g, 0))));
    Halves rest = codegen_subtract_halves(
        g, a, codegen_multiply_halves(g, extend_word(g, estimate, false), b));
    IrValue *is_short = ir_unary(&g->b, IR_NOT, codegen_halves_less(g, rest, b, false), 0);
    return compute(g, estimate, IR_ADD, truth_as_word(g, is_short));
}

// A divisor of one half and one of two share the costly step, each with its own operands.
static Halves quotient_of(Codegen *g, Halves a, Halves b) {
    IrValue *is_small = holds(g, b.high, IR_EQUAL, word(g, 0));
    IrValue *leading = codegen_guard_divisor(g, ir_select(&g->b, is_small, b.low, b.high));
    IrValue *zeros = codegen_long_builtin(g, "clz", false, &leading);
    IrValue *divisor =
        shift_halves_left(g, (Halves){ir_select(&g->b, is_small, word(g, 0), b.low), leading},
                          zeros)
            .high;

    IrValue *high = compute(g, a.high, IR_UNSIGNED_DIVIDE, leading);
    Halves rest = {a.low, compute(g, a.high, IR_SUBTRACT, compute(g, high, IR_MULTIPLY, leading))};
    rest = shift_halves_left(g, rest, zeros);
    Halves halved =
        codegen_split(g, codegen_int128_binary(g, OP_SHIFT_RIGHT, false, codegen_join(g, a),
                                               codegen_int128_constant(g, (Int128){1, 0})));
    IrValue *low = divide_by_word(g, select_halves(g, is_small, rest, halved), divisor);
    return select_halves(g, is_small, (Halves){low, high},
                         extend_word(g, correct_estimate(g, a, b, low, zeros), false));
}

void codegen_define_int128_divide(Codegen *g) {
    IrFunction *function = g->int128_divide;
    ir_begin_function(&g->b, g->module, function);
    g->b.loc = function->loc;
    Halves a = codegen_split(g, function->parameters[0].value),
           b = codegen_split(g, function->parameters[1].value);
    ir_return(&g->b, codegen_join(g, quotient_of(g, a, b)));
    ir_finish_function(&g->b);
}

static Halves call_divide(Codegen *g, Halves a, Halves b) {
    if (!is_reachable(g)) return a;
    IrValue *first = codegen_join(g, a), *second = codegen_join(g, b);
    if (!g->int128_divide) {
        const IrType *type = first->type,
                     *signature =
                         ir_type_function(g->module, type, (const IrType *[]){type, type}, 2);
        g->int128_divide =
            ir_function_create(g->module, codegen_unique_name(g, "__oclcc_divide128"), signature);
        g->int128_divide->linkage = LINKAGE_INTERNAL;
        g->int128_divide->is_analysis_only = g->is_analysis_only;
        g->int128_divide->loc = g->b.loc;
    }
    return codegen_split(g, ir_call(&g->b, g->int128_divide, (IrValue *[]){first, second}, 2));
}

Halves codegen_divide_halves(Codegen *g, Halves a, Halves b, bool is_signed, bool wants_remainder) {
    if (ir_is_zero(a.high) && ir_is_zero(b.high)) {
        IrOp op = wants_remainder ? IR_UNSIGNED_REMAINDER : IR_UNSIGNED_DIVIDE;
        return extend_word(g, compute(g, a.low, op, codegen_guard_divisor(g, b.low)), false);
    }
    if (is_signed && codegen_is_sign_extended(a) && ir_is_zero(b.high) &&
        b.low->op == IR_CONSTANT && (int64_t)b.low->bits > 0)
        return extend_word(
            g, compute(g, a.low, wants_remainder ? IR_SIGNED_REMAINDER : IR_SIGNED_DIVIDE, b.low),
            true);

    Halves quotient;
    if (is_signed) {
        IrValue *is_a_negative = is_below_zero(g, a), *is_b_negative = is_below_zero(g, b);
        Halves dividend = codegen_negate_halves_if(g, is_a_negative, a);
        quotient = call_divide(g, dividend, codegen_negate_halves_if(g, is_b_negative, b));
        quotient =
            codegen_negate_halves_if(g, compute(g, is_a_negative, IR_XOR, is_b_negative), quotient);
    } else {
        quotient = call_divide(g, a, b);
    }
    return wants_remainder ? codegen_subtract_halves(g, a, codegen_multiply_halves(g, quotient, b))
                           : quotient;
}
