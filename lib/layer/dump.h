// oclcc-run --dump: sources, options and modules as files.
#ifndef OCLCC_LAYER_DUMP_H
#define OCLCC_LAYER_DUMP_H

#include "layer/program.h"

// The name of a new program in messages, for the caller to free. If sources are dumped, this writes
// `source`, which may be NULL, and the name is that file's.
char *layer_dump_name_program(const char *source);
// If sources are dumped, writes a job's options, headers and module. `unit` is NULL for a link.
void layer_dump_job(Program *program, cl_device_id device, const Unit *unit,
                    const oclcc_result *result);

#endif
