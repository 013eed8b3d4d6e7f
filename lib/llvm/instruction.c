#include "llvm/emitter.h"

static const LLVMOpcode binary_opcodes[IR_OP_COUNT] = {
    [IR_ADD] = LLVMAdd,
    [IR_SUBTRACT] = LLVMSub,
    [IR_MULTIPLY] = LLVMMul,
    [IR_SIGNED_DIVIDE] = LLVMSDiv,
    [IR_UNSIGNED_DIVIDE] = LLVMUDiv,
    [IR_SIGNED_REMAINDER] = LLVMSRem,
    [IR_UNSIGNED_REMAINDER] = LLVMURem,
    [IR_SHIFT_LEFT] = LLVMShl,
    [IR_SIGNED_SHIFT_RIGHT] = LLVMAShr,
    [IR_UNSIGNED_SHIFT_RIGHT] = LLVMLShr,
    [IR_AND] = LLVMAnd,
    [IR_OR] = LLVMOr,
    [IR_XOR] = LLVMXor,
    [IR_FLOAT_ADD] = LLVMFAdd,
    [IR_FLOAT_SUBTRACT] = LLVMFSub,
    [IR_FLOAT_MULTIPLY] = LLVMFMul,
    [IR_FLOAT_DIVIDE] = LLVMFDiv,
};

static const LLVMOpcode cast_opcodes[IR_OP_COUNT] = {
    [IR_TRUNCATE] = LLVMTrunc,
    [IR_ZERO_EXTEND] = LLVMZExt,
    [IR_SIGN_EXTEND] = LLVMSExt,
    [IR_FLOAT_TO_SIGNED] = LLVMFPToSI,
    [IR_FLOAT_TO_UNSIGNED] = LLVMFPToUI,
    [IR_SIGNED_TO_FLOAT] = LLVMSIToFP,
    [IR_UNSIGNED_TO_FLOAT] = LLVMUIToFP,
    [IR_BITCAST] = LLVMBitCast,
    [IR_SPACE_CAST] = LLVMAddrSpaceCast,
    [IR_POINTER_TO_INTEGER] = LLVMPtrToInt,
    [IR_INTEGER_TO_POINTER] = LLVMIntToPtr,
};

static const LLVMIntPredicate integer_predicates[IR_OP_COUNT] = {
    [IR_EQUAL] = LLVMIntEQ,
    [IR_NOT_EQUAL] = LLVMIntNE,
    [IR_SIGNED_LESS] = LLVMIntSLT,
    [IR_SIGNED_LESS_EQUAL] = LLVMIntSLE,
    [IR_SIGNED_GREATER] = LLVMIntSGT,
    [IR_SIGNED_GREATER_EQUAL] = LLVMIntSGE,
    [IR_UNSIGNED_LESS] = LLVMIntULT,
    [IR_UNSIGNED_LESS_EQUAL] = LLVMIntULE,
    [IR_UNSIGNED_GREATER] = LLVMIntUGT,
    [IR_UNSIGNED_GREATER_EQUAL] = LLVMIntUGE,
};

static const LLVMRealPredicate float_predicates[IR_OP_COUNT] = {
    [IR_FLOAT_EQUAL] = LLVMRealOEQ,   [IR_FLOAT_NOT_EQUAL] = LLVMRealUNE,
    [IR_FLOAT_LESS] = LLVMRealOLT,    [IR_FLOAT_LESS_EQUAL] = LLVMRealOLE,
    [IR_FLOAT_GREATER] = LLVMRealOGT, [IR_FLOAT_GREATER_EQUAL] = LLVMRealOGE,
};

void llvm_add_fast_math_flags(Emitter *e, LLVMValueRef result, const IrValue *value) {
    if (!LLVMIsAInstruction(result) || !LLVMCanValueUseFastMathFlags(result)) return;
    LLVMFastMathFlags flags = value->flags & IR_MAY_CONTRACT ? LLVMFastMathAllowContract : 0;
    if (e->config->no_signed_zeros) flags |= LLVMFastMathNoSignedZeros;
    if (e->config->finite_math_only) flags |= LLVMFastMathNoNaNs | LLVMFastMathNoInfs;
    if (e->config->unsafe_math)
        flags |= LLVMFastMathAllowReassoc | LLVMFastMathAllowReciprocal | LLVMFastMathApproxFunc;
    LLVMSetFastMathFlags(result, flags);
}

// Single-precision division and square roots may be this far off, unless an option forbids it.
void llvm_add_accuracy(Emitter *e, LLVMValueRef result, double ulps) {
    LLVMTypeRef single = LLVMFloatTypeInContext(e->context);
    if (e->config->correctly_rounded_divide_sqrt || !LLVMIsAInstruction(result) ||
        llvm_lane_type(LLVMTypeOf(result)) != single)
        return;
    LLVMMetadataRef error = LLVMValueAsMetadata(LLVMConstReal(single, ulps));
    llvm_attach_metadata(result, "fpmath", LLVMMDNodeInContext2(e->context, &error, 1));
}

