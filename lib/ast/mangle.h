// Itanium names, as Clang gives them to built-ins and `overloadable` functions on SPIR targets.
#ifndef OCLCC_AST_MANGLE_H
#define OCLCC_AST_MANGLE_H

#include "ast/type.h"

const char *mangle_function(Context *cx, const char *name, const Type *const *parameters,
                            size_t count);

#endif
