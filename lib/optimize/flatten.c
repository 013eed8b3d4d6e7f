// Turns a branch around a few harmless instructions into selects. This is what is left of `&&`,
// `?:` and small functions with several returns.
#include "optimize/optimizer.h"

// In instructions that run where they did not before, and selects.
enum { MAX_COST = 6 };

typedef struct {
    IrBlock *arms[2]; // for true and for false; NULL where the branch goes straight to the join
    IrBlock *join;
} Diamond;

static bool is_arm(const IrBlock *block) {
    return block->predecessor_count == 1 && block->last->op == IR_JUMP;
}

static bool find_diamond(const IrBlock *head, Diamond *diamond) {
    if (head->last->op != IR_BRANCH) return false;
    IrBlock *ends[2];
    for (unsigned i = 0; i < 2; i++) {
        IrBlock *next = head->successors[i];
        diamond->arms[i] = is_arm(next) ? next : NULL;
        ends[i] = is_arm(next) ? next->successors[0] : next;
    }
    diamond->join = ends[0];
    return ends[0] == ends[1] && ends[0]->id > head->id && ends[0]->predecessor_count == 2;
}

static bool is_cheap(const Optimizer *o, const Diamond *diamond) {
    unsigned cost = 0;
    for (unsigned i = 0; i < 2; i++) {
        const IrBlock *arm = diamond->arms[i];
        for (const IrValue *at = arm ? arm->first : NULL; at && at != arm->last; at = at->next) {
            bool is_slow =
                at->op == IR_BUILTIN || at->op == IR_FLOAT_DIVIDE || ir_op_has(at->op, IR_DIVIDES);
            if (is_slow || ++cost > MAX_COST || !optimize_may_speculate(o, at)) return false;
        }
    }
    for (const IrValue *phi = diamond->join->first; phi->op == IR_PHI; phi = phi->next)
        if (!ir_type_is_number(ir_type_lane(phi->type)) || ++cost > MAX_COST) return false;
    return true;
}

static void flatten(Optimizer *o, IrBlock *head, const Diamond *diamond) {
    IrBuilder *b = &o->b;
    uint32_t if_true =
        ir_predecessor_index(diamond->join, diamond->arms[0] ? diamond->arms[0] : head);
    const IrValue *branch = ir_reopen_end(b, head);
    for (unsigned i = 0; i < 2; i++) {
        const IrBlock *arm = diamond->arms[i];
        for (IrValue *at = arm ? arm->first : NULL, *next; at && at != arm->last; at = next) {
            next = at->next;
            ir_keep(b, at);
        }
    }
    b->loc = branch->loc;
    for (IrValue *phi = diamond->join->first; phi->op == IR_PHI; phi = phi->next)
        ir_replace(phi, ir_select(b, branch->operands[0], phi->operands[if_true],
                                  phi->operands[!if_true]));
    ir_jump(b, diamond->join);
}

bool optimize_flatten(Optimizer *o) {
    bool has_changed = false;
    for (uint32_t i = 0; i < o->function->block_count; i++) {
        Diamond diamond;
        IrBlock *head = o->function->blocks[i];
        if (!find_diamond(head, &diamond) || !is_cheap(o, &diamond)) continue;
        flatten(o, head, &diamond);
        has_changed = true;
    }
    return has_changed;
}
