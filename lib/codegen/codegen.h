// AST to IR: the one place where the language gets its meaning.
#ifndef OCLCC_CODEGEN_CODEGEN_H
#define OCLCC_CODEGEN_CODEGEN_H

#include "builtins/builtins.h"
#include "ir/ir.h"

// Lowers the functions that are reachable or that reach a collective.
IrModule *codegen_module(Unit *unit);

// For adding another unit's functions to a module, one by one. Their names are unique only among
// themselves.
typedef struct Codegen Codegen;
Codegen *codegen_create(Unit *unit, IrModule *module);
// Lowers the function and all that it needs, unless that has been done.
IrFunction *codegen_function(Codegen *g, Function *function);

#endif
