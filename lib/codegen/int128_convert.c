// Conversions to and from 128-bit integers.
#include "codegen/halves.h"

static const Type *long_type(Codegen *g, bool is_signed) {
    return type_basic(&g->unit->types, is_signed ? TYPE_LONG : TYPE_ULONG);
}

// A half has too small a range to work in, and going through float rounds no differently.
static const Type *working_type(Codegen *g, const Type *floating) {
    return floating->kind == TYPE_HALF ? type_basic(&g->unit->types, TYPE_FLOAT) : floating;
}

static IrValue *negate_if(Codegen *g, IrValue *condition, IrValue *floating) {
    return ir_select(&g->b, condition, ir_unary(&g->b, IR_FLOAT_NEGATE, floating, 0), floating);
}

static IrValue *power_of_two(Codegen *g, IrValue *exponent, const IrType *type) {
    bool is_double = type->bits == 64;
    IrValue *biased = compute(g, exponent, IR_ADD, word(g, is_double ? 1023 : 127));
    IrValue *bits = compute(g, biased, IR_SHIFT_LEFT, word(g, is_double ? 52 : 23));
    return ir_convert(&g->b, IR_BITCAST,
                      ir_convert(&g->b, IR_TRUNCATE, bits, ir_type_int(g->module, type->bits)),
                      type);
}

// Converts the top 64 bits and scales them. Their lowest bit also stands for all below it, which is
// enough to round correctly.
static IrValue *magnitude_to_floating(Codegen *g, Halves value, const IrType *type) {
    IrValue *is_small = holds(g, value.high, IR_EQUAL, word(g, 0));
    IrValue *zeros =
        compute(g, codegen_long_builtin(g, "clz", false, &value.high), IR_AND, word(g, 63));
    Halves moved = shift_halves_left(g, value, zeros);
    IrValue *top = compute(g, moved.high, IR_OR,
                           truth_as_word(g, holds(g, moved.low, IR_NOT_EQUAL, word(g, 0))));
    IrValue *rounded =
        ir_convert(&g->b, IR_UNSIGNED_TO_FLOAT, ir_select(&g->b, is_small, value.low, top), type);
    IrValue *excess =
        ir_select(&g->b, is_small, word(g, 0), compute(g, word(g, 64), IR_SUBTRACT, zeros));
    return compute(g, rounded, IR_FLOAT_MULTIPLY, power_of_two(g, excess, type));
}

static IrValue *to_floating(Codegen *g, Halves value, bool is_signed, const Type *to) {
    if (ir_is_zero(value.high) || (is_signed && codegen_is_sign_extended(value)))
        return codegen_convert_number(g, value.low, long_type(g, !ir_is_zero(value.high)), to);
    const Type *working = working_type(g, to);
    IrValue *is_negative =
        is_signed ? is_below_zero(g, value) : ir_constant(g->module, g->bool_type, 0);
    IrValue *magnitude = magnitude_to_floating(g, codegen_negate_halves_if(g, is_negative, value),
                                               codegen_type(g, working));
    return codegen_convert_number(g, negate_if(g, is_negative, magnitude), working, to);
}

// Every step is exact, apart from the truncations.
static Halves from_floating(Codegen *g, IrValue *value, const Type *from, bool is_signed) {
    value = codegen_convert_number(g, value, from, working_type(g, from));
    const IrType *type = value->type, *half = ir_type_int(g->module, 64);
    IrValue *is_negative = is_signed ? holds(g, value, IR_FLOAT_LESS, ir_null(g->module, type))
                                     : ir_constant(g->module, g->bool_type, 0);
    value = negate_if(g, is_negative, value);
    IrValue *scaled =
        compute(g, value, IR_FLOAT_MULTIPLY, ir_constant_float(g->module, type, 0x1p-64));
    IrValue *high = ir_convert(&g->b, IR_FLOAT_TO_UNSIGNED, scaled, half);
    IrValue *taken = compute(g, ir_convert(&g->b, IR_UNSIGNED_TO_FLOAT, high, type),
                             IR_FLOAT_MULTIPLY, ir_constant_float(g->module, type, 0x1p64));
    IrValue *low =
        ir_convert(&g->b, IR_FLOAT_TO_UNSIGNED, compute(g, value, IR_FLOAT_SUBTRACT, taken), half);
    return codegen_negate_halves_if(g, is_negative, (Halves){low, high});
}

IrValue *codegen_int128_convert(Codegen *g, IrValue *value, const Type *from, const Type *to) {
    bool is_signed = type_is_signed(from);
    if (type_is_int128(from) && type_is_int128(to)) return value;
    if (type_is_floating(from))
        return codegen_join(g, from_floating(g, value, from, type_is_signed(to)));
    if (type_is_floating(to)) return to_floating(g, codegen_split(g, value), is_signed, to);
    if (type_is_int128(from))
        return codegen_convert_number(g, codegen_split(g, value).low, long_type(g, false), to);
    return codegen_join(
        g,
        extend_word(g, codegen_convert_number(g, value, from, long_type(g, is_signed)), is_signed));
}
