// The usual host of %execute. Its settings are the test's comments: see docs/testing.md.
#include "tools/host.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OUT_COUNT = 1024, MAX_NUMBERS = 1024, MAX_ARGUMENTS = 32, IMAGE_CHANNELS = 4 };

typedef struct {
    size_t size;
    cl_mem memory;
    cl_sampler sampler;
    cl_int *values;
} Argument;

static const struct {
    const char *name;
    cl_mem_object_type type;
    size_t dimensions;
} image_shapes[] = {
    {"image1d", CL_MEM_OBJECT_IMAGE1D, 1},
    {"image1d_array", CL_MEM_OBJECT_IMAGE1D_ARRAY, 1},
    {"image1d_buffer", CL_MEM_OBJECT_IMAGE1D_BUFFER, 1},
    {"image2d", CL_MEM_OBJECT_IMAGE2D, 2},
    {"image2d_array", CL_MEM_OBJECT_IMAGE2D_ARRAY, 2},
    {"image3d", CL_MEM_OBJECT_IMAGE3D, 3},
};

// `text` may be NULL. Returns how many numbers it holds.
static cl_uint read_sizes(const char *text, size_t sizes[3]) {
    cl_uint count = 0;
    for (char *end; text && count < 3; text = end) {
        size_t size = strtoul(text, &end, 0);
        if (end == text) break;
        sizes[count++] = size;
    }
    return count;
}

static Argument read_values(const char *text) {
    Argument argument = {.values = calloc(MAX_NUMBERS, sizeof(cl_int))};
    CHECK(argument.values);
    for (size_t count = 0;; count++) {
        char *end;
        cl_int value = (cl_int)strtoll(text, &end, 0);
        if (end == text) break;
        if (*end == '.') memcpy(&value, &(float){strtof(text, &end)}, sizeof value);
        CHECK(count < MAX_NUMBERS);
        argument.values[count] = value;
        argument.size += sizeof value;
        text = end;
    }
    return argument;
}

// An RGBA or depth image whose channels count up from 0.
static cl_mem create_image(const Host *host, size_t shape, const char *text) {
    char channel[16];
    int length = 0;
    CHECK(sscanf(text, "%15s%n", channel, &length) == 1);
    cl_image_format format = {CL_RGBA, strcmp(channel, "float") == 0  ? CL_FLOAT
                                       : strcmp(channel, "uint") == 0 ? CL_UNSIGNED_INT32
                                                                      : CL_SIGNED_INT32};
    if (strcmp(channel, "depth") == 0) format = (cl_image_format){CL_DEPTH, CL_FLOAT};
    size_t sizes[3] = {1, 1, 1};
    read_sizes(text + length, sizes);
    size_t count = sizes[0] * sizes[1] * sizes[2] * IMAGE_CHANNELS;
    cl_int *contents = calloc(count, sizeof *contents);
    CHECK(contents);
    for (size_t i = 0; i < count; i++) {
        contents[i] = (cl_int)i;
        if (format.image_channel_data_type == CL_FLOAT)
            memcpy(&contents[i], &(float){(float)i}, sizeof(float));
    }

    size_t dimensions = image_shapes[shape].dimensions;
    cl_image_desc description = {.image_type = image_shapes[shape].type,
                                 .image_width = sizes[0],
                                 .image_height = dimensions > 1 ? sizes[1] : 0,
                                 .image_depth = dimensions > 2 ? sizes[2] : 0,
                                 .image_array_size = dimensions < 3 ? sizes[dimensions] : 0};
    if (description.image_type == CL_MEM_OBJECT_IMAGE1D_BUFFER)
        description.buffer = host_buffer(host, contents, count * sizeof *contents);
    cl_int status;
    cl_mem image =
        clCreateImage(host->context, description.buffer ? 0 : CL_MEM_COPY_HOST_PTR, &format,
                      &description, description.buffer ? NULL : contents, &status);
    CHECK_CL(status);
    if (description.buffer) CHECK_CL(clReleaseMemObject(description.buffer));
    free(contents);
    return image;
}

