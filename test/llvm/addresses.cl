// Addresses inside variables keep their offsets through llvm-spirv.
// RUN: %oclcc -cl-std=CL3.0 -O2 -c -emit-llvm -S %s -o - | FileCheck %s
// RUN: %execute -cl-std=CL3.0 %s
// EXPECT: 6 3 2 -1 14 0

typedef struct {
    char tag;
    int values[2];
} Row;

Row rows[2] = {{1, {2, 3}}, {4, {5, 6}}};
int words[3] = {0x100, 0x200, 0x300};

// CHECK: @inner = {{.*}}getelementptr {{.*}}@rows, i32 0, i64 1, i32 1, i64 1)
int *inner = &rows[1].values[1];
global int *end = words + 3;
global char *inside_a_word = (global char *)words + 5;
global int *before = words - 1;
global char *padding = (global char *)rows + 14;

// Not run, since PoCL does not relocate pointers inside aggregates.
// CHECK: @holder = {{.*}}[ptr addrspace(1) null, ptr addrspace(1) getelementptr ([3 x i32], {{.*}}@words, i32 0, i64 2)]
struct {
    global int *pointers[2];
} holder = {{0, &words[2]}};

kernel void test(global int *out) {
    int zero = out[0];
    out[0] = *inner;
    out[1] = end - (global int *)words;
    out[2] = *inside_a_word;
    out[3] = before - (global int *)words;
    out[4] = padding - (global char *)rows;
    int cleared[100] = {0}; // llvm-spirv makes a variable for this
    cleared[zero + 1] = 1;
    out[5] = cleared[out[100]];
    inner += zero, end += zero, inside_a_word += zero, before += zero, padding += zero;
}
