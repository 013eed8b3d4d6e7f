// RUN: %oclcc -E -Werror %s | FileCheck %s

#define ONE 1
#define SELF SELF + ONE
#define PING PONG ping
#define PONG PING pong
// CHECK: objects: SELF + 1; PING pong ping;
objects: SELF; PING;

#define SAME(x) x
#define TWICE(x) x x
#define APPLY(f, x) f(x)
#define NONE() none
#define OPEN SAME(
// CHECK: calls: 1 1; 2 2; SAME; none; (a, b); 3;
calls: TWICE(ONE); APPLY(TWICE, 2); SAME; NONE( ); SAME((a, b)); OPEN 3);

// A name that was left alone once is never expanded, and a call may take its '(' from later text.
#define AGAIN(x) x AGAIN
#define FIRST(a) a * SECOND
#define SECOND(a) FIRST(a)
// CHECK: rescans: SELF + 1; 1 AGAIN(2); 2 * 9 * SECOND; 5 5;
rescans: SAME(SAME(SELF)); AGAIN(1)(2); FIRST(2)(9); SAME(TWICE)(5);

#define QUOTE(...) #__VA_ARGS__
#define SHOW(...) QUOTE(__VA_ARGS__)
// CHECK: strings: "ONE" "1" "" "a + b" "\"x\\n\" '\\0'" "a,b , c" "<: %:%:"
strings: QUOTE(ONE) SHOW(ONE) QUOTE() QUOTE( a /**/ +   b ) QUOTE("x\n" '\0') QUOTE(a,b , c) QUOTE(<: %:%:)

#define JOIN(a, b) a ## b
#define JOIN3(a, b, c) a ## b ## c
#define GLUED ON ## E
// CHECK: pastes: 1 ONE2 <<= 1e+ 1.5f x yz ac ; 1 p qr s
pastes: JOIN(O, NE) JOIN(ONE, 2) JOIN(<<, =) JOIN(1e, +) JOIN3(1, ., 5f) JOIN(x,) JOIN3(,y,z) JOIN3(a,,c) JOIN3(,,); GLUED JOIN(p q, r s)

#define LOG(format, ...) log(format, ## __VA_ARGS__)
#define NAMED(first, rest...) rest first
#define MAYBE(a, ...) f(a __VA_OPT__(, (__VA_ARGS__)))
#define SPELL(...) #__VA_OPT__(<__VA_ARGS__>)
#define NOTHING
// CHECK: variadic: log(a) log(a, 1, c) 2, 3 1 f(1) f(1) f(1 , (2, 3)) "" "<1>"
variadic: LOG(a) LOG(a, ONE, c) NAMED(1, 2, 3) MAYBE(1) MAYBE(1, NOTHING) MAYBE(1, 2, 3) SPELL() SPELL(ONE)

// CHECK: directives:
// CHECK-NOT: wrong
// CHECK: right
directives: SAME(
#ifdef ONE
#undef SAME
    right
#else
    wrong
#endif
)

// Tokens that only happen to meet stay apart.
#define MINUS -
// CHECK: apart: - - 1 .x 0xe +1
apart: -MINUS ONE.x JOIN(0x, e)+1

// CHECK: stray: #
#define HASH #
stray:
HASH error

#pragma push_macro("ONE")
#undef ONE
#define ONE uno
// CHECK: pushed: uno
pushed: ONE
#pragma pop_macro("ONE")
// CHECK: popped: 1
popped: ONE

// A keyword is a name like any other here.
#define inline
#define global __global
// CHECK: keywords: __global int
keywords: inline global int
