// The __builtin_* functions. Each is rewritten in OpenCL C, so later phases know none of them.
#include "sema/intrinsic.h"

#include <math.h>
#include <stdlib.h>

static const IntrinsicRow rows[] = {
#define INTRINSIC(id, name, form, type, builtin) {name, builtin, AS_##form, TYPE_##type},
#include "builtins/intrinsics.def"
};

Intrinsic sema_intrinsic_named(const Ident *name) {
    if (strncmp(name->text, "__", 2) != 0) return INTRINSIC_COUNT;
    // As in Clang, the pointer decides the size of a __sync_ function, whatever its name ends in.
    size_t length = name->length;
    const char *suffix = strrchr(name->text, '_');
    if (!strncmp(name->text, "__sync_", 7) && strlen(suffix) == 2 && strchr("1248", suffix[1]))
        length -= 2;
    Intrinsic intrinsic = 0;
    while (intrinsic < INTRINSIC_COUNT &&
           (strncmp(rows[intrinsic].name, name->text, length) != 0 || rows[intrinsic].name[length]))
        intrinsic++;
    return intrinsic;
}

static Expr *shuffle(Rewrite *r, const CallSite *site) {
    Sema *s = r->s;
    const Type *type = type_of(site->arguments[0]);
    unsigned count = (unsigned)site->count - 2;
    if (type->kind != TYPE_VECTOR || type != type_of(site->arguments[1]) ||
        !is_vector_length(count))
        return REJECT(s, site->arguments[0],
                      "'%s' needs two vectors of one type, and 2, 3, 4, 8 or "
                      "16 indexes",
                      site->name);
    Decl *first = keep(r, site->arguments[0]), *second = keep(r, site->arguments[1]);
    Expr *parts[16];
    for (unsigned i = 0; i < count; i++) {
        const Expr *index = sema_integer_constant(s, site->arguments[i + 2], "a shuffle's index");
        if (!index) return sema_error_expr(s, r->loc);
        uint64_t lane = index->integer == UINT64_MAX ? 0 : index->integer; // -1 means any
        if (lane >= 2 * (uint64_t)type->lanes)
            return REJECT(s, index, "shuffle index is out of range");
        parts[i] = sema_select_lanes(s, use(r, lane < type->lanes ? first : second),
                                     lane % type->lanes, 1, r->loc);
    }
    return sema_vector_literal(s, type_vector(s->types, type->element->kind, count), parts, count,
                               r->loc, site->last);
}

// Keeps the address space.
static Expr *as_pointer_to(Rewrite *r, TypeKind kind, Expr *pointer) {
    Sema *s = r->s;
    if (is_error(pointer)) return pointer;
    if (pointer->type->kind != TYPE_POINTER)
        return REJECT(s, pointer, "expected a pointer, not %s", quote_type_of(s, pointer));
    const Type *target = type_qualified(s->types, basic(s, kind), 0, pointer->type->element->space);
    return sema_cast(s, type_pointer(s->types, target), pointer, r->loc);
}

// memmove goes backwards if the target is the higher. Gives NULL if the two cannot overlap.
static Decl *keep_backwards(Rewrite *r, Decl *target, Decl *source) {
    if (target->type->kind != TYPE_POINTER || source->type->kind != TYPE_POINTER) return NULL;
    AddressSpace to = target->type->element->space, from = source->type->element->space;
    if (!sema_space_encloses(to, from) && !sema_space_encloses(from, to)) return NULL;
    return keep(r, operate(r, use(r, target), OP_GREATER, use(r, source)));
}

static Expr *byte_at(Rewrite *r, Decl *bytes, Decl *index, Decl *size, Decl *is_backwards) {
    Expr *offset = use(r, index);
    if (is_backwards) {
        Expr *last = operate(r, use(r, size), OP_SUBTRACT, number(r, TYPE_INT, 1));
        offset = sema_conditional(r->s, use(r, is_backwards),
                                  operate(r, last, OP_SUBTRACT, use(r, index)), offset, r->loc);
    }
    return sema_index(r->s, use(r, bytes), offset, r->loc, r->loc);
}

