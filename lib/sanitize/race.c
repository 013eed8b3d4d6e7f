// -fsanitize=race. Each access to local memory is noted in the cells that lib/device/sanitize.cl
// keeps beside it, and each barrier with a local fence makes those notes old.
#include "sanitize/internal.h"

enum { MAX_RACE_SITES = 2047 }; // what a cell has room for; later sites are reported with no note
enum { UNPLACED = INT32_MAX };

static bool is_operation(const IrValue *instruction, BuiltinOperation operation) {
    return instruction->op == IR_BUILTIN && instruction->overload->operation == operation;
}

static bool is_barrier_of(const IrValue *instruction, GroupScope group) {
    return instruction->op == IR_BUILTIN && instruction->overload->class == CLASS_BARRIER &&
           instruction->overload->group == group;
}

static bool is_local_atomic(const IrValue *instruction) {
    return instruction->op == IR_BUILTIN && instruction->overload->class == CLASS_ATOMIC &&
           sanitize_may_be_local(instruction->operands[0]);
}

// Atomics agree with each other, and the old way to load one is a volatile read. A loop around a
// compare-exchange starts with a plain read, whose value it then verifies.
static bool is_watched(const Sanitizer *s, const IrValue *instruction, const MemoryAccess *access) {
    return sanitize_may_be_local(instruction->operands[access->operand]) &&
           !sanitize_is_async_copy(instruction) &&
           !is_operation(instruction, OPERATION_ATOMIC_LOAD) &&
           !is_operation(instruction, OPERATION_OLD_ATOMIC_CMPXCHG) &&
           !(instruction->op == IR_LOAD && instruction->flags & IR_VOLATILE &&
             s->has_local_atomics);
}

static void place_variables(Sanitizer *s, const IrValue *instruction, uint32_t *end) {
    for (uint32_t i = 0; i < instruction->count; i++) {
        const IrValue *operand = instruction->operands[i];
        if (operand->op != IR_GLOBAL || operand->global->space != SPACE_LOCAL) continue;
        uint32_t *base = &s->local_bases[operand->global->id];
        if (*base == UNPLACED) *base = *end;
        uint64_t own_end = align_up(*base + operand->global->type->size, LOCAL_ALIGNMENT);
        *end = (uint32_t)MIN(MAX(*end, own_end), NOT_LOCAL);
    }
}

static bool has_local_parameter(const IrType *signature) {
    for (size_t i = 0; i < signature->count; i++)
        if (signature->members[i]->kind == IR_TYPE_POINTER &&
            signature->members[i]->space == SPACE_LOCAL)
            return true;
    return false;
}

// The variables of kernels that others call come first, so that they suit every caller.
bool sanitize_prepare_races(Sanitizer *s) {
    size_t count = s->module->globals.count;
    bool has_local_memory = false;
    s->local_bases = ARENA_ARRAY(&s->cx->arena, uint32_t, count);
    for (size_t i = 0; i < count; i++) {
        s->local_bases[i] = UNPLACED;
        has_local_memory |= s->module->globals.items[i]->space == SPACE_LOCAL;
    }
    uint32_t end = 0;
    for (size_t i = 0; i < s->function_count; i++) {
        const IrFunction *function = s->module->functions.items[i];
        has_local_memory |= function->is_kernel && has_local_parameter(function->type);
        for (uint32_t j = 0; j < function->block_count && !function->is_analysis_only; j++) {
            for (const IrValue *at = function->blocks[j]->first; at; at = at->next) {
                if (function->is_called) place_variables(s, at, &end);
                s->has_local_atomics |= is_local_atomic(at);
            }
        }
    }
    s->first_own_base = end;
    return has_local_memory;
}

static void note_use(Sanitizer *s, const IrValue *instruction, LocalUse *use) {
    place_variables(s, instruction, &use->size);
    for (uint32_t i = 0; i < instruction->count; i++)
        use->uses_local_memory |= instruction->operands[i]->op == IR_GLOBAL &&
                                  instruction->operands[i]->type->space == SPACE_LOCAL;
    use->uses_sub_groups |= is_barrier_of(instruction, GROUP_SUB_GROUP);
    MemoryAccess accesses[MAX_ACCESSES];
    unsigned count = sanitize_accesses(s, instruction, false, accesses);
    for (unsigned i = 0; i < count; i++) {
        if (!is_watched(s, instruction, &accesses[i])) continue;
        uint64_t bits = accesses[i].alignment;
        if (instruction->op == IR_LOAD && s->used_lanes[instruction->id] != ALL_LANES)
            bits |= ir_type_lane(instruction->type)->size;
        use->shift = MIN(use->shift, (unsigned)__builtin_ctzll(bits));
    }
}

