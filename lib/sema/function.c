// Declarations and definitions of functions.
#include "sema/internal.h"

Function *sema_new_function(Sema *s, Ident *name, Loc loc, const Type *type) {
    Function *function = ARENA_NEW(s->arena, Function);
    function->decl = sema_new_decl(s, DECL_FUNCTION, name, loc, type);
    function->decl->function = function;
    LIST_PUSH(s->cx, &s->unit->functions, function);
    return function;
}

// Finds which of the functions with this name is declared again; NULL means a new overload.
static Function *redeclared_function(Sema *s, Function *first, const Declarator *declarator) {
    Function *same =
        sema_find_overload(s, first, declarator->type->parameters, declarator->type->count);
    if (same || has_attribute(declarator->attributes, ATTRIBUTE_OVERLOADABLE)) return same;
    return sema_unmarked_overload(first);
}

static bool check_redeclaration(Sema *s, const Function *function, const Specifiers *specifiers,
                                const Declarator *declarator) {
    const Decl *decl = function->decl;
    bool is_overloadable = has_attribute(declarator->attributes, ATTRIBUTE_OVERLOADABLE);
    if (!sema_types_compatible(decl->type, declarator->type))
        error_at(s->cx, declarator->loc, "conflicting types for '%s': '%s', not '%s'",
                 decl->name->text, spell(s, declarator->type), spell(s, decl->type));
    else if (specifiers->storage == TOKEN_STATIC && decl->is_external)
        error_at(s->cx, declarator->loc, "static declaration of '%s' follows a non-static one",
                 decl->name->text);
    else if (is_overloadable != function->is_overloadable)
        error_at(s->cx, declarator->loc,
                 "either all declarations of '%s' are 'overloadable' or none", decl->name->text);
    else
        return true;
    sema_note_declaration(s, decl, "previous declaration");
    return false;
}

static void merge_attributes(Function *function, const Attributes *attributes) {
    function->is_overloadable |= has_attribute(attributes, ATTRIBUTE_OVERLOADABLE);
    function->is_noinline |= has_attribute(attributes, ATTRIBUTE_NOINLINE);
    function->is_always_inline |= has_attribute(attributes, ATTRIBUTE_ALWAYS_INLINE);
    function->is_always_inline &= !function->is_noinline;
    function->is_const |= has_attribute(attributes, ATTRIBUTE_CONST);
    function->is_pure |= has_attribute(attributes, ATTRIBUTE_PURE);
    function->is_weak |= has_attribute(attributes, ATTRIBUTE_WEAK);
    function->is_noreturn |= has_attribute(attributes, ATTRIBUTE_NORETURN);
    if (attributes->link_name) function->link_name = attributes->link_name;

    KernelAttributes *kernel = &function->attributes;
    const KernelAttributes *added = &attributes->kernel;
    if (added->required_size[0])
        memcpy(kernel->required_size, added->required_size, sizeof kernel->required_size);
    if (added->size_hint[0]) memcpy(kernel->size_hint, added->size_hint, sizeof kernel->size_hint);
    if (added->unknown) kernel->unknown = added->unknown;
    if (added->sub_group_size) kernel->sub_group_size = added->sub_group_size;
    if (added->vector_type_hint) kernel->vector_type_hint = added->vector_type_hint;
}

static bool repeats_printf(const Function *function) {
    return function->namesake && function->namesake->form == FORM_PRINTF;
}

static void check_function(Sema *s, const Function *function, const Specifiers *specifiers,
                           const Declarator *declarator) {
    const Type *type = declarator->type;
    Loc loc = declarator->loc;
    if (ident_is(declarator->name, "main"))
        error_at(s->cx, loc, "a function cannot be called 'main'");
    if (type->is_variadic && !repeats_printf(function))
        error_at(s->cx, loc, "variadic functions are not supported in OpenCL C");
    if (specifiers->storage == TOKEN_STATIC && s->body)
        error_at(s->cx, specifiers->storage_loc, "a function declared in a block cannot be static");
    if (function->is_kernel && !function->decl->is_external)
        error_at(s->cx, loc, "a kernel cannot be static");
    if (declarator->attributes && !function->is_kernel &&
        has_kernel_attribute(&function->attributes))
        error_at(s->cx, declarator->attributes->loc, "this attribute applies only to kernels");
    if (function->is_kernel) sema_check_kernel(s, declarator, function->parameters);
}

