// clang-format off
// What oclcc-run shows, keeps and counts of builds. The program builds on the mock.
// RUN: rm -rf %t && mkdir %t && cd %t && echo '#define VALUE 7' > value.h
// RUN: env OCLCC_CACHE=cache %run --dump=kept/sources %program %layer 2>&1 | FileCheck %s
// CHECK: kept/sources/program-1.cl:3:{{.*}} warning: {{.*}}noisy
// CHECK: kept/sources/program-2.cl:3:{{.*}} warning: {{.*}}noisy
// CHECK: kept/sources/program-3.cl:1:2: error:
// CHECK: kept/sources/program-4.cl:3:{{.*}} warning: {{.*}}noisy
// CHECK: oclcc-run: 5 builds (1 failed), 1 cache hit; {{[0-9.]+}} ms in oclcc, {{[0-9.]+}} ms in the
// CHECK-NEXT: oclcc-run: the driver compiled the sources of 1 build, which oclcc only checked
// CHECK-NEXT: oclcc-run: 1 program came as the driver's binaries and went unchecked
// CHECK-NEXT: oclcc-run: 4 findings: 1 error, 3 warnings
//
// The files repeat the build, and a later run leaves them alone.
// RUN: spirv-val kept/sources/program-1.spv && test ! -e kept/sources/program-3.spv
// RUN: for n in 1 5; do %oclcc -c @kept/sources/program-$n.options kept/sources/program-$n.cl -o again.spv || exit 1; done
// RUN: (%run --dump=kept/sources --error-exitcode=9 %program %layer; test $? = 9) 2>&1 | grep 'program-9.cl:1:2: error'
// RUN: %run --dump=gone sh -c 'rmdir gone && %program %layer' 2>&1 | grep "warning: cannot write '"
//
// RUN: %run -fsanitize=bounds %program %layer 2>&1 | grep 'the driver compiles program-4.cl with no run-time checks'
// clang-format on
#include "Inputs/mock.h"

#define SOURCE                                                                                     \
    "#include \"value.h\"\n"                                                                       \
    "kernel void test(global int *out) { *out = VALUE + ADDED; }\n"                                \
    "#warning noisy\n"

static const cl_icd_dispatch *layer;
static struct _cl_context context;

static cl_program create(const char *source) {
    return layer->clCreateProgramWithSource(&context, 1, &source, NULL, NULL);
}

static void compile_with_header(void) {
    cl_program program = create("#include <folder/given.h>\nint f(void) { return GIVEN; }");
    cl_program header = create("#define GIVEN 1");
    CHECK_CL(layer->clCompileProgram(program, 0, NULL, NULL, 1, &header,
                                     &(const char *){"folder/given.h"}, NULL, NULL));
    CHECK_CL(layer->clReleaseProgram(header));
    CHECK_CL(layer->clReleaseProgram(program));
}

static void load_driver_binary(void) {
    static const unsigned char binary[] = MOCK_BINARY_START "code";
    CHECK_CL(layer->clReleaseProgram(layer->clCreateProgramWithBinary(
        &context, 1, &(cl_device_id){&context.device}, &(size_t){sizeof binary},
        &(const unsigned char *){binary}, NULL, NULL)));
}

int main(int count, char **arguments) {
    CHECK_EQUAL(count, 2);
    layer = mock_load_layer(arguments[1]);
    context = mock_context();
    CHECK_CL(mock_build_source(layer, &context, SOURCE, "-DADDED=1"));
    CHECK_CL(mock_build_source(layer, &context, SOURCE, "-DADDED=1 -w -Werror"));
    CHECK_EQUAL(mock_build_source(layer, &context, "#error wrong", NULL), CL_BUILD_PROGRAM_FAILURE);

    context.device.il_version = NULL;
    CHECK_CL(mock_build_source(layer, &context, SOURCE, "-DADDED=1"));
    CHECK_EQUAL(mock_build.input, MOCK_SOURCE);
    context = mock_context();

    compile_with_header();
    load_driver_binary();
    CHECK_EQUAL(mock_object_count, 0);
    return 0;
}
