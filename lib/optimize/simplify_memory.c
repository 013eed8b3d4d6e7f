// Addresses, and loads from constant tables.
#include "optimize/memory.h"
#include "optimize/simplify.h"

enum { MAX_ADDRESS_STEPS = 16, MAX_INDEX_DEPTH = 7 };

// A pointer-sized index as `varying + constant`.
typedef struct {
    IrValue *varying; // NULL if no constant was found
    uint64_t constant;
} Parts;

static IrValue *widen(Simplifier *s, IrValue *value) {
    return MAKE(s, IR_SIGN_EXTEND, s->module->size_type, 0, value);
}

// Whether the value is a conversion whose operand is the same number, both read as signed.
static bool keeps_number(const Simplifier *s, const IrValue *value) {
    switch (value->op) {
    case IR_SIGN_EXTEND: return true;
    case IR_ZERO_EXTEND: return optimize_is_never_negative(s, value->operands[0]);
    case IR_TRUNCATE: return optimize_possible_bits(s, value->operands[0]) <= lane_mask(value) >> 1;
    default: return false;
    }
}

static bool may_wrap(const Simplifier *s, const IrValue *value) {
    return value->type != s->module->size_type && !(value->flags & IR_NO_SIGNED_WRAP) &&
           !optimize_is_never_negative(s, value);
}

// A narrower value is taken as sign-extended, which distributes only over what does not wrap.
static Parts take_apart(Simplifier *s, IrValue *value, unsigned depth) {
    const IrType *size_type = s->module->size_type;
    IrOp op = value->op;
    IrValue *const *x = value->operands;
    if (!depth--) return (Parts){0};
    if (keeps_number(s, value)) return take_apart(s, x[0], depth);
    bool is_linear =
        op == IR_ADD || op == IR_SUBTRACT || (op == IR_MULTIPLY && x[1]->op == IR_CONSTANT);
    if (!is_linear || may_wrap(s, value)) return (Parts){0};
    Parts left = take_apart(s, x[0], depth), right = {0};
    if (x[1]->op != IR_CONSTANT) right = take_apart(s, x[1], depth);
    if (op == IR_ADD && x[1]->op == IR_CONSTANT)
        return (Parts){left.varying ? left.varying : widen(s, x[0]),
                       left.constant + widen(s, x[1])->bits};
    if (!left.varying && !right.varying) return (Parts){0};
    IrValue *second = right.varying ? right.varying : widen(s, x[1]);
    Parts whole = {MAKE(s, op, size_type, 0, left.varying ? left.varying : widen(s, x[0]), second),
                   0};
    ir_op_compute(op, size_type->bits, left.constant,
                  op == IR_MULTIPLY ? second->bits : right.constant, &whole.constant);
    return whole;
}

// PTX adds a constant to an address for free, so p[i + 1] and p[i + 2] can share p + i. ptxas does
// not find that, since it cannot know that an `int` index does not wrap.
static IrValue *add_constant_last(Simplifier *s, const IrValue *address) {
    IrValue *pointer = address->operands[0], *index = address->operands[1];
    uint64_t size = address->type->element->size;
    bool is_loops_step = pointer->op == IR_PHI && pointer->operands[pointer->count - 1] == address;
    if (index->op == IR_CONSTANT || !size || is_loops_step) return NULL;
    Parts parts = take_apart(s, index, MAX_INDEX_DEPTH);
    if (pointer->op == IR_OFFSET && pointer->operands[1]->op == IR_CONSTANT) {
        parts.constant += pointer->operands[1]->bits * (pointer->type->element->size / size);
        pointer = pointer->operands[0];
    } else if (!parts.varying) {
        return NULL;
    }
    IrValue *base =
        MAKE(s, address->op, address->type, 0, pointer, parts.varying ? parts.varying : index);
    return MAKE(s, IR_OFFSET, address->type, 0, base,
                ir_constant(s->module, index->type, parts.constant));
}

IrValue *optimize_simplify_address(Simplifier *s, const IrValue *instruction) {
    if (instruction->op == IR_MEMBER) return NULL;
    IrValue *pointer = instruction->operands[0], *index = instruction->operands[1];
    if (instruction->op == IR_OFFSET && pointer->op == IR_OFFSET && index->op == IR_CONSTANT &&
        pointer->operands[1]->op == IR_CONSTANT)
        return MAKE(s, IR_OFFSET, pointer->type, 0, pointer->operands[0],
                    ir_constant(s->module, index->type, index->bits + pointer->operands[1]->bits));
    return s->config->targets_ptx ? add_constant_last(s, instruction) : NULL;
}

IrValue *optimize_simplify_load(Simplifier *s, const IrValue *instruction) {
    const IrValue *pointer = instruction->operands[0];
    if (instruction->flags & IR_VOLATILE) return NULL;
    int64_t offset = 0;
    for (int step = 0; step < MAX_ADDRESS_STEPS && optimize_constant_step(pointer, &offset); step++)
        pointer = pointer->operands[0];
    if (pointer->op != IR_GLOBAL) return NULL;
    return optimize_read_constant(s->module, pointer->global, offset, instruction->type);
}
