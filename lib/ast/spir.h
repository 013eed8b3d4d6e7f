// The numbering that SPIR targets share, in mangled names and in LLVM IR.
#ifndef OCLCC_AST_SPIR_H
#define OCLCC_AST_SPIR_H

#include "ast/type.h"

enum { SPIR_PRIVATE, SPIR_GLOBAL, SPIR_CONSTANT, SPIR_LOCAL, SPIR_GENERIC };

static inline unsigned spir_address_space(AddressSpace space) {
    switch (space) {
    case SPACE_GLOBAL: return SPIR_GLOBAL;
    case SPACE_CONSTANT: return SPIR_CONSTANT;
    case SPACE_LOCAL: return SPIR_LOCAL;
    case SPACE_GENERIC: return SPIR_GENERIC;
    default: return SPIR_PRIVATE;
    }
}

#endif