// A function declared through a typedef has no parameters of its own.
static Decl **parameters_of(Sema *s, const Declarator *declarator) {
    const Type *type = declarator->type;
    if (declarator->parameters) return declarator->parameters;
    Decl **parameters = ARENA_ARRAY(s->arena, Decl *, type->count);
    for (size_t i = 0; i < type->count; i++) {
        parameters[i] = sema_new_decl(s, DECL_VARIABLE, NULL, declarator->loc, type->parameters[i]);
        parameters[i]->storage = STORAGE_PARAMETER;
    }
    return parameters;
}

// A prototype that repeats a built-in refers to it, unless a definition follows.
static const BuiltinOverload *repeated_builtin(Sema *s, BuiltinName *builtin, const Type *type) {
    if (builtin->kind != BUILTIN_FUNCTION || builtin->form != FORM_OVERLOADS) return NULL;
    size_t count;
    const BuiltinOverload *overload = builtin_overloads(s->builtins, builtin, &count);
    for (; count; count--, overload++)
        if (requirement_met(s->cx, overload->requirement) &&
            type_function(s->types, overload->result, overload->parameters, overload->count,
                          false) == type)
            return overload;
    return NULL;
}

static Function *first_declaration(Sema *s, const Specifiers *specifiers,
                                   const Declarator *declarator) {
    Function *function = sema_new_function(s, declarator->name, declarator->loc, declarator->type);
    function->decl->is_external = specifiers->storage != TOKEN_STATIC;
    function->decl->owner = NULL;
    function->is_inline_definition = function->decl->is_external;
    BuiltinName *builtin = builtin_lookup(s->builtins, declarator->name);
    if (builtin && builtin->kind == BUILTIN_FUNCTION) {
        function->namesake = builtin;
        if (function->decl->is_external)
            function->builtin = repeated_builtin(s, builtin, declarator->type);
    }
    if (!function->builtin && !declarator->type->is_variadic)
        sema_check_declared_name(s, declarator->name, declarator->loc);
    return function;
}

// In C99 6.7.4, `extern inline` makes a definition that others may link to and plain `inline` does
// not. In GNU C89 it is the other way round.
static void merge_inline(Sema *s, Function *function, const Specifiers *specifiers,
                         const Declarator *declarator) {
    if (s->body) return;
    function->is_gnu_inline |=
        s->cx->config->gnu89_inline || has_attribute(declarator->attributes, ATTRIBUTE_GNU_INLINE);
    function->is_now_extern_inline = specifiers->is_inline && specifiers->storage == TOKEN_EXTERN;
    bool is_plain_inline = specifiers->is_inline && !specifiers->storage;
    function->was_plain_inline |= is_plain_inline;
    if (function->is_kernel || (function->is_gnu_inline ? is_plain_inline : !is_plain_inline))
        function->is_inline_definition = false;
}

// A real definition may follow GNU's `extern inline` one.
static void begin_gnu_definition(Function *function) {
    if (function->is_inline_definition && !function->is_now_extern_inline)
        function->decl->is_defined = false;
    function->is_inline_definition = function->is_now_extern_inline &&
                                     !function->was_plain_inline && function->decl->is_external &&
                                     !function->is_kernel;
}

