// Division. The hardware has none, and the assembler treats a constant divisor like any other, so
// that case becomes a multiplication here (Granlund and Montgomery, 1994).
#include "ptx/writer.h"

enum { MAX_PARTNER_DISTANCE = 32 };

// The reciprocal of a divisor that is no power of two, scaled to `precision` bits. If those are too
// few for an exact quotient, it has one more, which does not fit and is added separately.
typedef struct {
    uint64_t multiplier;
    bool has_extra_bit;
} Reciprocal;

static unsigned floor_log2(uint64_t value) { return 63U - (unsigned)__builtin_clzll(value); }

static void next_quotient_bit(uint64_t divisor, uint64_t *quotient, uint64_t *remainder) {
    bool bit = *remainder >= divisor - *remainder;
    *quotient = *quotient * 2 + bit;
    *remainder = *remainder * 2 - (bit ? divisor : 0);
}

static Reciprocal reciprocal_of(uint64_t divisor, unsigned precision) {
    unsigned scale = floor_log2(divisor);
    uint64_t quotient = 0, remainder = 1;
    for (unsigned i = 0; i < precision + scale; i++)
        next_quotient_bit(divisor, &quotient, &remainder);
    bool has_extra_bit = (divisor - remainder) >> scale != 0;
    if (has_extra_bit) next_quotient_bit(divisor, &quotient, &remainder);
    return (Reciprocal){quotient + 1, has_extra_bit};
}

static PtxValue apply(PtxWriter *w, const char *operation, PtxValue left, PtxValue right) {
    return ptx_compute(w, left.bank, "%s%u %v, %v", operation, ptx_width(left.bank), left, right);
}

static PtxValue apply_constant(PtxWriter *w, const char *operation, PtxValue left, uint64_t right) {
    return apply(w, operation, left, ptx_constant(left.bank, (int64_t)right));
}

static PtxValue unsigned_quotient(PtxWriter *w, PtxValue value, uint64_t divisor) {
    if (!integer_is_power_of_two(divisor)) {
        Reciprocal reciprocal = reciprocal_of(divisor, ptx_width(value.bank));
        PtxValue product = apply_constant(w, "mul.hi.u", value, reciprocal.multiplier);
        if (reciprocal.has_extra_bit) {
            PtxValue half_rest = apply_constant(w, "shr.u", apply(w, "sub.s", value, product), 1);
            product = apply(w, "add.s", product, half_rest);
        }
        value = product;
    }
    return apply_constant(w, "shr.u", value, floor_log2(divisor));
}

static PtxValue signed_quotient(PtxWriter *w, PtxValue value, uint64_t magnitude) {
    unsigned width = ptx_width(value.bank), scale = floor_log2(magnitude);
    if (magnitude == 1) return value;
    if (integer_is_power_of_two(magnitude)) {
        PtxValue sign = apply_constant(w, "shr.s", value, width - 1);
        PtxValue bias = apply_constant(w, "shr.u", sign, width - scale);
        return apply_constant(w, "shr.s", apply(w, "add.s", value, bias), scale);
    }
    Reciprocal reciprocal = reciprocal_of(magnitude, width - 1);
    PtxValue product = apply_constant(w, "mul.hi.s", value, reciprocal.multiplier);
    if (reciprocal.has_extra_bit) product = apply(w, "add.s", product, value);
    product = apply_constant(w, "shr.s", product, scale - !reciprocal.has_extra_bit);
    return apply(w, "add.s", product, apply_constant(w, "shr.u", value, width - 1));
}

static PtxValue divide_by_constant(PtxWriter *w, PtxValue value, uint64_t divisor, bool is_signed,
                                   bool wants_remainder) {
    unsigned width = ptx_width(value.bank);
    bool is_negative = is_signed && integer_sign_extend(divisor, width) < 0;
    uint64_t magnitude = integer_zero_extend(is_negative ? -divisor : divisor, width);
    if (wants_remainder && !is_signed && integer_is_power_of_two(magnitude))
        return apply_constant(w, "and.b", value, magnitude - 1);
    PtxValue quotient = (is_signed ? signed_quotient : unsigned_quotient)(w, value, magnitude);
    if (wants_remainder)
        return apply(w, "sub.s", value, apply_constant(w, "mul.lo.s", quotient, magnitude));
    return is_negative ? ptx_compute(w, value.bank, "neg.s%u %v", width, quotient) : quotient;
}

