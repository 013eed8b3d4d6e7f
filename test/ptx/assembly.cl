// Inline PTX.
// RUN: %ptx %s | FileCheck %s
// RUN: %verify --target=nvptx64 -DWRONG %s
// RUN: %verify --target=nvptx64 -DVARIABLE --prefix=late %s
// RUN: %if ptx-driver %{ %execute %s %}

// CHECK: prmt.b32 %r{{[0-9]+}}, %r{{[0-9]+}}, 0, 291;
// CHECK: add.cc.u32 [[LOW:%r[0-9]+]], [[LOW]], %r{{[0-9]+}}; addc.u32 [[HIGH:%r[0-9]+]], [[HIGH]], 0;
// CHECK: mov.u32 %r{{[0-9]+}}, %laneid; mov.u32 {{.*}}, %ntid.x;
// CHECK: mov.b32 {%h{{[0-9]+}}, %h{{[0-9]+}}}, %r
// CHECK: { bra done[[UNIQUE:[0-9]+]]; done[[UNIQUE]]: }
// EXPECT: 0x04030201 1 8 1 -2 1 2.5 77
kernel void test(global int *out) {
    int z = out[1023];
    asm("prmt.b32 %0, %1, 0, %2;" : "=r"(out[0]) : "r"(z + 0x01020304), "n"(0x123));

    uint2 sum = (uint2)(z - 1, 7);
    asm volatile("add.cc.u32 %0, %0, %3; addc.u32 %1, %2, 0;" : "+r"(sum.x), "=r"(sum.y) : "1"(sum.y), "r"(2));
    out[1] = sum.x, out[2] = sum.y;
    asm volatile("mov.u32 %[id], %%laneid; mov.u32 %[id], %ntid.x;" : [id] "=r"(out[3]));

    short low, high;
    asm volatile("mov.b32 {%0, %1}, %2;" : "=h"(low), "=h"(high) : "r"(z + 0x1fffe));
    out[4] = low, out[5] = high;
    float half_of;
    asm("mul.f32 %0, %1, 0f3F000000;" : "=f"(half_of) : "f"(z + 5.0f));
    out[6] = as_int(half_of);
    asm volatile("{ bra done%=; done%=: }\n\nst.global.u32 [%0], 77;" ::"l"(out + 7) : "memory");

#ifdef WRONG
    asm("mov.b32 %0, 1;" : "=v"(z)); // expected-error {{'=v' is not a constraint of PTX}}
    asm("mov.b64 %0, 1;" : "=d"(half_of)); // expected-error {{does not suit the constraint '=d'}}
    asm("mov.b32 %0, %1;" : "=r"(z)); // expected-error {{has no operand '%1'}}
#endif
#ifdef VARIABLE
    asm volatile("bar.sync %0;" ::"n"(z)); // late-error {{the constraint 'n' needs a constant}}
#endif
}
