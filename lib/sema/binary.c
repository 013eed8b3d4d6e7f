// Binary operators (OpenCL C, "Operators"; C99 6.5.5 to 6.5.17).
#include "sema/internal.h"

static const char *operator_text(Operator op) {
    static const char texts[][3] = {"*", "/", "%", "+",  "-",  "<<", ">>", "&",  "^",
                                    "|", "<", ">", "<=", ">=", "==", "!=", "&&", "||"};
    return texts[op];
}

static COLD const Type *reject_operands(Sema *s, const Expr *left, const Expr *right, Loc loc,
                                        const char *problem) {
    error_at(s->cx, loc, "%s (%s and %s)", problem, quote_type_of(s, left),
             quote_type_of(s, right));
    mark(s, left);
    mark(s, right);
    return NULL;
}

static COLD const Type *invalid_operands(Sema *s, Operator op, const Expr *left, const Expr *right,
                                         Loc loc) {
    reject_operands(s, left, right, loc,
                    arena_format(s->arena, "invalid operands to binary '%s'", operator_text(op)));
    if (left->type->kind == TYPE_ATOMIC || right->type->kind == TYPE_ATOMIC)
        note_at(s->cx, loc, "an atomic object is used through the atomic_ functions");
    return NULL;
}

const Type *sema_comparison_type(Sema *s, const Type *operand) {
    static const uint8_t kinds[] = {
        [1] = TYPE_CHAR, [2] = TYPE_SHORT, [4] = TYPE_INT, [8] = TYPE_LONG};
    if (operand->kind != TYPE_VECTOR) return s->int_type;
    return type_vector(s->types, kinds[type_size(operand->element)], operand->lanes);
}

const Type *sema_convert_vector_operands(Sema *s, Expr **left, Expr **right, Loc loc) {
    bool is_left_vector = (*left)->type->kind == TYPE_VECTOR;
    const Type *vector = type_of(is_left_vector ? *left : *right);
    Expr **other = is_left_vector ? right : left;
    sema_narrow_constant(s, *other);
    const Type *other_type = type_of(*other);
    if (other_type == vector) return vector;
    if (other_type->kind == TYPE_VECTOR)
        return reject_operands(s, *left, *right, loc, "vector operands must have the same type");
    if (!type_is_arithmetic(other_type))
        return reject_operands(s, *left, *right, loc, "only a number can be widened to a vector");
    // Clang takes an enumeration as an int here.
    TypeKind rank = other_type->tag && other_type->kind == TYPE_UINT ? TYPE_INT : other_type->kind;
    if (rank > vector->element->kind)
        return reject_operands(s, *left, *right, loc,
                               "scalar operand has greater rank than the vector's components");
    *other = sema_convert(s, *other, vector);
    return vector;
}

static const Type *convert_arithmetic(Sema *s, Expr **left, Expr **right, Loc loc) {
    const Type *a = (*left)->type, *b = (*right)->type;
    if (a->kind == TYPE_VECTOR || b->kind == TYPE_VECTOR)
        return sema_convert_vector_operands(s, left, right, loc);
    const Type *type = sema_common_type(s, a, b);
    if (a->bare != type) *left = sema_convert(s, *left, type);
    if (b->bare != type) *right = sema_convert(s, *right, type);
    return type;
}

static const Type *check_shift(Sema *s, Expr **left, Expr **right, Loc loc) {
    const Type *type = sema_promoted_type(s, (*left)->type);
    if ((*right)->type->kind == TYPE_VECTOR && (*right)->type->lanes != type->lanes)
        return reject_operands(s, *left, *right, loc,
                               "a vector can only shift a vector of the same length");
    *left = sema_convert(s, *left, type);
    *right = sema_convert(s, *right, type);
    return type;
}

