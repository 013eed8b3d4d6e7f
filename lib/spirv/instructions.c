// Writes the instructions inside a block.
#include "spirv/state.h"

// Operations whose operands carry over as they are.
static const uint16_t plain_ops[] = {
    [IR_OFFSET] = SpvOpInBoundsPtrAccessChain,
    [IR_ELEMENT] = SpvOpInBoundsAccessChain,
    [IR_ADD] = SpvOpIAdd,
    [IR_SUBTRACT] = SpvOpISub,
    [IR_MULTIPLY] = SpvOpIMul,
    [IR_SIGNED_DIVIDE] = SpvOpSDiv,
    [IR_UNSIGNED_DIVIDE] = SpvOpUDiv,
    [IR_SIGNED_REMAINDER] = SpvOpSRem,
    [IR_UNSIGNED_REMAINDER] = SpvOpUMod,
    [IR_SHIFT_LEFT] = SpvOpShiftLeftLogical,
    [IR_SIGNED_SHIFT_RIGHT] = SpvOpShiftRightArithmetic,
    [IR_UNSIGNED_SHIFT_RIGHT] = SpvOpShiftRightLogical,
    [IR_AND] = SpvOpBitwiseAnd,
    [IR_OR] = SpvOpBitwiseOr,
    [IR_XOR] = SpvOpBitwiseXor,
    [IR_NOT] = SpvOpNot,
    [IR_NEGATE] = SpvOpSNegate,
    [IR_FLOAT_ADD] = SpvOpFAdd,
    [IR_FLOAT_SUBTRACT] = SpvOpFSub,
    [IR_FLOAT_MULTIPLY] = SpvOpFMul,
    [IR_FLOAT_DIVIDE] = SpvOpFDiv,
    [IR_FLOAT_NEGATE] = SpvOpFNegate,
    [IR_EQUAL] = SpvOpIEqual,
    [IR_NOT_EQUAL] = SpvOpINotEqual,
    [IR_SIGNED_LESS] = SpvOpSLessThan,
    [IR_SIGNED_LESS_EQUAL] = SpvOpSLessThanEqual,
    [IR_SIGNED_GREATER] = SpvOpSGreaterThan,
    [IR_SIGNED_GREATER_EQUAL] = SpvOpSGreaterThanEqual,
    [IR_UNSIGNED_LESS] = SpvOpULessThan,
    [IR_UNSIGNED_LESS_EQUAL] = SpvOpULessThanEqual,
    [IR_UNSIGNED_GREATER] = SpvOpUGreaterThan,
    [IR_UNSIGNED_GREATER_EQUAL] = SpvOpUGreaterThanEqual,
    [IR_FLOAT_EQUAL] = SpvOpFOrdEqual,
    [IR_FLOAT_NOT_EQUAL] = SpvOpFUnordNotEqual,
    [IR_FLOAT_LESS] = SpvOpFOrdLessThan,
    [IR_FLOAT_LESS_EQUAL] = SpvOpFOrdLessThanEqual,
    [IR_FLOAT_GREATER] = SpvOpFOrdGreaterThan,
    [IR_FLOAT_GREATER_EQUAL] = SpvOpFOrdGreaterThanEqual,
    [IR_TRUNCATE] = SpvOpUConvert,
    [IR_ZERO_EXTEND] = SpvOpUConvert,
    [IR_SIGN_EXTEND] = SpvOpSConvert,
    [IR_FLOAT_CONVERT] = SpvOpFConvert,
    [IR_FLOAT_TO_SIGNED] = SpvOpConvertFToS,
    [IR_FLOAT_TO_UNSIGNED] = SpvOpConvertFToU,
    [IR_SIGNED_TO_FLOAT] = SpvOpConvertSToF,
    [IR_UNSIGNED_TO_FLOAT] = SpvOpConvertUToF,
    [IR_BITCAST] = SpvOpBitcast,
    [IR_POINTER_TO_INTEGER] = SpvOpConvertPtrToU,
    [IR_INTEGER_TO_POINTER] = SpvOpConvertUToPtr,
    [IR_SELECT] = SpvOpSelect,
    [IR_EXTRACT] = SpvOpVectorExtractDynamic,
    [IR_INSERT] = SpvOpVectorInsertDynamic,
};

static const uint16_t bool_ops[] = {
    [IR_AND] = SpvOpLogicalAnd,
    [IR_OR] = SpvOpLogicalOr,
    [IR_XOR] = SpvOpLogicalNotEqual,
    [IR_EQUAL] = SpvOpLogicalEqual,
    [IR_NOT_EQUAL] = SpvOpLogicalNotEqual,
};

