// A switch is a tree of tests, and finds every case.
// RUN: %ptx %s | FileCheck %s
// RUN: %execute %s
// ROUTES: direct ptx
#include "Inputs/holds.h"

#define CASE(n) case n: return n;
#define FOUR(n) CASE(n) CASE(n + 1) CASE(n + 2) CASE(n + 4)
#define SIXTEEN(n) FOUR(n) FOUR(n + 5) FOUR(n + 10) FOUR(n + 15)
#define FINDER(T, name, cases)                                                                     \
    __attribute__((noinline)) long name(T x) {                                                     \
        switch (x) { cases }                                                                       \
        return 1000;                                                                               \
    }

// Earlier tests have decided 0 and 1. Only 2 and 4 need one for equality.
// CHECK-LABEL: .func {{.*}}few
// CHECK-NOT: setp.eq
// CHECK: setp.eq.u32 {{.*}}, 2;
// CHECK: setp.eq.u32 {{.*}}, 4;
// CHECK: ret;
FINDER(int, few, FOUR(0))
FINDER(int, many, SIXTEEN(5) SIXTEEN(25))
FINDER(int, both_signs, SIXTEEN(-40) SIXTEEN(-20) SIXTEEN(0) SIXTEEN(20))
FINDER(char, narrow, SIXTEEN(-40) SIXTEEN(-20))
FINDER(long, wide, SIXTEEN(-20) SIXTEEN(0))

static long expected(int x, int first, int end) {
    return x >= first && x < end && (x - first) % 5 != 3 ? x : 1000;
}

// RANGE: 128
// EXPECT: 0 128
kernel void test(global int *out) {
    int x = (int)get_local_id(0) - 64;
    HOLDS(few(x) == expected(x, 0, 5));
    HOLDS(many(x) == expected(x, 5, 45));
    HOLDS(both_signs(x) == expected(x, -40, 40));
    HOLDS(narrow(x) == expected(x, -40, 0));
    HOLDS(wide(x) == expected(x, -20, 20) && wide(x + 0x100000000) == 1000);
    atomic_inc(out + 1);
}
