#include "optimize/memory.h"

static bool is_pointer_cast(const IrValue *value) {
    return (value->op == IR_BITCAST || value->op == IR_SPACE_CAST) &&
           value->type->kind == IR_TYPE_POINTER;
}

bool optimize_constant_step(const IrValue *pointer, int64_t *offset) {
    uint64_t step = 0;
    if (pointer->op == IR_MEMBER) {
        step = pointer->operands[0]->type->element->offsets[pointer->bits];
    } else if (ir_op_has(pointer->op, IR_ADDRESS)) {
        const IrValue *index = pointer->operands[1];
        if (index->op != IR_CONSTANT) return false;
        step = (uint64_t)integer_sign_extend(index->bits, index->type->bits) *
               pointer->type->element->size;
    } else if (!is_pointer_cast(pointer)) {
        return false;
    }
    // Far from overflow, so that callers can add sizes.
    int64_t sum = (int64_t)((uint64_t)*offset + step);
    if (sum < INT32_MIN || sum > INT32_MAX) return false;
    *offset = sum;
    return true;
}

static void note_escapes(const Pointers *pointers, const IrValue *user) {
    uint32_t addresses = user->op == IR_COPY ? 2 : ir_op_has(user->op, IR_MEMORY);
    for (uint32_t i = user->flags & IR_VOLATILE ? 0 : addresses; i < user->count; i++) {
        if (user->operands[i]->type->kind != IR_TYPE_POINTER) continue;
        const IrValue *object = optimize_locate(pointers, user->operands[i]).object;
        if (object->op == IR_VARIABLE)
            pointers->escapes[object->id] |=
                user->op == IR_PHI ? ESCAPES_TO_PHI : ESCAPES_ELSEWHERE;
    }
}

Pointers optimize_trace_pointers(const Optimizer *o) {
    const IrFunction *function = o->function;
    Pointers pointers = {function, ARENA_ARRAY(o->scratch, Location, function->value_count),
                         ARENA_ARRAY(o->scratch, uint8_t, function->value_count)};
    bool has_variables = function->blocks[0]->first->op == IR_VARIABLE;
    for (uint32_t i = 0; i < function->block_count; i++) {
        FOR_EACH_INSTRUCTION (at, function->blocks[i]) {
            if (ir_op_has(at->op, IR_ADDRESS) || is_pointer_cast(at)) {
                Location location = optimize_locate(&pointers, at->operands[0]);
                location.is_punned |= is_pointer_cast(at);
                if (!optimize_constant_step(at, &location.offset)) {
                    location.base = at;
                    location.offset = 0;
                }
                pointers.locations[at->id] = location;
            } else if (has_variables && at->op != IR_PHI) {
                note_escapes(&pointers, at);
            }
        }
    }
    for (uint32_t i = 1; has_variables && i < function->block_count; i++)
        for (IrValue *phi = function->blocks[i]->first; phi->op == IR_PHI; phi = phi->next)
            note_escapes(&pointers, phi);
    return pointers;
}

static Regions one_of(Regions regions, uint32_t number) {
    return (regions & -regions) << number % (uint32_t)__builtin_popcountll(regions);
}

// The first global region is that of all that is not `restrict`.
static Regions global_regions(const Pointers *pointers, const IrValue *object) {
    Regions plain = one_of(GLOBAL_REGIONS, 0);
    if (object->op == IR_GLOBAL) return plain;
    if (object->op != IR_PARAMETER) return GLOBAL_REGIONS;
    bool is_restrict = pointers->function->parameters[object->bits].flags & IR_PARAMETER_RESTRICT;
    return is_restrict ? one_of(GLOBAL_REGIONS - plain, object->id) : plain;
}

Regions optimize_regions_of(const Pointers *pointers, IrValue *pointer) {
    const IrValue *object = optimize_locate(pointers, pointer).object;
    switch (object->type->space) {
    case SPACE_CONSTANT: return 0;
    case SPACE_PRIVATE:
        if (object->op != IR_VARIABLE || pointers->escapes[object->id]) return PRIVATE_REGION;
        return one_of(OWN_REGIONS, object->id);
    case SPACE_LOCAL:
        return object->op == IR_GLOBAL ? one_of(LOCAL_REGIONS, object->global->id) : LOCAL_REGIONS;
    case SPACE_GLOBAL: return global_regions(pointers, object);
    default: return ~OWN_REGIONS;
    }
}
