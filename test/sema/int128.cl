// RUN: %verify -cl-std=CL2.0 %s
_Static_assert(1LL << 100, "");
_Static_assert(0xffffffffffffffffLL > -1 && -9223372036854775808 < 0, "");
_Static_assert(__LONG_LONG_MAX__ == (long long)(~0ULL >> 1) && __SIZEOF_LONG_LONG__ == sizeof 1LL, "");
_Static_assert((long long)1e60 == __LONG_LONG_MAX__ && (__uint128_t)-1.0 == 0, "saturates");
#if 0xffffffffffffffffULL + 1 != 0
#error "#if has 64 bits"
#endif
#if 0x10000000000000000 // expected-error {{too large for a preprocessor expression}}
#endif
constant __uint128_t most = 340282366920938463463374607431768211455; // expected-warning {{too large for 'long long'}}
constant __uint128_t more = 340282366920938463463374607431768211456; // expected-error {{too large to be represented}}
enum { FITS = 1ULL << 63, LARGE = 1LL << 70 }; // expected-error {{an enumerator's value does not fit in 64 bits}}
typedef long long Pair __attribute__((ext_vector_type(2))); // expected-error {{invalid vector element type 'long long'}}
typedef char Array[1LL << 64]; // expected-error {{larger than the limit}}

void mistakes(ulong2 vector, unsigned long long wide) {
    ulong cut = 1ULL << 64;  // expected-warning {{from 'unsigned long long' to 'ulong' changes the value to 0}}
    vector = vector + wide;  // expected-error {{greater rank}}
    vector = vector ? wide : 1; // expected-error {{incompatible operand types}}
    switch (wide) {
    case 1:
    case (1LL << 64) + 1:
    case (1LL << 64) + 1: break; // expected-error {{duplicate case}}
    }
}
