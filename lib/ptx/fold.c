// Reductions and scans. All start from an inclusive scan of each sub-group, which only ever reads
// from lower lanes and so is right for partial warps. Narrow integers and halves are widened.
#include "ptx/writer.h"

#include <math.h>

typedef enum {
    FOLD_NONE,
    FOLD_ADD,
    FOLD_MUL,
    FOLD_MIN,
    FOLD_MAX,
    FOLD_AND,
    FOLD_OR,
    FOLD_XOR
} Fold;
enum { FOLD_LOGICAL = 8, FIRST_WITH_REDUX = 80 };

typedef struct {
    PtxWriter *w;
    Fold fold;
    const char *mnemonic, *type;
    PtxValue identity;
    PtxValue mask, members; // see ptx_sync_mask; `members` is narrowed to a cluster
    bool has_gaps;          // the members need not be the first lanes of the warp
} Folder;

static unsigned fold_of(BuiltinOperation operation) {
#define FAMILIES(name)                                                                             \
    case OPERATION_GROUP_##name:                                                                   \
    case OPERATION_NON_UNIFORM_##name:                                                             \
    case OPERATION_CLUSTERED_##name
    switch (operation) {
        FAMILIES(ADD) : return FOLD_ADD;
        FAMILIES(MUL) : return FOLD_MUL;
        FAMILIES(MIN) : return FOLD_MIN;
        FAMILIES(MAX) : return FOLD_MAX;
        FAMILIES(AND) : return FOLD_AND;
        FAMILIES(OR) : return FOLD_OR;
        FAMILIES(XOR) : return FOLD_XOR;
        FAMILIES(LOGICAL_AND) : return FOLD_AND | FOLD_LOGICAL;
        FAMILIES(LOGICAL_OR) : return FOLD_OR | FOLD_LOGICAL;
        FAMILIES(LOGICAL_XOR) : return FOLD_XOR | FOLD_LOGICAL;
    default: return FOLD_NONE;
    }
#undef FAMILIES
}

bool ptx_is_fold(BuiltinOperation operation) { return fold_of(operation) != FOLD_NONE; }

static PtxValue float_identity(Fold fold, PtxBank bank) {
    double number = fold == FOLD_MIN ? INFINITY : fold == FOLD_MAX ? -INFINITY : fold == FOLD_MUL;
    PtxValue identity = ptx_constant(bank, (int64_t)float_encode(number, ptx_width(bank)));
    identity.is_float = true;
    return identity;
}

static int64_t integer_identity(Fold fold, unsigned width, bool is_signed) {
    int64_t largest = (int64_t)integer_zero_extend(UINT64_MAX, width - is_signed);
    if (fold == FOLD_MIN) return largest;
    if (fold == FOLD_MAX) return is_signed ? ~largest : 0;
    return fold == FOLD_AND ? -1 : fold == FOLD_MUL;
}

static void accumulate_if(const Folder *f, PtxValue condition, PtxValue sum, PtxValue earlier) {
    ptx_emit(f->w, "@%v %s.%s %v, %v, %v", condition, f->mnemonic, f->type, sum, earlier, sum);
}

static PtxValue last_member(const Folder *f) {
    return ptx_compute(f->w, PTX_32, "bfind.u32 %v", f->members);
}

// The nearest member below this work-item, or -1.
static PtxValue previous_member(const Folder *f) {
    PtxWriter *w = f->w;
    if (!f->has_gaps) return ptx_compute(w, PTX_32, "sub.s32 %v, 1", ptx_special(w, "laneid"));
    PtxValue below = ptx_special(w, "lanemask_lt");
    below = ptx_compute(w, PTX_32, "and.b32 %v, %v", f->members, below);
    return ptx_compute(w, PTX_32, "bfind.u32 %v", below);
}

static PtxValue is_at_least(PtxWriter *w, PtxValue value, unsigned limit) {
    return ptx_compute(w, PTX_PREDICATE, "setp.ge.s32 %v, %u", value, limit);
}

// Each step doubles the number of members in the sum. With gaps, `source` doubles its reach too.
static PtxValue scan(const Folder *f, PtxValue value, unsigned span) {
    PtxWriter *w = f->w;
    PtxValue sum = ptx_copy(w, value);
    PtxValue source = f->has_gaps ? previous_member(f) : ptx_special(w, "laneid");
    for (unsigned step = 1; step < span; step *= 2) {
        PtxValue has_source = is_at_least(w, source, f->has_gaps ? 0 : step);
        PtxValue earlier = f->has_gaps
                               ? ptx_shuffle(w, "idx", sum, source, f->mask)
                               : ptx_shuffle(w, "up", sum, ptx_constant(PTX_32, step), f->mask);
        accumulate_if(f, has_source, sum, earlier);
        if (f->has_gaps && step * 2 < span)
            source =
                ptx_select(w, has_source, ptx_shuffle(w, "idx", source, source, f->mask), source);
    }
    return sum;
}

static PtxValue make_exclusive(const Folder *f, PtxValue sum) {
    PtxValue source = previous_member(f);
    sum = ptx_shuffle(f->w, "idx", sum, source, f->mask);
    return ptx_select(f->w, is_at_least(f->w, source, 0), sum, f->identity);
}

