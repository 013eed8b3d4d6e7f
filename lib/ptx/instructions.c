// Arithmetic, comparisons and the moving of lanes; and the way to all other instructions.
#include "ptx/writer.h"

static const char mnemonics[IR_OP_COUNT][7] = {
    [IR_ADD] = "add",
    [IR_SUBTRACT] = "sub",
    [IR_MULTIPLY] = "mul.lo",
    [IR_AND] = "and",
    [IR_OR] = "or",
    [IR_XOR] = "xor",
    [IR_FLOAT_ADD] = "add",
    [IR_FLOAT_SUBTRACT] = "sub",
    [IR_FLOAT_MULTIPLY] = "mul",
    [IR_EQUAL] = "eq",
    [IR_NOT_EQUAL] = "ne",
    [IR_SIGNED_LESS] = "lt",
    [IR_SIGNED_LESS_EQUAL] = "le",
    [IR_SIGNED_GREATER] = "gt",
    [IR_SIGNED_GREATER_EQUAL] = "ge",
    [IR_UNSIGNED_LESS] = "lt",
    [IR_UNSIGNED_LESS_EQUAL] = "le",
    [IR_UNSIGNED_GREATER] = "gt",
    [IR_UNSIGNED_GREATER_EQUAL] = "ge",
    [IR_FLOAT_EQUAL] = "eq",
    [IR_FLOAT_NOT_EQUAL] = "neu",
    [IR_FLOAT_LESS] = "lt",
    [IR_FLOAT_LESS_EQUAL] = "le",
    [IR_FLOAT_GREATER] = "gt",
    [IR_FLOAT_GREATER_EQUAL] = "ge",
};

const char *ptx_flush(const PtxWriter *w, const IrType *type) {
    const IrType *lane = ir_type_lane(type);
    return lane->kind == IR_TYPE_FLOAT && lane->bits == 32 ? w->flush : "";
}

static PtxValue shift(PtxWriter *w, const IrValue *instruction, unsigned lane) {
    bool is_left = instruction->op == IR_SHIFT_LEFT;
    bool is_signed = instruction->op == IR_SIGNED_SHIFT_RIGHT;
    PtxValue value = is_left ? ptx_operand(w, instruction->operands[0], lane)
                             : ptx_extended(w, instruction->operands[0], lane, is_signed);
    PtxValue count = ptx_resize(w, ptx_extended(w, instruction->operands[1], lane, false), PTX_32);
    if (is_left)
        return ptx_compute(w, value.bank, "shl.%s %v, %v", ptx_bits_type(value.bank), value, count);
    return ptx_compute(w, value.bank, "shr.%s %v, %v",
                       ptx_number_type(instruction->type, is_signed), value, count);
}

// The 32-bit value that this one extends in the given way, or NULL.
static const IrValue *narrow_source(const IrValue *value, IrOp extension) {
    if (value->op == extension && ir_type_lane(value->operands[0]->type)->bits == 32)
        return value->operands[0];
    return value->op == IR_CONSTANT && value->bits <= INT32_MAX ? value : NULL;
}

static bool multiply_wide(PtxWriter *w, const IrValue *product, unsigned lane, PtxValue *result) {
    if (product->op != IR_MULTIPLY || ptx_bank(product->type) != PTX_64) return false;
    IrOp extension = product->operands[0]->op == IR_SIGN_EXTEND ? IR_SIGN_EXTEND : IR_ZERO_EXTEND;
    const IrValue *left = narrow_source(product->operands[0], extension);
    const IrValue *right = narrow_source(product->operands[1], extension);
    if (!left || !right) return false;
    PtxValue factor = ptx_operand(w, right, lane);
    *result = ptx_compute(w, PTX_64, "mul.wide.%s %v, %v",
                          ptx_integer_type(32, extension == IR_SIGN_EXTEND),
                          ptx_operand(w, left, lane), factor);
    return true;
}

static PtxValue integer_math(PtxWriter *w, const IrValue *instruction, unsigned lane) {
    IrOp op = instruction->op;
    if (ir_op_has(op, IR_DIVIDES)) return ptx_divide_integers(w, instruction, lane);
    if (op == IR_SHIFT_LEFT || op == IR_SIGNED_SHIFT_RIGHT || op == IR_UNSIGNED_SHIFT_RIGHT)
        return shift(w, instruction, lane);
    PtxValue left, right;
    if (multiply_wide(w, instruction, lane, &left) || ptx_join_shifts(w, instruction, lane, &left))
        return left;
    left = ptx_operand(w, instruction->operands[0], lane);
    const char *type = ir_op_has(op, IR_TAKES_BOOLS) ? ptx_bits_type(left.bank)
                                                     : ptx_number_type(instruction->type, true);
    if (instruction->count == 1)
        return ptx_compute(w, left.bank, "%s.%s %v", op == IR_NOT ? "not" : "neg", type, left);
    right = ptx_operand(w, instruction->operands[1], lane);
    return ptx_compute(w, left.bank, "%s.%s %v, %v", mnemonics[op], type, left, right);
}

