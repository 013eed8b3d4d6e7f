// The rows of builtins/intrinsics.def, and the pieces that their rewrites are made of.
#ifndef OCLCC_SEMA_INTRINSIC_H
#define OCLCC_SEMA_INTRINSIC_H

#include "sema/internal.h"

typedef enum {
    AS_SYNTAX, // takes types, so the parser handles it
    AS_CALL,   // the built-in, with its arguments and result converted to the operand type
    AS_INFINITY,
    AS_NAN,
    AS_EXPECT,         // its first argument
    AS_ASSUME_ALIGNED, // likewise
    AS_ASSUME,         // nothing, and the argument is not evaluated
    AS_PREFETCH,       // nothing, but the address is
    AS_CONSTANT_P,
    AS_UNREACHABLE,
    AS_SHUFFLE,
    AS_COPY,
    AS_MOVE,
    AS_FILL,
    AS_LOAD,
    AS_STORE,
    // The rest work on integers.
    AS_ABSOLUTE,
    AS_POPCOUNT,
    AS_PARITY,
    AS_COUNT_LEADING,
    AS_COUNT_TRAILING,
    AS_FIND_FIRST,
    AS_BYTE_SWAP,
    AS_BIT_REVERSE,
    AS_ROTATE_RIGHT,
    AS_ADD_OVERFLOW,
    AS_SUBTRACT_OVERFLOW,
    AS_MULTIPLY_OVERFLOW,
} IntrinsicForm;

// Builds a statement expression, all at one place.
typedef struct {
    Sema *s;
    Loc loc;
    StmtList list;
} Rewrite;

static inline Decl *keep(Rewrite *r, Expr *value) { return sema_hold(r->s, &r->list, value); }
static inline Expr *use(Rewrite *r, Decl *kept) { return sema_variable_expr(r->s, kept, r->loc); }

static inline Expr *number(Rewrite *r, TypeKind kind, uint64_t value) {
    return sema_integer(r->s, kind, sema_wrap_integer(value, basic(r->s, kind)), r->loc);
}

static inline Expr *operate(Rewrite *r, Expr *left, Operator op, Expr *right) {
    return sema_binary(r->s, op, left, right, r->loc);
}

static inline Expr *cast_to(Rewrite *r, TypeKind kind, Expr *value) {
    return sema_cast(r->s, basic(r->s, kind), value, r->loc);
}

Expr *sema_rewrite_integer_intrinsic(Rewrite *r, IntrinsicForm form, Expr **arguments);

#endif
