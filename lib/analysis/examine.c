// Chooses the trials of each kernel, and decides which of their mishaps to believe. One cheap trial
// is all that a correct kernel gets. A race that it shows must then show again: with the stored
// values computed, in each size of work-group that suits the kernel best, and under other guesses.
#include "analysis/examine.h"

#include "analysis/pointers.h"
#include "analysis/promises.h"

// Fuel keeps the work linear in the module's size.
enum {
    FUEL_PER_TRIAL = 1 << 19,
    FUEL_PER_MODULE = 1 << 20,
    FUEL_PER_KERNEL = 1 << 14,
    FUEL_PER_VALUE = 48,
    INDEX_FUEL_PER_MODULE = 1 << 15,
    INDEX_FUEL_PER_KERNEL = 1 << 11,
    INDEX_FUEL_PER_VALUE = 2,
    CONFIRMATION_FACTOR = 8,
};

// The sizes of sub-groups that are tried where none is required.
enum { NARROW_SUB_GROUP = 8, WIDE_SUB_GROUP = 64 };

// The sizes that are tried, for kernels that use one, two and three dimensions. The first is for
// the cheap trial. The last is tried only if the others overrun an array.
enum { MAX_SHAPES = 12 };
static const uint16_t shapes[DIMENSION_COUNT][MAX_SHAPES][DIMENSION_COUNT] = {
    {{256}, {8}, {16}, {32}, {64}, {128}, {4}},
    {{16, 16},
     {4, 4},
     {8, 8},
     {32, 8},
     {8, 32},
     {16, 8},
     {8, 16},
     {32, 4},
     {16, 4},
     {4, 16},
     {64, 4},
     {2, 2}},
    {{8, 8, 4}, {4, 2, 2}, {4, 4, 4}, {16, 4, 4}, {8, 4, 2}, {2, 2, 2}},
};

typedef struct {
    Context *cx;
    Surveys *surveys;
    Findings *findings;
    Buffer *text;
    Fuel fuel;
    // Of the kernel in hand.
    Survey *survey;
    Promises promises;
    unsigned dimensions; // a bit for each that its work-groups are tried in
} Examiner;

// ---- Settings --------------------------------------------------------------------------------

// Returns false if there is no shape of this index.
static bool set_shape(const Examiner *e, unsigned index, Setting *setting) {
    const Launch *launch = &e->promises.launch;
    unsigned open = 0, next = 0;
    uint32_t room = MAX_ITEMS;
    for (Axis d = 0; axis_is_dimension(d); d++) {
        open += e->dimensions >> d & 1 && !launch->is_exact[d];
        if (launch->is_exact[d]) room = MAX(room / (uint32_t)launch->largest[d], 2);
    }
    if (open ? index == MAX_SHAPES || !shapes[open - 1][index][0] : index > 0) return false;
    for (Axis d = 0; axis_is_dimension(d); d++) {
        uint32_t size = launch->is_exact[d] ? (uint32_t)launch->largest[d] : 1;
        if (e->dimensions >> d & 1 && !launch->is_exact[d]) {
            size = shapes[open - 1][index][next++];
            size = MIN(MIN(size, room), (uint32_t)launch->largest[d]);
        }
        setting->size[d] = size;
    }
    return (uint64_t)setting->size[0] * setting->size[1] <= LARGEST_GROUP / setting->size[2];
}

static Verdict run(Examiner *e, unsigned purpose, const Setting *setting, int64_t *pool) {
    const Plan *plan = analysis_plan_of(e->surveys, e->survey, purpose, pool);
    int64_t given = MIN(*pool, FUEL_PER_TRIAL), fuel = given;
    Verdict verdict =
        plan ? analysis_trial_run(e->cx, plan, setting, &fuel) : (Verdict){.setting = *setting};
    *pool -= given - fuel;
    if (plan && e->text) analysis_verdict_print(e->cx, plan, &verdict, e->text);
    return verdict;
}

static Verdict confirm(Examiner *e, unsigned purpose, const Setting *setting) {
    return run(e, purpose | PLAN_VALUES, setting, &e->fuel.confirmation);
}

// ---- Races -----------------------------------------------------------------------------------

// `origin` may be NULL, for any storage.
static bool has_race(const Verdict *verdict, const IrValue *origin) {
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
    } else if (!race->needs_guess) {
        return false;
    }
    setting.is_one_less = doubt == DOUBT_ONE_LESS;
    setting.is_small |= doubt == DOUBT_SMALL;
    if (!hearing->has_doubt[doubt]) hearing->doubts[doubt] = confirm(e, hearing->purpose, &setting);
    hearing->has_doubt[doubt] = true;
    return acquits(e, &hearing->doubts[doubt], race, true);
}

static void judge_race(Examiner *e, Hearing *hearing, const Verdict *shown, Mishap *race) {
    // A buffer's rows are seldom as short as a work-group.
    if (race->needs_guess && shown->setting.guess == GUESS_SIZE && hearing->purpose & USES_GLOBAL)
        return;
    Certainty certainty = CERTAINTY_LIKELY;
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
                 !has_race(verdict, verdict->mishaps.items[i].origin);
    return count;
}

