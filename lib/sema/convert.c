// Implicit conversions (OpenCL C, "Conversions and Type Casting"; C99 6.3).
#include "sema/internal.h"

#include <math.h>

Expr *sema_new_cast(Sema *s, CastKind kind, Expr *operand, const Type *type) {
    Expr *e = arena_allocate(s->arena, sizeof *e);
    *e = (Expr){.kind = EXPR_CAST,
                .op = kind,
                .flags = EXPR_IS_IMPLICIT,
                .loc = operand->loc,
                .first = operand->first,
                .last = operand->last,
                .type = type,
                .operand = operand};
    return e;
}

Expr *sema_without_lvalue(Sema *s, Expr *value) {
    return is_lvalue(value) ? sema_new_cast(s, CAST_VALUE, value, type_of(value)) : value;
}

// A constant scalar or sampler stands in for the variable that holds it.
static Expr *read_variable(Expr *e) {
    const Decl *decl = e->decl;
    while (UNLIKELY(decl->storage == STORAGE_CAPTURE)) decl = decl->captured;
    if (LIKELY(!decl->is_constant)) return e;
    const Expr *value = decl->initializer;
    if (!(is_number(value) && type_is_arithmetic(value->type)) && value->type->kind != TYPE_SAMPLER)
        return e;
    Expr use = *e;
    *e = *value;
    e->flags = (use.flags & EXPR_IS_PARENTHESIZED) | EXPR_IS_NAMED;
    e->loc = use.loc;
    return with_range(e, use.first, use.last);
}

static Expr *unusual_value(Sema *s, Expr *e) {
    const Type *type = e->type;
    if (type->kind == TYPE_ARRAY)
        return sema_new_cast(s, CAST_DECAY, e,
                             type_pointer(s->types, sema_element_of_array(s, type)));
    if (type->kind == TYPE_FUNCTION)
        return REJECT(s, e, "'%s' must be called: OpenCL C has no pointers to functions",
                      e->decl->name->text);
    if (!is_lvalue(e)) return e;
    if (type->kind == TYPE_VOID && e->kind == EXPR_DEREFERENCE)
        return sema_new_cast(s, CAST_TO_VOID, e->operand, type->bare);
    if (!type_is_complete(type))
        return REJECT(s, e, "cannot read a value of incomplete type %s", quote_type_of(s, e));
    if (!sema_check_half(s, type, e->loc, "reading a value")) return sema_error_expr(s, e->loc);
    return e->kind == EXPR_VARIABLE ? read_variable(e) : e;
}

Expr *sema_value(Sema *s, Expr *e) {
    enum { UNUSUAL = 1 << TYPE_VOID | 1 << TYPE_HALF | 1 << TYPE_ARRAY | 1 << TYPE_FUNCTION };
    if (UNLIKELY((UNUSUAL >> e->type->kind & 1) || e->type->tag)) return unusual_value(s, e);
    return e->kind == EXPR_VARIABLE ? read_variable(e) : e;
}

const Type *sema_promoted_type(const Sema *s, const Type *type) {
    if (!type_is_integer(type)) return type->bare;
    return basic(s, MAX(type->kind, TYPE_INT));
}

// C99 6.3.1.8. Kinds are in rank order, and long holds every uint.
const Type *sema_common_type(const Sema *s, const Type *a, const Type *b) {
    return basic(s, MAX(MAX(a->kind, b->kind), TYPE_INT));
}

bool sema_is_null_constant(const Expr *value) {
    return (value->kind == EXPR_INTEGER && !value->integer) || value->flags & EXPR_IS_NULL;
}

static Expr *become_zero(Expr *value, const Type *type) {
    value->kind = EXPR_ZERO;
    value->flags &= ~EXPR_IS_NULL;
    value->type = type;
    return value;
}

