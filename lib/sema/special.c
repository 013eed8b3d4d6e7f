// Built-ins that no list of overloads describes: printf, as_type, to_global, pipes and enqueueing.
#include "sema/internal.h"

// A call whose parameter types are being worked out. They start as those of the arguments.
typedef struct {
    Sema *s;
    CallSite *site;
    BuiltinName *builtin;
    const Type **types;
} SpecialCall;

static bool reject_argument(const SpecialCall *c, size_t index, const char *wanted) {
    const Expr *argument = c->site->arguments[index];
    (void)REJECT_AT(c->s, argument->first, argument, "argument %zu of '%s' must be %s, not '%s'",
                    index + 1, c->site->name, wanted, spell(c->s, type_of(argument)));
    return false;
}

static const Type *named_type(Sema *s, const char *name) {
    return builtin_lookup(s->builtins, ident_from(s->cx, name))->type;
}

static const Type *pointer_to(Sema *s, const Type *target, unsigned qualifiers,
                              AddressSpace space) {
    return type_pointer(s->types, type_variant(s->types, target, qualifiers, space, 0));
}

static const Type *check_printf(const SpecialCall *c) {
    Sema *s = c->s;
    if (!sema_check_argument_count(s, c->site, 1, SIZE_MAX)) return NULL;
    c->types[0] = pointer_to(s, basic(s, TYPE_CHAR), QUALIFIER_CONST, SPACE_CONSTANT);
    for (size_t i = 1; i < c->site->count; i++) {
        c->site->arguments[i] = promoted_operand(s, c->site->arguments[i]);
        const Type *type = type_of(c->site->arguments[i]);
        if (!type_is_scalar(type_lane(type))) {
            reject_argument(c, i, "a scalar, a vector or a pointer");
            return NULL;
        }
        if (type_is_floating(type))
            c->types[i] = basic(s, has_feature(s->cx, FEATURE_FP64) ? TYPE_DOUBLE : TYPE_FLOAT);
        else if (type_is_int128(type)) // no format prints more than 64 bits
            c->types[i] = basic(s, type_is_signed(type) ? TYPE_LONG : TYPE_ULONG);
        else
            c->types[i] = sema_promoted_type(s, type);
    }
    sema_check_format(s, c->site);
    return s->int_type;
}

static const Type *check_to_space(const SpecialCall *c) {
    if (!sema_check_argument_count(c->s, c->site, 1, 1)) return NULL;
    const Type *target = c->types[0]->element;
    if (c->types[0]->kind != TYPE_POINTER || target->space == SPACE_CONSTANT) {
        reject_argument(c, 0, "a pointer that can be generic");
        return NULL;
    }
    c->types[0] = pointer_to(c->s, target, target->qualifiers, SPACE_GENERIC);
    return pointer_to(c->s, target, target->qualifiers, (AddressSpace)c->builtin->value);
}

static bool check_pipe(const SpecialCall *c, bool reads, size_t count) {
    if (!sema_check_argument_count(c->s, c->site, count, count)) return false;
    const Type *pipe = c->types[0];
    if (pipe->kind != TYPE_PIPE) return reject_argument(c, 0, "a pipe");
    return c->builtin->form == FORM_PIPE_QUERY || reads == (pipe->access == ACCESS_READ_ONLY) ||
           reject_argument(c, 0, reads ? "a read_only pipe" : "a write_only pipe");
}

static const Type *check_pipe_transfer(const SpecialCall *c, bool reads) {
    Sema *s = c->s;
    size_t count = c->site->count > 2 ? 4 : 2;
    if (!check_pipe(c, reads, count)) return NULL;
    const Type *packet = c->types[0]->element, *pointer = c->types[count - 1];
    if (pointer->kind != TYPE_POINTER || !sema_types_compatible(pointer->element, packet)) {
        reject_argument(c, count - 1,
                        arena_format(s->arena, "a pointer to '%s'", spell(s, packet)));
        return NULL;
    }
    c->types[count - 1] = pointer_to(s, packet, reads ? 0 : QUALIFIER_CONST, SPACE_GENERIC);
    if (count == 4) {
        c->types[1] = basic(s, TYPE_RESERVE_ID);
        c->types[2] = basic(s, TYPE_UINT);
    }
    return s->int_type;
}

static const Type *check_pipe_call(const SpecialCall *c, bool reads, TypeKind second,
                                   TypeKind result) {
    if (!check_pipe(c, reads, 2)) return NULL;
    c->types[1] = basic(c->s, second);
    return basic(c->s, result);
}

