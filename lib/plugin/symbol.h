// Consumers of LLVM IR know built-ins by their names alone, even where the module defines a
// function of that name. So a user's function that could be taken for one gets a prefix.
#ifndef OCLCC_PLUGIN_SYMBOL_H
#define OCLCC_PLUGIN_SYMBOL_H

#include "builtins/builtins.h"
#include "ir/ir.h"

#define USER_SYMBOL_PREFIX "__cl_user_"

// Depends only on the name, so that an export and its imports agree.
const char *plugin_symbol_of_function(Context *cx, Builtins *builtins, const IrFunction *function);

#endif
