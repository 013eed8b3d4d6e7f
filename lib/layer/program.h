// The layer's programs. The application's handle is a program of the driver's that is never built:
// it keeps the context alive, and makes the handle valid for the calls that the layer leaves alone.
// The programs that the driver builds from modules stay hidden behind it.
//
// If oclcc only checks a program, the driver builds the handle itself. The layer's builds then
// serve for their messages and their reflection.
#ifndef OCLCC_LAYER_PROGRAM_H
#define OCLCC_LAYER_PROGRAM_H

#include "layer/binary.h"
#include "layer/registry.h"
#include "layer/text.h"

// What a program has for one device.
typedef struct {
    cl_build_status status;
    char *options, *log; // NULL if empty
    unsigned error_count, warning_count;
    Binary *binary;
    char *driver_options, *vendor_options; // for the driver's build of the binary's module
    cl_program built;    // that build, of an executable; may be NULL if it has no kernel
    Bytes driver_binary; // of `built`, once it was needed
    bool is_from_cache;
} Build;

// FROM_BINARY is for the layer's own format. reload.h explains the last.
typedef enum { FROM_SOURCE, FROM_BINARY, FROM_LINK, FROM_DRIVER_BINARY } Origin;

typedef struct {
    Entry entry; // each kernel holds a reference too
    cl_context context;
    Origin origin;
    bool is_drivers;    // the driver builds it, and oclcc at most checks it
    char *name;         // for messages; NULL if FROM_DRIVER_BINARY
    char *source;       // NULL unless FROM_SOURCE
    Bytes first_binary; // if FROM_DRIVER_BINARY, that of the first device
    cl_uint device_count;
    cl_device_id *devices;
    atomic_uint jobs_dumped;

    SystemLock lock;   // for all that follows; never held while calling the application
    Build *builds;     // one for each device
    cl_program joined; // see layer_backend_executable
    unsigned kernel_count;
    // For run-time checks. They are set when the first kernel that has any is created.
    cl_mem reports;
    uint32_t *report_count; // in oclcc-run's memory, or NULL
} Program;

// NULL if the program is the driver's alone.
Program *layer_program_find(cl_program handle);
// For the listed devices of the context, or for all if `devices` is NULL. It has no source.
Program *layer_program_create(cl_context context, cl_uint device_count, const cl_device_id *devices,
                              Origin origin, cl_int *status);
// Takes over a reference to a program that the driver builds, unless it returns NULL.
Program *layer_program_adopt_drivers(cl_program handle, cl_context context, cl_uint device_count,
                                     const cl_device_id *devices, Origin origin);
void layer_program_release(Program *program);

// NULL if the device is neither the program's nor a sub-device of one of them.
Build *layer_program_build_for(const Program *program, cl_device_id device);
// The caller holds the lock, and `build` passes to the program.
void layer_program_replace_build(Program *program, Build *old, Build build);

// The kernels of a successful build of an executable, or NULL. The caller holds the lock.
const oclcc_result *layer_build_executable(const Build *build);
// Adds text, which may be NULL, to the log.
void layer_build_add_to_log(Build *build, const char *text);

// The kernels of all the program's executables, each name once, for the caller to free. The caller
// holds the lock.
cl_int layer_program_list_kernels(const Program *program, const oclcc_kernel ***kernels,
                                  size_t *count);

#endif
