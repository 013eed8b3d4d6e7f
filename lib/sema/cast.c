// Casts, vector literals, compound literals and reinterpretation.
#include "sema/internal.h"

static bool check_pointer_cast(Sema *s, const Expr *value, const Type *type, Loc loc) {
    AddressSpace from = value->type->element->space, to = type->element->space;
    if (sema_is_null_constant(value) || sema_space_encloses(from, to) ||
        sema_space_encloses(to, from))
        return true;
    error_at(s->cx, loc, "casting %s to '%s' changes the address space of a pointer",
             quote_type_of(s, value), spell(s, type));
    mark(s, value);
    return false;
}

static Expr *cast_to_pointer(Sema *s, Expr *value, const Type *type, Loc loc) {
    if (value->type->kind == TYPE_POINTER && !check_pointer_cast(s, value, type, loc))
        return sema_error_expr(s, loc);
    const Type *target = type->element;
    bool is_null = sema_is_null_constant(value) && target->kind == TYPE_VOID &&
                   !target->qualifiers && target->space == sema_default_pointer_space(s);
    value = sema_convert(s, value, type);
    if (is_null) value->flags |= EXPR_IS_NULL;
    return value;
}

static COLD Expr *reject_cast(Sema *s, const Expr *value, const Type *type, Loc loc) {
    const Type *from = type_of(value);
    Expr *error =
        REJECT_AT(s, loc, value, "cannot cast %s to '%s'", quote_type_of(s, value), spell(s, type));
    if (from->kind == TYPE_VECTOR && from->lanes == type->lanes)
        note_at(s->cx, loc, "use convert_%s to convert the values, or as_%s to keep the bits",
                spell(s, type), spell(s, type));
    return error;
}

// GNU C: (union U)x sets the member that has the type of x.
static COLD Expr *cast_to_union(Sema *s, Expr *value, const Type *type, Loc loc) {
    const Tag *tag = type->tag;
    uint32_t index = 0;
    while (index < tag->member_count &&
           !sema_types_compatible(tag->members[index].type, value->type))
        index++;
    if (index == tag->member_count) return reject_cast(s, value, type, loc);
    value = sema_convert_implicitly(s, value, tag->members[index].type->bare, FOR_INITIALIZATION);
    if (is_error(value)) return value;
    size_t start = s->entries.count;
    LIST_PUSH(s->cx, &s->entries, (AggregateEntry){index, value});
    return sema_compound_literal(s, type, sema_take_entries(s, type, start, loc), loc);
}

static Expr *cast_value(Sema *s, Expr *value, const Type *type, Loc loc) {
    const Type *from = type_of(value);
    if (type->kind == TYPE_VOID) return sema_new_cast(s, CAST_TO_VOID, value, type);
    if (from->kind == TYPE_ATOMIC && type_is_arithmetic(type))
        return cast_value(s, sema_convert_implicitly(s, value, from->element, FOR_ASSIGNMENT), type,
                          loc);
    if (from->kind == TYPE_ERROR || !sema_check_half(s, type, loc, "a cast to a value"))
        return sema_error_expr(s, loc);
    if (type->kind == TYPE_POINTER && (from->kind == TYPE_POINTER || type_is_integer(from)))
        return cast_to_pointer(s, value, type, loc);
    if (from == type && type->kind != TYPE_ATOMIC) return value;
    if (!type_is_complete(type)) return reject_cast(s, value, type, loc);
    if (type->kind == TYPE_RECORD && type->tag->is_union) return cast_to_union(s, value, type, loc);
    if (type_is_arithmetic(from) && type->kind == TYPE_VECTOR)
        return sema_splat_as_cast(s, value, type);
    if (type_is_arithmetic(from) ? type_is_arithmetic(type)
                                 : from->kind == TYPE_POINTER && type_is_integer(type))
        return sema_convert(s, value, type);
    if (sema_converts_to_opaque(value, type)) return sema_convert_to_opaque(s, value, type);
    // Clang lets a vector be cast to an integer of its size.
    if (from->kind == TYPE_VECTOR && type_is_integer(type) && type_size(from) == type_size(type))
        return sema_reinterpret(s, type, value, loc);
    return reject_cast(s, value, type, loc);
}

