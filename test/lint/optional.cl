// The warnings that wait for an option, and their groups.
// RUN: %verify -fsyntax-only -Wall -Wextra -Wshadow -Wdouble-promotion %s
// RUN: %oclcc -fsyntax-only %s 2>&1 | count 0
// RUN: %oclcc -fsyntax-only -Wparentheses %s 2>&1 | FileCheck %s --check-prefix=GROUP
// RUN: %oclcc -fsyntax-only -Wall -Wno-tautological-compare %s 2>&1 | not grep Wtautological
// GROUP: [-Wbitwise-op-parentheses]
// GROUP: [-Wlogical-op-parentheses]
enum { FLAG = 4 };
static int idle(void) { return 0; }    // expected-warning {{unused function 'idle'}}
static int next(global int *out) { return out[0]++; }
static const constant int SPARE = 1;   // expected-warning {{unused variable 'SPARE'}}
void sized(int cells[4]);
void sized(int cells[5]) { cells[0] = 0; } // expected-warning {{another bound}}

int expressions(global int *out, int a, uint size, char small, float real) {
    int r = a & 1 | 2;              // expected-warning {{'&' within '|'}}
    r += a && r || small;           // expected-warning {{'&&' within '||'}}
    r += ~(a < 1);                  // expected-warning {{'~' of a truth value}}
    r += (next(out) < 1) & (next(out) < 2); // expected-warning {{always evaluates both}}
    r += out[small];                // expected-warning {{the index is a 'char'}}
    r += a && FLAG;                 // expected-warning {{an enumerator is used as a truth value}}
    r += !(a << 1);                 // expected-warning {{did you mean '<'}}
    r += !(a | 4);                  // expected-warning {{is always true; did you mean '&'}}
    r += (a & 3) == 4;              // expected-warning {{can never match}}
    r += a < 1 && a > 2;            // expected-warning {{together always give false}}
    r += a != 1 || a != 2;          // expected-warning {{together always give true}}
    r += a || !a;                   // expected-warning {{its negation always gives true}}
    r += a < size;                  // expected-warning {{a negative 'int' becomes a large 'uint'}}
    r += real * 2.0;                // expected-warning {{precision: 'float' to 'double'}}
    r = r;                          // expected-warning {{assigned to itself}}
    return r + (a > 1 && a < 3) + ((a & 3) < size) + (a == 1u) + (int)(real * 2);
}

void statements(global int *out, int a, int only_set) { // expected-warning {{parameter 'only_set' is set but}}
    typedef int Spare;              // expected-warning {{unused typedef 'Spare'}}
    int count = 0;                  // expected-warning {{variable 'count' is set but never read}}
    int grid[2][1] = {1, 2};        // expected-warning 2 {{have no braces}}
    int zeros[2][2] = {0}, index = 0;
    count++;
    only_set = out[index++] = grid[0][0] + zeros[0][0];
    for (int i = 0; i < 4; a++) out[i] = 0; // expected-warning {{changes no variable}}
    for (int i = 0; i < 4; i++) {
        int a = i;                  // expected-warning {{'a' hides an outer variable}}
        out[a] = 0;
        i++;                        // expected-warning {{steps both here and in}}
    }
    if (a)
        out[0]++;
        out[1]++;                   // expected-warning {{looks like a part of the 'if'}}
    if (a)
        goto used;
used:
spare:                              // expected-warning {{unused label 'spare'}}
    out[2]++;
}
