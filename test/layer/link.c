// Compiling with headers, libraries, stored objects, and what a failed link leaves.
// REQUIRES: driver
// RUN: env OPENCL_LAYERS=%layer %program
#include "Inputs/application.h"

static Host host;

static cl_program compile(const char *source) {
    cl_program program = from_source(&host, source);
    cl_program headers[] = {from_source(&host, "int twice(int x), base(void);"),
                            from_source(&host, "#error the first of a name counts")};
    const char *names[] = {"folder/shared.h", "folder/shared.h"};
    CHECK_EQUAL(clCompileProgram(program, 0, NULL, NULL, 2, headers, NULL, NULL, NULL),
                CL_INVALID_VALUE);
    CHECK_EQUAL(clCompileProgram(program, 0, NULL, "-bad", 0, NULL, NULL, NULL, NULL),
                CL_INVALID_COMPILER_OPTIONS);
    CHECK_CL(clCompileProgram(program, 0, NULL, NULL, 2, headers, names, NULL, NULL));
    CHECK_EQUAL(build_number(&host, program, CL_PROGRAM_BINARY_TYPE),
                CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT);
    for (int i = 0; i < 2; i++) CHECK_CL(clReleaseProgram(headers[i]));
    return program;
}

static void CL_CALLBACK record_program(cl_program program, void *seen) {
    *(cl_program *)seen = program;
}

static cl_program link_two(cl_program first, cl_program second, const char *options,
                           cl_int expected) {
    cl_program inputs[] = {first, second}, seen = NULL;
    cl_int status;
    cl_program linked =
        clLinkProgram(host.context, 0, NULL, options, 2, inputs, record_program, &seen, &status);
    CHECK_EQUAL(status, expected);
    CHECK_EQUAL(linked != NULL, status == CL_SUCCESS || status == CL_LINK_PROGRAM_FAILURE);
    CHECK(seen == linked);
    return linked;
}

static void expect_link_failure(cl_program first, cl_program second, const char *message) {
    cl_program failed = link_two(first, second, NULL, CL_LINK_PROGRAM_FAILURE);
    CHECK_EQUAL(build_number(&host, failed, CL_PROGRAM_BUILD_STATUS), CL_BUILD_ERROR);
    CHECK_CONTAINS(build_text(&host, failed, CL_PROGRAM_BUILD_LOG), message);
    CHECK_CL(clReleaseProgram(failed));
}

int main(void) {
    host = host_open();
    cl_program user = compile(ONLY_OCLCC "#include <folder/shared.h>\n"
                                         "kernel void test(global int *o) { *o = twice(base()); }");
    cl_program twice = compile("#include \"folder/shared.h\"\nint twice(int x) { return 2 * x; }");
    cl_program base = reload(&host, compile("int base(void) { return 21; }"));

    expect_link_failure(user, twice, "undefined symbol 'base'");
    expect_link_failure(base, base, "duplicate symbol 'base'");
    link_two(twice, base, "-bad", CL_INVALID_LINKER_OPTIONS);
    link_two(twice, NULL, NULL, CL_INVALID_PROGRAM);
    cl_program broken = from_source(&host, "nonsense");
    CHECK_EQUAL(clCompileProgram(broken, 0, NULL, NULL, 0, NULL, NULL, NULL, NULL),
                CL_COMPILE_PROGRAM_FAILURE);
    link_two(twice, broken, NULL, CL_INVALID_OPERATION);

    cl_program library = reload(&host, link_two(twice, base, "-create-library", CL_SUCCESS));
    CHECK_EQUAL(build_number(&host, library, CL_PROGRAM_BINARY_TYPE),
                CL_PROGRAM_BINARY_TYPE_LIBRARY);
    cl_program executable = link_two(library, user, "-cl-fast-relaxed-math", CL_SUCCESS);
    link_two(executable, base, NULL, CL_INVALID_OPERATION);
    cl_program inputs[] = {user, twice, base, broken, library};
    for (int i = 0; i < 5; i++) CHECK_CL(clReleaseProgram(inputs[i]));

    CHECK_EQUAL(clBuildProgram(executable, 0, NULL, NULL, NULL, NULL), CL_INVALID_OPERATION);
    CHECK_STRING(program_text(executable, CL_PROGRAM_KERNEL_NAMES), "test");
    CHECK_EQUAL(run_test(&host, executable), 42);
    CHECK_CL(clReleaseProgram(executable));
    host_close(&host);
    return 0;
}
