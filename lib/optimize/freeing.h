// Finds the loops whose unrolling would give every access of some private array a constant index,
// so that the array can leave memory.
#ifndef OCLCC_OPTIMIZE_FREEING_H
#define OCLCC_OPTIMIZE_FREEING_H

#include "optimize/optimizer.h"

// By the loops' order in the forest. This is a guess: nothing but speed depends on it.
bool *optimize_find_freeing_loops(Optimizer *o, const IrLoopForest *forest);

#endif
