// RUN: %verify -c %s
typedef int T;
typedef int T;
typedef long T; // expected-error {{typedef redefinition with different types}}
int f(int); // expected-note {{previous declaration}}
long f(int); // expected-error {{conflicting types for 'f'}}
int g(void) { return 0; }
int g(void) { return 1; } // expected-error {{redefinition of 'g'}}
static int g(void); // expected-error {{follows a non-static}}
constant int g = 1; // expected-error {{different kind of symbol}}
extern constant int sized[];
constant int sized[] = {1, 2};
extern constant float sized[]; // expected-error {{different type}}
static constant int hidden = 1;
constant int hidden = 1; // expected-error {{both static and not static}}
implicit(void); // expected-error {{implicit 'int'}}
int; // expected-warning {{does not declare anything}}
short char confused(void); // expected-error {{cannot be combined}}
inline constant int eager = 1; // expected-error {{only to functions}}
typedef int Narrow __attribute__((__mode__(QI))); // expected-error {{'__mode__' attribute is not supported}}
int mystery(void) __attribute__((sparkle(1, int))); // expected-warning {{unknown attribute 'sparkle'}}
__attribute__((reqd_work_group_size(1, 1, 1))) void plain(void); // expected-error {{only to kernels}}
__attribute__((reqd_work_group_size(0, 1, 1))) kernel void zero(void); // expected-error {{between 1 and}}
__attribute__((reqd_work_group_size(1))) kernel void brief(void); // expected-error {{takes 3 arguments}}
__attribute__((vec_type_hint(bool))) kernel void hinted(void); // expected-error {{'vec_type_hint'}}

struct Pair { int a; union { int a; }; }; // expected-error {{duplicate member 'a'}}
struct Pair { int b; }; // expected-error {{redefinition of 'struct Pair'}}
union Pair *other(void); // expected-error {{was declared as 'struct Pair'}}
struct Self { struct Self inner; }; // expected-error {{incomplete type}}
enum Color { RED, RED }; // expected-error {{redefinition of 'RED'}}

typedef int Function(int);
Function through_typedef;
int (*row_of(int (*rows)[3]))[3] { return rows + 1; }
int old_style(a, b) int a; float b; { return a + b; } // expected-warning {{without a prototype}}

void scopes(int n, int sizes[static const 2]) {
    int n; // expected-error {{redefinition of 'n'}}
    sizes++; // expected-error {{const-qualified}}
    long T = 1, uint = T;
    struct Pair;
    struct Pair unknown; // expected-error {{incomplete type}}
    int few[2] = {1, 2, 3}; // expected-warning {{excess elements}}
    int far[2] = {[2] = 1}; // expected-error {{outside 'int[2]'}}
    int named[2] = {.x = 1}; // expected-error {{member designator}}
    union { int i; } full = {.i = 1, .s[1] = 2}; // expected-error {{no member named 's'}}
    int copied[2] = few; // expected-error {{needs an initializer list}}
    char cut[2] = "abc"; // expected-warning {{too long}}
    int backwards[-1]; // expected-error {{negative size}}
    __auto_type real = 1.0f;
    _Static_assert(sizeof real == 4 && sizeof old_style(1, 2) == 4, "");
}
