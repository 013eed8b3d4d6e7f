// For PTX, a counted loop with a branch in its body does several rounds for each test of its counter.
// RUN: %oclcc --target=nvptx64 --print-ir %s | FileCheck %s
// RUN: %execute %s
// ROUTES: optimized ptx
#define SEARCH(count)                                                                              \
    for (; i < count; i++) {                                                                       \
        if (in[i] == key) break;                                                                   \
        float next = a + b * 0.25f;                                                                \
        a = b, b = next;                                                                           \
    }
#define SEARCHER(name, loop)                                                                       \
    __attribute__((noinline)) int name(global int *in, int key, int n) {                           \
        int i = 0;                                                                                 \
        float a = 1, b = 0;                                                                        \
        loop return i + 10000 * (a > b);                                                           \
    }

// CHECK-LABEL: function @by_four
// CHECK: signed_less {{.*}}, 1000
// CHECK-NOT: signed_less
// CHECK-COUNT-4: float_multiply_add
// CHECK-NOT: float_multiply_add
SEARCHER(by_four, SEARCH(1000))
// CHECK-LABEL: function @by_three
// CHECK-COUNT-3: float_multiply_add
// CHECK-NOT: float_multiply_add
SEARCHER(by_three, SEARCH(999))
// CHECK-LABEL: function @prime
// CHECK: float_multiply_add
// CHECK-NOT: float_multiply_add
SEARCHER(prime, SEARCH(997))
// CHECK-LABEL: function @uncounted
// CHECK: float_multiply_add
// CHECK-NOT: float_multiply_add
SEARCHER(uncounted, SEARCH(n))
// CHECK-LABEL: function @forbidden
// CHECK: float_multiply_add
// CHECK-NOT: float_multiply_add
SEARCHER(forbidden, _Pragma("unroll 1") SEARCH(1000))

// Each copy's exit is taken, and the loop's own. `a` leads after an even number of rounds.
// EXPECT: 10008 9 10010 11 10008 9 10010 11 1000 999 997 5 1000
kernel void test(global int *out) {
    global int *in = out + 16;
    for (int i = 0; i < 12; i++) in[i] = i + 1;
    for (int i = 0; i < 4; i++) {
        out[i] = by_four(in, 9 + i, 0);
        out[4 + i] = by_three(in, 9 + i, 0);
    }
    out[8] = by_four(in, -1, 0) % 10000;
    out[9] = by_three(in, -1, 0) % 10000;
    out[10] = prime(in, -1, 0) % 10000;
    out[11] = uncounted(in, -1, 5) % 10000;
    out[12] = forbidden(in, -1, 0) % 10000;
}
