// Mesa loses the stores that only an OpCopyMemorySized reads, and older drivers lack OpCopyMemory.
// RUN: %spirv %s | FileCheck %s
// RUN: %spirv --spirv-max-version=1.2 %s | FileCheck %s --check-prefix=OLD
// RUN: %execute %s
// ROUTES: direct optimized ptx
// EXPECT: 3 6 0 0 5 0x04030201 7
// OLD-NOT: {{OpCopyMemory }}
// OLD: OpCopyMemorySized
// OLD-NOT: {{OpCopyMemory }}
typedef struct { int a, b; } Pair;
typedef union { struct { char c; int i; } padded; int words[2]; } Cover;
constant Pair table[] = {{5, 6}, {7, 8}};

static int product(Pair p) { return p.a * p.b; }

// CHECK-LABEL: %test = OpFunction
kernel void test(global int *out) {
    // CHECK-COUNT-3: OpCopyMemory %
    Pair p = {out[9] + 3, 1};
    out[0] = product(p);
    p.b = 2;
    out[1] = product(p);

    Cover first, second;
    first.words[0] = 0x04030201;
    second = first;
    first.words[0] = 0;
    out[5] = second.words[0];

    // Nothing stores to constant memory.
    // CHECK: OpCopyMemorySized
    p = table[out[9]];
    out[4] = p.a;
    out[6] = p.b + 1;
}
