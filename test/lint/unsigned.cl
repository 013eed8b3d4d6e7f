// RUN: %verify -fsyntax-only -Wfor-loop-analysis %s
// RUN: %verify -fsyntax-only -Wfor-loop-analysis -Wtype-limits --prefix=expected,limits %s
#define FIRST 0

void count_down(global int *out, uint count) {
    for (size_t i = count; i >= 0; i--) out[i] = 0; // expected-warning {{'i' is unsigned, so it never falls below 0}} limits-warning {{always gives true}}
    for (int i = count; i >= 0; i--) out[i] = 0;
    if (0 > count - 1) out[0] = 1; // limits-warning {{an unsigned value is never below 0, so the comparison always gives false}}
    if (count >= FIRST || count > 0 || count <= 0) out[0] = 2;
}
