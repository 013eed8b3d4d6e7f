// Addresses, and loads from constant tables.
#include "optimize/memory.h"
#include "optimize/simplify.h"

enum { MAX_ADDRESS_STEPS = 16 };

// PTX adds a constant to an address for free, so p[i + 1] and p[i + 2] can share p + i. ptxas does
// not find that, since it cannot know that an `int` index does not wrap.
static IrValue *separate_constant(Simplifier *s, const IrValue *address) {
    IrValue *index = address->operands[1];
    const IrType *size_type = index->type;
    IrValue *sum = index->op == IR_SIGN_EXTEND ? index->operands[0] : index;
    if (sum->op != IR_ADD || sum->operands[1]->op != IR_CONSTANT) return NULL;
    if (sum != index && !(sum->flags & IR_NO_SIGNED_WRAP)) return NULL;
    IrValue *varying = MAKE(s, IR_SIGN_EXTEND, size_type, 0, sum->operands[0]);
    IrValue *base = MAKE(s, address->op, address->type, 0, address->operands[0], varying);
    return MAKE(s, IR_OFFSET, address->type, 0, base,
                MAKE(s, IR_SIGN_EXTEND, size_type, 0, sum->operands[1]));
}

IrValue *optimize_simplify_address(Simplifier *s, const IrValue *instruction) {
    if (instruction->op == IR_MEMBER) return NULL;
    IrValue *pointer = instruction->operands[0], *index = instruction->operands[1];
    if (instruction->op == IR_OFFSET && pointer->op == IR_OFFSET && index->op == IR_CONSTANT &&
        pointer->operands[1]->op == IR_CONSTANT)
        return MAKE(s, IR_OFFSET, pointer->type, 0, pointer->operands[0],
                    ir_constant(s->module, index->type, index->bits + pointer->operands[1]->bits));
    return s->config->targets_ptx ? separate_constant(s, instruction) : NULL;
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
