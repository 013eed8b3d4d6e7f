// Work-item functions and clocks.
//
// The driver may split a launch into several grids, and describes each in environment registers.
#include "ptx/writer.h"

// The first three are the first of a register for each dimension.
enum { FIRST_GROUP = 0, FIRST_GLOBAL_ID = 3, GROUP_COUNT = 6, DIMENSION_COUNT = 9 };

PtxValue ptx_special(PtxWriter *w, const char *name) {
    return ptx_compute(w, PTX_32, "mov.u32 %%%s", name);
}

static PtxValue environment(PtxWriter *w, unsigned index) {
    return ptx_compute(w, PTX_32, "mov.b32 %%envreg%u", index);
}

static PtxValue component(PtxWriter *w, const char *name, unsigned dimension) {
    const char letter[] = {"xyz"[dimension], 0};
    return ptx_compute(w, PTX_32, "mov.u32 %%%s.%s", name, letter);
}

// From reqd_work_group_size; 0 if it is not known.
static unsigned required_size(const PtxWriter *w, unsigned dimension) {
    const Function *source = w->current->function->source;
    bool is_kernel = w->current->item.kind == PTX_KERNEL;
    return is_kernel && source ? source->attributes.required_size[dimension] : 0;
}

static PtxValue local_size(PtxWriter *w, unsigned dimension) {
    unsigned size = required_size(w, dimension);
    return size ? ptx_constant(PTX_32, size) : component(w, "ntid", dimension);
}

PtxValue ptx_local_id(PtxWriter *w, unsigned dimension) {
    return required_size(w, dimension) == 1 ? ptx_constant(PTX_32, 0)
                                            : component(w, "tid", dimension);
}

static PtxValue group_id(PtxWriter *w, unsigned dimension) {
    PtxValue first = environment(w, FIRST_GROUP + dimension);
    return ptx_compute(w, PTX_32, "add.s32 %v, %v", first, component(w, "ctaid", dimension));
}

static PtxValue global_id(PtxWriter *w, unsigned dimension) {
    PtxValue first = ptx_resize(w, environment(w, FIRST_GLOBAL_ID + dimension), PTX_64);
    PtxValue id = ptx_resize(w, ptx_local_id(w, dimension), PTX_64);
    id = ptx_compute(w, PTX_64, "add.s64 %v, %v", first, id);
    PtxValue size = local_size(w, dimension);
    return ptx_compute(w, PTX_64, "mad.wide.u32 %v, %v, %v", component(w, "ctaid", dimension), size,
                       id);
}

static PtxValue global_offset(PtxWriter *w, unsigned dimension) {
    PtxValue size = local_size(w, dimension);
    PtxValue skipped =
        ptx_compute(w, PTX_32, "mul.lo.s32 %v, %v", environment(w, FIRST_GROUP + dimension), size);
    return ptx_compute(w, PTX_32, "sub.s32 %v, %v", environment(w, FIRST_GLOBAL_ID + dimension),
                       skipped);
}

static PtxValue global_size(PtxWriter *w, unsigned dimension) {
    PtxValue size = local_size(w, dimension);
    return ptx_compute(w, PTX_64, "mul.wide.u32 %v, %v", environment(w, GROUP_COUNT + dimension),
                       size);
}

static PtxValue id_without_offset(PtxWriter *w, unsigned dimension) {
    PtxValue group = group_id(w, dimension), size = local_size(w, dimension);
    return ptx_compute(w, PTX_64, "mad.wide.u32 %v, %v, %v", group, size,
                       ptx_resize(w, ptx_local_id(w, dimension), PTX_64));
}

typedef PtxValue PerDimension(PtxWriter *w, unsigned dimension);

static PtxValue linearize(PtxWriter *w, PerDimension *id, PerDimension *size) {
    PtxValue sum = id(w, 2);
    for (unsigned dimension = 2; dimension-- > 0;) {
        PtxValue factor = size(w, dimension);
        sum = ptx_compute(w, sum.bank, "mad.lo.s%u %v, %v, %v", ptx_width(sum.bank), sum, factor,
                          id(w, dimension));
    }
    return sum;
}

