#include "analysis/behavior.h"

typedef struct {
    BuiltinClass class;
    const char *name; // with a final '*', any name that starts so
    Behavior behavior;
} Exception;

// Functions that their class does not describe closely enough.
static const Exception exceptions[] = {
    {CLASS_PURE, "shuffle*", BEHAVIOR_MIXES_LANES},
    {CLASS_PURE, "cross", BEHAVIOR_MIXES_LANES},
    {CLASS_PURE, "normalize", BEHAVIOR_MIXES_LANES},
    {CLASS_PURE, "fast_normalize", BEHAVIOR_MIXES_LANES},
    {CLASS_READS, "vload*", BEHAVIOR_INDEXES},
    {CLASS_WRITES, "vstore*", BEHAVIOR_INDEXES},
    {CLASS_SHUFFLE, "sub_group_shuffle", BEHAVIOR_SUB_GROUP_AGREE},
    {CLASS_SHUFFLE, "intel_sub_group_shuffle", BEHAVIOR_SUB_GROUP_AGREE},
    {CLASS_SHUFFLE, "sub_group_shuffle_*", BEHAVIOR_LANEWISE},
    {CLASS_SHUFFLE, "intel_sub_group_shuffle_*", BEHAVIOR_LANEWISE},
};

static bool matches(const char *name, const char *pattern) {
    while (*pattern && *pattern == *name) pattern++, name++;
    return *pattern == '*' || *pattern == *name;
}

Behavior behavior_of(const BuiltinOverload *overload) {
    for (size_t i = 0; i < COUNT_OF(exceptions); i++)
        if (exceptions[i].class == overload->class && matches(overload->name, exceptions[i].name))
            return exceptions[i].behavior;
    switch (overload->class) {
    case CLASS_PURE:
    case CLASS_WRITES: return BEHAVIOR_LANEWISE;
    case CLASS_QUERY: return BEHAVIOR_QUERY;
    case CLASS_READS: return BEHAVIOR_MIXES_LANES;
    case CLASS_BROADCAST:
    case CLASS_COLLECTIVE:
    case CLASS_VOTE:
        if (overload->group == GROUP_WORK_GROUP) return BEHAVIOR_UNIFORM;
        return overload->form == FORM_OVERLOADS ? BEHAVIOR_SUB_GROUP_AGREE : BEHAVIOR_PER_SUB_GROUP;
    default: return BEHAVIOR_PER_WORK_ITEM;
    }
}

GroupScope behavior_broadcast_scope(const BuiltinOverload *overload) {
    if (overload->class == CLASS_BROADCAST) return overload->group;
    bool is_non_uniform = builtin_is_convergent(overload) &&
                          matches(overload->name, "sub_group_non_uniform_broadcast");
    return is_non_uniform ? GROUP_SUB_GROUP : GROUP_NONE;
}

// Any multiple of the work-group's size. This takes the global offset for one too, and the last
// work-group for a whole one.
static Number whole_groups(const Launch *launch, Axis axis) {
    Number size = number_size(launch, axis), any = number_unknown(), product;
    number_multiply(&product, &size, &any);
    return product;
}

static Number answer_along(const Launch *launch, WorkItemQuery query, Axis axis) {
    switch (query) {
    case QUERY_LOCAL_ID: return number_id(launch, axis);
    case QUERY_LOCAL_SIZE:
    case QUERY_ENQUEUED_LOCAL_SIZE: return number_size(launch, axis);
    case QUERY_GLOBAL_SIZE: return whole_groups(launch, axis);
    case QUERY_GLOBAL_ID: {
        Number id = number_id(launch, axis), start = whole_groups(launch, axis);
        number_add(&id, &id, &start);
        return id;
    }
    default: return number_unknown();
    }
}

static Outcome known(const Launch *launch, Number number) {
    return (Outcome){number, number_id_level(launch, &number)};
}

static Outcome answer_in_dimension(const Launch *launch, WorkItemQuery query,
                                   const Number *dimension) {
    if (!number_is_constant(dimension)) {
        bool varies = query == QUERY_LOCAL_ID || query == QUERY_GLOBAL_ID;
        return (Outcome){number_unknown(), varies ? LEVEL_PER_WORK_ITEM : LEVEL_UNIFORM};
    }
    if ((uint64_t)dimension->constant >= DIMENSION_COUNT)
        return known(launch, number_constant(query > QUERY_GLOBAL_OFFSET));
    return known(launch, answer_along(launch, query, (Axis)dimension->constant));
}

static Outcome local_linear_id(const Launch *launch) {
    if (!launch->work_items) return (Outcome){number_unknown(), LEVEL_PER_WORK_ITEM};
    Number id = number_constant(0);
    int64_t step = 1;
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
        if (launch->largest[axis] > 1) id.ids[axis] = step;
        step *= launch->largest[axis];
    }
    return known(launch, id);
}

Outcome query_answer(const Launch *launch, WorkItemQuery query, const Number *dimension) {
    switch (query) {
    case QUERY_WORK_DIM: return known(launch, number_unknown());
    case QUERY_GLOBAL_LINEAR_ID:
    case QUERY_SUB_GROUP_MASK: return (Outcome){number_unknown(), LEVEL_PER_WORK_ITEM};
    case QUERY_LOCAL_LINEAR_ID: return local_linear_id(launch);
    case QUERY_SUB_GROUP_LOCAL_ID: return known(launch, number_id(launch, AXIS_IN_SUB_GROUP));
    case QUERY_SUB_GROUP_ID: return known(launch, number_id(launch, AXIS_OF_SUB_GROUP));
    case QUERY_NUM_SUB_GROUPS:
    case QUERY_ENQUEUED_NUM_SUB_GROUPS:
        return known(launch, number_size(launch, AXIS_OF_SUB_GROUP));
    case QUERY_SUB_GROUP_SIZE: // the last sub-group may be smaller than the others
        return (Outcome){number_size(launch, AXIS_IN_SUB_GROUP),
                         launch->is_exact[AXIS_IN_SUB_GROUP] ? LEVEL_UNIFORM : LEVEL_PER_SUB_GROUP};
    case QUERY_MAX_SUB_GROUP_SIZE:
        return known(launch, launch->sub_group_size ? number_constant(launch->sub_group_size)
                                                    : number_size(launch, AXIS_IN_SUB_GROUP));
    default: return answer_in_dimension(launch, query, dimension);
    }
}
