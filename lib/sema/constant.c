// Constant expressions beyond scalar arithmetic: vectors, addresses and aggregates (C99 6.6).
// Results are new nodes or shared ones, so nothing here changes what it is given.
#include "sema/internal.h"

typedef struct {
    Sema *s;
    const Expr *culprit;
    unsigned depth;
} ConstantEvaluator;

static Expr *evaluate(ConstantEvaluator *v, Expr *e);

static Expr *new_vector(Sema *s, const Expr *like) {
    Expr *vector = new_expr(s, EXPR_VECTOR, type_of(like), like->loc);
    vector->list.count = like->type->lanes;
    vector->list.items = ARENA_ARRAY(s->arena, Expr *, like->type->lanes);
    return vector;
}

static Expr *zero_of(Sema *s, const Type *type, Loc loc) {
    Expr *zero = new_expr(s, EXPR_ZERO, type->bare, loc);
    if (type_is_arithmetic(type)) sema_set_constant_bits(zero, type->bare, 0);
    return zero;
}

// A copy of one lane of a vector, or of a scalar.
static Expr *lane_of(Sema *s, const Expr *constant, uint64_t lane) {
    if (constant->type->kind != TYPE_VECTOR) return copy_expr(s, constant);
    if (constant->kind == EXPR_ZERO || lane >= constant->list.count)
        return zero_of(s, constant->type->element, constant->loc);
    return copy_expr(s, constant->list.items[lane]);
}

// Applies the cast or operator `e` lane by lane.
static Expr *apply(Sema *s, const Expr *e, const Expr *left, const Expr *right) {
    const Type *lane_type = type_lane(type_of(e));
    Expr *vector = e->type->kind == TYPE_VECTOR ? new_vector(s, e) : NULL;
    for (unsigned i = 0; i < e->type->lanes; i++) {
        Expr *lane = lane_of(s, left, i);
        if (e->kind == EXPR_CAST)
            lane = sema_fold_conversion(lane, lane_type);
        else if (e->kind == EXPR_UNARY)
            lane = sema_fold_unary(e->op, lane, lane_type);
        else
            lane = sema_fold_binary(e->op, lane, lane_of(s, right, i), lane_type);
        if (!lane || !vector) return lane;
        if (e->kind != EXPR_CAST && operator_gives_truth(e->op)) lane->integer = -lane->integer;
        vector->list.items[i] = lane;
    }
    return vector;
}

static Expr *reinterpret(Sema *s, const Expr *e, const Expr *operand) {
    uint8_t bytes[16 * 8] = {0};
    size_t from = type_size(type_lane(operand->type)), to = type_size(type_lane(e->type));
    for (unsigned i = 0; i < operand->type->lanes; i++) {
        const Expr *lane = lane_of(s, operand, i);
        if (!is_number(lane)) return NULL;
        Int128 bits = from > 8 ? expr_int128(lane) : (Int128){sema_constant_bits(lane), 0};
        for (size_t k = 0; k < from; k++)
            bytes[i * from + k] = (uint8_t)((k < 8 ? bits.low : bits.high) >> 8 * (k % 8));
    }
    Expr *vector = e->type->kind == TYPE_VECTOR ? new_vector(s, e) : NULL;
    for (unsigned i = 0; i < e->type->lanes; i++) {
        Int128 bits = {0};
        for (size_t k = 0; k < to; k++)
            *(k < 8 ? &bits.low : &bits.high) |= (uint64_t)bytes[i * to + k] << 8 * (k % 8);
        Expr *lane = copy_expr(s, e);
        if (to > 8) return sema_set_int128(lane, type_of(e), bits);
        sema_set_constant_bits(lane, type_lane(type_of(e)), bits.low);
        if (!vector) return lane;
        vector->list.items[i] = lane;
    }
    return vector;
}