static PtxValue work_group_size(PtxWriter *w) {
    PtxValue size = local_size(w, 0);
    for (unsigned dimension = 1; dimension < 3; dimension++)
        size = ptx_compute(w, PTX_32, "mul.lo.s32 %v, %v", size, local_size(w, dimension));
    return size;
}

static PtxValue at_most_a_sub_group(PtxWriter *w, PtxValue count) {
    return ptx_compute(w, PTX_32, "min.u32 %v, %u", count, PTX_SUB_GROUP_SIZE);
}

// A warp holds 32 consecutive linear local ids. Only the last may hold fewer.
PtxValue ptx_query(PtxWriter *w, WorkItemQuery query) {
    switch (query) {
    case QUERY_WORK_DIM: return environment(w, DIMENSION_COUNT);
    case QUERY_GLOBAL_LINEAR_ID: return linearize(w, id_without_offset, global_size);
    case QUERY_LOCAL_LINEAR_ID: return linearize(w, ptx_local_id, local_size);
    case QUERY_SUB_GROUP_LOCAL_ID: return ptx_special(w, "laneid");
    case QUERY_MAX_SUB_GROUP_SIZE: return at_most_a_sub_group(w, work_group_size(w));
    case QUERY_SUB_GROUP_ID:
        return ptx_compute(w, PTX_32, "shr.u32 %v, 5", linearize(w, ptx_local_id, local_size));
    case QUERY_SUB_GROUP_SIZE: {
        PtxValue first =
            ptx_compute(w, PTX_32, "and.b32 %v, -32", linearize(w, ptx_local_id, local_size));
        return at_most_a_sub_group(
            w, ptx_compute(w, PTX_32, "sub.s32 %v, %v", work_group_size(w), first));
    }
    default:
        assert(query == QUERY_NUM_SUB_GROUPS || query == QUERY_ENQUEUED_NUM_SUB_GROUPS);
        return ptx_compute(w, PTX_32, "shr.u32 %v, 5",
                           ptx_compute(w, PTX_32, "add.s32 %v, 31", work_group_size(w)));
    }
}

static PtxValue query_dimension(PtxWriter *w, WorkItemQuery query, unsigned dimension) {
    switch (query) {
    case QUERY_GLOBAL_ID: return global_id(w, dimension);
    case QUERY_LOCAL_ID: return ptx_local_id(w, dimension);
    case QUERY_GROUP_ID: return group_id(w, dimension);
    case QUERY_GLOBAL_OFFSET: return global_offset(w, dimension);
    case QUERY_GLOBAL_SIZE: return global_size(w, dimension);
    case QUERY_NUM_GROUPS: return environment(w, GROUP_COUNT + dimension);
    default: assert(query_is_size(query)); return local_size(w, dimension);
    }
}

void ptx_write_query(PtxWriter *w, const IrValue *call) {
    WorkItemQuery query = call->overload->query;
    PtxValue *result = ptx_define(w, call);
    if (!call->count) {
        *result = ptx_resize(w, ptx_query(w, query), ptx_bank(call->type));
        return;
    }
    PtxValue dimension = ptx_operand(w, call->operands[0], 0);
    *result = ptx_constant(PTX_64, query_is_size(query));
    for (unsigned i = 0; i < 3; i++) {
        if (dimension.kind == PTX_CONSTANT && dimension.bits != i) continue;
        PtxValue value = ptx_resize(w, query_dimension(w, query, i), PTX_64);
        if (dimension.kind != PTX_CONSTANT)
            value = ptx_select(w, ptx_compute(w, PTX_PREDICATE, "setp.eq.b32 %v, %u", dimension, i),
                               value, *result);
        *result = value;
    }
}

// Each multiprocessor counts its own cycles, so the device's clock is another one.
void ptx_write_clock(PtxWriter *w, const IrValue *call) {
    bool is_shared = call->overload->operation == OPERATION_CLOCK_DEVICE;
    PtxValue time = ptx_compute(w, PTX_64, "mov.u64 %%%s", is_shared ? "globaltimer" : "clock64");
    ptx_repack(w, &time, 64, ptx_define(w, call), ir_type_lane(call->type)->bits, 64);
}
