#include "analysis/pointers.h"

#include "analysis/behavior.h"

// A pointer is a distance from its root: an object, or a pointer that cannot be taken apart.
typedef struct {
    const IrValue *root;
    MemoryRegion address;
    Object object; // if this is the root
} Pointer;

struct Pointers {
    Arena *arena;
    Pointer **by_value; // NULL for other values, and for pointers that come later
};

static Pointer *pointer_of(const Pointers *pointers, const IrValue *value) {
    return ir_is_constant(value) ? NULL : pointers->by_value[value->id];
}

static bool is_object(const IrValue *value) {
    return value->op == IR_VARIABLE || value->op == IR_PARAMETER;
}

static bool is_choice(const IrValue *value) {
    return value->op == IR_PHI || value->op == IR_SELECT;
}

static uint32_t first_alternative(const IrValue *choice) { return choice->op == IR_SELECT; }

// ---- Addresses -------------------------------------------------------------------------------

uint64_t analysis_member_offset(const IrType *type, uint64_t index) {
    uint64_t offset = 0;
    for (uint64_t i = 0;; i++) {
        if (!type->is_packed) offset = align_up(offset, MAX(type->members[i]->alignment, 1));
        if (i == index) return offset;
        offset += type->members[i]->size;
    }
}

static MemoryRegion step_by(MemoryRegion address, const IrValue *index, uint64_t step) {
    if (index->op != IR_CONSTANT) return analysis_region_index(address, step);
    return analysis_region_advance(
        address, analysis_arithmetic_constant(index->type, index->bits).constant, step);
}

static MemoryRegion derived_address(const IrValue *value, MemoryRegion address) {
    const IrType *base = value->operands[0]->type->element;
    switch (value->op) {
    case IR_MEMBER:
        return analysis_region_advance(address, 1, analysis_member_offset(base, value->bits));
    case IR_OFFSET: return step_by(address, value->operands[1], base->size);
    case IR_ELEMENT:
        return step_by(analysis_region_enter_array(address, base->size), value->operands[1],
                       base->element->size);
    default: return address;
    }
}

// If the alternatives that are known share a root, the choice has it too. One that comes round a
// loop is taken to have stepped through whole elements.
static void join_alternatives(const Pointers *pointers, const IrValue *choice, Pointer *result) {
    Pointer joined = {0};
    bool is_in_loop = false;
    for (uint32_t i = first_alternative(choice); i < choice->count; i++) {
        const IrValue *operand = choice->operands[i];
        const Pointer *alternative = pointer_of(pointers, operand);
        if (!alternative) {
            if (ir_is_constant(operand)) return;
            is_in_loop = true;
        } else if (!joined.root) {
            joined = (Pointer){.root = alternative->root, .address = alternative->address};
        } else if (joined.root == alternative->root) {
            joined.address = analysis_region_join(joined.address, alternative->address);
        } else {
            return;
        }
    }
    if (is_in_loop)
        joined.address = analysis_region_index(joined.address, MAX(choice->type->element->size, 1));
    if (joined.root) *result = joined;
}

static void resolve(Pointers *pointers, const IrValue *value) {
    if (!may_point_to_private(value->type)) return;
    Pointer pointer = {.root = value, .address = analysis_region_start()};
    const Pointer *base =
        pointer_is_derived(value) ? pointer_of(pointers, value->operands[0]) : NULL;
    if (base) {
        pointer.root = base->root;
        pointer.address = derived_address(value, base->address);
    } else if (value->op == IR_VARIABLE) {
        pointer.address = analysis_region_enter_array(pointer.address, value->type->element->size);
    } else if (is_choice(value)) {
        join_alternatives(pointers, value, &pointer);
    }
    pointers->by_value[value->id] = arena_copy(pointers->arena, &pointer, sizeof pointer);
}

size_t analysis_pointers_targets(const Pointers *pointers, const IrValue *value,
                                 Pointee targets[MAX_TARGETS]) {
    const Pointer *pointer = pointer_of(pointers, value);
    if (!pointer) return 0;
    const IrValue *root = pointer->root;
    if (is_object(root)) {
        targets[0] = (Pointee){root, pointer->address, true};
        return 1;
    }
    if (!is_choice(root) || root->count > MAX_TARGETS) return 0;
    size_t count = 0;
    for (uint32_t i = first_alternative(root); i < root->count; i++) {
        const Pointer *alternative = pointer_of(pointers, root->operands[i]);
        if (!alternative || !is_object(alternative->root)) continue;
        MemoryRegion address = analysis_region_from(alternative->address, pointer->address);
        targets[count++] = (Pointee){alternative->root, address, false};
    }
    return count;
}