// `base` is an address or a number; the result lies `offset` bytes on and has `type`.
static Expr *moved(Sema *s, const Expr *base, uint64_t offset, const Type *type) {
    if (!base) return NULL;
    Expr *e = copy_expr(s, base);
    e->type = type;
    if (base->kind == EXPR_STATIC_ADDRESS) {
        e->address.offset = (int64_t)((uint64_t)e->address.offset + offset);
        return type_size(type) == type_size(s->types->size) ? e : NULL;
    }
    uint64_t address = (base->kind == EXPR_ZERO ? 0 : base->integer) + offset;
    if (type_is_int128(type)) return sema_set_int128(e, type, (Int128){address, 0});
    e->integer = sema_wrap_integer(address, type);
    e->kind = type->kind == TYPE_POINTER && !e->integer ? EXPR_ZERO : EXPR_INTEGER;
    return e;
}

// Whether a scalar constant differs from zero, as the address of any variable does.
static bool is_nonzero(const Expr *constant) {
    return is_number(constant) ? sema_is_true_constant(constant) : constant->kind != EXPR_ZERO;
}

static Expr *evaluate_integer(ConstantEvaluator *v, Expr *e) {
    Expr *value = evaluate(v, e);
    return value && value->kind == EXPR_INTEGER ? value : NULL;
}

static Expr *address_of(ConstantEvaluator *v, Expr *lvalue, const Type *type) {
    uint64_t offset = 0;
    for (; lvalue->kind == EXPR_MEMBER; lvalue = lvalue->member.base)
        offset += lvalue->member.base->type->tag->members[lvalue->member.index].offset;
    if (lvalue->kind == EXPR_DEREFERENCE)
        return moved(v->s, evaluate(v, lvalue->operand), offset, type);
    if (lvalue->kind == EXPR_INDEX) {
        const Expr *index = evaluate_integer(v, lvalue->right);
        if (!index) return NULL;
        offset += index->integer * type_size(lvalue->type);
        return moved(v->s, evaluate(v, lvalue->left), offset, type);
    }
    if (lvalue->kind != EXPR_VARIABLE || lvalue->decl->storage != STORAGE_STATIC ||
        lvalue->type->space == SPACE_LOCAL)
        return NULL;
    Expr *address = new_expr(v->s, EXPR_STATIC_ADDRESS, type, lvalue->loc);
    address->address.variable = lvalue->decl;
    address->address.offset = (int64_t)offset;
    return address;
}

static Expr *evaluate_cast(ConstantEvaluator *v, Expr *e) {
    if (e->op == CAST_DECAY) return address_of(v, e->operand, e->type);
    if (e->op == CAST_SAMPLER) return e;
    Expr *operand = e->op == CAST_TO_VOID ? NULL : evaluate(v, e->operand);
    if (!operand) return NULL;
    switch (e->op) {
    case CAST_VALUE: return operand;
    case CAST_REINTERPRET: return reinterpret(v->s, e, operand);
    case CAST_POINTER:
        if (operand->kind == EXPR_STATIC_ADDRESS &&
            !sema_space_encloses(e->type->element->space, operand->address.variable->type->space))
            return NULL;
        return moved(v->s, operand, 0, e->type);
    case CAST_INTEGER_TO_POINTER:
        return operand->kind == EXPR_INTEGER ? moved(v->s, operand, 0, e->type) : NULL;
    case CAST_POINTER_TO_INTEGER: return moved(v->s, operand, 0, e->type);
    case CAST_TO_BOOL: return sema_integer(v->s, TYPE_BOOL, is_nonzero(operand), e->loc);
    case CAST_NUMERIC:
        if (operand->kind == EXPR_STATIC_ADDRESS && type_is_integer(e->type))
            return moved(v->s, operand, 0, e->type);
        break;
    default: break;
    }
    return apply(v->s, e, operand, NULL);
}

static uint64_t offset_of(const Expr *address) {
    if (address->kind == EXPR_STATIC_ADDRESS) return (uint64_t)address->address.offset;
    return address->kind == EXPR_ZERO ? 0 : address->integer;
}

static const Decl *variable_of(const Expr *address) {
    return address->kind == EXPR_STATIC_ADDRESS ? address->address.variable : NULL;
}

