#include "analysis/checks.h"

#include <inttypes.h>

typedef struct {
    Slice *slice;
    Findings *findings;
    Arena *texts;
    // The site that shows the most dimensions to be in use, and their number.
    const Site *widest;
    unsigned dimensions;
    bool has_divergence;
} Checker;

static const IrValue *call_at(const Site *site) { return site->stop->call; }

static bool can_run(const Site *site) { return slice_can_run(site->frame, site->stop->block); }

// Such code has chosen its ids to suit the launch.
static bool is_chosen_by_work_dim(const Site *site) { return site->control->whole.has_work_dim; }

static const char *plural(int64_t count) { return count == 1 ? "" : "s"; }

static const char *group_name(GroupScope scope) {
    return scope == GROUP_WORK_GROUP ? "work-group" : "sub-group";
}

static const char *root_name(const Checker *checker) {
    return analysis_describe_function(checker->slice->cx, checker->slice->root->summary->function);
}

static Finding *add_charge(Checker *checker, const Site *site, Charge charge) {
    Finding *finding = analysis_findings_add(checker->findings, charge);
    for (const SliceFrame *frame = site->frame; finding && frame->caller; frame = frame->caller)
        analysis_finding_add_call(finding, frame->call, frame->caller->summary->function);
    return finding;
}

static Finding *add_finding(Checker *checker, const Site *site, Fault fault, Warning warning,
                            Certainty certainty) {
    Loc place = call_at(site)->loc;
    return add_charge(checker, site, (Charge){fault, warning, certainty, place, place});
}

// Adds a fault that is there whenever the call runs.
static Finding *add_sure_fault(Checker *checker, const Site *site, Fault fault, Warning warning) {
    bool is_certain = analysis_slice_must_run(checker->slice, site->frame, site->stop->block);
    return add_finding(checker, site, fault, warning,
                       is_certain ? CERTAINTY_CERTAIN : CERTAINTY_IF_REACHED);
}

static void note_required_size(const Checker *checker, Finding *finding) {
    const uint32_t *size = checker->slice->promises->attributes.required_size;
    analysis_finding_say(
        finding, checker->slice->root->summary->function->loc,
        arena_format(checker->texts,
                     "%s %s a work-group size of %" PRIu32 " x %" PRIu32 " x %" PRIu32,
                     root_name(checker),
                     checker->slice->cx->config->launch_kernel ? "is launched with" : "requires",
                     size[0], size[1], size[2]));
}

// ---- Dimensions ------------------------------------------------------------------------------

static unsigned dimensions_shown_by(const Launch *launch, const Site *site) {
    if (site->stop->interest & INTEREST_BROADCAST)
        return is_chosen_by_work_dim(site) ? 0 : site->argument_count;
    if (!(site->stop->interest & INTEREST_DIMENSION)) return 0;
    const Node *dimension = site->arguments[0];
    bool is_known = dimension->is_evaluated && analysis_number_is_constant(&dimension->number) &&
                    (uint64_t)dimension->number.constant < DIMENSION_COUNT;
    if (!is_known) return 0;
    // A local id that can only be 0 comes from code written for any shape.
    Axis axis = (Axis)dimension->number.constant;
    bool is_idle = call_at(site)->overload->query == QUERY_LOCAL_ID && launch->largest[axis] == 1;
    return is_idle ? 0 : axis + 1;
}

static void find_dimensions_in_use(Checker *checker) {
    for (const Site *site = checker->slice->sites; site; site = site->next) {
        unsigned dimensions =
            can_run(site) ? dimensions_shown_by(&checker->slice->launch, site) : 0;
        if (dimensions <= checker->dimensions) continue;
        checker->dimensions = dimensions;
        checker->widest = site;
    }
}

static unsigned required_dimensions(const Slice *slice) {
    unsigned count = DIMENSION_COUNT;
    while (count > 1 && slice->promises->attributes.required_size[count - 1] <= 1) count--;
    return count;
}

