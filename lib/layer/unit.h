// All that went into one compile. A copy lets the layer compile again when it knows more: how an
// object is linked, or a launch's shape. By then the application may have changed its headers or
// its directory.
#ifndef OCLCC_LAYER_UNIT_H
#define OCLCC_LAYER_UNIT_H

#include "layer/layer.h"

typedef struct {
    const char *name, *text;
} NamedText;

typedef struct KeptFile KeptFile;

typedef struct {
    NamedText source;
    const char *options; // the application's; may be NULL
    size_t header_count; // those given to clCompileProgram
    const NamedText *headers;
    KeptFile *files; // those read from the file system; only in a copy
} Unit;

// The job borrows the unit. It also gets the options that the user and the layer add.
void layer_unit_add_to_job(const Unit *unit, oclcc_job *job);
// All those options as one string, for the caller to free.
char *layer_unit_all_options(const Unit *unit);

// A copy that will also hold the files which `job` reads, or NULL if memory ran out.
Unit *layer_unit_copy(const Unit *unit, oclcc_job *job);
void layer_unit_destroy(Unit *copy); // accepts NULL

typedef oclcc_status (*JobRunner)(const oclcc_job *job, oclcc_result **result);

// Runs a job of the copy that sees its files and no others. `options` may be NULL, and `use` is as
// for layer_profile_create_compiler.
oclcc_status layer_unit_compile_again(const Unit *copy, cl_device_id device, unsigned use,
                                      JobRunner run, const char *options, oclcc_result **result);

#endif
