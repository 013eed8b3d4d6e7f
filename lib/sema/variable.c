// Variables: where each lives, and how it may be initialised (OpenCL C, "Address Space
// Qualifiers").
#include "sema/internal.h"

#define REJECT_SPACE(s, loc, ...) (error_at((s)->cx, loc, __VA_ARGS__), SPACE_NONE)

static bool check_variable_type(Sema *s, const Type *type, Loc loc, bool is_static) {
    const Type *element = innermost_element(type);
    TypeKind kind = element->kind;
    if (is_static && (kind == TYPE_QUEUE || is_ndrange(element)))
        warn_at(s->cx, WARNING_PROGRAM_SCOPE_HANDLE, loc,
                "OpenCL C does not allow a program-scope or static variable of type '%s'",
                spell(s, element->bare));
    if (kind == TYPE_IMAGE || kind == TYPE_PIPE)
        error_at(s->cx, loc, "only a parameter can have type '%s'", spell(s, type));
    else if (is_static && (kind == TYPE_EVENT || kind == TYPE_CLK_EVENT || kind == TYPE_RESERVE_ID))
        error_at(s->cx, loc, "a program-scope or static variable cannot have type '%s'",
                 spell(s, element->bare));
    else if (kind == TYPE_EVENT && type->space > SPACE_PRIVATE)
        error_at(s->cx, loc, "an 'event_t' must be in private memory");
    else if (kind == TYPE_SAMPLER && (type->space == SPACE_GLOBAL || type->space == SPACE_LOCAL))
        error_at(s->cx, loc, "a sampler cannot be in the %s address space",
                 space_name(type->space));
    else if (kind == TYPE_BLOCK && type->space == SPACE_LOCAL)
        error_at(s->cx, loc, "a block cannot be in local memory");
    else
        return kind != TYPE_ERROR && sema_check_half(s, element, loc, "a variable");
    return false;
}

// These give SPACE_NONE after an error.
static AddressSpace static_space(Sema *s, const Type *type, Loc loc) {
    if (type->space == SPACE_CONSTANT) return SPACE_CONSTANT;
    if (type->kind == TYPE_SAMPLER)
        return type->qualifiers & QUALIFIER_CONST
                   ? SPACE_CONSTANT
                   : REJECT_SPACE(s, loc,
                                  "a program-scope sampler must be 'const' or '__constant'");
    if (type->space && type->space != SPACE_GLOBAL)
        return REJECT_SPACE(s, loc,
                            "a program-scope or static variable cannot be in the %s address "
                            "space",
                            space_name(type->space));
    Requirement globals = {.version = CL_2_0, .feature = FEATURE_PROGRAM_SCOPE_GLOBAL_VARIABLES};
    return require(s->cx, loc, globals,
                   "a program-scope or static variable outside the __constant address space")
               ? SPACE_GLOBAL
               : SPACE_NONE;
}

static AddressSpace automatic_space(Sema *s, const Type *type, Loc loc) {
    AddressSpace space = type_space(type);
    if (space == SPACE_PRIVATE) return space;
    if (space == SPACE_GLOBAL || space == SPACE_GENERIC)
        return REJECT_SPACE(s, loc, "a variable in a function cannot be in the %s address space%s",
                            space_name(space), space == SPACE_GLOBAL ? " unless it is static" : "");
    if (type->kind == TYPE_SAMPLER) return space;
    if (!s->body->function->is_kernel)
        return REJECT_SPACE(s, loc, "only a kernel can declare a variable in the %s address space",
                            space_name(space));
    if (s->scope != s->body->scope)
        return REJECT_SPACE(s, loc,
                            "a variable in the %s address space must be declared in the "
                            "outermost scope of a kernel",
                            space_name(space));
    return space;
}

