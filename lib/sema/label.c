// Labels: those of a switch, and those that goto names.
#include "sema/internal.h"

// Each value of a GNU case range becomes a case.
enum { MAX_CASE_RANGE = 4096, MAX_RANGED_CASES = 1 << 18 };

typedef struct {
    Label label;
    const StatementRegion *region;
} NamedLabel;

typedef struct Goto {
    const NamedLabel *target;
    const StatementRegion *region;
    Loc loc;
} Goto;

static void place_label(Sema *s, StmtList *list, Label *label, Loc loc) {
    label->loc = loc;
    label->is_defined = true;
    s->body->function->has_labels = true;
    sema_append_statement(s, list, STMT_LABEL, loc)->label = label;
}

static void add_case(Sema *s, StmtList *list, Enclosure *enclosure, Int128 value, Loc loc) {
    Switch *selection = enclosure->stmt->selection;
    Label *label = ARENA_NEW(s->arena, Label), *previous = enclosure->last_case;
    label->value = value.low;
    label->high_half = value.high;
    enclosure->has_unordered_cases |= previous && previous->value >= value.low;
    *(previous ? &previous->next : &selection->cases) = enclosure->last_case = label;
    selection->case_count++;
    place_label(s, list, label, loc);
}

static void add_default(Sema *s, StmtList *list, Switch *selection, Loc loc) {
    if (selection->default_label) {
        error_at(s->cx, loc, "multiple default labels in one switch");
        note_at(s->cx, selection->default_label->loc, "the first is here");
    }
    selection->default_label = ARENA_NEW(s->arena, Label);
    place_label(s, list, selection->default_label, loc);
}

static Expr *case_value(Sema *s, const Switch *selection, Expr *value) {
    value = sema_int128_constant(s, value, "a case's value");
    if (value && value->kind == EXPR_INTEGER) lint_case(&s->lint, selection, value);
    return value && !is_error(selection->value) ? sema_convert(s, value, type_of(selection->value))
                                                : NULL;
}

void sema_case(Sema *s, StmtList *list, Expr *value, Expr *last, Loc loc) {
    Enclosure *enclosure = s->body->enclosure;
    while (enclosure && enclosure->stmt && enclosure->stmt->kind != STMT_SWITCH)
        enclosure = enclosure->outer;
    if (!enclosure || !enclosure->stmt) {
        error_at(s->cx, loc, "'%s' is not in a switch", value ? "case" : "default");
        return;
    }
    Switch *selection = enclosure->stmt->selection;
    if (!value) {
        add_default(s, list, selection, loc);
        return;
    }
    const Expr *from = case_value(s, selection, value);
    const Expr *to = from && last ? case_value(s, selection, last) : from;
    if (!to) return;
    Int128 distance = int128_add(expr_int128(to), int128_negate(expr_int128(from)));
    uint64_t more = distance.low;
    if (distance.high || more >= MAX_CASE_RANGE) {
        (void)REJECT(s, to, "a case range must have from 1 to the limit of %d values",
                     MAX_CASE_RANGE);
        return;
    }
    if ((s->ranged_cases += more) > MAX_RANGED_CASES)
        fatal_at(s->cx, loc, "case ranges have more values in all than the limit of %d",
                 MAX_RANGED_CASES);
    for (uint64_t i = 0; i <= more; i++)
        add_case(s, list, enclosure, int128_add(expr_int128(from), (Int128){i, 0}), from->first);
}

static bool has_same_value(const void *first, const void *second) {
    const Label *a = first, *b = second;
    return a->value == b->value && a->high_half == b->high_half;
}

void sema_check_duplicate_cases(Sema *s, const Switch *selection) {
    Table seen = {0};
    Loc reported = NO_LOC;
    for (Label *label = selection->cases; label; label = label->next) {
        uint64_t hash = hash_mix(hash_mix(0, label->high_half), label->value);
        void **slot = table_slot(s->cx, &seen, hash, has_same_value, label);
        const Label *previous = *slot;
        if (previous && label->loc != reported) {
            error_at(s->cx, label->loc, "duplicate case value '%lld'", (long long)label->value);
            note_at(s->cx, previous->loc, "previous case is here");
            reported = label->loc;
        }
        *slot = label;
    }
    table_release(s->cx, &seen);
}

static void **label_slot(Sema *s, const Ident *name) {
    return table_slot_for(s->cx, &s->body->labels, (uintptr_t)name);
}

static NamedLabel *new_label(Sema *s, Ident *name) {
    return arena_copy(s->arena, &(NamedLabel){.label.name = name}, sizeof(NamedLabel));
}

static NamedLabel *label_named(Sema *s, Ident *name) {
    void **slot = label_slot(s, name);
    if (!*slot) *slot = new_label(s, name);
    return *slot;
}

typedef struct HiddenLabel {
    Ident *name;
    NamedLabel *outer;
} HiddenLabel;

void sema_local_label(Sema *s, Ident *name) {
    HiddenLabel hidden = {name, label_named(s, name)};
    LIST_PUSH(s->cx, &s->body->hidden_labels, hidden);
    *label_slot(s, name) = new_label(s, name);
}

void sema_end_local_labels(Sema *s, size_t count) {
    for (; count; count--) {
        HiddenLabel hidden = LIST_POP(&s->body->hidden_labels);
        *label_slot(s, hidden.name) = hidden.outer;
    }
}

void sema_label(Sema *s, StmtList *list, Ident *name, Loc loc) {
    NamedLabel *named = label_named(s, name);
    if (named->label.is_defined) {
        error_at(s->cx, loc, "redefinition of label '%s'", name->text);
        note_at(s->cx, named->label.loc, "previous definition is here");
    }
    sema_check_reserved_name(s, name, loc);
    named->region = s->body->region;
    place_label(s, list, &named->label, loc);
    MENTION(s->mentions, LABEL, ROLE_DEFINITION, loc, &named->label, NULL);
}

void sema_goto(Sema *s, StmtList *list, Ident *name, Loc loc) {
    NamedLabel *target = label_named(s, name);
    LIST_PUSH(s->cx, &s->body->gotos, (Goto){target, s->body->region, loc});
    sema_append_statement(s, list, STMT_GOTO, loc)->label = &target->label;
    MENTION(s->mentions, LABEL, ROLE_USE, loc, &target->label, NULL);
}

void sema_check_gotos(Sema *s) {
    Body *body = s->body;
    for (size_t i = 0; i < body->gotos.count; i++) {
        const Goto *jump = &body->gotos.items[i];
        const StatementRegion *region = jump->region;
        while (region && region != jump->target->region) region = region->outer;
        if (!jump->target->label.is_defined)
            error_at(s->cx, jump->loc, "use of undeclared label '%s'",
                     jump->target->label.name->text);
        else if (region != jump->target->region)
            error_at(s->cx, jump->loc, "cannot jump into a statement expression");
    }
    LIST_RELEASE(s->cx, &body->gotos);
    LIST_RELEASE(s->cx, &body->hidden_labels);
    table_release(s->cx, &body->labels);
}