Object *analysis_pointers_object(const Pointers *pointers, const IrValue *object) {
    return &pointer_of(pointers, object)->object;
}

// ---- Writes and escapes ----------------------------------------------------------------------

MemoryRegion analysis_pointers_builtin_access(const IrValue *call, uint32_t operand) {
    const IrType *target = call->operands[operand]->type->element;
    if (call->overload->form != FORM_OVERLOADS ||
        analysis_behavior_of(call->overload) == BEHAVIOR_INDEXES)
        return analysis_region_around(analysis_region_start());
    return analysis_region_sized(analysis_region_start(), target->size);
}

static bool builtin_writes(const IrValue *call, uint32_t operand) {
    const BuiltinOverload *overload = call->overload;
    if (overload->form != FORM_OVERLOADS) return overload->form == FORM_READ_PIPE;
    bool returns_struct = overload->result->kind == TYPE_RECORD;
    if (returns_struct && operand == 0) return true;
    const Type *parameter = overload->parameters[operand - returns_struct];
    return parameter->kind == TYPE_POINTER && !(parameter->element->qualifiers & QUALIFIER_CONST);
}

// Returns false if the instruction writes nothing through this operand.
static bool written_region(const IrValue *instruction, uint32_t operand, MemoryRegion *region) {
    switch (instruction->op) {
    case IR_STORE:
        *region =
            analysis_region_sized(analysis_region_start(), instruction->operands[1]->type->size);
        return operand == 0;
    case IR_COPY:
    case IR_CLEAR:
        *region = analysis_region_sized(analysis_region_start(), instruction->bits);
        return operand == 0;
    case IR_CALL: {
        const IrFunction *callee = instruction->function;
        *region = analysis_region_around(analysis_region_start());
        return !callee->parameters || !(callee->parameters[operand].flags &
                                        (IR_PARAMETER_BY_VALUE | IR_PARAMETER_READ_ONLY));
    }
    case IR_BUILTIN:
        *region = analysis_pointers_builtin_access(instruction, operand);
        return builtin_writes(instruction, operand);
    default: return false;
    }
}

bool analysis_pointer_is_written(const IrValue *instruction, uint32_t operand) {
    MemoryRegion region;
    return written_region(instruction, operand, &region);
}

static bool lets_escape(const Pointers *pointers, const IrValue *instruction, uint32_t operand) {
    switch (instruction->op) {
    case IR_STORE: return operand == 1;
    case IR_PHI:
    case IR_SELECT:
        return pointer_of(pointers, instruction)->root !=
               pointer_of(pointers, instruction->operands[operand])->root;
    case IR_BUILTIN: return instruction->overload->form == FORM_TO_SPACE;
    default: return instruction->op == IR_RETURN || instruction->op == IR_POINTER_TO_INTEGER;
    }
}

static void note_use(Pointers *pointers, const IrValue *instruction, uint32_t operand) {
    Pointee targets[MAX_TARGETS];
    size_t count = analysis_pointers_targets(pointers, instruction->operands[operand], targets);
    MemoryRegion written;
    bool writes = count && written_region(instruction, operand, &written);
    for (size_t i = 0; i < count; i++) {
        Object *object = &pointer_of(pointers, targets[i].object)->object;
        object->escapes |= lets_escape(pointers, instruction, operand);
        if (!writes) continue;
        Write *write = ARENA_NEW(pointers->arena, Write);
        *write = (Write){instruction, operand, targets[i],
                         analysis_region_from(targets[i].address, written), NULL};
        *(object->writes ? &object->last_write->next : &object->writes) = write;
        object->last_write = write;
    }
}

static void note_uses(Pointers *pointers, const IrValue *instruction) {
    if (instruction->op == IR_LOAD || pointer_is_derived(instruction)) return;
    for (uint32_t i = 0; i < instruction->count; i++)
        if (pointer_of(pointers, instruction->operands[i])) note_use(pointers, instruction, i);
}

