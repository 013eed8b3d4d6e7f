// Run-time checks, as passes over the IR. They come after the analysis, which never sees them.
#ifndef OCLCC_SANITIZE_SANITIZE_H
#define OCLCC_SANITIZE_SANITIZE_H

#include "builtins/builtins.h"
#include "ir/ir.h"

// -fsanitize=broadcast: puts checks around each broadcast.
void sanitize_broadcasts(IrModule *module, Builtins *builtins);

#endif
