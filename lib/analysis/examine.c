// Chooses the trials of each kernel. One cheap trial is all that most correct kernels get; others
// follow where it hints that they may show more.
#include "analysis/examine.h"

#include "analysis/pointers.h"

// Fuel keeps the work linear in the module's size.
enum {
    FUEL_PER_TRIAL = 1 << 18,
    FUEL_PER_MODULE = 1 << 20,
    FUEL_PER_KERNEL = 1 << 14,
    FUEL_PER_VALUE = 48,
    INDEX_FUEL_PER_MODULE = 1 << 14,
    INDEX_FUEL_PER_KERNEL = 1 << 11,
    INDEX_FUEL_PER_VALUE = 2,
    CONFIRMATION_FACTOR = 8,
};

// The sizes that are tried, for kernels that use one, two and three dimensions. The first is for
// the cheap trial. The last is tried only if the others overrun an array.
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

// ---- Settings --------------------------------------------------------------------------------

bool analysis_examine_set_shape(const Examiner *e, unsigned index, Setting *setting) {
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

Verdict analysis_examine_run(Examiner *e, unsigned purpose, const Setting *setting, int64_t *pool) {
    const Plan *plan = analysis_plan_of(e->surveys, e->survey, purpose, pool);
    int64_t given = MIN(*pool, FUEL_PER_TRIAL * (pool == &e->fuel.confirmation ? 2 : 1));
    int64_t fuel = given;
    Verdict verdict =
        plan ? analysis_trial_run(e->cx, plan, setting, &fuel) : (Verdict){.setting = *setting};
    *pool -= given - fuel;
    if (plan && e->text) analysis_verdict_print(e->cx, plan, &verdict, e->text);
    return verdict;
}

// ---- Trials ----------------------------------------------------------------------------------

// A pragma may turn a warning on or off for part of a kernel.
static bool is_on(const Examiner *e, Warning warning) {
    const IrFunction *kernel = e->survey->function;
    return warning_enabled(e->cx, warning, kernel->loc) ||
           (kernel->source && warning_enabled(e->cx, warning, kernel->source->end));
}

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

// An array that is too short fails one work-item first in each access, or a run of elements.
static bool has_same_cause(const Mishap *a, const Mishap *b) {
    const uint32_t *ids = a->party.ids;
    if (a->kind != b->kind || a->origin != b->origin) return false;
    return (uint64_t)b->offset - (uint64_t)a->offset <= (uint64_t)a->size ||
           ((ids[0] | ids[1] | ids[2]) && !memcmp(ids, b->party.ids, sizeof b->party.ids));
}

static bool is_believed(Examiner *e, unsigned purpose, const Verdict *verdict,
                        const Mishap *mishap) {
    for (const Mishap *other = verdict->mishaps.items; other < mishap; other++)
        if (other->is_sure && has_same_cause(other, mishap)) return false;
    if (mishap->kind != MISHAP_UNWRITTEN) return mishap->kind == MISHAP_OUTSIDE && mishap->is_sure;
    const IrFunction *kernel = e->survey->function;
    if (!(purpose & USES_LOCAL) || !verdict->is_finished ||
        analysis_verdict_has_race(verdict, mishap->origin))
        return false;
    if (kernel->is_called && mishap->origin->op == IR_PARAMETER) return false;
    if (mishap->is_sure) return true;
    e->fuel.local -= kernel->value_count;
    return mishap->is_untouched && e->fuel.local > 0 && is_first_use(kernel, mishap);
}

// Returns the verdict's flags; the rest is released.
static Verdict examine_setting(Examiner *e, unsigned purpose, const Setting *setting,
                               int64_t *pool) {
    Verdict verdict = analysis_examine_run(e, purpose, setting, pool);
    analysis_hear_overruns(e, purpose, &verdict);
    for (size_t i = 0; i < verdict.mishaps.count; i++)
        if (is_believed(e, purpose, &verdict, &verdict.mishaps.items[i]))
            analysis_mishap_report(e->findings, e->survey->function, setting,
                                   &verdict.mishaps.items[i], examine_certainty_in(e, setting));
    if (analysis_verdict_has_race(&verdict, NULL)) analysis_hear_races(e, purpose, setting);
    analysis_verdict_release(e->cx, &verdict);
    return verdict;
}

static void examine_settings(Examiner *e, unsigned purpose, Setting setting, int64_t *pool) {
    const size_t known = e->findings->list.count, *found = &e->findings->list.count;
    Verdict first = examine_setting(e, purpose, &setting, pool);
    bool is_local = purpose & USES_LOCAL;
    // A smaller work-group takes less fuel.
    if (is_local && !first.is_finished && *found == known &&
        analysis_examine_set_shape(e, 1, &setting))
        examine_setting(e, purpose, &setting, pool);
    if (purpose == USES_INDEX || !first.is_finished) return;
    if (first.has_lost_member && is_local) {
        purpose |= USES_PRIVATE;
        first = examine_setting(e, purpose, &setting, pool);
        if (!first.is_finished) return;
    }
    Setting later = setting;
    later.group = FAR_GROUP;
    if (first.has_group_address && *found == known) examine_setting(e, purpose, &later, pool);
    later.group = NEXT_GROUP;
    if (is_local && first.has_group_branch && *found == known)
        examine_setting(e, purpose, &later, pool);

    if (is_local && *found == known && is_on(e, WARNING_LAUNCH_DEPENDENT))
        analysis_hear_misfit(e, purpose, setting);
    if (first.has_guarded_write && *found == known && is_on(e, WARNING_LAUNCH_DEPENDENT))
        analysis_hear_gaps(e, purpose, setting);

    if (!(first.has_guessed || (is_local && first.has_skipped_access)) || *found > known) return;
    setting.guess = GUESS_SIZE;
    Verdict second = examine_setting(e, purpose, &setting, pool);
    unsigned choices = 0;
    for (size_t i = 0; i < e->survey->function->type->count; i++)
        choices = MAX(choices, setting.flags[i].count);
    for (Setting other = setting; second.has_skipped_access && ++other.flag_choice < choices;)
        examine_setting(e, purpose, &other, pool);
    // In `cells[id] += cells[id + distance]`, a large distance would read what nobody wrote.
    setting.is_small = true;
    if (is_local && *found == known &&
        (first.has_guessed_read || (first.has_skipped_access && second.has_skipped_access)))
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
    if (analysis_examine_set_shape(e, 0, &setting)) examine_settings(e, purpose, setting, pool);
}

// ---- Kernels ---------------------------------------------------------------------------------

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
