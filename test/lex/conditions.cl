// RUN: %verify -fsyntax-only -Wundef -ferror-limit=0 %s

#define TWO 2
#define IS_DEFINED defined(TWO)
#if !(1 + TWO * 3 == 7 && -7 / 2 == -3 && -7 % 2 == -1 && (1 | 2 ^ 7 & 5) == 7 && ~0 == -1)
#error arithmetic
#elif !(-1 < 0 && -1 > 0u && 0x8000000000000000 > 0 && (1 ? -1 : 0u) > 0 && (0u < 1) - 2 < 0)
#error signedness
#elif !(1 << 40 == 0x10000000000 && -8 >> 1 == -4 && -1u >> 63 == 1 && 1 << 64 == 0)
#error shifts
#elif !('a' == 97 && '\377' < 0 && L'\377' > 0 && 010 == 8 && 0b11 == 3 && true && !false)
#error literals
#elif !(defined TWO && IS_DEFINED && !defined(THREE) && (0 ? 1 : 0 ? 2 : 3) == 3 && (1, 2) == 2)
#error operators
#elif !((1 || 1 / 0) && !(0 && 1 % 0) && (1 ? 1 : 1 / 0) && (-9223372036854775807 - 1) / -1)
#error evaluation
#elifdef THREE
#error elifdef
#elifndef TWO
#error elifndef
#else
#warning reached // expected-warning {{reached}}
#endif

#if 1
#elif (not evaluated
#endif

#if 0
An apostrophe's fine.
So is /* a comment that hides
#else
*/ and "a string that hides /*"
#nonsense
#if 1
#else
#error nested
#endif
not a directive #else
joined \
#else
// commented \
#else
/* first */ /* second
*/ # /* third */ el\
se
#warning found // expected-warning {{found}}
%:endif

#if UNKNOWN // expected-warning {{'UNKNOWN' is not defined, evaluates to 0}}
#elif // expected-error {{expected a value}}
#elif 1 2 // expected-error {{expected a binary operator}}
#elif (1 // expected-error {{expected ')'}}
#elif 1 ? 2 // expected-error {{expected ':'}}
#elif 1 / 0 // expected-error {{division by zero}}
#elif 1.5 // expected-error {{floating point literal}}
#elif defined 3 // expected-error {{expected a macro name after 'defined'}}
#elif defined(TWO // expected-error {{missing ')' after 'defined'}}
#elif CALL(1) // expected-error {{function-like macro 'CALL' is not defined}}
#else junk // expected-warning {{extra tokens at end of #else}}
#elif 1 // expected-error {{#elif after #else}}
#endif
#endif // expected-error {{#endif without #if}}
#ifdef TWO // expected-error {{unterminated conditional directive}}
