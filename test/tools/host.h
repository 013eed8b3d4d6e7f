// For test programs that run kernels through the ICD loader. Any failure ends the program.
#ifndef OCLCC_TEST_HOST_H
#define OCLCC_TEST_HOST_H

#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>

#include "tools/check.h"

#include <stdbool.h>

#define CHECK_CL(call) CHECK_EQUAL(call, CL_SUCCESS)

typedef struct {
    cl_device_id device;
    cl_context context;
    cl_command_queue queue;
} Host;

// Whether it is NVIDIA's driver, whose program binaries are PTX.
bool host_takes_ptx(cl_device_id device);
// The first device that takes SPIR-V or PTX, or NULL.
cl_device_id host_find_device(void);
Host host_open(void);
void host_close(Host *host);

cl_program host_build(const Host *host, const void *module, size_t size, const char *options);
cl_kernel host_kernel(cl_program program, const char *name);
cl_mem host_buffer(const Host *host, const void *contents, size_t size);
void host_set_memory(cl_kernel kernel, cl_uint index, cl_mem memory);
// Runs one work-group of `size` work-items, and waits for it.
void host_launch(const Host *host, cl_kernel kernel, size_t size);
void host_read(const Host *host, cl_mem buffer, void *contents, size_t size);

typedef void HostTest(const Host *host, cl_program program, char **settings);

// The `main` of a program for `%execute --host=`, whose arguments are settings (NAME=TEXT) and
// then modules. Builds each module in turn, prints the line "#module" and calls `test`.
// With SERVE=DESCRIPTOR it takes such arguments from a socket instead: see tools/server.py.
int host_test_modules(char **arguments, HostTest *test);
// The text of the `index`th setting with this name, or NULL.
const char *host_setting(char **settings, const char *name, unsigned index);
// Gives %execute the values to compare with EXPECT.
void host_print_values(const cl_int *values, size_t count);

#endif
