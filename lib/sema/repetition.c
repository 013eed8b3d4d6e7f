// Range designators, named constants and macros let a short source describe vast data. Later phases
// walk every copy, so the copies in a unit are counted.
#include "sema/internal.h"

enum { MAX_REPEATED_VALUES = 1 << 22, MAX_STRING_BYTES = 64 << 20 };

static uint64_t count_values(const Expr *constant) {
    if (constant->kind == EXPR_STRING) return constant->string.length;
    if (constant->kind == EXPR_VECTOR) return constant->list.count;
    if (constant->kind != EXPR_AGGREGATE) return 1;
    uint64_t count = 1;
    for (size_t i = 0; i < constant->aggregate.count; i++)
        count += count_values(constant->aggregate.entries[i].value);
    return count;
}

void sema_count_repetition(Sema *s, const Expr *constant, uint64_t copies, Loc loc) {
    s->repeated_values += copies * count_values(constant);
    if (s->repeated_values > MAX_REPEATED_VALUES)
        fatal_at(s->cx, loc, "initializers repeat more values than the limit of %d",
                 MAX_REPEATED_VALUES);
}

void sema_count_string(Sema *s, size_t length, Loc loc) {
    s->string_bytes += length;
    if (s->string_bytes > MAX_STRING_BYTES)
        fatal_at(s->cx, loc, "string literals have more bytes in all than the limit of %d",
                 MAX_STRING_BYTES);
}
