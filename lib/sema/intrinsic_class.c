// The __builtin_* functions that tell a floating-point number's class from its bits, so that they
// are right on a device that flushes denormal numbers.
#include "sema/intrinsic.h"

#include <math.h>

// In the order of the bits of __builtin_isfpclass's mask.
enum {
    CLASS_SIGNALLING_NAN,
    CLASS_QUIET_NAN,
    CLASS_MINUS_INFINITY,
    CLASS_MINUS_NORMAL,
    CLASS_MINUS_SUBNORMAL,
    CLASS_MINUS_ZERO,
    CLASS_ZERO,
    CLASS_SUBNORMAL,
    CLASS_NORMAL,
    CLASS_INFINITY,
};

// A class with either sign.
#define SIGNED(name) (1 << CLASS_##name | 1 << CLASS_MINUS_##name)

static Expr *is_at_least(Rewrite *r, Decl *bits, uint64_t least) {
    return operate(r, use(r, bits), OP_GREATER_EQUAL, number(r, bits->type->kind, least));
}

static Decl *keep_class(Rewrite *r, Expr *value) {
    unsigned width = 8 * (unsigned)type_size(value->type);
    TypeKind kind = width == 16 ? TYPE_USHORT : width == 32 ? TYPE_UINT : TYPE_ULONG;
    uint64_t sign = 1ULL << (width - 1), infinity = float_encode(INFINITY, width);
    uint64_t normal = infinity & -infinity;
    Decl *bits = keep(r, with_bits_of(r, basic(r->s, kind), value));
    Decl *size = keep(r, operate(r, use(r, bits), OP_AND, number(r, kind, sign - 1)));
    // The steps from zero to subnormal, to normal and to infinity.
    Expr *steps = operate(r, is_at_least(r, size, 1), OP_ADD, is_at_least(r, size, normal));
    Decl *rank = keep(r, operate(r, steps, OP_ADD, is_at_least(r, size, infinity)));
    Expr *below = operate(r, number(r, TYPE_INT, CLASS_MINUS_ZERO), OP_SUBTRACT, use(r, rank));
    Expr *above = operate(r, number(r, TYPE_INT, CLASS_ZERO), OP_ADD, use(r, rank));
    Expr *of_number = choose(r, is_at_least(r, bits, sign), below, above);
    return keep(r, choose(r, is_at_least(r, size, infinity + 1),
                          is_at_least(r, size, infinity + normal / 2), of_number));
}

static Expr *is_among(Rewrite *r, Decl *class, Expr *mask) {
    return operate(r, operate(r, mask, OP_SHIFT_RIGHT, use(r, class)), OP_AND,
                   number(r, TYPE_INT, 1));
}

static Expr *is_one_of(Rewrite *r, Decl *class, unsigned mask) {
    return is_among(r, class, number(r, TYPE_INT, mask));
}

// The arguments are the answers for a NaN, an infinity, a normal number, a subnormal one and zero.
static Expr *classify(Rewrite *r, Decl *class, Expr **answers) {
    static const unsigned masks[] = {1 << CLASS_SIGNALLING_NAN | 1 << CLASS_QUIET_NAN,
                                     SIGNED(INFINITY), SIGNED(NORMAL), SIGNED(SUBNORMAL)};
    Expr *result = answers[COUNT_OF(masks)];
    for (size_t i = COUNT_OF(masks); i--;)
        result = choose(r, is_one_of(r, class, masks[i]), answers[i], result);
    return result;
}

Expr *sema_rewrite_class_intrinsic(Rewrite *r, const IntrinsicRow *row, const CallSite *site) {
    Sema *s = r->s;
    bool classifies = !strcmp(row->builtin, "classify"), has_mask = !strcmp(row->builtin, "mask");
    size_t count = classifies ? 6 : 1 + has_mask, place = classifies ? 5 : 0;
    if (!sema_check_argument_count(s, site, count, count)) return sema_error_expr(s, r->loc);
    Expr **arguments = site->arguments;
    if (!type_is_floating(arguments[place]->type))
        return REJECT(s, arguments[place], "'%s' needs %s, not '%s'", site->name,
                      "a floating-point number", spell(s, type_of(arguments[place])));
    for (size_t i = 0; i < count; i++)
        if (i != place)
            arguments[i] = sema_convert_implicitly(s, arguments[i], s->int_type, FOR_ARGUMENT);

    Decl *class = keep_class(r, arguments[place]);
    if (classifies) return classify(r, class, arguments);
    if (has_mask) return is_among(r, class, arguments[1]);
    if (!strcmp(row->builtin, "zero")) return is_one_of(r, class, SIGNED(ZERO));
    if (!strcmp(row->builtin, "subnormal")) return is_one_of(r, class, SIGNED(SUBNORMAL));
    if (!strcmp(row->builtin, "signalling")) return is_one_of(r, class, 1 << CLASS_SIGNALLING_NAN);
    return operate(r, is_one_of(r, class, 1 << CLASS_INFINITY), OP_SUBTRACT,
                   is_one_of(r, class, 1 << CLASS_MINUS_INFINITY));
}
