// &&, || and ?: evaluate only what they must. `trace` collects a digit for each operand that ran.
// RUN: %execute %s
#define RAN(digit, value) (trace = trace * 10 + digit, value)
#define TRACE(expression) (trace = 0, result = (expression), trace * 10 + result)
#define BRANCH(condition) ({ int taken = 0; if (condition) taken = 1; taken; })

void mark(int *trace, int digit) { *trace = digit; }

kernel void test(global int *out) {
    int z = out[1023], trace, result;
    *out++ = TRACE(RAN(1, z) && RAN(2, 1)); // EXPECT: 10
    *out++ = TRACE(RAN(1, z) || RAN(2, z + 5) || RAN(3, 1)); // EXPECT: 121
    *out++ = TRACE(RAN(1, z) && RAN(2, 1) || RAN(3, 0.5f) && RAN(4, out)); // EXPECT: 1341
    *out++ = TRACE(BRANCH(RAN(1, z) && RAN(2, 1) || RAN(3, 1) && RAN(4, z))); // EXPECT: 1340
    *out++ = TRACE(BRANCH(!(RAN(1, z) || !RAN(2, 1)) && RAN(3, 2L))); // EXPECT: 1231
    *out++ = TRACE(BRANCH(0 && RAN(1, 1))); // EXPECT: 0
    *out++ = TRACE(BRANCH(RAN(1, z) || 1)); // EXPECT: 11
    *out++ = TRACE(1 && RAN(1, z + 4)); // EXPECT: 11

    *out++ = TRACE(RAN(1, z) ? RAN(2, 5) : RAN(3, 6)); // EXPECT: 136
    *out++ = TRACE(z ? RAN(1, 1) : !z ? RAN(2, 2) : RAN(3, 3)); // EXPECT: 22
    *out++ = TRACE(z ? RAN(1, 1) : z ? 2 : z + 3); // EXPECT: 3
    *out++ = TRACE((!z ? z ? RAN(1, 1) : RAN(2, 2) : RAN(3, 3))); // EXPECT: 22
    *out++ = TRACE(1 ? RAN(1, 4) : RAN(2, 5)); // EXPECT: 14

    // Each link of this chain has a type of its own.
    *out++ = (z ? RAN(1, 0.5f) : z ? RAN(2, 1L) : z ? RAN(3, 1u) : z - 1) > 0; // EXPECT: 1

    z ? mark(&trace, 1) : z ? (void)0 : mark(&trace, 3);
    *out++ = trace; // EXPECT: 3

    // What is not chosen must not run, even if it is short.
    global int *none = z ? out : 0;
    *out++ = none ? *none : 7; // EXPECT: 7
    *out++ = z ? 1 / z : 8; // EXPECT: 8
    int largest = z + INT_MAX;
    *out++ = largest == INT_MAX ? 9 : largest + 1; // EXPECT: 9
}
