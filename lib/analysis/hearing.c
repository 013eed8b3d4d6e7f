// A trial runs with sizes and guesses of oclcc's own choice, so what it shows must show again: a
// race with the stored values computed, in each size of work-group that suits the kernel best, and
// under other guesses; an overrun in every size.
#include "analysis/examine.h"

static Verdict confirm(Examiner *e, unsigned purpose, Setting setting) {
    setting.tracks_bytes = true;
    return analysis_examine_run(e, purpose, &setting, &e->fuel.confirmation);
}

// ---- Races -----------------------------------------------------------------------------------

bool analysis_verdict_has_race(const Verdict *verdict, const IrValue *origin) {
    for (size_t i = 0; i < verdict->mishaps.count; i++) {
        const Mishap *mishap = &verdict->mishaps.items[i];
        if (mishap->kind == MISHAP_RACE && (!origin || mishap->origin == origin)) return true;
    }
    return false;
}

static bool involves(const Mishap *race, const IrValue *instruction) {
    return race->party.moment.instruction == instruction ||
           race->earlier.moment.instruction == instruction;
}

// Whether the trial made both accesses, and neither raced. A small guess may end a loop before its
// second round, so with `needs_order` they must also have come in the race's order.
static bool acquits(Examiner *e, Verdict *verdict, const Mishap *race, bool needs_order) {
    const IrValue *later = race->party.moment.instruction,
                  *earlier = race->earlier.moment.instruction;
    for (size_t i = 0; i < verdict->mishaps.count; i++) {
        const Mishap *other = &verdict->mishaps.items[i];
        if (other->kind == MISHAP_RACE && other->origin == race->origin &&
            (involves(other, later) || involves(other, earlier)))
            return false;
    }
    return !verdict->is_finished || analysis_verdict_ran_in_order(e->cx, verdict, earlier, later) ||
           (!needs_order && analysis_verdict_ran_in_order(e->cx, verdict, later, earlier));
}

// Trials that change one thing each about the one that shows a race. They run on first use.
typedef enum { DOUBT_ONE_LESS, DOUBT_SMALL, DOUBT_WIDE, DOUBT_COUNT } Doubt;

typedef struct {
    unsigned purpose;
    Verdict shapes[MAX_SHAPES];
    unsigned shape_count, least_misfit;
    Verdict doubts[DOUBT_COUNT];
    bool has_doubt[DOUBT_COUNT];
} Hearing;

static bool is_doubtful(Examiner *e, Hearing *hearing, const Verdict *shown, const Mishap *race,
                        Doubt doubt) {
    Setting setting = shown->setting;
    if (doubt == DOUBT_WIDE) {
        if (setting.is_sub_group_size_known || !(e->survey->uses & USES_SUB_GROUPS)) return false;
        setting.sub_group_size = WIDE_SUB_GROUP;
        if (e->survey->uses & USES_SUB_GROUP_ID && !setting.is_size_known && e->dimensions == 1)
            setting.size[0] = MAX(setting.size[0], 2 * WIDE_SUB_GROUP);
        // Sub-groups lie within rows.
        if (!setting.is_size_known && e->dimensions == (1 << AXIS_X | 1 << AXIS_Y)) {
            setting.size[0] = WIDE_SUB_GROUP;
            setting.size[1] = MIN(setting.size[1], MAX_ITEMS / WIDE_SUB_GROUP);
        }
    } else if (!race->needs_guess) {
        return false;
    }
    setting.is_one_less = doubt == DOUBT_ONE_LESS;
    setting.is_small |= doubt == DOUBT_SMALL;
    if (!hearing->has_doubt[doubt]) hearing->doubts[doubt] = confirm(e, hearing->purpose, setting);
    hearing->has_doubt[doubt] = true;
    return acquits(e, &hearing->doubts[doubt], race, true);
}

