// Takes private structs, unions and arrays out of memory. A variable whose address goes nowhere is
// dropped if nothing reads it, and split into cells, which become SSA values, if every access has a
// constant offset. Else, if it only ever holds a constant table, the table is read in its place.
#include "optimize/cells.h"
#include "optimize/memory.h"

typedef enum { PLAN_KEEP, PLAN_DROP, PLAN_SPLIT, PLAN_READ_TABLE } Plan;

typedef struct {
    Plan plan;
    Cells cells;
    bool is_read, has_varying_access, is_generic;
    bool is_indirect; // it is copied, or accessed through a derived pointer
    bool needs_bytes; // some access does not fit the cells of its type
    uint64_t widest;  // the largest lane that is loaded or stored
    uint64_t work;    // instructions that splitting its copies would take
    uint32_t write_count;
    IrValue *table; // what a copy fills it with
} Candidate;

typedef struct {
    Optimizer *o;
    Pointers pointers;
    Candidate *candidates; // by the variable's order
    uint32_t first_id;
} Splitter;

// Where a pointer points, and the candidate there or NULL.
typedef struct {
    Candidate *candidate;
    Location location;
    uint64_t offset;
} Target;

static Target target_of(const Splitter *s, IrValue *pointer) {
    Location location = optimize_locate(&s->pointers, pointer);
    const IrValue *object = location.object;
    bool is_candidate = object->op == IR_VARIABLE && !s->pointers.escapes[object->id];
    return (Target){is_candidate ? &s->candidates[object->id - s->first_id] : NULL, location,
                    (uint64_t)location.offset};
}

static Plan plan_of(Target target) { return target.candidate ? target.candidate->plan : PLAN_KEEP; }

static const IrType *accessed_type(const IrValue *access) {
    return access->operands[0]->type->element;
}

// Whether the source copies a struct as such, so that its padding need not be copied.
static bool copies_by_type(const IrValue *copy, Target target) {
    const IrType *type = accessed_type(copy);
    return !target.location.is_punned && type == copy->operands[1]->type->element &&
           type->size == copy->bits;
}

static bool fills_with_table(const IrValue *copy, Target target) {
    const IrValue *source = copy->operands[1], *variable = target.location.object;
    return source->op == IR_GLOBAL && source->type->space == SPACE_CONSTANT &&
           source->global->alignment >= ir_alignment(variable) && copy->operands[0] == variable &&
           copy->bits == variable->type->element->size;
}

static void survey_access(const Splitter *s, const IrValue *access, uint32_t index) {
    Target target = target_of(s, access->operands[index]);
    Candidate *c = target.candidate;
    if (!c) return;
    bool reads = access->op == IR_LOAD || index == 1;
    c->is_read |= reads;
    c->write_count += !reads;
    if (access->op == IR_COPY && !reads && fills_with_table(access, target))
        c->table = access->operands[1];
    c->is_indirect |= access->operands[index] != target.location.object || access->op == IR_COPY ||
                      access->op == IR_CLEAR;
    c->has_varying_access |= target.location.base != target.location.object;
    if (c->has_varying_access || !c->cells.cells) return;

    if (access->op == IR_COPY || access->op == IR_CLEAR) {
        c->has_varying_access |= target.location.offset < 0;
        c->work += optimize_find_cell(&c->cells, target.offset + access->bits) -
                   optimize_find_cell(&c->cells, target.offset) + 1;
        if (access->op == IR_COPY && c->cells.has_padding)
            c->needs_bytes |= !copies_by_type(access, target);
        return;
    }
    const IrType *type = accessed_type(access);
    c->has_varying_access |= ir_type_is_handle(type);
    // Unrolling leaves accesses beyond the ends, in code that never runs.
    if (target.offset >= target.location.object->type->element->size) return;
    c->widest = MAX(c->widest, ir_type_lane(type)->size);
    c->needs_bytes |= !optimize_fits_cells(&c->cells, target.offset, type);
}

