// The rows of builtins/intrinsics.def, and the pieces that their rewrites are made of.
#ifndef OCLCC_SEMA_INTRINSIC_H
#define OCLCC_SEMA_INTRINSIC_H

#include "sema/internal.h"

typedef enum {
    AS_SYNTAX,  // takes types, so the parser handles it
    AS_CALL,    // the built-in, with its arguments and result converted to the operand type
    AS_CALL_ON, // the built-in, with its last argument left as it is, unless that is the only one
    AS_TO_LONG, // the built-in, with its result converted
    AS_TO_LONG_LONG,
    AS_CLASS,
    AS_INFINITY,
    AS_NAN,
    AS_SIGNALLING_NAN,
    AS_LOAD_HALF,
    AS_STORE_HALF,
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
    // On integers. A count with no operand type takes any unsigned one, and may take a result for
    // 0.
    AS_ABSOLUTE,
    AS_POPCOUNT,
    AS_PARITY,
    AS_COUNT_LEADING,
    AS_COUNT_TRAILING,
    AS_COUNT_SIGNS,
    AS_FIND_FIRST,
    AS_BYTE_SWAP,
    AS_ROTATE_RIGHT,
    AS_ADD_OVERFLOW,
    AS_SUBTRACT_OVERFLOW,
    AS_MULTIPLY_OVERFLOW,
    AS_ADD_CARRY,
    AS_SUBTRACT_BORROW,
    // On each lane of scalars or vectors, or across the lanes.
    AS_EACH_FLOAT,
    AS_EACH_INTEGER,
    AS_EACH_NUMBER,  // for floats, the built-in with an f before its name
    AS_EACH_EXTREME, // like fmax or fmin, but a NaN wins and -0 is below 0
    AS_EACH_CANONICAL,
    AS_EACH_REVERSED,
    AS_EACH_COUNT, // of zeros; a second argument is the result for 0
    AS_EACH_FUNNEL,
    AS_REDUCE,
    AS_REDUCE_EXTREME,
    // Atomics. The name's prefix says whether orders and a scope are among the arguments. An
    // "indirect" one passes its values through pointers.
    AS_ATOMIC_INIT,
    AS_ATOMIC_LOAD,
    AS_ATOMIC_STORE,
    AS_EXCHANGE,
    AS_COMPARE_EXCHANGE,
    AS_SWAP_IF_EQUAL,
    AS_FETCH_OLD,
    AS_FETCH_NEW,
    AS_FENCE,
    AS_SIGNAL_FENCE,
    AS_LOCK_FREE,
} IntrinsicForm;

static inline bool form_works_on_lanes(IntrinsicForm form) {
    return form >= AS_EACH_FLOAT && form <= AS_REDUCE_EXTREME;
}
static inline bool form_is_atomic(IntrinsicForm form) { return form >= AS_ATOMIC_INIT; }

typedef struct {
    char name[40], builtin[15];
    uint8_t form, type;
} IntrinsicRow;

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

static inline Expr *choose(Rewrite *r, Expr *condition, Expr *then, Expr *otherwise) {
    return sema_conditional(r->s, condition, then, otherwise, r->loc);
}
static inline Expr *with_bits_of(Rewrite *r, const Type *type, Expr *value) {
    return sema_reinterpret(r->s, type, value, r->loc);
}
static inline void perform(Rewrite *r, Expr *e) {
    sema_append_statement(r->s, &r->list, STMT_EXPRESSION, r->loc)->expr = e;
}
// Calls a built-in with one argument or, unless `second` is NULL, two.
static inline Expr *call(Rewrite *r, const char *name, Expr *first, Expr *second) {
    return sema_call_builtin_named(r->s, name, (Expr *[]){first, second}, second ? 2 : 1, r->loc);
}

Expr *sema_rewrite_integer_intrinsic(Rewrite *r, IntrinsicForm form, Expr **arguments);
// These count the arguments themselves.
Expr *sema_rewrite_generic_count(Rewrite *r, IntrinsicForm form, const CallSite *site);
Expr *sema_rewrite_class_intrinsic(Rewrite *r, const IntrinsicRow *row, const CallSite *site);
Expr *sema_rewrite_lane_intrinsic(Rewrite *r, const IntrinsicRow *row, const CallSite *site);
Expr *sema_rewrite_atomic_intrinsic(Rewrite *r, const IntrinsicRow *row, const CallSite *site);

#endif