// Folds, in order, the totals of all sub-groups or, for a scan, of those before this one.
static PtxValue fold_totals(const Folder *f, PtxValue total, BuiltinScan kind) {
    PtxWriter *w = f->w;
    const char *bits = ptx_bits_type(total.bank);
    PtxValue next = ptx_copy(w, ptx_group_memory(w)), id = ptx_query(w, QUERY_SUB_GROUP_ID);
    PtxValue own = ptx_compute(w, PTX_64, "mad.wide.u32 %v, 8, %v", id, next),
             last = last_member(f);
    PtxValue is_last =
        ptx_compute(w, PTX_PREDICATE, "setp.eq.b32 %v, %v", ptx_special(w, "laneid"), last);
    ptx_emit(w, "@%v st.shared.%s %a, %v", is_last, bits, own, total);
    ptx_emit(w, "bar.sync 0");

    PtxValue left = ptx_copy(w, kind == SCAN_NONE ? ptx_query(w, QUERY_NUM_SUB_GROUPS) : id);
    PtxValue sum = ptx_copy(w, f->identity);
    unsigned loop = ptx_new_label(w), done = ptx_new_label(w);
    ptx_place_label(w, loop);
    ptx_emit(w, "@!%v bra $L%u", ptx_is_true(w, left), done);
    PtxValue part = ptx_compute(w, total.bank, "ld.shared.%s %a", bits, next);
    ptx_emit(w, "%s.%s %v, %v, %v", f->mnemonic, f->type, sum, sum, part);
    ptx_emit(w, "add.s64 %v, %v, 8", next, next);
    ptx_emit(w, "sub.s32 %v, %v, 1", left, left);
    ptx_emit(w, "bra $L%u", loop);
    ptx_place_label(w, done);
    ptx_emit(w, "bar.sync 0");
    return sum;
}

static bool has_redux(const Folder *f) {
    return f->w->cx->config->compute_capability >= FIRST_WITH_REDUX && f->fold != FOLD_MUL &&
           f->identity.bank == PTX_32 && !f->identity.is_float;
}

// Returns the cluster's size.
static unsigned narrow_to_cluster(Folder *f, const IrValue *size) {
    PtxWriter *w = f->w;
    assert(size->op == IR_CONSTANT);
    if (size->bits >= PTX_SUB_GROUP_SIZE) return PTX_SUB_GROUP_SIZE;
    unsigned count = (unsigned)size->bits;
    PtxValue first = ptx_compute(w, PTX_32, "and.b32 %v, -%u", ptx_special(w, "laneid"), count);
    PtxValue cluster = ptx_compute(w, PTX_32, "shl.b32 %u, %v", (1U << count) - 1, first);
    f->members = ptx_compute(w, PTX_32, "and.b32 %v, %v", f->members, cluster);
    return count;
}

static PtxValue fold_group(Folder *f, const IrValue *call, PtxValue value) {
    PtxWriter *w = f->w;
    BuiltinScan kind = call->overload->parts.scan;
    bool is_work_group = call->overload->group == GROUP_WORK_GROUP;
    bool uses_redux = kind == SCAN_NONE && call->count == 1 && has_redux(f);
    PtxValue sum;
    if (uses_redux) {
        sum = ptx_compute(w, PTX_32, "redux.sync.%s.%s %v, %v", f->mnemonic, f->type,
                          ptx_in_register(w, value), f->mask);
        if (!is_work_group) return sum;
    }
    if (f->has_gaps || is_work_group || kind == SCAN_NONE) f->members = ptx_members(w, f->mask);
    unsigned span = call->count > 1 ? narrow_to_cluster(f, call->operands[1]) : PTX_SUB_GROUP_SIZE;
    if (!uses_redux) sum = scan(f, value, span);
    if (!is_work_group && kind == SCAN_NONE)
        return ptx_shuffle(w, "idx", sum, last_member(f), f->mask);

    PtxValue own = kind == SCAN_EXCLUSIVE ? make_exclusive(f, sum) : sum;
    if (!is_work_group) return own;
    sum = fold_totals(f, sum, kind);
    if (kind == SCAN_NONE) return sum;
    return ptx_compute(w, sum.bank, "%s.%s %v, %v", f->mnemonic, f->type, sum, own);
}

void ptx_write_fold(PtxWriter *w, const IrValue *call) {
    static const char mnemonics[][7] = {
        [FOLD_ADD] = "add", [FOLD_MUL] = "mul.lo", [FOLD_MIN] = "min", [FOLD_MAX] = "max",
        [FOLD_AND] = "and", [FOLD_OR] = "or",      [FOLD_XOR] = "xor"};
    unsigned code = fold_of(call->overload->operation);
    Fold fold = code & ~FOLD_LOGICAL;
    bool is_signed = type_is_signed(call->overload->result);
    PtxValue value = ptx_widen_half(w, ptx_extended(w, call->operands[0], 0, is_signed));
    Folder f = {w, fold, mnemonics[fold], .has_gaps = call->overload->group == GROUP_NONE};
    if (call->type->kind == IR_TYPE_FLOAT) {
        f.type = ptx_float_type(ptx_width(value.bank));
        f.identity = float_identity(fold, value.bank);
        if (fold == FOLD_MUL) f.mnemonic = "mul.rn";
        if (fold == FOLD_ADD) f.mnemonic = "add.rn";
    } else {
        bool is_bitwise = fold == FOLD_AND || fold == FOLD_OR || fold == FOLD_XOR;
        f.type = is_bitwise ? ptx_bits_type(value.bank) : ptx_number_type(call->type, is_signed);
        f.identity = ptx_constant(value.bank, integer_identity(fold, call->type->bits, is_signed));
    }
    if (code & FOLD_LOGICAL) {
        value = ptx_truth(w, ptx_is_true(w, value));
        f.identity.bits &= 1;
    }
    f.mask = ptx_sync_mask(w, call);
    value = fold_group(&f, call, value);
    *ptx_define(w, call) = ptx_bank(call->type) == PTX_16 ? ptx_round_to_half(w, value) : value;
}
