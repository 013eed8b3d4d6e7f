#ifndef OCLCC_SPIRV_SPIRV_H
#define OCLCC_SPIRV_SPIRV_H

#include "ir/ir.h"

// Appends the module's words. What the target cannot express is reported as an error, and then the
// output is of no use.
void spirv_write(IrModule *module, Buffer *output);

#endif