// memcpy, memmove and memset: for (i = 0; i < size; i++) target[i] = source[i], or the byte.
static Expr *write_bytes(Rewrite *r, Expr **arguments, IntrinsicForm form) {
    Sema *s = r->s;
    Loc loc = r->loc;
    bool copies = form != AS_FILL;
    Decl *target = keep(r, as_pointer_to(r, TYPE_UCHAR, arguments[0]));
    Decl *source = keep(r, copies ? as_pointer_to(r, TYPE_UCHAR, arguments[1]) : arguments[1]);
    Decl *size = keep(r, sema_convert_implicitly(s, arguments[2], s->types->size, FOR_ARGUMENT));
    Decl *is_backwards = form == AS_MOVE ? keep_backwards(r, target, source) : NULL;
    Decl *index = keep(r, number(r, s->types->size->kind, 0));
    Expr *byte = copies ? byte_at(r, source, index, size, is_backwards) : use(r, source);
    Expr *place = byte_at(r, target, index, size, is_backwards);
    StmtList body = {0};
    sema_expression_statement(s, &body, sema_assign(s, place, byte, loc));
    Loop *loop = sema_loop(s, &r->list, loc);
    loop->condition = operate(r, use(r, index), OP_LESS, use(r, size));
    loop->step = sema_increment(s, use(r, index), OP_ADD, false, loc);
    loop->body = body.first;
    return as_pointer_to(r, TYPE_VOID, use(r, target));
}

static Expr *assume(Rewrite *r, Expr *condition) {
    Sema *s = r->s;
    if (s->body && s->scope == s->body->scope && !s->unevaluated && type_is_scalar(condition->type))
        LIST_PUSH(s->cx, &s->body->function->assumptions, condition);
    return cast_to(r, TYPE_VOID, number(r, TYPE_INT, 0));
}

// The argument is the payload, as a string that holds an integer.
static Expr *not_a_number(Rewrite *r, const IntrinsicRow *row, const Expr *argument) {
    while (argument->kind == EXPR_CAST) argument = argument->operand;
    if (!is_string_literal(argument))
        return REJECT(r->s, argument, "'%s' needs a string literal", row->name);
    const Type *type = sema_basic_type(r->s, row->type, r->loc);
    uint64_t infinity = float_encode(INFINITY, 8 * (unsigned)type_size(type)),
             quiet = (infinity & -infinity) / 2;
    uint64_t payload = strtoull(argument->decl->initializer->string.bytes, NULL, 0) & (quiet - 1);
    if (row->form == AS_NAN) payload |= quiet;
    Expr *e = new_expr(r->s, EXPR_FLOATING, type, r->loc);
    sema_set_constant_bits(e, type, infinity | (payload ? payload : quiet / 2));
    return e;
}

static Expr *store_half(Rewrite *r, Expr *value, Expr *pointer) {
    return sema_call_builtin_named(r->s, "vstore_half",
                                   (Expr *[]){value, number(r, TYPE_INT, 0), pointer}, 3, r->loc);
}

static bool is_generic_count(const IntrinsicRow *row) {
    return row->type == TYPE_VOID && (row->form == AS_POPCOUNT || row->form == AS_COUNT_LEADING ||
                                      row->form == AS_COUNT_TRAILING);
}

static Expr *rewrite(Rewrite *r, const IntrinsicRow *row, const CallSite *site) {
    Sema *s = r->s;
    Expr **arguments = site->arguments, *e;
    const Expr *culprit;
    switch (row->form) {
    case AS_CALL:
        e = sema_call_builtin_named(s, row->builtin, arguments, site->count, r->loc);
        return row->type == TYPE_VOID ? e : cast_to(r, row->type, e);
    case AS_CALL_ON:
        return sema_call_builtin_named(s, row->builtin, arguments, site->count, r->loc);
    case AS_TO_LONG: return cast_to(r, TYPE_LONG, call(r, row->builtin, arguments[0], NULL));
    case AS_TO_LONG_LONG: return cast_to(r, TYPE_INT128, call(r, row->builtin, arguments[0], NULL));
    case AS_CLASS: return sema_rewrite_class_intrinsic(r, row, site);
    case AS_INFINITY:
        e = new_expr(s, EXPR_FLOATING, sema_basic_type(s, row->type, r->loc), r->loc);
        e->floating = INFINITY;
        return e;
    case AS_NAN:
    case AS_SIGNALLING_NAN: return not_a_number(r, row, arguments[0]);
    case AS_LOAD_HALF:
        return cast_to(r, row->type, call(r, "vload_half", number(r, TYPE_INT, 0), arguments[0]));
    case AS_STORE_HALF: return store_half(r, arguments[0], arguments[1]);
    case AS_EXPECT: return cast_to(r, TYPE_LONG, arguments[0]);
    case AS_ASSUME_ALIGNED: return as_pointer_to(r, TYPE_VOID, arguments[0]);
    case AS_ASSUME: return assume(r, arguments[0]);
    case AS_PREFETCH: return cast_to(r, TYPE_VOID, arguments[0]);
    case AS_CONSTANT_P:
        return number(r, TYPE_INT, sema_constant_form(s, arguments[0], &culprit) != NULL);
    case AS_UNREACHABLE: return new_expr(s, EXPR_UNREACHABLE, basic(s, TYPE_VOID), r->loc);
    case AS_SHUFFLE: return shuffle(r, site);
    case AS_COPY:
    case AS_MOVE:
    case AS_FILL: return write_bytes(r, arguments, row->form);
    case AS_LOAD: return sema_value(s, sema_dereference(s, arguments[0], r->loc));
    case AS_STORE:
        e = sema_assign(s, sema_dereference(s, arguments[1], r->loc), arguments[0], r->loc);
        return cast_to(r, TYPE_VOID, e);
    default:
        if (is_generic_count(row)) return sema_rewrite_generic_count(r, row->form, site);
        if (form_is_atomic(row->form)) return sema_rewrite_atomic_intrinsic(r, row, site);
        if (form_works_on_lanes(row->form)) return sema_rewrite_lane_intrinsic(r, row, site);
        return sema_rewrite_integer_intrinsic(r, row->form, arguments);
    }
}

