// The mathematical and integer built-ins that are one instruction, or nearly.
#include "ptx/writer.h"

typedef struct {
    PtxWriter *w;
    const IrValue *call;
    unsigned lane, width; // the width of the first argument's lanes
    bool is_signed;
    const char *mnemonic;
    const char *type; // of the first argument in its register
} Step;

static PtxValue argument(const Step *s, unsigned index) {
    return ptx_extended(s->w, s->call->operands[index], s->lane, s->is_signed);
}

static PtxValue unsigned_argument(const Step *s, unsigned index) {
    return ptx_extended(s->w, s->call->operands[index], s->lane, false);
}

static PtxValue apply(const Step *s, const char *modifier, const char *type, PtxValue a[3]) {
    static const char formats[][20] = {"%s%s.%s %v", "%s%s.%s %v, %v", "%s%s.%s %v, %v, %v"};
    return ptx_compute(s->w, a[0].bank, formats[s->call->count - 1], s->mnemonic, modifier, type,
                       a[0], a[1], a[2]);
}

static PtxValue plain(const Step *s) {
    PtxValue arguments[3] = {0};
    for (unsigned i = 0; i < s->call->count; i++) arguments[i] = argument(s, i);
    return apply(s, ptx_flush(s->w, s->call->type), s->type, arguments);
}

// Floats hold halves' results exactly, or closely enough to round right.
static PtxValue half_as_float(const Step *s) {
    if (ptx_bank(s->call->type) != PTX_16) return plain(s);
    PtxValue arguments[3] = {0};
    for (unsigned i = 0; i < s->call->count; i++)
        arguments[i] = ptx_widen_half(s->w, argument(s, i));
    return ptx_round_to_half(s->w, apply(s, "", "f32", arguments));
}

static PtxValue round_to_integer(const Step *s) {
    PtxValue value = ptx_in_register(s->w, argument(s, 0));
    return ptx_compute(s->w, value.bank, "cvt.%s%s.%s.%s %v", s->mnemonic,
                       ptx_flush(s->w, s->call->type), s->type, s->type, value);
}

static PtxValue approximate(const Step *s) {
    PtxValue arguments[3] = {0};
    for (unsigned i = 0; i < s->call->count; i++) arguments[i] = argument(s, i);
    return apply(s, ".approx.ftz", "f32", arguments);
}

// The approximate roots of floats are within the 3 and 2 ulp that OpenCL allows.
static PtxValue square_root(const Step *s) {
    Step step = *s;
    bool is_exact = s->width != 32 || s->w->cx->config->correctly_rounded_divide_sqrt;
    step.mnemonic = is_exact ? "sqrt.rn" : "sqrt.approx";
    return half_as_float(&step);
}

static PtxValue absolute(const Step *s) {
    if (ptx_bank(s->call->type) == PTX_16)
        return ptx_compute(s->w, PTX_16, "and.b16 %v, 0x7FFF", argument(s, 0));
    return s->is_signed || *s->type == 'f' ? plain(s) : argument(s, 0);
}

static PtxValue distance(const Step *s) {
    PtxValue left = argument(s, 0);
    return ptx_compute(s->w, left.bank, "sad.%s %v, %v, 0", s->type, left, argument(s, 1));
}

static PtxValue copy_sign(const Step *s) {
    PtxValue magnitude = argument(s, 0), sign = argument(s, 1);
    if (s->width > 16)
        return ptx_compute(s->w, sign.bank, "copysign.%s %v, %v", s->type, sign, magnitude);
    magnitude = ptx_compute(s->w, PTX_16, "and.b16 %v, 0x7FFF", magnitude);
    sign = ptx_compute(s->w, PTX_16, "and.b16 %v, 0x8000", sign);
    return ptx_compute(s->w, PTX_16, "or.b16 %v, %v", magnitude, sign);
}

static PtxValue count_bits(const Step *s, const char *mnemonic, PtxValue value) {
    PtxValue count =
        ptx_compute(s->w, PTX_32, "%s.%s %v", mnemonic, ptx_bits_type(value.bank), value);
    return ptx_resize(s->w, count, value.bank);
}

static PtxValue population(const Step *s) { return count_bits(s, "popc", unsigned_argument(s, 0)); }

static PtxValue leading_zeros(const Step *s) {
    PtxValue count = count_bits(s, "clz", unsigned_argument(s, 0));
    return s->width < 32 ? ptx_compute(s->w, PTX_32, "sub.s32 %v, %u", count, 32 - s->width)
                         : count;
}

static PtxValue reverse(const Step *s, PtxValue value) {
    return ptx_compute(s->w, value.bank, "brev.%s %v", ptx_bits_type(value.bank), value);
}

static PtxValue trailing_zeros(const Step *s) {
    PtxValue value = ptx_operand(s->w, s->call->operands[0], s->lane);
    if (s->width < 32) value = ptx_compute(s->w, PTX_32, "or.b32 %v, %u", value, 1U << s->width);
    return count_bits(s, "clz", reverse(s, value));
}

static PtxValue reverse_bits(const Step *s) {
    PtxValue value = reverse(s, ptx_operand(s->w, s->call->operands[0], s->lane));
    return s->width < 32 ? ptx_compute(s->w, PTX_32, "shr.u32 %v, %u", value, 32 - s->width)
                         : value;
}

static PtxValue multiply_high(const Step *s) {
    if (s->width >= 32) return plain(s);
    PtxValue left = argument(s, 0), right = argument(s, 1);
    PtxValue product = ptx_compute(s->w, PTX_32, "mul.lo.s32 %v, %v", left, right);
    product = ptx_compute(s->w, PTX_32, "shr.u32 %v, %u", product, s->width);
    if (s->call->count == 2) return product;
    return ptx_compute(s->w, PTX_32, "add.s32 %v, %v", product, argument(s, 2));
}

