// The __builtin_* functions on integers.
#include "sema/intrinsic.h"

static unsigned width_of(const Expr *e) { return 8 * (unsigned)type_size(e->type); }

static Expr *half_of(Rewrite *r, Decl *int128, bool is_high) {
    return cast_to(
        r, TYPE_ULONG,
        operate(r, use(r, int128), OP_SHIFT_RIGHT, number(r, TYPE_INT, is_high ? 64 : 0)));
}

static Expr *count_ones(Rewrite *r, Expr *x) {
    if (is_number(x)) {
        Int128 bits = expr_int128(x);
        return number(r, TYPE_INT,
                      (unsigned)(__builtin_popcountll(bits.low) + __builtin_popcountll(bits.high)));
    }
    if (!type_is_int128(x->type)) return cast_to(r, TYPE_INT, call(r, "popcount", x, NULL));
    Decl *kept = keep(r, x);
    return operate(r, count_ones(r, half_of(r, kept, false)), OP_ADD,
                   count_ones(r, half_of(r, kept, true)));
}

static Expr *count_leading(Rewrite *r, Expr *x) {
    if (is_number(x) && sema_is_true_constant(x)) {
        Int128 bits = expr_int128(x);
        int zeros = bits.high ? __builtin_clzll(bits.high) : 64 + __builtin_clzll(bits.low);
        return number(r, TYPE_INT, (unsigned)zeros - (128 - width_of(x)));
    }
    if (!type_is_int128(x->type)) return cast_to(r, TYPE_INT, call(r, "clz", x, NULL));
    Decl *kept = keep(r, x);
    Expr *in_low =
        operate(r, count_leading(r, half_of(r, kept, false)), OP_ADD, number(r, TYPE_INT, 64));
    return sema_conditional(r->s, half_of(r, kept, true), count_leading(r, half_of(r, kept, true)),
                            in_low, r->loc);
}

// ctz is not in every version, so this counts the ones below the lowest one: ~x & (x - 1).
static Expr *count_trailing(Rewrite *r, Expr *x, bool is_find_first) {
    if (is_number(x) && sema_is_true_constant(x)) {
        Int128 bits = expr_int128(x);
        int zeros = bits.low ? __builtin_ctzll(bits.low) : 64 + __builtin_ctzll(bits.high);
        return number(r, TYPE_INT, (unsigned)zeros + is_find_first);
    }
    Decl *kept = keep(r, x);
    Expr *below = operate(r, use(r, kept), OP_SUBTRACT, number(r, TYPE_INT, 1));
    below = operate(r, sema_unary(r->s, TOKEN_TILDE, use(r, kept), r->loc), OP_AND, below);
    Expr *count = count_ones(r, cast_to(r, x->type->kind, below));
    if (!is_find_first) return count;
    return sema_conditional(r->s, use(r, kept), operate(r, count, OP_ADD, number(r, TYPE_INT, 1)),
                            number(r, TYPE_INT, 0), r->loc);
}

// The bits after the sign that are the same as it.
static Expr *count_signs(Rewrite *r, Expr *x) {
    Decl *kept = keep(r, x);
    Expr *signs = operate(r, use(r, kept), OP_SHIFT_RIGHT, number(r, TYPE_INT, width_of(x) - 1));
    Expr *zeros = count_leading(r, operate(r, use(r, kept), OP_XOR, signs));
    return operate(r, zeros, OP_SUBTRACT, number(r, TYPE_INT, 1));
}

static Expr *swap_bytes(Rewrite *r, Expr *x) {
    const Type *type = type_of(x);
    unsigned size = (unsigned)type_size(type);
    if (size == 1) return x;
    Expr *bytes = sema_reinterpret(r->s, type_vector(r->s->types, TYPE_UCHAR, size), x, r->loc);
    Expr *swapped = sema_select_lanes(r->s, bytes, 0x01234567U >> 4 * (8 - size), size, r->loc);
    return sema_reinterpret(r->s, type, swapped, r->loc);
}

static Expr *is_below_zero(Rewrite *r, Decl *value) {
    return operate(r, use(r, value), OP_LESS, number(r, TYPE_INT, 0));
}

static Expr *as_unsigned(Rewrite *r, Decl *value) {
    return cast_to(r, TYPE_UINT128, use(r, value));
}

static Expr *magnitude(Rewrite *r, Decl *value) {
    return sema_conditional(r->s, is_below_zero(r, value),
                            sema_unary(r->s, TOKEN_MINUS, as_unsigned(r, value), r->loc),
                            as_unsigned(r, value), r->loc);
}

// Whether the exact result of `a op b` lies outside the range of `stored`, although they agree in
// their low 128 bits, `wrapped`.
static Expr *differs_beyond_128_bits(Rewrite *r, Decl *a, Operator op, Decl *b, Decl *wrapped,
                                     Decl *stored) {
    if (op != OP_MULTIPLY) {
        Expr *carry =
            operate(r, use(r, wrapped), op == OP_ADD ? OP_LESS : OP_GREATER, as_unsigned(r, a));
        Expr *signs = operate(r, is_below_zero(r, a), op, is_below_zero(r, b));
        return operate(r, operate(r, signs, op == OP_ADD ? OP_SUBTRACT : OP_ADD, carry),
                       OP_NOT_EQUAL, is_below_zero(r, stored));
    }
    Decl *x = keep(r, magnitude(r, a)), *y = keep(r, magnitude(r, b));
    Expr *undone = operate(r, operate(r, use(r, x), OP_MULTIPLY, use(r, y)), OP_DIVIDE, use(r, x));
    Expr *sign = operate(r, is_below_zero(r, a), OP_XOR, is_below_zero(r, b));
    Expr *is_wrong = operate(r, operate(r, undone, OP_NOT_EQUAL, use(r, y)), OP_OR,
                             operate(r, sign, OP_NOT_EQUAL, is_below_zero(r, stored)));
    return operate(r, operate(r, use(r, x), OP_LOGICAL_AND, use(r, y)), OP_LOGICAL_AND, is_wrong);
}

