// What an instruction may do besides giving its value.
#include "optimize/memory.h"

static bool is_safe_divisor(const IrValue *divisor, bool is_signed) {
    if (divisor->op != IR_CONSTANT) return false;
    return divisor->bits && !(is_signed && divisor->bits == ir_type_mask(divisor->type));
}

bool optimize_may_speculate(const Optimizer *o, const IrValue *instruction) {
    IrOp op = instruction->op;
    if (op == IR_BUILTIN) return builtin_has_any(instruction->overload, EFFECT_SPECULATABLE);
    if (ir_op_has(op, IR_DIVIDES))
        return is_safe_divisor(instruction->operands[1], ir_op_has(op, IR_SIGNED));
    // In SPIR-V a broken promise not to wrap is undefined behaviour, as is a lane out of range.
    if (instruction->flags & IR_NO_SIGNED_WRAP) return o->cx->config->targets_ptx;
    if (op == IR_EXTRACT || op == IR_INSERT)
        return instruction->operands[instruction->count - 1]->op == IR_CONSTANT;
    return ir_op_has(op, IR_COMPUTES) && op != IR_PHI;
}

bool optimize_is_convergent(const Optimizer *o, const IrValue *instruction) {
    if (instruction->op == IR_BUILTIN) return builtin_is_convergent(instruction->overload);
    if (instruction->op == IR_CALL) return o->facts[instruction->function->id].is_convergent;
    return instruction->op == IR_ASSEMBLY;
}

static Regions written_by_builtin(const Pointers *pointers, const IrValue *call) {
    const BuiltinOverload *overload = call->overload;
    // Kernels use any collective as if it were a fence, and with Clang it is one.
    Regions regions =
        builtin_has_any(overload, EFFECT_SYNCHRONIZES | EFFECT_CONVERGENT) ? SHARED_REGIONS : 0;
    if (!builtin_has_any(overload, EFFECT_WRITES)) return regions;
    if (!builtin_has_any(overload, EFFECT_ARGUMENTS_ONLY)) return ~OWN_REGIONS;
    for (uint32_t i = 0; i < call->count; i++) {
        IrValue *argument = call->operands[i];
        if (argument->type->kind == IR_TYPE_POINTER)
            regions |= optimize_regions_of(pointers, argument);
        else if (argument->type->kind == IR_TYPE_IMAGE)
            regions |= GLOBAL_REGIONS; // an image may be made from a buffer
    }
    return regions;
}

Regions optimize_written_regions(const Optimizer *o, const Pointers *pointers,
                                 const IrValue *instruction) {
    switch (instruction->op) {
    case IR_BUILTIN: return written_by_builtin(pointers, instruction);
    case IR_CALL: return o->facts[instruction->function->id].writes ? ~OWN_REGIONS : 0;
    case IR_ASSEMBLY: return instruction->assembly->has_effect ? ~OWN_REGIONS : 0;
    default: break;
    }
    // Kernels also wait on a volatile flag, and then read what it guards.
    Regions regions = instruction->flags & IR_VOLATILE ? SHARED_REGIONS : 0;
    if (ir_op_has(instruction->op, IR_WRITES))
        regions |= optimize_regions_of(pointers, instruction->operands[0]);
    return regions;
}

Regions *optimize_written_in_loops(const Optimizer *o, const Pointers *pointers,
                                   const IrLoopForest *forest) {
    Regions *written = ARENA_ARRAY(o->scratch, Regions, forest->count);
    for (uint32_t i = 0; i < o->function->block_count; i++) {
        const IrLoop *loop = forest->innermost[i];
        if (!loop) continue;
        FOR_EACH_INSTRUCTION (at, o->function->blocks[i])
            written[loop - forest->loops] |= optimize_written_regions(o, pointers, at);
    }
    for (uint32_t i = 0; i < forest->count; i++)
        if (forest->loops[i].parent) written[forest->loops[i].parent - forest->loops] |= written[i];
    return written;
}
