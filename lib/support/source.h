// Source files, and the places in them.
#ifndef OCLCC_SUPPORT_SOURCE_H
#define OCLCC_SUPPORT_SOURCE_H

#include "support/base.h"

// A place as users see it: after #line and -ffile-prefix-map, and outside every macro expansion.
typedef struct {
    const char *file; // one pointer per name, so addresses may be compared
    uint32_t line, column;
} Place;

void sources_start(Context *cx);

Place source_place(Context *cx, Loc loc);
bool source_is_system(Context *cx, Loc loc); // in a system header or on the command line
bool source_is_from_macro(Loc loc);

#endif