static Expr *checked_arithmetic(Rewrite *r, Operator op, Expr **arguments) {
    for (int i = 0; i < 3; i++) {
        const Type *type = arguments[i]->type;
        if (i < 2 ? !type_is_integer(type)
                  : type->kind != TYPE_POINTER || !type_is_integer(type->element))
            return REJECT(r->s, arguments[i], "expected %s integer, not '%s'",
                          i < 2 ? "an" : "a pointer to an", spell(r->s, type->bare));
    }
    Decl *a = keep(r, arguments[0]), *b = keep(r, arguments[1]);
    Decl *wrapped = keep(r, operate(r, as_unsigned(r, a), op, as_unsigned(r, b)));
    Decl *stored = keep(r, sema_assign(r->s, sema_dereference(r->s, arguments[2], r->loc),
                                       use(r, wrapped), r->loc));
    Expr *overflows = operate(r, as_unsigned(r, stored), OP_NOT_EQUAL, use(r, wrapped));
    if (type_is_int128(a->type) || type_is_int128(b->type) || type_is_int128(stored->type))
        overflows =
            operate(r, overflows, OP_OR, differs_beyond_128_bits(r, a, op, b, wrapped, stored));
    return cast_to(r, TYPE_BOOL, overflows);
}

// a op b op carry, which also stores the carry or borrow that comes out.
static Expr *with_carry(Rewrite *r, Operator op, Expr **arguments) {
    TypeKind kind = arguments[0]->type->kind;
    Operator wraps = op == OP_ADD ? OP_LESS : OP_GREATER;
    Decl *a = keep(r, arguments[0]);
    Decl *partial = keep(r, cast_to(r, kind, operate(r, use(r, a), op, arguments[1])));
    Decl *whole = keep(r, cast_to(r, kind, operate(r, use(r, partial), op, arguments[2])));
    Expr *carry = operate(r, operate(r, use(r, partial), wraps, use(r, a)), OP_OR,
                          operate(r, use(r, whole), wraps, use(r, partial)));
    perform(r, sema_assign(r->s, sema_dereference(r->s, arguments[3], r->loc), carry, r->loc));
    return use(r, whole);
}

Expr *sema_rewrite_integer_intrinsic(Rewrite *r, IntrinsicForm form, Expr **arguments) {
    Expr *x = arguments[0];
    switch (form) {
    case AS_ABSOLUTE: return cast_to(r, x->type->kind, magnitude(r, keep(r, x)));
    case AS_POPCOUNT: return count_ones(r, x);
    case AS_PARITY: return operate(r, count_ones(r, x), OP_AND, number(r, TYPE_INT, 1));
    case AS_COUNT_LEADING: return count_leading(r, x);
    case AS_COUNT_TRAILING: return count_trailing(r, x, false);
    case AS_COUNT_SIGNS: return count_signs(r, x);
    case AS_FIND_FIRST: return count_trailing(r, x, true);
    case AS_BYTE_SWAP: return swap_bytes(r, x);
    case AS_ROTATE_RIGHT:
        return call(r, "rotate", x,
                    cast_to(r, x->type->kind, sema_unary(r->s, TOKEN_MINUS, arguments[1], r->loc)));
    case AS_ADD_CARRY: return with_carry(r, OP_ADD, arguments);
    case AS_SUBTRACT_BORROW: return with_carry(r, OP_SUBTRACT, arguments);
    case AS_ADD_OVERFLOW: return checked_arithmetic(r, OP_ADD, arguments);
    case AS_SUBTRACT_OVERFLOW: return checked_arithmetic(r, OP_SUBTRACT, arguments);
    default: return checked_arithmetic(r, OP_MULTIPLY, arguments);
    }
}

Expr *sema_rewrite_generic_count(Rewrite *r, IntrinsicForm form, const CallSite *site) {
    Sema *s = r->s;
    if (!sema_check_argument_count(s, site, 1, form == AS_POPCOUNT ? 1 : 2))
        return sema_error_expr(s, r->loc);
    Expr *x = site->arguments[0];
    if (!type_is_integer(x->type) || type_is_signed(x->type) || x->type->kind == TYPE_BOOL)
        return REJECT(s, x, "'%s' needs %s, not '%s'", site->name, "an unsigned integer",
                      spell(s, type_of(x)));
    if (site->count == 1) return sema_rewrite_integer_intrinsic(r, form, &x);
    Expr *of_zero = sema_convert_implicitly(s, site->arguments[1], s->int_type, FOR_ARGUMENT);
    if (is_number(x) && is_number(of_zero))
        return sema_is_true_constant(x) ? sema_rewrite_integer_intrinsic(r, form, &x) : of_zero;
    Decl *kept = keep(r, x), *fallback = keep(r, of_zero);
    Expr *count = sema_rewrite_integer_intrinsic(r, form, (Expr *[]){use(r, kept)});
    return choose(r, use(r, kept), count, use(r, fallback));
}
