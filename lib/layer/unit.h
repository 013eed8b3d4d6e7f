// All that went into one compile. Under oclcc-run it is kept, to compile again when a launch's
// shape is known. By then the application may have deleted its headers or changed its directory.
#ifndef OCLCC_LAYER_UNIT_H
#define OCLCC_LAYER_UNIT_H

#include "layer/layer.h"

typedef struct {
    const char *name, *text;
} NamedText;

typedef struct {
    NamedText source;
    const char *options; // the application's; may be NULL
    size_t header_count; // those given to clCompileProgram
    const NamedText *headers;
    size_t file_count; // those read from the file system; only in a copy
    const NamedText *files;
} Unit;

// The job borrows the unit. It also gets the options that the user and the layer add.
void layer_unit_add_to_job(const Unit *unit, oclcc_job *job);
// All those options as one string, for the caller to free.
char *layer_unit_all_options(const Unit *unit);

// A copy that also holds the files which `result` read, or NULL if memory ran out.
Unit *layer_unit_copy(const Unit *unit, const oclcc_result *result);
void layer_unit_destroy(Unit *copy); // accepts NULL

#endif
