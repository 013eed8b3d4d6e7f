// Messages use the typedef that the source did.
// RUN: %verify %s
typedef uint u32;
typedef float4 Color;
typedef const global u32 *Words;
typedef struct { u32 count; } Anonymous;
typedef struct Tagged { Color colors[2]; } Named;
void take(Color color);

Color messages(u32 number, global u32 *pointer, Words words, Anonymous anonymous, Named named, uint plain) {
    number = named;                // expected-error {{assigning to 'u32' (aka 'uint') from 'Named' (aka 'struct Tagged')}}
    u32 copy = anonymous;          // expected-error {{initializing 'u32' (aka 'uint') with an expression of type 'Anonymous'}}
    take(pointer + 1);             // expected-error {{passing '__global u32 *' (aka '__global uint *') to a parameter of type 'Color' (aka 'float4')}}
    number = named.colors[1] % anonymous.count; // expected-error {{('Color' (aka 'float4') and 'u32' (aka 'uint'))}}
    number = *plain;               // expected-error {{not 'uint'}}
    number = **words;              // expected-error {{not 'uint'}}
    return words;                  // expected-error {{returning 'Words' (aka 'const __global uint *') from a function with result type 'Color' (aka 'float4')}}
}

typedef ulong u64;
void more(u32 number, const u32 fixed, Color color, Named named, global u32 *pointer, global u64 *wide) {
    number.x = 1;                  // expected-error {{'u32' (aka 'uint') has no members}}
    named.absent = 1;              // expected-error {{in 'Named' (aka 'struct Tagged')}}
    fixed = 1;                     // expected-error {{type 'const u32' (aka 'const uint')}}
    color++;                       // expected-error {{a value of type 'Color' (aka 'float4')}}
    number += color;               // expected-error {{to 'u32' (aka 'uint') from 'Color' (aka 'float4')}}
    (void)(int4)color;             // expected-error {{cannot cast 'Color' (aka 'float4')}}
    (void)as_int(color);           // expected-error {{cannot reinterpret 'Color' (aka 'float4')}}
    (void)(pointer == wide);       // expected-warning {{('__global u32 *' (aka '__global uint *') and}}
    atomic_cmpxchg(wide, 0L, 1L);  // expected-error {{does not work on 'u64' (aka 'ulong'); use 'atom_cmpxchg'}}
    // expected-note@+1 {{does not work on 'u64' (aka 'ulong'); use 'atom_add'}}
    atomic_add(wide, 1);           // expected-warning {{incompatible pointer types}}
}