static void judge_race(Examiner *e, Hearing *hearing, const Verdict *shown, Mishap *race) {
    // A buffer's rows are seldom as short as a work-group.
    if (race->needs_guess && shown->setting.guess == GUESS_SIZE && hearing->purpose & USES_GLOBAL)
        return;
    // A small guess for a row's length would make rows overlap. In a later work-group, no second
    // guess can confirm the first.
    if ((race->writes_by_guess && shown->setting.is_small) ||
        (race->needs_guess && shown->setting.group))
        return;
    bool needs_values = race->is_scattered ||
                        (race->party.touch == TOUCH_WRITE && race->earlier.touch == TOUCH_WRITE);
    if (needs_values && !(hearing->purpose & PLAN_VALUES)) return;
    Certainty certainty = examine_certainty_in(e, &shown->setting);
    for (unsigned i = 0; i < hearing->shape_count; i++)
        if (hearing->shapes[i].misfit == hearing->least_misfit &&
            acquits(e, &hearing->shapes[i], race, shown->setting.guess == GUESS_LARGE))
            certainty = CERTAINTY_SOME_LAUNCHES;
    if (is_doubtful(e, hearing, shown, race, DOUBT_ONE_LESS) ||
        is_doubtful(e, hearing, shown, race, DOUBT_SMALL))
        return;
    if (is_doubtful(e, hearing, shown, race, DOUBT_WIDE)) certainty = CERTAINTY_SOME_LAUNCHES;
    race->certainty = certainty;
    race->is_sure = true;
}

// One missing barrier makes many races, so the first of the gravest stands for all up to the next.
static bool is_outranked(const Verdict *verdict, const Mishap *race) {
    for (size_t i = 0; i < verdict->mishaps.count; i++) {
        const Mishap *other = &verdict->mishaps.items[i];
        if (other == race || other->kind != MISHAP_RACE || !other->is_sure) continue;
        bool is_related = other->last_barrier == race->last_barrier ||
                          (involves(other, race->party.moment.instruction) &&
                           involves(other, race->earlier.moment.instruction));
        bool is_earlier = other->party.moment.time != race->party.moment.time
                              ? other->party.moment.time < race->party.moment.time
                              : other < race;
        if (is_related &&
            (other->certainty != race->certainty ? other->certainty > race->certainty : is_earlier))
            return true;
    }
    return false;
}

static void report_races(Examiner *e, Hearing *hearing, Verdict *shown) {
    for (size_t i = 0; i < shown->mishaps.count; i++)
        if (shown->mishaps.items[i].kind == MISHAP_RACE)
            judge_race(e, hearing, shown, &shown->mishaps.items[i]);
    for (size_t i = 0; i < shown->mishaps.count; i++) {
        const Mishap *race = &shown->mishaps.items[i];
        if (race->kind == MISHAP_RACE && race->is_sure && !is_outranked(shown, race))
            analysis_mishap_report(e->findings, e->survey->function, &shown->setting, race,
                                   race->certainty);
    }
}

static uint32_t item_count(const Setting *setting) {
    return setting->size[0] * setting->size[1] * setting->size[2];
}

// Reads of a storage that is not yet written, and that no race explains.
static unsigned count_blank_reads(const Verdict *verdict) {
    unsigned count = 0;
    for (size_t i = 0; i < verdict->mishaps.count; i++)
        count += verdict->mishaps.items[i].is_untouched &&
                 !analysis_verdict_has_race(verdict, verdict->mishaps.items[i].origin);
    return count;
}