static LLVMValueRef finish_access(LLVMValueRef access, const IrValue *value) {
    LLVMSetAlignment(access, ir_alignment(value));
    LLVMSetVolatile(access, (value->flags & IR_VOLATILE) != 0);
    return access;
}

static LLVMValueRef emit_block_access(Emitter *e, const IrValue *value, LLVMValueRef *operands) {
    enum { VOLATILE_OPERAND = 3 };
    unsigned alignment = ir_alignment(value);
    LLVMValueRef size = LLVMConstInt(llvm_type(e, e->ir->size_type), value->bits, false);
    LLVMValueRef zero = LLVMConstNull(LLVMInt8TypeInContext(e->context));
    LLVMValueRef call =
        value->op == IR_COPY
            ? LLVMBuildMemCpy(e->builder, operands[0], alignment, operands[1], alignment, size)
            : LLVMBuildMemSet(e->builder, operands[0], zero, size, alignment);
    if (value->flags & IR_VOLATILE)
        LLVMSetOperand(call, VOLATILE_OPERAND, LLVMConstAllOnes(LLVMInt1TypeInContext(e->context)));
    return call;
}

static LLVMValueRef emit_address(Emitter *e, const IrValue *value, LLVMValueRef *operands) {
    LLVMTypeRef target = llvm_type(e, value->operands[0]->type->element);
    if (value->op == IR_MEMBER)
        return LLVMBuildStructGEP2(e->builder, target, operands[0], (unsigned)value->bits, "");
    if (value->op == IR_OFFSET)
        return LLVMBuildInBoundsGEP2(e->builder, target, operands[0], &operands[1], 1, "");
    LLVMValueRef indexes[] = {LLVMConstNull(LLVMTypeOf(operands[1])), operands[1]};
    return LLVMBuildInBoundsGEP2(e->builder, target, operands[0], indexes, 2, "");
}

static LLVMValueRef emit_memory(Emitter *e, const IrValue *value, LLVMValueRef *operands) {
    switch (value->op) {
    case IR_VARIABLE: {
        LLVMValueRef memory = LLVMBuildAlloca(e->builder, llvm_type(e, value->type->element),
                                              value->name ? value->name : "");
        LLVMSetAlignment(memory, ir_alignment(value));
        return memory;
    }
    case IR_LOAD:
        return finish_access(LLVMBuildLoad2(e->builder, llvm_type(e, value->type), operands[0], ""),
                             value);
    case IR_STORE:
        return finish_access(LLVMBuildStore(e->builder, operands[1], operands[0]), value);
    case IR_COPY:
    case IR_CLEAR: return emit_block_access(e, value, operands);
    default: return emit_address(e, value, operands);
    }
}

static bool is_target_type(LLVMTypeRef type) {
    return LLVMGetTypeKind(type) == LLVMTargetExtTypeKind;
}

// No cast takes a queue or an event, but each lies in memory as a pointer does.
static LLVMValueRef cast_through_memory(Emitter *e, LLVMValueRef operand, LLVMTypeRef type) {
    LLVMValueRef memory = llvm_emit_temporary(e, LLVMTypeOf(operand), e->config->address_bits / 8);
    LLVMBuildStore(e->builder, operand, memory);
    return LLVMBuildLoad2(e->builder, type, memory, "");
}

static LLVMValueRef emit_cast(Emitter *e, LLVMOpcode opcode, LLVMValueRef operand,
                              LLVMTypeRef type) {
    if (is_target_type(type) || is_target_type(LLVMTypeOf(operand)))
        return cast_through_memory(e, operand, type);
    LLVMValueRef result = LLVMBuildCast(e->builder, opcode, operand, type, "");
    if (!LLVMIsAConstantExpr(result) || LLVMGetTypeKind(type) == LLVMPointerTypeKind) return result;
    // Such a number would spread into vector constants, which llvm-spirv writes out of order.
    return llvm_reveal_constant(
        LLVMBuildCast(e->builder, opcode, llvm_hide_constant(e->builder, operand), type, ""));
}

static LLVMValueRef shuffle(Emitter *e, LLVMValueRef first, LLVMValueRef second,
                            const uint8_t *lanes, unsigned count) {
    LLVMValueRef mask[IR_MAX_LANES];
    for (unsigned i = 0; i < count; i++)
        mask[i] = lanes[i] == IR_UNDEFINED_LANE ? LLVMGetPoison(LLVMInt32TypeInContext(e->context))
                                                : llvm_constant_32(e->context, lanes[i]);
    return LLVMBuildShuffleVector(e->builder, first, second, LLVMConstVector(mask, count), "");
}

