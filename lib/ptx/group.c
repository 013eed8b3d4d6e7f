// Broadcasts, shuffles, votes and ballots. A sub-group is a warp.
//
// A .sync instruction waits for the work-items in its mask, except those that have returned or,
// in a partial warp, never existed. So all ones serves wherever the whole sub-group takes part.
#include "ptx/writer.h"

PtxValue ptx_sync_mask(PtxWriter *w, const IrValue *call) {
    if (call->overload->group != GROUP_NONE || w->is_converged) return ptx_constant(PTX_32, -1);
    PtxValue mask = ptx_register(w, PTX_32);
    ptx_emit(w, "activemask.b32 %v", mask);
    return mask;
}

static PtxValue ballot(PtxWriter *w, PtxValue predicate, PtxValue mask) {
    return ptx_compute(w, PTX_32, "vote.sync.ballot.b32 %v, %v", predicate, mask);
}

PtxValue ptx_members(PtxWriter *w, PtxValue sync_mask) {
    if (sync_mask.kind != PTX_CONSTANT) return sync_mask;
    return ballot(w, ptx_copy(w, ptx_constant(PTX_PREDICATE, 1)), sync_mask);
}

PtxValue ptx_shuffle(PtxWriter *w, const char *mode, PtxValue value, PtxValue lane, PtxValue mask) {
    if (value.bank == PTX_64) {
        PtxValue halves[2];
        ptx_split(w, value, halves);
        for (unsigned i = 0; i < 2; i++) halves[i] = ptx_shuffle(w, mode, halves[i], lane, mask);
        return ptx_join(w, halves[0], halves[1]);
    }
    PtxValue word = ptx_in_register(w, ptx_resize(w, value, PTX_32));
    unsigned last_lane = strcmp(mode, "up") == 0 ? 0 : PTX_SUB_GROUP_SIZE - 1;
    word = ptx_compute(w, PTX_32, "shfl.sync.%s.b32 %v, %v, %u, %v", mode, word, lane, last_lane,
                       mask);
    return ptx_resize(w, word, value.bank);
}

PtxValue ptx_group_memory(PtxWriter *w) {
    if (!w->group_memory)
        w->group_memory = ptx_add_data(w, ".shared .align 8 .u64", "group", "[32]");
    return ptx_symbol(w->group_memory);
}

static PtxValue lowest_bit(PtxWriter *w, PtxValue bits) {
    return ptx_compute(w, PTX_32, "bfind.shiftamt.u32 %v",
                       ptx_compute(w, PTX_32, "brev.b32 %v", bits));
}

static PtxValue is_equal(PtxWriter *w, PtxValue left, PtxValue right) {
    return ptx_compute(w, PTX_PREDICATE, "setp.eq.b32 %v, %v", left, right);
}

// With one id in a group of several dimensions, the id is taken as linear. Then exactly one
// work-item is the source, whatever the number of ids.
static PtxValue work_group_broadcast(PtxWriter *w, const IrValue *call) {
    PtxValue is_source = ptx_copy(w, ptx_constant(PTX_PREDICATE, 1));
    for (unsigned i = 0; i < (call->count == 2 ? 1 : 3); i++) {
        PtxValue id = call->count == 2 ? ptx_query(w, QUERY_LOCAL_LINEAR_ID) : ptx_local_id(w, i);
        PtxValue wanted = i + 1 < call->count ? ptx_operand(w, call->operands[i + 1], 0)
                                              : ptx_constant(PTX_32, 0);
        is_source = ptx_compute(w, PTX_PREDICATE, "setp.eq.and.b32 %v, %v, %v", id,
                                ptx_resize(w, wanted, PTX_32), is_source);
    }
    PtxValue memory = ptx_group_memory(w), value = ptx_operand(w, call->operands[0], 0);
    ptx_emit(w, "@%v st.shared.%s %a, %v", is_source, ptx_bits_type(value.bank), memory, value);
    ptx_emit(w, "bar.sync 0");
    value = ptx_compute(w, value.bank, "ld.shared.%s %a", ptx_bits_type(value.bank), memory);
    ptx_emit(w, "bar.sync 0");
    return value;
}

static PtxValue rotated_lane(PtxWriter *w, const IrValue *call) {
    PtxValue id = ptx_special(w, "laneid");
    PtxValue sum =
        ptx_compute(w, PTX_32, "add.s32 %v, %v", id, ptx_operand(w, call->operands[1], 0));
    if (call->count == 3) {
        PtxValue within =
            ptx_compute(w, PTX_32, "sub.s32 %v, 1", ptx_operand(w, call->operands[2], 0));
        // Each bit from the sum where `within` has a one, and otherwise from the id.
        return ptx_compute(w, PTX_32, "lop3.b32 %v, %v, %v, 0xCA", within, sum, id);
    }
    PtxValue size = ptx_query(w, QUERY_MAX_SUB_GROUP_SIZE);
    sum = ptx_compute(w, PTX_32, "rem.s32 %v, %v", sum, size);
    PtxValue is_negative = ptx_compute(w, PTX_PREDICATE, "setp.lt.s32 %v, 0", sum);
    ptx_emit(w, "@%v add.s32 %v, %v, %v", is_negative, sum, sum, size);
    return sum;
}