// Returns false if the values take too much fuel.
static bool try_shapes(Examiner *e, Hearing *hearing, Setting setting) {
    hearing->least_misfit = UINT32_MAX;
    for (unsigned index = 0; analysis_examine_set_shape(e, index, &setting); index++) {
        Setting next = setting;
        if (index && !analysis_examine_set_shape(e, index + 1, &next) &&
            hearing->least_misfit < MISFIT_OF_OUTSIDE)
            break;
        if (index && e->survey->uses & USES_SUB_GROUP_ID &&
            item_count(&setting) <= setting.sub_group_size)
            continue;
        Verdict *verdict = &hearing->shapes[hearing->shape_count];
        *verdict = confirm(e, hearing->purpose, setting);
        if (!verdict->is_finished && !analysis_verdict_has_race(verdict, NULL)) {
            analysis_verdict_release(e->cx, verdict);
            if (!index && hearing->purpose & PLAN_VALUES) return false;
            continue;
        }
        hearing->shape_count++;
        verdict->misfit += MISFIT_OF_UNWRITTEN * count_blank_reads(verdict);
        hearing->least_misfit = MIN(hearing->least_misfit, verdict->misfit);
        if (!index && !analysis_verdict_has_race(verdict, NULL)) break;
    }
    return true;
}

void analysis_hear_races(Examiner *e, unsigned purpose, const Setting *setting) {
    Hearing hearing = {.purpose = purpose | PLAN_VALUES};
    if (!try_shapes(e, &hearing, *setting)) {
        hearing.purpose = purpose;
        try_shapes(e, &hearing, *setting);
    }
    Verdict *shown = NULL;
    for (Verdict *verdict = hearing.shapes; verdict < hearing.shapes + hearing.shape_count;
         verdict++)
        if (verdict->misfit == hearing.least_misfit && analysis_verdict_has_race(verdict, NULL) &&
            (!shown || item_count(&verdict->setting) > item_count(&shown->setting)))
            shown = verdict;
    if (shown) report_races(e, &hearing, shown);
    for (unsigned i = 0; i < hearing.shape_count; i++)
        analysis_verdict_release(e->cx, &hearing.shapes[i]);
    for (Doubt doubt = 0; doubt < DOUBT_COUNT; doubt++)
        analysis_verdict_release(e->cx, &hearing.doubts[doubt]);
}

// ---- Overruns --------------------------------------------------------------------------------

static bool has_the_same(const Verdict *verdict, const Mishap *wanted) {
    for (size_t i = 0; i < verdict->mishaps.count; i++) {
        const Mishap *mishap = &verdict->mishaps.items[i];
        if (mishap->kind == wanted->kind &&
            mishap->party.moment.instruction == wanted->party.moment.instruction)
            return true;
    }
    return false;
}

static bool is_suspect(const Mishap *mishap) { return mishap->is_sure && mishap->needs_size; }

// Clears the overruns that this setting does not have, and returns whether any is left. A single
// work-item skips the loops of most kernels, so it clears only the accesses that it makes. Of a
// large work-group not all run, so it does not clear an id that goes too far.
static bool try_overruns(Examiner *e, unsigned purpose, const Setting *setting, Verdict *shown) {
    Verdict verdict = analysis_examine_run(e, purpose, setting, &e->fuel.confirmation);
    bool has_suspect = false;
    for (size_t i = 0; i < shown->mishaps.count; i++) {
        Mishap *mishap = &shown->mishaps.items[i];
        const IrValue *access = mishap->party.moment.instruction;
        bool is_spared =
            item_count(setting) == 1
                ? analysis_verdict_ran_in_order(e->cx, &verdict, access, access)
                : item_count(setting) <= MAX_ITEMS || !mishap->is_by_id || mishap->offset < 0;
        if (is_suspect(mishap) && is_spared && !has_the_same(&verdict, mishap))
            mishap->is_sure = false;
        has_suspect |= is_suspect(mishap);
    }
    analysis_verdict_release(e->cx, &verdict);
    return has_suspect;
}

// Trials vary the sizes of only those dimensions in which the kernel asks for ids.
static bool can_vary_size(const Examiner *e) {
    return !(e->survey->local_sizes & ~e->dimensions) && !(e->survey->uses & USES_SUB_GROUPS);
}