// Whether this argument is converted to the row's type.
static bool has_operand_type(const IntrinsicRow *row, size_t index, size_t count) {
    switch (row->form) {
    case AS_NAN:
    case AS_SIGNALLING_NAN:
    case AS_LOAD_HALF: return false;
    case AS_CALL_ON: return index == 0 || index < count - 1;
    case AS_STORE_HALF: return index == 0;
    case AS_ADD_CARRY:
    case AS_SUBTRACT_BORROW: return index < 3;
    case AS_CALL: return row->type != TYPE_VOID;
    default: return row->type != TYPE_VOID && index < 2;
    }
}

static bool check_count(Sema *s, const IntrinsicRow *row, const CallSite *site) {
    IntrinsicForm form = row->form;
    switch (form) {
    case AS_INFINITY:
    case AS_UNREACHABLE: return sema_check_argument_count(s, site, 0, 0);
    case AS_STORE_HALF:
    case AS_STORE:
    case AS_ROTATE_RIGHT: return sema_check_argument_count(s, site, 2, 2);
    case AS_ADD_OVERFLOW:
    case AS_SUBTRACT_OVERFLOW:
    case AS_MULTIPLY_OVERFLOW:
    case AS_COPY:
    case AS_MOVE:
    case AS_FILL: return sema_check_argument_count(s, site, 3, 3);
    case AS_ADD_CARRY:
    case AS_SUBTRACT_BORROW: return sema_check_argument_count(s, site, 4, 4);
    case AS_CALL_ON:
    case AS_CALL: return true; // the built-in checks it
    case AS_EXPECT:
    case AS_ASSUME_ALIGNED:
    case AS_PREFETCH: return sema_check_argument_count(s, site, 1, 3);
    case AS_SHUFFLE: return sema_check_argument_count(s, site, 4, 18);
    default:
        return form_is_atomic(form) || form_works_on_lanes(form) || form == AS_CLASS ||
               is_generic_count(row) || sema_check_argument_count(s, site, 1, 1);
    }
}

Expr *sema_intrinsic(Sema *s, Intrinsic intrinsic, Expr **arguments, size_t count, Loc first,
                     Loc last) {
    const IntrinsicRow *row = &rows[intrinsic];
    CallSite site = {row->name, first, last, arguments, count};
    if (row->type == TYPE_HALF) sema_allow_half(s);
    for (size_t i = 0; i < count; i++) {
        arguments[i] =
            has_operand_type(row, i, count)
                ? sema_convert_implicitly(s, arguments[i], basic(s, row->type), FOR_ARGUMENT)
                : sema_value(s, arguments[i]);
        if (is_error(arguments[i])) return arguments[i];
    }
    if (!check_count(s, row, &site)) return sema_error_expr(s, first);
    Rewrite r = {.s = s, .loc = first};
    if (row->form == AS_ASSUME) lint_assumption(&s->lint, arguments[0]);
    s->lint.muted++;
    Expr *result = rewrite(&r, row, &site);
    s->lint.muted--;
    if (is_error(result)) return result;
    if (row->form == AS_NAN || intrinsic == INTRINSIC_INF || intrinsic == INTRINSIC_INFF)
        lint_not_finite(&s->lint, result);
    if (r.list.first) result = sema_statements_expr(s, r.list.first, result, first);
    return with_range(sema_without_lvalue(s, result), first, last);
}
