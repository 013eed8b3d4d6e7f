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
// edges in `predecessor_count`.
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
        assert(next->last && next->last->op >= IR_JUMP);
        if (!next->predecessor_count++) stack[height++] = (Visit){next, next->successor_count};
    }
    return start;
}

// The blocks that a loop's hint names must stay blocks, so they get an edge that is not there.
static void protect_hinted_loop(IrBlock *header) {
    IrBlock **named[] = {&header->loop_exit, &header->loop_continue};
    if (header->predecessor_count < 2) header->unroll = UNROLL_UNSPECIFIED; // it never repeats
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        IrBlock *block = *named[i];
        if (header->unroll && block && block->predecessor_count)
            block->predecessor_count++;
        else
            *named[i] = NULL;
    }
}

// An absorbed block is left empty, with its new home as its `dominator`.
static void absorb_successors(IrBlock *block) {
    while (block->last->op == IR_JUMP && block->successors[0]->predecessor_count == 1) {
        IrBlock *next = block->successors[0];
        // With no link back to the jump's predecessor, the jump stays until dead code is removed.
        IrValue *jump = block->last;
        jump->op = IR_UNDEFINED;
        jump->next = next->first;
        block->last = next->last;
        block->successors = next->successors;
        block->successor_count = next->successor_count;
        *next = (IrBlock){.dominator = block};
    }
}

static void find_predecessors(Arena *arena, const IrFunction *function) {
    for (uint32_t i = 0; i < function->block_count; i++) {
        IrBlock *block = function->blocks[i];
        block->predecessors = arena_allocate(arena, block->predecessor_count * sizeof(IrBlock *));
        block->predecessor_count = 0;
    }
    for (uint32_t i = 0; i < function->block_count; i++) {
        IrBlock *block = function->blocks[i];
        for (uint32_t j = 0; j < block->successor_count; j++) {
            IrBlock *next = block->successors[j];
            uint32_t count = next->predecessor_count;
            if (!count || next->predecessors[count - 1] != block)
                next->predecessors[next->predecessor_count++] = block;
        }
    }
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
        block->id = count;
        order[count++] = block;
    }
    function->blocks = arena_copy(&cx->arena, order, count * sizeof(IrBlock *));
    function->block_count = count;
    find_predecessors(&cx->arena, function);
    if (count > 1) find_dominators(&cx->scratch, function);
    arena_rewind(&cx->scratch, mark);
}

IrBlock *ir_surviving_block(const IrFunction *function, IrBlock *block) {
    if (!block->first) return block->dominator;
    return function->blocks[block->id] == block ? block : NULL;
}

IrSubtree *ir_number_dominator_tree(Arena *arena, const IrFunction *function) {
    uint32_t count = function->block_count;
    IrSubtree *tree = arena_allocate(arena, count * sizeof *tree);
    uint32_t *descendants = ARENA_ARRAY(arena, uint32_t, count);
    for (uint32_t i = count - 1; i > 0; i--)
        descendants[function->blocks[i]->dominator->id] += descendants[i] + 1;
    // Each range grows as its children take their parts of it.
    tree[0] = (IrSubtree){0, 1};
    for (uint32_t i = 1; i < count; i++) {
        IrSubtree *parent = &tree[function->blocks[i]->dominator->id];
        tree[i] = (IrSubtree){parent->end, parent->end + 1};
        parent->end += descendants[i] + 1;
    }
    return tree;
}