static void report_too_few_ids(Checker *checker, const Site *site, unsigned required) {
    Finding *finding =
        add_sure_fault(checker, site, FAULT_DIMENSIONS, WARNING_BROADCAST_TOO_FEW_IDS);
    if (!finding) return;
    analysis_finding_say(
        finding, call_at(site)->loc,
        arena_format(checker->texts,
                     "'work_group_broadcast' is given %u id%s, but the work-group has %u "
                     "dimensions; pass one id for each",
                     site->argument_count, plural(site->argument_count), required));
    note_required_size(checker, finding);
}

static void report_wider_use(Checker *checker, const Site *site) {
    Finding *finding = add_finding(checker, site, FAULT_DIMENSIONS, WARNING_BROADCAST_DIMENSIONS,
                                   CERTAINTY_LIKELY);
    if (!finding) return;
    const IrValue *wider = call_at(checker->widest);
    bool is_broadcast = checker->widest->stop->interest & INTEREST_BROADCAST;
    analysis_finding_say(
        finding, call_at(site)->loc,
        arena_format(checker->texts, "'work_group_broadcast' is given %u id%s, but %s %s %u%s",
                     site->argument_count, plural(site->argument_count), root_name(checker),
                     is_broadcast ? "also calls it with" : "uses", checker->dimensions,
                     is_broadcast ? "" : " dimensions"));
    analysis_finding_say(
        finding, wider->loc,
        is_broadcast ? arena_format(checker->texts, "called with %u ids here", checker->dimensions)
                     : arena_format(checker->texts, "'%s' asks for dimension %u here",
                                    wider->overload->name, checker->dimensions - 1));
}

static void report_other_launch(Checker *checker, const Site *site, unsigned launched) {
    Finding *finding = add_finding(checker, site, FAULT_DIMENSIONS, WARNING_BROADCAST_DIMENSIONS,
                                   CERTAINTY_LIKELY);
    if (!finding) return;
    analysis_finding_say(finding, call_at(site)->loc,
                         arena_format(checker->texts,
                                      "'work_group_broadcast' is given %u id%s, but the launch has "
                                      "%u dimension%s; ids and dimensions must match",
                                      site->argument_count, plural(site->argument_count), launched,
                                      plural(launched)));
}

static void check_dimensions(Checker *checker, const Site *site) {
    if (is_chosen_by_work_dim(site)) return;
    unsigned required = required_dimensions(checker->slice);
    unsigned launched = checker->slice->cx->config->launch_kernel
                            ? checker->slice->cx->config->launch_dimensions
                            : 0;
    if (launched) {
        if (site->argument_count != launched) report_other_launch(checker, site, launched);
    } else if (site->argument_count < required)
        report_too_few_ids(checker, site, required);
    else if (site->argument_count < checker->dimensions)
        report_wider_use(checker, site);
}

// ---- Range -----------------------------------------------------------------------------------

static bool is_negative(const Launch *launch, const Number *id) {
    Bounds bounds;
    return analysis_number_bounds(launch, id, &bounds) && bounds.high < 0;
}

static bool is_past_end(const Launch *launch, const Number *id, Axis axis) {
    Number size = analysis_number_size(launch, axis), excess;
    Bounds bounds;
    if (analysis_number_bounds(launch, id, &bounds) && bounds.low >= launch->largest[axis])
        return true;
    return analysis_number_subtract(&excess, id, &size) &&
           analysis_number_bounds(launch, &excess, &bounds) && bounds.low >= 0;
}

static const char *explain_limit(const Checker *checker, const Number *id, Axis axis) {
    const Launch *launch = &checker->slice->launch;
    int64_t largest = launch->largest[axis];
    if (is_negative(launch, id)) return "ids are never negative";
    if (largest == LARGEST_GROUP || id->unit == axis) {
        if (axis == AXIS_IN_SUB_GROUP) return "the last id is get_sub_group_size() - 1";
        return arena_format(checker->texts, "the last id is get_local_size(%d) - 1", (int)axis);
    }
    if (axis == AXIS_IN_SUB_GROUP)
        return arena_format(checker->texts, "a sub-group has at most %" PRId64 " work-item%s",
                            largest, plural(largest));
    return arena_format(checker->texts,
                        "the work-group has %" PRId64 " work-item%s in dimension %d", largest,
                        plural(largest), (int)axis);
}

