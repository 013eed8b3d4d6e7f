// The words for what trials find.
#include "analysis/examine.h"

#include <inttypes.h>

typedef struct {
    Context *cx;
    const IrFunction *kernel;
    const Setting *setting;
    const Mishap *mishap;
    Finding *finding;
} Writer;

#define SAY(w, loc, ...)                                                                           \
    analysis_finding_say((w)->finding, loc, arena_format(&(w)->cx->arena, __VA_ARGS__))

// ---- Names -----------------------------------------------------------------------------------

static const char *storage_name(Context *cx, const IrFunction *kernel, const IrValue *origin) {
    const char *name = origin->op == IR_VARIABLE ? origin->name : NULL;
    if (origin->op == IR_PARAMETER) {
        const Decl *decl = kernel->parameters[origin->bits].decl;
        if (decl && decl->name) name = decl->name->text;
    } else if (origin->op == IR_GLOBAL) {
        // A variable of a function is "function.variable", perhaps with a number after it.
        const char *dot = strchr(origin->global->name, '.');
        name = dot ? dot + 1 : origin->global->name;
        name = arena_string(&cx->arena, name, strcspn(name, "."));
    }
    return name ? name : "(unnamed)";
}

static int64_t divide_down(int64_t value, int64_t divisor) {
    return value / divisor - (value % divisor < 0);
}

// Such as "tile[2][15]".
static const char *element_name(const Writer *w) {
    const IrValue *origin = w->mishap->origin;
    Buffer text = {0};
    buffer_append_string(w->cx, &text, storage_name(w->cx, w->kernel, origin));
    int64_t offset = w->mishap->offset;
    const IrType *type = origin->type->element;
    for (bool is_pointer = origin->op == IR_PARAMETER; is_pointer || type->kind == IR_TYPE_ARRAY;
         is_pointer = false) {
        if (!is_pointer) type = type->element;
        int64_t size = MAX((int64_t)type->size, 1), index = divide_down(offset, size);
        buffer_format(w->cx, &text, "[%" PRId64 "]", index);
        offset -= index * size;
    }
    return buffer_finish(w->cx, &text);
}

static unsigned dimension_count(const Setting *setting) {
    return setting->size[2] > 1 ? 3 : setting->size[1] > 1 ? 2 : 1;
}

static const char *join_numbers(Context *cx, const Setting *setting, const uint32_t *numbers,
                                const char *between) {
    Buffer text = {0};
    for (unsigned d = 0; d < dimension_count(setting); d++)
        buffer_format(cx, &text, "%s%" PRIu32, d ? between : "", numbers[d]);
    return buffer_finish(cx, &text);
}

static const char *actor(const Writer *w, const Party *party) {
    if (party->is_copy) return "an asynchronous copy";
    const char *ids = join_numbers(w->cx, w->setting, party->ids, ", ");
    bool is_tuple = dimension_count(w->setting) > 1;
    return ARENA_JOIN(&w->cx->arena, "work-item ", is_tuple ? "(" : "", ids, is_tuple ? ")" : "");
}

static const char *verb(const Party *party) {
    static const char *const verbs[] = {[TOUCH_READ] = "reads",
                                        [TOUCH_WRITE] = "writes",
                                        [TOUCH_ATOMIC_READ] = "atomically reads",
                                        [TOUCH_ATOMIC_WRITE] = "atomically updates"};
    return verbs[party->moment.instruction->op == IR_LOAD ? TOUCH_READ : party->touch];
}

static bool is_global(const Mishap *mishap) { return mishap->origin->type->space == SPACE_GLOBAL; }

// ---- Races -----------------------------------------------------------------------------------

// Goes out of calls until both moments lie in one call of one function.
static void find_common_function(Moment *a, Moment *b) {
    while (true) {
        unsigned a_depth = a->path ? a->path->depth : 0, b_depth = b->path ? b->path->depth : 0;
        const CallPath *x = a->path, *y = b->path;
        while (a_depth == b_depth && x && x->call == y->call) x = x->outer, y = y->outer;
        if (!x && !y) return;
        if (a_depth >= b_depth) *a = (Moment){a->path->call, a->path->outer, a->time};
        if (b_depth >= a_depth) *b = (Moment){b->path->call, b->path->outer, b->time};
    }
}

static void advise_on_weak_order(const Writer *w, const char *fence) {
    const IrValue *call = w->mishap->weak.instruction;
    if (call->overload->class != CLASS_BARRIER)
        SAY(w, call->loc, "'%s' makes no work-item wait for another; use 'barrier(%s)'",
            call->overload->name, fence);
    else if (w->mishap->weak_has_fence)
        SAY(w, call->loc, "'%s' orders only the work-items of one sub-group", call->overload->name);
    else
        SAY(w, call->loc, "this barrier lies between them, but its flags lack %s", fence);
}