static const Type *placed_type(Sema *s, const Specifiers *specifiers, const Declarator *declarator,
                               bool is_static) {
    const Type *type = declarator->type;
    Loc loc = declarator->loc;
    if (is_static && specifiers->operand_space == SPACE_CONSTANT &&
        innermost_element(type)->bare == innermost_element(specifiers->type)->bare)
        type = sema_in_operand_space(s, specifiers, type);
    if (!check_variable_type(s, type, loc, is_static)) return s->error_type;
    if (type->kind == TYPE_BLOCK && specifiers->storage == TOKEN_EXTERN) {
        error_at(s->cx, loc, "a block cannot be 'extern'");
        return s->error_type;
    }
    AddressSpace space = is_static ? static_space(s, type, loc) : automatic_space(s, type, loc);
    if (!space) return s->error_type;
    if (type->kind == TYPE_BLOCK)
        type = type_qualified(s->types, type, QUALIFIER_CONST, SPACE_NONE);
    return space == SPACE_PRIVATE ? type : type_qualified(s->types, type, 0, space);
}

static Decl *redeclared_variable(Sema *s, const Specifiers *specifiers,
                                 const Declarator *declarator, const Type *type) {
    Decl *decl = sema_linked_declaration(s, DECL_VARIABLE, declarator);
    if (!decl || type->kind == TYPE_ERROR || decl->type->kind == TYPE_ERROR) return NULL;
    bool is_static = specifiers->storage == TOKEN_STATIC;
    if (!sema_types_compatible(decl->type, type) || decl->type->space != type->space ||
        decl->type->qualifiers != type->qualifiers) {
        error_at(s->cx, declarator->loc,
                 "redeclaration of '%s' with a different type: '%s', not '%s'", decl->name->text,
                 spell(s, type), spell(s, decl->type));
    } else if (specifiers->storage != TOKEN_EXTERN && is_static == decl->is_external) {
        error_at(s->cx, declarator->loc, "'%s' is declared both static and not static",
                 decl->name->text);
    } else {
        if (!type->is_unsized) decl->type = type;
        return decl;
    }
    sema_note_declaration(s, decl, "previous declaration");
    return NULL;
}

Decl *sema_declare_variable(Sema *s, const Specifiers *specifiers, const Declarator *declarator) {
    bool has_linkage = !s->body || specifiers->storage == TOKEN_EXTERN;
    const Type *type = placed_type(s, specifiers, declarator, has_linkage || specifiers->storage);
    Decl *decl = NULL;
    if (has_linkage)
        decl = redeclared_variable(s, specifiers, declarator, type);
    else
        sema_check_unique(s, declarator->name, declarator->loc);

    if (!decl) {
        decl = sema_new_decl(s, DECL_VARIABLE, declarator->name, declarator->loc, type);
        bool is_static = has_linkage || type->space > SPACE_PRIVATE;
        decl->storage = is_static ? STORAGE_STATIC : STORAGE_AUTOMATIC;
        sema_check_declared_name(s, decl->name, decl->loc);
        if (has_linkage) {
            decl->is_external = specifiers->storage != TOKEN_STATIC;
            sema_record_linkage(s, decl);
            if (type->kind != TYPE_SAMPLER) LIST_PUSH(s->cx, &s->unit->variables, decl);
        }
    }
    if (declarator->attributes)
        decl->alignment = MAX(decl->alignment, declarator->attributes->alignment);
    if (has_attribute(declarator->attributes, ATTRIBUTE_WEAK) && decl->is_external &&
        s->cx->config->export_functions && type->kind != TYPE_SAMPLER) {
        decl->is_weak = true;
        decl->is_constant = false;
    }
    sema_bind(s, decl);
    return decl;
}

static bool may_initialize(Sema *s, const Specifiers *specifiers, const Decl *decl, Loc loc) {
    const Type *type = decl->type;
    if (decl->initializer) {
        error_at(s->cx, loc, "redefinition of '%s'", decl->name->text);
        sema_note_declaration(s, decl, "previous definition");
    } else if (type->space == SPACE_LOCAL) {
        error_at(s->cx, loc, "a variable in local memory cannot have an initializer");
    } else if (specifiers->storage == TOKEN_EXTERN && s->body) {
        error_at(s->cx, loc, "an 'extern' variable in a function cannot have an initializer");
    } else if (type->kind == TYPE_ATOMIC && type->space != SPACE_GLOBAL) {
        error_at(s->cx, loc,
                 "only an atomic variable in global memory can have an initializer; "
                 "use atomic_init");
    } else {
        return true;
    }
    return false;
}

