// Calls, once it is known what is called.
#include "sema/internal.h"

bool sema_check_argument_count(Sema *s, const CallSite *site, size_t least, size_t most) {
    if (site->count >= least && site->count <= most) return true;
    bool has_too_few = site->count < least;
    error_at(s->cx, has_too_few ? site->last : site->arguments[most]->first,
             "too %s arguments to '%s': expected %s%zu, have %zu", has_too_few ? "few" : "many",
             site->name,
             least == most ? ""
             : has_too_few ? "at least "
                           : "at most ",
             has_too_few ? least : most, site->count);
    diagnostic_range(s->cx, site->loc, site->loc);
    return false;
}

// `declared` is where to point for a parameter, or NULL.
static Expr *new_call(Sema *s, ExprKind kind, const CallSite *site, const Type *result,
                      const Type *const *parameters, Decl *const *declared) {
    Call *call = arena_allocate(s->arena, sizeof *call + site->count * sizeof(Expr *));
    *call = (Call){.count = (uint32_t)site->count};
    for (size_t i = 0; i < site->count; i++) {
        unsigned errors = s->cx->error_count;
        call->arguments[i] =
            sema_convert_to_spelled(s, site->arguments[i], parameters[i], FOR_ARGUMENT,
                                    declared ? declared[i]->typedef_decl : NULL);
        if (LIKELY(!is_error(call->arguments[i]))) continue;
        if (declared && errors != s->cx->error_count)
            sema_note_declaration(s, declared[i], "the parameter");
        result = s->error_type;
    }
    Expr *e = with_range(new_expr(s, kind, result, site->loc), site->loc, site->last);
    e->call = call;
    return e;
}

Expr *sema_builtin_call(Sema *s, const CallSite *site, const BuiltinOverload *overload) {
    Expr *e = new_call(s, EXPR_BUILTIN_CALL, site, overload->result, overload->parameters, NULL);
    e->call->overload = overload;
    if (overload->parts.is_explicit && !is_error(e)) sema_check_explicit_atomic(s, e->call);
    if (builtin_is_convergent(overload) && s->body && !s->unevaluated)
        s->body->function->reaches_collective = true;
    return e;
}

Expr *sema_function_call(Sema *s, const CallSite *site, Function *function) {
    const Type *type = function->decl->type, *result = type->element;
    if (!sema_check_argument_count(s, site, type->count, type->count)) {
        sema_note_declaration(s, function->decl, "its declaration");
        return sema_error_expr(s, site->loc);
    }
    Expr *e = new_call(s, EXPR_CALL, site, result, type->parameters, function->parameters);
    e->call->function = function;
    if (result->kind != TYPE_VOID && !type_is_complete(result))
        return REJECT(s, e, "'%s' returns incomplete type '%s'", site->name, spell(s, result));
    sema_record_call(s, function, site->loc, false);
    return e;
}

static Expr *call_builtin(Sema *s, CallSite *site, BuiltinName *builtin) {
    return builtin->form == FORM_OVERLOADS ? sema_overloaded_call(s, site, NULL, builtin)
                                           : sema_special_call(s, site, builtin);
}

Expr *sema_call_builtin_named(Sema *s, const char *name, Expr **arguments, size_t count, Loc loc) {
    for (size_t i = 0; i < count; i++)
        if (is_error(arguments[i])) return arguments[i];
    BuiltinName *builtin = builtin_lookup(s->builtins, ident_from(s->cx, name));
    return call_builtin(s, &(CallSite){name, loc, loc, arguments, count}, builtin);
}

static Expr *call_function(Sema *s, CallSite *site, Function *function) {
    BuiltinName *builtin = function->namesake;
    if (UNLIKELY(function->decl->type->is_variadic)) {
        // Any but a repeat of printf's declaration has been reported.
        return builtin ? call_builtin(s, site, builtin) : sema_error_expr(s, site->loc);
    }
    if (!function->is_overloadable && !function->next_overload)
        return sema_function_call(s, site, function);
    bool joins = builtin && builtin->form == FORM_OVERLOADS && !builtin->missing_header;
    return sema_overloaded_call(s, site, function, joins ? builtin : NULL);
}

static Expr *call_block(Sema *s, CallSite *site, Expr *block) {
    Function *literal = block_literal_of(block);
    if (!literal) return REJECT(s, block, "the block that is called must be known at compile time");
    site->name = block->kind == EXPR_VARIABLE ? block->decl->name->text : "block";
    Expr *e = sema_function_call(s, site, literal);
    if (e->kind == EXPR_CALL) e->call->block = block;
    return with_range(e, block->first, site->last);
}

Expr *sema_call(Sema *s, Expr *callee, Expr **arguments, size_t count, Loc last) {
    bool has_error = is_error(callee);
    for (size_t i = 0; i < count; i++) {
        arguments[i] = sema_value(s, arguments[i]);
        has_error |= is_error(arguments[i]);
    }
    if (has_error) return sema_error_expr(s, callee->loc);
    CallSite site = {.loc = callee->loc, .last = last, .arguments = arguments, .count = count};
    if (callee->type->kind == TYPE_BLOCK) return call_block(s, &site, callee);
    if (callee->kind != EXPR_FUNCTION) {
        Expr *error = REJECT(s, callee, "called object of type %s is not a function",
                             quote_type_of(s, callee));
        if (callee->kind == EXPR_VARIABLE)
            sema_note_declaration(s, callee->decl, "its declaration");
        return error;
    }
    const Decl *decl = callee->decl;
    site.name = decl->name->text;
    return decl->is_builtin ? call_builtin(s, &site, decl->builtin)
                            : call_function(s, &site, decl->function);
}
