// Clang's __builtin_elementwise_* and __builtin_reduce_*.
#include "sema/intrinsic.h"

static bool is_floating(const Type *type) { return type_is_floating(type_lane(type)); }

// The unsigned type with the same lanes.
static const Type *bits_type(Rewrite *r, const Type *type) {
    TypeKind kind = TYPE_UCHAR + 2 * (unsigned)__builtin_ctzll(type_size(type_lane(type)));
    return type_vector(r->s->types, kind, type->lanes);
}

static Expr *bits_of(Rewrite *r, Decl *value) {
    return with_bits_of(r, bits_type(r, value->type), use(r, value));
}

// A scalar is promoted by arithmetic, and this undoes that.
static Expr *narrowed(Rewrite *r, const Type *type, Expr *value) {
    return sema_cast(r->s, type, value, r->loc);
}

static Expr *of_numbers(Rewrite *r, const char *name, Expr *first, Expr *second) {
    if (is_floating(first->type)) return call(r, ARENA_JOIN(r->s->arena, "f", name), first, second);
    return call(r, name, first, second);
}

// Equal numbers differ at most in the sign of a zero, which `and` and `or` settle.
static Expr *extreme(Rewrite *r, const char *name, Expr *first, Expr *second) {
    Decl *a = keep(r, first), *b = keep(r, second);
    Expr *tie = operate(r, bits_of(r, a), strcmp(name, "fmax") ? OP_OR : OP_AND, bits_of(r, b));
    tie = with_bits_of(r, a->type, narrowed(r, bits_type(r, a->type), tie));
    Expr *ordered = choose(r, operate(r, use(r, a), OP_EQUAL, use(r, b)), tie,
                           call(r, name, use(r, a), use(r, b)));
    return choose(r, call(r, "isunordered", use(r, a), use(r, b)),
                  operate(r, use(r, a), OP_ADD, use(r, b)), ordered);
}

// Swaps the halves of each lane, then their halves, and so on.
static Expr *reversed(Rewrite *r, Expr *value) {
    const Type *type = type_of(value), *bits = bits_type(r, type);
    TypeKind lane = type_lane(bits)->kind;
    value = with_bits_of(r, bits, value);
    for (unsigned shift = 4 * (unsigned)type_size(type_lane(type)); shift; shift /= 2) {
        uint64_t low = UINT64_MAX / ((1ULL << shift) + 1);
        Decl *kept = keep(r, value);
        Expr *down = operate(r, operate(r, use(r, kept), OP_SHIFT_RIGHT, number(r, lane, shift)),
                             OP_AND, number(r, lane, low));
        Expr *up = operate(r, operate(r, use(r, kept), OP_AND, number(r, lane, low)), OP_SHIFT_LEFT,
                           number(r, lane, shift));
        value = narrowed(r, bits, operate(r, down, OP_OR, up));
    }
    return with_bits_of(r, type, value);
}

// ctz is not in every version, so this counts the ones of ~x & (x - 1).
static Expr *count_zeros(Rewrite *r, bool is_leading, Expr *value, Expr *of_zero) {
    Decl *x = keep(r, value), *fallback = of_zero ? keep(r, of_zero) : NULL;
    const Type *bits = bits_type(r, x->type);
    Expr *count;
    if (is_leading) {
        count = call(r, "clz", use(r, x), NULL);
    } else {
        Expr *below = operate(r, bits_of(r, x), OP_SUBTRACT, number(r, type_lane(bits)->kind, 1));
        below = operate(r, sema_unary(r->s, TOKEN_TILDE, bits_of(r, x), r->loc), OP_AND, below);
        count = with_bits_of(r, x->type, call(r, "popcount", narrowed(r, bits, below), NULL));
    }
    if (!fallback) return count;
    Expr *is_zero = sema_unary(r->s, TOKEN_NOT, use(r, x), r->loc);
    return narrowed(r, x->type, choose(r, is_zero, use(r, fallback), count));
}

// Shifts the first two joined, and gives the half that the bits move towards.
static Expr *funnel(Rewrite *r, bool is_left, Expr **arguments) {
    Decl *high = keep(r, arguments[0]), *low = keep(r, arguments[1]);
    const Type *bits = bits_type(r, high->type);
    TypeKind lane = type_lane(bits)->kind;
    uint64_t last = 8 * type_size(type_lane(bits)) - 1;
    Decl *count =
        keep(r, operate(r, with_bits_of(r, bits, arguments[2]), OP_AND, number(r, lane, last)));
    Operator forward = is_left ? OP_SHIFT_LEFT : OP_SHIFT_RIGHT,
             back = is_left ? OP_SHIFT_RIGHT : OP_SHIFT_LEFT;
    Expr *stays = operate(r, bits_of(r, is_left ? high : low), forward, use(r, count));
    Expr *enters = operate(r, bits_of(r, is_left ? low : high), back, number(r, lane, 1));
    enters = operate(r, enters, back, operate(r, use(r, count), OP_XOR, number(r, lane, last)));
    return with_bits_of(r, high->type, narrowed(r, bits, operate(r, stays, OP_OR, enters)));
}

