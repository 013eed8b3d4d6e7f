// The warnings about statements and declarations that are on by default.
// RUN: %verify -fsyntax-only %s
typedef enum { RED, GREEN, BLUE, CYAN, PINK } Color;
#define NOTHING

void layout(global int *out, int a) {
    if (a);        // expected-warning {{the whole body of the 'if'}}
    while (out[0]); // expected-warning {{the whole body of the 'while'}}
    { out[1]++; }
    for (; out[0];); // expected-warning {{the whole body of the 'for'}}
        out[1]++;
    while (out[0]);
    if (a) NOTHING;
    if (a)
        ;
    if (a) if (out[0]) out[1]++; else out[2]++; // expected-warning {{belongs to the inner 'if'}}
    if (a) if (out[0]) out[1]++; else out[2]++; else out[3]++;
    if (a) out[0]++; else if (out[0]) out[1]++; else if (out[1]) out[2]++;
}

void switches(Color color, char small, int a) {
    switch (color) { // expected-warning {{no case for 'GREEN', 'BLUE', 'CYAN' and more}}
    case RED:
    case 9: break;   // expected-warning {{no enumerator of 'Color' has this value}}
    }
    switch (small) {
    case 300: break; // expected-warning {{case 300 is outside the range of 'char'}}
    }
    switch (a < 1) { // expected-warning {{switch on a truth value}}
    case 1: break;
    }
}

int *escape(int a, int *given) {
    int cells[2];
    if (a) return cells + 1;    // expected-warning {{the address of 'cells'}}
    if (*given) return given + 1;
    return a > 1 ? given : &a;  // expected-warning {{the address of 'a'}}
}

__attribute__((noreturn)) void stop(void) { return; } // expected-warning {{should not return}}
__attribute__((deprecated)) void old(void) {}
void hidden(struct Inner *inner); // expected-warning {{first declared among parameters}}

void declarations(void) {
    old();                               // expected-warning {{'old' is deprecated}}
    const const int twice = 1;           // expected-warning {{'const' is repeated}}
    int deep = {{1}};                    // expected-warning {{too many braces}}
    int braced[2] = {{1}, 2};            // expected-warning {{braces around the value}}
    int again[2] = {[0] = 1, [0] = 2};   // expected-warning {{replaces an earlier one}}
}