Expr *sema_convert(Sema *s, Expr *value, const Type *type) {
    const Type *from = type_of(value);
    if (from == type) return value;
    if (type->kind == TYPE_POINTER) {
        if (value->kind == EXPR_ZERO || sema_is_null_constant(value))
            return become_zero(value, type);
        return sema_new_cast(s, from->kind == TYPE_POINTER ? CAST_POINTER : CAST_INTEGER_TO_POINTER,
                             value, type);
    }
    if (type->kind == TYPE_VECTOR) {
        if (from->kind == TYPE_VECTOR) return sema_new_cast(s, CAST_NUMERIC, value, type);
        return sema_new_cast(s, CAST_SPLAT, sema_convert(s, value, type->element), type);
    }
    if (is_number(value)) return sema_fold_conversion(value, type);
    if (type->kind == TYPE_BOOL) return sema_new_cast(s, CAST_TO_BOOL, value, type);
    return sema_new_cast(s, from->kind == TYPE_POINTER ? CAST_POINTER_TO_INTEGER : CAST_NUMERIC,
                         value, type);
}

// True becomes all bits set in a vector of integers (OpenCL C, "Explicit Casts").
Expr *sema_splat_as_cast(Sema *s, Expr *value, const Type *vector) {
    if (value->type->kind == TYPE_BOOL && type_is_integer(vector->element))
        value = sema_unary(s, TOKEN_MINUS, value, value->first);
    return sema_convert(s, value, vector);
}

bool sema_space_encloses(AddressSpace outer, AddressSpace inner) {
    return outer == inner || (outer == SPACE_GENERIC && inner != SPACE_CONSTANT);
}

static PointerConversion classify_targets(const Type *from, const Type *to) {
    if (sema_types_compatible(from, to)) return POINTER_WIDENS;
    if (from->kind == TYPE_VOID || to->kind == TYPE_VOID) return POINTER_VOID;
    if (type_is_integer(from) && type_is_integer(to) && type_size(from) == type_size(to) &&
        from->kind != TYPE_BOOL && to->kind != TYPE_BOOL)
        return POINTER_CHANGES_SIGN;
    for (; from->kind == TYPE_POINTER && to->kind == TYPE_POINTER;
         from = from->element, to = to->element)
        if (from->element->space != to->element->space) return POINTER_CHANGES_NESTED_SPACE;
    return POINTER_INCOMPATIBLE;
}

PointerConversion sema_classify_pointers(const Type *from, const Type *to) {
    from = from->element;
    to = to->element;
    if (!sema_space_encloses(to->space, from->space)) return POINTER_CHANGES_SPACE;
    if (from->bare == to->bare && from->space == to->space && from->qualifiers == to->qualifiers)
        return POINTER_SAME;
    PointerConversion targets = classify_targets(from, to);
    bool drops_qualifiers = from->qualifiers & ~to->qualifiers;
    return drops_qualifiers ? MAX(targets, POINTER_DROPS_QUALIFIERS) : targets;
}

bool sema_converts_to_opaque(const Expr *value, const Type *type) {
    if (type->kind == TYPE_SAMPLER) return value->kind == EXPR_INTEGER;
    bool is_handle =
        type->kind == TYPE_EVENT || type->kind == TYPE_QUEUE || type->kind == TYPE_CLK_EVENT;
    return is_handle && sema_is_null_constant(value);
}

Expr *sema_convert_to_opaque(Sema *s, Expr *value, const Type *type) {
    enum { NORMALIZED = 1, ADDRESSING = 0xe, LAST_ADDRESSING = 8, NEAREST = 0x10, LINEAR = 0x20 };
    if (type->kind != TYPE_SAMPLER) return become_zero(value, type);
    uint64_t flags = value->integer, filter = flags & ~(uint64_t)(NORMALIZED | ADDRESSING);
    if ((filter != NEAREST && filter != LINEAR) || (flags & ADDRESSING) > LAST_ADDRESSING) {
        warn_at(s->cx, WARNING_SPIR_COMPAT, value->first,
                "a sampler needs one CLK_FILTER_ mode and at most one CLK_ADDRESS_ mode");
        mark(s, value);
        uint64_t addressing = (flags & ADDRESSING) > LAST_ADDRESSING ? 0 : flags & ADDRESSING;
        value->integer = (flags & NORMALIZED) | addressing | (flags & LINEAR ? LINEAR : NEAREST);
    }
    return sema_new_cast(s, CAST_SAMPLER, value, type);
}

