// Casts, and the convert_ functions with their rounding modes and saturation.
#include "ptx/writer.h"

typedef struct {
    const IrType *from, *to; // of one lane
    bool from_signed, to_signed, saturates;
    unsigned rounding; // as in NameParts
} Conversion;

PtxValue ptx_widen_half(PtxWriter *w, PtxValue value) {
    return value.bank == PTX_16 ? ptx_compute(w, PTX_32, "cvt.f32.f16 %v", value) : value;
}

PtxValue ptx_round_to_half(PtxWriter *w, PtxValue value) {
    return ptx_compute(w, PTX_16, "cvt.rn.f16.f32 %v", value);
}

static const char *rounding_name(Conversion c, const char *by_default) {
    switch (c.rounding) {
    case ROUNDING_RTE: return "rn";
    case ROUNDING_RTZ: return "rz";
    case ROUNDING_RTP: return "rp";
    case ROUNDING_RTN: return "rm";
    default: return by_default;
    }
}

static PtxValue saturate(PtxWriter *w, Conversion c, PtxValue value) {
    unsigned from_digits = c.from->bits - c.from_signed, to_digits = c.to->bits - c.to_signed;
    const char *type = ptx_number_type(c.from, c.from_signed);
    int64_t largest = (int64_t)integer_zero_extend(UINT64_MAX, to_digits);
    if (c.from_signed && (!c.to_signed || to_digits < from_digits))
        value = ptx_compute(w, value.bank, "max.%s %v, %v", type, value,
                            ptx_constant(value.bank, c.to_signed ? ~largest : 0));
    if (to_digits < from_digits)
        value = ptx_compute(w, value.bank, "min.%s %v, %v", type, value,
                            ptx_constant(value.bank, largest));
    return value;
}

static PtxValue integer_to_integer(PtxWriter *w, Conversion c, PtxValue value) {
    PtxBank bank = ptx_bank(c.to);
    if (c.from->kind == IR_TYPE_BOOL)
        return ptx_select(w, value, ptx_constant(bank, c.from_signed ? -1 : 1),
                          ptx_constant(bank, 0));
    if (c.to->kind == IR_TYPE_BOOL)
        return ptx_is_true(w, ptx_extend(w, ptx_resize(w, value, PTX_32), 1, false));
    if (c.saturates || c.to->bits > c.from->bits)
        value = ptx_extend(w, value, c.from->bits, c.from_signed);
    if (c.saturates) value = saturate(w, c, value);
    if (c.to->bits <= c.from->bits || c.to->bits >= 32) value.is_zero_extended = false;
    if (bank == PTX_64 && value.bank == PTX_32 && c.from_signed)
        return ptx_compute(w, PTX_64, "cvt.s64.s32 %v", value);
    return ptx_resize(w, value, bank);
}

// The instruction always saturates, but where 64 bits are involved it does not turn NaN into 0.
static PtxValue float_to_integer(PtxWriter *w, Conversion c, PtxValue value) {
    value = ptx_widen_half(w, value);
    unsigned from = ptx_width(value.bank), to = c.saturates ? c.to->bits : MAX(c.to->bits, 32);
    PtxValue result =
        ptx_compute(w, ptx_bank(c.to), "cvt.%si%s.%s.f%u %v", rounding_name(c, "rz"),
                    ptx_flush(w, c.from), ptx_integer_type(to, c.to_signed), from, value);
    if (!c.saturates || (from < 64 && to < 64)) return result;
    PtxValue is_nan = ptx_compute(w, PTX_PREDICATE, "setp.nan.f%u %v, %v", from, value, value);
    return ptx_select(w, is_nan, ptx_constant(result.bank, 0), result);
}

static PtxValue to_float(PtxWriter *w, Conversion c, PtxValue value) {
    const char *rounding = rounding_name(c, "rn"), *to = ptx_float_type(c.to->bits);
    if (c.from->kind == IR_TYPE_INT)
        return ptx_compute(w, ptx_bank(c.to), "cvt.%s.%s.%s %v", rounding, to,
                           ptx_integer_type(c.from->bits, c.from_signed), value);
    if (c.to->bits == c.from->bits) return value;
    if (c.to->bits > c.from->bits)
        return ptx_compute(w, ptx_bank(c.to), "cvt.%s.f%u %v", to, c.from->bits, value);
    return ptx_compute(w, ptx_bank(c.to), "cvt.%s.%s.f%u %v", rounding, to, c.from->bits, value);
}

static PtxValue convert(PtxWriter *w, Conversion c, const IrValue *instruction, unsigned lane) {
    c.from = ir_type_lane(instruction->operands[0]->type);
    c.to = ir_type_lane(instruction->type);
    PtxValue value = ptx_operand(w, instruction->operands[0], lane);
    if (c.to->kind == IR_TYPE_FLOAT) return to_float(w, c, ptx_in_register(w, value));
    return (c.from->kind == IR_TYPE_FLOAT ? float_to_integer : integer_to_integer)(w, c, value);
}

PtxValue ptx_convert(PtxWriter *w, const IrValue *instruction, unsigned lane) {
    const IrValue *operand = instruction->operands[0];
    switch (instruction->op) {
    case IR_SPACE_CAST:
        return ptx_cast_space(w, ptx_lane(w, operand, 0), operand->type->space,
                              instruction->type->space);
    case IR_POINTER_TO_INTEGER:
    case IR_INTEGER_TO_POINTER: {
        PtxValue value = ptx_operand(w, operand, 0);
        value.is_read_only = false;
        return value;
    }
    default: {
        IrOp op = instruction->op;
        Conversion c = {.from_signed = op == IR_SIGN_EXTEND || op == IR_SIGNED_TO_FLOAT,
                        .to_signed = op == IR_FLOAT_TO_SIGNED};
        return convert(w, c, instruction, lane);
    }
    }
}

PtxValue ptx_convert_builtin(PtxWriter *w, const IrValue *call, unsigned lane) {
    const BuiltinOverload *overload = call->overload;
    Conversion c = {.from_signed = type_is_signed(type_lane(overload->parameters[0])),
                    .to_signed = type_is_signed(type_lane(overload->result)),
                    .saturates = overload->parts.saturates,
                    .rounding = overload->parts.rounding};
    return convert(w, c, call, lane);
}

void ptx_write_bitcast(PtxWriter *w, const IrValue *instruction) {
    const IrValue *operand = instruction->operands[0];
    const IrType *from = operand->type, *to = instruction->type;
    PtxValue parts[IR_MAX_LANES], *lanes = ptx_define(w, instruction);
    for (unsigned i = 0; i < from->lanes; i++) {
        parts[i] = ptx_lane(w, operand, i);
        parts[i].is_float = false;
    }
    if (from->lanes == to->lanes)
        memcpy(lanes, parts, to->lanes * sizeof *lanes);
    else
        ptx_repack(w, parts, ir_type_lane(from)->bits, lanes, ir_type_lane(to)->bits,
                   ir_type_lane(to)->bits * to->lanes);
    for (unsigned i = 0; i < to->lanes; i++) lanes[i] = ptx_resize(w, lanes[i], ptx_bank(to));
}