static void advise(const Writer *w) {
    const Mishap *race = w->mishap;
    const char *fence = is_global(race) ? "CLK_GLOBAL_MEM_FENCE" : "CLK_LOCAL_MEM_FENCE";
    Moment earlier = race->earlier.moment, later = race->party.moment;
    bool is_split = race->split.instruction != NULL;
    if (race->earlier.is_copy) {
        SAY(w, later.instruction->loc, "call 'wait_group_events' before this");
    } else if (earlier.time == later.time) {
        SAY(w, later.instruction->loc,
            "no barrier can separate these; give each work-item its own element, or use an atomic "
            "function");
    } else if (race->weak.instruction) {
        advise_on_weak_order(w, fence);
    } else if (is_split && race->split.time < earlier.time) {
        SAY(w, race->split.instruction->loc,
            "both lie under this condition; end it after the first, call 'barrier(%s)', and test "
            "it again",
            fence);
    } else {
        if (is_split) later = race->split;
        find_common_function(&earlier, &later);
        if (later.instruction->id <= earlier.instruction->id)
            SAY(w, later.instruction->loc,
                "the loop's next round can begin while others finish this one; call 'barrier(%s)' "
                "before this, or at the end of the round",
                fence);
        else
            SAY(w, later.instruction->loc, "call 'barrier(%s)' before this", fence);
    }
}

static void explain_race(const Writer *w, Certainty certainty) {
    const Mishap *race = w->mishap;
    const char *space = is_global(race) ? "global" : "local";
    const char *place = race->is_scattered
                            ? ARENA_JOIN(&w->cx->arena, "an element of '",
                                         storage_name(w->cx, w->kernel, race->origin), "'")
                            : ARENA_JOIN(&w->cx->arena, "'", element_name(w), "'");
    SAY(w, race->party.moment.instruction->loc, "race in %s memory: %s %s %s, which %s %s%s", space,
        actor(w, &race->party), verb(&race->party), place, actor(w, &race->earlier),
        verb(&race->earlier), race->is_scattered ? " if the data selects the same one" : "");
    if (race->earlier.moment.time != race->party.moment.time)
        SAY(w, race->earlier.moment.instruction->loc, "%s %s it here", actor(w, &race->earlier),
            verb(&race->earlier));
    advise(w);
    if (race->shows_guess)
        SAY(w, w->kernel->loc,
            "the index depends on an argument or a buffer; the one shown is an example");
    if (certainty == CERTAINTY_SOME_LAUNCHES && !w->setting->group)
        SAY(w, w->kernel->loc,
            "this happens in a work-group of %s, but not in every launch; state the size with "
            "'reqd_work_group_size'",
            join_numbers(w->cx, w->setting, w->setting->size, " x "));
}

// ---- Other mishaps ---------------------------------------------------------------------------

static void explain_outside(const Writer *w) {
    const Mishap *mishap = w->mishap;
    const Party *party = &mishap->party;
    const IrType *type = mishap->origin->type->element;
    Loc loc = party->moment.instruction->loc;
    const char *who = mishap->is_by_id ? actor(w, party) : "this";
    if (mishap->is_by_group) {
        SAY(w, loc,
            "'%s' is in local memory, but its index grows with the work-group's id; use the local "
            "id",
            storage_name(w->cx, w->kernel, mishap->origin));
        return;
    }
    if (mishap->row_length)
        SAY(w, loc, "%s uses index %" PRId64 " in a part of '%s' that has %" PRIu64 " elements",
            who, mishap->row_index, storage_name(w->cx, w->kernel, mishap->origin),
            mishap->row_length);
    else if (mishap->offset < 0)
        SAY(w, loc, "%s %s '%s', before the start of the array", who, verb(party), element_name(w));
    else if (type->kind == IR_TYPE_ARRAY && (uint64_t)mishap->offset >= type->size)
        SAY(w, loc, "%s %s '%s', but the array has %" PRIu64 " element%s", who, verb(party),
            element_name(w), type->count, type->count == 1 ? "" : "s");
    else
        SAY(w, loc, "%s %s %" PRId64 " byte%s at byte %" PRId64 " of '%s', which has only %" PRIu64,
            who, verb(party), mishap->size, mishap->size == 1 ? "" : "s", mishap->offset,
            storage_name(w->cx, w->kernel, mishap->origin), type->size);
    if (mishap->needs_size)
        SAY(w, w->kernel->loc, "this is for a work-group of %s; other sizes fail too",
            join_numbers(w->cx, w->setting, w->setting->size, " x "));
    else if (mishap->is_by_id && mishap->offset >= 0 && w->setting->is_size_known &&
             !w->setting->is_best_fit)
        SAY(w, w->kernel->loc, "the work-group's size is %s",
            join_numbers(w->cx, w->setting, w->setting->size, " x "));
}