static void initialize(Sema *s, Decl *decl, Expr *initializer) {
    const Type *type = decl->type;
    if (type->is_unsized)
        decl->type = type_variant(s->types, initializer->type, type->qualifiers, type->space,
                                  type->forced_alignment);
    bool never_changes = type->kind == TYPE_SAMPLER ||
                         (!(type->qualifiers & QUALIFIER_VOLATILE) &&
                          (type->qualifiers & QUALIFIER_CONST || type->space == SPACE_CONSTANT));
    if (type->kind == TYPE_BLOCK && !block_literal_of(initializer)) {
        decl->type = REJECT(s, initializer,
                            "a block variable must be initialized with a block "
                            "literal or another block variable")
                         ->type;
    } else if (decl->storage == STORAGE_STATIC) {
        const Expr *culprit;
        Expr *constant = sema_constant_form(s, initializer, &culprit);
        if (!constant && !is_error(culprit))
            (void)REJECT(s, culprit, "initializer element is not a compile-time constant");
        if (!constant) decl->type = s->error_type;
        decl->initializer = constant;
        decl->is_constant = constant && never_changes && !decl->is_weak;
    } else {
        decl->initializer = initializer;
        bool is_sampler = initializer->kind == EXPR_CAST && initializer->op == CAST_SAMPLER;
        decl->is_constant = never_changes && (is_number(initializer) || is_sampler);
    }
}

static void check_uninitialized(Sema *s, Decl *decl, Loc loc) {
    // C99 6.9.2: a later definition may still give the size.
    if (decl->type->is_unsized && !s->body && decl->type->space == SPACE_GLOBAL) return;
    const Type *type = decl->type;
    if (!type_is_complete(type))
        error_at(s->cx, loc, "variable '%s' has incomplete type %s", decl->name->text,
                 sema_quote_type(s, type->bare, decl->typedef_decl));
    else if (type->kind == TYPE_BLOCK)
        error_at(s->cx, loc, "a block variable must be initialized");
    else if (type->space == SPACE_CONSTANT && !decl->initializer)
        error_at(s->cx, loc, "a variable in the __constant address space must be initialized");
    else
        return;
    decl->type = s->error_type;
}

void sema_finish_variable(Sema *s, const Specifiers *specifiers, Decl *decl, Loc loc,
                          Expr *initializer) {
    if (decl->type->kind == TYPE_ERROR) return;
    if (!initializer) {
        if (specifiers->storage == TOKEN_EXTERN) {
            if (decl->type->kind == TYPE_VOID || decl->type->kind == TYPE_SAMPLER)
                check_uninitialized(s, decl, loc);
            return;
        }
        check_uninitialized(s, decl, loc);
    } else if (is_error(initializer)) {
        if (!type_is_complete(decl->type) || decl->storage == STORAGE_STATIC ||
            decl->type->qualifiers & QUALIFIER_CONST)
            decl->type = s->error_type;
    } else if (may_initialize(s, specifiers, decl, loc)) {
        initialize(s, decl, initializer);
    }
    decl->is_defined = true;
    decl->loc = loc;
}

void sema_complete_tentative_arrays(Sema *s) {
    for (size_t i = 0; i < s->unit->variables.count; i++) {
        Decl *decl = s->unit->variables.items[i];
        if (!decl->is_defined || !decl->type->is_unsized) continue;
        warn_at(s->cx, WARNING_TENTATIVE_ARRAY, decl->loc,
                "'%s' has no size, so it has one element", decl->name->text);
        decl->type = type_array(s->types, sema_element_of_array(s, decl->type), 1);
    }
}
