// Removes trivial phis and whatever nothing with an effect depends on, then numbers the values.
#include "builtins/builtins.h"
#include "ir/passes.h"

// One round catches nearly all trivial phis, and one that stays does no harm.
enum { MAX_PHI_ROUNDS = 4 };

// The one value that a phi can have, or NULL.
static IrValue *only_value(IrModule *module, IrValue *phi) {
    IrValue *only = NULL;
    bool may_be_undefined = false;
    for (uint32_t i = 0; i < phi->count; i++) {
        IrValue *operand = ir_resolve(phi->operands[i]);
        if (operand == phi || operand == only) continue;
        if (operand->op == IR_UNDEFINED)
            may_be_undefined = true;
        else if (only)
            return NULL;
        else
            only = operand;
    }
    if (!only) return ir_undefined(module, phi->type);
    // An instruction need not dominate the edges that bring no value.
    return may_be_undefined && ir_is_instruction(only) && only->op != IR_VARIABLE ? NULL : only;
}

static bool replace_trivial_phis(IrModule *module, const IrFunction *function) {
    bool has_changed = false;
    for (uint32_t i = 1; i < function->block_count; i++) {
        for (IrValue *phi = function->blocks[i]->first; phi->op == IR_PHI; phi = phi->next) {
            IrValue *value = ir_is_gone(phi) ? NULL : only_value(module, phi);
            if (!value) continue;
            ir_replace(phi, value);
            has_changed = true;
        }
    }
    return has_changed;
}

bool ir_has_effect(const IrValue *instruction) {
    if (instruction->op == IR_BUILTIN) return !builtin_is_pure(instruction->overload);
    if (instruction->op == IR_ASSEMBLY) return instruction->assembly->has_effect;
    return ir_op_has(instruction->op, IR_WRITES | IR_CALLS | IR_TERMINATES) ||
           instruction->flags & IR_VOLATILE;
}

typedef LIST(IrValue *) Worklist;

static void mark_live(Context *cx, Worklist *worklist, IrValue *root) {
    root->marks |= IR_LIVE;
    for (IrValue *user = root;; user = LIST_POP(worklist)) {
        LIST_RESERVE(cx, worklist, user->count);
        for (uint32_t i = 0; i < user->count; i++) {
            IrValue *operand = user->operands[i] = ir_resolve(user->operands[i]);
            if (operand->marks & IR_LIVE || !ir_is_instruction(operand)) continue;
            operand->marks |= IR_LIVE;
            worklist->items[worklist->count++] = operand;
        }
        if (!worklist->count) return;
    }
}

static void sweep(IrModule *module, IrFunction *function, IrBlock *block) {
    IrValue **link = &block->first;
    while (*link) {
        IrValue *instruction = *link;
        if (instruction->marks & IR_LIVE) {
            instruction->marks = 0;
            function->ops[instruction->op / 64] |= 1ULL << instruction->op % 64;
            instruction->id = function->value_count++;
            link = &instruction->next;
        } else {
            *link = instruction->next;
            ir_value_recycle(module, instruction);
        }
    }
}

void ir_remove_dead_code(IrModule *module, IrFunction *function) {
    for (int round = 0; round < MAX_PHI_ROUNDS; round++)
        if (!replace_trivial_phis(module, function)) break;

    Worklist worklist = {0};
    for (uint32_t i = 0; i < function->block_count; i++)
        for (IrValue *at = function->blocks[i]->first; at; at = at->next)
            if (!(at->marks & (IR_LIVE | IR_REPLACED)) && ir_has_effect(at))
                mark_live(module->cx, &worklist, at);
    LIST_RELEASE(module->cx, &worklist);

    function->value_count = (uint32_t)function->type->count;
    memset(function->ops, 0, sizeof function->ops);
    for (uint32_t i = 0; i < function->block_count; i++)
        sweep(module, function, function->blocks[i]);
}