static void try_shapes(Examiner *e, Hearing *hearing, Setting setting) {
    hearing->least_misfit = UINT32_MAX;
    for (unsigned index = 0; set_shape(e, index, &setting); index++) {
        Setting next = setting;
        if (index && !set_shape(e, index + 1, &next) && hearing->least_misfit < MISFIT_OF_OUTSIDE)
            return;
        if (index && e->survey->uses & USES_SUB_GROUP_ID &&
            item_count(&setting) <= setting.sub_group_size)
            continue;
        Verdict *verdict = &hearing->shapes[hearing->shape_count++];
        *verdict = confirm(e, hearing->purpose, &setting);
        verdict->misfit += MISFIT_OF_UNWRITTEN * count_blank_reads(verdict);
        hearing->least_misfit = MIN(hearing->least_misfit, verdict->misfit);
        if (!index && !has_race(verdict, NULL)) return;
    }
}

static void hear_races(Examiner *e, unsigned purpose, const Setting *setting) {
    Hearing hearing = {.purpose = purpose};
    try_shapes(e, &hearing, *setting);
    Verdict *shown = NULL;
    for (Verdict *verdict = hearing.shapes; verdict < hearing.shapes + hearing.shape_count;
         verdict++)
        if (verdict->misfit == hearing.least_misfit && has_race(verdict, NULL) &&
            (!shown || item_count(&verdict->setting) > item_count(&shown->setting)))
            shown = verdict;
    if (shown) report_races(e, &hearing, shown);
    for (unsigned i = 0; i < hearing.shape_count; i++)
        analysis_verdict_release(e->cx, &hearing.shapes[i]);
    for (Doubt doubt = 0; doubt < DOUBT_COUNT; doubt++)
        analysis_verdict_release(e->cx, &hearing.doubts[doubt]);
}

// ---- Other mishaps ---------------------------------------------------------------------------

// Whether nothing but loads uses the storage before this read in the kernel's text.
static bool is_first_use(const IrFunction *kernel, const Mishap *read) {
    for (uint32_t id = 0; id < kernel->block_count && !read->party.moment.path; id++) {
        for (const IrValue *value = kernel->blocks[id]->first; value; value = value->next) {
            if (value == read->party.moment.instruction) return true;
            if (value->op == IR_LOAD || pointer_is_derived(value)) continue;
            for (uint32_t i = 0; i < value->count; i++)
                if (pointer_root(value->operands[i]) == read->origin) return false;
        }
    }
    return false;
}

static bool is_believed(Examiner *e, unsigned purpose, const Verdict *verdict,
                        const Mishap *mishap) {
    for (const Mishap *other = verdict->mishaps.items; other < mishap; other++)
        if (other->kind == mishap->kind && other->is_sure && other->origin == mishap->origin &&
            other->offset == mishap->offset)
            return false;
    if (mishap->kind != MISHAP_UNWRITTEN) return mishap->kind == MISHAP_OUTSIDE && mishap->is_sure;
    const IrFunction *kernel = e->survey->function;
    if (!(purpose & USES_LOCAL) || !verdict->is_finished || has_race(verdict, mishap->origin))
        return false;
    if (kernel->is_called && mishap->origin->op == IR_PARAMETER) return false;
    if (mishap->is_sure) return true;
    e->fuel.local -= kernel->value_count;
    return mishap->is_untouched && e->fuel.local > 0 && is_first_use(kernel, mishap);
}

// Returns the verdict's flags; the rest is released.
static Verdict examine_setting(Examiner *e, unsigned purpose, const Setting *setting,
                               int64_t *pool) {
    Verdict verdict = run(e, purpose, setting, pool);
    for (size_t i = 0; i < verdict.mishaps.count; i++)
        if (is_believed(e, purpose, &verdict, &verdict.mishaps.items[i]))
            analysis_mishap_report(e->findings, e->survey->function, setting,
                                   &verdict.mishaps.items[i], CERTAINTY_LIKELY);
    if (has_race(&verdict, NULL)) hear_races(e, purpose, setting);
    analysis_verdict_release(e->cx, &verdict);
    return verdict;
}

// Goes on to other plans and guesses while the first trial hints that they may show more.
static void examine_settings(Examiner *e, unsigned purpose, Setting setting, int64_t *pool) {
    size_t known = e->findings->list.count;
    Verdict first = examine_setting(e, purpose, &setting, pool);
    if (purpose == USES_INDEX || !first.is_finished) return;
    if (first.has_lost_member && purpose & USES_LOCAL) {
        purpose |= USES_PRIVATE;
        first = examine_setting(e, purpose, &setting, pool);
    }
    if (!first.is_finished || !first.has_guessed || e->findings->list.count > known) return;
    setting.guess = GUESS_SIZE;
    Verdict second = examine_setting(e, purpose, &setting, pool);
    // In `cells[id] += cells[id + distance]`, a large distance would read what nobody wrote.
    setting.is_small = true;
    if (purpose & USES_LOCAL && first.has_guessed_read && !first.has_guessed_write &&
        !second.has_guessed_write && e->findings->list.count == known)
        examine_setting(e, purpose, &setting, pool);
}

