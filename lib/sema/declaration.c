// What all declarations share, with typedefs and parameters.
#include "sema/internal.h"

bool sema_is_spelled_as_size(const Specifiers *specifiers, const Type *type) {
    return specifiers->typedef_decl && specifiers->typedef_decl->is_size_type &&
           type_is_integer(innermost_element(type));
}

static void check_function_only(Sema *s, const Specifiers *specifiers,
                                const Declarator *declarator) {
    if (specifiers->is_kernel)
        error_at(s->cx, declarator->loc, "'kernel' applies only to functions");
    else if (specifiers->is_inline)
        error_at(s->cx, declarator->loc, "'inline' applies only to functions");
    const Attributes *attributes = declarator->attributes;
    if (attributes && has_kernel_attribute(&attributes->kernel))
        error_at(s->cx, attributes->loc, "this attribute applies only to kernels");
    const Type *type = declarator->type;
    if (has_attribute(attributes, ATTRIBUTE_ENDIAN) && type->kind != TYPE_ERROR &&
        (type->kind != TYPE_POINTER ||
         (type->element->space != SPACE_GLOBAL && type->element->space != SPACE_CONSTANT)))
        warn_at(s->cx, WARNING_IGNORED_ATTRIBUTES, attributes->loc,
                "'endian' applies only to pointers to global or constant memory");
}

static Decl *declare_typedef(Sema *s, const Specifiers *specifiers, const Declarator *declarator) {
    const Type *type = declarator->type;
    const Attributes *attributes = declarator->attributes;
    if (attributes && attributes->alignment)
        type = type_variant(s->types, type, type->qualifiers, type->space, attributes->alignment);
    if (has_attribute(attributes, ATTRIBUTE_PACKED))
        warn_at(s->cx, WARNING_IGNORED_ATTRIBUTES, attributes->loc,
                "'packed' is ignored on a typedef; put it after 'struct' or the closing brace");

    Decl *previous = sema_declared_in_this_scope(s, declarator->name);
    if (previous && previous->kind == DECL_TYPEDEF) {
        if (previous->type == type || type->kind == TYPE_ERROR) return previous;
        if (previous->type->kind != TYPE_ERROR) {
            error_at(s->cx, declarator->loc,
                     "typedef redefinition with different types ('%s' and '%s')", spell(s, type),
                     spell(s, previous->type));
            sema_note_declaration(s, previous, "previous definition");
        }
    } else {
        sema_check_unique(s, declarator->name, declarator->loc);
    }
    if (type->tag && !type->tag->name) {
        type->tag->name = declarator->name;
        type->tag->is_named_by_typedef = true;
    }
    Decl *decl = sema_new_decl(s, DECL_TYPEDEF, declarator->name, declarator->loc, type);
    decl->is_size_type = sema_is_spelled_as_size(specifiers, type);
    sema_check_declared_name(s, decl->name, decl->loc);
    sema_bind(s, decl);
    return decl;
}

static Decl *with_marks(Decl *decl, const Specifiers *specifiers, const Attributes *attributes) {
    decl->typedef_decl = specifiers->typedef_decl;
    if (!attributes) return decl;
    decl->is_marked_unused |=
        has_attribute(attributes, ATTRIBUTE_UNUSED) || has_attribute(attributes, ATTRIBUTE_USED);
    decl->is_deprecated |= has_attribute(attributes, ATTRIBUTE_IGNORED_DEPRECATED);
    decl->needs_use |= has_attribute(attributes, ATTRIBUTE_IGNORED_WARN_UNUSED_RESULT);
    return decl;
}

Decl *sema_declare(Sema *s, const Specifiers *specifiers, const Declarator *declarator) {
    bool is_typedef = specifiers->storage == TOKEN_TYPEDEF;
    if (specifiers->automatic_loc &&
        (!s->body || specifiers->storage || declarator->type->kind == TYPE_FUNCTION))
        error_at(s->cx, specifiers->automatic_loc,
                 "'auto' and 'register' apply only to a function's own variables");
    if (specifiers->storage && !is_typedef && !s->pragmas->storage_classes_enabled)
        require(s->cx, specifiers->storage_loc, (Requirement){.version = CL_1_2},
                specifiers->storage == TOKEN_STATIC ? "'static'" : "'extern'");
    if (!is_typedef && declarator->type->kind == TYPE_FUNCTION)
        return with_marks(sema_declare_function(s, specifiers, declarator), specifiers,
                          declarator->attributes);
    if (declarator->type->kind != TYPE_ERROR) check_function_only(s, specifiers, declarator);
    return with_marks(is_typedef ? declare_typedef(s, specifiers, declarator)
                                 : sema_declare_variable(s, specifiers, declarator),
                      specifiers, declarator->attributes);
}

