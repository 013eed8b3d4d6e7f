// A driver's own overloads of built-in names have the symbols that Clang gives them.
// RUN: %oclcc -c -emit-llvm -S %s -o - | FileCheck %s --check-prefixes=CHECK,PROGRAM
// RUN: %oclcc -c -emit-llvm -S -cl-no-stdinc %s -o - | FileCheck %s --check-prefixes=CHECK,DRIVER

// CHECK-DAG: declare {{.*}} @_Z5clampi(
__attribute__((overloadable)) int clamp(int x);

// PROGRAM-DAG: define {{.*}} @__cl_user__Z6vload5i(
// DRIVER-DAG: define {{.*}} @_Z6vload5i(
__attribute__((overloadable)) int vload5(int x) { return clamp(x); }
