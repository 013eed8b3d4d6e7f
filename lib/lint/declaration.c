// Declarations and initialisers that mislead.
#include "lint/internal.h"

void lint_shadow(Lint *l, const Decl *decl, const Decl *hidden) {
    if (decl->kind != DECL_VARIABLE || hidden->kind != DECL_VARIABLE || decl == hidden ||
        !decl->owner || hidden->is_stand_in || decl->is_stand_in)
        return;
    warn_at(l->cx, WARNING_SHADOW, decl->loc, "'%s' hides an outer variable of the same name",
            decl->name->text);
    note_at(l->cx, hidden->loc, "the outer one is declared here");
}

void lint_tag_in_prototype(Lint *l, const Tag *tag) {
    warn_at(l->cx, WARNING_VISIBILITY, tag->loc,
            "'%s' is first declared among parameters, so nothing outside can name it",
            lint_spell(l, tag->type));
}

void lint_repeated_qualifier(Lint *l, TokenKind qualifier, Loc loc) {
    warn_at(l->cx, WARNING_DUPLICATE_DECL_SPECIFIER, loc, "'%s' is repeated",
            token_kind_text(qualifier));
}

void lint_deprecated_use(Lint *l, const Decl *decl, Loc loc) {
    warn_at(l->cx, WARNING_DEPRECATED_DECLARATIONS, loc, "'%s' is deprecated", decl->name->text);
    note_at(l->cx, decl->loc, "it is declared here");
}

void lint_missing_braces(Lint *l, const Type *part, const Expr *value, bool is_first) {
    if (is_first && is_integer_literal(value) && !value->integer) return; // {0} suits every type
    WARN(l, MISSING_BRACES, value->first, value, "the values for this '%s' have no braces",
         lint_spell(l, part));
}

void lint_scalar_braces(Lint *l, const Type *outer, const Type *part, Loc loc) {
    if (type_is_scalar(outer))
        warn_at(l->cx, WARNING_MANY_BRACES_AROUND_SCALAR_INIT, loc,
                "too many braces around the value of a scalar");
    else if (type_is_scalar(part))
        warn_at(l->cx, WARNING_BRACED_SCALAR_INIT, loc, "braces around the value of a scalar");
}

void lint_overridden(Lint *l, const Expr *earlier, const Expr *later) {
    WARN(l, INITIALIZER_OVERRIDES, later->first, later, "this value replaces an earlier one");
    note_at(l->cx, earlier->first, "the earlier one is here");
}

void lint_redeclaration(Lint *l, Decl *const *earlier, Decl *const *later, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (earlier[i]->array_bound == later[i]->array_bound) continue;
        warn_at(l->cx, WARNING_ARRAY_PARAMETER, later[i]->loc,
                "an earlier declaration gives this parameter another bound");
        note_at(l->cx, earlier[i]->loc, "the earlier one is here");
    }
}

// The private object of this function that `pointer` points into, or NULL.
static const Expr *private_target(const Expr *pointer) {
    for (const Expr *e = pointer; e->type->kind == TYPE_POINTER;) {
        if (e->kind == EXPR_ADDRESS || is_cast_of_kind(e, CAST_DECAY)) {
            const Expr *object = lint_whole_object(e->operand);
            return object && object->decl->storage != STORAGE_STATIC ? object : NULL;
        }
        if (e->kind == EXPR_CAST) {
            e = e->operand;
        } else if (e->kind == EXPR_BINARY) {
            e = e->op == OP_COMMA || e->left->type->kind != TYPE_POINTER ? e->right : e->left;
        } else if (e->kind == EXPR_CONDITIONAL) {
            const Expr *object = private_target(e->conditional->then);
            if (object) return object;
            e = e->conditional->otherwise;
        } else {
            break;
        }
    }
    return NULL;
}

void lint_return(Lint *l, const Function *function, const Expr *value, Loc loc) {
    if (function->is_noreturn)
        warn_at(l->cx, WARNING_INVALID_NORETURN, loc, "a 'noreturn' function should not return");
    const Expr *object = value ? private_target(value) : NULL;
    if (!object) return;
    const Ident *name = object->decl->name;
    WARN(l, RETURN_STACK_ADDRESS, object->loc, value,
         "this returns the address of '%s', which ends with the function",
         name ? name->text : "a compound literal");
}
