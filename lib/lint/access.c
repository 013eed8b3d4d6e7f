// Accesses that are wrong wherever they run. Code such as `if (WIDTH > 4) a[4] = 0;` is sound, so
// these only ask for a look at the function's control flow, which calls lint_access.
#include "lint/internal.h"

// How many elements there are behind `pointer`, or 0 if that is not known.
static uint64_t element_count(const Expr *pointer, const Type **array) {
    uint64_t size = type_size(pointer->type->element);
    while (is_cast_of_kind(pointer, CAST_POINTER)) pointer = pointer->operand;
    if (!is_cast_of_kind(pointer, CAST_DECAY) || !size) return 0;
    const Expr *object = pointer->operand;
    *array = object->type;
    // A short last member may be meant as longer.
    if (object->kind == EXPR_MEMBER && object->type->count <= 1 &&
        object->member.index + 1 == object->member.base->type->tag->member_count)
        return 0;
    return type_size(object->type) / size;
}

void lint_index(Lint *l, const Expr *element, bool is_in_function) {
    const Expr *index = element->right;
    const Type *array;
    if (l->muted) return;
    if (index->kind == EXPR_INTEGER) {
        uint64_t count = element_count(element->left, &array);
        if (!count || index->integer < count) return;
        if (is_in_function)
            l->has_bad_access = true;
        else
            lint_access(l, element, true);
    } else if (index->kind == EXPR_CAST && index->flags & EXPR_IS_IMPLICIT &&
               index->operand->type->kind == TYPE_CHAR) {
        WARN(l, CHAR_SUBSCRIPTS, element->loc, index,
             "the index is a 'char', which is negative from 128 on");
    }
}

void lint_dereference(Lint *l, const Expr *pointer, Loc loc) {
    if (l->muted) return;
    if (pointer->type->element->kind == TYPE_VOID)
        WARN(l, VOID_PTR_DEREFERENCE, loc, pointer, "a pointer to 'void' points to no value");
    else if (pointer->kind == EXPR_ZERO)
        l->has_bad_access = true;
}

void lint_access(Lint *l, const Expr *place, bool takes_address) {
    if (place->kind == EXPR_DEREFERENCE) {
        // In other spaces, 0 may be an object's address.
        AddressSpace space = type_space(place->type);
        if (place->operand->kind == EXPR_ZERO && !takes_address && space != SPACE_LOCAL &&
            !(place->type->qualifiers & QUALIFIER_VOLATILE))
            WARN(l, NULL_DEREFERENCE, place->loc, place, "access through a null pointer");
        return;
    }
    const Expr *index = place->right;
    const Type *array;
    uint64_t count = index->kind == EXPR_INTEGER ? element_count(place->left, &array) : 0;
    if (count && index->integer >= count + takes_address)
        WARN(l, ARRAY_BOUNDS, index->first, index, "index %s is outside the array of type '%s'",
             lint_integer_text(l, index), lint_spell(l, array));
}
