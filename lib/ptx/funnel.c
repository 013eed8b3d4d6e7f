// Shifts of two words as one: `rotate`, and its usual spelling `x << 7 | x >> 25`. The assembler
// finds the latter only sometimes, and never for 64 bits, which costs SHA-512 a fifth of its rate.
#include "ptx/writer.h"

static PtxValue shift_words(PtxWriter *w, PtxValue low, PtxValue high, PtxValue count) {
    return ptx_compute(w, PTX_32, "shf.l.wrap.b32 %v, %v, %v", low, high, count);
}

PtxValue ptx_funnel_shift(PtxWriter *w, PtxValue low, PtxValue high, PtxValue count) {
    if (high.bank == PTX_32) return shift_words(w, low, high, count);
    PtxValue words[4], kept[3], skips_word = {0};
    ptx_split(w, low, words);
    ptx_split(w, high, words + 2);
    if (count.kind != PTX_CONSTANT)
        skips_word = ptx_is_true(w, ptx_compute(w, PTX_32, "and.b32 %v, 32", count));
    for (unsigned i = 0; i < 3; i++)
        kept[i] = count.kind == PTX_CONSTANT ? words[i + !(count.bits & 32)]
                                             : ptx_select(w, skips_word, words[i], words[i + 1]);
    PtxValue new_low = shift_words(w, kept[0], kept[1], count);
    return ptx_join(w, new_low, shift_words(w, kept[1], kept[2], count));
}

// The lane's count, if this is such a shift by a constant; else 0.
static int64_t constant_shift(PtxWriter *w, const IrValue *value, IrOp op, unsigned lane) {
    if (value->op != op || !ir_is_constant(value->operands[1])) return 0;
    return ptx_lane(w, value->operands[1], lane).bits;
}

bool ptx_join_shifts(PtxWriter *w, const IrValue *sum, unsigned lane, PtxValue *result) {
    unsigned width = ir_type_lane(sum->type)->bits;
    if ((sum->op != IR_OR && sum->op != IR_XOR && sum->op != IR_ADD) || width < 32) return false;
    bool is_left_first = sum->operands[0]->op == IR_SHIFT_LEFT;
    const IrValue *left = sum->operands[!is_left_first], *right = sum->operands[is_left_first];
    int64_t up = constant_shift(w, left, IR_SHIFT_LEFT, lane);
    int64_t down = constant_shift(w, right, IR_UNSIGNED_SHIFT_RIGHT, lane);
    if (up <= 0 || down <= 0 || up + down != width) return false;
    PtxValue low = ptx_operand(w, right->operands[0], lane);
    PtxValue high = ptx_operand(w, left->operands[0], lane);
    *result = ptx_funnel_shift(w, low, high, ptx_constant(PTX_32, up));
    return true;
}
