#include "tools/host.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MAX_HANDLES = 16 };

static int has_loaded_drivers;

// LeakSanitizer asks this at exit. Drivers leak, and now and then it crashes on PoCL's threads.
__attribute__((visibility("default"))) int __lsan_is_turned_off(void) { return has_loaded_drivers; }

bool host_takes_ptx(cl_device_id device) {
    cl_platform_id platform;
    char name[256] = "";
    CHECK_CL(clGetDeviceInfo(device, CL_DEVICE_PLATFORM, sizeof(cl_platform_id), &platform, NULL));
    clGetPlatformInfo(platform, CL_PLATFORM_NAME, sizeof name, name, NULL);
    return strcmp(name, "NVIDIA CUDA") == 0;
}

static cl_device_id find_device_of(cl_platform_id platform) {
    cl_device_id devices[MAX_HANDLES];
    cl_uint count = 0;
    if (clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, MAX_HANDLES, devices, &count)) return NULL;
    for (cl_uint i = 0; i < count && i < MAX_HANDLES; i++) {
        char versions[1024] = "";
        clGetDeviceInfo(devices[i], CL_DEVICE_IL_VERSION, sizeof versions, versions, NULL);
        if (strstr(versions, "SPIR-V") || host_takes_ptx(devices[i])) return devices[i];
    }
    return NULL;
}

cl_device_id host_find_device(void) {
    cl_platform_id platforms[MAX_HANDLES];
    cl_uint count = 0;
    has_loaded_drivers = 1;
    if (clGetPlatformIDs(MAX_HANDLES, platforms, &count)) return NULL;
    cl_device_id device = NULL;
    for (cl_uint i = 0; i < count && i < MAX_HANDLES && !device; i++)
        device = find_device_of(platforms[i]);
    return device;
}

Host host_open(void) {
    Host host = {.device = host_find_device()};
    CHECK(host.device);
    cl_int status;
    host.context = clCreateContext(NULL, 1, &host.device, NULL, NULL, &status);
    CHECK_CL(status);
    host.queue = clCreateCommandQueue(host.context, host.device, 0, &status);
    CHECK_CL(status);
    return host;
}

void host_close(Host *host) {
    CHECK_CL(clReleaseCommandQueue(host->queue));
    CHECK_CL(clReleaseContext(host->context));
}

cl_program host_build(const Host *host, const void *module, size_t size, const char *options) {
    cl_int status;
    const unsigned char *text = module;
    cl_program program = host_takes_ptx(host->device)
                             ? clCreateProgramWithBinary(host->context, 1, &host->device, &size,
                                                         &text, NULL, &status)
                             : clCreateProgramWithIL(host->context, module, size, &status);
    CHECK_CL(status);
    status = clBuildProgram(program, 1, &host->device, options, NULL, NULL);
    if (status != CL_SUCCESS) {
        char log[1 << 16] = "";
        clGetProgramBuildInfo(program, host->device, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL);
        check_fail(__FILE__, __LINE__, "the driver refused the module (%d):\n%s", status, log);
    }
    return program;
}

cl_kernel host_kernel(cl_program program, const char *name) {
    cl_int status;
    cl_kernel kernel = clCreateKernel(program, name, &status);
    if (status != CL_SUCCESS) check_fail(__FILE__, __LINE__, "no kernel '%s' (%d)", name, status);
    return kernel;
}

cl_mem host_buffer(const Host *host, const void *contents, size_t size) {
    cl_int status;
    cl_mem buffer =
        clCreateBuffer(host->context, CL_MEM_COPY_HOST_PTR, size, (void *)contents, &status);
    CHECK_CL(status);
    return buffer;
}

void host_set_memory(cl_kernel kernel, cl_uint index, cl_mem memory) {
    CHECK_CL(clSetKernelArg(kernel, index, sizeof(cl_mem), &memory));
}

void host_launch(const Host *host, cl_kernel kernel, size_t size) {
    CHECK_CL(clEnqueueNDRangeKernel(host->queue, kernel, 1, NULL, &size, &size, 0, NULL, NULL));
    CHECK_CL(clFinish(host->queue));
}

void host_read(const Host *host, cl_mem buffer, void *contents, size_t size) {
    CHECK_CL(clEnqueueReadBuffer(host->queue, buffer, CL_TRUE, 0, size, contents, 0, NULL, NULL));
}

const char *host_setting(char **settings, const char *name, unsigned index) {
    size_t length = strlen(name);
    for (; *settings; settings++)
        if (strncmp(*settings, name, length) == 0 && (*settings)[length] == '=' && index-- == 0)
            return *settings + length + 1;
    return NULL;
}

static void test_modules(const Host *host, char **arguments, HostTest *test) {
    for (char **argument = arguments; *argument; argument++) {
        const char *suffix = strrchr(*argument, '.');
        if (!suffix || (strcmp(suffix, ".spv") != 0 && strcmp(suffix, ".ptx") != 0)) continue;
        puts("\n#module");
        size_t size;
        char *module = check_read_file(*argument, &size);
        cl_program program = host_build(host, module, size, host_setting(arguments, "OPTIONS", 0));
        free(module);
        test(host, program, arguments);
        CHECK_CL(clReleaseProgram(program));
    }
}

// A request is the arguments, each ended by a NUL. The answer is the usual output, and "#done".
static void answer(const Host *host, int connection, HostTest *test) {
    static char text[1 << 16];
    char *arguments[256] = {0};
    size_t size = 0, count = 0;
    for (ssize_t more; (more = read(connection, text + size, sizeof text - size)) > 0;)
        size += (size_t)more;
    CHECK(size < sizeof text);
    for (char *word = text; word < text + size; word += strlen(word) + 1) {
        CHECK(count + 1 < sizeof arguments / sizeof *arguments);
        arguments[count++] = word;
    }
    dup2(connection, STDOUT_FILENO);
    test_modules(host, arguments, test);
    puts("#done");
    shutdown(connection, SHUT_WR);
    close(connection);
}

// Answers requests on a listening socket until standard input ends.
static void serve(const Host *host, int listener, HostTest *test) {
    struct pollfd events[] = {{STDIN_FILENO, POLLIN, 0}, {listener, POLLIN, 0}};
    for (int ready; (ready = poll(events, 2, -1)) < 0 || !events[0].revents;) {
        int connection = ready < 0 ? -1 : accept(listener, NULL, NULL);
        if (connection >= 0) answer(host, connection, test);
    }
}

int host_test_modules(char **arguments, HostTest *test) {
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ); // some drivers write a kernel's output past stdio
    Host host = host_open();
    const char *listener = host_setting(arguments, "SERVE", 0);
    if (listener)
        serve(&host, (int)strtol(listener, NULL, 10), test);
    else
        test_modules(&host, arguments + 1, test);
    host_close(&host);
    return 0;
}

void host_print_values(const cl_int *values, size_t count) {
    printf("\n#out");
    for (size_t i = 0; i < count; i++) printf(" %d", values[i]);
    putchar('\n');
}
