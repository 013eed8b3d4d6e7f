// Scopes. A name points straight at its declaration, and leaving a scope undoes that.
#include "sema/internal.h"
#include "source/source.h"

enum { IDENT_IS_NO_BUILTIN = 1 };

typedef struct {
    Tag *tag; // NULL when none is visible
    uint32_t scope;
} VisibleTag;

Decl *sema_new_decl(Sema *s, DeclKind kind, Ident *name, Loc loc, const Type *type) {
    Decl *decl = arena_allocate(s->arena, sizeof *decl);
    *decl = (Decl){.kind = kind,
                   .name = name,
                   .loc = loc,
                   .type = type,
                   .owner = s->body ? s->body->function : NULL};
    return decl;
}

void sema_enter_scope(Sema *s) {
    LIST_PUSH(s->cx, &s->bindings, (Binding){0});
    s->scope++;
    MENTION(s->mentions, SCOPE_START, ROLE_USE, NO_LOC, NULL, NULL);
}

static VisibleTag *visible_tag(Sema *s, const Ident *name) {
    void **slot = table_slot_for(s->cx, &s->tags, (uintptr_t)name);
    if (!*slot) *slot = ARENA_NEW(s->arena, VisibleTag);
    return *slot;
}

void sema_leave_scope(Sema *s) {
    size_t end = s->bindings.count;
    bool has_unused = false;
    for (Binding *binding; (binding = &LIST_POP(&s->bindings))->name;) {
        if (binding->decl) {
            binding->name->decl = binding->shadowed;
            binding->decl->scope = binding->outer_scope;
            has_unused |= !binding->decl->read_count;
        } else {
            *visible_tag(s, binding->name) = *(VisibleTag *)binding->shadowed;
        }
    }
    for (size_t i = s->bindings.count + 1; has_unused && i < end; i++) {
        const Decl *decl = s->bindings.items[i].decl;
        if (decl && !decl->read_count) lint_out_of_scope(&s->lint, decl);
    }
    s->scope--;
    if (UNLIKELY(s->mentions)) mention_scope_end(s->mentions);
}

void sema_bind(Sema *s, Decl *decl) {
    Ident *name = decl->name;
    if (name->decl) lint_shadow(&s->lint, decl, name->decl);
    if (s->scope != PROGRAM_SCOPE)
        LIST_PUSH(s->cx, &s->bindings, (Binding){name, decl, name->decl, decl->scope});
    name->decl = decl;
    decl->scope = s->scope;
}

Decl *sema_declared_in_this_scope(const Sema *s, const Ident *name) {
    Decl *decl = name->decl;
    return decl && decl->scope == s->scope && !decl->is_stand_in ? decl : NULL;
}

void sema_note_declaration(Sema *s, const Decl *decl, const char *what) {
    if (decl->loc) note_at(s->cx, decl->loc, "%s is here", what);
}

void sema_check_unique(Sema *s, const Ident *name, Loc loc) {
    const Decl *previous = sema_declared_in_this_scope(s, name);
    if (LIKELY(!previous)) return;
    error_at(s->cx, loc, "redefinition of '%s'", name->text);
    sema_note_declaration(s, previous, "previous definition");
}

Tag *sema_lookup_tag(Sema *s, Ident *name, bool *is_in_this_scope) {
    const VisibleTag *visible = visible_tag(s, name);
    *is_in_this_scope = visible->tag && visible->scope == s->scope;
    return visible->tag;
}

void sema_bind_tag(Sema *s, Tag *tag) {
    VisibleTag *visible = visible_tag(s, tag->name);
    if (s->scope != PROGRAM_SCOPE) {
        void *shadowed = arena_copy(s->arena, visible, sizeof *visible);
        LIST_PUSH(s->cx, &s->bindings, (Binding){.name = tag->name, .shadowed = shadowed});
    }
    *visible = (VisibleTag){tag, s->scope};
}

// Built-ins live in a scope outside the program's, so a user's declaration simply hides them.
Decl *sema_lookup_builtin(Sema *s, Ident *name) {
    static const uint8_t kinds[] = {[BUILTIN_TYPE] = DECL_TYPEDEF,
                                    [BUILTIN_CONSTANT] = DECL_ENUMERATOR,
                                    [BUILTIN_FUNCTION] = DECL_BUILTIN_FUNCTION};
    if (name->sema_flags & IDENT_IS_NO_BUILTIN) return NULL;
    BuiltinName *builtin = builtin_lookup(s->builtins, name);
    if (!builtin) {
        name->sema_flags |= IDENT_IS_NO_BUILTIN;
        return NULL;
    }
    Decl *decl = ARENA_NEW(s->arena, Decl);
    *decl = (Decl){.kind = kinds[builtin->kind],
                   .name = name,
                   .type = builtin->type,
                   .is_builtin = true,
                   .is_size_type = builtin->is_size_type,
                   .builtin = builtin};
    // A later #include may still supply the header.
    if (!builtin->missing_header && !name->decl) name->decl = decl;
    return decl;
}

bool sema_check_available(Sema *s, const BuiltinName *builtin, const Ident *spelling, Loc loc) {
    if (UNLIKELY(!requirement_met(s->cx, builtin->requirement)))
        return require(s->cx, loc, builtin->requirement,
                       arena_format(s->arena, "'%s'", spelling->text));
    if (LIKELY(!builtin->missing_header)) return true;
    const char *reserved = arena_format(
        s->arena, "%s%s", builtin->kind == BUILTIN_FUNCTION ? "__cl_" : "_CL_", builtin->name);
    error_at(s->cx, loc,
             "under -fcl-names=reserved, '%s' needs '#include <%s>'%s or the spelling '%s'",
             spelling->text, builtin->missing_header,
             strchr(builtin->missing_header, '/') ? ", '#include <opencl3.h>'" : "", reserved);
    diagnostic_replace(s->cx, loc, loc, reserved);
    return false;
}

const Type *sema_named_type(Sema *s, Decl *decl, Loc loc) {
    MENTION(s->mentions, DECL, ROLE_USE, loc, decl, NULL);
    // An unavailable type is still the best guess for checking what follows. Drivers' headers
    // declare functions for kinds of image that the device lacks.
    if (decl->is_builtin && !decl->is_used &&
        !(decl->type->kind == TYPE_IMAGE && source_is_system(s->cx, loc)))
        decl->is_used = sema_check_available(s, decl->builtin, decl->name, loc);
    if (!decl->is_builtin) lint_name(&s->lint, decl, loc);
    return decl->type;
}
