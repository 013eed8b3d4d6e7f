// Clang's built-in functions that take operands of several types.
// RUN: %verify %s
_Static_assert(__builtin_clzg(1u) == 31 && __builtin_ctzg(0UL, 9) == 9, "constants");
_Static_assert(__FLT16_MANT_DIG__ == 11 && sizeof __FLT16_MAX__ == 2, "the limits of _Float16");

#ifndef NO_ERRORS
void wrong(int i, float4 v) {
    __builtin_clzg(i);             // expected-error {{needs an unsigned integer, not 'int'}}
    __builtin_popcountg(1u, 2);    // expected-error {{too many arguments}}
    __builtin_iszero(i);           // expected-error {{needs a floating-point number, not 'int'}}
    __builtin_fpclassify(1, v);    // expected-error {{too few arguments}}
    __builtin_isfpclass(v.x, v);   // expected-error {{float4}}
    __builtin_elementwise_clzg(v); // expected-error {{needs integers}}
}
#endif

// RUN: %spirv -DNO_ERRORS %s | FileCheck %s
// CHECK: OpAtomicIAdd %uint
// CHECK: OpAtomicExchange %ulong
// CHECK: OpExtInst %half {{.*}} ldexp
kernel void right(global int *i, global long *l, global _Float16 *h) {
    __sync_fetch_and_add_4(i, 1);
    __sync_lock_test_and_set_8(l, 1);
    *h = __builtin_ldexpf16(*h, __builtin_issubnormal(*h));
}