void analysis_hear_overruns(Examiner *e, unsigned purpose, Verdict *shown) {
    const Launch *launch = &e->promises.launch;
    Setting setting = shown->setting;
    bool can_try =
        purpose & USES_LOCAL && !setting.is_size_known && shown->is_finished && can_vary_size(e);
    bool has_suspect = false;
    for (size_t i = 0; i < shown->mishaps.count; i++) {
        Mishap *mishap = &shown->mishaps.items[i];
        if (mishap->needs_size && !can_try) mishap->is_sure = false;
        has_suspect |= is_suspect(mishap);
    }
    static const uint32_t largest_sizes[] = {1, 1024, 32, 8}; // by the number of dimensions
    const uint32_t extremes[] = {1, largest_sizes[__builtin_popcount(e->dimensions)]};
    for (size_t i = 0; has_suspect && i < COUNT_OF(extremes); i++) {
        for (Axis d = 0; axis_is_dimension(d); d++)
            if (e->dimensions >> d & 1 && !launch->is_exact[d])
                setting.size[d] = MIN(extremes[i], (uint32_t)launch->largest[d]);
        has_suspect = try_overruns(e, purpose, &setting, shown);
    }
    for (unsigned i = 1; has_suspect && analysis_examine_set_shape(e, i, &setting); i++)
        has_suspect = try_overruns(e, purpose, &setting, shown);
}

// ---- A work-group that is not full -----------------------------------------------------------

// `if (id < count) tile[id] = x` leaves a gap, which matters if those who did write then read it.
void analysis_hear_gaps(Examiner *e, unsigned purpose, Setting setting) {
    setting.guess = GUESS_SIZE;
    setting.is_one_less = true;
    Verdict partial = confirm(e, purpose, setting);
    if (partial.misfit) {
        setting.is_one_less = false;
        Verdict full = confirm(e, purpose, setting);
        for (size_t i = 0; i < partial.mishaps.count && full.is_finished && !full.misfit; i++) {
            const Mishap *mishap = &partial.mishaps.items[i];
            if (mishap->is_by_writer && !analysis_verdict_has_race(&partial, mishap->origin))
                analysis_mishap_report(e->findings, e->survey->function, &partial.setting, mishap,
                                       CERTAINTY_SOME_LAUNCHES);
        }
        analysis_verdict_release(e->cx, &full);
    }
    analysis_verdict_release(e->cx, &partial);
}

// ---- A kernel that no size suits -------------------------------------------------------------

static unsigned count_sure_faults(const Verdict *verdict) {
    unsigned count = 0;
    for (size_t i = 0; i < verdict->mishaps.count && verdict->is_finished; i++)
        count += verdict->mishaps.items[i].is_sure;
    return count;
}

// `tile[id + 1]` leaves the array in the size that is meant, and reads nothing in smaller ones.
void analysis_hear_misfit(Examiner *e, unsigned purpose, Setting setting) {
    if (setting.is_size_known || !can_vary_size(e) || !e->dimensions) return;
    setting.is_size_known = true;
    Verdict best = {0};
    unsigned least = UINT32_MAX;
    for (unsigned i = 0; least && analysis_examine_set_shape(e, i, &setting); i++) {
        Verdict verdict = confirm(e, purpose, setting);
        unsigned count = count_sure_faults(&verdict);
        bool is_better =
            count < least || (count == least && item_count(&setting) > item_count(&best.setting));
        analysis_verdict_release(e->cx, is_better ? &best : &verdict);
        if (is_better) best = verdict, least = count;
    }
    // It may be meant for twice the largest of those.
    if (least && analysis_examine_set_shape(e, 0, &setting)) {
        setting.size[31 - __builtin_clz(e->dimensions)] *= 2;
        Verdict larger = confirm(e, purpose, setting);
        least = count_sure_faults(&larger);
        analysis_verdict_release(e->cx, &larger);
    }
    best.setting.is_best_fit = true;
    for (size_t i = 0; least && i < best.mishaps.count; i++) {
        if (!best.mishaps.items[i].is_sure) continue;
        analysis_mishap_report(e->findings, e->survey->function, &best.setting,
                               &best.mishaps.items[i], CERTAINTY_SOME_LAUNCHES);
        break;
    }
    analysis_verdict_release(e->cx, &best);
}
