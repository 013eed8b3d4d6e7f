// RUN: %verify -fsyntax-only -ferror-limit=0 %s

#define // expected-error {{macro name missing}}
#define 3 // expected-error {{macro name must be an identifier}}
#define defined // expected-error {{'defined' cannot be used as a macro name}}
#define A(x, x) // expected-error {{duplicate macro parameter name 'x'}}
#define B(x y) // expected-error {{expected ',' or ')' in macro parameter list}}
#define C(x, ) // expected-error {{expected a macro parameter}}
#define D(..., x) // expected-error {{expected ')' in macro parameter list}}
#define E(x) #y // expected-error {{'#' is not followed by a macro parameter}}
#define F ## x // expected-error {{'##' cannot appear at either end}}
#define G(x) x %:%: // expected-error {{'##' cannot appear at either end}}
#define H(...) __VA_OPT__ x // expected-error {{expected '(' after __VA_OPT__}}
#define I(...) __VA_OPT__(x // expected-error {{expected ')' to end __VA_OPT__}}
#define J(...) __VA_OPT__(__VA_OPT__()) // expected-error {{cannot be nested}}
#undef A B // expected-warning {{extra tokens at end of #undef directive}}
#frobnicate // expected-error {{invalid preprocessing directive '#frobnicate'}}
#
#ident "accepted"
#line x // expected-error {{needs a decimal line number}}
#line 1 x // expected-error {{must be a string literal}}
#include x // expected-error {{expected "FILENAME" or <FILENAME>}}
// expected-error@+1 {{don't go on}}
#error don't go on
// expected-warning@+1 {{be careful}}
#warning be careful

#define SAME(x) (x + 1)
#define SAME(x) (x   +/**/1)
#define OTHER 1 // expected-note {{previous definition is here}}
#define OTHER 2 // expected-warning {{'OTHER' macro redefined}}
#define SAME(y) (y + 1) // expected-warning {{'SAME' macro redefined}}
#define INT_MAX 2147483647
#define M_PI 3.14 // expected-warning {{'M_PI' macro redefined}}
#define __FILE__ "x" // expected-warning {{redefining built-in macro}}
#undef __DATE__ // expected-warning {{undefining built-in macro}}

#define PAIR(a, b) a + b // expected-note 2 {{macro 'PAIR' defined here}}
#define JOIN(a, b) a ## b
constant int few = PAIR(1); // expected-error {{too few arguments for macro 'PAIR': expected 2, have 1}}
constant int many = PAIR(1, 2, 3); // expected-error {{too many arguments}}
constant int joined = JOIN(-, ~) 1; // expected-error {{pasting formed '-~'}}
constant int query = __has_attribute(1); // expected-error {{takes one identifier}}

#pragma GCC poison banned
constant int banned = 1; // expected-error {{poisoned identifier 'banned'}}

// What is never used need not be made of tokens.
#define UNUSED @ don't
