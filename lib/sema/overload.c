// Overload resolution, with Clang's ranking: C++'s rules, and the conversions of C as a last
// resort.
#include "sema/internal.h"

// How well an argument suits a parameter; lower is better.
typedef enum {
    RANK_EXACT,
    RANK_QUALIFIED, // this and the next two: a pointer gains one, two or three qualifiers or spaces
    RANK_PROMOTION = RANK_QUALIFIED + 3,
    RANK_CONVERSION, // the next three: to a void pointer that also gains qualifiers or spaces
    RANK_POINTER_TO_BOOL = RANK_CONVERSION + 4,
    RANK_SPLAT,
    RANK_DROPPED_QUALIFIERS,
    RANK_INCOMPATIBLE_POINTER,
    RANK_NONE,
} Rank;

typedef struct {
    const Type *const *parameters;
    size_t count;
    Function *function; // one of these two is set
    const BuiltinOverload *overload;
    uint8_t *ranks;
} Candidate;

typedef struct {
    Candidate *items;
    size_t count;
} Candidates;

static Rank rank_pointer(const Type *from, const Type *to) {
    unsigned added = to->element->qualifiers & ~from->element->qualifiers;
    int gains = !!(added & QUALIFIER_CONST) + !!(added & QUALIFIER_VOLATILE) +
                (to->element->space != from->element->space);
    switch (sema_classify_pointers(from, to)) {
    case POINTER_SAME: return RANK_EXACT;
    case POINTER_WIDENS: return RANK_QUALIFIED + MAX(gains, 1) - 1;
    case POINTER_VOID: return RANK_CONVERSION + gains;
    case POINTER_DROPS_QUALIFIERS: return RANK_DROPPED_QUALIFIERS;
    case POINTER_CHANGES_SIGN:
    case POINTER_INCOMPATIBLE: return RANK_INCOMPATIBLE_POINTER;
    default: return RANK_NONE;
    }
}

static Rank rank_number(const Sema *s, const Type *from, const Type *to) {
    if (to->kind == TYPE_VECTOR) return RANK_SPLAT;
    if (!type_is_arithmetic(to)) return RANK_NONE;
    bool is_promotion =
        from->kind == TYPE_FLOAT ? to->kind == TYPE_DOUBLE : sema_promoted_type(s, from) == to;
    return is_promotion ? RANK_PROMOTION : RANK_CONVERSION;
}

static Rank rank_argument(const Sema *s, const Expr *argument, const Type *to) {
    const Type *from = type_of(argument);
    if (from == to) return RANK_EXACT;
    if (to->kind == TYPE_POINTER) {
        if (sema_is_null_constant(argument)) return RANK_CONVERSION;
        return from->kind == TYPE_POINTER ? rank_pointer(from, to) : RANK_NONE;
    }
    if (type_is_opaque(to))
        return sema_converts_to_opaque(argument, to) ? RANK_CONVERSION : RANK_NONE;
    if (type_is_arithmetic(from)) return rank_number(s, from, to);
    return from->kind == TYPE_POINTER && to->kind == TYPE_BOOL ? RANK_POINTER_TO_BOOL : RANK_NONE;
}

// Gives the index of the first argument that does not suit, or site->count.
static size_t rank_arguments(const Sema *s, const CallSite *site, const Type *const *parameters,
                             uint8_t *ranks) {
    size_t i = 0;
    while (i < site->count &&
           (ranks[i] = rank_argument(s, site->arguments[i], parameters[i])) != RANK_NONE)
        i++;
    return i;
}

// The worst conversion that draws a warning, or a rank below all of those.
static Rank worst_flaw(const Candidate *candidate) {
    Rank worst = RANK_SPLAT;
    for (size_t i = 0; i < candidate->count; i++) worst = MAX(worst, candidate->ranks[i]);
    return worst;
}

static bool is_better(const Candidate *a, const Candidate *b) {
    // atomic_add(uint_pointer, 1) must not hesitate between its two arguments.
    if (worst_flaw(a) != worst_flaw(b)) return worst_flaw(a) < worst_flaw(b);
    bool wins_once = false;
    for (size_t i = 0; i < a->count; i++) {
        if (a->ranks[i] > b->ranks[i]) return false;
        wins_once |= a->ranks[i] < b->ranks[i];
    }
    return wins_once;
}

