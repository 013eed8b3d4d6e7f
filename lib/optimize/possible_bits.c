// Which bits of an integer may be set. Read as a number, that mask is also an upper bound.
#include "optimize/simplify.h"

enum { MAX_DEPTH = 5, MAX_PTX_WORK_GROUP_SIZE = 1024 };

// All bits up to the highest that is set.
static uint64_t bits_up_to(uint64_t greatest) {
    return greatest ? UINT64_MAX >> __builtin_clzll(greatest) : 0;
}

// SPIR-V's drivers know their own limits. ptxas does not use them, so it would allow for a sign
// in `(int)get_local_id(0) % 8`.
static uint64_t greatest_answer(const Simplifier *s, const IrValue *call) {
    if (!s->config->targets_ptx) return UINT64_MAX;
    switch (call->overload->query) {
    case QUERY_LOCAL_ID:
    case QUERY_LOCAL_LINEAR_ID:
    case QUERY_SUB_GROUP_ID:
    case QUERY_SUB_GROUP_LOCAL_ID: return MAX_PTX_WORK_GROUP_SIZE - 1;
    case QUERY_LOCAL_SIZE:
    case QUERY_ENQUEUED_LOCAL_SIZE: return MAX_PTX_WORK_GROUP_SIZE;
    default: return UINT64_MAX;
    }
}

static uint64_t possible_bits(const Simplifier *s, const IrValue *value, unsigned depth) {
    uint64_t all = lane_mask(value), bits;
    if (optimize_is_splat(value, &bits)) return bits;
    if (!depth--) return all;
    IrValue *const *x = value->operands;
    switch (value->op) {
    case IR_BUILTIN: return bits_up_to(greatest_answer(s, value)) & all;
    case IR_ZERO_EXTEND:
    case IR_TRUNCATE: return possible_bits(s, x[0], depth) & all;
    case IR_AND: return possible_bits(s, x[0], depth) & possible_bits(s, x[1], depth);
    case IR_OR:
    case IR_XOR: return possible_bits(s, x[0], depth) | possible_bits(s, x[1], depth);
    case IR_SELECT: return possible_bits(s, x[1], depth) | possible_bits(s, x[2], depth);
    case IR_ADD:
    case IR_MULTIPLY: {
        uint64_t left = possible_bits(s, x[0], depth);
        if (left == all) return all;
        uint64_t right = possible_bits(s, x[1], depth);
        bool overflows = value->op == IR_ADD ? __builtin_add_overflow(left, right, &bits)
                                             : __builtin_mul_overflow(left, right, &bits);
        return overflows ? all : bits_up_to(bits) & all;
    }
    case IR_SHIFT_LEFT:
    case IR_UNSIGNED_SHIFT_RIGHT:
        if (!optimize_is_splat(x[1], &bits)) return all;
        ir_op_compute(value->op, ir_type_lane(value->type)->bits, possible_bits(s, x[0], depth),
                      bits, &bits);
        return bits;
    default: return all;
    }
}

uint64_t optimize_possible_bits(const Simplifier *s, const IrValue *value) {
    return possible_bits(s, value, MAX_DEPTH);
}

bool optimize_is_never_negative(const Simplifier *s, const IrValue *value) {
    return optimize_possible_bits(s, value) <= lane_mask(value) >> 1;
}
