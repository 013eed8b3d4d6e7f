#ifndef OCLCC_PLUGIN_REPAIR_H
#define OCLCC_PLUGIN_REPAIR_H

#include "support/list.h"

// Corrects what llvm-spirv gets wrong and no LLVM IR avoids. A malformed module is left as it is,
// for the validator to describe.
void repair_translation(Context *cx, Buffer *module);

#endif