// Where a value goes, for messages.
typedef struct {
    ConversionPurpose purpose;
    const Decl *typedef_decl;
} Destination;

static const char *describe(Sema *s, Destination destination, const Expr *value, const Type *to) {
    const char *source = quote_type_of(s, value),
               *target = sema_quote_type(s, to, destination.typedef_decl);
    switch (destination.purpose) {
    case FOR_ASSIGNMENT: return arena_format(s->arena, "assigning to %s from %s", target, source);
    case FOR_INITIALIZATION:
        return arena_format(s->arena, "initializing %s with an expression of type %s", target,
                            source);
    case FOR_ARGUMENT:
        return arena_format(s->arena, "passing %s to a parameter of type %s", source, target);
    default:
        return arena_format(s->arena, "returning %s from a function with result type %s", source,
                            target);
    }
}

// The same code is sound where pointers are generic by default, which may be what was meant.
static void note_missing_generic_space(Sema *s, const Expr *value, const Type *to) {
    if (sema_default_pointer_space(s) == SPACE_GENERIC || to->element->space != SPACE_PRIVATE ||
        value->type->element->space == SPACE_CONSTANT)
        return;
    note_at(s->cx, value->first,
            "a pointer that names no address space points to private memory; a generic one "
            "requires %s",
            requirement_explain(s->cx, (Requirement){.feature = FEATURE_GENERIC_ADDRESS_SPACE}));
}

static COLD bool report_pointers(Sema *s, const Expr *value, const Type *to,
                                 Destination destination, PointerConversion conversion) {
    const char *what = describe(s, destination, value, to);
    Loc loc = value->first;
    if (conversion == POINTER_DROPS_QUALIFIERS)
        warn_at(s->cx, WARNING_DISCARDS_QUALIFIERS, loc, "%s discards qualifiers", what);
    else if (conversion == POINTER_CHANGES_SIGN)
        warn_at(s->cx, WARNING_POINTER_SIGN, loc,
                "%s converts between pointers to integer types with different sign", what);
    else if (conversion == POINTER_INCOMPATIBLE)
        warn_at(s->cx, WARNING_INCOMPATIBLE_POINTER_TYPES, loc, "incompatible pointer types %s",
                what);
    else
        error_at(s->cx, loc, "%s changes the address space of a %spointer", what,
                 conversion == POINTER_CHANGES_NESTED_SPACE ? "nested " : "");
    mark(s, value);
    if (conversion == POINTER_CHANGES_SPACE) note_missing_generic_space(s, value, to);
    return conversion <= POINTER_INCOMPATIBLE;
}

// Not trunc(), whose library the command would have to load.
static bool has_fraction(double value) {
    return fabs(value) < 0x1p52 && (double)(int64_t)value != value;
}

// As either a signed or an unsigned number, so that at most the sign changes. Up to 64 bits.
static bool fits_bits(const Expr *integer, unsigned bits) {
    Int128 value = expr_int128(integer);
    uint64_t sign = is_negative(integer) ? UINT64_MAX : 0;
    return value.high == sign && !((value.low ^ sign) >> 1 >> (bits - 1));
}

