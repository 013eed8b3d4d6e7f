// RUN: %verify %s
// RUN: %verify -cl-std=CL2.0 %s
#define HAS_TYPE(e, T) _Static_assert(__builtin_types_compatible_p(__typeof__(e), T), #e)
#define OVERLOAD __attribute__((overloadable))

char OVERLOAD pick(int); // expected-note {{candidate 'pick(int)'}}
short OVERLOAD pick(double);
int OVERLOAD pick(global const int *);
long OVERLOAD pick(global void *);
uint2 OVERLOAD min(global int *);

void resolved(short s, float f, float4 v, global int *p, global uint *u) {
    HAS_TYPE(pick(s), char); // a promotion beats a conversion
    HAS_TYPE(pick(f), short);
    HAS_TYPE(pick(p), int); // gaining const beats becoming void
    HAS_TYPE(pick(u), long);
    HAS_TYPE(min(p), uint2); // a user's overload joins the built-in ones
    HAS_TYPE(min(s, s), short);
    HAS_TYPE(pow(f, 2), float);
    HAS_TYPE(clamp(v, 0.0, 1), float4);
    HAS_TYPE(mad(v, 2, f), float4);
    HAS_TYPE(atomic_add(u, 1), uint); // the pointer decides
    HAS_TYPE(atomic_add(p, 1u), int);

    min(1, 1u); // expected-error {{call to 'min(int, uint)' is ambiguous}} expected-note@* {{candidate 'min(int, int)'}}
    sqrt(2); // expected-error {{ambiguous}}
    pick(1L); // expected-error {{ambiguous}}
    dot(v, v.xy); // expected-error {{no matching function for call to 'dot(float4, float2)'}}
    // expected-note@* {{candidate 'dot(float4, float4)' cannot take 'float2' as argument 2}}
    resolved(1); // expected-error {{too few arguments to 'resolved': expected 5, have 1}}
    f(); // expected-error {{not a function}}
}

// A declaration with compatible parameters repeats an overload, wherever in the set that stands.
enum shade { DARK };
__attribute__((overloadable)) void repeated(float x);
__attribute__((overloadable)) void repeated(uint x, int (*rows)[]) {}
__attribute__((overloadable)) void repeated(enum shade x, int (*rows)[3]) {} // expected-error {{redefinition}}
void repeated(char x);
void repeated(short x); // expected-error {{conflicting types}}
