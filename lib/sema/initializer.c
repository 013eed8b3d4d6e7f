// Initialiser lists (C99 6.7.8). A stack of levels follows the object that is being filled; a level
// starts at a brace, or where braces were left out or a designator reaches inside a part.
#include "sema/internal.h"

typedef struct ListLevel {
    const Type *type; // TYPE_ERROR once a mistake makes the rest meaningless
    uint64_t next;    // the element or member that the next value is for
    uint64_t repeats; // how many more elements a range designator gives that value to
    size_t first_entry;
    Loc loc;
    bool has_brace, has_reported_excess, has_error;
} ListLevel;

static ListLevel *top(Sema *s) { return &LIST_LAST(&s->levels); }

static void push_level(Sema *s, const Type *type, Loc loc, bool has_brace) {
    LIST_PUSH(s->cx, &s->levels,
              (ListLevel){.type = type->bare,
                          .first_entry = s->entries.count,
                          .loc = loc,
                          .has_brace = has_brace});
}

static void give_up(Sema *s) {
    top(s)->type = s->error_type;
    top(s)->next = top(s)->repeats = 0;
}

static uint64_t capacity_of(const Type *type) {
    if (type->kind == TYPE_ARRAY) return type->is_unsized ? UINT64_MAX : type->count;
    if (type->kind == TYPE_RECORD) return type->tag->member_count;
    return type->kind == TYPE_VECTOR || type->kind == TYPE_ERROR ? UINT64_MAX : 1;
}

static bool is_full(const ListLevel *level) { return level->next >= capacity_of(level->type); }

static const Type *next_type(const ListLevel *level) {
    const Type *type = level->type;
    if (type->kind == TYPE_RECORD) return type->tag->members[level->next].type->bare;
    return type->kind == TYPE_ARRAY || type->kind == TYPE_VECTOR ? type->element : type;
}

static void add_entry(Sema *s, Expr *value) {
    ListLevel *level = top(s);
    level->has_error |= is_error(value);
    if (level->repeats && !is_error(value)) {
        const Expr *culprit;
        Expr *constant = sema_constant_form(s, value, &culprit);
        if (constant)
            sema_count_repetition(s, constant, level->repeats, value->first);
        else
            (void)REJECT(s, culprit, "the value for a range of elements must be constant");
        for (; constant && level->repeats; level->repeats--)
            LIST_PUSH(s->cx, &s->entries, (AggregateEntry){level->next++, constant});
    }
    LIST_PUSH(s->cx, &s->entries, (AggregateEntry){level->next++, value});
    level->repeats = 0;
    if (level->type->kind == TYPE_RECORD && level->type->tag->is_union) level->next = UINT64_MAX;
}

static Expr *finish_array(Sema *s, const ListLevel *level) {
    Expr *e = sema_take_entries(s, level->type, level->first_entry, level->loc);
    if (!level->type->is_unsized) return e;
    size_t count = e->aggregate.count;
    e->type = type_array(s->types, e->type->element,
                         count ? e->aggregate.entries[count - 1].index + 1 : 0);
    return sema_check_object_size(s, e->type, level->loc) ? e : sema_error_expr(s, level->loc);
}

static Expr *finish_vector(Sema *s, const ListLevel *level, size_t count, Loc last) {
    Expr **parts = ARENA_ARRAY(s->arena, Expr *, count);
    for (size_t i = 0; i < count; i++) parts[i] = s->entries.items[level->first_entry + i].value;
    return sema_vector_literal(s, level->type, parts, count, level->loc, last);
}

static Expr *empty_value(Sema *s, const Type *type, Loc loc) {
    if (type->kind == TYPE_POINTER || type->kind == TYPE_VECTOR)
        return new_expr(s, EXPR_ZERO, type, loc);
    return sema_convert_implicitly(s, sema_integer(s, TYPE_INT, 0, loc), type, FOR_INITIALIZATION);
}

