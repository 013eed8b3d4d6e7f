// Follows each pointer back to its object. No address is involved, so a private array that was
// free to live in registers still is, and a pointer may leave its object and come back.
#include "sanitize/internal.h"

Origin sanitize_object(Sanitizer *s, IrValue *size, IrValue *base) {
    return (Origin){size_value(s, 0), size, base ? base : word_value(s, NOT_LOCAL)};
}

Origin sanitize_unknown_object(Sanitizer *s) {
    return sanitize_object(s, size_value(s, UINT64_MAX), NULL);
}

static Origin global_origin(Sanitizer *s, const IrGlobal *global) {
    // Another unit's definition may be larger.
    if (global->linkage == LINKAGE_IMPORT || global->is_weak) return sanitize_unknown_object(s);
    bool is_watched = global->space == SPACE_LOCAL && s->shared_types[SHARED_RACES];
    return sanitize_object(s, size_value(s, global->type->size),
                           is_watched ? word_value(s, s->local_bases[global->id]) : NULL);
}

Origin sanitize_origin(Sanitizer *s, const IrValue *pointer) {
    switch (pointer->op) {
    case IR_PARAMETER: return s->parameter_origins[pointer->id];
    case IR_GLOBAL: return global_origin(s, pointer->global);
    case IR_NULL: return sanitize_object(s, size_value(s, 0), NULL);
    case IR_VARIABLE: return sanitize_object(s, size_value(s, pointer->type->element->size), NULL);
    default: return ir_is_constant(pointer) ? sanitize_unknown_object(s) : s->origins[pointer->id];
    }
}

bool sanitize_may_be_local(const IrValue *pointer) {
    enum { MAX_STEPS = 16 };
    for (unsigned i = 0; i < MAX_STEPS && pointer->type->space == SPACE_GENERIC; i++) {
        if (!ir_op_has(pointer->op, IR_ADDRESS) && pointer->op != IR_SPACE_CAST &&
            pointer->op != IR_BITCAST)
            break;
        pointer = pointer->operands[0];
    }
    return pointer->type->space == SPACE_LOCAL || pointer->type->space == SPACE_GENERIC;
}

void sanitize_begin_origins(Sanitizer *s, const IrFunction *function) {
    s->origins = ARENA_ARRAY(&s->cx->scratch, Origin, function->value_count);
    for (uint32_t i = 0; i < function->block_count; i++) {
        IrBlock *block = function->blocks[i];
        for (const IrValue *phi = block->first; phi->op == IR_PHI; phi = phi->next)
            if (is_pointer(phi))
                s->origins[phi->id] = (Origin){ir_phi(&s->b, block, s->module->size_type),
                                               ir_phi(&s->b, block, s->module->size_type),
                                               ir_phi(&s->b, block, s->word)};
    }
}

void sanitize_end_origins(Sanitizer *s, const IrFunction *function) {
    for (uint32_t i = 0; i < function->block_count; i++) {
        for (const IrValue *phi = function->blocks[i]->first; phi->op == IR_PHI; phi = phi->next) {
            for (uint32_t j = 0; is_pointer(phi) && j < phi->count; j++) {
                Origin merged = s->origins[phi->id], part = sanitize_origin(s, phi->operands[j]);
                merged.offset->operands[j] = part.offset;
                merged.size->operands[j] = part.size;
                merged.base->operands[j] = part.base;
            }
        }
    }
}

static Origin moved(Sanitizer *s, const IrValue *address) {
    const IrValue *from = address->operands[0];
    Origin origin = sanitize_origin(s, from);
    IrValue *distance = address->op == IR_MEMBER
                            ? size_value(s, from->type->element->offsets[address->bits])
                            : ir_binary(&s->b, IR_MULTIPLY, address->operands[1],
                                        size_value(s, address->type->element->size), 0);
    origin.offset = ir_binary(&s->b, IR_ADD, origin.offset, distance, 0);
    return origin;
}

static Origin selected(Sanitizer *s, const IrValue *select) {
    IrValue *condition = select->operands[0];
    Origin a = sanitize_origin(s, select->operands[1]), b = sanitize_origin(s, select->operands[2]);
    return (Origin){ir_select(&s->b, condition, a.offset, b.offset),
                    ir_select(&s->b, condition, a.size, b.size),
                    ir_select(&s->b, condition, a.base, b.base)};
}

static IrValue *address_of(Sanitizer *s, IrValue *pointer) {
    return ir_convert(&s->b, IR_POINTER_TO_INTEGER, pointer, s->module->size_type);
}

static Origin recalled(Sanitizer *s, IrValue *pointer) {
    IrValue *found = SANITIZE_CALL(s, "recall_pointer", s->shared[SHARED_POINTERS],
                                   address_of(s, pointer), word_value(s, pointer->type->space));
    IrValue *parts[3];
    for (uint32_t i = 0; i < COUNT_OF(parts); i++) {
        IrValue *member = ir_member(&s->b, found, i);
        parts[i] = ir_load(&s->b, member, member->type->element->alignment, 0);
    }
    return (Origin){parts[0], parts[1], parts[2]};
}

static bool keeps_origin(const IrValue *instruction) {
    if (instruction->op == IR_BITCAST || instruction->op == IR_SPACE_CAST) return true;
    BuiltinOperation operation =
        instruction->op == IR_BUILTIN ? instruction->overload->operation : OPERATION_NONE;
    return operation == OPERATION_TO_GLOBAL || operation == OPERATION_TO_LOCAL ||
           operation == OPERATION_TO_PRIVATE;
}

void sanitize_follow(Sanitizer *s, const IrValue *instruction, IrValue *value) {
    if (instruction->op == IR_STORE && is_pointer(instruction->operands[1]) &&
        s->shared[SHARED_POINTERS]) {
        IrValue *pointer = instruction->operands[1];
        Origin origin = sanitize_origin(s, pointer);
        SANITIZE_CALL(s, "remember_pointer", s->shared[SHARED_POINTERS], address_of(s, pointer),
                      word_value(s, pointer->type->space), origin.offset, origin.size, origin.base);
    }
    if (!is_pointer(instruction)) return;
    Origin *origin = &s->origins[instruction->id];
    if (ir_op_has(instruction->op, IR_ADDRESS))
        *origin = moved(s, instruction);
    else if (keeps_origin(instruction))
        *origin = sanitize_origin(s, instruction->operands[0]);
    else if (instruction->op == IR_SELECT)
        *origin = selected(s, instruction);
    else if (instruction->op == IR_LOAD && s->shared[SHARED_POINTERS])
        *origin = recalled(s, value);
    else
        *origin = sanitize_unknown_object(s);
}