static Expr *combine_addresses(Sema *s, const Expr *e, const Expr *left, const Expr *right) {
    bool adds = e->op == OP_POINTER_ADD || e->op == OP_ADD;
    if (adds && (right->type->kind == TYPE_POINTER || variable_of(right))) {
        const Expr *number = left;
        left = right;
        right = number;
    }
    uint64_t stride = left->type->kind == TYPE_POINTER ? type_size(left->type->element) : 1;
    if (adds || e->op == OP_POINTER_SUBTRACT || e->op == OP_SUBTRACT) {
        if (right->kind != EXPR_INTEGER) return NULL;
        return moved(s, left, (adds ? right->integer : -right->integer) * stride, e->type);
    }
    if (variable_of(left) != variable_of(right)) return NULL;
    Expr *difference = sema_integer(s, TYPE_LONG, offset_of(left) - offset_of(right), e->loc);
    if (e->op == OP_POINTER_DIFFERENCE)
        return sema_fold_binary(OP_DIVIDE, difference, sema_integer(s, TYPE_LONG, stride, e->loc),
                                e->type);
    if (!operator_is_comparison(e->op)) return NULL;
    return sema_fold_binary(e->op, difference, sema_integer(s, TYPE_LONG, 0, e->loc), e->type);
}

static Expr *evaluate_unary(ConstantEvaluator *v, const Expr *e) {
    const Expr *operand = evaluate(v, e->operand);
    if (!operand) return NULL;
    if (e->op == OP_LOGICAL_NOT && e->type->kind != TYPE_VECTOR)
        return sema_integer(v->s, TYPE_INT, !is_nonzero(operand), e->loc);
    return apply(v->s, e, operand, NULL);
}

static Expr *evaluate_short_circuit(ConstantEvaluator *v, const Expr *e) {
    const Expr *last = evaluate(v, e->left);
    if (last && is_nonzero(last) == (e->op == OP_LOGICAL_AND)) last = evaluate(v, e->right);
    return last ? sema_integer(v->s, TYPE_INT, is_nonzero(last), e->loc) : NULL;
}

static Expr *evaluate_binary(ConstantEvaluator *v, Expr *e) {
    if (operator_is_logical(e->op) && e->type->kind != TYPE_VECTOR)
        return evaluate_short_circuit(v, e);
    const Expr *left = evaluate(v, e->left);
    Expr *right = left ? evaluate(v, e->right) : NULL;
    if (!right || e->op == OP_COMMA) return right;
    if (left->type->kind == TYPE_POINTER || right->type->kind == TYPE_POINTER ||
        variable_of(left) || variable_of(right))
        return combine_addresses(v->s, e, left, right);
    return apply(v->s, e, left, right);
}

static Expr *evaluate_conditional(ConstantEvaluator *v, const Expr *e) {
    const Conditional *parts = e->conditional;
    const Expr *condition = evaluate(v, parts->condition);
    if (!condition) return NULL;
    if (condition->type->kind != TYPE_VECTOR)
        return evaluate(v, is_nonzero(condition) ? parts->then : parts->otherwise);
    const Expr *then = evaluate(v, parts->then), *otherwise = evaluate(v, parts->otherwise);
    if (!then || !otherwise) return NULL;
    Expr *vector = new_vector(v->s, e);
    for (unsigned i = 0; i < e->type->lanes; i++) {
        const Expr *lane = lane_of(v->s, condition, i);
        bool holds = lane->integer >> (8 * type_size(lane->type) - 1) & 1;
        vector->list.items[i] = lane_of(v->s, holds ? then : otherwise, i);
    }
    return vector;
}

static Expr *evaluate_vector(ConstantEvaluator *v, const Expr *e) {
    Expr *vector = new_vector(v->s, e), **lane = vector->list.items;
    for (size_t i = 0; i < e->list.count; i++) {
        const Expr *part = evaluate(v, e->list.items[i]);
        if (!part || part->kind == EXPR_STATIC_ADDRESS) return NULL;
        for (unsigned k = 0; k < part->type->lanes; k++) *lane++ = lane_of(v->s, part, k);
    }
    return vector;
}

