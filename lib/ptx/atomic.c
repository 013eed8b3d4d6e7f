// Atomic functions, fences and barriers, in the memory model of PTX.
//
// An order or a scope that is not a constant is taken to be the strongest.
#include "ptx/writer.h"

typedef struct {
    PtxWriter *w;
    const IrValue *call;
    const IrType *type; // of the atomic object
    PtxValue address;
    MemoryOrder order;
    const char *scope, *space;
    const char *prefix; // what follows "atom": the order, the scope and the space
} Atomic;

static uint64_t constant_or(const IrValue *value, uint64_t otherwise) {
    return value->op == IR_CONSTANT ? value->bits : otherwise;
}

static const char *scope_name(const IrValue *scope) {
    switch (constant_or(scope, MEMORY_SCOPE_ALL_DEVICES)) {
    case MEMORY_SCOPE_DEVICE: return "gpu";
    case MEMORY_SCOPE_ALL_DEVICES: return "sys";
    default: return "cta";
    }
}

static bool is_only_local(const IrValue *flags) {
    return !(constant_or(flags, FENCE_GLOBAL) & (FENCE_GLOBAL | FENCE_IMAGE));
}

void ptx_write_fence(PtxWriter *w, const IrValue *call) {
    bool is_explicit = call->overload->operation == OPERATION_WORK_ITEM_FENCE;
    uint64_t order = is_explicit ? constant_or(call->operands[1], ORDER_SEQ_CST) : ORDER_ACQ_REL;
    const char *scope = is_explicit ? scope_name(call->operands[2]) : "gpu";
    if (order != ORDER_RELAXED)
        ptx_emit(w, "fence.%s.%s", order == ORDER_SEQ_CST ? "sc" : "acq_rel",
                 is_only_local(call->operands[0]) ? "cta" : scope);
}

// A barrier orders all memory among those who meet at it. A wider scope needs fences.
void ptx_write_barrier(PtxWriter *w, const IrValue *call) {
    const char *scope = call->count > 1 ? scope_name(call->operands[1]) : "cta";
    bool needs_fences = strcmp(scope, "cta") != 0 && !is_only_local(call->operands[0]);
    if (needs_fences) ptx_emit(w, "fence.acq_rel.%s", scope);
    ptx_emit(w, call->overload->group == GROUP_SUB_GROUP ? "bar.warp.sync -1" : "bar.sync 0");
    if (needs_fences) ptx_emit(w, "fence.acq_rel.%s", scope);
}

static PtxValue operand(const Atomic *a, unsigned index) {
    return ptx_operand(a->w, a->call->operands[index], 0);
}

static PtxValue update(const Atomic *a, const char *operation, const char *kind, PtxValue value) {
    return ptx_compute(a->w, value.bank, "atom%s.%s.%s%u %a, %v", a->prefix, operation, kind,
                       ptx_width(value.bank), a->address, value);
}

static PtxValue compare_and_swap(const Atomic *a, PtxValue expected, PtxValue desired) {
    return ptx_compute(a->w, desired.bank, "atom%s.cas.%s %a, %v, %v", a->prefix,
                       ptx_bits_type(desired.bank), a->address, expected, desired);
}

static PtxValue load(const Atomic *a, const char *order) {
    PtxBank bank = ptx_bank(a->type);
    return ptx_compute(a->w, bank, "ld.%s.%s%s.%s %a", order, a->scope, a->space,
                       ptx_bits_type(bank), a->address);
}

static void store(const Atomic *a, PtxValue value) {
    ptx_emit(a->w, "st.%s.%s%s.%s %a, %v", a->order == ORDER_RELAXED ? "relaxed" : "release",
             a->scope, a->space, ptx_bits_type(value.bank), a->address, value);
}

static PtxValue has_same_bits(PtxWriter *w, PtxValue left, PtxValue right) {
    return ptx_compute(w, PTX_PREDICATE, "setp.eq.%s %v, %v", ptx_bits_type(left.bank), left,
                       right);
}

