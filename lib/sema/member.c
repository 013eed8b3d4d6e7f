// Subscripts, members and vector components.
#include "sema/internal.h"

static Expr *pointed_object(Sema *s, Expr *pointer, Loc loc) {
    Expr *e = with_range(new_expr(s, EXPR_DEREFERENCE, pointer->type->element, loc), pointer->first,
                         pointer->last);
    e->flags = EXPR_IS_LVALUE;
    e->operand = pointer;
    return e;
}

Expr *sema_dereference(Sema *s, Expr *operand, Loc loc) {
    Expr *pointer = sema_value(s, operand);
    if (is_error(pointer)) return pointer;
    if (pointer->type->kind != TYPE_POINTER)
        return REJECT_AT(s, loc, pointer, "indirection requires a pointer, not %s",
                         quote_type_of(s, pointer));
    lint_dereference(&s->lint, pointer, loc);
    return with_range(pointed_object(s, pointer, loc), loc, pointer->last);
}

// A part of an lvalue is an lvalue with the whole's qualifiers and space.
static Expr *part_of(Sema *s, Expr *part, const Expr *whole, unsigned alignment) {
    const Type *type = part->type, *outer = whole->type;
    if (is_lvalue(whole)) {
        part->flags = EXPR_IS_LVALUE;
        part->type = type_variant(s->types, type, type->qualifiers | outer->qualifiers,
                                  outer->space, MIN(alignment, type_alignment(outer)));
    } else {
        part->type = type->kind == TYPE_ARRAY
                         ? type_variant(s->types, type, 0, SPACE_NONE, alignment)
                         : type->bare;
    }
    part->first = whole->first;
    return part;
}

static Expr *index_vector(Sema *s, Expr *vector, Expr *index, Loc loc) {
    index = sema_convert(s, index, s->int_type);
    if (index->kind == EXPR_INTEGER && index->integer < vector->type->lanes)
        return sema_select_lanes(s, vector, index->integer, 1, loc);
    const Type *lane = vector->type->element;
    return part_of(s, new_binary(s, EXPR_LANE, 0, lane, vector, index, loc), vector,
                   type_alignment(lane));
}

Expr *sema_index(Sema *s, Expr *base, Expr *index, Loc loc, Loc last) {
    Loc first = base->first;
    base = sema_value(s, base);
    index = sema_value(s, index);
    if (is_error(base) || is_error(index)) return sema_error_expr(s, loc);
    if (UNLIKELY(index->type->kind == TYPE_POINTER && type_is_integer(base->type))) {
        Expr *pointer = index;
        index = base;
        base = pointer;
    }
    if (base->type->kind != TYPE_POINTER && base->type->kind != TYPE_VECTOR)
        return REJECT_AT(s, loc, base, "a subscript needs an array, a pointer or a vector, not %s",
                         quote_type_of(s, base));
    if (!type_is_integer(index->type))
        return REJECT(s, index, "a subscript must be an integer, not %s", quote_type_of(s, index));
    if (base->type->kind == TYPE_VECTOR)
        return with_range(index_vector(s, base, index, loc), first, last);

    const Type *element = base->type->element;
    if (!type_is_complete(element) && element->kind != TYPE_VOID)
        return REJECT_AT(s, loc, base, "subscript of a pointer to incomplete type %s",
                         sema_quote_type(s, element->bare, sema_typedef_of(base)));
    index = sema_convert(s, index, s->types->ptrdiff);
    Expr *e = new_binary(s, EXPR_INDEX, 0, element, base, index, loc);
    e->flags = EXPR_IS_LVALUE;
    lint_index(&s->lint, e, s->body != NULL);
    return with_range(e, first, last);
}

Expr *sema_member_at(Sema *s, Expr *base, uint32_t index, Loc loc) {
    const Member *member = &base->type->tag->members[index];
    Expr *e = new_expr(s, EXPR_MEMBER, member->type, loc);
    e->member.base = base;
    e->member.index = index;
    return part_of(s, e, base, MIN(member->alignment, type_alignment(member->type)));
}

static Expr *select_member(Sema *s, Expr *base, const Ident *name, Loc loc) {
    if (!type_is_complete(base->type))
        return REJECT_AT(s, loc, base, "member access into incomplete type %s",
                         quote_type_of(s, base));
    for (;;) {
        Tag *tag = base->type->tag;
        int index = sema_find_member(s, tag, name);
        if (index < 0) {
            sema_report_no_member(s, base->type, sema_typedef_of(base), name, loc);
            return sema_error_expr(s, loc);
        }
        base = sema_member_at(s, base, (uint32_t)index, loc);
        if (tag->members[index].name) return base;
    }
}

Expr *sema_select_lanes(Sema *s, Expr *base, uint64_t lanes, unsigned count, Loc loc) {
    bool is_whole_assignable = is_lvalue(base);
    if (base->kind == EXPR_SWIZZLE) {
        uint64_t composed = 0;
        for (unsigned i = 0; i < count; i++) {
            unsigned lane = swizzle_lane(lanes, i);
            // The fourth lane of three is no lane of the inner base, so this must stay a value.
            if (lane >= base->type->lanes) is_whole_assignable = false;
            composed |= (uint64_t)swizzle_lane(base->swizzle.lanes, lane) << 4 * i;
        }
        lanes = composed;
        base = base->swizzle.base;
    }
    const Type *type = type_vector(s->types, base->type->element->kind, count);
    Expr *e = new_expr(s, EXPR_SWIZZLE, type, loc);
    e->swizzle.base = is_whole_assignable ? base : sema_without_lvalue(s, base);
    e->swizzle.lanes = lanes;
    return part_of(s, e, e->swizzle.base, type_alignment(type));
}

Expr *sema_member_access(Sema *s, Expr *base, bool is_arrow, Ident *name, Loc operator_loc,
                         Loc loc) {
    if (is_arrow || base->type->kind == TYPE_ARRAY) base = sema_value(s, base);
    if (is_error(base)) return base;
    bool is_pointer = base->type->kind == TYPE_POINTER;
    const Type *type = is_pointer ? base->type->element : base->type;
    if (type->kind != TYPE_RECORD && type->kind != TYPE_VECTOR)
        return REJECT_AT(
            s, operator_loc, base, "%s has no members or components",
            sema_quote_type(s, is_arrow ? type->bare : type_of(base), sema_typedef_of(base)));
    if (is_pointer != is_arrow) {
        const char *right = is_pointer ? "->" : ".";
        error_at(s->cx, operator_loc, "%s is %sa pointer; did you mean '%s'?",
                 quote_type_of(s, base), is_pointer ? "" : "not ", right);
        mark(s, base);
        diagnostic_replace(s->cx, operator_loc, operator_loc, right);
    }
    if (is_pointer) base = pointed_object(s, base, operator_loc);
    return type->kind == TYPE_VECTOR ? sema_swizzle(s, base, name, loc)
                                     : select_member(s, base, name, loc);
}