const Type *sema_common_pointer_type(Sema *s, const Expr *left, const Expr *right, Loc loc,
                                     const char *where) {
    const Type *a = type_of(left), *b = type_of(right);
    if (a == b || (a->kind == TYPE_POINTER && sema_is_null_constant(right))) return a;
    if (b->kind == TYPE_POINTER && sema_is_null_constant(left)) return b;
    if (type_is_integer(a) || type_is_integer(b)) {
        warn_at(s->cx, WARNING_POINTER_INTEGER_COMPARE, loc,
                "%s mixes a pointer and an integer (%s and %s)", where, quote_type_of(s, left),
                quote_type_of(s, right));
        return a->kind == TYPE_POINTER ? a : b;
    }
    if (a->kind != b->kind)
        return reject_operands(s, left, right, loc,
                               arena_format(s->arena, "%s has incompatible operands", where));
    const Type *x = a->element, *y = b->element, *target = x->is_unsized ? y : x;
    AddressSpace space = sema_space_encloses(x->space, y->space) ? x->space : y->space;
    if (!sema_space_encloses(space, x->space))
        return reject_operands(
            s, left, right, loc,
            arena_format(s->arena, "%s has pointers to disjoint address spaces", where));
    if (!sema_types_compatible(x, y)) {
        if (x->kind != TYPE_VOID && y->kind != TYPE_VOID)
            warn_at(s->cx, WARNING_COMPARE_DISTINCT_POINTER_TYPES, loc,
                    "%s has distinct pointer types (%s and %s)", where, quote_type_of(s, left),
                    quote_type_of(s, right));
        target = basic(s, TYPE_VOID);
    }
    return type_pointer(s->types, type_variant(s->types, target, x->qualifiers | y->qualifiers,
                                               space, MIN(type_alignment(x), type_alignment(y))));
}

static const Type *convert_pointers(Sema *s, Expr **left, Expr **right, Loc loc,
                                    const char *where) {
    const Type *type = sema_common_pointer_type(s, *left, *right, loc, where);
    if (!type) return NULL;
    *left = sema_convert(s, *left, type);
    *right = sema_convert(s, *right, type);
    return type;
}

static bool check_stride(Sema *s, const Expr *pointer, Loc loc) {
    const Type *target = pointer->type->element;
    if (target->kind == TYPE_VOID || type_is_complete(target)) return true;
    (void)REJECT_AT(s, loc, pointer, "arithmetic on a pointer to incomplete type %s",
                    sema_quote_type(s, target->bare, sema_typedef_of(pointer)));
    return false;
}

static const Type *check_pointer_arithmetic(Sema *s, Operator *op, Expr **left, Expr **right,
                                            Loc loc) {
    bool is_left_pointer = (*left)->type->kind == TYPE_POINTER;
    Expr **pointer = is_left_pointer ? left : right, **other = is_left_pointer ? right : left;
    if (type_is_integer((*other)->type) && (*op == OP_ADD || is_left_pointer)) {
        if (!check_stride(s, *pointer, loc)) return NULL;
        *op = *op == OP_ADD ? OP_POINTER_ADD : OP_POINTER_SUBTRACT;
        *other = sema_convert(s, *other, s->types->ptrdiff);
        return type_of(*pointer);
    }
    if (*op == OP_ADD || (*other)->type->kind != TYPE_POINTER)
        return invalid_operands(s, *op, *left, *right, loc);
    if (!sema_types_compatible((*left)->type->element, (*right)->type->element))
        return reject_operands(s, *left, *right, loc, "subtraction of pointers to different types");
    if (!convert_pointers(s, left, right, loc, "subtraction") || !check_stride(s, *left, loc))
        return NULL;
    if (!type_size((*left)->type->element))
        return reject_operands(s, *left, *right, loc,
                               "subtraction of pointers to a type of size zero");
    *op = OP_POINTER_DIFFERENCE;
    return s->types->ptrdiff;
}

