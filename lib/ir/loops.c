#include "ir/loops.h"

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

typedef struct {
    IrLoopForest forest;
    IrLoop **outermost; // by loop: a loop around it, or itself; a union-find forest
    IrBlock **stack;
} Finder;

static IrLoop *outermost(Finder *f, IrLoop *loop) {
    IrLoop *loops = f->forest.loops, **above = f->outermost;
    while (above[loop - loops] != loop)
        loop = above[loop - loops] = above[above[loop - loops] - loops];
    return loop;
}

// Makes the block a part of the loop, together with any inner loop that it is in. Returns the block
// whose predecessors come next, or NULL if it was a part already.
static IrBlock *take_block(Finder *f, IrLoop *loop, IrBlock *block) {
    IrLoop **home = &f->forest.innermost[block->id];
    if (!*home) {
        *home = loop;
        loop->block_count++;
        return block;
    }
    IrLoop *inner = outermost(f, *home);
    if (inner == loop) return NULL;
    inner->parent = f->outermost[inner - f->forest.loops] = loop;
    loop->block_count += inner->block_count;
    loop->has_inner_loop = true;
    return inner->header;
}

// Walks backwards from the edges that return to the header.
static void collect_loop(Finder *f, IrBlock *header) {
    IrLoop *loop = &f->forest.loops[f->forest.count];
    f->outermost[f->forest.count++] = loop;
    loop->header = header;
    size_t height = 0;
    f->stack[height++] = take_block(f, loop, header);
    while (height) {
        const IrBlock *block = f->stack[--height];
        for (uint32_t i = 0; i < block->predecessor_count; i++) {
            if (!ir_dominates(f->forest.dominator_tree, header, block->predecessors[i])) continue;
            IrBlock *next = take_block(f, loop, block->predecessors[i]);
            if (next) f->stack[height++] = next;
        }
    }
}

static bool is_header(IrLoopForest *forest, const IrBlock *block) {
    bool has_back_edge = false;
    for (uint32_t i = block->predecessor_count;
         i-- > 0 && block->predecessors[i]->id >= block->id;) {
        if (ir_dominates(forest->dominator_tree, block, block->predecessors[i]))
            has_back_edge = true;
        else
            forest->has_irreducible_cycle = true;
    }
    return has_back_edge;
}

// Each loop's range grows as its blocks and inner loops take their parts of it.
static void arrange_blocks(IrLoopForest *forest, const IrFunction *function) {
    IrSubtree whole = {0};
    for (uint32_t i = 0; i < function->block_count; i++) {
        IrLoop *loop = forest->innermost[i];
        if (loop && loop->header->id == i) {
            IrSubtree *around = loop->parent ? &loop->parent->range : &whole;
            loop->range = (IrSubtree){around->end, around->end};
            around->end += loop->block_count;
        }
        forest->places[i] = (loop ? &loop->range : &whole)->end++;
        forest->blocks[forest->places[i]] = function->blocks[i];
    }
}

bool ir_has_cycle(const IrFunction *function) {
    for (uint32_t i = 1; i < function->block_count; i++) {
        const IrBlock *block = function->blocks[i];
        if (block->predecessors[block->predecessor_count - 1]->id >= i) return true;
    }
    return false;
}

IrLoopForest ir_find_loops(Arena *arena, const IrFunction *function) {
    uint32_t count = function->block_count;
    Finder f = {.forest = {.loops = ARENA_ARRAY(arena, IrLoop, count),
                           .dominator_tree = ir_number_dominator_tree(arena, function),
                           .innermost = ARENA_ARRAY(arena, IrLoop *, count),
                           .blocks = ARENA_ARRAY(arena, IrBlock *, count),
                           .places = ARENA_ARRAY(arena, uint32_t, count)},
                .outermost = ARENA_ARRAY(arena, IrLoop *, count),
                .stack = ARENA_ARRAY(arena, IrBlock *, count)};
    for (uint32_t i = count; i-- > 1;)
        if (is_header(&f.forest, function->blocks[i])) collect_loop(&f, function->blocks[i]);
    arrange_blocks(&f.forest, function);
    return f.forest;
}
