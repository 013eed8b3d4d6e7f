// RUN: %spirv %s | FileCheck %s

// Other work-items may own the other lanes, so these are neither read nor written.
// CHECK-LABEL: OpFunction
// CHECK-NOT: OpLoad
// CHECK-COUNT-2: OpStore {{.*}} Aligned 4
// CHECK-NOT: OpStore
kernel void shared_lanes(global float4 *out, float2 value) { out->wy = value; }

// CHECK-LABEL: OpFunction{{ }}
// CHECK-NOT: OpVariable
// CHECK: OpVectorShuffle
kernel void private_lanes(global float4 *out, float4 whole, float2 value) {
    whole.wy = value;
    *out = whole;
}

typedef struct __attribute__((packed)) {
    char tag;
    int values[2];
} Packed;

// CHECK-LABEL: OpFunction{{ }}
// CHECK: OpStore {{.*}} Aligned 1{{$}}
kernel void packed(global Packed *out, int index) { out->values[index] = 1; }

// CHECK-LABEL: OpFunction{{ }}
// CHECK: OpLoad {{.*}} Volatile
// CHECK: OpLoad {{.*}} Volatile
// CHECK: OpStore {{.*}} Volatile
// CHECK: OpCopyMemory {{.*}} Volatile
kernel void watched(volatile global int *number, volatile global Packed *records) {
    *number;
    ++*number;
    records[0] = records[1];
}

// CHECK-LABEL: OpFunction{{ }}
// CHECK-NOT: OpStore
// CHECK: OpCopyMemorySized {{.*}} %ulong_48
// CHECK: OpLoad
kernel void table(global int *out, int index) {
    int values[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    *out = values[index];
}