static Expr *finish_level(Sema *s, Loc last) {
    ListLevel level = LIST_POP(&s->levels);
    size_t count = s->entries.count - level.first_entry;
    const Type *type = level.type;
    Expr *e;
    if (level.has_error || type->kind == TYPE_ERROR)
        e = sema_error_expr(s, level.loc);
    else if (type->kind == TYPE_ARRAY)
        e = finish_array(s, &level);
    else if (type->kind == TYPE_RECORD)
        e = sema_take_entries(s, type, level.first_entry, level.loc);
    else if (!count)
        e = empty_value(s, type, level.loc);
    else if (type->kind == TYPE_VECTOR)
        e = finish_vector(s, &level, count, last);
    else
        e = s->entries.items[level.first_entry].value;
    s->entries.count = level.first_entry;
    if (!level.has_brace) e->flags |= EXPR_IS_IMPLICIT;
    return with_range(e, level.loc, last);
}

static void close_level(Sema *s) { add_entry(s, finish_level(s, top(s)->loc)); }

static void return_to_brace(Sema *s) {
    while (!top(s)->has_brace) close_level(s);
}

// Moves to the next part that takes a value. Gives NULL, with a warning, if there is none.
static const Type *next_part(Sema *s, Loc loc) {
    while (is_full(top(s)) && !top(s)->has_brace) close_level(s);
    ListLevel *level = top(s);
    if (!is_full(level)) {
        const Type *type = next_type(level);
        if (!type->is_unsized) return type;
        error_at(s->cx, loc, "an array member of unknown size cannot be initialized");
        return s->error_type;
    }
    if (!level->has_reported_excess)
        warn_at(s->cx, WARNING_EXCESS_INITIALIZERS, loc,
                "excess elements in the initializer of '%s'", spell(s, level->type));
    level->has_reported_excess = true;
    return NULL;
}

static bool is_string_for(const Type *type, const Expr *value) {
    return type->kind == TYPE_ARRAY && is_string_literal(value) &&
           (type->element->kind == TYPE_CHAR || type->element->kind == TYPE_UCHAR);
}

static Expr *string_for(Sema *s, const Type *type, const Expr *literal) {
    Expr *string = copy_expr(s, literal->decl->initializer);
    size_t length = string->string.length;
    string->type = type->is_unsized ? type_array(s->types, type->element, length) : type->bare;
    if (length - 1 > string->type->count)
        warn_at(s->cx, WARNING_EXCESS_INITIALIZERS, string->loc, "the string is too long for '%s'",
                spell(s, string->type));
    return string;
}

Expr *sema_initial_value(Sema *s, const Type *type, const Decl *typedef_decl, Expr *value) {
    if (type->kind != TYPE_ARRAY || is_error(value))
        return sema_convert_to_spelled(s, value, type, FOR_INITIALIZATION, typedef_decl);
    if (is_string_for(type, value)) return string_for(s, type, value);
    if (value->kind == EXPR_COMPOUND_LITERAL && sema_types_compatible(type, value->type))
        return value->decl->initializer;
    return REJECT_AT(s, value->first, value,
                     "an array needs an initializer list or a string literal");
}

// char text[] = {"a"} has braces around a value that is for the whole array.
static bool take_braced_string(Sema *s, const Expr *value) {
    ListLevel *level = top(s);
    if (level->next || s->entries.count != level->first_entry || !level->has_brace ||
        !is_string_for(level->type, value))
        return false;
    const Expr *string = string_for(s, level->type, value);
    level->type = string->type;
    while (level->next < MIN(string->string.length, string->type->count)) {
        const Type *element = string->type->element;
        uint64_t character = sema_wrap_integer((uint8_t)string->string.bytes[level->next], element);
        add_entry(s, sema_integer(s, element->kind, character, string->loc));
    }
    level->next = string->type->count;
    return true;
}