void sema_finish_declaration(Sema *s, const Specifiers *specifiers, Decl *decl, Loc loc,
                             Expr *initializer, StmtList *list) {
    if (decl->kind != DECL_VARIABLE) {
        if (initializer) error_at(s->cx, loc, "only a variable can be initialized");
        return;
    }
    sema_finish_variable(s, specifiers, decl, loc, initializer);
    if (list && specifiers->storage != TOKEN_EXTERN)
        sema_append_statement(s, list, STMT_DECLARATION, loc)->decl = decl;
}

static const Type *adjust_parameter(Sema *s, const Type *type, Loc loc) {
    if (type->kind == TYPE_ARRAY) return sema_pointer_type(s, sema_element_of_array(s, type), loc);
    if (type->kind == TYPE_FUNCTION) return sema_pointer_type(s, type, loc);
    if (type->kind == TYPE_BLOCK || type->kind == TYPE_VOID || type->kind == TYPE_ATOMIC) {
        error_at(s->cx, loc, "a parameter cannot have type '%s'", spell(s, type));
        return s->error_type;
    }
    if (type->space > SPACE_PRIVATE) {
        error_at(s->cx, loc, "a parameter cannot be in the %s address space%s",
                 space_name(type->space),
                 type_is_opaque(type) || type->kind == TYPE_POINTER ? "" : "; is a '*' missing?");
        return s->error_type;
    }
    return sema_check_half(s, type, loc, "a parameter") ? type : s->error_type;
}

Decl *sema_parameter(Sema *s, const Specifiers *specifiers, const Declarator *declarator) {
    if (specifiers->storage)
        error_at(s->cx, specifiers->storage_loc, "a parameter cannot have a storage class");
    check_function_only(s, specifiers, declarator);
    const Type *type = adjust_parameter(s, declarator->type, declarator->loc);
    if (declarator->array_qualifiers)
        type = type_qualified(s->types, type, declarator->array_qualifiers, SPACE_NONE);
    Decl *decl = sema_new_decl(s, DECL_VARIABLE, declarator->name, declarator->loc, type);
    decl->storage = STORAGE_PARAMETER;
    decl->is_size_type = sema_is_spelled_as_size(specifiers, type);
    decl->spelled_type = specifiers->typedef_decl ? specifiers->typedef_decl->name : NULL;
    if (declarator->attributes) decl->alignment = declarator->attributes->alignment;
    with_marks(decl, specifiers, declarator->attributes);
    decl->is_array_parameter = declarator->type->kind == TYPE_ARRAY;
    if (decl->is_array_parameter) decl->array_bound = (uint32_t)declarator->type->count;
    if (decl->name) {
        sema_check_unique(s, decl->name, decl->loc);
        sema_check_declared_name(s, decl->name, decl->loc);
        sema_bind(s, decl);
        MENTION(s->mentions, DECL, ROLE_DEFINITION, decl->loc, decl, NULL);
    }
    return decl;
}

void sema_empty_declaration(Sema *s, const Specifiers *specifiers) {
    const Tag *tag = specifiers->type->tag;
    bool declares_tag = tag && !specifiers->typedef_decl && (tag->name || tag->is_enum);
    if (!declares_tag && specifiers->type->kind != TYPE_ERROR)
        warn_at(s->cx, WARNING_MISSING_DECLARATIONS, specifiers->loc,
                "declaration does not declare anything");
}

void sema_static_assert(Sema *s, Expr *condition, const char *message, Loc loc) {
    const Expr *value = sema_int128_constant(s, condition, "a static assertion");
    if (!value || sema_is_true_constant(value)) return;
    error_at(s->cx, loc, "static assertion failed%s%s", *message ? ": " : "", message);
    mark(s, value);
}

Decl *sema_linked_declaration(Sema *s, DeclKind kind, const Declarator *declarator) {
    Decl *linked = *table_slot_for(s->cx, &s->linked, (uintptr_t)declarator->name);
    Decl *visible = sema_declared_in_this_scope(s, declarator->name);
    const Decl *conflict = visible != linked ? visible : NULL;
    if (linked && linked->kind != kind) conflict = linked;
    if (!conflict) return linked;
    if (conflict->type->kind != TYPE_ERROR && declarator->type->kind != TYPE_ERROR) {
        error_at(s->cx, declarator->loc, "redefinition of '%s' as a different kind of symbol",
                 declarator->name->text);
        sema_note_declaration(s, conflict, "previous definition");
    }
    return NULL;
}

void sema_record_linkage(Sema *s, Decl *decl) {
    *table_slot_for(s->cx, &s->linked, (uintptr_t)decl->name) = decl;
    decl->owner = NULL;
}
