#include "analysis/behavior.h"

Behavior analysis_behavior_of(const BuiltinOverload *overload) {
    switch (overload->operation) {
    case OPERATION_VLOAD:
    case OPERATION_VLOAD_HALF:
    case OPERATION_VLOADA_HALF:
    case OPERATION_VSTORE:
    case OPERATION_VSTORE_HALF:
    case OPERATION_VSTOREA_HALF: return BEHAVIOR_INDEXES;
    case OPERATION_SUB_GROUP_SHUFFLE:
    case OPERATION_INTEL_SHUFFLE: return BEHAVIOR_SUB_GROUP_AGREE;
    case OPERATION_SUB_GROUP_SHUFFLE_XOR:
    case OPERATION_SUB_GROUP_SHUFFLE_UP:
    case OPERATION_SUB_GROUP_SHUFFLE_DOWN:
    case OPERATION_INTEL_SHUFFLE_XOR:
    case OPERATION_INTEL_SHUFFLE_UP:
    case OPERATION_INTEL_SHUFFLE_DOWN: return BEHAVIOR_LANEWISE;
    default: break;
    }
    switch (overload->class) {
    case CLASS_PURE:
        return builtin_has_any(overload, EFFECT_LANEWISE) ? BEHAVIOR_LANEWISE
                                                          : BEHAVIOR_MIXES_LANES;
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

GroupScope analysis_behavior_broadcast_scope(const BuiltinOverload *overload) {
    if (overload->operation == OPERATION_BROADCAST) return overload->group;
    return overload->operation == OPERATION_NON_UNIFORM_BROADCAST ? GROUP_SUB_GROUP : GROUP_NONE;
}

// Any multiple of the work-group's size. This takes the global offset for one too, and the last
// work-group for a whole one.
static Number whole_groups(const Launch *launch, Axis axis) {
    Number size = analysis_number_size(launch, axis), any = analysis_number_unknown(), product;
    analysis_number_multiply(&product, &size, &any);
    return product;
}

static Number answer_along(const Launch *launch, WorkItemQuery query, Axis axis) {
    switch (query) {
    case QUERY_LOCAL_ID: return analysis_number_id(launch, axis);
    case QUERY_LOCAL_SIZE:
    case QUERY_ENQUEUED_LOCAL_SIZE: return analysis_number_size(launch, axis);
    case QUERY_GLOBAL_SIZE: return whole_groups(launch, axis);
    case QUERY_GLOBAL_ID: {
        Number id = analysis_number_id(launch, axis), start = whole_groups(launch, axis);
        analysis_number_add(&id, &id, &start);
        return id;
    }
    default: return analysis_number_unknown();
    }
}

static Outcome known(const Launch *launch, Number number) {
    return (Outcome){number, analysis_number_id_level(launch, &number)};
}

static Outcome answer_in_dimension(const Launch *launch, WorkItemQuery query,
                                   const Number *dimension) {
    if (!analysis_number_is_constant(dimension)) {
        bool varies = query == QUERY_LOCAL_ID || query == QUERY_GLOBAL_ID;
        return (Outcome){analysis_number_unknown(), varies ? LEVEL_PER_WORK_ITEM : LEVEL_UNIFORM};
    }
    if ((uint64_t)dimension->constant >= DIMENSION_COUNT)
        return known(launch, analysis_number_constant(query_is_size(query) ? 1 : 0));
    return known(launch, answer_along(launch, query, (Axis)dimension->constant));
}

static Outcome local_linear_id(const Launch *launch) {
    if (!launch->work_items) return (Outcome){analysis_number_unknown(), LEVEL_PER_WORK_ITEM};
    Number id = analysis_number_constant(0);
    int64_t step = 1;
    for (Axis axis = 0; axis_is_dimension(axis); axis++) {
        if (launch->largest[axis] > 1) id.ids[axis] = step;
        step *= launch->largest[axis];
    }
    return known(launch, id);
}

Outcome analysis_query_answer(const Launch *launch, WorkItemQuery query, const Number *dimension) {
    switch (query) {
    case QUERY_WORK_DIM: return known(launch, analysis_number_unknown());
    case QUERY_GLOBAL_LINEAR_ID:
    case QUERY_SUB_GROUP_MASK: return (Outcome){analysis_number_unknown(), LEVEL_PER_WORK_ITEM};
    case QUERY_LOCAL_LINEAR_ID: return local_linear_id(launch);
    case QUERY_SUB_GROUP_LOCAL_ID:
        return known(launch, analysis_number_id(launch, AXIS_IN_SUB_GROUP));
    case QUERY_SUB_GROUP_ID: return known(launch, analysis_number_id(launch, AXIS_OF_SUB_GROUP));
    case QUERY_NUM_SUB_GROUPS:
    case QUERY_ENQUEUED_NUM_SUB_GROUPS:
        return known(launch, analysis_number_size(launch, AXIS_OF_SUB_GROUP));
    case QUERY_SUB_GROUP_SIZE: // the last sub-group may be smaller than the others
        return (Outcome){analysis_number_size(launch, AXIS_IN_SUB_GROUP),
                         launch->is_exact[AXIS_IN_SUB_GROUP] ? LEVEL_UNIFORM : LEVEL_PER_SUB_GROUP};
    case QUERY_MAX_SUB_GROUP_SIZE:
        return known(launch, launch->sub_group_size
                                 ? analysis_number_constant(launch->sub_group_size)
                                 : analysis_number_size(launch, AXIS_IN_SUB_GROUP));
    default: return answer_in_dimension(launch, query, dimension);
    }
}
