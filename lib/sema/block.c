// Block literals and their captures (OpenCL C, "Blocks").
#include "sema/internal.h"

void sema_begin_block(Sema *s, Loc loc, const Type *result, Decl **parameters, size_t count) {
    const Type *type =
        sema_function_type(s, result ? result : basic(s, TYPE_VOID), parameters, count, false, loc);
    if (result && result->kind != TYPE_VOID && !type_is_complete(result)) {
        error_at(s->cx, loc, "block has incomplete result type '%s'", spell(s, result));
        type = type_function(s->types, s->error_type, type->parameters, count, false);
    }
    Function *function = sema_new_function(s, NULL, loc, type);
    function->is_block = true;
    function->parent = s->body ? s->body->function : NULL;
    sema_begin_body(s, function, parameters, count, result ? type->element : NULL);
}

Expr *sema_end_block(Sema *s, Stmt *body, Loc end) {
    Function *function = s->body->function;
    Decl *decl = function->decl;
    if (s->body->result)
        decl->type = sema_function_type(s, s->body->result, function->parameters, decl->type->count,
                                        false, decl->loc);
    sema_end_function(s, body, end);
    const Type *type = sema_block_type(s, decl->type, decl->loc);
    if (type->kind == TYPE_ERROR) return sema_error_expr(s, decl->loc);
    Expr *e = new_expr(s, EXPR_BLOCK, type, decl->loc);
    e->block = function;
    e->last = end;
    return e;
}

typedef struct {
    const Function *block;
    const Decl *variable;
} CaptureKey;

static bool is_capture_of(const void *entry, const void *wanted) {
    const Decl *copy = entry;
    const CaptureKey *key = wanted;
    return copy->owner == key->block && copy->captured == key->variable;
}

static Decl *capture_in(Sema *s, Function *block, Decl *variable) {
    if (variable->owner == block) return variable;
    Decl *outer = capture_in(s, block->parent, variable);
    CaptureKey key = {block, outer};
    uint64_t hash = hash_mix(hash_mix(0, (uintptr_t)block), (uintptr_t)outer);
    void **slot = table_slot(s->cx, &s->captures, hash, is_capture_of, &key);
    if (*slot) return *slot;
    const Type *type = variable->type;
    type = type->kind == TYPE_ARRAY ? type_pointer(s->types, type) : type->bare;
    Decl *copy = sema_new_decl(s, DECL_VARIABLE, variable->name, variable->loc,
                               type_qualified(s->types, type, QUALIFIER_CONST, SPACE_NONE));
    copy->storage = STORAGE_CAPTURE;
    copy->owner = block;
    copy->captured = outer;
    copy->typedef_decl = variable->typedef_decl;
    copy->is_defined = copy->is_used = true;
    LIST_PUSH(s->cx, &block->captures, copy);
    return *slot = copy;
}

Decl *sema_capture(Sema *s, Decl *variable, Loc loc) {
    const Type *type = variable->type;
    if (!variable->is_defined && variable->storage == STORAGE_PARAMETER) {
        error_at(s->cx, loc, "a block cannot capture a prototype's parameter");
    } else if (type->kind == TYPE_BLOCK || type->kind == TYPE_ATOMIC) {
        error_at(s->cx, loc, "a block cannot capture '%s', which has type '%s'",
                 variable->name->text, spell(s, type->bare));
    } else {
        return capture_in(s, s->body->function, variable);
    }
    sema_note_declaration(s, variable, "its declaration");
    return NULL;
}