static bool holds_bools(const IrValue *value) {
    return ir_type_lane(value->type)->kind == IR_TYPE_BOOL;
}

// Finding an operand's id may declare a constant, but adds no code.
static inline SpvId write_plain(SpirvWriter *w, SpvOp op, const IrValue *instruction) {
    uint32_t *words = spirv_reserve(w, SECTION_CODE, op, instruction->count + 2);
    words[0] = spirv_type_id(w, instruction->type);
    for (uint32_t i = 0; i < instruction->count; i++)
        words[i + 2] = spirv_value_id(w, instruction->operands[i]);
    return words[1] = spirv_new_id(w);
}

static uint32_t memory_access(const SpirvWriter *w, const IrValue *instruction) {
    const bool *is_held = w->current->is_held;
    bool is_volatile = instruction->flags & IR_VOLATILE || (is_held && is_held[instruction->id]);
    return SpvMemoryAccessAlignedMask | (is_volatile ? SpvMemoryAccessVolatileMask : 0);
}

static SpvId write_load(SpirvWriter *w, const IrValue *load) {
    uint32_t *words = spirv_reserve(w, SECTION_CODE, SpvOpLoad, 5);
    words[0] = spirv_type_id(w, load->type);
    words[2] = spirv_value_id(w, load->operands[0]);
    words[3] = memory_access(w, load);
    words[4] = ir_alignment(load);
    return words[1] = spirv_new_id(w);
}

static void write_store(SpirvWriter *w, const IrValue *store) {
    uint32_t *words = spirv_reserve(w, SECTION_CODE, SpvOpStore, 4);
    words[0] = spirv_value_id(w, store->operands[0]);
    words[1] = spirv_value_id(w, store->operands[1]);
    words[2] = memory_access(w, store);
    words[3] = ir_alignment(store);
}

// SPIR-V cannot fill memory. Drivers turn a copy of constant zeros back into a fill.
static void write_sized_copy(SpirvWriter *w, const IrValue *copy) {
    SpvId target = spirv_value(w, copy->operands[0]);
    SpvId source = copy->op == IR_COPY ? spirv_value(w, copy->operands[1])
                                       : spirv_zeros(w, copy->bits, ir_alignment(copy));
    SpvId size = spirv_constant(w, w->module->size_type, copy->bits);
    SPIRV_EMIT_VOID(w, SpvOpCopyMemorySized, target, source, size, memory_access(w, copy),
                    ir_alignment(copy));
}

static void write_clear(SpirvWriter *w, const IrValue *clear) {
    const IrType *type = clear->operands[0]->type->element;
    if (type->size != clear->bits || !spirv_holds_odd_null(w, type)) {
        write_sized_copy(w, clear);
        return;
    }
    SpvId target = spirv_value(w, clear->operands[0]);
    SPIRV_EMIT_VOID(w, SpvOpStore, target, spirv_value(w, ir_null(w->module, type)),
                    memory_access(w, clear), ir_alignment(clear));
}

static SpvId point_to(SpirvWriter *w, const IrValue *pointer, const IrType *type) {
    SpvId id = spirv_value(w, pointer);
    if (pointer->type->element == type) return id;
    const IrType *wanted = ir_type_pointer(w->module, type, pointer->type->space);
    return SPIRV_EMIT(w, SpvOpBitcast, spirv_type(w, wanted), id);
}

static const IrType *copied_type(SpirvWriter *w, const IrValue *copy) {
    const IrType *type = copy->operands[0]->type->element;
    if (type == copy->operands[1]->type->element && type->size == copy->bits) return type;
    unsigned unit = MIN(ir_alignment(copy), 4U);
    while (copy->bits % unit) unit /= 2;
    return ir_type_array(w->module, ir_type_int(w->module, 8 * unit), copy->bits / unit);
}

// Mesa overlooks that OpCopyMemorySized reads its source, and drops stores that only the copy
// needs. But llvm-spirv has read OpCopyMemory only since 2024, so drivers that stop short of
// SPIR-V 1.4, as Mesa does not, keep the sized one.
static void write_copy(SpirvWriter *w, const IrValue *copy) {
    if (copy->operands[1]->type->space == SPACE_CONSTANT ||
        w->cx->config->spirv_max_version < SPIRV_1_4) {
        write_sized_copy(w, copy);
        return;
    }
    const IrType *type = copied_type(w, copy);
    SpvId target = point_to(w, copy->operands[0], type);
    SpvId source = point_to(w, copy->operands[1], type);
    SPIRV_EMIT_VOID(w, SpvOpCopyMemory, target, source, memory_access(w, copy), ir_alignment(copy));
}