Expr *sema_cast(Sema *s, const Type *type, Expr *operand, Loc loc) {
    Loc last = operand->last;
    Expr *value = sema_value(s, operand);
    if (is_error(value) || type->kind == TYPE_ERROR) return sema_error_expr(s, loc);
    lint_cast(&s->lint, value, type, loc);
    Expr *e = sema_without_lvalue(s, cast_value(s, value, type->bare, loc));
    e->flags &= ~(EXPR_IS_IMPLICIT | EXPR_IS_LITERAL);
    return with_range(e, loc, last);
}

// A literal with one operand is a cast, except that true stays 1 rather than setting all bits.
Expr *sema_replicated_literal(Sema *s, const Type *type, Expr *operand, Loc loc) {
    if (operand->type->kind == TYPE_BOOL)
        operand = sema_convert(s, sema_value(s, operand), s->int_type);
    return sema_cast(s, type, operand, loc);
}

// OpenCL C, "Vector Literals"; also a vector's initialiser in braces.
Expr *sema_vector_literal(Sema *s, const Type *type, Expr **parts, size_t count, Loc first,
                          Loc last) {
    size_t lanes = 0;
    Expr **items = ARENA_ARRAY(s->arena, Expr *, count);
    for (size_t i = 0; i < count; i++) {
        Expr *part = sema_value(s, parts[i]);
        if (part->type->kind != TYPE_VECTOR)
            part = sema_convert_implicitly(s, part, type->element, FOR_INITIALIZATION);
        else if (part->type->element != type->element)
            part = REJECT(s, part, "a part of a '%s' must have '%s' components, but this is %s",
                          spell(s, type->bare), spell(s, type->element), quote_type_of(s, part));
        if (is_error(part)) return part;
        items[i] = part;
        lanes += part->type->lanes;
    }
    Expr *e = with_range(new_expr(s, EXPR_VECTOR, type->bare, first), first, last);
    if (lanes != type->lanes)
        return REJECT(s, e, "too %s components for '%s': expected %u, have %zu",
                      lanes < type->lanes ? "few" : "many", spell(s, type->bare), type->lanes,
                      lanes);
    if (count == 1) return sema_without_lvalue(s, items[0]);
    e->list.items = items;
    e->list.count = count;
    return e;
}

Expr *sema_compound_literal(Sema *s, const Type *type, Expr *initializer, Loc loc) {
    if (is_error(initializer) ||
        !sema_check_half(s, innermost_element(type), loc, "a compound literal"))
        return sema_error_expr(s, loc);
    if (type_is_opaque(type) || type->kind == TYPE_BLOCK || type->kind == TYPE_ATOMIC)
        return REJECT_AT(s, loc, initializer, "a compound literal cannot have type '%s'",
                         spell(s, type));
    AddressSpace space = type_space(type);
    if (!s->body && !type->space && has_feature(s->cx, FEATURE_PROGRAM_SCOPE_GLOBAL_VARIABLES))
        space = SPACE_GLOBAL;
    bool is_static = !s->body && (space == SPACE_GLOBAL || space == SPACE_CONSTANT);
    if (!is_static && space != SPACE_PRIVATE)
        return REJECT_AT(s, loc, initializer,
                         "a compound literal here cannot be in the %s address space",
                         space_name(space));
    type = type_variant(s->types, initializer->type, type->qualifiers,
                        is_static ? space : SPACE_NONE, type->forced_alignment);
    Decl *decl = sema_new_decl(s, DECL_VARIABLE, NULL, loc, type);
    decl->is_defined = true;
    decl->initializer = initializer;
    if (is_static) {
        const Expr *culprit;
        decl->storage = STORAGE_STATIC;
        decl->initializer = sema_constant_form(s, initializer, &culprit);
        if (!decl->initializer)
            return REJECT(s, culprit, "initializer element is not a compile-time constant");
    }
    Expr *e = sema_variable_expr(s, decl, loc);
    if (!is_static) e->kind = EXPR_COMPOUND_LITERAL;
    return with_range(e, loc, initializer->last);
}