// For floats' updates that have no instruction. With no `operation`, an exchange.
static PtxValue update_in_loop(const Atomic *a, const char *operation, PtxValue value) {
    PtxWriter *w = a->w;
    PtxValue old = load(a, "relaxed");
    unsigned retry = ptx_new_label(w);
    ptx_place_label(w, retry);
    PtxValue expected = ptx_copy(w, old);
    if (operation) {
        value = ptx_widen_half(w, value);
        value = ptx_compute(w, value.bank, "%s.f%u %v, %v", operation, ptx_width(value.bank),
                            ptx_widen_half(w, expected), value);
        if (old.bank == PTX_16) value = ptx_round_to_half(w, value);
    }
    ptx_emit(w, "mov.%s %v, %v", ptx_bits_type(old.bank), old,
             compare_and_swap(a, expected, value));
    ptx_emit(w, "@!%v bra $L%u", has_same_bits(w, old, expected), retry);
    return old;
}

// In global memory, the instruction flushes subnormal floats. That cannot change a sum with a term
// of at least 2^-100: the other term is then either lost in rounding, or too coarse to leave a
// subnormal difference. So only smaller terms take the slow way.
static PtxValue add_keeping_subnormals(const Atomic *a, PtxValue value) {
    PtxWriter *w = a->w;
    unsigned slow = ptx_new_label(w), done = ptx_new_label(w);
    value = ptx_in_register(w, value);
    PtxValue size = ptx_compute(w, PTX_32, "abs.f32 %v", value);
    PtxValue is_tiny = ptx_compute(w, PTX_PREDICATE, "setp.lt.f32 %v, 0f0D800000", size);
    ptx_emit(w, "@%v bra $L%u", is_tiny, slow);
    PtxValue old = update(a, "add", "f", value);
    ptx_emit(w, "bra $L%u", done);
    ptx_place_label(w, slow);
    ptx_emit(w, "mov.b32 %v, %v", old, update_in_loop(a, "add.rn", value));
    ptx_place_label(w, done);
    return old;
}

static PtxValue add(const Atomic *a, PtxValue value) {
    if (a->type->kind == IR_TYPE_INT) return update(a, "add", "u", value);
    bool is_local = a->call->operands[0]->type->space == SPACE_LOCAL;
    if (value.bank == PTX_32 && !is_local && !*a->w->flush) return add_keeping_subnormals(a, value);
    return update(a, value.bank == PTX_16 ? "add.noftz" : "add", "f", value);
}

static PtxValue subtract(const Atomic *a, PtxValue value) {
    return add(a,
               ptx_compute(a->w, value.bank, "neg.%s %v", ptx_number_type(a->type, true), value));
}

static PtxValue extreme(const Atomic *a, const char *operation) {
    if (a->type->kind == IR_TYPE_FLOAT) return update_in_loop(a, operation, operand(a, 1));
    return update(a, operation, type_is_signed(a->call->overload->result) ? "s" : "u",
                  operand(a, 1));
}

static PtxValue exchange(const Atomic *a, PtxValue value) {
    return value.bank == PTX_16 ? update_in_loop(a, NULL, value) : update(a, "exch", "b", value);
}

static PtxValue compare_exchange(const Atomic *a) {
    PtxWriter *w = a->w;
    const char *space = ptx_space(w, a->call->operands[1]->type->space);
    PtxValue address = ptx_address(w, a->call->operands[1]), expected;
    ptx_load(w, space, address, a->type, a->type->alignment, &expected);
    PtxValue old = compare_and_swap(a, expected, operand(a, 2));
    PtxValue succeeded = has_same_bits(w, old, expected);
    ptx_emit(w, "@!%v st%s.%s %a, %v", succeeded, space, ptx_bits_type(old.bank), address, old);
    return succeeded;
}

