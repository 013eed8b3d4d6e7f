// A finished function's dominator tree and natural loops, for questions in constant time.
#ifndef OCLCC_IR_LOOPS_H
#define OCLCC_IR_LOOPS_H

#include "ir/ir.h"

// A tree's nodes, numbered so that each subtree is a range.
typedef struct {
    uint32_t first, end;
} IrSubtree;

// By block id.
IrSubtree *ir_number_dominator_tree(Arena *arena, const IrFunction *function);

static inline bool ir_dominates(const IrSubtree *tree, const IrBlock *above, const IrBlock *below) {
    uint32_t number = tree[below->id].first;
    return tree[above->id].first <= number && number < tree[above->id].end;
}

// A header, and the blocks that it dominates and that lead back to it. A cycle with several
// entrances, which only `goto` and `switch` can make, is not one of these.
typedef struct IrLoop {
    IrBlock *header;
    struct IrLoop *parent; // NULL for an outermost one
    IrSubtree range;       // its part of the forest's `blocks`, which starts with the header
    uint32_t block_count;  // with those of inner loops
    bool has_inner_loop;
} IrLoop;

typedef struct {
    IrLoop *loops; // each before the loop around it
    uint32_t count;
    const IrSubtree *dominator_tree;
    IrLoop **innermost; // by block id; NULL outside all loops
    IrBlock **blocks;   // all of them, each after its predecessors but for edges that go back
    uint32_t *places;   // by block id: its index in `blocks`
    bool has_irreducible_cycle;
} IrLoopForest;

// Whether any edge goes back. This is much cheaper than finding the loops.
bool ir_has_cycle(const IrFunction *function);
IrLoopForest ir_find_loops(Arena *arena, const IrFunction *function);

static inline bool ir_loop_contains(const IrLoopForest *forest, const IrLoop *loop,
                                    const IrBlock *block) {
    uint32_t place = forest->places[block->id];
    return loop->range.first <= place && place < loop->range.end;
}

// Whether one of the block's successors lies outside the loop.
static inline bool ir_leaves_loop(const IrLoopForest *forest, const IrLoop *loop,
                                  const IrBlock *block) {
    for (uint32_t i = 0; i < block->successor_count; i++)
        if (!ir_loop_contains(forest, loop, block->successors[i])) return true;
    return false;
}

#endif
