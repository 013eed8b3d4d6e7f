// The steps that clBuildProgram, clCompileProgram and clLinkProgram share.
#ifndef OCLCC_LAYER_BUILD_H
#define OCLCC_LAYER_BUILD_H

#include "layer/program.h"

// How one of those calls runs a job, and its error codes.
typedef struct {
    const char *name;
    JobRunner run;
    cl_int invalid_options, failure;
} Action;

typedef struct {
    const Action *action;
    Program *program;
    const char *options; // may be NULL
    // The job's inputs besides the program's own source.
    cl_uint header_count;
    const cl_program *headers;
    const char **header_names;
    cl_uint object_count;
    Binary **objects; // `object_count` for each device of the program; NULL where there is none
} Request;

extern const Action layer_link_action;

static inline bool are_valid_build_arguments(cl_uint device_count, const cl_device_id *devices,
                                             Notify notify, const void *user_data) {
    return !device_count == !devices && (notify || !user_data);
}

// Gives the build its binary, log and options for the driver.
cl_int layer_job_run(const Request *request, cl_device_id device, Build *build);

long long layer_microseconds(void);
// Tells oclcc-run of a call that the driver has compiled or linked since the time `start`.
void layer_build_tally_driver(cl_int status, long long start);

// Replaces the program's builds for the listed devices, or for all if `devices` is NULL.
cl_int layer_build_run(const Request *request, cl_uint device_count, const cl_device_id *devices);

#endif