static PtxValue perform(const Atomic *a) {
    PtxBank bank = ptx_bank(a->type);
    PtxValue none = {0};
    switch (a->call->overload->operation) {
    case OPERATION_OLD_ATOMIC_ADD:
    case OPERATION_ATOMIC_FETCH_ADD: return add(a, operand(a, 1));
    case OPERATION_OLD_ATOMIC_SUB:
    case OPERATION_ATOMIC_FETCH_SUB: return subtract(a, operand(a, 1));
    case OPERATION_OLD_ATOMIC_INC: return add(a, ptx_constant(bank, 1));
    case OPERATION_OLD_ATOMIC_DEC: return add(a, ptx_constant(bank, -1));
    case OPERATION_OLD_ATOMIC_MIN:
    case OPERATION_ATOMIC_FETCH_MIN: return extreme(a, "min");
    case OPERATION_OLD_ATOMIC_MAX:
    case OPERATION_ATOMIC_FETCH_MAX: return extreme(a, "max");
    case OPERATION_OLD_ATOMIC_AND:
    case OPERATION_ATOMIC_FETCH_AND: return update(a, "and", "b", operand(a, 1));
    case OPERATION_OLD_ATOMIC_OR:
    case OPERATION_ATOMIC_FETCH_OR: return update(a, "or", "b", operand(a, 1));
    case OPERATION_OLD_ATOMIC_XOR:
    case OPERATION_ATOMIC_FETCH_XOR: return update(a, "xor", "b", operand(a, 1));
    case OPERATION_OLD_ATOMIC_XCHG:
    case OPERATION_ATOMIC_EXCHANGE: return exchange(a, operand(a, 1));
    case OPERATION_OLD_ATOMIC_CMPXCHG: {
        PtxValue desired = operand(a, 2);
        return compare_and_swap(a, operand(a, 1), desired);
    }
    case OPERATION_ATOMIC_COMPARE_EXCHANGE: return compare_exchange(a);
    case OPERATION_ATOMIC_FLAG_TEST_AND_SET:
        return ptx_is_true(a->w, exchange(a, ptx_constant(bank, 1)));
    case OPERATION_ATOMIC_LOAD: return load(a, a->order == ORDER_RELAXED ? "relaxed" : "acquire");
    case OPERATION_ATOMIC_STORE: store(a, operand(a, 1)); return none;
    case OPERATION_ATOMIC_FLAG_CLEAR: store(a, ptx_constant(bank, 0)); return none;
    default:
        assert(a->call->overload->operation == OPERATION_ATOMIC_INIT);
        ptx_store(a->w, a->space, a->address, a->call->operands[1], a->type->alignment);
        return none;
    }
}

static void read_ordering(Atomic *a) {
    const IrValue *call = a->call;
    BuiltinOperation operation = call->overload->operation;
    // Only the functions of OpenCL C 2.0 take atomic types.
    bool is_new = call->overload->parameters[0]->element->kind == TYPE_ATOMIC;
    a->order = is_new && operation != OPERATION_ATOMIC_INIT ? ORDER_SEQ_CST : ORDER_RELAXED;
    a->scope = "gpu";
    if (!call->overload->parts.is_explicit) return;
    unsigned next = operation == OPERATION_ATOMIC_COMPARE_EXCHANGE ? 3
                    : operation == OPERATION_ATOMIC_LOAD ||
                            operation == OPERATION_ATOMIC_FLAG_CLEAR ||
                            operation == OPERATION_ATOMIC_FLAG_TEST_AND_SET
                        ? 1
                        : 2;
    a->order = constant_or(call->operands[next++], ORDER_SEQ_CST);
    if (operation == OPERATION_ATOMIC_COMPARE_EXCHANGE) {
        MemoryOrder on_failure = constant_or(call->operands[next++], ORDER_SEQ_CST);
        if (on_failure != ORDER_RELAXED && on_failure != a->order && a->order != ORDER_SEQ_CST)
            a->order = on_failure == ORDER_SEQ_CST ? ORDER_SEQ_CST : ORDER_ACQ_REL;
    }
    if (next < call->count) a->scope = scope_name(call->operands[next]);
}

static const char *order_name(MemoryOrder order) {
    switch (order) {
    case ORDER_RELAXED: return "relaxed";
    case ORDER_ACQUIRE: return "acquire";
    case ORDER_RELEASE: return "release";
    default: return "acq_rel";
    }
}

void ptx_write_atomic(PtxWriter *w, const IrValue *call) {
    const IrValue *pointer = call->operands[0];
    Atomic a = {w, call, pointer->type->element, ptx_address(w, pointer),
                .space = ptx_space(w, pointer->type->space)};
    read_ordering(&a);
    if (pointer->type->space == SPACE_LOCAL) a.scope = "cta";
    a.prefix = ARENA_JOIN(&w->cx->scratch, ".", order_name(a.order), ".", a.scope, a.space);
    if (a.order == ORDER_SEQ_CST) ptx_emit(w, "fence.sc.%s", a.scope);
    PtxValue result = perform(&a);
    if (call->type->kind == IR_TYPE_VOID) return;
    bool is_stored_bool = result.bank == PTX_PREDICATE && call->type->kind != IR_TYPE_BOOL;
    *ptx_define(w, call) = is_stored_bool ? ptx_truth(w, result) : result;
}