void ptx_write_exchange(PtxWriter *w, const IrValue *call) {
    BuiltinOperation operation = call->overload->operation;
    PtxValue *lanes = ptx_define(w, call);
    if (call->overload->group == GROUP_WORK_GROUP) {
        *lanes = work_group_broadcast(w, call);
        return;
    }
    PtxValue mask = ptx_sync_mask(w, call), source;
    if (operation == OPERATION_BROADCAST_FIRST)
        source = lowest_bit(w, ptx_members(w, mask));
    else if (operation == OPERATION_SUB_GROUP_ROTATE || operation == OPERATION_CLUSTERED_ROTATE)
        source = rotated_lane(w, call);
    else
        source = ptx_operand(w, call->operands[1], 0);
    const char *mode = operation == OPERATION_SUB_GROUP_SHUFFLE_XOR    ? "bfly"
                       : operation == OPERATION_SUB_GROUP_SHUFFLE_UP   ? "up"
                       : operation == OPERATION_SUB_GROUP_SHUFFLE_DOWN ? "down"
                                                                       : "idx";
    for (unsigned i = 0; i < call->type->lanes; i++)
        lanes[i] = ptx_shuffle(w, mode, ptx_operand(w, call->operands[0], i), source, mask);
}

// A ballot is a uint4, of which a warp fills only the first lane.
static void define_result(PtxWriter *w, const IrValue *call, PtxValue first) {
    PtxValue *lanes = ptx_define(w, call);
    lanes[0] = first.bank == PTX_PREDICATE ? ptx_truth(w, first) : first;
    for (unsigned i = 1; i < call->type->lanes; i++) lanes[i] = ptx_constant(PTX_32, 0);
}

static PtxValue vote(PtxWriter *w, const IrValue *call) {
    BuiltinOperation operation = call->overload->operation;
    PtxValue mask = ptx_sync_mask(w, call), holds;
    if (operation == OPERATION_ELECT) {
        PtxValue first = lowest_bit(w, ptx_members(w, mask));
        return is_equal(w, first, ptx_special(w, "laneid"));
    }
    PtxValue value = ptx_extended(w, call->operands[0], 0, false);
    if (operation == OPERATION_NON_UNIFORM_ALL_EQUAL) {
        PtxValue first = ptx_shuffle(w, "idx", value, lowest_bit(w, ptx_members(w, mask)), mask);
        holds = ptx_compute(w, PTX_PREDICATE, "setp.eq.%s %v, %v",
                            ptx_number_type(call->operands[0]->type, false), value, first);
    } else {
        holds = ptx_is_true(w, value);
    }
    if (operation == OPERATION_BALLOT) return ballot(w, holds, mask);
    bool is_any = operation == OPERATION_GROUP_ANY || operation == OPERATION_NON_UNIFORM_ANY;
    if (call->overload->group == GROUP_WORK_GROUP)
        return ptx_compute(w, PTX_PREDICATE, "bar.red.%s.pred 0, %v", is_any ? "or" : "and", holds);
    return ptx_compute(w, PTX_PREDICATE, "vote.sync.%s.pred %v, %v", is_any ? "any" : "all", holds,
                       mask);
}

void ptx_write_vote(PtxWriter *w, const IrValue *call) { define_result(w, call, vote(w, call)); }

// The bits for work-items that the sub-group has.
static PtxValue existing(PtxWriter *w, PtxValue bits) {
    return ptx_compute(w, PTX_32, "bfe.u32 %v, 0, %v", bits, ptx_query(w, QUERY_SUB_GROUP_SIZE));
}

static PtxValue masked(PtxWriter *w, PtxValue bits, const char *mask) {
    return ptx_compute(w, PTX_32, "and.b32 %v, %v", bits, ptx_special(w, mask));
}

static PtxValue ballot_bits(PtxWriter *w, const IrValue *call) {
    PtxValue bits = call->count ? ptx_operand(w, call->operands[0], 0) : (PtxValue){0};
    switch (call->overload->operation) {
    case OPERATION_SUB_GROUP_EQ_MASK: return ptx_special(w, "lanemask_eq");
    case OPERATION_SUB_GROUP_LE_MASK: return ptx_special(w, "lanemask_le");
    case OPERATION_SUB_GROUP_LT_MASK: return ptx_special(w, "lanemask_lt");
    case OPERATION_SUB_GROUP_GE_MASK: return existing(w, ptx_special(w, "lanemask_ge"));
    case OPERATION_SUB_GROUP_GT_MASK: return existing(w, ptx_special(w, "lanemask_gt"));
    case OPERATION_INVERSE_BALLOT: return ptx_is_true(w, masked(w, bits, "lanemask_eq"));
    case OPERATION_BALLOT_SCAN: {
        bool is_inclusive = call->overload->parts.scan == SCAN_INCLUSIVE;
        bits = masked(w, bits, is_inclusive ? "lanemask_le" : "lanemask_lt");
        return ptx_compute(w, PTX_32, "popc.b32 %v", bits);
    }
    case OPERATION_BALLOT_BIT_COUNT:
        return ptx_compute(w, PTX_32, "popc.b32 %v", existing(w, bits));
    case OPERATION_BALLOT_FIND_LSB: return lowest_bit(w, existing(w, bits));
    case OPERATION_BALLOT_FIND_MSB:
        return ptx_compute(w, PTX_32, "bfind.u32 %v", existing(w, bits));
    default:
        assert(call->overload->operation == OPERATION_BALLOT_BIT_EXTRACT);
        return ptx_compute(w, PTX_32, "bfe.u32 %v, %v, 1", bits,
                           ptx_operand(w, call->operands[1], 0));
    }
}

void ptx_write_ballot_bits(PtxWriter *w, const IrValue *call) {
    define_result(w, call, ballot_bits(w, call));
}