static void explain_unwritten(const Writer *w) {
    const Mishap *mishap = w->mishap;
    Loc loc = mishap->party.moment.instruction->loc;
    if (mishap->is_untouched)
        SAY(w, loc,
            "'%s' is read before anything is written to it; local memory does not start as zeros",
            storage_name(w->cx, w->kernel, mishap->origin));
    else
        SAY(w, loc, "%s reads '%s', which no work-item has written", actor(w, &mishap->party),
            element_name(w));
    if (w->setting->is_one_less)
        SAY(w, w->kernel->loc,
            "this happens where the data ends within a work-group; let the work-items past its end "
            "write a neutral value");
}

static Charge charge_for(const IrFunction *kernel, const Mishap *mishap, Certainty certainty) {
    Loc place = mishap->party.moment.instruction->loc;
    if (mishap->kind == MISHAP_RACE)
        return (Charge){FAULT_RACE, is_global(mishap) ? WARNING_GLOBAL_RACE : WARNING_LOCAL_RACE,
                        certainty, place, place};
    if (mishap->kind == MISHAP_OUTSIDE)
        return (Charge){FAULT_INDEX, WARNING_INDEX_RANGE, certainty, place, place};
    const IrValue *origin = mishap->origin;
    const Decl *parameter =
        origin->op == IR_PARAMETER ? kernel->parameters[origin->bits].decl : NULL;
    Loc cause = origin->op == IR_GLOBAL ? origin->global->loc : parameter ? parameter->loc : NO_LOC;
    return (Charge){FAULT_UNWRITTEN, WARNING_UNINITIALIZED_LOCAL, certainty, place,
                    cause ? cause : place};
}

void analysis_mishap_report(Findings *findings, const IrFunction *kernel, const Setting *setting,
                            const Mishap *mishap, Certainty certainty) {
    Writer w = {findings->cx, kernel, setting, mishap,
                analysis_findings_add(findings, charge_for(kernel, mishap, certainty))};
    if (!w.finding) return;
    if (mishap->kind == MISHAP_RACE) explain_race(&w, certainty);
    if (mishap->kind == MISHAP_OUTSIDE) explain_outside(&w);
    if (mishap->kind == MISHAP_UNWRITTEN) explain_unwritten(&w);
    if (setting->is_best_fit)
        SAY(&w, kernel->loc,
            "this is for a work-group of %s, and each size that was tried has a fault; state the "
            "size with 'reqd_work_group_size'",
            join_numbers(w.cx, setting, setting->size, " x "));
    if (setting->group)
        SAY(&w, kernel->loc, "the first work-group is spared, so a launch with only one works");
    for (const CallPath *path = mishap->party.moment.path; path; path = path->outer)
        analysis_finding_add_call(w.finding, path->call, path->caller);
}

// ---- The printer -----------------------------------------------------------------------------

void analysis_verdict_print(Context *cx, const Plan *plan, const Verdict *verdict, Buffer *text) {
    static const char *const kinds[] = {
        [MISHAP_RACE] = "race", [MISHAP_OUTSIDE] = "outside", [MISHAP_UNWRITTEN] = "unwritten"};
    const Setting *setting = &verdict->setting;
    unsigned purpose = plan->purpose;
    buffer_format(cx, text,
                  "trial of @%s for %s%s: size %s, sub-groups of %" PRIu32
                  ", guesses %s%s%s, misfit %u%s\n",
                  plan->function->name,
                  purpose & USES_LOCAL    ? "local"
                  : purpose & USES_GLOBAL ? "global"
                                          : "indexes",
                  purpose & PLAN_VALUES ? " with values" : "",
                  join_numbers(cx, setting, setting->size, " x "), setting->sub_group_size,
                  setting->is_small               ? "small"
                  : setting->guess == GUESS_LARGE ? "large"
                                                  : "the size",
                  setting->is_one_less ? " less one" : "",
                  setting->group == FAR_GROUP ? ", far group"
                  : setting->group            ? ", next group"
                                              : "",
                  verdict->misfit, verdict->is_finished ? "" : ", out of fuel");
    for (size_t i = 0; i < verdict->mishaps.count; i++) {
        const Mishap *mishap = &verdict->mishaps.items[i];
        Writer w = {cx, plan->function, setting, mishap, NULL};
        buffer_format(
            cx, text, "  %s %s: %s %s at %%%" PRIu32, kinds[mishap->kind],
            mishap->is_scattered ? storage_name(cx, w.kernel, mishap->origin) : element_name(&w),
            actor(&w, &mishap->party), verb(&mishap->party), mishap->party.moment.instruction->id);
        if (mishap->kind == MISHAP_RACE)
            buffer_format(cx, text, ", %s %s at %%%" PRIu32, actor(&w, &mishap->earlier),
                          verb(&mishap->earlier), mishap->earlier.moment.instruction->id);
        buffer_append_string(cx, text, "\n");
    }
}
