// Copies a function's body or a loop's, and leaves out what constants show cannot run.
#ifndef OCLCC_OPTIMIZE_COPY_H
#define OCLCC_OPTIMIZE_COPY_H

#include "optimize/optimizer.h"

typedef struct {
    // The originals, each after its dominator. Nothing enters them but at the first, whose phis and
    // variables are not copied: the caller gives their values.
    IrBlock *const *blocks;
    uint32_t block_count;
    bool has_irreducible_cycle;
    IrValue **values; // by the original's id; a value with no entry stands for itself
    IrBlock **copies; // likewise; all NULL between uses
    // Where a return goes, and an edge back to the first block; and whether there was one.
    IrBlock *next;
    bool reaches_next;
    IrBlock *first_step; // if not NULL, the first block's branch is known to go here
    IrValue *result;     // the variable that takes what is returned, or NULL
} Copy;

static inline IrValue *optimize_copied_value(const Copy *copy, IrValue *original) {
    IrValue *value = ir_is_constant(original) ? NULL : copy->values[original->id];
    return value ? value : original;
}

// The open block jumps to the copy. Edges that leave the originals must lead to no phi.
void optimize_copy_blocks(Optimizer *o, Copy *copy);

#endif
