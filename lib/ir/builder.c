#include "ir/builder.h"

#include "ir/passes.h"

IrBlock *ir_block_create(IrBuilder *b) {
    b->state->block_count++;
    return ARENA_NEW(&b->module->cx->arena, IrBlock);
}

void ir_start_block(IrBuilder *b, IrBlock *block) {
    assert(!block->last || block->last->op == IR_PHI);
    ir_jump(b, block);
    b->block = block;
}

IrValue *ir_create(IrBuilder *b, IrOp op, const IrType *type, IrValue *const *operands,
                   size_t count) {
    IrValue *instruction = ir_value_create(b->module, op, type, count);
    instruction->loc = b->loc;
    instruction->id = b->function->value_count++;
    for (size_t i = 0; i < count; i++) instruction->operands[i] = operands[i];
    return instruction;
}

#define CREATE(b, op, type, ...)                                                                   \
    ir_create(b, op, type, (IrValue *[]){__VA_ARGS__},                                             \
              sizeof((IrValue *[]){__VA_ARGS__}) / sizeof(IrValue *))

static IrValue *append(IrBuilder *b, IrValue *instruction) {
    IrBlock *block = b->block;
    if (!block) return ir_undefined(b->module, instruction->type);
    ir_mark_escapes(instruction);
    ir_block_append(block, instruction);
    return instruction;
}

IrValue *ir_append(IrBuilder *b, IrValue *instruction) {
    IrValue *folded = ir_fold(b->module, instruction);
    if (!folded) return append(b, instruction);
    ir_value_recycle(b->module, instruction);
    return folded;
}

static IrValue *with_flags(IrValue *instruction, unsigned flags) {
    instruction->flags = (uint8_t)flags;
    return instruction;
}

static IrValue *with_bits(IrValue *instruction, uint64_t bits) {
    instruction->bits = bits;
    return instruction;
}

static IrValue *with_alignment(IrValue *instruction, unsigned alignment) {
    instruction->alignment_log2 = alignment ? (uint8_t)__builtin_ctz(alignment) : 0;
    return instruction;
}

IrValue *ir_variable(IrBuilder *b, const IrType *type, unsigned alignment, const char *name) {
    const IrType *pointer = ir_type_pointer(b->module, type, SPACE_PRIVATE);
    IrValue *variable = ir_create(b, IR_VARIABLE, pointer, NULL, 0);
    variable->name = name;
    if (!b->state->is_edit) variable->id = (uint32_t)b->state->variables.count;
    LIST_PUSH(b->module->cx, &b->state->variables, (IrVariable){.value = variable});
    return with_alignment(variable, alignment ? alignment : type->alignment);
}

void ir_variable_start(IrBuilder *b, IrValue *variable) {
    if (b->state->is_edit) return; // only a hint
    IrVariable *record = &b->state->variables.items[variable->id];
    record->start = record->has_start ? NULL : b->block;
    record->has_start = true;
}

IrValue *ir_load(IrBuilder *b, IrValue *pointer, unsigned alignment, unsigned flags) {
    IrValue *load = CREATE(b, IR_LOAD, pointer->type->element, pointer);
    return append(b, with_alignment(with_flags(load, flags), alignment));
}

void ir_store(IrBuilder *b, IrValue *pointer, IrValue *value, unsigned alignment, unsigned flags) {
    IrValue *store = CREATE(b, IR_STORE, b->state->void_type, pointer, value);
    append(b, with_alignment(with_flags(store, flags), alignment));
}

void ir_copy(IrBuilder *b, IrValue *target, IrValue *source, uint64_t size, unsigned alignment,
             unsigned flags) {
    if (!size) return;
    IrValue *copy = CREATE(b, IR_COPY, b->state->void_type, target, source);
    append(b, with_alignment(with_flags(with_bits(copy, size), flags), alignment));
}

void ir_clear(IrBuilder *b, IrValue *target, uint64_t size, unsigned alignment) {
    if (!size) return;
    IrValue *clear = CREATE(b, IR_CLEAR, b->state->void_type, target);
    append(b, with_alignment(with_bits(clear, size), alignment));
}

IrValue *ir_offset(IrBuilder *b, IrValue *pointer, IrValue *index) {
    // Indexing an array that has just decayed needs one instruction, not two.
    if (pointer->op == IR_ELEMENT && ir_is_zero(pointer->operands[1]) && !ir_is_zero(index) &&
        pointer->operands[0]->type->element->kind == IR_TYPE_ARRAY)
        return append(b, CREATE(b, IR_ELEMENT, pointer->type, pointer->operands[0], index));
    return ir_append(b, CREATE(b, IR_OFFSET, pointer->type, pointer, index));
}