static void note_limit(const Checker *checker, Finding *finding, const Number *id, Axis axis) {
    const Launch *launch = &checker->slice->launch;
    if (is_negative(launch, id) || id->unit == axis) return;
    if (axis == AXIS_IN_SUB_GROUP && launch->largest[axis] == launch->sub_group_size)
        analysis_finding_say(finding, checker->slice->root->summary->function->loc,
                             arena_format(checker->texts,
                                          "%s requires a sub-group size of %" PRId64,
                                          root_name(checker), launch->sub_group_size));
    else if (launch->work_items)
        note_required_size(checker, finding);
}

static bool is_out_of_range(const Checker *checker, const Site *site, const Number *id, Axis axis) {
    const Launch *launch = &checker->slice->launch;
    // An overload for a launch that the required size rules out never runs.
    bool is_for_other_launch = is_chosen_by_work_dim(site) && axis_is_dimension(axis) &&
                               site->argument_count < required_dimensions(checker->slice);
    return is_negative(launch, id) || (!is_for_other_launch && is_past_end(launch, id, axis));
}

// `finding` may be NULL.
static void explain_range(const Checker *checker, Finding *finding, const Site *site,
                          const Number *id, Axis axis, const char *when) {
    if (!finding) return;
    const char *subject = analysis_number_is_constant(id)
                              ? arena_format(checker->texts, "id %" PRId64, id->constant)
                              : "the id";
    analysis_finding_say(finding, call_at(site)->loc,
                         arena_format(checker->texts, "%s of '%s' is out of range%s: %s", subject,
                                      call_at(site)->overload->name, when,
                                      explain_limit(checker, id, axis)));
    note_limit(checker, finding, id, axis);
}

static void check_range_in_round(Checker *checker, const Site *site, const Node *argument,
                                 Axis axis, bool is_last) {
    Number id;
    if (!analysis_slice_number_in_round(checker->slice, site, argument, is_last, &id) ||
        !is_out_of_range(checker, site, &id, axis))
        return;
    Finding *finding =
        add_finding(checker, site, FAULT_RANGE, WARNING_BROADCAST_ID_RANGE, CERTAINTY_IF_REACHED);
    explain_range(checker, finding, site, &id, axis,
                  is_last ? " in the loop's last round" : " in the loop's first round");
}

static void check_range(Checker *checker, const Site *site, const Node *argument, Axis axis) {
    if (!argument->is_evaluated) return;
    if (is_out_of_range(checker, site, &argument->number, axis)) {
        Finding *finding = add_sure_fault(checker, site, FAULT_RANGE, WARNING_BROADCAST_ID_RANGE);
        explain_range(checker, finding, site, &argument->number, axis, "");
    } else if (argument->number.stride) {
        check_range_in_round(checker, site, argument, axis, false);
        check_range_in_round(checker, site, argument, axis, true);
    }
}

// ---- Uniformity ------------------------------------------------------------------------------

static bool splits(const Checker *checker, const Dependence *dependence, GroupScope scope) {
    const Launch *launch = &checker->slice->launch;
    if (launch->work_items == 1) return false;
    bool has_sub_groups = scope == GROUP_WORK_GROUP && launch->largest[AXIS_OF_SUB_GROUP] > 1;
    return dependence->level >= (has_sub_groups ? LEVEL_PER_SUB_GROUP : LEVEL_PER_WORK_ITEM);
}

static const char *members_at(Level level) {
    return level == LEVEL_PER_SUB_GROUP ? "sub-groups" : "work-items";
}

// Returns false if this slice only looks for a reason to build the others.
static bool weigh_divergence(Checker *checker, Certainty *certainty) {
    Outlook outlook = checker->slice->launch.outlook;
    checker->has_divergence = true;
    *certainty = outlook == OUTLOOK_LIKELY ? CERTAINTY_LIKELY : CERTAINTY_SOME_LAUNCHES;
    return outlook != OUTLOOK_ANY;
}

