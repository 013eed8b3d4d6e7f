#include "optimize/fold.h"

#include <math.h>

bool optimize_is_splat(const IrValue *value, uint64_t *bits) {
    if (!optimize_is_number(value)) return false;
    *bits = optimize_lane_bits(value, 0);
    for (uint32_t i = 1; i < value->count; i++)
        if (value->operands[i] != value->operands[0]) return false;
    return true;
}

bool optimize_decode_float(uint64_t bits, unsigned width, double *value) {
    double least_normal = width == 16 ? 0x1p-14 : width == 32 ? 0x1p-126 : 0x1p-1022;
    *value = float_decode(bits, width);
    return *value == 0 || fabs(*value) >= least_normal;
}

bool optimize_encode_float(double value, unsigned width, uint64_t *bits) {
    *bits = float_encode(value, width);
    return optimize_decode_float(*bits, width, &value);
}

// One operation on floats or halves, done in double and rounded again, is still correctly rounded.
static bool fold_float(IrOp op, unsigned width, const double *x, uint64_t *result) {
    double value;
    switch (op) {
    case IR_FLOAT_ADD: value = x[0] + x[1]; break;
    case IR_FLOAT_SUBTRACT: value = x[0] - x[1]; break;
    case IR_FLOAT_MULTIPLY: value = x[0] * x[1]; break;
    case IR_FLOAT_DIVIDE: value = x[0] / x[1]; break;
    case IR_FLOAT_NEGATE: value = -x[0]; break;
    case IR_FLOAT_CONVERT: value = x[0]; break;
    case IR_FLOAT_MULTIPLY_ADD:
        if (width == 16) return false;
        value = float_multiply_add(x[0], x[1], x[2], width);
        break;
    default: return false;
    }
    return optimize_encode_float(value, width, result);
}

static bool compare_floats(IrOp op, double left, double right) {
    switch (op) {
    case IR_FLOAT_EQUAL: return left == right;
    case IR_FLOAT_NOT_EQUAL: return left != right;
    case IR_FLOAT_LESS: return left < right;
    case IR_FLOAT_LESS_EQUAL: return left <= right;
    case IR_FLOAT_GREATER: return left > right;
    default: assert(op == IR_FLOAT_GREATER_EQUAL); return left >= right;
    }
}

// Out of range, each device has its own result.
static bool truncate_float(double value, bool is_signed, unsigned width, uint64_t *result) {
    double end = ldexp(1, (int)width - is_signed);
    value = trunc(value);
    if (value >= end || value < (is_signed ? -end : 0)) return false;
    *result = is_signed ? (uint64_t)(int64_t)value : (uint64_t)value;
    return true;
}

static bool fold_float_operands(const IrValue *instruction, const uint64_t *x, uint64_t *result) {
    IrOp op = instruction->op;
    unsigned width = ir_type_lane(instruction->type)->bits;
    double values[MAX_FOLDED_OPERANDS] = {0};
    for (uint32_t i = 0; i < instruction->count; i++)
        if (!optimize_decode_float(x[i], ir_type_lane(instruction->operands[i]->type)->bits,
                                   &values[i]))
            return false;
    if (op == IR_FLOAT_TO_SIGNED || op == IR_FLOAT_TO_UNSIGNED)
        return truncate_float(values[0], op == IR_FLOAT_TO_SIGNED, width, result);
    if (!ir_op_has(op, IR_FLOAT_TEST)) return fold_float(op, width, values, result);
    *result = compare_floats(op, values[0], values[1]);
    return true;
}

// Going through a double would round a wide integer twice.
static uint64_t integer_as_float(uint64_t bits, bool is_signed, unsigned width) {
    if (width == 32) return float_encode(is_signed ? (float)(int64_t)bits : (float)bits, width);
    return float_encode(is_signed ? (double)(int64_t)bits : (double)bits, width);
}

static bool fold_lane(const IrValue *instruction, const uint64_t *x, uint64_t *result) {
    IrOp op = instruction->op;
    const IrType *from = ir_type_lane(instruction->operands[0]->type);
    unsigned width = ir_type_width(from), result_width = ir_type_lane(instruction->type)->bits;
    uint64_t extended = (uint64_t)integer_sign_extend(x[0], width);
    switch (op) {
    case IR_BUILTIN: return optimize_fold_builtin(instruction, x, result);
    case IR_SELECT: *result = x[0] ? x[1] : x[2]; return true;
    case IR_NOT: *result = ~x[0]; return true;
    case IR_NEGATE: *result = -x[0]; return true;
    case IR_TRUNCATE:
    case IR_ZERO_EXTEND: *result = x[0]; return true;
    case IR_SIGN_EXTEND: *result = extended; return true;
    case IR_SIGNED_TO_FLOAT: *result = integer_as_float(extended, true, result_width); return true;
    case IR_UNSIGNED_TO_FLOAT: *result = integer_as_float(x[0], false, result_width); return true;
    default:
        if (from->kind == IR_TYPE_FLOAT) return fold_float_operands(instruction, x, result);
        return ir_op_compute(op, width, x[0], x[1], result);
    }
}