static PtxValue float_math(PtxWriter *w, const IrValue *instruction, unsigned lane) {
    if (instruction->op == IR_FLOAT_DIVIDE) return ptx_divide_floats(w, instruction, lane);
    const char *type = ptx_number_type(instruction->type, true);
    const char *flush = ptx_flush(w, instruction->type);
    PtxValue a = ptx_operand(w, instruction->operands[0], lane);
    if (instruction->op == IR_FLOAT_NEGATE)
        return ptx_compute(w, a.bank, "neg%s.%s %v", flush, type, a);
    PtxValue b = ptx_operand(w, instruction->operands[1], lane);
    if (instruction->op == IR_FLOAT_MULTIPLY_ADD)
        return ptx_compute(w, a.bank, "fma.rn%s.%s %v, %v, %v", flush, type, a, b,
                           ptx_operand(w, instruction->operands[2], lane));
    // The assembler fuses only operations that name no rounding mode.
    return ptx_compute(w, a.bank, "%s%s%s.%s %v, %v", mnemonics[instruction->op],
                       instruction->flags & IR_MAY_CONTRACT ? "" : ".rn", flush, type, a, b);
}

static PtxValue compare(PtxWriter *w, const IrValue *instruction, unsigned lane) {
    const IrType *type = instruction->operands[0]->type;
    bool is_signed = ir_op_has(instruction->op, IR_SIGNED);
    PtxValue left = ptx_extended(w, instruction->operands[0], lane, is_signed);
    PtxValue right = ptx_extended(w, instruction->operands[1], lane, is_signed);
    if (left.bank != PTX_PREDICATE)
        return ptx_compute(w, PTX_PREDICATE, "setp.%s%s.%s %v, %v", mnemonics[instruction->op],
                           ptx_flush(w, type), ptx_number_type(type, is_signed), left, right);
    PtxValue differ = ptx_compute(w, PTX_PREDICATE, "xor.pred %v, %v", left, right);
    return instruction->op == IR_EQUAL ? ptx_compute(w, PTX_PREDICATE, "not.pred %v", differ)
                                       : differ;
}

// `chosen` if the index is `lane`, else `other`.
static PtxValue choose_by_index(PtxWriter *w, const IrValue *index, unsigned lane, PtxValue chosen,
                                PtxValue other) {
    if (index->op == IR_CONSTANT) return index->bits == lane ? chosen : other;
    PtxValue matches =
        ptx_compute(w, PTX_PREDICATE, "setp.eq.b32 %v, %u", ptx_operand(w, index, 0), lane);
    chosen = ptx_settle(w, chosen);
    return ptx_select(w, matches, chosen, ptx_settle(w, other));
}

static PtxValue forward(PtxWriter *w, const IrValue *instruction, unsigned lane) {
    IrValue *const *operands = instruction->operands;
    unsigned first_count = operands[0]->type->lanes;
    switch (instruction->op) {
    case IR_SELECT: {
        PtxValue parts[3];
        for (unsigned i = 0; i < 3; i++) parts[i] = ptx_operand(w, operands[i], lane);
        return ptx_select(w, parts[0], parts[1], parts[2]);
    }
    case IR_EXTRACT: {
        PtxValue result = ptx_lane(w, operands[0], 0);
        for (unsigned i = 1; i < first_count; i++)
            result = choose_by_index(w, operands[1], i, ptx_lane(w, operands[0], i), result);
        return result;
    }
    case IR_INSERT:
        return choose_by_index(w, operands[2], lane, ptx_lane(w, operands[1], 0),
                               ptx_lane(w, operands[0], lane));
    case IR_SHUFFLE:
        lane = instruction->lanes[lane];
        if (lane == IR_UNDEFINED_LANE) return ptx_constant(ptx_bank(instruction->type), 0);
        return lane < first_count ? ptx_lane(w, operands[0], lane)
                                  : ptx_lane(w, operands[1], lane - first_count);
    default: assert(instruction->op == IR_VECTOR); return ptx_lane(w, operands[lane], 0);
    }
}

static PtxValue compute_lane(PtxWriter *w, const IrValue *instruction, unsigned lane) {
    IrOp op = instruction->op;
    if (ir_op_has(op, IR_INTEGER_MATH)) return integer_math(w, instruction, lane);
    if (ir_op_has(op, IR_FLOAT_MATH)) return float_math(w, instruction, lane);
    if (ir_op_has(op, IR_ADDRESS)) return ptx_compute_address(w, instruction);
    if (ir_op_has(op, IR_CONVERTS)) return ptx_convert(w, instruction, lane);
    if (ir_op_has(op, IR_FORWARDS)) return forward(w, instruction, lane);
    assert(ir_op_has(op, IR_INTEGER_TEST | IR_FLOAT_TEST));
    return compare(w, instruction, lane);
}

void ptx_write_instruction(PtxWriter *w, const IrValue *instruction) {
    if (ir_op_has(instruction->op, IR_MEMORY)) {
        ptx_write_memory(w, instruction);
        return;
    }
    switch (instruction->op) {
    case IR_CALL: ptx_write_call(w, instruction); break;
    case IR_BUILTIN: ptx_write_builtin(w, instruction); break;
    case IR_ASSEMBLY: ptx_write_assembly(w, instruction); break;
    case IR_ASSEMBLY_RESULT: ptx_write_assembly_result(w, instruction); break;
    case IR_BITCAST: ptx_write_bitcast(w, instruction); break;
    default: {
        PtxValue *lanes = ptx_define(w, instruction);
        for (unsigned i = 0; i < instruction->type->lanes; i++)
            lanes[i] = compute_lane(w, instruction, i);
    }
    }
}
