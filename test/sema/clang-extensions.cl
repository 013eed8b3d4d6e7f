// RUN: %verify %s
// RUN: %verify -cl-std=CL1.1 %s
#if !__cl_clang_bitfields || !cl_clang_storage_class_specifiers || !__has_feature(nullability) || !__has_builtin(__sync_swap)
#error missing
#endif
#pragma OPENCL EXTENSION __cl_clang_non_portable_kernel_param_types : enable
#pragma OPENCL EXTENSION cl_clang_storage_class_specifiers : enable
static int twice(register int x) { auto int y = x; return x + y; }
register constant int outside = 1; // expected-error {{'auto' and 'register' apply only to a function's own variables}}

#pragma OPENCL EXTENSION __cl_clang_bitfields : enable
struct Fields {
    uint level : 3;
    float real : 2; // expected-error {{a bit-field must have an integer type, not 'float'}}
    int none : 0;   // expected-error {{the width of this bit-field must be from 1 to 32}}
    char : 9;       // expected-error {{must be from 0 to 8}}
};
constant struct Fields fields = {13};
_Static_assert(fields.level == 5, "");
void use_fields(struct Fields f) {
    (void)&f.level;       // expected-error {{cannot take the address of a bit-field}}
    (void)sizeof f.level; // expected-error {{'sizeof' does not apply to a bit-field}}
}
#pragma OPENCL EXTENSION __cl_clang_bitfields : disable
struct Refused { int x : 1; }; // expected-error {{bit-fields are not supported in OpenCL C without}}

void storage_only(global __fp16 *p) { p[0] = 1; } // expected-error {{cl_khr_fp16 : enable}}
_Float16 arithmetic(_Float16 x) { return __builtin_sqrtf16(x) + 1.0f16; }

void mistakes(global int *p, global int2 *pairs, const global int *fixed, int4 v, constant char *text) {
    int mine;
    __sync_fetch_and_add(&mine, 1);       // expected-error {{needs a pointer to global or local memory}}
    __sync_fetch_and_add(pairs, 1);       // expected-error {{needs a pointer to a suitable scalar of up to 8 bytes}}
    __sync_fetch_and_add(fixed, 1);       // expected-error {{needs a pointer to an object that is not const}}
    __atomic_load_n(p);                   // expected-error {{too few arguments}}
    __atomic_load_n(p, __ATOMIC_RELEASE); // expected-warning {{an atomic load cannot have the order 'memory_order_release'}}
    __builtin_elementwise_max(v, 1);      // expected-error {{must have one type ('int4' and 'int')}}
    __builtin_elementwise_ceil(v);        // expected-error {{needs floating-point numbers, not 'int4'}}
    __builtin_reduce_add(mine);           // expected-error {{needs a vector, not 'int'}}
    __builtin_bit_cast(long, mine);       // expected-error {{'__builtin_bit_cast' cannot turn 'int' into 'long'}}
    __builtin_nanf(text);                 // expected-error {{'__builtin_nanf' needs a string literal}}
}
