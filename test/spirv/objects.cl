// In an object, functions have the plain names that Mesa looks for, and weak symbols are marked.
// RUN: %spirv -c -w -cl-std=CL2.0 %s | FileCheck %s --implicit-check-not=oclcc.weak
// RUN: %if llvm %{ %oclcc -c -w -cl-std=CL2.0 -emit-llvm -S %s -o - | FileCheck %s --check-prefix=LLVM %}

// CHECK-DAG: OpString "oclcc.weak.limit"
// CHECK-DAG: OpString "oclcc.weak.hook"
// LLVM: @limit = weak
// LLVM: define weak {{.*}} @hook(
__attribute__((weak)) global int limit = 1;
__attribute__((weak)) int hook(void) { return limit; }

// CHECK-DAG: OpName %helper "helper"
// CHECK-DAG: OpName %floors "floors"
static float helper(float x) { return x + 1; }
static float floors(float x) { return x + 2; }

// A driver would take these for the C library's and for a built-in.
// CHECK-DAG: OpName %sqrtf_body "sqrtf.body"
// CHECK-DAG: OpName %_Z3cosf_body "_Z3cosf.body"
static float sqrtf(float x) { return x + 3; }
static __attribute__((overloadable)) float cos(float x) { return x + 4; }

// CHECK-DAG: OpName %exported "exported"
float exported(float x) { return helper(floors(sqrtf(cos(x)))); }
