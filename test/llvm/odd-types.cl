// Where the standard passes make a type that SPIR-V lacks, more cautious ones run instead.
// RUN: %oclcc -O2 -emit-llvm -S %s -o - | FileCheck %s --implicit-check-not=i33 --implicit-check-not=@triangle
// RUN: %execute %s
// EXPECT: 45

// In closed form, this sum needs 33 bits.
static uint triangle(uint count) {
    uint sum = 0;
    for (uint i = 0; i < count; i++) sum += i;
    return sum;
}

// CHECK: define spir_kernel void @test(
kernel void test(global int *out) { out[0] = triangle(out[0] + 10); }