static void survey(const Splitter *s) {
    const IrFunction *function = s->o->function;
    for (uint32_t i = 0; i < function->block_count; i++) {
        FOR_EACH_INSTRUCTION (at, function->blocks[i]) {
            if (ir_op_has(at->op, IR_READS | IR_WRITES)) survey_access(s, at, 0);
            if (at->op == IR_COPY) survey_access(s, at, 1);
            Candidate *cast = at->op == IR_SPACE_CAST ? target_of(s, at).candidate : NULL;
            if (cast) cast->is_generic = true;
        }
    }
}

static Plan choose_plan(Optimizer *o, Candidate *c, const IrValue *variable) {
    const IrType *type = variable->type->element;
    if (!c->is_read) return PLAN_DROP;
    if (!c->has_varying_access && c->needs_bytes)
        c->cells = optimize_cells_of_bytes(o, type->size, MAX(c->widest, MIN(type->alignment, 4)));
    // A variable with only plain loads and stores has been refused promotion already.
    if (!c->has_varying_access && c->cells.cells && c->is_indirect && optimize_spend(o, c->work))
        return PLAN_SPLIT;
    return c->table && c->write_count == 1 && !c->is_generic ? PLAN_READ_TABLE : PLAN_KEEP;
}

// The address of a value of `type` at this offset: by members and elements where they lead to one.
static IrValue *address_within(Optimizer *o, IrValue *pointer, uint64_t offset,
                               const IrType *type) {
    IrBuilder *b = &o->b;
    const IrType *size_type = o->module->size_type;
    for (const IrType *whole; (whole = pointer->type->element)->size > offset;) {
        if (whole->kind != IR_TYPE_STRUCT && whole->kind != IR_TYPE_ARRAY) break;
        uint64_t index = ir_type_part_at(whole, &offset);
        pointer = whole->kind == IR_TYPE_STRUCT
                      ? ir_member(b, pointer, (uint32_t)index)
                      : ir_element(b, pointer, ir_constant(o->module, size_type, index));
    }
    AddressSpace space = pointer->type->space;
    if (offset) {
        pointer = ir_convert(b, IR_BITCAST, pointer,
                             ir_type_pointer(o->module, ir_type_int(o->module, 8), space));
        pointer = ir_offset(b, pointer, ir_constant(o->module, size_type, offset));
    }
    return ir_convert(b, IR_BITCAST, pointer, ir_type_pointer(o->module, type, space));
}

// One side of a copy.
typedef struct {
    Target target;
    IrValue *pointer; // NULL for the source of a clear
} Side;

static void copy_part(Optimizer *o, const IrValue *copy, Side to, Side from, uint64_t offset,
                      const IrType *type) {
    uint64_t bits = ir_alignment(copy) | type->alignment | offset;
    unsigned alignment = (unsigned)(bits & -bits);
    IrValue *value;
    if (!from.pointer)
        value = ir_null(o->module, type);
    else if (plan_of(from.target) == PLAN_SPLIT)
        value = optimize_read_cells(o, &from.target.candidate->cells, from.target.offset + offset,
                                    type);
    else
        value = ir_load(&o->b, address_within(o, from.pointer, offset, type), alignment, 0);
    if (plan_of(to.target) == PLAN_SPLIT)
        optimize_write_cells(o, &to.target.candidate->cells, to.target.offset + offset, value);
    else
        ir_store(&o->b, address_within(o, to.pointer, offset, type), value, alignment, 0);
}

// Goes by the cells of one side. Of a cell that is only partly inside, it copies single bytes.
static void split_copy(Optimizer *o, const IrValue *copy, Side to, Side from) {
    Target guide = plan_of(to.target) == PLAN_SPLIT ? to.target : from.target;
    const Cells *cells = &guide.candidate->cells;
    uint64_t start = guide.offset, end = start + copy->bits;
    for (uint32_t i = optimize_find_cell(cells, start);
         i < cells->count && cells->cells[i].offset < end; i++) {
        const Cell *cell = &cells->cells[i];
        uint64_t cell_end = cell->offset + cell->type->size;
        if (cell->offset >= start && cell_end <= end)
            copy_part(o, copy, to, from, cell->offset - start, cell->type);
        else
            for (uint64_t at = MAX(cell->offset, start); at < MIN(cell_end, end); at++)
                copy_part(o, copy, to, from, at - start, ir_type_int(o->module, 8));
    }
}

