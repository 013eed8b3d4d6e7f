// Blocks, branches and phis. A block's label is its id.
//
// A phi has registers of its own, which are set on each edge to its block and nowhere else.
#include "ptx/writer.h"

enum { MAX_TEST_SIZE = 400 };

typedef struct {
    PtxValue target, source;
} Move;

// The text of a block before its terminator.
typedef struct {
    size_t start, size;
    bool is_repeatable; // it is short, and only decides which way to branch
} Test;

typedef struct {
    PtxWriter *w;
    const IrBlock *block;
    Test *tests; // by block id
    LIST(Move) moves;
    unsigned *detours; // by block id: the label of the current switch's edge to it, or 0
} Control;

static bool has_phis(const IrBlock *block) { return block->first->op == IR_PHI; }

static void define_phis(PtxWriter *w, const IrBlock *block) {
    for (const IrValue *phi = block->first; phi->op == IR_PHI; phi = phi->next) {
        PtxValue *lanes = ptx_define(w, phi);
        for (unsigned i = 0; i < phi->type->lanes; i++)
            lanes[i] = ptx_register(w, ptx_bank(phi->type));
    }
}

static bool is_same_register(PtxValue a, PtxValue b) {
    return a.kind == PTX_REGISTER && b.kind == PTX_REGISTER && a.bank == b.bank &&
           a.number == b.number;
}

// The moves happen all at once, so a source that an earlier move overwrites is saved first.
static void set_phis(Control *c, const IrBlock *source, const IrBlock *target) {
    PtxWriter *w = c->w;
    if (!has_phis(target)) return;
    uint32_t edge = 0,
             first_targets[PTX_BANK_COUNT] = {UINT32_MAX, UINT32_MAX, UINT32_MAX, UINT32_MAX};
    while (target->predecessors[edge] != source) edge++;
    c->moves.count = 0;
    for (const IrValue *phi = target->first; phi->op == IR_PHI; phi = phi->next) {
        for (unsigned i = 0; i < phi->type->lanes; i++) {
            PtxValue to = ptx_lane(w, phi, i), from = ptx_lane(w, phi->operands[edge], i);
            first_targets[to.bank] = MIN(first_targets[to.bank], to.number);
            if (phi->operands[edge]->op == IR_UNDEFINED) continue;
            if (is_same_register(to, from) && !from.bits) continue;
            // The registers of one block's phis have consecutive numbers.
            bool is_overwritten = from.kind == PTX_REGISTER && from.number < to.number &&
                                  from.number >= first_targets[to.bank];
            if (from.kind != PTX_CONSTANT)
                from = is_overwritten ? ptx_copy(w, from) : ptx_settle(w, from);
            LIST_PUSH(w->cx, &c->moves, (Move){to, from});
        }
    }
    for (const Move *move = c->moves.items; move && move < c->moves.items + c->moves.count; move++)
        ptx_emit(w, "mov.%s %v, %v", ptx_bits_type(move->target.bank), move->target, move->source);
}

static bool is_next(const Control *c, const IrBlock *block) {
    return block->id == c->block->id + 1;
}

static void go_to(Control *c, const IrBlock *from, const IrBlock *target, bool may_fall_through) {
    set_phis(c, from, target);
    if (!may_fall_through || !is_next(c, target)) ptx_emit(c->w, "bra $L%u", target->id);
}

// The branch at the end of `from`, which need not be the current block.
static void write_branch(Control *c, const IrBlock *from) {
    PtxWriter *w = c->w;
    PtxValue condition = ptx_operand(w, from->last->operands[0], 0);
    IrBlock *const *targets = from->successors;
    bool has_moves[] = {has_phis(targets[0]), has_phis(targets[1])};
    // The conditional branch takes an edge with no moves; of two, one that goes back or far.
    unsigned taken =
        has_moves[0] != has_moves[1]
            ? has_moves[0]
            : is_next(c, targets[0]) || (from != c->block && targets[1]->id < targets[0]->id);
    if (!has_moves[taken]) {
        ptx_emit(w, "@%s%v bra $L%u", taken ? "!" : "", condition, targets[taken]->id);
    } else {
        unsigned skip = ptx_new_label(w);
        ptx_emit(w, "@%s%v bra $L%u", taken ? "" : "!", condition, skip);
        go_to(c, from, targets[taken], false);
        ptx_place_label(w, skip);
    }
    go_to(c, from, targets[!taken], true);
}

// A jump back to a loop's test repeats the test, because the assembler unrolls only a loop that
// ends with a conditional branch.
static void write_jump(Control *c, const IrBlock *target) {
    PtxWriter *w = c->w;
    Test test = c->tests[target->id];
    if (!test.is_repeatable) {
        go_to(c, c->block, target, true);
        return;
    }
    set_phis(c, c->block, target);
    LIST_RESERVE(w->cx, &w->code, test.size);
    memcpy(w->code.items + w->code.count, w->code.items + test.start, test.size);
    w->code.count += test.size;
    w->place = (Place){0};
    write_branch(c, target);
}