static void examine(Examiner *e, unsigned purpose, int64_t *pool) {
    const Launch *launch = &e->promises.launch;
    const Survey *survey = e->survey;
    e->dimensions = survey->local_ids ? survey->local_ids : survey->global_ids & 1;
    if (!e->dimensions && survey->uses & USES_BARRIER) e->dimensions = 1;
    // Without a known size only the first work-item's indexes count.
    if (purpose == USES_INDEX) e->dimensions = 0;
    Setting setting = {
        .sub_group_size =
            launch->sub_group_size ? (uint32_t)launch->sub_group_size : NARROW_SUB_GROUP,
        .is_size_known = launch->work_items != 0,
        .is_sub_group_size_known = launch->sub_group_size != 0,
        .flags = ARENA_ARRAY(&e->cx->scratch, Flag, survey->function->type->count),
        .arguments = e->promises.arguments,
    };
    if (set_shape(e, 0, &setting)) examine_settings(e, purpose, setting, pool);
}

// ---- Kernels ---------------------------------------------------------------------------------

// A pragma may turn a warning on or off for part of a kernel.
static bool is_on(const Examiner *e, Warning warning) {
    const IrFunction *kernel = e->survey->function;
    return warning_enabled(e->cx, warning, kernel->loc) ||
           (kernel->source && warning_enabled(e->cx, warning, kernel->source->end));
}

static void examine_kernel(Examiner *e) {
    unsigned uses = e->survey->uses;
    if (!(uses & (USES_LOCAL | USES_GENERIC_LOCAL | USES_INDEX)) && !is_on(e, WARNING_GLOBAL_RACE))
        return;
    ArenaMark mark = arena_mark(&e->cx->scratch);
    e->promises = analysis_promises_of(e->cx, e->survey->function);
    if (uses & (USES_LOCAL | USES_GENERIC_LOCAL) &&
        (is_on(e, WARNING_LOCAL_RACE) || is_on(e, WARNING_INDEX_RANGE) ||
         is_on(e, WARNING_UNINITIALIZED_LOCAL)))
        examine(e, USES_LOCAL | USES_BARRIER | (uses & USES_GENERIC_LOCAL ? USES_GENERIC : 0),
                &e->fuel.local);
    if (uses & USES_INDEX && is_on(e, WARNING_INDEX_RANGE)) examine(e, USES_INDEX, &e->fuel.index);
    if (uses & (USES_GLOBAL | USES_GENERIC) && is_on(e, WARNING_GLOBAL_RACE))
        examine(e, USES_GLOBAL | USES_GENERIC | USES_BARRIER, &e->fuel.global);
    arena_rewind(&e->cx->scratch, mark);
}

bool analysis_examine_is_wanted(const Context *cx, const IrFunction *root) {
    const char *name = cx->config->launch_kernel;
    if (!name) return true;
    const Ident *own = root->source ? root->source->decl->name : NULL;
    return root->is_kernel &&
           (strcmp(root->name, name) == 0 || (own && strcmp(own->text, name) == 0));
}

static bool is_examined(const IrModule *module, const IrFunction *function) {
    return function->is_kernel && function->block_count &&
           analysis_examine_is_wanted(module->cx, function);
}

// Earlier kernels never leave a later one with nothing.
static void refuel(Fuel *fuel) {
    fuel->local = MAX(fuel->local, 0) + FUEL_PER_KERNEL;
    fuel->global = MAX(fuel->global, 0) + FUEL_PER_KERNEL;
    fuel->index = MAX(fuel->index, 0) + INDEX_FUEL_PER_KERNEL;
    fuel->confirmation = MAX(fuel->confirmation, 0) + CONFIRMATION_FACTOR * FUEL_PER_KERNEL;
}

void analysis_examine_kernels(const IrModule *module, Surveys *surveys, Findings *findings,
                              Buffer *text) {
    IrFunction *const *functions = module->functions.items;
    for (size_t id = 0; id < module->functions.count; id++)
        if (is_examined(module, functions[id])) analysis_survey_of(surveys, functions[id]);
    int64_t plenty = FUEL_PER_MODULE + FUEL_PER_VALUE * surveys->value_count;
    Fuel fuel = {plenty, plenty,
                 INDEX_FUEL_PER_MODULE + INDEX_FUEL_PER_VALUE * surveys->value_count,
                 CONFIRMATION_FACTOR * plenty};
    Examiner e = {module->cx, surveys, findings, text, .fuel = fuel};
    for (size_t id = 0; id < module->functions.count; id++) {
        if (!is_examined(module, functions[id])) continue;
        e.survey = analysis_survey_of(surveys, functions[id]);
        refuel(&e.fuel);
        examine_kernel(&e);
    }
}