static SpvId write_member(SpirvWriter *w, const IrValue *member) {
    SpvId type = spirv_type_id(w, member->type);
    SpvId base = spirv_value_id(w, member->operands[0]);
    SpvId index = spirv_constant_32(w, (uint32_t)member->bits);
    return SPIRV_EMIT(w, SpvOpInBoundsAccessChain, type, base, index);
}

static SpvId write_integer_arithmetic(SpirvWriter *w, const IrValue *instruction) {
    SpvId id = write_plain(w, plain_ops[instruction->op], instruction);
    if (instruction->flags & IR_NO_SIGNED_WRAP &&
        spirv_try(w, SPIRV_1_4, SPIRV_KHR_no_integer_wrap_decoration))
        SPIRV_DECORATE(w, id, SpvDecorationNoSignedWrap);
    return id;
}

// "Fast" also lets a driver fuse, which a pragma may have forbidden.
static SpvId relax(SpirvWriter *w, SpvId id, bool may_fuse) {
    const Config *config = w->cx->config;
    uint32_t mode = 0;
    if (config->finite_math_only) mode |= SpvFPFastMathModeNotNaNMask | SpvFPFastMathModeNotInfMask;
    if (config->no_signed_zeros) mode |= SpvFPFastMathModeNSZMask;
    if (config->unsafe_math) mode |= SpvFPFastMathModeAllowRecipMask;
    if (config->fast_relaxed_math && may_fuse) mode |= SpvFPFastMathModeFastMask;
    if (mode) SPIRV_DECORATE(w, id, SpvDecorationFPFastMathMode, mode);
    return id;
}

static SpvId write_float_arithmetic(SpirvWriter *w, const IrValue *instruction) {
    bool may_fuse = instruction->flags & IR_MAY_CONTRACT || instruction->op == IR_FLOAT_DIVIDE;
    return relax(w, write_plain(w, plain_ops[instruction->op], instruction), may_fuse);
}

static SpvId write_multiply_add(SpirvWriter *w, const IrValue *instruction) {
    SpvId type = spirv_type_id(w, instruction->type), operands[3];
    for (size_t i = 0; i < COUNT_OF(operands); i++)
        operands[i] = spirv_value_id(w, instruction->operands[i]);
    if (w->writes_mad)
        return spirv_emit_extended(w, OpenCLstd_Mad, type, operands, COUNT_OF(operands));
    SpvId product = relax(w, spirv_emit(w, SpvOpFMul, type, operands, 2), false);
    return relax(w, SPIRV_EMIT(w, SpvOpFAdd, type, product, operands[2]), false);
}

// Intel's GPU compiler fails on OpLogicalNot, and on comparing vectors of bools.
static SpvId write_bool_not(SpirvWriter *w, const IrValue *value) {
    SpvId type = spirv_type_id(w, value->type), id = spirv_value_id(w, value);
    SpvId yes = spirv_constant(w, value->type, 1);
    if (value->type->lanes == 1) return SPIRV_EMIT(w, SpvOpLogicalNotEqual, type, id, yes);
    return SPIRV_EMIT(w, SpvOpSelect, type, id, spirv_constant(w, value->type, 0), yes);
}

static SpvId write_bool_operation(SpirvWriter *w, const IrValue *operation) {
    IrOp op = operation->op;
    if (op == IR_NOT) return write_bool_not(w, operation->operands[0]);
    if (op == IR_AND || op == IR_OR || operation->type->lanes == 1)
        return write_plain(w, bool_ops[op], operation);
    SpvId first = spirv_value_id(w, operation->operands[0]);
    SpvId second = spirv_value_id(w, operation->operands[1]);
    SpvId opposite = write_bool_not(w, operation->operands[1]);
    return SPIRV_EMIT(w, SpvOpSelect, spirv_type_id(w, operation->type), first,
                      op == IR_EQUAL ? second : opposite, op == IR_EQUAL ? opposite : second);
}

// If this tests a pointer whose null may not be 0, returns the pointer as a number.
static const IrValue *tested_address(const IrValue *comparison) {
    const IrValue *number = comparison->operands[0], *zero = comparison->operands[1];
    if (ir_is_zero(number)) number = zero, zero = comparison->operands[0];
    if (number->op != IR_POINTER_TO_INTEGER || !ir_is_zero(zero)) return NULL;
    return spirv_has_odd_null(number->operands[0]->type) ? number : NULL;
}