static PtxValue rotate(const Step *s) {
    PtxValue value = ptx_operand(s->w, s->call->operands[0], s->lane);
    PtxValue count = ptx_resize(s->w, ptx_operand(s->w, s->call->operands[1], s->lane), PTX_32);
    // A narrow value that is repeated to fill its register rotates with it.
    if (s->width < 32)
        value =
            ptx_compute(s->w, PTX_32, "prmt.b32 %v, 0, %s", value, s->width == 8 ? "0" : "0x1010");
    return ptx_funnel_shift(s->w, value, value, count);
}

static PtxValue convert(const Step *s) { return ptx_convert_builtin(s->w, s->call, s->lane); }

typedef struct {
    PtxValue (*write)(const Step *s);
    const char *mnemonic;
} Recipe;

static Recipe recipe_of(BuiltinOperation operation) {
    switch (operation) {
    case OPERATION_FMA:
    case OPERATION_MAD: return (Recipe){plain, "fma.rn"};
    case OPERATION_FMIN:
    case OPERATION_MIN: return (Recipe){half_as_float, "min"};
    case OPERATION_FMAX:
    case OPERATION_MAX: return (Recipe){half_as_float, "max"};
    case OPERATION_FABS:
    case OPERATION_ABS: return (Recipe){absolute, "abs"};
    case OPERATION_ABS_DIFF: return (Recipe){distance, NULL};
    case OPERATION_COPYSIGN: return (Recipe){copy_sign, NULL};
    case OPERATION_FLOOR: return (Recipe){round_to_integer, "rmi"};
    case OPERATION_CEIL: return (Recipe){round_to_integer, "rpi"};
    case OPERATION_TRUNC: return (Recipe){round_to_integer, "rzi"};
    case OPERATION_RINT: return (Recipe){round_to_integer, "rni"};
    case OPERATION_SQRT: return (Recipe){square_root, NULL};
    case OPERATION_RSQRT: return (Recipe){half_as_float, "rsqrt.approx"};
    case OPERATION_NATIVE_SIN: return (Recipe){approximate, "sin"};
    case OPERATION_NATIVE_COS: return (Recipe){approximate, "cos"};
    case OPERATION_NATIVE_EXP2: return (Recipe){approximate, "ex2"};
    case OPERATION_NATIVE_LOG2: return (Recipe){approximate, "lg2"};
    case OPERATION_NATIVE_SQRT: return (Recipe){approximate, "sqrt"};
    case OPERATION_NATIVE_RSQRT: return (Recipe){approximate, "rsqrt"};
    case OPERATION_NATIVE_RECIP: return (Recipe){approximate, "rcp"};
    case OPERATION_NATIVE_DIVIDE: return (Recipe){approximate, "div"};
    case OPERATION_POPCOUNT: return (Recipe){population, NULL};
    case OPERATION_CLZ: return (Recipe){leading_zeros, NULL};
    case OPERATION_CTZ: return (Recipe){trailing_zeros, NULL};
    case OPERATION_BIT_REVERSE: return (Recipe){reverse_bits, NULL};
    case OPERATION_MUL_HI: return (Recipe){multiply_high, "mul.hi"};
    case OPERATION_MAD_HI: return (Recipe){multiply_high, "mad.hi"};
    // A full multiplication is faster than PTX's mul24, and the same for operands in range.
    case OPERATION_MUL24: return (Recipe){plain, "mul.lo"};
    case OPERATION_MAD24: return (Recipe){plain, "mad.lo"};
    case OPERATION_ROTATE: return (Recipe){rotate, NULL};
    case OPERATION_CONVERT: return (Recipe){convert, NULL};
    default: return (Recipe){NULL, NULL};
    }
}

bool ptx_is_number_builtin(BuiltinOperation operation) { return recipe_of(operation).write; }

static bool has_signed_parameter(const IrValue *call, unsigned index) {
    return type_is_signed(type_lane(call->overload->parameters[index]));
}

void ptx_write_number_builtin(PtxWriter *w, const IrValue *call) {
    Recipe recipe = recipe_of(call->overload->operation);
    const IrType *type = ir_type_lane(call->operands[0]->type);
    Step step = {w, call, 0, type->bits, has_signed_parameter(call, 0), recipe.mnemonic, NULL};
    step.type = ptx_number_type(type, step.is_signed);
    PtxValue *lanes = ptx_define(w, call);
    for (; step.lane < call->type->lanes; step.lane++) lanes[step.lane] = recipe.write(&step);
}

void ptx_write_dot(PtxWriter *w, const IrValue *call) {
    BuiltinOperation operation = call->overload->operation;
    bool is_signed[] = {
        operation == OPERATION_PACKED_DOT_SS || operation == OPERATION_PACKED_DOT_SU,
        operation == OPERATION_PACKED_DOT_SS || operation == OPERATION_PACKED_DOT_US};
    PtxValue words[2], bytes[4];
    for (unsigned i = 0; i < 2; i++) {
        const IrType *type = call->operands[i]->type;
        for (unsigned j = 0; j < type->lanes; j++) bytes[j] = ptx_operand(w, call->operands[i], j);
        ptx_repack(w, bytes, ir_type_lane(type)->bits, &words[i], 32, 32);
        is_signed[i] |= has_signed_parameter(call, i);
    }
    *ptx_define(w, call) =
        ptx_compute(w, PTX_32, "dp4a.%s.%s %v, %v, 0", ptx_integer_type(32, is_signed[0]),
                    ptx_integer_type(32, is_signed[1]), words[0], words[1]);
}
