// oclcc's own optimiser. Drivers schedule, allocate and vectorise well; this helps them with calls,
// private aggregates and short loops. docs/optimizer.md says what it does and what it preserves.
#ifndef OCLCC_OPTIMIZE_OPTIMIZE_H
#define OCLCC_OPTIMIZE_OPTIMIZE_H

#include "ir/ir.h"

// At the level that the configuration names, which is not OPTIMIZE_NONE. Functions that nothing
// calls any more become `is_analysis_only`.
void optimize_module(IrModule *module);

#endif