static SpvId write_equality(SpirvWriter *w, const IrValue *comparison) {
    const IrValue *address = tested_address(comparison);
    if (!address) return write_plain(w, plain_ops[comparison->op], comparison);
    SpvId pointer = spirv_value(w, ir_null(w->module, address->operands[0]->type));
    SpvId null = SPIRV_EMIT(w, SpvOpConvertPtrToU, spirv_type(w, address->type), pointer);
    return SPIRV_EMIT(w, plain_ops[comparison->op], spirv_type(w, comparison->type),
                      spirv_value(w, address), null);
}

static SpvId write_bool_extension(SpirvWriter *w, const IrValue *extension) {
    SpvId type = spirv_type_id(w, extension->type);
    SpvId condition = spirv_value_id(w, extension->operands[0]);
    SpvId one = spirv_constant(w, extension->type, extension->op == IR_SIGN_EXTEND ? ~0ULL : 1);
    SpvId zero = spirv_constant(w, extension->type, 0);
    return SPIRV_EMIT(w, SpvOpSelect, type, condition, one, zero);
}

// Queues and events have no conversions, so their bits go through memory.
static SpvId write_handle_conversion(SpirvWriter *w, const IrValue *conversion) {
    const IrValue *operand = conversion->operands[0];
    SpvId memory = spirv_temporary(w, operand->type);
    SPIRV_EMIT_VOID(w, SpvOpStore, memory, spirv_value(w, operand));
    const IrType *pointer = ir_type_pointer(w->module, conversion->type, SPACE_PRIVATE);
    SpvId view = SPIRV_EMIT(w, SpvOpBitcast, spirv_type(w, pointer), memory);
    return SPIRV_EMIT(w, SpvOpLoad, spirv_type(w, conversion->type), view);
}

static SpvId emit_shuffle(SpirvWriter *w, const IrType *type, SpvId first, SpvId second,
                          const uint8_t *lanes) {
    uint32_t operands[2 + IR_MAX_LANES] = {first, second};
    for (unsigned i = 0; i < type->lanes; i++)
        operands[2 + i] = lanes[i] == IR_UNDEFINED_LANE ? UINT32_MAX : lanes[i];
    return spirv_emit(w, SpvOpVectorShuffle, spirv_type_id(w, type), operands, 2U + type->lanes);
}

// Older drivers take only constants in OpCompositeConstruct, so vectors are built lane by lane.
SpvId spirv_splat(SpirvWriter *w, const IrType *type, SpvId value) {
    if (type->kind != IR_TYPE_VECTOR) return value;
    static const uint8_t first_lanes[IR_MAX_LANES];
    SpvId blank = spirv_declare_constant(w, ir_undefined(w->module, type));
    SpvId one = SPIRV_EMIT(w, SpvOpCompositeInsert, spirv_type_id(w, type), value, blank, 0);
    return emit_shuffle(w, type, one, blank, first_lanes);
}

static SpvId write_vector(SpirvWriter *w, const IrValue *vector) {
    IrValue *const *lanes = vector->operands;
    uint32_t equal = 1;
    while (equal < vector->count && lanes[equal] == lanes[0]) equal++;
    if (equal == vector->count) return spirv_splat(w, vector->type, spirv_value_id(w, lanes[0]));

    SpvId type = spirv_type_id(w, vector->type);
    SpvId id = spirv_declare_constant(w, ir_undefined(w->module, vector->type));
    for (uint32_t i = 0; i < vector->count; i++)
        if (lanes[i]->op != IR_UNDEFINED)
            id = SPIRV_EMIT(w, SpvOpCompositeInsert, type, spirv_value_id(w, lanes[i]), id, i);
    return id;
}

static SpvId widen(SpirvWriter *w, const IrValue *vector, const IrType *type) {
    if (vector->op == IR_UNDEFINED) return spirv_value(w, ir_undefined(w->module, type));
    SpvId id = spirv_value_id(w, vector);
    if (vector->type == type) return id;
    uint8_t lanes[IR_MAX_LANES];
    for (unsigned i = 0; i < IR_MAX_LANES; i++)
        lanes[i] = i < vector->type->lanes ? (uint8_t)i : IR_UNDEFINED_LANE;
    return emit_shuffle(w, type, id, id, lanes);
}

// Older drivers also need both vectors to have one length.
static SpvId write_shuffle(SpirvWriter *w, const IrValue *shuffle) {
    const IrValue *first = shuffle->operands[0], *second = shuffle->operands[1];
    const IrType *wide = first->type->lanes < second->type->lanes ? second->type : first->type;
    uint8_t lanes[IR_MAX_LANES] = {0};
    for (unsigned i = 0; i < shuffle->type->lanes; i++) {
        unsigned lane = shuffle->lanes[i];
        bool moves = lane != IR_UNDEFINED_LANE && lane >= first->type->lanes;
        lanes[i] = (uint8_t)(moves ? lane + wide->lanes - first->type->lanes : lane);
    }
    SpvId first_id = widen(w, first, wide);
    return emit_shuffle(w, shuffle->type, first_id, widen(w, second, wide), lanes);
}

