// The first and the last round of a loop, which a Number that describes all rounds cannot tell.
#include "analysis/slice.h"

// How many operations and copies deep a number is worked out again.
enum { ROUND_DEPTH = 8 };

// One round of the loop that starts at `branch`'s block. In the first, `counter` is NULL.
typedef struct {
    const Launch *launch;
    const Node *branch;
    const Node *counter;
    Number count;
} Round;

static bool is_phi_of_loop(const Node *node, const Node *branch) {
    return node->kind == NODE_PHI && node->block == branch->block && node->frame == branch->frame;
}

// The phi's value from before the loop, or from its previous round; NULL if there are several.
static const Node *incoming_value(const Node *phi, bool is_entry) {
    if (phi->incoming != phi->block->predecessor_count) return NULL;
    const Node *found = NULL;
    for (uint32_t i = 0; i < phi->incoming; i++) {
        if ((phi->block->predecessors[i]->id < phi->block->id) != is_entry) continue;
        if (found) return NULL;
        found = phi->operands[i];
    }
    return found;
}

static Number number_in(const Round *round, const Node *node, unsigned depth) {
    if (node == round->counter) return round->count;
    if (!round->counter && is_phi_of_loop(node, round->branch)) {
        const Node *entry = incoming_value(node, true);
        if (entry) node = entry;
    } else if (node->kind == NODE_COPY && !node->forgets && depth) {
        return number_in(round, node->operands[0], depth - 1);
    } else if (node->kind == NODE_OPERATION && depth) {
        Number a = number_in(round, node->operands[0], depth - 1);
        Number b = node->count > 1 ? number_in(round, node->operands[1], depth - 1) : a;
        return analysis_arithmetic_apply(round->launch, node->value, &a, &b).number;
    }
    return node->is_evaluated ? node->number : analysis_number_unknown();
}

static const IrBlock *target_in(const Round *round) {
    Number condition = number_in(round, round->branch->operands[1], ROUND_DEPTH);
    return analysis_decided_target(round->branch->block, &condition);
}

// ---- What must run ---------------------------------------------------------------------------

static const IrBlock *first_target(Slice *slice, SliceFrame *frame, const IrBlock *block) {
    Round first = {.launch = &slice->launch,
                   .branch = analysis_slice_find_branch(slice, frame, block)};
    return first.branch ? target_in(&first) : NULL;
}

// Goes from the entry through its post-dominators, and through the first round of each loop whose
// first test is decided, as in `for (int i = 0; i < 4; i++)`.
static void find_blocks_that_must_run(Slice *slice, SliceFrame *frame) {
    const IrFunction *function = frame->summary->function;
    bool *is_revisited = ARENA_ARRAY(&slice->cx->scratch, bool, function->block_count);
    frame->must_run = ARENA_ARRAY(&slice->cx->scratch, bool, function->block_count);
    for (uint32_t id = 0; id < function->block_count && !is_revisited[id];) {
        is_revisited[id] = frame->must_run[id];
        frame->must_run[id] = true;
        const IrBlock *target =
            is_revisited[id] ? NULL : first_target(slice, frame, function->blocks[id]);
        id = target ? target->id : frame->flow->post_dominator[id];
    }
}

bool analysis_slice_must_run(Slice *slice, SliceFrame *frame, const IrBlock *block) {
    for (; frame; block = frame->call_block, frame = frame->caller) {
        if (!frame->must_run) find_blocks_that_must_run(slice, frame);
        if (!frame->must_run[block->id]) return false;
    }
    return true;
}

// ---- Counting loops --------------------------------------------------------------------------

// The test of the loop that runs `control` once in every round, and has no other exit; or NULL.
static const Node *enclosing_test(const Node *control) {
    while (control->count == 1 && control->operands[0]->kind == NODE_BLOCK)
        control = control->operands[0];
    if (control->count != 1 || control->operands[0]->kind != NODE_BRANCH) return NULL;
    const Node *branch = control->operands[0], *head = branch->operands[0];
    if (branch->value->op != IR_BRANCH || control->targets[0] != branch->block->successors[0])
        return NULL;
    bool is_loop = false;
    for (uint32_t i = 0; i < head->count; i++) {
        const Node *other = head->operands[i];
        if (other->frame == branch->frame && other->block && other->block->id > head->block->id)
            return NULL;
        is_loop |= other == branch;
    }
    return is_loop ? branch : NULL;
}

// The counter's step if that is 1 or -1; otherwise 0.
static int64_t unit_step(Round round) {
    const Node *next = incoming_value(round.counter, false);
    if (!next) return 0;
    int64_t steps[2];
    for (int64_t i = 0; i < 2; i++) {
        round.count = analysis_number_constant(2 + 64 * i);
        Number after = number_in(&round, next, ROUND_DEPTH);
        if (!analysis_number_is_constant(&after)) return 0;
        steps[i] = (int64_t)((uint64_t)after.constant - (uint64_t)round.count.constant);
    }
    return steps[0] == steps[1] && (steps[0] == 1 || steps[0] == -1) ? steps[0] : 0;
}

static Number plus(const Number *number, int64_t distance) {
    Number sum = analysis_number_constant(distance);
    analysis_number_add(&sum, &sum, number);
    return sum;
}

// Makes `round` the last of a loop that counts to a limit, as in `i <= get_local_size(0)`.
static bool find_last_round(Round *round) {
    const Node *test = round->branch->operands[1];
    if (test->kind != NODE_OPERATION || test->count != 2) return false;
    const Node *counter = test->operands[0], *limit = test->operands[1];
    while (counter->kind == NODE_OPERATION && counter->count == 1) counter = counter->operands[0];
    if (!is_phi_of_loop(counter, round->branch) || !limit->is_evaluated) return false;
    round->counter = counter;
    int64_t step = unit_step(*round);
    IrBlock *const *targets = round->branch->block->successors;
    for (int64_t short_by = 0; step && short_by < 2; short_by++) {
        Round after = *round;
        round->count = plus(&limit->number, -short_by * step);
        after.count = plus(&round->count, step);
        if (target_in(round) == targets[0] && target_in(&after) == targets[1]) return true;
    }
    return false;
}

bool analysis_slice_number_in_round(const Slice *slice, const Site *site, const Node *value,
                                    bool is_last, Number *number) {
    Round round = {.launch = &slice->launch, .branch = enclosing_test(site->control)};
    if (!round.branch || (is_last && !find_last_round(&round))) return false;
    *number = number_in(&round, value, ROUND_DEPTH);
    return true;
}