static LLVMValueRef widen(Emitter *e, LLVMValueRef vector, unsigned count) {
    unsigned length = LLVMGetVectorSize(LLVMTypeOf(vector));
    if (length == count) return vector;
    uint8_t lanes[IR_MAX_LANES];
    for (unsigned i = 0; i < count; i++) lanes[i] = i < length ? (uint8_t)i : IR_UNDEFINED_LANE;
    return shuffle(e, vector, LLVMGetPoison(LLVMTypeOf(vector)), lanes, count);
}

// LLVM shuffles only vectors of one length.
static LLVMValueRef emit_shuffle(Emitter *e, const IrValue *value, LLVMValueRef *operands) {
    unsigned first_length = value->operands[0]->type->lanes;
    unsigned length = MAX(first_length, value->operands[1]->type->lanes);
    uint8_t lanes[IR_MAX_LANES];
    for (unsigned i = 0; i < value->type->lanes; i++) {
        lanes[i] = value->lanes[i];
        if (lanes[i] != IR_UNDEFINED_LANE && lanes[i] >= first_length)
            lanes[i] += length - first_length;
    }
    LLVMValueRef first = widen(e, operands[0], length);
    return shuffle(e, first, widen(e, operands[1], length), lanes, value->type->lanes);
}

static LLVMValueRef emit_vector(Emitter *e, const IrValue *value, LLVMValueRef *operands) {
    LLVMValueRef vector = LLVMGetPoison(llvm_type(e, value->type));
    for (uint32_t i = 0; i < value->count; i++)
        vector = LLVMBuildInsertElement(e->builder, vector, operands[i],
                                        llvm_constant_32(e->context, i), "");
    return vector;
}

static LLVMValueRef emit_multiply_add(Emitter *e, LLVMValueRef *operands) {
    static const char name[] = "llvm.fmuladd";
    LLVMTypeRef type = LLVMTypeOf(operands[0]);
    LLVMValueRef function =
        LLVMGetIntrinsicDeclaration(e->module, LLVMLookupIntrinsicID(name, strlen(name)), &type, 1);
    return LLVMBuildCall2(e->builder, LLVMGlobalGetValueType(function), function, operands, 3, "");
}

static LLVMValueRef emit_operation(Emitter *e, const IrValue *value, LLVMValueRef *operands) {
    LLVMBuilderRef builder = e->builder;
    IrOp op = value->op;
    if (ir_op_has(op, IR_MEMORY | IR_ADDRESS)) return emit_memory(e, value, operands);
    if (binary_opcodes[op])
        return LLVMBuildBinOp(builder, binary_opcodes[op], operands[0], operands[1], "");
    if (cast_opcodes[op])
        return emit_cast(e, cast_opcodes[op], operands[0], llvm_type(e, value->type));
    if (integer_predicates[op])
        return LLVMBuildICmp(builder, integer_predicates[op], operands[0], operands[1], "");
    if (float_predicates[op])
        return LLVMBuildFCmp(builder, float_predicates[op], operands[0], operands[1], "");
    switch (op) {
    case IR_NOT: return LLVMBuildNot(builder, operands[0], "");
    case IR_NEGATE: return LLVMBuildNeg(builder, operands[0], "");
    case IR_FLOAT_NEGATE: return LLVMBuildFNeg(builder, operands[0], "");
    case IR_FLOAT_MULTIPLY_ADD: return emit_multiply_add(e, operands);
    case IR_FLOAT_CONVERT:
        return LLVMBuildFPCast(builder, operands[0], llvm_type(e, value->type), "");
    case IR_SELECT: return LLVMBuildSelect(builder, operands[0], operands[1], operands[2], "");
    case IR_EXTRACT: return LLVMBuildExtractElement(builder, operands[0], operands[1], "");
    case IR_INSERT:
        return LLVMBuildInsertElement(builder, operands[0], operands[1], operands[2], "");
    case IR_SHUFFLE: return emit_shuffle(e, value, operands);
    case IR_VECTOR: return emit_vector(e, value, operands);
    default: assert(op == IR_CALL); return llvm_emit_call(e, value->function, operands);
    }
}

LLVMValueRef llvm_emit_instruction(Emitter *e, const IrValue *value) {
    if (value->op == IR_BUILTIN) return llvm_emit_builtin(e, value);
    LLVMValueRef result = emit_operation(e, value, llvm_operands(e, value));
    if (value->flags & IR_NO_SIGNED_WRAP && LLVMIsABinaryOperator(result)) LLVMSetNSW(result, true);
    if (value->op == IR_FLOAT_DIVIDE) llvm_add_accuracy(e, result, 2.5);
    // A cast may give back its operand, whose flags are its own.
    if (!cast_opcodes[value->op]) llvm_add_fast_math_flags(e, result, value);
    return result;
}
