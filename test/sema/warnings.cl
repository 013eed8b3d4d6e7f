// RUN: %verify %s
// RUN: %verify --prefix=expected,all -Wall -Wextra %s
int some(int n) { if (n) return 1; } // expected-warning {{can end without returning}}
int broken_out(int n) { while (1) if (n) break; } // expected-warning {{can end without returning}}
int no_default(int n) { switch (n) { case 0: return 1; } } // expected-warning {{can end without returning}}
int both(int n) { if (n) return 1; else if (n > 1) return 2; else return 3; }
int endless(int n) { for (;;) if (n) return 1; }
int once(void) { do return 1; while (0); }
int covered(int n) { switch (n) { case 0: n++; default: return n; } }
int never(void) { __builtin_unreachable(); }

#define COMPARE(a, b) ((a) == (b))
void suspicious(global int *p, global const int *fixed, int spare) { // all-warning {{unused parameter 'spare'}}
    int idle; // all-warning {{unused variable 'idle'}}
    int quiet __attribute__((unused)), pair[2];
    p = fixed; // expected-warning {{discards qualifiers}}
    p = (global uint *)p; // expected-warning {{different sign}}
    p = (global float *)p; // expected-warning {{incompatible pointer types}}
    *p = p == (global float *)p; // expected-warning {{distinct pointer types}}
    *p = p == 4; // expected-warning {{pointer and an integer}}
    *p = 1.5f; // expected-warning {{changes the value to 1}}
    *p = 1L << 40; // expected-warning {{changes the value to 0}}
    *p = 0xffffffff;
    *p = pair[3]; // expected-warning {{outside the array}}
    *p = &pair[2] - pair;
    *p /= 0; // expected-warning {{division by zero}}
    *p == 1; // expected-warning {{did you mean '='?}}
    COMPARE(*p, 1);
    if (*p = 1) return; // expected-warning {{used as a condition}}
    if ((*p = 1)) return;
}
constant sampler_t vague = CLK_ADDRESS_CLAMP; // expected-warning {{one CLK_FILTER_ mode}}
