// The names under which functions are linked. With __asm__("name"), several may share one.
#ifndef OCLCC_AST_LINK_NAME_H
#define OCLCC_AST_LINK_NAME_H

#include "ast/ast.h"

// Not for a block literal.
const char *function_link_name(Context *cx, const Function *function);

// The definition that has the prototype's link name, or else the first function that has it. The
// unit must be parsed to its end.
Function *unit_resolve_prototype(Unit *unit, Function *prototype);

#endif