static unsigned edge_label(Control *c, const IrBlock *target) {
    if (!has_phis(target)) return target->id;
    if (!c->detours[target->id]) c->detours[target->id] = ptx_new_label(c->w);
    return c->detours[target->id];
}

static void write_switch(Control *c, const IrValue *instruction) {
    PtxWriter *w = c->w;
    IrBlock *const *targets = c->block->successors;
    size_t count = c->block->successor_count - 1;
    PtxCase *cases = ARENA_ARRAY(&w->cx->scratch, PtxCase, count);
    for (size_t i = 0; i < count; i++)
        cases[i] = (PtxCase){instruction->cases[i], edge_label(c, targets[i + 1])};
    PtxValue value = ptx_extended(w, instruction->operands[0], 0, false);
    ptx_choose_case(w, value, cases, count, edge_label(c, targets[0]));
    for (size_t i = 0; i <= count; i++) {
        if (!c->detours[targets[i]->id]) continue;
        ptx_place_label(w, c->detours[targets[i]->id]);
        c->detours[targets[i]->id] = 0;
        go_to(c, c->block, targets[i], false);
    }
}

static void write_terminator(Control *c, const IrValue *instruction) {
    switch (instruction->op) {
    case IR_JUMP: write_jump(c, c->block->successors[0]); break;
    case IR_BRANCH: write_branch(c, c->block); break;
    case IR_SWITCH: write_switch(c, instruction); break;
    case IR_RETURN: ptx_write_return(c->w, instruction); break;
    default:
        // To the assembler, only `exit` ends a path.
        ptx_emit(c->w, "trap");
        ptx_emit(c->w, "exit");
        break;
    }
}

// By block id: whether no edge passes over the block, or leads back to it or over it.
static bool *find_converged(PtxWriter *w, const IrFunction *function) {
    bool *is_converged = ARENA_ARRAY(&w->cx->scratch, bool, function->block_count);
    uint32_t lowest = UINT32_MAX, highest = 0;
    for (uint32_t i = function->block_count; i-- > 0;) {
        const IrBlock *block = function->blocks[i];
        for (uint32_t j = 0; j < block->successor_count; j++)
            lowest = MIN(lowest, block->successors[j]->id);
        is_converged[i] = lowest > i && w->current->item.kind == PTX_KERNEL;
    }
    for (uint32_t i = 0; i < function->block_count; i++) {
        const IrBlock *block = function->blocks[i];
        is_converged[i] &= highest <= i;
        for (uint32_t j = 0; j < block->successor_count; j++)
            highest = MAX(highest, block->successors[j]->id);
    }
    return is_converged;
}

static void write_block(Control *c) {
    PtxWriter *w = c->w;
    const IrBlock *block = c->block;
    if (block->id) ptx_place_label(w, block->id);
    if (block->unroll == UNROLL_NEVER) ptx_emit(w, ".pragma \"nounroll\"");
    Test test = {w->code.count, 0, block->last->op == IR_BRANCH && block->unroll != UNROLL_NEVER};
    unsigned label_count = w->label_count;
    for (const IrValue *at = block->first; at; at = at->next) {
        if (ptx_is_advancing(at))
            w->values[at->id]->is_read_only = ptx_lane(w, at->operands[0], 0).is_read_only;
        if (at->op == IR_PHI) continue;
        if (w->cx->config->debug_info && at->op != IR_VARIABLE) ptx_mark_line(w, at->loc);
        if (at->next) ptx_write_instruction(w, at);
        test.is_repeatable &= !ir_op_has(at->op, IR_CALLS);
    }
    test.size = w->code.count - test.start;
    test.is_repeatable &= test.size <= MAX_TEST_SIZE && w->label_count == label_count;
    c->tests[block->id] = test;
    write_terminator(c, block->last);
}

void ptx_write_blocks(PtxWriter *w, const IrFunction *function) {
    Control c = {.w = w,
                 .tests = ARENA_ARRAY(&w->cx->scratch, Test, function->block_count),
                 .detours = ARENA_ARRAY(&w->cx->scratch, unsigned, function->block_count)};
    const bool *is_converged = find_converged(w, function);
    for (uint32_t i = 0; i < function->block_count; i++) define_phis(w, function->blocks[i]);
    for (uint32_t i = 0; i < function->block_count; i++) {
        c.block = function->blocks[i];
        w->is_converged = is_converged[i];
        write_block(&c);
    }
    LIST_RELEASE(w->cx, &c.moves);
}