const Pointers *analysis_pointers_create(Context *cx, const IrFunction *function) {
    Pointers *pointers = ARENA_NEW(&cx->arena, Pointers);
    pointers->arena = &cx->arena;
    pointers->by_value = ARENA_ARRAY(&cx->arena, Pointer *, function->value_count);
    for (uint64_t i = 0; i < function->type->count; i++)
        resolve(pointers, function->parameters[i].value);
    for (uint32_t id = 0; id < function->block_count; id++)
        for (const IrValue *value = function->blocks[id]->first; value; value = value->next)
            resolve(pointers, value);
    for (uint32_t id = 0; id < function->block_count; id++)
        for (const IrValue *value = function->blocks[id]->first; value; value = value->next)
            note_uses(pointers, value);
    return pointers;
}

// ---- Updates ---------------------------------------------------------------------------------

// `steps` bounds the values that are looked at.
static bool are_alike(const IrValue *a, const IrValue *b, unsigned *steps) {
    if (a == b) return true;
    bool is_query = a->op == IR_BUILTIN && a->overload->class == CLASS_QUERY;
    bool is_repeatable = is_query || a->op == IR_LOAD || a->op == IR_EXTRACT ||
                         pointer_is_derived(a) || ir_op_has(a->op, IR_INTEGER_MATH | IR_RESIZES);
    if (!*steps || !is_repeatable || a->op != b->op || a->type != b->type ||
        (a->op == IR_MEMBER && a->bits != b->bits) || (is_query && a->overload != b->overload))
        return false;
    --*steps;
    for (uint32_t i = 0; i < a->count; i++)
        if (!are_alike(a->operands[i], b->operands[i], steps)) return false;
    return true;
}

// Not `&`, with which a bit-field is assigned.
static bool is_arithmetic(const IrValue *value) {
    if (value->op != IR_BUILTIN)
        return value->op != IR_AND &&
               ir_op_has(value->op, IR_INTEGER_MATH | IR_FLOAT_MATH | IR_RESIZES);
    switch (value->overload->operation) {
    case OPERATION_FMA:
    case OPERATION_FMAX:
    case OPERATION_FMIN:
    case OPERATION_MAD:
    case OPERATION_MAD24:
    case OPERATION_MAX:
    case OPERATION_MIN: return true;
    default: return false;
    }
}

static bool uses_load_from(const IrValue *value, const IrValue *pointer, unsigned *steps) {
    if (value->op == IR_LOAD) return are_alike(value->operands[0], pointer, steps);
    if (!*steps || !is_arithmetic(value)) return false;
    --*steps;
    for (uint32_t i = 0; i < value->count; i++)
        if (uses_load_from(value->operands[i], pointer, steps)) return true;
    return false;
}

bool analysis_pointer_is_updated(const IrValue *instruction) {
    if (instruction->op == IR_BUILTIN) {
        BuiltinOperation operation = instruction->overload->operation;
        return instruction->overload->class == CLASS_ATOMIC && operation != OPERATION_ATOMIC_LOAD &&
               operation != OPERATION_ATOMIC_INIT && operation != OPERATION_ATOMIC_STORE &&
               operation != OPERATION_ATOMIC_FLAG_CLEAR && operation != OPERATION_ATOMIC_EXCHANGE &&
               operation != OPERATION_OLD_ATOMIC_XCHG;
    }
    unsigned steps = 24;
    return instruction->op == IR_STORE && instruction->operands[1]->op != IR_LOAD &&
           uses_load_from(instruction->operands[1], instruction->operands[0], &steps);
}

static const IrValue *without_casts(const IrValue *pointer) {
    for (int i = 0; i < 4 && (pointer->op == IR_BITCAST || pointer->op == IR_SPACE_CAST); i++)
        pointer = pointer->operands[0];
    return pointer;
}

bool analysis_pointer_is_verified(const IrFunction *function, const IrValue *load, uint32_t block) {
    enum { MAX_DISTANCE = 48 };
    const IrValue *at = load;
    for (unsigned distance = 0, steps = 24; distance < MAX_DISTANCE; distance++) {
        if (!at->next && ++block == function->block_count) return false;
        at = at->next ? at->next : function->blocks[block]->first;
        BuiltinOperation operation =
            at->op == IR_BUILTIN ? at->overload->operation : OPERATION_NONE;
        if ((operation == OPERATION_OLD_ATOMIC_CMPXCHG ||
             operation == OPERATION_ATOMIC_COMPARE_EXCHANGE) &&
            are_alike(without_casts(at->operands[0]), without_casts(load->operands[0]), &steps))
            return true;
    }
    return false;
}
