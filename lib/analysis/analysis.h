// The rules that need control flow: broadcasts, barriers, races and bounds. docs/analysis.md walks
// a kernel through them.
#ifndef OCLCC_ANALYSIS_ANALYSIS_H
#define OCLCC_ANALYSIS_ANALYSIS_H

#include "ir/ir.h"

// Reports diagnostics, and leaves the module as it is.
void analyze_module(IrModule *module);
// The same, and appends what it knows to `text`, for --print-analysis.
void analysis_print(IrModule *module, Buffer *text);

#endif
