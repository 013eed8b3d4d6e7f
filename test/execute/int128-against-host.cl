// The host's compiler works out the expected values with its own __int128.
// RUN: %cc -w -DHOST -x c %s -o %t.host
// RUN: (cat %s; %t.host) > %t.cl
// RUN: %execute -I %S %t.cl
#ifdef HOST
#define SPACE
#define CONSTANT const
#include "Inputs/int128.h"
#include <stdio.h>
int main(void) {
    unsigned out[128] = {0};
    compute(out);
    for (int i = 0; i < 128; i++) printf("// EXP" "ECT: 0x%x\n", out[i]);
}
#else
#define SPACE global
#define CONSTANT constant
#include "Inputs/int128.h"
kernel void test(global uint *out) { compute(out); }
#endif
