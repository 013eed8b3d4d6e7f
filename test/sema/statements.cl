// RUN: %verify %s
void jumps(int n) {
    break; // expected-error {{not in a loop or switch}}
    case 1: n++; // expected-error {{not in a switch}}
    switch (n) {
    case 2: continue; // expected-error {{not in a loop}}
    case 1 ... 3: break; // expected-error {{duplicate case value '2'}}
    case n: break; // expected-error {{not an integer constant}}
    default:
    default:; // expected-error {{multiple default labels}}
    }
    switch (1.0f) {} // expected-error {{needs an integer}}
    goto nowhere; // expected-error {{undeclared label 'nowhere'}}
    goto inside; // expected-error {{into a statement expression}}
    n = ({ inside: goto twice; 1; });
twice:
twice: // expected-error {{redefinition of label}}
    __attribute__((opencl_unroll_hint(2))) n++; // expected-error {{before a for, while or do}}
    __attribute__((opencl_unroll_hint(-1))) while (n) {} // expected-error {{between 1 and}}
    return n; // expected-error {{should not return a value}}
}
int nothing(void) { return; } // expected-error {{should return a value}}

int stray_semicolons(int n) {
    // expected-warning@+1 {{ignoring what follows the unroll count}}
#pragma unroll 2;
    while (n > 4) n--;
    return ({ n;; });
}

[[nodiscard, clang::overloadable]] int bracketed([[maybe_unused]] int unused, int n) {
    [[maybe_unused]] int spare[2];
    switch (n) {
    case 1: n++; [[fallthrough]];
    default: [[clang::opencl_unroll_hint(2)]] while (n > 4) n--;
    }
    [n]; // expected-error {{expected a statement}}
    return n;
}

void local_labels(void) {
    {
        __label__ inner;
    inner:;
    }
    goto inner; // expected-error {{undeclared label 'inner'}}
    {
        __label__ 1; // expected-error {{expected a label}}
    }
}

union Number { int whole; };
void union_cast(float x) { (union Number)x; } // expected-error {{cannot cast}}