IrValue *ir_element(IrBuilder *b, IrValue *pointer, IrValue *index) {
    const IrType *element = pointer->type->element->element;
    const IrType *type = ir_type_pointer(b->module, element, pointer->type->space);
    return append(b, CREATE(b, IR_ELEMENT, type, pointer, index));
}

IrValue *ir_member(IrBuilder *b, IrValue *pointer, uint32_t index) {
    const IrType *member = pointer->type->element->members[index];
    const IrType *type = ir_type_pointer(b->module, member, pointer->type->space);
    return append(b, with_bits(CREATE(b, IR_MEMBER, type, pointer), index));
}

IrValue *ir_unary(IrBuilder *b, IrOp op, IrValue *operand, unsigned flags) {
    return ir_append(b, with_flags(CREATE(b, op, operand->type, operand), flags));
}

IrValue *ir_binary(IrBuilder *b, IrOp op, IrValue *left, IrValue *right, unsigned flags) {
    return ir_append(b, with_flags(CREATE(b, op, left->type, left, right), flags));
}

IrValue *ir_multiply_add(IrBuilder *b, IrValue *left, IrValue *right, IrValue *addend) {
    // Until SSA construction, a product from another statement shows as a load.
    const IrValue *term = addend->op == IR_FLOAT_NEGATE ? addend->operands[0] : addend;
    unsigned flags = term->op == IR_FLOAT_MULTIPLY ? IR_ADDS_OWN_PRODUCT : 0;
    IrValue *sum = CREATE(b, IR_FLOAT_MULTIPLY_ADD, left->type, left, right, addend);
    return append(b, with_flags(sum, flags));
}

IrValue *ir_compare(IrBuilder *b, IrOp op, IrValue *left, IrValue *right) {
    const IrType *lane = ir_type_basic(b->module, IR_TYPE_BOOL);
    const IrType *type = ir_type_vector(b->module, lane, left->type->lanes);
    return ir_append(b, CREATE(b, op, type, left, right));
}

IrValue *ir_convert(IrBuilder *b, IrOp op, IrValue *operand, const IrType *type) {
    if (operand->type == type) return operand;
    return ir_append(b, CREATE(b, op, type, operand));
}

// SPIR-V cannot select an image, an event or their kin.
static IrValue *select_by_branch(IrBuilder *b, IrValue *condition, IrValue *if_true,
                                 IrValue *if_false) {
    unsigned alignment = if_true->type->alignment;
    IrValue *result = ir_variable(b, if_true->type, alignment, NULL);
    IrBlock *then = ir_block_create(b), *join = ir_block_create(b);
    ir_variable_start(b, result);
    ir_store(b, result, if_false, alignment, 0);
    ir_branch(b, condition, then, join);
    ir_start_block(b, then);
    ir_store(b, result, if_true, alignment, 0);
    ir_start_block(b, join);
    return ir_load(b, result, alignment, 0);
}

IrValue *ir_select(IrBuilder *b, IrValue *condition, IrValue *if_true, IrValue *if_false) {
    if (ir_type_is_handle(if_true->type)) return select_by_branch(b, condition, if_true, if_false);
    return ir_append(b, CREATE(b, IR_SELECT, if_true->type, condition, if_true, if_false));
}

IrValue *ir_extract(IrBuilder *b, IrValue *vector, IrValue *index) {
    return ir_append(b, CREATE(b, IR_EXTRACT, vector->type->element, vector, index));
}

IrValue *ir_insert(IrBuilder *b, IrValue *vector, IrValue *scalar, IrValue *index) {
    return append(b, CREATE(b, IR_INSERT, vector->type, vector, scalar, index));
}

IrValue *ir_shuffle(IrBuilder *b, IrValue *first, IrValue *second, const uint8_t *lanes,
                    unsigned count) {
    const IrType *type = ir_type_vector(b->module, first->type->element, count);
    IrValue *shuffle = CREATE(b, IR_SHUFFLE, type, first, second);
    shuffle->lanes = arena_copy(&b->module->cx->arena, lanes, count);
    return ir_append(b, shuffle);
}

IrValue *ir_vector(IrBuilder *b, IrValue *const *scalars, unsigned count) {
    if (count == 1) return scalars[0];
    const IrType *type = ir_type_vector(b->module, scalars[0]->type, count);
    return ir_append(b, ir_create(b, IR_VECTOR, type, scalars, count));
}

IrValue *ir_call(IrBuilder *b, IrFunction *callee, IrValue *const *arguments, size_t count) {
    IrValue *call = ir_create(b, IR_CALL, callee->type->element, arguments, count);
    call->function = callee;
    callee->is_called = true;
    return append(b, call);
}