void sema_list_value(Sema *s, Expr *value) {
    if (UNLIKELY(is_error(value))) top(s)->has_error = true;
    if (UNLIKELY(value->type->kind == TYPE_ARRAY) && take_braced_string(s, value)) return;
    for (const Type *type; (type = next_part(s, value->first));) {
        if (top(s)->type->kind == TYPE_VECTOR) {
            add_entry(s, value);
            return;
        }
        if (!type_is_aggregate(type) || type == type_of(value) || is_string_for(type, value) ||
            is_error(value)) {
            add_entry(s, sema_initial_value(s, type, NULL, value));
            return;
        }
        if (!capacity_of(type) || !type_size(type)) {
            add_entry(s, REJECT(s, value, "the initializer of empty type '%s' needs braces",
                                spell(s, type)));
            return;
        }
        if (top(s)->has_brace)
            lint_missing_braces(&s->lint, type, value, s->entries.count == top(s)->first_entry);
        push_level(s, type, value->first, false);
    }
}

void sema_begin_list(Sema *s, const Type *type, Loc loc) {
    if (!type_is_complete(type) && !type->is_unsized) {
        error_at(s->cx, loc, "cannot initialize incomplete type '%s'", spell(s, type->bare));
        type = s->error_type;
    }
    push_level(s, type, loc, true);
}

void sema_open_brace(Sema *s, Loc loc) {
    const Type *type = next_part(s, loc);
    if (type) lint_scalar_braces(&s->lint, top(s)->type, type, loc);
    push_level(s, type ? type : s->error_type, loc, true);
}

Expr *sema_end_list(Sema *s, Loc loc) {
    return_to_brace(s);
    return finish_level(s, loc);
}

void sema_close_brace(Sema *s, Loc loc) {
    Expr *value = sema_end_list(s, loc);
    if (!is_full(top(s))) add_entry(s, value);
}

// Gives the level that a designator chooses a part of, or NULL if that is not of `kind`.
static ListLevel *designated_level(Sema *s, bool is_first, TypeKind kind, Loc loc) {
    if (is_first)
        return_to_brace(s);
    else
        push_level(s, next_part(s, loc), loc, false);
    const Type *type = top(s)->type;
    if (type->kind == kind) return top(s);
    if (type->kind != TYPE_ERROR)
        error_at(s->cx, loc, "%s designator cannot initialize '%s'",
                 kind == TYPE_ARRAY ? "an array" : "a member", spell(s, type));
    give_up(s);
    return NULL;
}

void sema_designate_member(Sema *s, Ident *name, Loc loc, bool is_first) {
    for (ListLevel *level; (level = designated_level(s, is_first, TYPE_RECORD, loc));
         is_first = false) {
        int index = sema_find_member(s, level->type->tag, name);
        if (index < 0) {
            sema_report_no_member(s, level->type, NULL, name, loc);
            give_up(s);
            return;
        }
        level->next = (uint64_t)index;
        const Member *member = &level->type->tag->members[index];
        if (!member->name) continue;
        MENTION(s->mentions, MEMBER, ROLE_WRITE, loc, member, level->type->tag);
        return;
    }
}

void sema_mention_designator(Sema *s, Loc dot, bool is_first) {
    const ListLevel *level = top(s);
    while (is_first && !level->has_brace) level--;
    if (is_first || !is_full(level))
        MENTION(s->mentions, SELECTOR, ROLE_USE, dot, is_first ? level->type : next_type(level),
                NULL);
}

static const Expr *checked_index(Sema *s, const Type *array, Expr *index) {
    const Expr *value = sema_integer_constant(s, index, "an array designator");
    if (!value ||
        (!is_negative(value) && value->integer < MIN(capacity_of(array), MAX_OBJECT_SIZE)))
        return value;
    (void)REJECT(s, value, "array designator is outside '%s'", spell(s, array));
    return NULL;
}

void sema_designate_index(Sema *s, Expr *index, Expr *last, bool is_first) {
    ListLevel *level = designated_level(s, is_first, TYPE_ARRAY, index->first);
    if (!level) return;
    const Expr *from = checked_index(s, level->type, index);
    const Expr *to = from && last ? checked_index(s, level->type, last) : from;
    if (to && to->integer < from->integer) {
        (void)REJECT(s, to, "this range of elements is empty");
        to = NULL;
    }
    if (!to) {
        give_up(s);
        return;
    }
    level->next = from->integer;
    level->repeats = to->integer - from->integer;
}
