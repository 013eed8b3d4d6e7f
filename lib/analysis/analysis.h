// The rules that need control flow: uniformity, broadcasts and barriers.
#ifndef OCLCC_ANALYSIS_ANALYSIS_H
#define OCLCC_ANALYSIS_ANALYSIS_H

#include "ir/ir.h"

// Reports diagnostics, and leaves the module as it is.
void analyze_module(IrModule *module);

#endif