// Keeps those that the arguments suit.
static Candidates viable_among(Sema *s, const CallSite *site, Candidates all) {
    Arena *scratch = &s->cx->scratch;
    Candidates viable = {arena_allocate(scratch, all.count * sizeof(Candidate)), 0};
    uint8_t *ranks = arena_allocate(scratch, site->count);
    for (const Candidate *candidate = all.items; candidate < all.items + all.count; candidate++) {
        if (candidate->count != site->count ||
            rank_arguments(s, site, candidate->parameters, ranks) != site->count)
            continue;
        viable.items[viable.count] = *candidate;
        viable.items[viable.count++].ranks = ranks;
        ranks = arena_allocate(scratch, site->count);
    }
    return viable;
}

// A user's overload also beats a built-in that is no better: the built-in may be newer than the
// kernel.
static bool beats(const Candidate *a, const Candidate *b) {
    return a->function && b->overload ? !is_better(b, a) : is_better(a, b);
}

static const Candidate *best_of(Candidates viable) {
    if (!viable.count) return NULL;
    const Candidate *best = viable.items, *end = viable.items + viable.count;
    for (const Candidate *other = best + 1; other < end; other++)
        if (beats(other, best)) best = other;
    for (const Candidate *other = viable.items; other < end; other++)
        if (other != best && !beats(best, other)) return NULL;
    return best;
}

static Candidates gather(Sema *s, Function *functions, BuiltinName *builtin, bool only_enabled) {
    size_t builtin_count = 0, count = 0;
    const BuiltinOverload *overloads =
        builtin ? builtin_overloads(s->builtins, builtin, &builtin_count) : NULL;
    for (const Function *function = functions; function; function = function->next_overload)
        count++;
    Candidates all = {arena_allocate(&s->cx->scratch, (count + builtin_count) * sizeof(Candidate)),
                      0};
    for (Function *function = functions; function; function = function->next_overload) {
        const Type *type = function->decl->type;
        all.items[all.count++] =
            (Candidate){.parameters = type->parameters, .count = type->count, .function = function};
    }
    for (size_t i = 0; i < builtin_count; i++) {
        const BuiltinOverload *overload = &overloads[i];
        if (!only_enabled || requirement_met(s->cx, overload->requirement))
            all.items[all.count++] = (Candidate){
                .parameters = overload->parameters, .count = overload->count, .overload = overload};
    }
    return all;
}

static const char *signature(Sema *s, const char *name, const Type *const *types, size_t count) {
    return ARENA_JOIN(s->arena, name, "(", type_list_name(s->cx, types, count), ")");
}

// The fewer arguments that miss, and the smaller the misses, the lower this is.
static unsigned distance_of(const Sema *s, const CallSite *site, const Candidate *candidate) {
    unsigned distance = candidate->count == site->count ? 0 : 1000;
    for (size_t i = 0; i < MIN(site->count, candidate->count); i++) {
        const Type *from = site->arguments[i]->type, *to = candidate->parameters[i];
        Rank rank = rank_argument(s, site->arguments[i], to);
        distance += rank;
        if (rank == RANK_NONE)
            distance += 10 + 4 * (from->lanes != to->lanes) + 4 * (from->kind != to->kind);
        if (from->element && to->element) distance += from->element->bare != to->element->bare;
    }
    return distance;
}

static void note_candidate(Sema *s, const CallSite *site, const Candidate *candidate) {
    const char *reason = "";
    uint8_t *ranks = arena_allocate(&s->cx->scratch, site->count);
    size_t miss;
    if (candidate->count != site->count)
        reason = arena_format(s->arena, " takes %zu argument%s, not %zu", candidate->count,
                              candidate->count == 1 ? "" : "s", site->count);
    else if ((miss = rank_arguments(s, site, candidate->parameters, ranks)) != site->count)
        reason = arena_format(s->arena, " cannot take %s as argument %zu",
                              quote_type_of(s, site->arguments[miss]), miss + 1);
    note_at(s->cx, candidate->function ? candidate->function->decl->loc : NO_LOC,
            "candidate '%s'%s", signature(s, site->name, candidate->parameters, candidate->count),
            reason);
}

// Built-ins have dozens of overloads, so only the nearest are shown.
static void note_candidates(Sema *s, const CallSite *site, Candidates candidates) {
    enum { MAX_NOTES = 6 };
    for (size_t shown = 0; shown < MIN(candidates.count, MAX_NOTES); shown++) {
        Candidate *rest = candidates.items + shown, *nearest = rest;
        for (Candidate *other = rest; other < candidates.items + candidates.count; other++)
            if (distance_of(s, site, other) < distance_of(s, site, nearest)) nearest = other;
        note_candidate(s, site, nearest);
        *nearest = *rest;
    }
    if (candidates.count > MAX_NOTES)
        note_at(s->cx, NO_LOC, "and %zu more candidates", candidates.count - MAX_NOTES);
}