// Returns whether the access is still needed.
static bool rewrite_access(const Splitter *s, IrValue *access) {
    Optimizer *o = s->o;
    Side to = {target_of(s, access->operands[0]), access->operands[0]}, from = {0};
    if (access->op == IR_COPY)
        from = (Side){target_of(s, access->operands[1]), access->operands[1]};
    Plan plan = plan_of(to.target);
    if (access->op != IR_LOAD && (plan == PLAN_DROP || plan == PLAN_READ_TABLE)) return false;
    if (plan != PLAN_SPLIT && plan_of(from.target) != PLAN_SPLIT) return true;
    o->b.loc = access->loc;
    if (access->op == IR_COPY || access->op == IR_CLEAR) {
        split_copy(o, access, to, from);
        return false;
    }
    const Cells *cells = &to.target.candidate->cells;
    bool is_inside = to.target.offset < to.target.location.object->type->element->size;
    if (access->op == IR_LOAD)
        ir_replace(access, is_inside ? optimize_read_cells(o, cells, to.target.offset, access->type)
                                     : ir_undefined(o->module, access->type));
    else if (is_inside)
        optimize_write_cells(o, cells, to.target.offset, access->operands[1]);
    return false;
}

static const IrType *in_constant_space(Optimizer *o, const IrValue *pointer) {
    return ir_type_pointer(o->module, pointer->type->element, SPACE_CONSTANT);
}

static void rewrite_block(const Splitter *s, IrBlock *block) {
    IrBuilder *b = &s->o->b;
    IrValue *variable = block->first, *rest = ir_reopen_block(b, block);
    for (; variable && variable->op == IR_VARIABLE; variable = variable->next) {
        Target target = target_of(s, variable);
        if (plan_of(target) != PLAN_READ_TABLE) continue;
        variable->type = in_constant_space(s->o, variable);
        ir_replace(variable, ir_convert(b, IR_BITCAST, target.candidate->table, variable->type));
    }
    for (IrValue *next; rest; rest = next) {
        next = rest->next;
        if (rest->type->kind == IR_TYPE_POINTER && plan_of(target_of(s, rest)) == PLAN_READ_TABLE)
            rest->type = in_constant_space(s->o, rest);
        if (!ir_op_has(rest->op, IR_READS | IR_WRITES) || rewrite_access(s, rest)) ir_keep(b, rest);
    }
}

bool optimize_split_variables(Optimizer *o) {
    const IrFunction *function = o->function;
    IrValue *first = function->blocks[0]->first;
    uint32_t count = 0;
    for (const IrValue *at = first; at->op == IR_VARIABLE; at = at->next) count++;
    if (!count) return false;
    Splitter s = {o, optimize_trace_pointers(o), ARENA_ARRAY(o->scratch, Candidate, count),
                  first->id};
    for (IrValue *at = first; at->op == IR_VARIABLE; at = at->next) {
        Candidate *c = target_of(&s, at).candidate;
        const IrType *type = at->type->element;
        if (c && optimize_spend(o, MIN(type->size / 4, MAX_CELLS) / 8))
            c->cells = optimize_cells_of_type(o, type);
    }
    survey(&s);
    bool has_plan = false;
    for (IrValue *at = first; at->op == IR_VARIABLE; at = at->next) {
        Candidate *c = target_of(&s, at).candidate;
        if (c) has_plan |= (c->plan = choose_plan(o, c, at)) != PLAN_KEEP;
    }
    for (uint32_t i = 0; has_plan && i < function->block_count; i++)
        rewrite_block(&s, function->blocks[i]);
    return has_plan;
}
