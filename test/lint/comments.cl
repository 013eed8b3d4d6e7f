// RUN: %verify -fsyntax-only %s
// RUN: %verify -fsyntax-only -Wall --prefix=expected,all %s
kernel void swallowed(global int *out) {
    // expected-warning@+3 {{'/*' within a comment; is a '*/' missing before it?}}
    /* Wait for the others.
    barrier(CLK_LOCAL_MEM_FENCE);
    /* Then go on. */
    // all-warning@+1 {{the backslash makes the next line a part of this comment}}
    out[0] = 1; // as in C:\
    out[1] = 2;
    // A drawing: \
    //             \

    /* a path/*/
#if 0
    /* nobody /* reads this */
#endif
}
