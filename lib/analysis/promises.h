// What is promised of a root's launch and arguments: by its attributes, by __builtin_assume, and by
// -flaunch.
#ifndef OCLCC_ANALYSIS_PROMISES_H
#define OCLCC_ANALYSIS_PROMISES_H

#include "analysis/number.h"
#include "ir/ir.h"

typedef struct {
    KernelAttributes attributes; // single sizes in `required_size` may be unknown, and so 0
    Launch launch;
    const Number *arguments; // for each parameter of the IR's function
} Promises;

// The arguments are on the scratch arena.
Promises analysis_promises_of(Context *cx, const IrFunction *root);

#endif
