#ifndef OCLCC_PARSE_PARSE_H
#define OCLCC_PARSE_PARSE_H

#include "ast/ast.h"
#include "builtins/builtins.h"
#include "lex/preprocessor.h"

// Parses and checks all that `pp` gives. The result is fit for codegen only if cx->error_count
// stays 0. *builtins receives the built-ins that the unit's calls refer to.
Unit *parse_unit(Context *cx, Preprocessor *pp, Builtins **builtins);
Unit *parse_create_unit(Context *cx); // an empty one
// Adds to a unit, as if the text followed what the unit has. Only tags are forgotten in between.
void parse_into(Unit *unit, Builtins *builtins, Preprocessor *pp);

#endif