// In unsigned arithmetic, since the operation wraps.
static Expr *combine(Rewrite *r, const IntrinsicRow *row, Expr *a, Expr *b) {
    static const struct {
        char name[4];
        uint8_t op;
    } operators[] = {
        {"add", OP_ADD}, {"mul", OP_MULTIPLY}, {"and", OP_AND}, {"or", OP_OR}, {"xor", OP_XOR}};
    if (row->form == AS_REDUCE_EXTREME) return extreme(r, row->builtin, a, b);
    TypeKind kind = a->type->kind, working = type_size(a->type) == 8 ? TYPE_ULONG : TYPE_UINT;
    for (size_t i = 0; i < COUNT_OF(operators); i++)
        if (!strcmp(row->builtin, operators[i].name))
            return cast_to(
                r, kind,
                operate(r, cast_to(r, working, a), operators[i].op, cast_to(r, working, b)));
    return of_numbers(r, row->builtin, a, b);
}

static Expr *reduce(Rewrite *r, const IntrinsicRow *row, Expr *vector) {
    Decl *kept = keep(r, vector);
    Expr *result = sema_select_lanes(r->s, use(r, kept), 0, 1, r->loc);
    for (unsigned i = 1; i < kept->type->lanes; i++)
        result = combine(r, row, result, sema_select_lanes(r->s, use(r, kept), i, 1, r->loc));
    return result;
}

static bool is_among(const char *name, const char *const *names) {
    while (*names && strcmp(*names, name) != 0) names++;
    return *names;
}

static bool reduces(const IntrinsicRow *row) {
    return row->form == AS_REDUCE || row->form == AS_REDUCE_EXTREME;
}

static size_t operand_count(const IntrinsicRow *row) {
    if (reduces(row)) return 1;
    if (row->form == AS_EACH_FUNNEL || !strcmp(row->builtin, "fma")) return 3;
    const char *const binary[] = {"atan2", "copysign", "fmod",    "pow",     "fmax", "fmin",
                                  "max",   "min",      "add_sat", "sub_sat", NULL};
    return is_among(row->builtin, binary) ? 2 : 1;
}

// What the operands should be, or NULL if `type` will do.
static const char *wanted_instead(const IntrinsicRow *row, const Type *type) {
    if (reduces(row) && type->kind != TYPE_VECTOR) return "a vector";
    if (!is_vector_element(type_lane(type))) return "numbers of up to 64 bits";
    if (row->form == AS_EACH_NUMBER ||
        is_among(row->builtin, (const char *const[]){"max", "min", NULL}))
        return NULL;
    bool wants_integers = row->form == AS_EACH_INTEGER || row->form == AS_EACH_REVERSED ||
                          row->form == AS_EACH_COUNT || row->form == AS_EACH_FUNNEL ||
                          row->form == AS_REDUCE;
    if (wants_integers != is_floating(type)) return NULL;
    return wants_integers ? "integers" : "floating-point numbers";
}

// Converts the operands to one type, as an operator would if they are scalars of several.
static const Type *unify(Rewrite *r, const IntrinsicRow *row, const CallSite *site) {
    Sema *s = r->s;
    const Type *type = type_of(site->arguments[0]);
    for (size_t i = 1; i < site->count; i++) {
        const Type *other = type_of(site->arguments[i]);
        if (other == type) continue;
        if (!type_is_arithmetic(type) || !type_is_arithmetic(other)) {
            (void)REJECT(s, site->arguments[i],
                         "the arguments of '%s' must have one type ('%s' and '%s')", site->name,
                         spell(s, type), spell(s, other));
            return NULL;
        }
        type = sema_common_type(s, type, other);
    }
    const char *wanted = wanted_instead(row, type);
    if (wanted) {
        (void)REJECT(s, site->arguments[0], "'%s' needs %s, not '%s'", site->name, wanted,
                     spell(s, type));
        return NULL;
    }
    if (type->tag) type = basic(s, type->kind);
    for (size_t i = 0; i < site->count; i++)
        site->arguments[i] = sema_convert(s, site->arguments[i], type);
    return type;
}

Expr *sema_rewrite_lane_intrinsic(Rewrite *r, const IntrinsicRow *row, const CallSite *site) {
    size_t count = operand_count(row), most = count + (row->form == AS_EACH_COUNT);
    const Type *type =
        sema_check_argument_count(r->s, site, count, most) ? unify(r, row, site) : NULL;
    if (!type) return sema_error_expr(r->s, r->loc);
    Expr **arguments = site->arguments;
    switch (row->form) {
    case AS_EACH_NUMBER: // OpenCL's abs gives an unsigned result
        return with_bits_of(
            r, type, of_numbers(r, row->builtin, arguments[0], count > 1 ? arguments[1] : NULL));
    case AS_EACH_EXTREME: return extreme(r, row->builtin, arguments[0], arguments[1]);
    case AS_EACH_CANONICAL: return operate(r, arguments[0], OP_MULTIPLY, number(r, TYPE_CHAR, 1));
    case AS_EACH_REVERSED: return reversed(r, arguments[0]);
    case AS_EACH_COUNT:
        return count_zeros(r, !strcmp(row->builtin, "clz"), arguments[0],
                           site->count > 1 ? arguments[1] : NULL);
    case AS_EACH_FUNNEL: return funnel(r, !strcmp(row->builtin, "left"), arguments);
    case AS_REDUCE:
    case AS_REDUCE_EXTREME: return reduce(r, row, arguments[0]);
    default: return sema_call_builtin_named(r->s, row->builtin, arguments, count, r->loc);
    }
}