static Expr *convert_number(Sema *s, Expr *value, const Type *type) {
    if (!is_number(value) || !type_is_integer(type) || type->kind == TYPE_BOOL)
        return sema_convert(s, value, type);
    Expr before = *value;
    sema_fold_conversion(value, type);
    unsigned bits = 8 * (unsigned)type_size(type);
    if (before.kind != EXPR_FLOATING && bits < 8 * type_size(before.type) &&
        !fits_bits(&before, bits)) {
        warn_at(s->cx, WARNING_CONSTANT_CONVERSION, value->first,
                "implicit conversion from '%s' to '%s' changes the value to %lld",
                spell(s, before.type), spell(s, type), (long long)value->integer);
        mark(s, value);
    } else if (before.kind == EXPR_FLOATING && before.flags & EXPR_IS_LITERAL &&
               has_fraction(before.floating)) {
        warn_at(s->cx, WARNING_LITERAL_CONVERSION, value->first,
                "implicit conversion from '%s' to '%s' changes the value to %lld",
                spell(s, before.type), spell(s, type), (long long)value->integer);
        mark(s, value);
    }
    return value;
}

static COLD Expr *convert_unusually(Sema *s, Expr *value, const Type *type,
                                    Destination destination) {
    ConversionPurpose purpose = destination.purpose;
    const Type *from = type_of(value);
    if (from->kind == TYPE_ERROR || type->kind == TYPE_ERROR) return sema_error_expr(s, value->loc);
    if (sema_converts_to_opaque(value, type)) return sema_convert_to_opaque(s, value, type);
    if (type->kind == TYPE_ATOMIC && purpose == FOR_INITIALIZATION)
        return sema_convert_implicitly(s, value, type->element, purpose);
    if (from->kind == TYPE_ATOMIC && is_lvalue(value)) {
        Expr *address = sema_address(s, value, value->first);
        value = sema_call_builtin_named(s, "atomic_load", &address, 1, value->loc);
        return sema_convert_implicitly(s, value, type, purpose);
    }
    if (from->kind == TYPE_POINTER && type->kind == TYPE_BOOL) return sema_convert(s, value, type);

    const char *what = describe(s, destination, value, type);
    if ((from->kind == TYPE_POINTER && type_is_integer(type)) ||
        (type->kind == TYPE_POINTER && type_is_integer(from))) {
        warn_at(s->cx, WARNING_INT_CONVERSION, value->first, "incompatible %s conversion %s",
                from->kind == TYPE_POINTER ? "pointer to integer" : "integer to pointer", what);
        mark(s, value);
        return sema_convert(s, value, type);
    }
    Expr *error = REJECT_AT(s, value->first, value, "incompatible types %s", what);
    if (from->kind == TYPE_VECTOR && from->lanes == type->lanes)
        note_at(s->cx, value->first, "vectors never convert implicitly; use convert_%s",
                spell(s, type));
    if (type->kind == TYPE_SAMPLER && type_is_integer(from))
        note_at(s->cx, value->first, "only an integer constant can become a sampler");
    return error;
}

Expr *sema_convert_to_spelled(Sema *s, Expr *e, const Type *type, ConversionPurpose purpose,
                              const Decl *typedef_decl) {
    Destination destination = {purpose, typedef_decl};
    Expr *value = sema_value(s, e);
    const Type *from = type_of(value);
    type = type->bare;
    if (LIKELY(from == type && type->kind != TYPE_ATOMIC)) return value;
    lint_conversion(&s->lint, value, type, purpose == FOR_INITIALIZATION);
    if (type_is_arithmetic(from)) {
        if (type_is_arithmetic(type)) return convert_number(s, value, type);
        if (type->kind == TYPE_VECTOR) return sema_splat_as_cast(s, value, type);
    }
    if (type->kind == TYPE_POINTER) {
        if (sema_is_null_constant(value)) return sema_convert(s, value, type);
        if (from->kind == TYPE_POINTER) {
            PointerConversion conversion = sema_classify_pointers(from, type);
            if (conversion > POINTER_VOID &&
                !report_pointers(s, value, type, destination, conversion))
                return sema_error_expr(s, value->loc);
            return sema_convert(s, value, type);
        }
    }
    return convert_unusually(s, value, type, destination);
}

Expr *sema_convert_implicitly(Sema *s, Expr *e, const Type *type, ConversionPurpose purpose) {
    return sema_convert_to_spelled(s, e, type, purpose, NULL);
}
