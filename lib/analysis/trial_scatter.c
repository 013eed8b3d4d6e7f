// Takes an address that data decides apart: `bins[16 * value + id % 16]` is `bins[id % 16]` and
// some data. Nothing says that the data cannot be 0, so the rest is an element that may be touched.
#include "analysis/trial.h"

enum { MAX_TERM_DEPTH = 8 };

typedef struct {
    Trial *trial;
    unsigned traits; // of the parts that are data
    bool has_failed, has_uniform_data, has_arithmetic;
} Splitter;

static bool is_byte(const IrValue *value) {
    return value->op == IR_AND && value->operands[1]->op == IR_CONSTANT &&
           value->operands[1]->bits == UINT8_MAX;
}

// An index that holds an id may keep each work-item to elements of its own.
static Spread take_as_data(Splitter *s, const IrValue *value, const Spread *data) {
    bool may_be_id = data->traits & (FROM_LOCAL_ID | FROM_GLOBAL_ID) ||
                     (data->traits & FROM_LOST && !(data->traits & FROM_ATOMIC) && !is_byte(value));
    s->has_failed |= may_be_id || value->type->kind != IR_TYPE_INT;
    s->has_uniform_data |= !data->column;
    s->traits |= data->traits;
    return spread_uniform(0, 0);
}

static Spread without_data(Splitter *s, const IrValue *value, unsigned depth) {
    Workers *workers = &s->trial->workers;
    Spread whole = analysis_trial_value(s->trial, value);
    IrOp op = value->op;
    if (!(whole.traits & FROM_DATA)) return whole;
    workers->fuel -= 8;
    if (depth == MAX_TERM_DEPTH) return take_as_data(s, value, &whole);
    if (ir_op_has(op, IR_RESIZES) || op == IR_SPACE_CAST ||
        (op == IR_BITCAST && value->type->kind == IR_TYPE_POINTER))
        return without_data(s, value->operands[0], depth + 1);
    if (!ir_op_has(op, IR_ADDRESS) && op != IR_ADD && op != IR_OR && op != IR_MULTIPLY &&
        op != IR_SHIFT_LEFT)
        return take_as_data(s, value, &whole);

    Spread first = without_data(s, value->operands[0], depth + 1);
    if (op == IR_MEMBER) {
        first.base += value->operands[0]->type->element->offsets[value->bits];
        return first;
    }
    Spread second = without_data(s, value->operands[1], depth + 1);
    if (ir_op_has(op, IR_ADDRESS)) {
        s->has_arithmetic |= value->type->element->kind == IR_TYPE_ARRAY;
        return analysis_spread_add(workers, &first, &second, value->type->element->size);
    }
    s->has_arithmetic = true;
    return analysis_spread_compute(workers, op, value->type->bits, &first, &second);
}

const Scatter *analysis_trial_scatter(Trial *trial, const IrValue *pointer) {
    Splitter s = {.trial = trial};
    Spread start = without_data(&s, pointer, 0);
    // Data that the whole group shares may choose a half of a double buffer.
    if (s.has_uniform_data && (s.has_arithmetic || start.column || s.traits & FROM_UNTRACKED))
        return NULL;
    if (s.has_failed) return NULL;
    return arena_copy(trial->workers.arena, &(Scatter){start, s.traits}, sizeof(Scatter));
}
