// What built-in functions do. Passes and writers tell them apart by these facts, never by name.
#ifndef OCLCC_BUILTINS_OPERATION_H
#define OCLCC_BUILTINS_OPERATION_H

#include "support/base.h"

typedef enum {
    OPERATION_NONE, // a type or a constant
#define OPERATION(id, ...) OPERATION_##id,
#include "builtins/operations.def"
    OPERATION_COUNT
} BuiltinOperation;

// What a pass must respect when it moves, joins or drops a call.
enum {
    EFFECT_READS = 1 << 0, // memory or an image
    EFFECT_WRITES = 1 << 1,
    // It reads and writes only through its pointer and image arguments, and keeps none of them.
    EFFECT_ARGUMENTS_ONLY = 1 << 2,
    // Other work-items may read and write any global or local memory or image at this point.
    EFFECT_SYNCHRONIZES = 1 << 3,
    // It involves other work-items, so the set of those that make the call must not change.
    EFFECT_CONVERGENT = 1 << 4,
    // It shows or sees something outside memory, such as text or time: calls keep their order.
    EFFECT_OBSERVABLE = 1 << 5,
    // The two liberties. Only a call with none of the effects above has them.
    EFFECT_SPECULATABLE = 1 << 6, // harmless with any arguments, so it may leave its condition
    EFFECT_LANEWISE = 1 << 7,     // each lane of the result comes from that lane of the vectors
};

// Who must reach a call together.
typedef enum { GROUP_NONE, GROUP_SUB_GROUP, GROUP_WORK_GROUP } GroupScope;

// How a call's result relates to the arguments and to other work-items. The group is
// BuiltinOverload.group.
typedef enum {
    CLASS_PURE,   // the result depends on the arguments alone
    CLASS_QUERY,  // a work-item function; `query` says which. A dimension is its only argument.
    CLASS_READS,  // the result depends on the arguments and the memory or image that they name
    CLASS_WRITES, // like CLASS_PURE, but it also writes through an argument (vstore, sincos)
    CLASS_EFFECT, // has another effect, and its result may differ between work-items (pipes)
    CLASS_ATOMIC, // likewise; compare-exchange also writes through its second argument
    // The whole group must reach these.
    CLASS_BARRIER,
    CLASS_BROADCAST,  // the value, then one to three ids
    CLASS_COLLECTIVE, // any other whose result, if it has one, is the same in the whole group
    CLASS_SCAN,       // any other whose result differs between work-items (block reads too)
    // Part of a sub-group may call these.
    CLASS_VOTE,    // the result is the same in the work-items that make the call together
    CLASS_SHUFFLE, // the result differs between them
} BuiltinClass;

typedef enum {
    QUERY_NONE,
    QUERY_GLOBAL_ID,
    QUERY_LOCAL_ID,
    QUERY_GROUP_ID,
    QUERY_GLOBAL_OFFSET,
    QUERY_GLOBAL_SIZE,
    QUERY_NUM_GROUPS,
    QUERY_LOCAL_SIZE,
    QUERY_ENQUEUED_LOCAL_SIZE,
    QUERY_WORK_DIM,
    QUERY_GLOBAL_LINEAR_ID,
    QUERY_LOCAL_LINEAR_ID,
    QUERY_SUB_GROUP_SIZE, // those about sub-groups come last
    QUERY_MAX_SUB_GROUP_SIZE,
    QUERY_NUM_SUB_GROUPS,
    QUERY_ENQUEUED_NUM_SUB_GROUPS,
    QUERY_SUB_GROUP_ID,
    QUERY_SUB_GROUP_LOCAL_ID,
    QUERY_SUB_GROUP_MASK, // get_sub_group_eq_mask and its kin
} WorkItemQuery;

static inline bool query_is_about_sub_groups(WorkItemQuery query) {
    return query >= QUERY_SUB_GROUP_SIZE;
}

// Whether the query takes a dimension and gives 1 beyond the last one, where the others give 0.
static inline bool query_is_size(WorkItemQuery query) {
    return query == QUERY_GLOBAL_SIZE || query == QUERY_NUM_GROUPS || query == QUERY_LOCAL_SIZE ||
           query == QUERY_ENQUEUED_LOCAL_SIZE;
}

typedef enum {
    ROUNDING_DEFAULT,
    ROUNDING_RTE,
    ROUNDING_RTZ,
    ROUNDING_RTP,
    ROUNDING_RTN
} BuiltinRounding;
typedef enum { SCAN_NONE, SCAN_INCLUSIVE, SCAN_EXCLUSIVE } BuiltinScan;

// CLK_LOCAL_MEM_FENCE and its kin.
enum { FENCE_LOCAL = 1, FENCE_GLOBAL = 2, FENCE_IMAGE = 4 };

// The values of OpenCL C's enumerations, which are Clang's.
typedef enum {
    ORDER_RELAXED,
    ORDER_ACQUIRE = 2,
    ORDER_RELEASE,
    ORDER_ACQ_REL,
    ORDER_SEQ_CST
} MemoryOrder;
typedef enum {
    MEMORY_SCOPE_WORK_ITEM,
    MEMORY_SCOPE_WORK_GROUP,
    MEMORY_SCOPE_DEVICE,
    MEMORY_SCOPE_ALL_DEVICES,
    MEMORY_SCOPE_SUB_GROUP
} MemoryScope;

// Whether the last argument is the size of a cluster, which must be a constant power of two.
bool builtin_takes_cluster_size(BuiltinOperation operation);

// That of a reduction; a scan's result also differs between work-items.
BuiltinClass builtin_operation_class(BuiltinOperation operation);
unsigned builtin_operation_effects(BuiltinOperation operation);

#endif
