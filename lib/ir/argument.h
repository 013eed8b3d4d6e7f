// A kernel's arguments as clGetKernelArgInfo describes them, for reflection and both emitters.
#ifndef OCLCC_IR_ARGUMENT_H
#define OCLCC_IR_ARGUMENT_H

#include "ast/ast.h"

// CL_KERNEL_ARG_TYPE_NAME: the type as declared, with no qualifiers, such as "uint*". For a pipe,
// that of its packets. It lasts as long as the context.
const char *argument_type_name(Context *cx, const Decl *parameter);

// CL_KERNEL_ARG_TYPE_QUALIFIER, as QUALIFIER_* flags, but for "pipe".
unsigned argument_qualifiers(const Decl *parameter);
// The same with "pipe", as Clang spells them in a module.
const char *argument_qualifier_words(const Decl *parameter);

#endif