static void note_cause(const Checker *checker, Finding *finding, const Dependence *dependence) {
    if (dependence->branch)
        analysis_finding_say(finding, dependence->branch->value->loc,
                             arena_format(checker->texts, "this condition can differ between %s",
                                          members_at(dependence->level)));
    const IrValue *origin = dependence->origin->value;
    analysis_finding_say(finding, origin->loc,
                         arena_format(checker->texts, "the difference comes from this call to '%s'",
                                      origin->overload->name));
    if (checker->slice->launch.outlook == OUTLOOK_LIKELY) return;
    analysis_finding_say(finding, checker->slice->root->summary->function->loc,
                         "this depends on the sizes of the work-group and its sub-groups; state "
                         "them with 'reqd_work_group_size' and 'intel_reqd_sub_group_size'");
}

static void check_id_uniformity(Checker *checker, const Site *site, const Node *id,
                                GroupScope scope) {
    if (!splits(checker, &id->whole, scope)) return;
    // The branch that sets the id may be the one that keeps the others from the call.
    if (id->whole.branch && splits(checker, &site->control->whole, scope)) return;
    Certainty certainty;
    if (!weigh_divergence(checker, &certainty)) return;
    Finding *finding =
        add_finding(checker, site, FAULT_ID, WARNING_DIVERGENT_BROADCAST_ID, certainty);
    if (!finding) return;
    analysis_finding_say(
        finding, call_at(site)->loc,
        arena_format(checker->texts,
                     "the id of '%s' can differ between %s, but the whole %s must pass "
                     "the same one",
                     call_at(site)->overload->name, members_at(id->whole.level),
                     group_name(scope)));
    note_cause(checker, finding, &id->whole);
}

static void check_control(Checker *checker, const Site *site) {
    const BuiltinOverload *overload = call_at(site)->overload;
    const Dependence *control = &site->control->whole;
    if (overload->group == GROUP_NONE || !splits(checker, control, overload->group)) return;
    Charge charge = {FAULT_CONTROL, WARNING_DIVERGENT_BARRIER, .place = call_at(site)->loc};
    if (!weigh_divergence(checker, &charge.certainty)) return;
    charge.cause = control->branch ? control->branch->value->loc : charge.place;
    Finding *finding = add_charge(checker, site, charge);
    if (!finding) {
        analysis_findings_add_victim(checker->findings, charge, overload->name);
        return;
    }
    analysis_finding_say(
        finding, call_at(site)->loc,
        arena_format(checker->texts,
                     "'%s' must be reached by the whole %s, but only some %s may reach it",
                     overload->name, group_name(overload->group), members_at(control->level)));
    note_cause(checker, finding, control);
}

static void check_collective(Checker *checker, const Site *site) {
    const BuiltinOverload *overload = call_at(site)->overload;
    GroupScope scope = analysis_behavior_broadcast_scope(overload);
    bool is_any_launch = checker->slice->launch.outlook == OUTLOOK_ANY;
    if (is_any_launch && scope == GROUP_WORK_GROUP) check_dimensions(checker, site);
    for (uint32_t i = 0; i < site->argument_count; i++) {
        // A non-uniform broadcast from a missing work-item only gives an undefined value.
        if (is_any_launch && overload->group != GROUP_NONE)
            check_range(checker, site, site->arguments[i],
                        scope == GROUP_WORK_GROUP ? (Axis)i : AXIS_IN_SUB_GROUP);
        check_id_uniformity(checker, site, site->arguments[i], scope);
    }
    check_control(checker, site);
}

bool analysis_check_slice(Slice *slice, Findings *findings) {
    Checker checker = {.slice = slice, .findings = findings, .texts = &slice->cx->arena};
    find_dimensions_in_use(&checker);
    for (const Site *site = slice->sites; site; site = site->next)
        if (site->stop->interest & INTEREST_COLLECTIVE && can_run(site))
            check_collective(&checker, site);
    return checker.has_divergence;
}
