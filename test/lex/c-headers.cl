// RUN: %verify %s
// RUN: %verify -cl-std=CL3.0 --target=spirv32 -fcl-names=reserved %s
// They are no files, so a build does not depend on them.
// RUN: %oclcc -M %s | not grep std
// A file of the same name comes first.
// RUN: rm -rf %t && mkdir %t && echo '#error mine' > %t/stdint.h
// RUN: not %oclcc -I %t -fsyntax-only %s 2>&1 | grep 'error: mine'
#include <stdalign.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include "stdint.h"

#if !__has_include(<stdint.h>) || __has_include(<stdio.h>)
#error wrong headers
#endif

#define HAS_TYPE(value, T) _Generic(value, T: 1, default: 0)
typedef struct {
    int8_t small;
    alignas(16) uint_least16_t aligned;
} Record;

_Static_assert(offsetof(Record, aligned) == 16 && alignof(uint64_t) == 8, "");
_Static_assert((int8_t)-1 < 0 && (uint32_t)-1 == UINT32_MAX && INT_FAST16_MIN == -32768, "");
_Static_assert(HAS_TYPE(UINT64_C(1), ulong) && HAS_TYPE(UINT32_C(1), uint), "");
_Static_assert(HAS_TYPE(UINT8_C(1), int) && HAS_TYPE(INTMAX_MIN, intmax_t), "");
_Static_assert(SIZE_MAX == (size_t)-1 && INT64_MIN == LONG_MIN, "");

kernel void test(global uint8_t *out) { *out = out != NULL ? true : false; }
