// Identifiers for the C and C++ headers that the command writes.
#ifndef OCLCC_TOOLS_NAMES_H
#define OCLCC_TOOLS_NAMES_H

#include "tool.h"

bool is_identifier(const char *name);
bool is_cxx_keyword(const char *name);
// `name`, with each byte that an identifier cannot hold as "_x" and two hexadecimal digits.
const char *as_identifier(const char *name);
// The same bytes as octal escapes, for a string literal.
const char *as_literal(const char *name);
// What stands for a kernel in identifiers. No two kernels get the same.
const char *kernel_identifier(const oclcc_result *result, const char *name, bool for_cxx);

// Names, each with what it stands for.
typedef struct {
    struct ScopeEntry *entries;
    size_t count, capacity;
} Scope;

const void *scope_find(const Scope *scope, const char *name); // NULL if the name is not there
void scope_add(Scope *scope, const char *name, const void *meaning);
// Whether the name is neither in the scope nor a keyword.
bool scope_is_free(const Scope *scope, const char *name);
// Adds `name`, with underscores after it until it is free, and returns that.
const char *scope_claim(Scope *scope, const char *name);

#endif