// A cell watches as many bytes as every access of the kernel covers, which loses no precision.
LocalUse sanitize_local_use(Sanitizer *s, const IrFunction *kernel) {
    Arena *scratch = &s->cx->scratch;
    LocalUse use = {.size = s->first_own_base,
                    .shift = (unsigned)__builtin_ctz(LOCAL_ALIGNMENT),
                    .uses_local_memory = has_local_parameter(s->signatures[kernel->id])};
    bool *is_seen = ARENA_ARRAY(scratch, bool, s->function_count);
    const IrFunction **pending = ARENA_ARRAY(scratch, const IrFunction *, s->function_count);
    size_t count = 0;
    for (pending[count++] = kernel; count;) {
        const IrFunction *function = pending[--count], *body = s->bodies[function->id];
        if (!body) {
            use.import = function;
            continue;
        }
        sanitize_find_used_lanes(s, body);
        for (uint32_t i = 0; i < body->block_count; i++) {
            for (const IrValue *at = body->blocks[i]->first; at; at = at->next) {
                note_use(s, at, &use);
                if (at->op != IR_CALL || is_seen[at->function->id]) continue;
                is_seen[at->function->id] = true;
                pending[count++] = at->function;
            }
        }
    }
    return use;
}

static unsigned lanes_taken(const IrValue *user, uint32_t operand) {
    unsigned count = user->operands[operand]->type->lanes, lanes = 0;
    if (user->op == IR_EXTRACT) // with a variable index, which lane it is goes unwatched
        return user->operands[1]->op == IR_CONSTANT ? 1U << (user->operands[1]->bits % IR_MAX_LANES)
                                                    : 0;
    if (user->op != IR_SHUFFLE) return ALL_LANES;
    unsigned first = operand ? user->operands[0]->type->lanes : 0;
    for (unsigned i = 0; i < user->type->lanes; i++)
        if (user->lanes[i] >= first && user->lanes[i] < first + count)
            lanes |= 1U << (user->lanes[i] - first);
    return lanes;
}

// cells[i].x loads a whole vector, whose other lanes may belong to other work-items.
void sanitize_find_used_lanes(Sanitizer *s, const IrFunction *function) {
    s->used_lanes = ARENA_ARRAY(&s->cx->scratch, uint16_t, function->value_count);
    for (uint32_t i = 0; i < function->block_count; i++) {
        for (const IrValue *at = function->blocks[i]->first; at; at = at->next) {
            if (at->type->kind != IR_TYPE_VECTOR) s->used_lanes[at->id] = ALL_LANES;
            for (uint32_t j = 0; j < at->count; j++)
                if (at->operands[j]->op == IR_LOAD && at->operands[j]->type->kind == IR_TYPE_VECTOR)
                    s->used_lanes[at->operands[j]->id] |= lanes_taken(at, j);
        }
    }
}

static IrValue *differ(Sanitizer *s, IrValue *a, IrValue *b) {
    unsigned lanes = a->type->lanes;
    const IrType *bits =
        ir_type_vector(s->module, ir_type_int(s->module, ir_type_lane(a->type)->bits), lanes);
    a = ir_convert(&s->b, IR_BITCAST, a, bits);
    IrValue *each = ir_binary(&s->b, IR_XOR, a, ir_convert(&s->b, IR_BITCAST, b, bits), 0);
    IrValue *any = lanes == 1 ? each : ir_null(s->module, bits->element);
    for (unsigned i = 0; lanes > 1 && i < lanes; i++)
        any = ir_binary(&s->b, IR_OR, any, ir_extract(&s->b, each, word_value(s, i)), 0);
    return ir_compare(&s->b, IR_NOT_EQUAL, any, ir_null(s->module, any->type));
}

// The access's place in local memory, or one past all of it if it is outside its object.
static IrValue *position_of(Sanitizer *s, const IrValue *instruction, const MemoryAccess *access) {
    Origin origin = sanitize_origin(s, instruction->operands[access->operand]);
    IrValue *offset = resized(s, ir_binary(&s->b, IR_ADD, origin.offset, access->skip, 0), s->word);
    IrValue *is_unknown = ir_compare(&s->b, IR_EQUAL, origin.base, word_value(s, NOT_LOCAL));
    if (!s->cx->config->sanitize_bounds)
        is_unknown = ir_binary(&s->b, IR_OR, is_unknown, sanitize_is_outside(s, origin, access), 0);
    return ir_select(&s->b, is_unknown, word_value(s, NOT_LOCAL),
                     ir_binary(&s->b, IR_ADD, origin.base, offset, 0));
}