static Expr *evaluate_swizzle(ConstantEvaluator *v, const Expr *e) {
    const Expr *base = evaluate(v, e->swizzle.base);
    if (!base) return NULL;
    if (e->type->kind != TYPE_VECTOR) return lane_of(v->s, base, swizzle_lane(e->swizzle.lanes, 0));
    Expr *vector = new_vector(v->s, e);
    for (unsigned i = 0; i < e->type->lanes; i++)
        vector->list.items[i] = lane_of(v->s, base, swizzle_lane(e->swizzle.lanes, i));
    return vector;
}

// For a value that will be stored, and not just have a part taken from it.
static Expr *evaluate_whole(ConstantEvaluator *v, Expr *e) {
    Expr *value = evaluate(v, e);
    if (value && value != e && type_is_aggregate(e->type) && e->kind != EXPR_COMPOUND_LITERAL)
        sema_count_repetition(v->s, value, 1, e->first);
    return value;
}

// Each entry keeps its value, so the constant may as well replace it.
static Expr *evaluate_aggregate(ConstantEvaluator *v, Expr *e) {
    for (size_t i = 0; i < e->aggregate.count; i++) {
        Expr *value = evaluate_whole(v, e->aggregate.entries[i].value);
        const Tag *tag = e->type->tag;
        bool is_bit_field = tag && tag->members[e->aggregate.entries[i].index].is_bit_field;
        if (!value || (is_bit_field && !is_number(value))) return NULL;
        e->aggregate.entries[i].value = value;
    }
    return e;
}

static Expr *part_of(Sema *s, const Expr *whole, uint64_t index, const Expr *e) {
    if (!whole) return NULL;
    if (whole->kind == EXPR_STRING && index < whole->string.length) {
        Expr *character = copy_expr(s, e);
        sema_set_constant_bits(character, type_of(e), (uint8_t)whole->string.bytes[index]);
        character->flags = 0;
        return character;
    }
    size_t low = 0, high = whole->kind == EXPR_AGGREGATE ? whole->aggregate.count : 0;
    if (high && whole->type->tag && whole->type->tag->is_union &&
        whole->aggregate.entries[0].index != index)
        return NULL;
    while (low < high) {
        const AggregateEntry *entry = &whole->aggregate.entries[(low + high) / 2];
        if (entry->index == index) return entry->value;
        if (entry->index < index)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    }
    return zero_of(s, e->type, e->loc);
}

static Expr *evaluate_member(ConstantEvaluator *v, const Expr *e) {
    Expr *value = part_of(v->s, evaluate(v, e->member.base), e->member.index, e);
    const Member *field = expr_bit_field(e);
    if (!value || !field) return value;
    uint64_t bits = integer_zero_extend(expr_int128(value).low, field->bit_width);
    if (type_is_signed(field->type)) bits = (uint64_t)integer_sign_extend(bits, field->bit_width);
    return sema_set_int128(copy_expr(v->s, value), value->type,
                           int128_extend(bits, type_is_signed(field->type)));
}

// Reads through a pointer to a constant variable, or to one of its elements.
static Expr *evaluate_pointed(ConstantEvaluator *v, Expr *e) {
    const Expr *address = address_of(v, e, type_pointer(v->s->types, e->type));
    const Decl *variable = address ? variable_of(address) : NULL;
    if (!variable || !variable->is_constant) return NULL;
    const Type *whole = variable->type->bare;
    uint64_t offset = offset_of(address), size = type_size(e->type);
    if (offset >= type_size(whole) || !size || offset % size) return NULL;
    if (whole == type_of(e)) return variable->initializer;
    if (whole->kind != TYPE_ARRAY || whole->element != type_of(e)) return NULL;
    return part_of(v->s, variable->initializer, offset / size, e);
}

static Expr *evaluate_element(ConstantEvaluator *v, Expr *e) {
    if (e->left->kind != EXPR_CAST || e->left->op != CAST_DECAY) return evaluate_pointed(v, e);
    Expr *array = e->left->operand;
    const Expr *index = evaluate_integer(v, e->right);
    if (!index || index->integer >= array->type->count) return NULL;
    return part_of(v->s, evaluate(v, array), index->integer, e);
}