static const Type *compare_handles(Sema *s, Operator op, Expr **left, Expr **right, Loc loc) {
    bool is_left_handle = type_is_opaque((*left)->type);
    const Type *type = type_of(is_left_handle ? *left : *right);
    Expr **other = is_left_handle ? right : left;
    if ((op != OP_EQUAL && op != OP_NOT_EQUAL) ||
        (type->kind != TYPE_QUEUE && type->kind != TYPE_CLK_EVENT) ||
        (type_of(*other) != type && !sema_converts_to_opaque(*other, type)))
        return invalid_operands(s, op, *left, *right, loc);
    if (type_of(*other) != type) *other = sema_convert_to_opaque(s, *other, type);
    return s->int_type;
}

// At least one operand is neither a number nor a vector.
static const Type *check_other_operands(Sema *s, Operator *op, Expr **left, Expr **right, Loc loc) {
    const Type *a = (*left)->type, *b = (*right)->type;
    if (a->kind == TYPE_ERROR || b->kind == TYPE_ERROR) return NULL;
    if (type_is_opaque(a) || type_is_opaque(b)) return compare_handles(s, *op, left, right, loc);
    if (type_is_scalar(a) && type_is_scalar(b)) {
        if (*op == OP_ADD || *op == OP_SUBTRACT)
            return check_pointer_arithmetic(s, op, left, right, loc);
        if (operator_is_logical(*op)) return s->int_type;
        if (operator_is_comparison(*op))
            return convert_pointers(s, left, right, loc, "comparison") ? s->int_type : NULL;
    }
    return invalid_operands(s, *op, *left, *right, loc);
}

const Type *sema_check_operands(Sema *s, Operator *op, Expr **left, Expr **right, Loc loc) {
    if (UNLIKELY(s->has_bit_fields) && (*left)->type->lanes == 1 && (*right)->type->lanes == 1) {
        *left = sema_promote_bit_field(s, *left);
        *right = sema_promote_bit_field(s, *right);
    }
    const Type *a = type_lane((*left)->type), *b = type_lane((*right)->type);
    if (UNLIKELY(!type_is_arithmetic(a) || !type_is_arithmetic(b)))
        return check_other_operands(s, op, left, right, loc);
    bool needs_integers = *op == OP_REMAINDER || operator_is_shift(*op) || operator_is_bitwise(*op);
    if (needs_integers && (type_is_floating(a) || type_is_floating(b)))
        return invalid_operands(s, *op, *left, *right, loc);
    if (operator_is_shift(*op)) return check_shift(s, left, right, loc);
    if (operator_is_logical(*op) && (*left)->type->lanes == 1 && (*right)->type->lanes == 1)
        return s->int_type;

    const Type *type = convert_arithmetic(s, left, right, loc);
    if (!type) return NULL;
    if ((*op == OP_DIVIDE || *op == OP_REMAINDER) && (*right)->kind == EXPR_INTEGER &&
        !(*right)->integer && !s->unevaluated) {
        warn_at(s->cx, WARNING_DIVISION_BY_ZERO, loc,
                "division by zero gives an unspecified value");
        mark(s, *right);
    }
    return operator_gives_truth(*op) ? sema_comparison_type(s, type) : type;
}

Expr *sema_binary(Sema *s, Operator op, Expr *left, Expr *right, Loc loc) {
    left = sema_value(s, left);
    right = sema_value(s, right);
    lint_binary(&s->lint, op, left, right, loc);
    const Type *type = type_of(right);
    if (op != OP_COMMA) type = sema_check_operands(s, &op, &left, &right, loc);
    if (UNLIKELY(!type || is_error(left) || is_error(right))) return sema_error_expr(s, loc);
    if (is_number(left) && sema_fold_binary(op, left, right, type)) {
        left->flags = 0;
        lint_folded(left, op, loc);
        return with_range(left, left->first, right->last);
    }
    return new_binary(s, EXPR_BINARY, op, type, left, right, loc);
}
