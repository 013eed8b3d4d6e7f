#include "ast/link_name.h"

#include "ast/mangle.h"

const char *function_link_name(Context *cx, const Function *function) {
    if (function->link_name) return function->link_name;
    const Decl *decl = function->decl;
    if (!function->is_overloadable) return decl->name->text;
    return mangle_function(cx, decl->name->text, decl->type->parameters, decl->type->count);
}

static void **slot_of(Unit *unit, const Function *function) {
    const Ident *name = ident_from(unit->cx, function_link_name(unit->cx, function));
    return table_slot_for(unit->cx, &unit->functions_by_link_name, (uintptr_t)name);
}

static void index_functions(Unit *unit) {
    for (size_t i = 0; i < unit->functions.count; i++) {
        Function *function = unit->functions.items[i];
        if (function->is_block || function->builtin) continue;
        void **slot = slot_of(unit, function);
        const Function *other = *slot;
        if (!other || (function->decl->is_defined && !other->decl->is_defined)) *slot = function;
    }
}

Function *unit_resolve_prototype(Unit *unit, Function *prototype) {
    if (!unit->functions_by_link_name.count) index_functions(unit);
    Function *found = *slot_of(unit, prototype);
    return found ? found : prototype;
}
