#include "ir/argument.h"

// Whether the typedef in a parameter's specifiers stands for this part of its type.
static bool is_named_by(const Ident *name, const Type *type) {
    const Decl *decl = name->decl;
    if (decl && decl->kind == DECL_TYPEDEF) return decl->type->bare == type->bare;
    return type->kind != TYPE_POINTER && type->kind != TYPE_ARRAY;
}

const char *argument_type_name(Context *cx, const Decl *parameter) {
    const Type *type = parameter->type;
    const Ident *typedef_name = parameter->spelled_type;
    if (type->kind == TYPE_IMAGE) return strchr(type_name(cx, type->bare), ' ') + 1;
    if (type->kind == TYPE_PIPE) type = type->element;

    // As with Clang, a typedef of the pointer itself is looked through.
    const char *suffix = "";
    if (type->kind == TYPE_POINTER) {
        type = type->element;
        suffix = "*";
    }
    for (;; type = type->element) {
        if (typedef_name && is_named_by(typedef_name, type))
            return ARENA_JOIN(&cx->arena, typedef_name->text, suffix);
        if (type->kind != TYPE_POINTER) break;
        suffix = ARENA_JOIN(&cx->arena, suffix, "*");
    }
    return ARENA_JOIN(&cx->arena, type_name(cx, type->bare), suffix);
}

unsigned argument_qualifiers(const Decl *parameter) {
    const Type *type = parameter->type;
    if (type->kind != TYPE_POINTER) return 0;
    const Type *target = type->element;
    return (type->qualifiers & QUALIFIER_RESTRICT) |
           (target->qualifiers & (QUALIFIER_CONST | QUALIFIER_VOLATILE)) |
           (target->space == SPACE_CONSTANT ? QUALIFIER_CONST : 0);
}

const char *argument_qualifier_words(const Decl *parameter) {
    static const char words[][24] = {
        [QUALIFIER_CONST] = "const",
        [QUALIFIER_VOLATILE] = "volatile",
        [QUALIFIER_CONST | QUALIFIER_VOLATILE] = "const volatile",
        [QUALIFIER_RESTRICT] = "restrict",
        [QUALIFIER_RESTRICT | QUALIFIER_CONST] = "restrict const",
        [QUALIFIER_RESTRICT | QUALIFIER_VOLATILE] = "restrict volatile",
        [QUALIFIER_RESTRICT | QUALIFIER_CONST | QUALIFIER_VOLATILE] = "restrict const volatile",
    };
    return parameter->type->kind == TYPE_PIPE ? "pipe" : words[argument_qualifiers(parameter)];
}
