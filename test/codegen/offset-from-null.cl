// An offset reckoned from a null pointer does not depend on how the driver represents null.
// RUN: %spirv %s | FileCheck %s --implicit-check-not=OpConvertPtrToU
typedef struct { char c; struct { short s; int values[3]; } inner; } T;

// CHECK: OpStore {{.*}} %ulong_16
// CHECK: OpStore {{.*}} %ulong_4
// CHECK: OpStore {{.*}} %ulong_8
// CHECK: OpStore {{.*}} %ulong_40
// CHECK: OpIMul %ulong {{.*}} %ulong_4
kernel void k(global ulong *out, long i) {
    out[0] = (size_t) & ((T *)0)->inner.values[2];
    out[1] = (char *)&((T *)0)->inner - (char *)0;
    out[2] = (size_t)((local T *)0)->inner.values;
    out[3] = (size_t)((T *)0 + 2);
    out[4] = (size_t) & ((T *)0)->inner.values[i];
}
