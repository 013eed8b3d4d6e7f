// The host's compiler has the same rules for bit-fields, so it works out the expected values.
// RUN: %cc -w -DHOST -x c %s -o %t.host
// RUN: (cat %s; %t.host) > %t.cl
// RUN: %execute -w %t.cl
#ifdef HOST
#define global
#define constant const
#define kernel
#else
#pragma OPENCL EXTENSION __cl_clang_bitfields : enable
#endif

enum Color { RED, GREEN, BLUE };
struct Mixed {
    char tag;
    unsigned level : 3;
    int bias : 4, : 2, straddles : 20;
    _Bool flag : 1;
    enum Color color : 2;
    short : 0;
    unsigned long wide : 45;
    unsigned char after;
};
struct __attribute__((packed)) Packed { char a : 3; long b : 64; unsigned c : 32; int d : 1; };
#pragma pack(push, 2)
struct Capped { char a; int b : 30; int : 0; char c : 1; };
#pragma pack(pop)
struct Unnamed { char a; long : 5; int b : 2 __attribute__((aligned(2))); };
union Overlay { int low : 5; unsigned char byte; unsigned short bits : 12; };

constant struct Mixed table[] = {{1, 13, -2, -70000, 5, BLUE, 0x123456789abL, 9}, {.color = GREEN}};
constant struct Packed packed = {-1, 0x8123456789abcdefL, 0xfedcba98, -1};

kernel void test(global int *out) {
    int z = out[127];
    *out++ = sizeof(struct Mixed) * 100 + _Alignof(struct Mixed);
    *out++ = sizeof(struct Packed) * 100 + _Alignof(struct Packed);
    *out++ = sizeof(struct Capped) * 100 + _Alignof(struct Capped);
    *out++ = sizeof(struct Unnamed) * 100 + _Alignof(struct Unnamed);
    *out++ = sizeof(union Overlay);
    for (int i = 0; i < 4; i++) *out++ = ((constant int *)table)[i];

    struct Mixed m = table[z];
    *out++ = m.level;
    *out++ = m.bias;
    *out++ = m.straddles;
    *out++ = m.flag + m.color * 2 + table[z + 1].color * 8;
    *out++ = m.wide >> 20;
    *out++ = m.level = z + 14;
    *out++ = m.bias += 12;
    *out++ = m.level++ + 10 * m.bias--;
    *out++ = ++m.level;
    *out++ = (m.level - 1 < 0) + 2 * (~m.level < 0) + 4 * ((z ? m.level : -1) < 0);
    m.wide = ~(unsigned long)z;
    m.straddles /= 7;
    *out++ = m.wide >> 30;
    *out++ = m.straddles + m.tag + m.after + m.flag;

    struct Packed p = {z + 2, packed.b + z, packed.c, 0};
    *out++ = p.b >> 32;
    *out++ = p.b;
    *out++ = p.c + p.a + p.d + packed.d;
    union Overlay overlay = {z - 3};
    *out++ = overlay.low + (overlay.byte & 31);

    global struct Packed *shared = (global struct Packed *)out;
    *shared = p;
    shared->d = -1;
    shared->b ^= 0x0ff00000000000ffL;
    ((global char *)shared)[12] &= 15; // the rest is padding
}

#ifdef HOST
#include <stdio.h>
int main(void) {
    int out[128] = {0};
    test(out);
    for (int i = 0; i < 40; i++) printf("// EXP" "ECT: %d\n", out[i]);
}
#endif