// As in Clang, a const variable with a constant initialiser counts as a constant.
static Expr *evaluate_variable(ConstantEvaluator *v, Decl *decl) {
    while (decl->storage == STORAGE_CAPTURE) {
        if (decl->captured->type->kind == TYPE_ARRAY) return NULL;
        decl = decl->captured;
    }
    bool is_static_literal = decl->storage == STORAGE_STATIC && !decl->name;
    if (decl->is_constant || is_static_literal) return decl->initializer;
    if (decl->storage != STORAGE_AUTOMATIC || !decl->initializer || !decl->name ||
        (decl->type->qualifiers & ~QUALIFIER_RESTRICT) != QUALIFIER_CONST)
        return NULL;
    Expr *value = evaluate(v, decl->initializer);
    if (value) {
        decl->initializer = value;
        decl->is_constant = true;
    }
    return value;
}

static Expr *evaluate_kind(ConstantEvaluator *v, Expr *e) {
    switch (e->kind) {
    case EXPR_AGGREGATE: return evaluate_aggregate(v, e);
    case EXPR_VECTOR: return evaluate_vector(v, e);
    case EXPR_VARIABLE: return evaluate_variable(v, e->decl);
    case EXPR_COMPOUND_LITERAL: return evaluate(v, e->decl->initializer);
    case EXPR_DEREFERENCE: return evaluate_pointed(v, e);
    case EXPR_INDEX: return evaluate_element(v, e);
    case EXPR_MEMBER: return evaluate_member(v, e);
    case EXPR_SWIZZLE: return evaluate_swizzle(v, e);
    case EXPR_ADDRESS: return address_of(v, e->operand, e->type);
    case EXPR_CAST: return evaluate_cast(v, e);
    case EXPR_UNARY: return evaluate_unary(v, e);
    case EXPR_BINARY: return evaluate_binary(v, e);
    case EXPR_CONDITIONAL: return evaluate_conditional(v, e);
    case EXPR_BLOCK: return e->block->captures.count ? NULL : e;
    default: return NULL;
    }
}

static bool is_constant_leaf(const Expr *e) {
    return is_number(e) || e->kind == EXPR_ZERO || e->kind == EXPR_STATIC_ADDRESS ||
           e->kind == EXPR_STRING;
}

static Expr *evaluate(ConstantEvaluator *v, Expr *e) {
    if (is_constant_leaf(e)) return e;
    if (++v->depth > 2 * MAX_NESTING)
        fatal_at(v->s->cx, e->loc,
                 "constant expression is nested deeper than the limit of %d levels",
                 2 * MAX_NESTING);
    Expr *value = evaluate_kind(v, e);
    v->depth--;
    // The innermost failure is the most telling, unless it lies in another declaration.
    if (!value && (!v->culprit || e->kind == EXPR_VARIABLE)) v->culprit = e;
    return value;
}

Expr *sema_constant_form(Sema *s, Expr *e, const Expr **culprit) {
    ConstantEvaluator evaluator = {.s = s};
    Expr *value = evaluate_whole(&evaluator, e);
    *culprit = evaluator.culprit ? evaluator.culprit : e;
    return value;
}

Expr *sema_int128_constant(Sema *s, Expr *e, const char *what) {
    e = sema_value(s, e);
    if (is_error(e)) return NULL;
    const Expr *culprit;
    Expr *value = type_is_integer(e->type) ? sema_constant_form(s, e, &culprit) : NULL;
    if (value == e && is_number(value)) return e;
    if (value && is_number(value)) return with_range(copy_expr(s, value), e->first, e->last);
    (void)REJECT_AT(s, e->first, e, "%s is not an integer constant expression", what);
    return NULL;
}

Expr *sema_integer_constant(Sema *s, Expr *e, const char *what) {
    Expr *value = sema_int128_constant(s, e, what);
    if (!value || value->kind == EXPR_INTEGER || sema_narrow_constant(s, value)) return value;
    (void)REJECT_AT(s, value->first, value, "%s does not fit in 64 bits", what);
    return NULL;
}