static SpvId write_lane_access(SpirvWriter *w, const IrValue *access) {
    const IrValue *index = access->operands[access->count - 1];
    if (index->op != IR_CONSTANT || index->bits >= access->operands[0]->type->lanes)
        return write_plain(w, plain_ops[access->op], access);
    SpvId type = spirv_type_id(w, access->type);
    SpvId vector = spirv_value_id(w, access->operands[0]);
    uint32_t lane = (uint32_t)index->bits;
    if (access->op == IR_EXTRACT) return SPIRV_EMIT(w, SpvOpCompositeExtract, type, vector, lane);
    SpvId scalar = spirv_value_id(w, access->operands[1]);
    return SPIRV_EMIT(w, SpvOpCompositeInsert, type, scalar, vector, lane);
}

// Before SPIR-V 1.4, vectors need a condition for each lane.
static SpvId write_select(SpirvWriter *w, const IrValue *select) {
    const IrValue *condition = select->operands[0];
    if (condition->type->lanes == select->type->lanes) return write_plain(w, SpvOpSelect, select);
    const IrType *conditions = ir_type_vector(w->module, condition->type, select->type->lanes);
    SpvId lanes = spirv_splat(w, conditions, spirv_value(w, condition));
    SpvId type = spirv_type(w, select->type);
    SpvId if_true = spirv_value(w, select->operands[1]);
    return SPIRV_EMIT(w, SpvOpSelect, type, lanes, if_true, spirv_value(w, select->operands[2]));
}

static SpvId write_builtin(SpirvWriter *w, const IrValue *call) {
    spirv_type_id(w, call->type);
    for (uint32_t i = 0; i < call->count; i++) spirv_value_id(w, call->operands[i]);
    return spirv_write_builtin(w, call);
}

SpvId spirv_write_instruction(SpirvWriter *w, const IrValue *instruction) {
    IrOp op = instruction->op;
    switch (op) {
    case IR_LOAD: return write_load(w, instruction);
    case IR_STORE: write_store(w, instruction); return 0;
    case IR_COPY: write_copy(w, instruction); return 0;
    case IR_CLEAR: write_clear(w, instruction); return 0;
    case IR_MEMBER: return write_member(w, instruction);
    case IR_ADD:
    case IR_SUBTRACT:
    case IR_MULTIPLY:
    case IR_NEGATE: return write_integer_arithmetic(w, instruction);
    case IR_AND:
    case IR_OR:
    case IR_XOR:
    case IR_NOT:
        if (!holds_bools(instruction)) break;
        return write_bool_operation(w, instruction);
    case IR_EQUAL:
    case IR_NOT_EQUAL:
        if (!holds_bools(instruction->operands[0])) return write_equality(w, instruction);
        return write_bool_operation(w, instruction);
    case IR_FLOAT_ADD:
    case IR_FLOAT_SUBTRACT:
    case IR_FLOAT_MULTIPLY:
    case IR_FLOAT_DIVIDE: return write_float_arithmetic(w, instruction);
    case IR_FLOAT_MULTIPLY_ADD: return write_multiply_add(w, instruction);
    case IR_ZERO_EXTEND:
    case IR_SIGN_EXTEND:
        if (!holds_bools(instruction->operands[0])) break;
        return write_bool_extension(w, instruction);
    case IR_SPACE_CAST: {
        bool widens = instruction->type->space == SPACE_GENERIC;
        return write_plain(w, widens ? SpvOpPtrCastToGeneric : SpvOpGenericCastToPtr, instruction);
    }
    case IR_POINTER_TO_INTEGER:
    case IR_INTEGER_TO_POINTER:
        if (!ir_type_is_handle(instruction->type) &&
            !ir_type_is_handle(instruction->operands[0]->type))
            break;
        return write_handle_conversion(w, instruction);
    case IR_SELECT: return write_select(w, instruction);
    case IR_EXTRACT:
    case IR_INSERT: return write_lane_access(w, instruction);
    case IR_SHUFFLE: return write_shuffle(w, instruction);
    case IR_VECTOR: return write_vector(w, instruction);
    case IR_CALL: return spirv_write_call(w, instruction);
    case IR_BUILTIN: return write_builtin(w, instruction);
    default: break;
    }
    return write_plain(w, plain_ops[op], instruction);
}
