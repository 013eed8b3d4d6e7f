// What CL_PROGRAM_BINARIES gives, and which of the layer's own binaries load where.
// RUN: %program %layer 2>&1 | FileCheck %s --implicit-check-not=warning
// CHECK: warning: the application loads a binary that was built with -fsanitize; clear its cache
// CHECK: warning: {{.*}} built with -fsanitize, which needs that option to run; clear its cache
#include "Inputs/mock.h"

#include <stdlib.h>
#include <string.h>

#define BROADCAST "kernel void test(global int *out) { *out = work_group_broadcast(*out, 1); }"

static const cl_icd_dispatch *layer;
static struct _cl_context context;
static unsigned char bytes[1 << 16];
static size_t size;

static void save(const char *source, const char *options, bool only_compiles) {
    cl_program program = layer->clCreateProgramWithSource(&context, 1, &source, NULL, NULL);
    if (only_compiles)
        CHECK_CL(layer->clCompileProgram(program, 0, NULL, options, 0, NULL, NULL, NULL, NULL));
    else
        CHECK_CL(layer->clBuildProgram(program, 0, NULL, options, NULL, NULL));
    CHECK_CL(layer->clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
    CHECK(size && size < sizeof bytes);
    CHECK_CL(layer->clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof(void *),
                                     &(unsigned char *){bytes}, NULL));
    CHECK_CL(layer->clReleaseProgram(program));
}

static bool is_drivers(void) {
    return memcmp(bytes, MOCK_BINARY_START, strlen(MOCK_BINARY_START)) == 0;
}

// Returns the first failure of loading and building.
static cl_int load(const unsigned char *start, size_t length, const char *options) {
    cl_int status;
    cl_program program = layer->clCreateProgramWithBinary(
        &context, 1, &(cl_device_id){&context.device}, &length, &start, NULL, &status);
    if (!program) return status;
    status = layer->clBuildProgram(program, 0, NULL, options, NULL, NULL);
    CHECK_CL(layer->clReleaseProgram(program));
    return status;
}

static void test_executables(void) {
    save("kernel void test(void) {}", NULL, false);
    CHECK(is_drivers());
    CHECK_CL(load(bytes, size, NULL));
    CHECK_EQUAL(mock_build.input, MOCK_BINARY);
    CHECK_CL(load(bytes, size, "-Wall -cl-mad-enable -cl-nv-verbose"));
    CHECK_STRING(mock_build.options, "-cl-mad-enable -cl-nv-verbose");
    context.device.unknown_option = "-cl-nv";
    CHECK_CL(load(bytes, size, "-Wall -cl-mad-enable -cl-nv-verbose"));
    CHECK_STRING(mock_build.options, "-cl-mad-enable");
    save("int no_kernel(void) { return 1; }", NULL, false);
    CHECK(is_drivers());
    context.device.refusal = "a module needs a kernel";
    save("int no_kernel(void) { return 1; }", NULL, false);
    CHECK(!is_drivers());
    context = mock_context();
}

// Only the optimiser works out the sum.
static bool is_optimized(const char *options) {
    save("int add(int a) { return a + 4321; } kernel void k(global int *o) { *o = add(50000); }",
         options, false);
    for (size_t i = strlen(MOCK_BINARY_START); i < size; i += sizeof(cl_uint))
        if (memcmp(bytes + i, &(cl_uint){54321}, sizeof(cl_uint)) == 0) return true;
    return false;
}

// Without the magic, the bytes are the driver's to judge. Without the whole header, they are what
// oclcc_result_save wrote.
static void test_damage_and_options(void) {
    enum { MAGIC_SIZE = 12, HEADER_SIZE = 24 };
    save("kernel void test(void) {}", "-cl-mad-enable", true);
    for (size_t i = MAGIC_SIZE; i < size; i++) {
        CHECK_EQUAL(load(bytes, i, NULL), CL_INVALID_BINARY);
        bytes[i] ^= 4;
        CHECK_EQUAL(load(bytes, size, NULL), CL_INVALID_BINARY);
        bytes[i] ^= 4;
    }
    CHECK_CL(load(bytes + HEADER_SIZE, size - HEADER_SIZE, "-cl-denorms-are-zero -DUNUSED"));
    CHECK_CONTAINS(mock_build.options, "-cl-mad-enable");
    CHECK_CONTAINS(mock_build.options, "-cl-denorms-are-zero");
    CHECK_EQUAL(load(bytes, size, "-no-such-option"), CL_INVALID_BUILD_OPTIONS);
}

static void test_lesser_devices(void) {
    context.device.il_version = "SPIR-V_1.3";
    context.device.extensions = "cl_khr_subgroups cl_khr_subgroup_shuffle cl_khr_extended_bit_ops";
    save("kernel void k(global int *o) { *o = sub_group_shuffle(*o, 1); }", "-cl-std=CL2.0", true);
    CHECK_CL(load(bytes, size, NULL));
    context.device.il_version = "SPIR-V_1.2";
    CHECK_EQUAL(load(bytes, size, NULL), CL_INVALID_BINARY);

    save("kernel void k(global int *o) { *o = bit_reverse(*o); }", NULL, true);
    CHECK_CL(load(bytes, size, NULL));
    context.device.address_bits = 32;
    CHECK_EQUAL(load(bytes, size, NULL), CL_INVALID_BINARY);
    context = mock_context();
    CHECK_EQUAL(load(bytes, size, NULL), CL_INVALID_BINARY);
}

static void check_driver_version(const char *expected) {
    char version[32];
    CHECK_CL(
        layer->clGetDeviceInfo(&context.device, CL_DRIVER_VERSION, sizeof version, version, NULL));
    CHECK_STRING(version, expected);
}

static void test_run_time_checks(const char *layer_path) {
    save(BROADCAST, "-cl-std=CL2.0 -fsanitize=broadcast", false);
    CHECK(!is_drivers());
    CHECK_CL(load(bytes, size, NULL));

    CHECK_CL(setenv("OCLCC_OPTIONS", "-fsanitize=bounds", true));
    layer = mock_load_layer(layer_path);
    check_driver_version("1.0 oclcc-checks-2");
    save(BROADCAST, "-cl-std=CL2.0", false);
    CHECK_CL(load(bytes, size, NULL));

    CHECK_CL(unsetenv("OCLCC_OPTIONS"));
    layer = mock_load_layer(layer_path);
    check_driver_version("1.0");
    CHECK_EQUAL(load(bytes, size, NULL), CL_INVALID_BINARY);
}

int main(int count, char **arguments) {
    CHECK_EQUAL(count, 2);
    layer = mock_load_layer(arguments[1]);
    context = mock_context();
    test_executables();
    CHECK(is_optimized(NULL) && !is_optimized("-O0") && !is_optimized("-cl-opt-disable"));
    test_damage_and_options();
    test_lesser_devices();
    test_run_time_checks(arguments[1]);
    CHECK_EQUAL(mock_object_count, 0);
    return 0;
}
