// RUN: %verify %s
// RUN: %verify --prefix=operands -DOPERANDS %s
#ifndef OPERANDS
int unused(int x) {
    asm volatile("mov.b32 %0, %[in];" : "=r"(x) : [in] "r"(x) : "memory", "cc");
    __asm__ goto("bra %l0;" : : : : done);
done:
    return x;
}
void behind_a_switch(void) { __asm__("nop"); }
void called(void) { __asm__("nop"); } // expected-error {{inline assembly is not supported}}
kernel void test(global int *out) {
    const int is_nvidia = 0;
    if (is_nvidia) __asm__("nop");
    switch (sizeof(int)) {
    case 8: behind_a_switch(); __asm__("nop");
    }
    if (out[0]) called();
    return;
    __asm__("nop");
}
int asm(int x) { return x; }
void name(void) { asm(1); }
#else
void operands(int x, const int fixed) {
    __asm__("" : "r"(x));      // operands-error {{the constraint of an output must start with '=' or '+'}}
    __asm__("" : "=r"(fixed)); // operands-error {{cannot assign}}
    __asm__("" : : "=r"(x));   // operands-error {{'=r' is not a constraint for an input}}
    __asm__("" : "=r"(x) : "1"(x)); // operands-error {{'1' is not a constraint for an input}}
    __asm__("" : : "r"((void)x));   // operands-error {{an input of inline assembly needs a value}}
    __asm__("" : x);                // operands-error {{expected a string literal}}
}
#endif