Decl *sema_declare_function(Sema *s, const Specifiers *specifiers, const Declarator *declarator) {
    // The name is bound to the first of its overloads, which leads to the others.
    Decl *first = sema_linked_declaration(s, DECL_FUNCTION, declarator);
    Function *function = first ? redeclared_function(s, first->function, declarator) : NULL;
    if (function && !check_redeclaration(s, function, specifiers, declarator)) {
        function = NULL;
        first = NULL;
    }
    if (!function) {
        function = first_declaration(s, specifiers, declarator);
        if (first) {
            sema_add_overload(s, first->function, function);
        } else {
            first = function->decl;
            sema_record_linkage(s, first);
        }
    }
    if (function->parameters && declarator->parameters)
        lint_redeclaration(&s->lint, function->parameters, declarator->parameters,
                           declarator->type->count);
    if (!function->decl->is_defined) function->parameters = parameters_of(s, declarator);
    function->is_kernel |= specifiers->is_kernel;
    function->is_inline |= specifiers->is_inline;
    function->is_noreturn |= specifiers->is_noreturn;
    merge_inline(s, function, specifiers, declarator);
    if (declarator->attributes) merge_attributes(function, declarator->attributes);
    check_function(s, function, specifiers, declarator);
    sema_bind(s, first);
    return function->decl;
}

void sema_begin_body(Sema *s, Function *function, Decl **parameters, size_t count,
                     const Type *result) {
    sema_enter_scope(s);
    Body *body = arena_allocate(s->arena, sizeof *body);
    *body = (Body){.outer = s->body, .function = function, .result = result, .scope = s->scope};
    s->body = body;
    function->parameters = parameters;
    function->decl->is_defined = true;
    for (size_t i = 0; i < count; i++) {
        Decl *parameter = parameters[i];
        parameter->owner = function;
        parameter->is_defined = true;
        if (!type_is_complete(parameter->type)) {
            error_at(s->cx, parameter->loc, "parameter has incomplete type %s",
                     sema_quote_type(s, parameter->type, parameter->typedef_decl));
            parameter->type = s->error_type;
        }
        if (!parameter->name) continue;
        sema_bind(s, parameter);
        MENTION(s->mentions, PARAMETER, ROLE_USE, parameter->loc, parameter, NULL);
    }
}

void sema_begin_function(Sema *s, Decl *decl, const Declarator *declarator) {
    lint_begin_function(&s->lint);
    const Type *type = declarator->type;
    Function *function = decl->kind == DECL_FUNCTION ? decl->function : NULL;
    if (function && function->is_gnu_inline) begin_gnu_definition(function);
    if (!function) {
        error_at(s->cx, declarator->loc, "a function definition cannot be a typedef");
    } else if (decl->is_defined) {
        error_at(s->cx, declarator->loc, "redefinition of '%s'", decl->name->text);
        sema_note_declaration(s, decl, "previous definition");
    } else if (type->is_variadic && repeats_printf(function)) {
        error_at(s->cx, declarator->loc, "variadic functions cannot be defined in OpenCL C");
    }
    if (!function || decl->is_defined) {
        bool is_kernel = function && function->is_kernel;
        function = sema_new_function(s, declarator->name, declarator->loc, type);
        function->is_kernel = is_kernel;
    }
    const Type *result = type->element;
    if (result->kind != TYPE_VOID && !type_is_complete(result)) {
        error_at(s->cx, declarator->loc, "function has incomplete result type '%s'",
                 spell(s, result));
        result = s->error_type;
    }
    if (function->builtin) sema_check_declared_name(s, declarator->name, declarator->loc);
    function->builtin = NULL;
    function->decl->loc = declarator->loc;
    function->decl->type = type;
    sema_check_kernel_name(s, function);
    if (UNLIKELY(s->mentions)) mention_begin_body(s->mentions, function);
    sema_begin_body(s, function, declarator->parameters, type->count, result);
}

void sema_end_function(Sema *s, Stmt *body, Loc end) {
    Function *function = s->body->function;
    const Type *result = s->body->result;
    function->body = body;
    function->end = end;
    sema_check_gotos(s);
    lint_function(&s->lint, function);
    if (result && result->kind != TYPE_VOID && !s->cx->error_count && sema_can_reach_end(body))
        warn_at(s->cx, WARNING_RETURN_TYPE, end, "non-void %s can end without returning a value",
                function->is_block ? "block" : "function");
    sema_leave_scope(s);
    s->body = s->body->outer;
}
