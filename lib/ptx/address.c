// Pointer arithmetic, and casts between address spaces.
#include "ptx/writer.h"

static const int64_t local_mark = (int64_t)1 << 32;

static PtxValue advance(PtxValue address, uint64_t bytes) {
    address.bits = (int64_t)((uint64_t)address.bits + bytes);
    return address;
}

// Takes constant terms off a signed index, so that neighbouring accesses share one register.
static const IrValue *strip_constants(const IrValue *index, uint64_t *sum) {
    while ((index->op == IR_ADD || index->op == IR_SUBTRACT) &&
           index->operands[1]->op == IR_CONSTANT &&
           (index->type->bits == 64 || index->flags & IR_NO_SIGNED_WRAP)) {
        uint64_t term = (uint64_t)integer_sign_extend(index->operands[1]->bits, index->type->bits);
        *sum += index->op == IR_ADD ? term : -term;
        index = index->operands[0];
    }
    return index;
}

static PtxValue scale_index(PtxWriter *w, PtxValue count, bool is_signed, uint64_t size) {
    PtxValue scale = ptx_constant(count.bank, (int64_t)size);
    if (count.bank == PTX_32)
        return ptx_compute(w, PTX_64, "mul.wide.%s %v, %v", ptx_integer_type(32, is_signed), count,
                           scale);
    if (size == 1) return count;
    if (!integer_is_power_of_two(size))
        return ptx_compute(w, PTX_64, "mul.lo.s64 %v, %v", count, scale);
    return ptx_compute(w, PTX_64, "shl.b64 %v, %u", count, (unsigned)__builtin_ctzll(size));
}

static PtxValue add_index(PtxWriter *w, PtxValue base, const IrValue *index, uint64_t size) {
    uint64_t constant = 0;
    index = strip_constants(index, &constant);
    bool is_signed = index->op == IR_SIGN_EXTEND;
    if ((is_signed || index->op == IR_ZERO_EXTEND) && index->operands[0]->type->bits == 32 &&
        size <= INT32_MAX)
        index = is_signed ? strip_constants(index->operands[0], &constant) : index->operands[0];
    base = advance(base, constant * size);
    PtxValue count = ptx_operand(w, index, 0), start = base;
    if (count.kind == PTX_CONSTANT && count.bank == PTX_64)
        return advance(base, (uint64_t)count.bits * size);

    start.bits = 0;
    start = ptx_settle(w, start);
    // The assembler makes shorter code of these two steps than of one `mad`.
    PtxValue bytes = scale_index(w, count, is_signed, size);
    base.kind = PTX_REGISTER;
    base.number = ptx_compute(w, PTX_64, "add.s64 %v, %v", start, bytes).number;
    return base;
}

PtxValue ptx_compute_address(PtxWriter *w, const IrValue *instruction) {
    const IrValue *pointer = instruction->operands[0];
    PtxValue base = ptx_lane(w, pointer, 0);
    if (instruction->op == IR_MEMBER)
        return advance(base, pointer->type->element->offsets[instruction->bits]);
    return add_index(w, base, instruction->operands[1], instruction->type->element->size);
}

bool ptx_is_advancing(const IrValue *value) {
    return value->op == IR_PHI && value->count == 2 && value->operands[1]->op == IR_OFFSET &&
           value->operands[1]->operands[0] == value && value->type->space == SPACE_GLOBAL;
}

PtxValue ptx_mark_local(const PtxWriter *w, PtxValue address) {
    return w->marks_local_addresses ? advance(address, local_mark) : address;
}

static PtxValue from_generic(PtxWriter *w, PtxValue pointer, AddressSpace space) {
    PtxValue result = ptx_compute(w, PTX_64, "cvta.to%s.u64 %v", ptx_space(w, space), pointer);
    return space == SPACE_LOCAL ? ptx_copy(w, advance(result, local_mark)) : result;
}

PtxValue ptx_cast_space(PtxWriter *w, PtxValue pointer, AddressSpace from, AddressSpace to) {
    bool may_be_null = pointer.kind <= PTX_REGISTER && from != SPACE_GLOBAL && to != SPACE_GLOBAL;
    pointer = ptx_in_register(w, pointer);
    PtxValue result = from == SPACE_GENERIC
                          ? from_generic(w, pointer, to)
                          : ptx_compute(w, PTX_64, "cvta%s.u64 %v", ptx_space(w, from), pointer);
    if (!may_be_null) return result;
    return ptx_select(w, ptx_is_true(w, pointer), result, ptx_constant(PTX_64, 0));
}

// to_global and its kin, and get_fence.
PtxValue ptx_inspect_pointer(PtxWriter *w, const IrValue *call) {
    PtxValue pointer = ptx_in_register(w, ptx_lane(w, call->operands[0], 0));
    bool wants_fence = call->overload->operation == OPERATION_GET_FENCE;
    AddressSpace space = wants_fence ? SPACE_LOCAL : call->type->space;
    PtxValue is_inside =
        ptx_compute(w, PTX_PREDICATE, "isspacep%s %v", ptx_space(w, space), pointer);
    if (wants_fence)
        return ptx_select(w, is_inside, ptx_constant(PTX_32, FENCE_LOCAL),
                          ptx_constant(PTX_32, FENCE_GLOBAL));
    return ptx_select(w, is_inside, from_generic(w, pointer, space), ptx_constant(PTX_64, 0));
}
