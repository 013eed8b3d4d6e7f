// An error silences the warnings of its own function only.
// RUN: %verify -fsyntax-only -Wall %s
constant unknown broken = 1; // expected-error {{unknown type name}}

int faulty(int a) {
    int value, unused;
    value = missing; // expected-error {{undeclared identifier}}
    return value;
}

int sound(int a) {
    int value, unused; // expected-warning {{unused variable 'unused'}}
    return value;      // expected-warning {{'value' is uninitialized}}
}

int touched_by_error(void) {
    int value;
    value = broken;
    return value;
}