IrValue *ir_builtin(IrBuilder *b, const BuiltinOverload *overload, const IrType *result,
                    IrValue *const *arguments, size_t count) {
    IrValue *call = ir_create(b, IR_BUILTIN, result, arguments, count);
    call->overload = overload;
    return append(b, call);
}

void ir_assembly(IrBuilder *b, const IrAssembly *assembly, IrValue *const *inputs, size_t count,
                 IrValue **outputs) {
    IrValue *instruction = ir_create(b, IR_ASSEMBLY, b->state->void_type, inputs, count);
    instruction->assembly = assembly;
    instruction = append(b, instruction);
    for (uint32_t i = 0; i < assembly->output_count; i++)
        outputs[i] = append(
            b, with_bits(CREATE(b, IR_ASSEMBLY_RESULT, assembly->output_types[i], instruction), i));
}

IrBlock **ir_terminate(IrBuilder *b, IrValue *terminator, size_t successor_count) {
    IrBlock *block = b->block;
    append(b, terminator);
    block->successor_count = (uint32_t)successor_count;
    block->successors = arena_allocate(&b->module->cx->arena, successor_count * sizeof(IrBlock *));
    b->block = NULL;
    return block->successors;
}

static IrBlock **terminate(IrBuilder *b, IrOp op, IrValue *operand, size_t successor_count) {
    return ir_terminate(b, ir_create(b, op, b->state->void_type, &operand, operand != NULL),
                        successor_count);
}

void ir_jump(IrBuilder *b, IrBlock *target) {
    if (b->block) terminate(b, IR_JUMP, NULL, 1)[0] = target;
}

void ir_branch(IrBuilder *b, IrValue *condition, IrBlock *if_true, IrBlock *if_false) {
    if (!b->block) return;
    if (condition->op == IR_CONSTANT || if_true == if_false) {
        ir_jump(b, ir_is_zero(condition) ? if_false : if_true);
        return;
    }
    bool is_inverted = condition->op == IR_NOT;
    if (is_inverted) condition = condition->operands[0];
    IrBlock **successors = terminate(b, IR_BRANCH, condition, 2);
    successors[is_inverted] = if_true;
    successors[!is_inverted] = if_false;
}

// A phi has one operand for each predecessor in SPIR-V, but one for each edge in LLVM, and drivers
// that translate one to the other do not all mend that. So the edges that share a target first
// meet in a block of their own. Meanwhile a target's `stand_in` is that block.
static void join_shared_edges(IrBuilder *b, IrBlock **edges, size_t count) {
    for (size_t i = 0; i < count; i++) edges[i]->edge_count++;
    for (size_t i = 0; i < count; i++) {
        IrBlock *target = edges[i];
        if (target->edge_count > 1 && !target->stand_in) {
            b->block = target->stand_in = ir_block_create(b);
            ir_jump(b, target);
        }
        if (target->stand_in) edges[i] = target->stand_in;
        if (!--target->edge_count) target->stand_in = NULL;
    }
}

static void append_switch(IrBuilder *b, IrValue *value, IrBlock *otherwise, const uint64_t *cases,
                          IrBlock *const *targets, size_t count) {
    IrBlock *block = b->block;
    IrBlock **successors = terminate(b, IR_SWITCH, value, count + 1);
    uint64_t *values = arena_allocate(&b->module->cx->arena, count * sizeof *values);
    successors[0] = otherwise;
    for (size_t i = 0; i < count; i++) {
        values[i] = cases[i] & ir_type_mask(value->type);
        successors[i + 1] = targets[i];
    }
    block->last->cases = values;
    join_shared_edges(b, successors, count + 1);
}

void ir_switch(IrBuilder *b, IrValue *value, IrBlock *otherwise, const uint64_t *cases,
               IrBlock *const *targets, size_t count) {
    if (!b->block) return;
    if (value->op == IR_CONSTANT || !count) {
        size_t i = 0;
        while (i < count && (cases[i] & ir_type_mask(value->type)) != value->bits) i++;
        ir_jump(b, i < count ? targets[i] : otherwise);
        return;
    }
    size_t done = 0;
    for (; count - done > IR_MAX_CASES; done += IR_MAX_CASES) {
        IrBlock *rest = ir_block_create(b);
        append_switch(b, value, rest, cases + done, targets + done, IR_MAX_CASES);
        b->block = rest;
    }
    append_switch(b, value, otherwise, cases + done, targets + done, count - done);
}

void ir_return(IrBuilder *b, IrValue *value) {
    if (b->block) terminate(b, IR_RETURN, value, 0);
}

void ir_unreachable(IrBuilder *b) {
    if (b->block) terminate(b, IR_UNREACHABLE, NULL, 0);
}
