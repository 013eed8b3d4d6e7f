// The functions that share a name, indexed by their parameters: generated code has thousands.
#include "sema/internal.h"

typedef struct OverloadSet {
    Function *last;
    Table by_parameters; // all but the first
} OverloadSet;

typedef struct {
    const Type *const *types;
    size_t count;
} Parameters;

// Compatible types have the same hash.
static uint64_t hash_parameters(Parameters parameters) {
    uint64_t hash = 0;
    for (size_t i = 0; i < parameters.count; i++) {
        const Type *type = parameters.types[i];
        for (; type->kind == TYPE_POINTER || type->kind == TYPE_ARRAY; type = type->element)
            hash = hash_mix(hash, type->kind == TYPE_POINTER ? type->element->space + 1 : 0);
        bool has_equals =
            type_is_integer(type) || type->kind == TYPE_FUNCTION || type->kind == TYPE_BLOCK;
        hash = hash_mix(hash, has_equals ? type->kind : (uintptr_t)type->bare);
    }
    return hash;
}

static bool takes(const void *function, const void *key) {
    const Type *type = ((const Function *)function)->decl->type;
    const Parameters *parameters = key;
    if (type->count != parameters->count) return false;
    for (size_t i = 0; i < type->count; i++)
        if (!sema_types_compatible(type->parameters[i], parameters->types[i])) return false;
    return true;
}

static void **slot_for(Sema *s, OverloadSet *set, Parameters parameters) {
    return table_slot(s->cx, &set->by_parameters, hash_parameters(parameters), takes, &parameters);
}

void sema_add_overload(Sema *s, Function *first, Function *function) {
    if (!first->overloads) {
        first->overloads = ARENA_NEW(s->arena, OverloadSet);
        first->overloads->last = first;
    }
    OverloadSet *set = first->overloads;
    set->last->next_overload = function;
    set->last = function;
    const Type *type = function->decl->type;
    *slot_for(s, set, (Parameters){type->parameters, type->count}) = function;
}

Function *sema_find_overload(Sema *s, Function *first, const Type *const *parameters,
                             size_t count) {
    Parameters key = {parameters, count};
    if (takes(first, &key)) return first;
    return first->overloads ? *slot_for(s, first->overloads, key) : NULL;
}

Function *sema_unmarked_overload(Function *first) {
    Function *function = first;
    while (function && function->is_overloadable) function = function->next_overload;
    return function;
}