// A block that runs as a kernel takes only pointers to local memory.
static bool check_block(const SpecialCall *c, size_t index) {
    Function *literal = block_literal_of(c->site->arguments[index]);
    if (!literal) return reject_argument(c, index, "a block that is known at compile time");
    const Type *type = literal->decl->type;
    for (size_t i = 0; i < type->count; i++) {
        const Type *parameter = type->parameters[i];
        if (parameter->kind != TYPE_POINTER || parameter->element->kind != TYPE_VOID ||
            parameter->element->space != SPACE_LOCAL)
            return reject_argument(c, index, "a block whose parameters are all 'local void *'");
    }
    sema_record_call(c->s, literal, c->site->loc, true);
    return true;
}

static const Type *check_enqueue(const SpecialCall *c) {
    Sema *s = c->s;
    if (!sema_check_argument_count(s, c->site, 4, SIZE_MAX)) return NULL;
    c->types[0] = basic(s, TYPE_QUEUE);
    c->types[1] = s->int_type;
    c->types[2] = named_type(s, "ndrange_t");
    size_t block = c->types[3]->kind == TYPE_BLOCK || c->site->count < 7 ? 3 : 6;
    if (!check_block(c, block)) return NULL;
    if (block == 6) {
        c->types[3] = basic(s, TYPE_UINT);
        c->types[4] = pointer_to(s, basic(s, TYPE_CLK_EVENT), QUALIFIER_CONST, SPACE_GENERIC);
        c->types[5] = pointer_to(s, basic(s, TYPE_CLK_EVENT), 0, SPACE_GENERIC);
    }
    size_t count = block + 1 + c->types[block]->element->count;
    if (!sema_check_argument_count(s, c->site, count, count)) return NULL;
    for (size_t i = block + 1; i < count; i++) {
        if (!type_is_integer(c->types[i]) && !reject_argument(c, i, "a size of local memory"))
            return NULL;
        c->types[i] = s->types->size;
    }
    return s->int_type;
}

static const Type *check_kernel_query(const SpecialCall *c, size_t count) {
    if (!sema_check_argument_count(c->s, c->site, count, count) || !check_block(c, count - 1))
        return NULL;
    if (count == 2) c->types[0] = named_type(c->s, "ndrange_t");
    return basic(c->s, TYPE_UINT);
}

// Gives the result's type, or NULL after an error.
static const Type *check_form(const SpecialCall *c) {
    switch (c->builtin->form) {
    case FORM_PRINTF: return check_printf(c);
    case FORM_TO_SPACE: return check_to_space(c);
    case FORM_READ_PIPE: return check_pipe_transfer(c, true);
    case FORM_WRITE_PIPE: return check_pipe_transfer(c, false);
    case FORM_RESERVE_READ_PIPE: return check_pipe_call(c, true, TYPE_UINT, TYPE_RESERVE_ID);
    case FORM_RESERVE_WRITE_PIPE: return check_pipe_call(c, false, TYPE_UINT, TYPE_RESERVE_ID);
    case FORM_COMMIT_READ_PIPE: return check_pipe_call(c, true, TYPE_RESERVE_ID, TYPE_VOID);
    case FORM_COMMIT_WRITE_PIPE: return check_pipe_call(c, false, TYPE_RESERVE_ID, TYPE_VOID);
    case FORM_PIPE_QUERY: return check_pipe(c, true, 1) ? basic(c->s, TYPE_UINT) : NULL;
    case FORM_ENQUEUE_KERNEL: return check_enqueue(c);
    case FORM_KERNEL_QUERY: return check_kernel_query(c, 1);
    default: return check_kernel_query(c, 2);
    }
}

Expr *sema_special_call(Sema *s, CallSite *site, BuiltinName *builtin) {
    if (builtin->form == FORM_REINTERPRET) {
        if (!sema_check_argument_count(s, site, 1, 1)) return sema_error_expr(s, site->loc);
        return with_range(sema_reinterpret(s, builtin->type, site->arguments[0], site->loc),
                          site->loc, site->last);
    }
    SpecialCall call = {s, site, builtin, ARENA_ARRAY(s->arena, const Type *, site->count)};
    for (size_t i = 0; i < site->count; i++) call.types[i] = type_of(site->arguments[i]);
    const Type *result = check_form(&call);
    if (!result) return sema_error_expr(s, site->loc);
    return sema_builtin_call(
        s, site, builtin_instantiate(s->builtins, builtin, result, call.types, site->count));
}