static void note(Sanitizer *s, const IrValue *instruction, const MemoryAccess *access,
                 IrValue *is_same) {
    uint64_t site = s->race_sites.count < MAX_RACE_SITES ? s->race_sites.count + 1 : 0;
    if (site) LIST_PUSH(s->cx, &s->race_sites, source_place(s->cx, s->b.loc));
    IrValue *other = SANITIZE_CALL(s, "note_access", s->shared[SHARED_RACES],
                                   position_of(s, instruction, access), access->size,
                                   word_value(s, access->kind), word_value(s, site), is_same);
    IrBlock *after = sanitize_if(s, ir_compare(&s->b, IR_NOT_EQUAL, other, word_value(s, 0)));
    IrValue *offset = sanitize_origin(s, instruction->operands[access->operand]).offset;
    sanitize_report_race(s, access->kind, ir_binary(&s->b, IR_ADD, offset, access->skip, 0), other);
    ir_start_block(&s->b, after);
}

static void note_lanes(Sanitizer *s, const IrValue *load, MemoryAccess access) {
    unsigned lanes = s->used_lanes[load->id];
    uint64_t size = load->type->element->size;
    for (unsigned first = 0, end; first < load->type->lanes; first = end + 1) {
        for (end = first; end < load->type->lanes && lanes >> end & 1;) end++;
        access.skip = size_value(s, first * size);
        access.size = size_value(s, (end - first) * size);
        if (end > first) note(s, load, &access, word_value(s, false));
    }
}

// Work-items that all write one value do no harm. Where they take turns, the value before the store
// tells; where they run in step, the value after it.
static IrValue *watch_store(Sanitizer *s, IrValue *store, const MemoryAccess *access) {
    IrBuilder *b = &s->b;
    IrValue *pointer = store->operands[0], *value = store->operands[1];
    IrValue *was_written =
        SANITIZE_CALL(s, "was_written", s->shared[SHARED_RACES], position_of(s, store, access));
    IrValue *before = ir_load(b, pointer, ir_alignment(store), IR_VOLATILE);
    IrValue *copy = ir_append(b, ir_clone(b, store));
    IrValue *after = ir_load(b, pointer, ir_alignment(store), IR_VOLATILE);
    was_written = ir_compare(b, IR_NOT_EQUAL, was_written, word_value(s, 0));
    IrValue *replaces = ir_binary(b, IR_AND, was_written, differ(s, before, value), 0);
    note(s, store, access,
         ir_unary(b, IR_NOT, ir_binary(b, IR_OR, replaces, differ(s, after, value), 0), 0));
    return copy;
}

// Whether work-items may order their accesses here without a barrier, as with a lock.
static bool may_synchronize(const Sanitizer *s, const IrValue *call) {
    const BuiltinOverload *overload = call->overload;
    switch (overload->operation) {
    case OPERATION_MEM_FENCE:
    case OPERATION_READ_MEM_FENCE:
    case OPERATION_WRITE_MEM_FENCE:
    case OPERATION_WORK_ITEM_FENCE: return s->has_local_atomics;
    default: break;
    }
    if (!is_local_atomic(call) || overload->parameters[0]->element->kind != TYPE_ATOMIC)
        return false;
    // The order is the first argument of an enumerated type.
    for (uint32_t i = 1; overload->parts.is_explicit && i < call->count; i++)
        if (overload->parameters[i]->tag) return !ir_is_zero(call->operands[i]);
    return true;
}

IrValue *sanitize_watch(Sanitizer *s, IrValue *instruction, const MemoryAccess *accesses,
                        unsigned count) {
    IrValue *races = s->shared[SHARED_RACES];
    if (races && instruction->op == IR_STORE && is_watched(s, instruction, accesses) &&
        ir_type_is_number(ir_type_lane(instruction->operands[1]->type)))
        return watch_store(s, instruction, accesses);
    if (races && instruction->op == IR_BUILTIN && may_synchronize(s, instruction))
        SANITIZE_CALL(s, "note_ordering", races);

    // A copy, because the caller may let another value stand for the instruction.
    IrValue *value = instruction;
    if (count)
        value = ir_append(&s->b, ir_clone(&s->b, instruction));
    else
        ir_keep(&s->b, instruction);
    if (!races) return value;
    if (is_barrier_of(instruction, GROUP_WORK_GROUP))
        SANITIZE_CALL(s, "note_barrier", races, instruction->operands[0]);
    for (unsigned i = 0; i < count; i++) {
        if (!is_watched(s, instruction, &accesses[i])) continue;
        if (instruction->op == IR_LOAD && s->used_lanes[instruction->id] != ALL_LANES)
            note_lanes(s, instruction, accesses[i]);
        else
            note(s, instruction, &accesses[i], word_value(s, false));
    }
    return value;
}