// Division of 64 bits is a long routine, and its operands are mostly indexes that fit in 32.
static PtxValue divide_long(PtxWriter *w, const char *operation, bool is_signed, PtxValue left,
                            PtxValue right) {
    unsigned slow = ptx_new_label(w), done = ptx_new_label(w);
    PtxValue upper = apply_constant(w, "shr.u", apply(w, "or.b", left, right), 32);
    ptx_emit(w, "@%v bra $L%u", ptx_is_true(w, upper), slow);
    PtxValue low = ptx_resize(w, left, PTX_32);
    low = ptx_compute(w, PTX_32, "%s.u32 %v, %v", operation, low, ptx_resize(w, right, PTX_32));
    PtxValue result = ptx_resize(w, low, PTX_64);
    ptx_emit(w, "bra $L%u", done);
    ptx_place_label(w, slow);
    ptx_emit(w, "%s.%s %v, %v, %v", operation, ptx_integer_type(64, is_signed), result, left,
             right);
    ptx_place_label(w, done);
    return result;
}

// A later instruction nearby that wants the other result of the same division, or NULL.
static const IrValue *find_partner(const IrValue *division) {
    const IrValue *at = division->type->lanes == 1 ? division->next : NULL;
    for (unsigned distance = 0; at && distance < MAX_PARTNER_DISTANCE; distance++, at = at->next)
        if (ir_op_has(at->op, IR_DIVIDES) && at->op != division->op &&
            ir_op_has(at->op, IR_SIGNED) == ir_op_has(division->op, IR_SIGNED) &&
            at->operands[0] == division->operands[0] && at->operands[1] == division->operands[1])
            return at;
    return NULL;
}

PtxValue ptx_divide_integers(PtxWriter *w, const IrValue *instruction, unsigned lane) {
    if (instruction == w->partner) return w->partners_result;
    IrOp op = instruction->op;
    bool is_signed = ir_op_has(op, IR_SIGNED);
    bool wants_remainder = op == IR_SIGNED_REMAINDER || op == IR_UNSIGNED_REMAINDER;
    PtxValue left = ptx_extended(w, instruction->operands[0], lane, is_signed);
    PtxValue right = ptx_extended(w, instruction->operands[1], lane, is_signed);
    left.is_zero_extended = false;
    if (right.kind == PTX_CONSTANT && right.bits)
        return divide_by_constant(w, left, (uint64_t)right.bits, is_signed, wants_remainder);
    const char *operation = wants_remainder ? "rem" : "div";
    if (left.bank == PTX_32)
        return ptx_compute(w, PTX_32, "%s.%s %v, %v", operation, ptx_integer_type(32, is_signed),
                           left, right);
    // The assembler shares the work of a quotient and a remainder only at 32 bits.
    const IrValue *partner = find_partner(instruction);
    if (!partner) return divide_long(w, operation, is_signed, left, right);
    PtxValue quotient = divide_long(w, "div", is_signed, left, right);
    PtxValue remainder = apply(w, "sub.s", left, apply(w, "mul.lo.s", quotient, right));
    w->partner = partner;
    w->partners_result = wants_remainder ? quotient : remainder;
    return wants_remainder ? remainder : quotient;
}

// Replaces a constant by its reciprocal, if that is a normal number and exact.
static bool invert_power_of_two(PtxValue *value) {
    unsigned fraction_bits = value->bank == PTX_64 ? 52 : 23;
    int64_t bias = value->bank == PTX_64 ? 1023 : 127;
    int64_t exponent = value->bits >> fraction_bits;
    if (value->kind != PTX_CONSTANT || exponent < 1 || exponent >= 2 * bias ||
        exponent << fraction_bits != value->bits)
        return false;
    value->bits = (2 * bias - exponent) << fraction_bits;
    return true;
}

PtxValue ptx_divide_floats(PtxWriter *w, const IrValue *instruction, unsigned lane) {
    const Config *config = w->cx->config;
    PtxValue left = ptx_operand(w, instruction->operands[0], lane);
    PtxValue right = ptx_operand(w, instruction->operands[1], lane);
    if (left.bank == PTX_16) {
        left = ptx_widen_half(w, left);
        right = ptx_widen_half(w, right);
        return ptx_round_to_half(w, ptx_compute(w, PTX_32, "div.rn.f32 %v, %v", left, right));
    }
    unsigned width = ptx_width(left.bank);
    const char *flush = ptx_flush(w, instruction->type);
    if (invert_power_of_two(&right))
        return ptx_compute(w, left.bank, "mul.rn%s.f%u %v, %v", flush, width, left, right);

    bool is_exact = width == 64 || config->correctly_rounded_divide_sqrt;
    if (left.kind == PTX_CONSTANT && (uint64_t)left.bits == float_encode(1, width))
        return ptx_compute(w, left.bank, "rcp.%s%s.f%u %v", is_exact ? "rn" : "approx", flush,
                           width, right);
    const char *mode = is_exact ? "rn" : config->unsafe_math ? "approx" : "full";
    return ptx_compute(w, left.bank, "div.%s%s.f%u %v, %v", mode, flush, width, left, right);
}
