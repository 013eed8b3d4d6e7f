// One mistake gives one message, and checking goes on after it.
// RUN: %verify %s
// RUN: not %oclcc -fsyntax-only %s 2>&1 | not grep "did you mean .for.?"
struct Point { int x, width; } // expected-error {{expected ';' after a declaration}}
void after_struct(void) {}

void parameters(int a int b) { a = 1; } // expected-error {{expected ')'}}
void unknown(Widget w) { w.size = 1; Widget *other = &w; } // expected-error {{unknown type name 'Widget'}}

void statements(global int *out, struct Point point) {
    int first = 1 // expected-error {{expected ';' after a declaration}}
    int second = first;
    if (first { out[0] = second; } // expected-error {{expected ')'}} expected-note {{to match this '('}}
    for (int i = 0 i < 3; i++) out[i] = 0; // expected-error {{expected ';'}}
    out[0] = min(1, (2); // expected-error {{expected ')'}}
    out[1] = ; // expected-error {{expected an expression}}
    int list[] = {1, 2 3}; // expected-error {{expected '}'}}
    out[2] = list[0];
    int local = 1; // expected-error {{'local' is a keyword of OpenCL C}}
    out[3] = 0;
    else out[0] = 1; // expected-error {{'else' is a keyword}}

    flaot real = 1; // expected-error {{did you mean 'float'?}}
    out[0] = real + secnod + secnod; // expected-error {{did you mean 'second'?}}
    out[get_globl_id(0)] = 1; // expected-error {{did you mean 'get_global_id'?}}
    foo(); // expected-error {{function 'foo'}}
    out[0] = point.widht; // expected-error {{did you mean 'width'?}}
    out[0] = point->x; // expected-error {{did you mean '.'?}}
    Point copy = point; // expected-error {{write 'struct Point'}}
    out[0] = copy.x + __builtin_magic(); // expected-error {{'__builtin_magic' is not supported}}
}
} // expected-error {{extraneous closing brace}}
void last(void) { return 1; } // expected-error {{should not return a value}}