static bool has_plain_bits(const Type *type) {
    return type->kind == TYPE_VECTOR || (type_is_scalar(type) && type->kind != TYPE_BOOL);
}

Expr *sema_reinterpret(Sema *s, const Type *type, Expr *operand, Loc loc) {
    Expr *value = sema_value(s, operand);
    if (is_error(value) || type->kind == TYPE_ERROR) return sema_error_expr(s, loc);
    if (type_size(type) == 8) sema_narrow_constant(s, value);
    const Type *from = type_of(value);
    type = type->bare;
    // CLK_NULL_EVENT and CLK_NULL_RESERVE_ID are spelled so.
    if ((type->kind == TYPE_RESERVE_ID || type->kind == TYPE_CLK_EVENT) &&
        value->kind == EXPR_INTEGER)
        return new_expr(s, EXPR_ZERO, type, loc);
    if (!has_plain_bits(from) || !has_plain_bits(type))
        return REJECT_AT(s, loc, value, "cannot reinterpret %s as '%s'", quote_type_of(s, value),
                         spell(s, type));
    if (type_size(from) != type_size(type))
        return REJECT_AT(s, loc, value, "cannot reinterpret %s as '%s': their sizes differ",
                         quote_type_of(s, value), spell(s, type));
    if (type->kind == TYPE_POINTER)
        return sema_convert(s, sema_reinterpret(s, s->types->size, value, loc), type);
    if (from->kind == TYPE_POINTER) value = sema_convert(s, value, s->types->size);
    if (type_of(value) == type) return sema_without_lvalue(s, value);
    if (is_number(value) && type->kind != TYPE_VECTOR) {
        if (type_is_int128(type)) return sema_convert(s, value, type);
        Expr *folded = copy_expr(s, value);
        sema_set_constant_bits(folded, type, sema_constant_bits(value));
        return folded;
    }
    return sema_new_cast(s, CAST_REINTERPRET, value, type);
}

// Unlike as_type, this also takes structs and unions, by way of memory.
Expr *sema_bit_cast(Sema *s, const Type *type, Expr *operand, Loc loc) {
    if (is_error(operand) || type->kind == TYPE_ERROR) return sema_error_expr(s, loc);
    const Type *from = type_of(operand);
    bool is_source_plain =
        has_plain_bits(from) || type_is_aggregate(from) || from->kind == TYPE_BOOL;
    if (!is_source_plain ||
        !(has_plain_bits(type) || type->kind == TYPE_RECORD || type->kind == TYPE_BOOL) ||
        !type_is_complete(type) || type_size(from) != type_size(type))
        return REJECT_AT(s, loc, operand, "'__builtin_bit_cast' cannot turn '%s' into '%s'",
                         spell(s, from), spell(s, type->bare));
    if (has_plain_bits(from) && has_plain_bits(type))
        return sema_reinterpret(s, type, operand, loc);
    StmtList list = {0};
    Decl *copy = sema_hold(s, &list, from->kind == TYPE_ARRAY ? operand : sema_value(s, operand));
    copy->alignment = type_alignment(type->bare);
    Expr *address = sema_address(s, sema_variable_expr(s, copy, loc), loc);
    Expr *value =
        sema_dereference(s, sema_convert(s, address, type_pointer(s->types, type->bare)), loc);
    return sema_statements_expr(s, list.first, sema_value(s, value), loc);
}

Expr *sema_convert_vector(Sema *s, const Type *type, Expr *operand, Loc loc) {
    Expr *value = sema_value(s, operand);
    if (is_error(value) || type->kind == TYPE_ERROR) return sema_error_expr(s, loc);
    if (type->kind != TYPE_VECTOR || value->type->lanes != type->lanes)
        return REJECT_AT(s, loc, value,
                         "'__builtin_convertvector' needs two vector types of one length");
    return sema_without_lvalue(s, sema_convert(s, value, type->bare));
}
