// Accesses are as wide as their alignment allows, and addresses keep their constant parts.
// RUN: %ptx -cl-std=CL3.0 %s | FileCheck %s
// RUN: %if ptx-driver %{ %execute -cl-std=CL3.0 %s %}
#include "Inputs/holds.h"

typedef struct __attribute__((packed)) { char tag; constant int *entry; short2 pair; } Packed;
typedef struct Node { global struct Node *next; int value; } Node;
typedef struct { int words[300]; } Large;

// CHECK: .const .b8 $null[1];
// CHECK: .extern .global .align 8 .u64 [[RING:ring\$[0-9]+]][4];
// CHECK-DAG: .const .align 4 .u32 [[TABLE:table\$[0-9]+]][4] = {1,2};
// CHECK-DAG: .visible .global .align 8 .u64 [[RING]][4] = {[[RING]]+16,5,[[RING]],6};
// CHECK-DAG: .u8 packed${{[0-9]+}}[13] = {7,0xFF([[TABLE]]+4),0xFF00([[TABLE]]+4),
constant int table[4] = {1, 2};
global Node ring[2] = {{&ring[1], 5}, {&ring[0], 6}};
global Packed packed = {7, table + 1, (short2)(-3, 4)};
int *global anywhere = &ring[1].value;

__attribute__((noinline)) int is_null(local int *l, constant int *c) { return !l + 2 * !c; }
__attribute__((noinline)) int space_of(int *p) {
    return !!to_global(p) + 2 * !!to_local(p) + 4 * !!to_private(p);
}
__attribute__((noinline)) local int *narrow(int *p) { return (local int *)p; }

// EXPECT: 0 1
kernel void test(global int *out) {
    local int first[4];
    int z = out[1023], own = 3;
    HOLDS(ring[z].next->next->next->value == 6 && *anywhere == 6);
    HOLDS(*packed.entry == 2 && packed.pair.x == -3 && packed.pair.y == 4);
    HOLDS(is_null(z ? 0 : first, z ? 0 : table) == 0 && is_null(z ? first : 0, z ? table : 0) == 3);
    HOLDS(space_of(out) == 1 && space_of(first) == 2 && space_of(&own) == 4);
    HOLDS(narrow(first + z) == first && narrow(z ? first : 0) == 0);
    *narrow(first + 1) = 9;
    HOLDS(first[z + 1] == 9);

    Large a = {0}, b;
    a.words[299 - z] = 8;
    b = a;
    HOLDS(b.words[299 + z] == 8 && b.words[z] == 0);
    out[1] = 1;
}

// CHECK-LABEL: .entry widths
// CHECK: ld.global.nc.v4.b32
// CHECK: st.global.v4.b32
// CHECK: mul.wide.s32 {{.*}}, 8;
// CHECK-NEXT: add.s64 [[ROW:%d[0-9]+]],
// CHECK: ld.volatile.global.b64 %d{{[0-9]+}}, [[[ROW]]+24];
// CHECK-COUNT-4: st.global.b8
kernel void widths(const global char16 *restrict in, global char16 *out, volatile global long *l,
                   int i, global Packed *p) {
    *out = *in;
    p->pair = l[i + 3];
}