static IrValue *make_number(IrModule *module, const IrType *type, const uint64_t *bits) {
    IrValue *lanes[IR_MAX_LANES] = {0};
    for (unsigned i = 0; i < type->lanes; i++)
        lanes[i] = ir_constant(module, ir_type_lane(type), bits[i]);
    return type->lanes == 1 ? lanes[0] : ir_composite(module, type, lanes, type->lanes);
}

// Devices are little-endian.
static IrValue *reinterpret(IrModule *module, const IrValue *number, const IrType *type) {
    uint64_t from = ir_type_lane(number->type)->size, to = ir_type_lane(type)->size;
    uint64_t lanes[IR_MAX_LANES] = {0};
    for (uint64_t i = 0; i < to * type->lanes; i++)
        lanes[i / to] |= (optimize_lane_bits(number, (unsigned)(i / from)) >> 8 * (i % from) & 0xff)
                         << 8 * (i % to);
    return make_number(module, type, lanes);
}

static bool works_by_lane(const IrValue *instruction) {
    if (instruction->op == IR_BUILTIN)
        return builtin_has_any(instruction->overload, EFFECT_LANEWISE);
    return instruction->op == IR_SELECT ||
           ir_op_has(instruction->op, IR_INTEGER_MATH | IR_FLOAT_MATH | IR_INTEGER_TEST |
                                          IR_FLOAT_TEST | IR_CONVERTS);
}

static bool may_fold(const IrValue *instruction) {
    return instruction->count && instruction->count <= MAX_FOLDED_OPERANDS &&
           works_by_lane(instruction) && ir_type_is_number(ir_type_lane(instruction->type));
}

IrValue *optimize_fold(IrModule *module, const IrValue *instruction, IrValue *const *operands) {
    for (uint32_t i = 0; i < instruction->count; i++)
        if (!optimize_is_number(operands[i])) return NULL;
    if (!may_fold(instruction)) return NULL;
    if (instruction->op == IR_BITCAST) return reinterpret(module, operands[0], instruction->type);
    uint64_t lanes[IR_MAX_LANES] = {0};
    for (unsigned lane = 0; lane < instruction->type->lanes; lane++) {
        uint64_t x[MAX_FOLDED_OPERANDS] = {0};
        for (uint32_t i = 0; i < instruction->count; i++)
            x[i] = optimize_lane_bits(operands[i], lane);
        if (!fold_lane(instruction, x, &lanes[lane])) return NULL;
    }
    return make_number(module, instruction->type, lanes);
}

IrValue *optimize_evaluate(IrModule *module, const IrValue *instruction, IrValue *const *known) {
    if (!may_fold(instruction)) return NULL;
    IrValue *operands[MAX_FOLDED_OPERANDS];
    for (uint32_t i = 0; i < instruction->count; i++) {
        IrValue *operand = instruction->operands[i];
        if (!(operands[i] = ir_is_constant(operand) ? operand : known[operand->id])) return NULL;
    }
    return optimize_fold(module, instruction, operands);
}

IrValue *optimize_read_constant(IrModule *module, const IrGlobal *global, int64_t offset,
                                const IrType *type) {
    IrValue *value = global->initializer;
    if (!global->is_constant || global->is_weak || !value || offset < 0) return NULL;
    if (!ir_type_is_number(ir_type_lane(type))) return NULL;
    for (uint64_t at = (uint64_t)offset; at + type->size <= value->type->size;) {
        if (!at && value->type == type) return optimize_is_number(value) ? value : NULL;
        if (value->op == IR_NULL && value->type->kind != IR_TYPE_POINTER)
            return ir_null(module, type);
        if (value->op == IR_CONSTANT && type->lanes == 1)
            return ir_constant(module, type, value->bits >> 8 * at);
        if (value->op != IR_COMPOSITE) return NULL;
        uint64_t index = ir_type_part_at(value->type, &at);
        if (index >= value->count) return NULL;
        value = value->operands[index];
    }
    return NULL;
}
