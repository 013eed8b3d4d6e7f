// The header is strict C99 and C++11, and the static library needs only libm and libdl.
// REQUIRES: c++
// DEFINE: %{strict} = -pedantic -Wall -Wextra -Werror -I %{source}/include
// RUN: %cc -std=c99 %{strict} -fsyntax-only %{source}/include/oclcc/oclcc.h
// RUN: %cxx -std=c++11 %{strict} %s %{build}/lib/liboclcc.a -lm -ldl -o %t
// RUN: %t | FileCheck %s
// CHECK: fill(float* values)
#include <cstdio>
#include <memory>
#include <oclcc/oclcc.h>

// The library has internal functions of these names.
extern "C" int parse_unit() { return 0; }
extern "C" int error_at() { return 0; }

template <typename Handle> using Owner = std::unique_ptr<Handle, void (*)(Handle *)>;

int main() {
    Owner<oclcc_compiler> compiler(oclcc_compiler_create(nullptr), oclcc_compiler_destroy);
    Owner<oclcc_job> job(oclcc_job_create(compiler.get()), oclcc_job_destroy);
    oclcc_job_add_source(job.get(), "a.cl", "kernel void fill(global float *values) {}",
                         OCLCC_NUL_TERMINATED);
    oclcc_result *built;
    if (oclcc_build(job.get(), &built) != OCLCC_SUCCESS) return 1;
    Owner<oclcc_result> result(built, oclcc_result_destroy);
    const oclcc_kernel *kernel = oclcc_result_kernel_at(built, 0);
    std::printf("%s(%s %s)\n", kernel->name, kernel->arguments[0]->type_name,
                kernel->arguments[0]->name);
}
