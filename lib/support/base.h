// Definitions that every file needs.
#ifndef OCLCC_SUPPORT_BASE_H
#define OCLCC_SUPPORT_BASE_H

#include "system/system.h"

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define NOINLINE __attribute__((noinline))
#define COLD __attribute__((cold, noinline))
#define PRINTF_LIKE(format_index) SYSTEM_PRINTF(format_index, format_index + 1)

typedef struct Context Context;

// A place in a source file or in a macro expansion; source/source.h decodes it.
typedef uint32_t Loc;
enum { NO_LOC = 0 };

// `alignment` is a power of two.
static inline uint64_t align_up(uint64_t value, uint64_t alignment) {
    return (value + alignment - 1) & ~(alignment - 1);
}

static inline uint64_t hash_mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
    return hash ^ (hash >> 32);
}

static inline uint64_t hash_string(const char *text) {
    uint64_t hash = 0;
    for (; *text; text++) hash = hash_mix(hash, (uint8_t)*text);
    return hash;
}

#endif
