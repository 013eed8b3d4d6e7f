// A brace that is left open gives one message, and the functions after it are checked as usual.
// RUN: %verify %s
void first(int a) {
    for (int i = 0; i < a; i++) {
        if (i) {
    a++; // expected-error {{expected '}' before the definition of 'second'}}

static int second(void) {
    return a; // expected-error {{undeclared identifier 'a'}}
}

kernel void third(global int *out) {
    void nested(void) {} // expected-error {{cannot be defined inside another}}
    *out = second();
}
