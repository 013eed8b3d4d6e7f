// What the analysis knows about built-in functions.
#ifndef OCLCC_ANALYSIS_BEHAVIOR_H
#define OCLCC_ANALYSIS_BEHAVIOR_H

#include "analysis/arithmetic.h"
#include "builtins/builtins.h"

typedef enum {
    BEHAVIOR_LANEWISE,        // each lane of the result depends on that lane of the arguments
    BEHAVIOR_MIXES_LANES,     // the result depends on all of the arguments
    BEHAVIOR_INDEXES,         // the same, and it indexes from its pointer
    BEHAVIOR_UNIFORM,         // one result for the work-group
    BEHAVIOR_PER_SUB_GROUP,   // one result for each sub-group, whatever the arguments
    BEHAVIOR_PER_WORK_ITEM,   // a result for each work-item, whatever the arguments
    BEHAVIOR_SUB_GROUP_AGREE, // the sub-group agrees on the first argument; the others still count
    BEHAVIOR_QUERY,           // a work-item function
} Behavior;

Behavior analysis_behavior_of(const BuiltinOverload *overload);

static inline bool query_is_id_in_dimension(WorkItemQuery query) {
    return query == QUERY_GLOBAL_ID || query == QUERY_LOCAL_ID || query == QUERY_GROUP_ID;
}

// A query's answer, and how widely it differs. `dimension` is ignored if it takes none.
Outcome analysis_query_answer(const Launch *launch, WorkItemQuery query, const Number *dimension);

// The group whose work-item a broadcast's ids name; GROUP_NONE if this is no broadcast.
GroupScope analysis_behavior_broadcast_scope(const BuiltinOverload *overload);

#endif
