// Names with placeholders; builtins/row.h describes them.
#ifndef OCLCC_BUILTINS_PATTERN_H
#define OCLCC_BUILTINS_PATTERN_H

#include "builtins/builtins.h"

enum { BUILTIN_NAME_LIMIT = 64 }; // the longest name and its NUL fit in this

// Sets the parts that the pattern names, if it matches.
bool builtin_pattern_match(const char *pattern, const char *name, NameParts *parts);

// Calls `visit` with each name that matches. The text lasts only for the call.
void builtin_pattern_visit(const char *pattern, void (*visit)(void *user, const char *name),
                           void *user);

#endif
