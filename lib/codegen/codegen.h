// AST to IR: the one place where the language gets its meaning.
#ifndef OCLCC_CODEGEN_CODEGEN_H
#define OCLCC_CODEGEN_CODEGEN_H

#include "builtins/builtins.h"
#include "ir/ir.h"

// Lowers the functions that are reachable or that reach a collective. With `for_analysis_only`
// (-fsyntax-only) it lowers just what the analysis needs.
IrModule *codegen_unit(Unit *unit, Builtins *builtins, bool for_analysis_only);

#endif
