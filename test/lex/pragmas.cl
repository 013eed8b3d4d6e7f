// RUN: %verify -fsyntax-only -Wunknown-pragmas %s

#define TWO 2
#define PRAGMA(text) _Pragma(#text)
#define SAME(x) x
#define PAIR(name) typedef struct { char c; long l; } name;

#pragma pack(push, outer, TWO)
PAIR(Two)
PRAGMA(pack(push, 1))
PAIR(One)
#pragma pack(pop, outer)
PAIR(Natural)
SAME(PAIR(Before) _Pragma("pack(4)") PAIR(Four))
#pragma pack()
PAIR(Reset)
_Static_assert(sizeof(Two) == 10 && sizeof(One) == 9 && sizeof(Natural) == 16, "");
_Static_assert(sizeof(Before) == 16 && sizeof(Four) == 12 && sizeof(Reset) == 16, "");

void loops(global int *out) {
#pragma unroll
    for (int i = 0; i < 4; i++) out[i] = 0;
#pragma unroll TWO * 2
    for (int i = 0; i < 4; i++) out[i] = 0;
    PRAGMA(unroll(TWO))
    for (int i = 0; i < 4; i++) out[i] = 0;
#pragma nounroll
    for (int i = 0; i < 4; i++) out[i] = 0;
#pragma clang loop vectorize(enable) unroll_count((TWO))
    for (int i = 0; i < 4; i++) out[i] = 0;
}

#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#pragma OPENCL EXTENSION all : disable
#pragma OPENCL FP_CONTRACT OFF
#pragma STDC FP_CONTRACT DEFAULT
#pragma message("two " "parts") // expected-warning {{two parts}}
#pragma GCC error "stop" // expected-error {{stop}}

#pragma novel // expected-warning {{unknown pragma ignored}}
#pragma pack(3) // expected-warning {{ignoring '#pragma pack(3)'}}
#pragma pack(pop) // expected-warning {{no matching push}}
#pragma pop_macro("TWO") // expected-warning {{no matching push}}
#pragma clang diagnostic pop // expected-warning {{no matching push}}
#pragma clang diagnostic ignored // expected-warning {{expected an option}}
#pragma clang loop unroll // expected-warning {{expected an option with a value}}
#pragma OPENCL EXTENSION cl_acme_x : enable // expected-warning {{unknown OpenCL extension 'cl_acme_x'}}
#pragma OPENCL EXTENSION cl_ext_float_atomics : enable // expected-warning {{unsupported OpenCL extension}}
#pragma OPENCL EXTENSION all : enable // expected-warning {{expected 'disable'}}
#pragma OPENCL FP_CONTRACT MAYBE // expected-warning {{expected 'ON', 'OFF' or 'DEFAULT'}}
