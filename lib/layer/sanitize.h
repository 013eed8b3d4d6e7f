// The host's side of the run-time checks. With -fsanitize-arguments a kernel has more arguments
// after its own, which the layer sets and the application never sees:
//
//     global uint *reports     the number of reports so far, and then a bit for each place
//     ulong size               for each pointer argument in turn, in bytes
//     local uint *shadow       these two only if it looks for races in local memory
//     ulong shadow_size
#ifndef OCLCC_LAYER_SANITIZE_H
#define OCLCC_LAYER_SANITIZE_H

#include "layer/kernel.h"

#define UNKNOWN_SIZE CL_ULONG_MAX

// Finds and sets a new kernel's hidden arguments, if it has any. The caller holds the lock.
cl_int layer_sanitize_prepare(Kernel *kernel);
// Call this for a clone, which has its original's record.
cl_int layer_sanitize_prepare_clone(const Kernel *clone);
// Call this after the application has set the pointer argument `index`.
cl_int layer_sanitize_set_size(const Kernel *kernel, cl_uint index, cl_ulong size);
// What the kernel would use with no checks.
cl_ulong layer_sanitize_local_memory(const Kernel *kernel);
// Has the driver tell oclcc-run how many reports there are when `launch` has ended.
void layer_sanitize_count_reports(const Kernel *kernel, cl_command_queue queue, cl_event launch);

#endif
