// What the files of this folder share.
#ifndef OCLCC_BUILTINS_INTERNAL_H
#define OCLCC_BUILTINS_INTERNAL_H

#include "builtins/row.h"

struct Builtins {
    Types *types;
    const Type *memory_order, *memory_scope, *ndrange; // made on first use
};

typedef LIST(BuiltinOverload) OverloadList;

// The type that `name` stands for, keywords included. It must be one.
const Type *builtin_type_named(Builtins *builtins, const char *name);
const Type *builtin_row_type(Builtins *builtins, const BuiltinRow *row, NameParts parts);

// Adds one overload for each combination that the signature of `row` describes. They start
// as copies of `common`.
void builtin_expand_signature(Builtins *builtins, const BuiltinRow *row,
                              const BuiltinOverload *common, OverloadList *overloads);

// Adds the overloads of one of the rows that have this name, and gives the row; NULL past the last.
const BuiltinRow *builtin_expand_row(Builtins *builtins, const BuiltinName *name, size_t index,
                                     OverloadList *overloads);

// The feature without which there are no values of this kind.
static inline Feature feature_for_kind(TypeKind kind) {
    switch (kind) {
    case TYPE_HALF: return FEATURE_KHR_FP16;
    case TYPE_DOUBLE: return FEATURE_FP64;
    case TYPE_LONG:
    case TYPE_ULONG: return FEATURE_INT64;
    default: return FEATURE_NONE;
    }
}

#endif