static COLD void report_failure(Sema *s, const CallSite *site, Function *functions,
                                BuiltinName *builtin) {
    const Type **types = ARENA_ARRAY(&s->cx->scratch, const Type *, site->count);
    for (size_t i = 0; i < site->count; i++) types[i] = type_of(site->arguments[i]);
    const char *call = signature(s, site->name, types, site->count);
    Candidates all = gather(s, functions, builtin, true), viable = viable_among(s, site, all);
    const Candidate *meant = best_of(viable_among(s, site, gather(s, NULL, builtin, false)));
    if (meant && !require(s->cx, site->loc, meant->overload->requirement,
                          ARENA_JOIN(s->arena, "'", call, "'")))
        return;
    if (builtin && !functions && sema_report_atomic_type(s, site, builtin, false)) return;
    if (viable.count)
        error_at(s->cx, site->loc, "call to '%s' is ambiguous", call);
    else
        error_at(s->cx, site->loc, "no matching function for call to '%s'", call);
    diagnostic_range(s->cx, site->loc, site->last);
    note_candidates(s, site, viable.count ? viable : all);
}

// Most calls have exactly the types of one overload.
static const BuiltinOverload *exact_overload(Sema *s, const CallSite *site, BuiltinName *builtin) {
    size_t count;
    for (const BuiltinOverload *overload = builtin_overloads(s->builtins, builtin, &count); count;
         count--, overload++) {
        if (overload->count != site->count) continue;
        size_t i = 0;
        while (i < site->count && overload->parameters[i] == type_of(site->arguments[i])) i++;
        if (i == site->count && requirement_met(s->cx, overload->requirement)) return overload;
    }
    return NULL;
}

static Function *exact_function(Sema *s, const CallSite *site, Function *first) {
    ArenaMark scratch = arena_mark(&s->cx->scratch);
    const Type **types = ARENA_ARRAY(&s->cx->scratch, const Type *, site->count);
    for (size_t i = 0; i < site->count; i++) types[i] = type_of(site->arguments[i]);
    Function *function = sema_find_overload(s, first, types, site->count);
    for (size_t i = 0; function && i < site->count; i++)
        if (function->decl->type->parameters[i] != types[i]) function = NULL;
    arena_rewind(&s->cx->scratch, scratch);
    return function;
}

static bool narrow_constants(Sema *s, const CallSite *site) {
    bool has_changed = false;
    for (size_t i = 0; i < site->count; i++)
        has_changed |= sema_narrow_constant(s, site->arguments[i]);
    return has_changed;
}

// As in Clang, a pointer of the wrong type is only a warning if the other arguments fit.
static COLD Expr *mismatched_call(Sema *s, const CallSite *site, BuiltinName *builtin,
                                  const BuiltinOverload *overload) {
    s->unit->has_mismatched_builtin_call = true;
    const Diagnostic *earlier = diagnostics_last(s->cx);
    Expr *call = sema_builtin_call(s, site, overload);
    if (diagnostics_last(s->cx) != earlier) sema_report_atomic_type(s, site, builtin, true);
    return call;
}

Expr *sema_overloaded_call(Sema *s, const CallSite *site, Function *functions,
                           BuiltinName *builtin) {
    Function *function = functions ? exact_function(s, site, functions) : NULL;
    if (function) return sema_function_call(s, site, function);
    const BuiltinOverload *exact = functions ? NULL : exact_overload(s, site, builtin);
    if (exact) return sema_builtin_call(s, site, exact);

    ArenaMark scratch = arena_mark(&s->cx->scratch);
    const Candidate *best = best_of(viable_among(s, site, gather(s, functions, builtin, true)));
    if (!best && functions && builtin)
        best = best_of(viable_among(s, site, gather(s, functions, NULL, true)));
    if (!best && builtin && narrow_constants(s, site)) {
        arena_rewind(&s->cx->scratch, scratch);
        return sema_overloaded_call(s, site, functions, builtin);
    }
    bool is_mismatched = best && best->overload && worst_flaw(best) > RANK_SPLAT;
    Candidate chosen = best ? *best : (Candidate){0};
    if (!best) report_failure(s, site, functions, builtin);
    arena_rewind(&s->cx->scratch, scratch);
    if (chosen.function) return sema_function_call(s, site, chosen.function);
    if (is_mismatched) return mismatched_call(s, site, builtin, chosen.overload);
    return chosen.overload ? sema_builtin_call(s, site, chosen.overload)
                           : sema_error_expr(s, site->loc);
}
