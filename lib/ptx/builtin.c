// Sends each built-in to the file that writes it. lib/device has replaced those with a body.
#include "ptx/writer.h"

typedef void Handler(PtxWriter *w, const IrValue *call);

static void write_pointer_query(PtxWriter *w, const IrValue *call) {
    *ptx_define(w, call) = ptx_inspect_pointer(w, call);
}

static void write_prefetch(PtxWriter *w, const IrValue *call) {
    ptx_emit(w, "prefetch.global.L2 %a", ptx_address(w, call->operands[0]));
}

static Handler *sub_group_handler(BuiltinOperation operation) {
    switch (operation) {
    case OPERATION_BROADCAST:
    case OPERATION_NON_UNIFORM_BROADCAST:
    case OPERATION_BROADCAST_FIRST:
    case OPERATION_SUB_GROUP_SHUFFLE:
    case OPERATION_SUB_GROUP_SHUFFLE_XOR:
    case OPERATION_SUB_GROUP_SHUFFLE_UP:
    case OPERATION_SUB_GROUP_SHUFFLE_DOWN:
    case OPERATION_SUB_GROUP_ROTATE:
    case OPERATION_CLUSTERED_ROTATE: return ptx_write_exchange;
    case OPERATION_GROUP_ALL:
    case OPERATION_GROUP_ANY:
    case OPERATION_NON_UNIFORM_ALL:
    case OPERATION_NON_UNIFORM_ANY:
    case OPERATION_NON_UNIFORM_ALL_EQUAL:
    case OPERATION_BALLOT:
    case OPERATION_ELECT: return ptx_write_vote;
    case OPERATION_SUB_GROUP_EQ_MASK:
    case OPERATION_SUB_GROUP_GE_MASK:
    case OPERATION_SUB_GROUP_GT_MASK:
    case OPERATION_SUB_GROUP_LE_MASK:
    case OPERATION_SUB_GROUP_LT_MASK:
    case OPERATION_INVERSE_BALLOT:
    case OPERATION_BALLOT_SCAN:
    case OPERATION_BALLOT_BIT_COUNT:
    case OPERATION_BALLOT_BIT_EXTRACT:
    case OPERATION_BALLOT_FIND_LSB:
    case OPERATION_BALLOT_FIND_MSB: return ptx_write_ballot_bits;
    default: return ptx_is_fold(operation) ? ptx_write_fold : NULL;
    }
}

static Handler *handler_of(const BuiltinOverload *overload) {
    if (overload->class == CLASS_ATOMIC) return ptx_write_atomic;
    if (ptx_is_number_builtin(overload->operation)) return ptx_write_number_builtin;
    switch (overload->operation) {
    case OPERATION_INTEGER_DOT:
    case OPERATION_PACKED_DOT_SS:
    case OPERATION_PACKED_DOT_SU:
    case OPERATION_PACKED_DOT_US:
    case OPERATION_PACKED_DOT_UU: return ptx_write_dot;
    case OPERATION_TO_GLOBAL:
    case OPERATION_TO_LOCAL:
    case OPERATION_TO_PRIVATE:
    case OPERATION_GET_FENCE: return write_pointer_query;
    case OPERATION_PREFETCH: return write_prefetch;
    case OPERATION_PRINTF: return ptx_write_printf;
    case OPERATION_QUERY: return ptx_write_query;
    case OPERATION_CLOCK_DEVICE:
    case OPERATION_CLOCK_WORK_GROUP:
    case OPERATION_CLOCK_SUB_GROUP: return ptx_write_clock;
    case OPERATION_MEM_FENCE:
    case OPERATION_READ_MEM_FENCE:
    case OPERATION_WRITE_MEM_FENCE:
    case OPERATION_WORK_ITEM_FENCE: return ptx_write_fence;
    case OPERATION_BARRIER: return ptx_write_barrier;
    case OPERATION_ATOMIC_INIT: return ptx_write_atomic;
    case OPERATION_READ_IMAGE:
    case OPERATION_SAMPLE_IMAGE:
    case OPERATION_WRITE_IMAGE: return ptx_write_image_access;
    case OPERATION_IMAGE_WIDTH:
    case OPERATION_IMAGE_HEIGHT:
    case OPERATION_IMAGE_DEPTH:
    case OPERATION_IMAGE_ARRAY_SIZE:
    case OPERATION_IMAGE_DIM:
    case OPERATION_IMAGE_CHANNEL_DATA_TYPE:
    case OPERATION_IMAGE_CHANNEL_ORDER: return ptx_write_image_query;
    default: return sub_group_handler(overload->operation);
    }
}

static bool concerns_sub_groups(const BuiltinOverload *overload) {
    return overload->group == GROUP_SUB_GROUP || query_is_about_sub_groups(overload->query) ||
           (overload->group == GROUP_NONE && sub_group_handler(overload->operation));
}

void ptx_write_builtin(PtxWriter *w, const IrValue *call) {
    w->uses_sub_groups |= concerns_sub_groups(call->overload);
    Handler *handler = handler_of(call->overload);
    if (!handler)
        fatal_at(w->cx, call->loc, "internal error: '%s' has no form in PTX", call->overload->name);
    handler(w, call);
}
