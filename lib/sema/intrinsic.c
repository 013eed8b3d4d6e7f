// The __builtin_* functions. Each is rewritten in OpenCL C, so later phases know none of them.
#include "sema/internal.h"

#include <math.h>

typedef enum {
    AS_SYNTAX,         // takes types, so the parser handles it
    AS_CALL,           // the built-in, with its arguments and result converted to the operand type
    AS_COUNT_BITS,     // the same, with an int result
    AS_COUNT_TRAILING, // popcount(~x & (x - 1)), since ctz is not in every version
    AS_ROTATE_RIGHT,
    AS_BYTE_SWAP,
    AS_INFINITY,
    AS_NAN,
    AS_EXPECT,         // its first argument
    AS_ASSUME_ALIGNED, // likewise
    AS_ASSUME,         // nothing, and the argument is not evaluated
    AS_PREFETCH,       // nothing, but the address is
    AS_CONSTANT_P,
    AS_UNREACHABLE,
    AS_SHUFFLE,
    AS_COPY,
    AS_FILL,
} IntrinsicForm;

typedef struct {
    char name[36], builtin[16];
    uint8_t form, type;
} IntrinsicRow;

static const IntrinsicRow rows[] = {
#define INTRINSIC(id, name, form, type, builtin) {name, builtin, AS_##form, TYPE_##type},
#include "builtins/intrinsics.def"
};

Intrinsic sema_intrinsic_named(const Ident *name) {
    if (strncmp(name->text, "__builtin_", 10) != 0) return INTRINSIC_COUNT;
    Intrinsic intrinsic = 0;
    while (intrinsic < INTRINSIC_COUNT && !ident_is(name, rows[intrinsic].name)) intrinsic++;
    return intrinsic;
}

static Expr *one(Sema *s, Loc loc) { return sema_integer(s, TYPE_INT, 1, loc); }

static Expr *count_trailing_zeros(Sema *s, Expr *x, Loc loc) {
    if (x->kind == EXPR_INTEGER && x->integer)
        return sema_integer(s, TYPE_INT, (uint64_t)__builtin_ctzll(x->integer), loc);
    StmtList list = {0};
    Decl *held = hold(s, &list, x);
    Expr *below = sema_binary(s, OP_SUBTRACT, variable_expr(s, held, loc), one(s, loc), loc);
    Expr *mask = sema_binary(
        s, OP_AND, sema_unary(s, TOKEN_TILDE, variable_expr(s, held, loc), loc), below, loc);
    Expr *count = call_builtin_named(s, "popcount", &mask, 1, loc);
    return statements_expr(s, list.first, sema_cast(s, s->int_type, count, loc), loc);
}

static Expr *swap_bytes(Sema *s, Expr *x, Loc loc) {
    const Type *type = type_of(x);
    unsigned size = (unsigned)type_size(type);
    Expr *bytes = sema_reinterpret(s, type_vector(s->types, TYPE_UCHAR, size), x, loc);
    return sema_reinterpret(s, type,
                            select_lanes(s, bytes, 0x01234567U >> 4 * (8 - size), size, loc), loc);
}

static Expr *shuffle(Sema *s, const CallSite *site) {
    const Type *type = type_of(site->arguments[0]);
    unsigned count = (unsigned)site->count - 2;
    if (type->kind != TYPE_VECTOR || type != type_of(site->arguments[1]) ||
        (count > 4 && count != 8 && count != 16))
        return REJECT(s, site->arguments[0],
                      "'%s' needs two vectors of one type, and 2, 3, 4, 8 or "
                      "16 indexes",
                      site->name);
    StmtList list = {0};
    Decl *first = hold(s, &list, site->arguments[0]), *second = hold(s, &list, site->arguments[1]);
    Expr *parts[16];
    for (unsigned i = 0; i < count; i++) {
        const Expr *index = sema_integer_constant(s, site->arguments[i + 2], "a shuffle's index");
        if (!index) return sema_error_expr(s, site->loc);
        uint64_t lane = index->integer == UINT64_MAX ? 0 : index->integer; // -1 means any
        if (lane >= 2 * (uint64_t)type->lanes)
            return REJECT(s, index, "shuffle index is out of range");
        Expr *vector = variable_expr(s, lane < type->lanes ? first : second, site->loc);
        parts[i] = select_lanes(s, vector, lane % type->lanes, 1, site->loc);
    }
    Expr *result = sema_vector_literal(s, type_vector(s->types, type->element->kind, count), parts,
                                       count, site->loc, site->last);
    return statements_expr(s, list.first, result, site->loc);
}

static Expr *as_bytes(Sema *s, Expr *pointer, Loc loc) {
    if (pointer->type->kind != TYPE_POINTER)
        return REJECT(s, pointer, "expected a pointer, not '%s'", spell(s, type_of(pointer)));
    const Type *byte =
        type_qualified(s->types, basic(s, TYPE_UCHAR), 0, pointer->type->element->space);
    return sema_cast(s, type_pointer(s->types, byte), pointer, loc);
}

