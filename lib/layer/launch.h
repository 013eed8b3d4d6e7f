// What oclcc-run says about the calls that set arguments and launch kernels.
#ifndef OCLCC_LAYER_LAUNCH_H
#define OCLCC_LAYER_LAUNCH_H

#include "layer/kernel.h"

typedef struct {
    cl_device_id device;
    cl_uint dimensions;                     // 1 to 3
    const size_t *global_size, *local_size; // the second may be NULL
} Launch;

// Whether its local size differs from the kernel's reqd_work_group_size.
bool layer_launch_contradicts_source(const Kernel *kernel, const Launch *launch);
// Whether this is the process's first call with this text.
bool layer_is_first_time(const char *text);
// Such as "8 x 4".
void layer_write_sizes(FILE *file, const size_t *sizes, size_t count);

// Each explains the host's mistake, if there is one. `status` is the driver's verdict.
void layer_explain_kernel_name(const Program *program, const char *name); // with the lock held
void layer_explain_argument(const Kernel *kernel, cl_uint index, size_t size, const void *value,
                            cl_int status);
void layer_explain_launch(const Kernel *kernel, const Launch *launch, cl_int status);

// Shows the warnings that hold for a launch of this shape, the first time that it is seen.
void layer_check_shape(const Kernel *kernel, const Launch *launch);

#endif
