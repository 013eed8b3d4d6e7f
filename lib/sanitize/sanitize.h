// Run-time checks, as passes over the IR. They come after the analysis, which never sees them, and
// before the optimiser, which removes those that cannot fail. docs/sanitizers.md describes them.
#ifndef OCLCC_SANITIZE_SANITIZE_H
#define OCLCC_SANITIZE_SANITIZE_H

#include "builtins/builtins.h"
#include "ir/ir.h"

// Adds the checks that -fsanitize asks for, if any.
void sanitize_module(IrModule *module, Builtins *builtins);
#define sanitize_broadcasts sanitize_module

#endif