// memcpy and memset: for (i = 0; i < size; i++) target[i] = source[i], or the byte.
static Expr *write_bytes(Sema *s, const CallSite *site, bool copies) {
    Loc loc = site->loc;
    Expr **arguments = site->arguments;
    StmtList list = {0}, body = {0};
    Decl *target = hold(s, &list, as_bytes(s, arguments[0], loc));
    Decl *source = hold(s, &list, copies ? as_bytes(s, arguments[1], loc) : arguments[1]);
    Decl *size = hold(s, &list, convert_implicitly(s, arguments[2], s->types->size, FOR_ARGUMENT));
    Decl *index = hold(s, &list, sema_integer(s, s->types->size->kind, 0, loc));
    Expr *byte = variable_expr(s, source, loc);
    if (copies) byte = sema_index(s, byte, variable_expr(s, index, loc), loc, loc);
    Expr *place =
        sema_index(s, variable_expr(s, target, loc), variable_expr(s, index, loc), loc, loc);
    sema_expression_statement(s, &body, sema_assign(s, place, byte, loc));
    Loop *loop = sema_loop(s, &list, loc);
    loop->condition =
        sema_binary(s, OP_LESS, variable_expr(s, index, loc), variable_expr(s, size, loc), loc);
    loop->step = sema_increment(s, variable_expr(s, index, loc), OP_ADD, false, loc);
    loop->body = body.first;
    Expr *result = variable_expr(s, target, loc);
    if (is_error(result)) return result;
    const Type *any =
        type_qualified(s->types, basic(s, TYPE_VOID), 0, result->type->element->space);
    return statements_expr(s, list.first, convert(s, result, type_pointer(s->types, any)), loc);
}

static Expr *call(Sema *s, const IntrinsicRow *row, const CallSite *site) {
    if (row->form == AS_ROTATE_RIGHT)
        site->arguments[1] =
            sema_cast(s, basic(s, row->type),
                      sema_unary(s, TOKEN_MINUS, site->arguments[1], site->loc), site->loc);
    Expr *e = call_builtin_named(s, row->builtin, site->arguments, site->count, site->loc);
    if (row->type == TYPE_VOID) return e;
    return sema_cast(s, row->form == AS_COUNT_BITS ? s->int_type : basic(s, row->type), e,
                     site->loc);
}

static Expr *rewrite(Sema *s, const IntrinsicRow *row, const CallSite *site) {
    Loc loc = site->loc;
    Expr *first = site->count ? site->arguments[0] : NULL, *e;
    const Expr *culprit;
    switch (row->form) {
    case AS_COUNT_TRAILING: return count_trailing_zeros(s, first, loc);
    case AS_BYTE_SWAP: return swap_bytes(s, first, loc);
    case AS_INFINITY:
    case AS_NAN:
        e = new_expr(s, EXPR_FLOATING, sema_basic_type(s, row->type, loc), loc);
        e->floating = row->form == AS_NAN ? NAN : INFINITY;
        return e;
    case AS_EXPECT: return sema_cast(s, basic(s, TYPE_LONG), first, loc);
    case AS_ASSUME_ALIGNED: return without_lvalue(s, first);
    case AS_ASSUME: return sema_cast(s, basic(s, TYPE_VOID), one(s, loc), loc);
    case AS_PREFETCH: return sema_cast(s, basic(s, TYPE_VOID), first, loc);
    case AS_CONSTANT_P:
        return sema_integer(s, TYPE_INT, constant_form(s, first, &culprit) != NULL, loc);
    case AS_UNREACHABLE: return new_expr(s, EXPR_UNREACHABLE, basic(s, TYPE_VOID), loc);
    case AS_SHUFFLE: return shuffle(s, site);
    case AS_COPY:
    case AS_FILL: return write_bytes(s, site, row->form == AS_COPY);
    default: return call(s, row, site);
    }
}

static bool check_count(Sema *s, IntrinsicForm form, const CallSite *site) {
    switch (form) {
    case AS_INFINITY:
    case AS_UNREACHABLE: return check_argument_count(s, site, 0, 0);
    case AS_ROTATE_RIGHT: return check_argument_count(s, site, 2, 2);
    case AS_COPY:
    case AS_FILL: return check_argument_count(s, site, 3, 3);
    case AS_CALL:
    case AS_EXPECT:
    case AS_ASSUME_ALIGNED:
    case AS_PREFETCH: return check_argument_count(s, site, 1, 3);
    case AS_SHUFFLE: return check_argument_count(s, site, 4, 18);
    default: return check_argument_count(s, site, 1, 1);
    }
}

Expr *sema_intrinsic(Sema *s, Intrinsic intrinsic, Expr **arguments, size_t count, Loc first,
                     Loc last) {
    const IntrinsicRow *row = &rows[intrinsic];
    CallSite site = {row->name, first, last, arguments, count};
    for (size_t i = 0; i < count; i++) {
        arguments[i] = row->type == TYPE_VOID || row->form == AS_NAN
                           ? sema_value(s, arguments[i])
                           : convert_implicitly(s, arguments[i], basic(s, row->type), FOR_ARGUMENT);
        if (is_error(arguments[i])) return arguments[i];
    }
    if (!check_count(s, row->form, &site)) return sema_error_expr(s, first);
    return with_range(rewrite(s, row, &site), first, last);
}
