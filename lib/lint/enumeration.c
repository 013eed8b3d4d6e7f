// Which enumeration a value belongs to, and switches that do not fit their value.
#include "lint/internal.h"

typedef struct {
    const Tag *tag;
    Decl *const *enumerators;
    size_t count;
} Enumeration;

static void **slot_of(Lint *l, const void *key) {
    return table_slot_for(l->cx, &l->enumerations, (uintptr_t)key);
}

void lint_enumeration(Lint *l, const Tag *tag, Decl *const *enumerators, size_t count) {
    Arena *arena = &l->cx->arena;
    if (!count) return;
    Enumeration *enumeration = ARENA_NEW(arena, Enumeration);
    *enumeration =
        (Enumeration){tag, arena_copy(arena, enumerators, count * sizeof(Decl *)), count};
    *slot_of(l, tag) = enumeration;
    for (size_t i = 0; i < count; i++) *slot_of(l, enumerators[i]) = enumeration;
}

void lint_enumerator_use(Lint *l, Expr *number, const Decl *enumerator) {
    lint_remember(l, number, (LintOrigin){.enumerator = enumerator});
}

const Tag *lint_enumeration_of(Lint *l, const Expr *e) {
    if (e->type->tag) return e->type->tag->is_enum ? e->type->tag : NULL;
    const Decl *enumerator = e->flags & EXPR_IS_NAMED ? lint_origin(l, e).enumerator : NULL;
    const Enumeration *enumeration = enumerator ? *slot_of(l, enumerator) : NULL;
    return enumeration ? enumeration->tag : NULL;
}

void lint_case(Lint *l, const Switch *selection, const Expr *value) {
    const Expr *tested = without_implicit_casts(selection->value);
    const Type *type = tested->type;
    if (!type_is_integer(type) || !is_integer_constant(value)) return;
    // Bits that fit either as signed or as unsigned pass.
    if (type_size(type) < type_size(value->type) && type->kind != TYPE_BOOL &&
        (is_below_zero(value) ? ~value->integer : value->integer) >> 8 * type_size(type))
        WARN(l, SWITCH, value->first, value, "case %s is outside the range of '%s'",
             lint_integer_text(l, value), lint_spell(l, type));
}

static void check_coverage(Lint *l, const Switch *selection, const Enumeration *enumeration) {
    enum { MAX_NAMES = 3 };
    Context *cx = l->cx;
    uint64_t mask = UINT64_MAX >> (64 - 8 * MIN(type_size(selection->value->type), 8));
    Table declared = {0}, handled = {0};
    for (size_t i = 0; i < enumeration->count; i++)
        *table_slot_for(cx, &declared, enumeration->enumerators[i]->value & mask) = l;
    Loc reported = NO_LOC; // the values of a range share a place
    for (const Label *label = selection->cases; label; label = label->next) {
        *table_slot_for(cx, &handled, label->value & mask) = l;
        if (*table_slot_for(cx, &declared, label->value & mask) || label->loc == reported) continue;
        reported = label->loc;
        warn_at(cx, WARNING_SWITCH, label->loc, "no enumerator of '%s' has this value",
                lint_spell(l, enumeration->tag->type));
    }
    const char *names = "";
    unsigned count = 0;
    for (size_t i = 0; i < enumeration->count && !selection->default_label; i++) {
        const Decl *enumerator = enumeration->enumerators[i];
        void **slot = table_slot_for(cx, &handled, enumerator->value & mask);
        if (*slot) continue;
        *slot = l;
        if (++count <= MAX_NAMES)
            names =
                ARENA_JOIN(&cx->arena, names, *names ? ", '" : "'", enumerator->name->text, "'");
    }
    if (count)
        WARN(l, SWITCH, selection->value->first, selection->value,
             "the switch has no case for %s%s", names, count > MAX_NAMES ? " and more" : "");
    table_release(cx, &declared);
    table_release(cx, &handled);
}

void lint_switch(Lint *l, const Switch *selection, Loc loc) {
    const Expr *value = without_implicit_casts(selection->value);
    if (!is_function_sound(l) || value->kind == EXPR_INTEGER) return;
    if (is_truth_value(value)) WARN(l, SWITCH_BOOL, loc, value, "switch on a truth value");
    const Enumeration *enumeration = value->type->tag ? *slot_of(l, value->type->tag) : NULL;
    if (enumeration && warning_enabled(l->cx, WARNING_SWITCH, loc))
        check_coverage(l, selection, enumeration);
}
