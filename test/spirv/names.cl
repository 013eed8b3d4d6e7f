// A driver must not take the source's own functions for the C library's or for built-ins.
// RUN: %execute -w %s
// ROUTES: direct
// EXPECT: 604 704 11

__attribute__((noinline)) float sqrtf(float x) { return x + 600; }

// Under ContractionOff this body is itself written with the built-in mad.
__attribute__((overloadable, noinline)) float mad(float a, float b, float c) {
    return a * b + (c + 700);
}

kernel void test(global int *out) {
    float zero = out[9], product = zero * 2;
    out[0] = sqrtf(4);
    out[1] = mad(2.0f, 2.0f, zero);
    out[2] = product + 11;
}
