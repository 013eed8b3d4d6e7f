// Puts a function's blocks in order: drops those that cannot be reached, joins straight runs, and
// finds predecessors and dominators.
#include "ir/dominators.h"
#include "ir/passes.h"

typedef struct {
    IrBlock *block;
    uint32_t edges_left;
} Visit;

// Fills the end of `order` with the reachable blocks in reverse postorder, and returns their
// start. Taking the last edge first keeps the order of the source. Counts each block's incoming
// edges in `edge_count`.
static IrBlock **list_reachable(Arena *scratch, IrBlock *entry, IrBlock **order, size_t limit) {
    Visit *stack = arena_allocate(scratch, limit * sizeof *stack);
    IrBlock **start = order + limit;
    size_t height = 0;
    stack[height++] = (Visit){entry, entry->successor_count};
    while (height) {
        Visit *top = &stack[height - 1];
        if (!top->edges_left) {
            *--start = stack[--height].block;
            continue;
        }
        IrBlock *next = top->block->successors[--top->edges_left];
        assert(next->last && ir_op_has(next->last->op, IR_TERMINATES));
        if (!next->edge_count++) stack[height++] = (Visit){next, next->successor_count};
    }
    return start;
}

// The blocks that a loop's hint names must stay blocks, so they get an edge that is not there.
static void protect_hinted_loop(IrBlock *header) {
    IrBlock **named[] = {&header->loop_exit, &header->loop_continue};
    if (header->edge_count < 2) header->unroll = UNROLL_UNSPECIFIED; // it never repeats
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        IrBlock *block = *named[i];
        if (header->unroll && block && block->edge_count)
            block->edge_count++;
        else
            *named[i] = NULL;
    }
}

// An absorbed block is left empty, with its new home as its `dominator`. Phis still know the home
// by the block that its terminator came from, which becomes its `stand_in`.
static void absorb_successors(IrBlock *block) {
    block->stand_in = block;
    while (block->last->op == IR_JUMP && block->successors[0]->edge_count == 1) {
        IrBlock *next = block->successors[0];
        for (IrValue *phi = next->first; phi->op == IR_PHI; phi = phi->next)
            if (!ir_is_gone(phi))
                ir_replace(phi, phi->operands[ir_predecessor_index(next, block->stand_in)]);
        ir_remove(block->last);
        block->last->next = next->first;
        block->last = next->last;
        block->successors = next->successors;
        block->successor_count = next->successor_count;
        block->stand_in = next;
        *next = (IrBlock){.id = next->id, .dominator = block};
    }
}

// Leaves each phi with one operand for each of the new predecessors, in their order.
static void rearrange_phis(Arena *scratch, const IrBlock *block, IrBlock *const *predecessors,
                           uint32_t count) {
    for (uint32_t i = 0; i < block->predecessor_count; i++) block->predecessors[i]->edge_count = i;
    IrValue **operands = arena_allocate(scratch, count * sizeof(IrValue *));
    for (IrValue *phi = block->first; phi->op == IR_PHI; phi = phi->next) {
        if (ir_is_gone(phi)) continue;
        for (uint32_t i = 0; i < count; i++) {
            const IrBlock *known_as = predecessors[i]->stand_in;
            assert(block->predecessors[known_as->edge_count] == known_as);
            operands[i] = phi->operands[known_as->edge_count];
        }
        phi->count = count;
        memcpy(phi->operands, operands, count * sizeof(IrValue *));
    }
    for (uint32_t i = 0; i < block->predecessor_count; i++) block->predecessors[i]->edge_count = 0;
}

static void find_predecessors(Context *cx, const IrFunction *function) {
    struct {
        IrBlock **blocks;
        uint32_t count;
    } *found = arena_allocate_zeroed(&cx->scratch, function->block_count * sizeof *found);
    for (uint32_t i = 0; i < function->block_count; i++) {
        IrBlock *block = function->blocks[i];
        found[i].blocks = arena_allocate(&cx->scratch, block->edge_count * sizeof(IrBlock *));
        block->edge_count = 0;
    }
    for (uint32_t i = 0; i < function->block_count; i++) {
        IrBlock *block = function->blocks[i];
        for (uint32_t j = 0; j < block->successor_count; j++) {
            uint32_t next = block->successors[j]->id, count = found[next].count;
            if (!count || found[next].blocks[count - 1] != block)
                found[next].blocks[found[next].count++] = block;
        }
    }
    for (uint32_t i = 1; i < function->block_count; i++) {
        IrBlock *block = function->blocks[i];
        size_t size = found[i].count * sizeof(IrBlock *);
        if (block->first->op == IR_PHI)
            rearrange_phis(&cx->scratch, block, found[i].blocks, found[i].count);
        if (found[i].count > block->predecessor_count)
            block->predecessors = arena_allocate(&cx->arena, size);
        memcpy(block->predecessors, found[i].blocks, size);
        block->predecessor_count = found[i].count;
    }
    for (uint32_t i = 0; i < function->block_count; i++) function->blocks[i]->stand_in = NULL;
}

static void find_dominators(Arena *scratch, const IrFunction *function) {
    uint32_t count = function->block_count;
    IrBlock **blocks = function->blocks;
    uint32_t *first_edge = arena_allocate(scratch, (count + 1) * sizeof *first_edge);
    first_edge[0] = 0;
    for (uint32_t i = 0; i < count; i++)
        first_edge[i + 1] = first_edge[i] + blocks[i]->successor_count;
    uint32_t *targets = arena_allocate(scratch, first_edge[count] * sizeof *targets);
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t j = 0; j < blocks[i]->successor_count; j++)
            targets[first_edge[i] + j] = blocks[i]->successors[j]->id;
    const uint32_t *dominators = graph_dominators(scratch, &(Graph){count, first_edge, targets}, 0);
    for (uint32_t i = 1; i < count; i++) blocks[i]->dominator = blocks[dominators[i]];
}

void ir_order_blocks(IrModule *module, IrFunction *function, IrBlock *entry, size_t block_limit) {
    Context *cx = module->cx;
    ArenaMark mark = arena_mark(&cx->scratch);
    IrBlock **all = arena_allocate(&cx->scratch, block_limit * sizeof(IrBlock *));
    IrBlock **order = list_reachable(&cx->scratch, entry, all, block_limit);
    size_t reachable = (size_t)(all + block_limit - order);
    for (size_t i = 0; i < reachable; i++)
        if (order[i]->unroll) protect_hinted_loop(order[i]);

    uint32_t count = 0;
    for (size_t i = 0; i < reachable; i++) {
        IrBlock *block = order[i];
        if (!block->first) continue;
        absorb_successors(block);
        order[count++] = block;
    }
    for (uint32_t i = 0; i < count; i++) order[i]->id = i;
    if (count > function->block_count)
        function->blocks = arena_allocate(&cx->arena, count * sizeof(IrBlock *));
    memcpy(function->blocks, order, count * sizeof(IrBlock *));
    function->block_count = count;
    find_predecessors(cx, function);
    if (count > 1) find_dominators(&cx->scratch, function);
    arena_rewind(&cx->scratch, mark);
}

IrBlock *ir_surviving_block(const IrFunction *function, IrBlock *block) {
    if (!block->first) return block->dominator;
    return function->blocks[block->id] == block ? block : NULL;
}

IrBlock *ir_taken_successor(const IrBlock *block, uint64_t bits) {
    if (block->last->op == IR_BRANCH) return block->successors[!bits];
    for (uint32_t i = 1; i < block->successor_count; i++)
        if (block->last->cases[i - 1] == bits) return block->successors[i];
    return block->successors[0];
}
