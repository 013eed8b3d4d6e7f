// Corrects what the Khronos programs get wrong in their output. A malformed module is left as it
// is, for the validator to describe.
#ifndef OCLCC_PLUGIN_REPAIR_H
#define OCLCC_PLUGIN_REPAIR_H

#include "support/list.h"

void repair_translation(Context *cx, Buffer *module); // llvm-spirv's
void repair_linked(Context *cx, Buffer *module);      // spirv-link's

#endif
