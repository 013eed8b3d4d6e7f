// The __builtin_* functions on integers.
#include "sema/intrinsic.h"

static Expr *call(Rewrite *r, const char *name, Expr *first, Expr *second) {
    return sema_call_builtin_named(r->s, name, (Expr *[]){first, second}, second ? 2 : 1, r->loc);
}

static unsigned width_of(const Expr *e) { return 8 * (unsigned)type_size(e->type); }

static Expr *count_ones(Rewrite *r, Expr *x) {
    if (x->kind == EXPR_INTEGER)
        return number(r, TYPE_INT, (uint64_t)__builtin_popcountll(x->integer));
    return cast_to(r, TYPE_INT, call(r, "popcount", x, NULL));
}

static Expr *count_leading(Rewrite *r, Expr *x) {
    if (x->kind == EXPR_INTEGER && x->integer)
        return number(r, TYPE_INT, (unsigned)__builtin_clzll(x->integer) - (64 - width_of(x)));
    return cast_to(r, TYPE_INT, call(r, "clz", x, NULL));
}

// ctz is not in every version, so this counts the ones below the lowest one: ~x & (x - 1).
static Expr *count_trailing(Rewrite *r, Expr *x, bool is_find_first) {
    if (x->kind == EXPR_INTEGER && x->integer)
        return number(r, TYPE_INT, (unsigned)__builtin_ctzll(x->integer) + is_find_first);
    Decl *kept = keep(r, x);
    Expr *below = operate(r, use(r, kept), OP_SUBTRACT, number(r, TYPE_INT, 1));
    Expr *count = count_ones(
        r, operate(r, sema_unary(r->s, TOKEN_TILDE, use(r, kept), r->loc), OP_AND, below));
    if (!is_find_first) return count;
    return sema_conditional(r->s, use(r, kept), operate(r, count, OP_ADD, number(r, TYPE_INT, 1)),
                            number(r, TYPE_INT, 0), r->loc);
}

static Expr *swap_bytes(Rewrite *r, Expr *x) {
    const Type *type = type_of(x);
    unsigned size = (unsigned)type_size(type);
    if (size == 1) return x;
    Expr *bytes = sema_reinterpret(r->s, type_vector(r->s->types, TYPE_UCHAR, size), x, r->loc);
    Expr *swapped = sema_select_lanes(r->s, bytes, 0x01234567U >> 4 * (8 - size), size, r->loc);
    return sema_reinterpret(r->s, type, swapped, r->loc);
}

// Swaps bytes, then the halves of each byte, and so on down to single bits.
static Expr *reverse_bits(Rewrite *r, Expr *x) {
    TypeKind kind = x->type->kind;
    x = swap_bytes(r, x);
    for (unsigned shift = 4; shift; shift /= 2) {
        uint64_t low = UINT64_MAX / ((1U << shift) + 1);
        Decl *kept = keep(r, x);
        Expr *down =
            operate(r, operate(r, use(r, kept), OP_SHIFT_RIGHT, number(r, TYPE_INT, shift)), OP_AND,
                    number(r, kind, low));
        Expr *up = operate(r, operate(r, use(r, kept), OP_AND, number(r, kind, low)), OP_SHIFT_LEFT,
                           number(r, TYPE_INT, shift));
        x = cast_to(r, kind, operate(r, down, OP_OR, up));
    }
    return x;
}

// An integer of 128 bits, which holds any sum, difference or product well enough to compare it.
typedef struct {
    Decl *low, *high;
} Wide;

static Wide widen(Rewrite *r, Expr *value) {
    Decl *kept = keep(r, value);
    Expr *is_below_zero = operate(r, use(r, kept), OP_LESS, number(r, TYPE_INT, 0));
    Decl *low = keep(r, cast_to(r, TYPE_ULONG, use(r, kept)));
    return (Wide){
        low, keep(r, cast_to(r, TYPE_ULONG, sema_unary(r->s, TOKEN_MINUS, is_below_zero, r->loc)))};
}

static Expr *high_half(Rewrite *r, Wide a, Operator op, Wide b, Decl *low) {
    if (op == OP_MULTIPLY) {
        Expr *crossed = operate(r, operate(r, use(r, a.high), op, use(r, b.low)), OP_ADD,
                                operate(r, use(r, a.low), op, use(r, b.high)));
        return operate(r, call(r, "mul_hi", use(r, a.low), use(r, b.low)), OP_ADD, crossed);
    }
    Expr *carry = operate(r, use(r, low), op == OP_ADD ? OP_LESS : OP_GREATER, use(r, a.low));
    return operate(r, operate(r, use(r, a.high), op, use(r, b.high)), op, carry);
}

static Expr *checked_arithmetic(Rewrite *r, Operator op, Expr **arguments) {
    for (int i = 0; i < 3; i++) {
        const Type *type = arguments[i]->type;
        if (i < 2 ? !type_is_integer(type)
                  : type->kind != TYPE_POINTER || !type_is_integer(type->element))
            return REJECT(r->s, arguments[i], "expected %s integer, not '%s'",
                          i < 2 ? "an" : "a pointer to an", spell(r->s, type->bare));
    }
    Wide a = widen(r, arguments[0]), b = widen(r, arguments[1]);
    Decl *low = keep(r, operate(r, use(r, a.low), op, use(r, b.low)));
    Expr *store =
        sema_assign(r->s, sema_dereference(r->s, arguments[2], r->loc), use(r, low), r->loc);
    Wide stored = widen(r, store);
    Expr *low_differs = operate(r, use(r, stored.low), OP_NOT_EQUAL, use(r, low));
    Expr *high_differs = operate(r, use(r, stored.high), OP_NOT_EQUAL, high_half(r, a, op, b, low));
    return cast_to(r, TYPE_BOOL, operate(r, low_differs, OP_OR, high_differs));
}

Expr *sema_rewrite_integer_intrinsic(Rewrite *r, IntrinsicForm form, Expr **arguments) {
    Expr *x = arguments[0];
    switch (form) {
    case AS_POPCOUNT: return count_ones(r, x);
    case AS_PARITY: return operate(r, count_ones(r, x), OP_AND, number(r, TYPE_INT, 1));
    case AS_COUNT_LEADING: return count_leading(r, x);
    case AS_COUNT_TRAILING: return count_trailing(r, x, false);
    case AS_FIND_FIRST: return count_trailing(r, x, true);
    case AS_BYTE_SWAP: return swap_bytes(r, x);
    case AS_BIT_REVERSE: return reverse_bits(r, x);
    case AS_ROTATE_RIGHT:
        return call(r, "rotate", x,
                    cast_to(r, x->type->kind, sema_unary(r->s, TOKEN_MINUS, arguments[1], r->loc)));
    case AS_ADD_OVERFLOW: return checked_arithmetic(r, OP_ADD, arguments);
    case AS_SUBTRACT_OVERFLOW: return checked_arithmetic(r, OP_SUBTRACT, arguments);
    default: return checked_arithmetic(r, OP_MULTIPLY, arguments);
    }
}
