// Runs pipes and device-side enqueue, on a driver that has them.
// RUN: %execute --host=%program -cl-std=CL2.0 %S/Inputs/pipe-values.cl
// RUN: %execute --host=%program -cl-std=CL2.0 %S/Inputs/enqueue-values.cl
#include "tools/host.h"

enum { VALUE_COUNT = 64, PIPE_PACKETS = 16, GROUP_SIZE = 4 };

// Launches `produce` and then `consume`, which take `out` and a pipe of ints.
static void run_pipe(const Host *host, cl_program program, cl_mem out) {
    static const char *const names[] = {"produce", "consume"};
    cl_int status;
    cl_mem pipe = clCreatePipe(host->context, 0, sizeof(cl_int), PIPE_PACKETS, NULL, &status);
    CHECK_CL(status);
    for (size_t i = 0; i < 2; i++) {
        cl_kernel kernel = host_kernel(program, names[i]);
        host_set_memory(kernel, 0, out);
        host_set_memory(kernel, 1, pipe);
        host_launch(host, kernel, GROUP_SIZE);
        CHECK_CL(clReleaseKernel(kernel));
    }
    CHECK_CL(clReleaseMemObject(pipe));
}

// Launches `parent`, which takes `out`, with a default queue on the device.
static void run_parent(const Host *host, cl_program program, cl_mem out) {
    static const cl_queue_properties properties[] = {
        CL_QUEUE_PROPERTIES,
        CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE | CL_QUEUE_ON_DEVICE | CL_QUEUE_ON_DEVICE_DEFAULT,
        0};
    cl_int status;
    cl_command_queue queue =
        clCreateCommandQueueWithProperties(host->context, host->device, properties, &status);
    CHECK_CL(status);
    cl_kernel kernel = host_kernel(program, "parent");
    host_set_memory(kernel, 0, out);
    host_launch(host, kernel, 1);
    CHECK_CL(clReleaseKernel(kernel));
    CHECK_CL(clReleaseCommandQueue(queue));
}

static void test(const Host *host, cl_program program, char **settings) {
    cl_int values[VALUE_COUNT] = {0};
    cl_mem out = host_buffer(host, values, sizeof values);
    (host_setting(settings, "ARGUMENT", 0) ? run_pipe : run_parent)(host, program, out);
    host_read(host, out, values, sizeof values);
    host_print_values(values, VALUE_COUNT);
    CHECK_CL(clReleaseMemObject(out));
}

int main(int count, char **arguments) {
    (void)count;
    return host_test_modules(arguments, test);
}
