// Recovers named address spaces. A generic pointer that comes from only one space is computed in
// that space and cast at the end, and accesses skip the cast. A GPU then need not ask, at run time,
// which memory is meant.
#include "optimize/optimizer.h"

// A pointer's space starts as SPACE_NONE, becomes a named one, and may end as SPACE_GENERIC.
typedef struct {
    Optimizer *o;
    uint8_t *spaces;   // by value id
    IrValue **narrows; // likewise: the same pointer in its named space
} Recovery;

// Enough for loops nested nearly this deep.
enum { MAX_SWEEPS = 12 };

static bool is_generic(const IrValue *value) {
    return value->type->kind == IR_TYPE_POINTER && value->type->space == SPACE_GENERIC;
}

// A null pointer may have other bits in another space, so it stays generic.
static AddressSpace space_of(const Recovery *r, const IrValue *pointer) {
    if (pointer->op == IR_UNDEFINED) return SPACE_NONE;
    return ir_is_instruction(pointer) ? r->spaces[pointer->id] : SPACE_GENERIC;
}

static AddressSpace infer(const Recovery *r, const IrValue *pointer) {
    IrOp op = pointer->op;
    if (op == IR_SPACE_CAST) return pointer->operands[0]->type->space;
    if (!ir_op_has(op, IR_ADDRESS) && op != IR_BITCAST && op != IR_SELECT && op != IR_PHI)
        return SPACE_GENERIC;
    AddressSpace space = SPACE_NONE;
    for (uint32_t i = 0; i < pointer->count; i++) {
        AddressSpace other =
            is_generic(pointer->operands[i]) ? space_of(r, pointer->operands[i]) : SPACE_NONE;
        if (other != SPACE_NONE)
            space = space == SPACE_NONE || space == other ? other : SPACE_GENERIC;
    }
    return space;
}

// Returns whether the spaces have settled. One that nothing decides depends on undefined pointers.
static bool infer_spaces(Recovery *r) {
    const IrFunction *function = r->o->function;
    for (int sweep = 0; sweep < MAX_SWEEPS; sweep++) {
        bool has_changed = false, has_undecided = false;
        for (uint32_t i = 0; i < function->block_count; i++) {
            FOR_EACH_INSTRUCTION (at, function->blocks[i]) {
                if (!is_generic(at) || r->spaces[at->id] == SPACE_GENERIC) continue;
                AddressSpace space = infer(r, at);
                if (space == SPACE_NONE && sweep) space = SPACE_GENERIC;
                has_undecided |= space == SPACE_NONE;
                has_changed |= space != r->spaces[at->id];
                r->spaces[at->id] = (uint8_t)space;
            }
        }
        if (!has_changed && !has_undecided) return true;
    }
    return false;
}

static const IrType *narrow_type(const Recovery *r, const IrValue *pointer, AddressSpace space) {
    return ir_type_pointer(r->o->module, pointer->type->element, space);
}

static IrValue *narrow_value(const Recovery *r, IrValue *value, AddressSpace space) {
    if (!is_generic(value)) return value;
    if (value->op == IR_UNDEFINED) return ir_undefined(r->o->module, narrow_type(r, value, space));
    return r->narrows[value->id];
}

static bool is_narrowed(const Recovery *r, const IrValue *value) {
    return is_generic(value) && ir_is_instruction(value) && r->spaces[value->id] != SPACE_GENERIC;
}

static void cast_back(const Recovery *r, IrValue *pointer) {
    r->o->b.loc = pointer->loc;
    ir_replace(pointer,
               ir_convert(&r->o->b, IR_SPACE_CAST, r->narrows[pointer->id], pointer->type));
}

// Returns whether it changed anything.
static bool rewrite(const Recovery *r, IrValue *at) {
    IrBuilder *b = &r->o->b;
    bool has_changed = false;
    uint32_t addresses = at->op == IR_COPY ? 2 : ir_op_has(at->op, IR_MEMORY);
    for (uint32_t i = 0; i < addresses; i++) {
        if (!is_narrowed(r, at->operands[i])) continue;
        at->operands[i] = r->narrows[at->operands[i]->id];
        has_changed = true;
    }
    ir_keep(b, at);
    if (!is_narrowed(r, at)) return has_changed;
    if (at->op == IR_SPACE_CAST) {
        r->narrows[at->id] = at->operands[0];
        return false;
    }
    AddressSpace space = r->spaces[at->id];
    IrValue *narrow = r->narrows[at->id] = ir_clone(b, at);
    narrow->type = narrow_type(r, at, space);
    for (uint32_t i = 0; i < at->count; i++)
        narrow->operands[i] = narrow_value(r, at->operands[i], space);
    ir_keep(b, narrow);
    cast_back(r, at);
    return true;
}

static bool rewrite_block(const Recovery *r, IrBlock *block) {
    IrBuilder *b = &r->o->b;
    bool has_changed = false;
    IrValue *phi = block->first, *rest = ir_reopen_block(b, block);
    for (; phi && phi->op == IR_PHI; phi = phi->next) {
        if (!is_narrowed(r, phi)) continue;
        r->narrows[phi->id] = ir_phi(b, block, narrow_type(r, phi, r->spaces[phi->id]));
        cast_back(r, phi);
        has_changed = true;
    }
    for (IrValue *next; rest; rest = next) {
        next = rest->next;
        has_changed |= rewrite(r, rest);
    }
    return has_changed;
}

bool optimize_recover_spaces(Optimizer *o) {
    const IrFunction *function = o->function;
    if (!ir_contains(function, IR_SPACE_CAST)) return false;
    Recovery r = {o, ARENA_ARRAY(o->scratch, uint8_t, function->value_count),
                  ARENA_ARRAY(o->scratch, IrValue *, function->value_count)};
    if (!infer_spaces(&r)) return false;
    bool has_changed = false;
    for (uint32_t i = 0; i < function->block_count; i++)
        has_changed |= rewrite_block(&r, function->blocks[i]);
    for (uint32_t i = 1; i < function->block_count; i++) {
        for (IrValue *phi = function->blocks[i]->first; phi->op == IR_PHI; phi = phi->next) {
            for (uint32_t j = 0; ir_is_gone(phi) && j < phi->count; j++)
                r.narrows[phi->id]->operands[j] =
                    narrow_value(&r, phi->operands[j], r.spaces[phi->id]);
        }
    }
    return has_changed;
}
