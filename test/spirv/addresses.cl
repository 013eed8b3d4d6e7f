// Initialisers that hold addresses.
// RUN: %spirv -cl-std=CL2.0 %s | FileCheck %s
// RUN: %spirv -cl-std=CL2.0 --target=spirv32 --spirv-max-version=1.2 --target-env=opencl2.2 %s | FileCheck %s
// RUN: %verify -cl-std=CL2.0 -DCYCLE %s

// PoCL 7.1 crashes on the part in the global space, also with its own compiler.
// RUN: %execute %s
// ROUTES: direct ptx
// EXPECT: 105 6 4

constant char *constant words[] = {"ab", "hi"};
constant short digits[] = {4, 5, 6};
constant short *constant ends[] = {&digits[2], digits};

kernel void test(global int *out) {
    int zero = out[9];
    out[0] = words[zero + 1][1];
    out[1] = *ends[zero];
    out[2] = *ends[zero + 1];
}

#if __OPENCL_C_VERSION__ >= 200
extern global int numbers[];
global int *global third = &numbers[2];
global int numbers[] = {10, 20, 30};
global int single = 7;

// CHECK: %numbers = OpVariable
// CHECK: OpSpecConstantOp {{.*}} PtrAccessChain
// CHECK: %third = OpVariable
// CHECK: OpSpecConstantOp {{.*}} PtrCastToGeneric
// CHECK: OpSpecConstantComposite
int *global generics[] = {numbers, numbers + 1, 0};
global int *global plain[] = {&single};

kernel void globals(global int *out) { *out = *third + *generics[*out] + *plain[*out]; }
#endif

#ifdef CYCLE
struct Ring {
    global struct Ring *next;
};
extern global struct Ring second;
// expected-error@+1 {{the initializer of 'first' depends on that variable's own address}}
global struct Ring first = {&second};
global struct Ring second = {&first};
kernel void ring(global int *out) { out[0] = first.next != 0; }
#endif
