// Puts an initialiser's entries in order. Designators may name them in any order, and more than
// once.
#include "sema/internal.h"

// A merge sort, since the order of entries with one index matters.
static void sort_entries(Sema *s, AggregateEntry *entries, size_t count) {
    AggregateEntry *merged = heap_allocate(s->cx, count * sizeof *merged);
    for (size_t width = 1; width < count; width *= 2) {
        for (size_t start = 0; start < count; start += 2 * width) {
            size_t middle = MIN(start + width, count), end = MIN(start + 2 * width, count);
            for (size_t a = start, b = middle, at = start; at < end; at++) {
                bool takes_left = b == end || (a < middle && entries[a].index <= entries[b].index);
                merged[at] = entries[takes_left ? a++ : b++];
            }
        }
        memcpy(entries, merged, count * sizeof *merged);
    }
    heap_release(s->cx, merged);
}

// Without braces of its own, an aggregate changes only the parts that it names.
static bool is_partial(const Expr *value) {
    return value->kind == EXPR_AGGREGATE && value->flags & EXPR_IS_IMPLICIT;
}

static void append_parts(Sema *s, const Expr *value) {
    if (value->kind == EXPR_AGGREGATE) {
        for (size_t i = 0; i < value->aggregate.count; i++)
            LIST_PUSH(s->cx, &s->entries, value->aggregate.entries[i]);
    } else if (value->kind == EXPR_STRING) {
        for (size_t i = 0; i < MIN(value->string.length, value->type->count); i++) {
            const Type *element = value->type->element;
            uint64_t character = sema_wrap_integer((uint8_t)value->string.bytes[i], element);
            LIST_PUSH(s->cx, &s->entries,
                      (AggregateEntry){i, sema_integer(s, element->kind, character, value->loc)});
        }
    }
}

static Expr *part_at(Sema *s, Expr *whole, uint64_t index) {
    Loc loc = whole->loc;
    if (whole->type->kind == TYPE_ARRAY)
        return sema_index(s, whole, sema_integer(s, TYPE_INT, index, loc), loc, loc);
    return sema_member_at(s, whole, (uint32_t)index, loc);
}

static void assign_parts(Sema *s, StmtList *list, Expr *whole, const Expr *partial) {
    for (size_t i = 0; i < partial->aggregate.count; i++) {
        Expr *part = part_at(s, whole, partial->aggregate.entries[i].index);
        Expr *value = partial->aggregate.entries[i].value;
        if (is_partial(value))
            assign_parts(s, list, part, value);
        else
            sema_append_statement(s, list, STMT_EXPRESSION, value->loc)->expr =
                new_binary(s, EXPR_ASSIGN, 0, type_of(part), part, value, value->loc);
    }
}

// In {.inner = other, .inner.x = 1}, the rest of `other` stays (C99 6.7.8p19).
static Expr *merge_at_run_time(Sema *s, const AggregateEntry *run, size_t count) {
    StmtList list = {0};
    Loc loc = run->value->loc;
    Expr *copy = sema_variable_expr(s, sema_hold(s, &list, run->value), loc);
    for (size_t i = 1; i < count; i++) assign_parts(s, &list, copy, run[i].value);
    return sema_statements_expr(s, list.first, copy, loc);
}

static Expr *merge_run(Sema *s, const AggregateEntry *run, size_t count) {
    size_t first = count - 1, start = s->entries.count;
    while (first > 0 && is_partial(run[first].value)) first--;
    if (first) lint_overridden(&s->lint, run[first - 1].value, run[first].value);
    if (first == count - 1) return run[first].value;
    const Expr *whole = run[first].value, *culprit;
    if (whole->kind != EXPR_AGGREGATE) whole = sema_constant_form(s, run[first].value, &culprit);
    if (!whole) return merge_at_run_time(s, run + first, count - first);
    append_parts(s, whole);
    for (size_t i = first + 1; i < count; i++) append_parts(s, run[i].value);
    Expr *merged = sema_take_entries(s, run[count - 1].value->type, start, run[first].value->loc);
    if (is_partial(run[first].value)) merged->flags = EXPR_IS_IMPLICIT;
    return merged;
}

static size_t normalize(Sema *s, AggregateEntry *entries, size_t count) {
    size_t kept = 1;
    while (kept < count && entries[kept - 1].index < entries[kept].index) kept++;
    if (kept >= count) return count;
    sort_entries(s, entries, count);
    kept = 0;
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && entries[end].index == entries[start].index) end++;
        entries[kept++] =
            (AggregateEntry){entries[start].index, merge_run(s, entries + start, end - start)};
    }
    return kept;
}

Expr *sema_take_entries(Sema *s, const Type *type, size_t start, Loc loc) {
    size_t first = start, end = s->entries.count;
    if (type->tag && type->tag->is_union && end > start) {
        // Naming another member discards what came before.
        const AggregateEntry *all = s->entries.items;
        for (first = end - 1; first > start && all[first - 1].index == all[first].index;) first--;
    }
    s->entries.count = start;
    Expr *e = new_expr(s, EXPR_AGGREGATE, type->bare, loc);
    if (first == end) return e;
    e->aggregate.entries =
        arena_copy(s->arena, s->entries.items + first, (end - first) * sizeof(AggregateEntry));
    e->aggregate.count = normalize(s, e->aggregate.entries, end - first);
    return e;
}