static Argument create_argument(const Host *host, const char *text) {
    char kind[32];
    int length = 0;
    CHECK(sscanf(text, "%31s%n", kind, &length) == 1);
    text += length;
    if (strcmp(kind, "value") == 0) return read_values(text);
    if (strcmp(kind, "local") == 0) return (Argument){.size = strtoul(text, NULL, 0)};
    if (strcmp(kind, "buffer") == 0) {
        Argument argument = read_values(text);
        argument.memory = host_buffer(host, argument.values, argument.size);
        return argument;
    }
    if (strcmp(kind, "sampler") == 0) {
        cl_int status;
        cl_sampler sampler = clCreateSampler(host->context, CL_FALSE, CL_ADDRESS_CLAMP_TO_EDGE,
                                             CL_FILTER_NEAREST, &status);
        CHECK_CL(status);
        return (Argument){.sampler = sampler};
    }
    for (size_t i = 0; i < sizeof image_shapes / sizeof *image_shapes; i++)
        if (strcmp(kind, image_shapes[i].name) == 0)
            return (Argument){.memory = create_image(host, i, text)};
    check_fail(__FILE__, __LINE__, "unknown kind of argument '%s'", kind);
}

static void set_argument(cl_kernel kernel, cl_uint index, const Argument *argument) {
    if (argument->memory)
        host_set_memory(kernel, index, argument->memory);
    else if (argument->sampler)
        CHECK_CL(clSetKernelArg(kernel, index, sizeof(cl_sampler), &argument->sampler));
    else
        CHECK_CL(clSetKernelArg(kernel, index, argument->size, argument->values));
}

static void release_argument(const Argument *argument) {
    if (argument->memory) CHECK_CL(clReleaseMemObject(argument->memory));
    if (argument->sampler) CHECK_CL(clReleaseSampler(argument->sampler));
    free(argument->values);
}

static void launch(const Host *host, cl_kernel kernel, char **settings) {
    size_t local[3] = {1, 1, 1}, global[3], offset[3] = {0};
    cl_uint dimensions = read_sizes(host_setting(settings, "RANGE", 0), local);
    memcpy(global, local, sizeof global);
    cl_uint global_dimensions = read_sizes(host_setting(settings, "GLOBAL", 0), global);
    if (global_dimensions > dimensions) dimensions = global_dimensions;
    read_sizes(host_setting(settings, "OFFSET", 0), offset);
    CHECK_CL(clEnqueueNDRangeKernel(host->queue, kernel, dimensions ? dimensions : 1, offset,
                                    global, local, 0, NULL, NULL));
    CHECK_CL(clFinish(host->queue));
}

static void run_kernels(const Host *host, cl_program program, char **settings) {
    cl_int out[OUT_COUNT] = {0};
    Argument arguments[MAX_ARGUMENTS] = {{.memory = host_buffer(host, out, sizeof out)}};
    cl_uint count = 1;
    for (const char *text; (text = host_setting(settings, "ARGUMENT", count - 1)); count++) {
        CHECK(count < MAX_ARGUMENTS);
        arguments[count] = create_argument(host, text);
    }

    const char *names = host_setting(settings, "KERNELS", 0);
    if (!names) names = "test";
    char name[256];
    for (int length; sscanf(names, "%255s%n", name, &length) == 1; names += length) {
        cl_kernel kernel = host_kernel(program, name);
        cl_uint taken;
        CHECK_CL(clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof taken, &taken, NULL));
        CHECK(taken <= count);
        for (cl_uint i = 0; i < taken; i++) set_argument(kernel, i, &arguments[i]);
        launch(host, kernel, settings);
        CHECK_CL(clReleaseKernel(kernel));
    }

    host_read(host, arguments[0].memory, out, sizeof out);
    host_print_values(out, OUT_COUNT);
    for (cl_uint i = 0; i < count; i++) release_argument(&arguments[i]);
}

int main(int count, char **arguments) {
    (void)count;
    return host_test_modules(arguments, run_kernels);
}
