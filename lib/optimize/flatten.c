// Turns a branch around a few harmless instructions into selects. This is what is left of `&&`,
// `?:`, short chains of `else if`, and small functions with several returns.
#include "optimize/optimizer.h"

// In instructions that run where they did not before, and selects: for each branch that goes, and
// for a whole chain of them.
enum { MAX_COST = 6, MAX_CHAIN_COST = 18 };

typedef struct {
    IrBlock *head, *join;
    IrBlock *arms[2];  // for true and for false; NULL where the branch goes straight to the join
    uint32_t edges[2]; // their places among the join's predecessors
} Diamond;

static bool is_arm(const IrBlock *block) {
    return block->predecessor_count == 1 && block->last->op == IR_JUMP;
}

static bool find_diamond(IrBlock *head, Diamond *diamond) {
    if (head->last->op != IR_BRANCH) return false;
    IrBlock *ends[2];
    for (unsigned i = 0; i < 2; i++) {
        IrBlock *next = head->successors[i];
        diamond->arms[i] = is_arm(next) ? next : NULL;
        ends[i] = is_arm(next) ? next->successors[0] : next;
    }
    if (ends[0] != ends[1] || ends[0]->id <= head->id) return false;
    diamond->head = head;
    diamond->join = ends[0];
    for (unsigned i = 0; i < 2; i++)
        diamond->edges[i] =
            ir_predecessor_index(ends[0], diamond->arms[i] ? diamond->arms[i] : head);
    return true;
}

static bool differs(const IrValue *phi, const Diamond *diamond) {
    return phi->operands[diamond->edges[0]] != phi->operands[diamond->edges[1]];
}

static bool is_cheap(const Optimizer *o, const Diamond *diamond, unsigned limit) {
    unsigned cost = 0;
    for (unsigned i = 0; i < 2; i++) {
        const IrBlock *arm = diamond->arms[i];
        for (const IrValue *at = arm ? arm->first : NULL; at && at != arm->last; at = at->next) {
            bool is_slow =
                at->op == IR_BUILTIN || at->op == IR_FLOAT_DIVIDE || ir_op_has(at->op, IR_DIVIDES);
            if (is_slow || ++cost > limit || !optimize_may_speculate(o, at)) return false;
        }
    }
    unsigned phi_count = 0;
    for (const IrValue *phi = diamond->join->first; phi->op == IR_PHI; phi = phi->next) {
        if (++phi_count > MAX_CHAIN_COST) return false; // other diamonds may share the join
        if (!differs(phi, diamond)) continue;
        if (!ir_type_is_number(ir_type_lane(phi->type)) || ++cost > limit) return false;
    }
    return true;
}

static void flatten(Optimizer *o, const Diamond *diamond) {
    IrBuilder *b = &o->b;
    const IrValue *branch = ir_reopen_end(b, diamond->head);
    for (unsigned i = 0; i < 2; i++) {
        const IrBlock *arm = diamond->arms[i];
        for (IrValue *at = arm ? arm->first : NULL, *next; at && at != arm->last; at = next) {
            next = at->next;
            ir_keep(b, at);
        }
    }
    b->loc = branch->loc;
    // The head takes the earlier edge's place, which keeps the predecessors in order.
    uint32_t kept = MIN(diamond->edges[0], diamond->edges[1]);
    diamond->join->predecessors[kept] = diamond->head;
    for (IrValue *phi = diamond->join->first; phi->op == IR_PHI; phi = phi->next)
        if (differs(phi, diamond))
            phi->operands[kept] =
                ir_select(b, branch->operands[0], phi->operands[diamond->edges[0]],
                          phi->operands[diamond->edges[1]]);
    ir_jump(b, diamond->join);
}

// From the end, so that an inner diamond has become an arm by the time of the outer one.
bool optimize_flatten(Optimizer *o) {
    uint8_t *removed_branches = ARENA_ARRAY(o->scratch, uint8_t, o->function->block_count);
    bool has_changed = false;
    for (uint32_t i = o->function->block_count; i-- > 0;) {
        Diamond diamond;
        if (!find_diamond(o->function->blocks[i], &diamond)) continue;
        unsigned branches = 1;
        for (unsigned j = 0; j < 2; j++)
            if (diamond.arms[j]) branches += removed_branches[diamond.arms[j]->id];
        if (!is_cheap(o, &diamond, MIN(branches * MAX_COST, MAX_CHAIN_COST))) continue;
        flatten(o, &diamond);
        removed_branches[i] = (uint8_t)MIN(branches, MAX_CHAIN_COST);
        has_changed = true;
    }
    return has_changed;
}
