// Finds each node's Number, and the edges that are never taken. It starts from the hope that
// nothing runs, as sparse conditional constant propagation does (Wegman and Zadeck, 1991).
#include "analysis/slice.h"

typedef LIST(Node *) Queue;

static void mark_changed(Slice *slice, Queue *queue, Node *node) {
    node->is_evaluated = true;
    if (node->is_queued) return;
    node->is_queued = true;
    LIST_PUSH(slice->cx, queue, node);
}

static void allow(Slice *slice, Queue *queue, Node *node, const Number *number) {
    Number joined = node->is_evaluated ? analysis_number_join(&node->number, number) : *number;
    if (node->is_evaluated && analysis_number_equal(&joined, &node->number)) return;
    node->number = joined;
    mark_changed(slice, queue, node);
}

static void allow_operand(Slice *slice, Queue *queue, Node *node, uint32_t index) {
    const Node *operand = node->operands[index];
    if (operand->is_evaluated) allow(slice, queue, node, &operand->number);
}

const IrBlock *analysis_decided_target(const IrBlock *block, const Number *condition) {
    if (!analysis_number_is_constant(condition)) return NULL;
    const IrValue *branch = block->last;
    if (branch->op == IR_BRANCH) return block->successors[condition->constant ? 0 : 1];
    for (uint32_t i = 1; i < block->successor_count; i++) {
        Number label =
            analysis_arithmetic_constant(branch->operands[0]->type, branch->cases[i - 1]);
        if (label.constant == condition->constant) return block->successors[i];
    }
    return block->successors[0];
}

static void update_branch(Slice *slice, Queue *queue, Node *node) {
    if (!node->operands[0]->is_evaluated || !node->operands[1]->is_evaluated) return;
    const IrBlock *target = analysis_decided_target(node->block, &node->operands[1]->number);
    if (node->is_evaluated && (!node->only_target || node->only_target == target)) return;
    node->only_target = node->is_evaluated ? NULL : target;
    mark_changed(slice, queue, node);
}

static void update_select(Slice *slice, Queue *queue, Node *node) {
    const Node *condition = node->operands[2];
    if (!condition->is_evaluated) return;
    bool is_decided = analysis_number_is_constant(&condition->number);
    if (!is_decided || condition->number.constant) allow_operand(slice, queue, node, 0);
    if (!is_decided || !condition->number.constant) allow_operand(slice, queue, node, 1);
}

// For a NODE_OPERATION or a NODE_QUERY.
static void update_outcome(Slice *slice, Queue *queue, Node *node) {
    for (uint32_t i = 0; i < node->count; i++)
        if (!node->operands[i]->is_evaluated) return;
    const Number *first = node->count ? &node->operands[0]->number : NULL;
    const Number *last = node->count ? &node->operands[node->count - 1]->number : NULL;
    Outcome outcome =
        node->kind == NODE_QUERY
            ? analysis_query_answer(&slice->launch, node->value->overload->query, first)
            : analysis_arithmetic_apply(&slice->launch, node->value, first, last);
    allow(slice, queue, node, &outcome.number);
    bool keeps_ids = analysis_number_same_ids(&node->number, &outcome.number);
    node->id_level = keeps_ids ? outcome.id_level : LEVEL_PER_WORK_ITEM;
}

// Looks only at the operand that changed, since a phi or a block may have thousands.
static void update(Slice *slice, Queue *queue, Node *node, uint32_t changed) {
    switch (node->kind) {
    case NODE_COPY:
        if (changed == 0 && !node->forgets) allow_operand(slice, queue, node, 0);
        break;
    case NODE_OPERATION:
    case NODE_QUERY: update_outcome(slice, queue, node); break;
    case NODE_SELECT: update_select(slice, queue, node); break;
    case NODE_PHI:
        changed %= node->incoming;
        if (edge_is_taken(node->operands[node->incoming + changed], node->block))
            allow_operand(slice, queue, node, changed);
        break;
    case NODE_BLOCK:
        if (!node->is_evaluated && edge_is_taken(node->operands[changed], node->targets[changed]))
            mark_changed(slice, queue, node);
        break;
    case NODE_BRANCH: update_branch(slice, queue, node); break;
    default: break;
    }
}

// Evaluates a node that waits for no operand.
static void start(Slice *slice, Queue *queue, Node *node) {
    if (node->kind == NODE_QUERY && !node->count) {
        update_outcome(slice, queue, node);
    } else if (node->kind == NODE_CONSTANT) {
        mark_changed(slice, queue, node);
    } else if (node->kind == NODE_MIX || node->kind == NODE_AGREEMENT || node->forgets) {
        node->number = analysis_number_unknown();
        mark_changed(slice, queue, node);
    }
}

static void propagate(Slice *slice) {
    Queue queue = {0}, current = {0};
    for (size_t n = 0; n < slice->nodes.count; n++) start(slice, &queue, slice->nodes.items[n]);
    while (queue.count) {
        Queue emptied = current;
        current = queue;
        queue = emptied;
        while (current.count) {
            Node *node = LIST_POP(&current);
            node->is_queued = false;
            for (const NodeUse *use = node->uses; use; use = use->next)
                update(slice, &queue, use->user, use->operand);
        }
    }
    LIST_RELEASE(slice->cx, &queue);
    LIST_RELEASE(slice->cx, &current);
}

static void find_live_flow(Slice *slice) {
    Arena *scratch = &slice->cx->scratch;
    for (size_t n = 0; n < slice->nodes.count; n++) {
        const Node *node = slice->nodes.items[n];
        if (node->kind != NODE_BRANCH || !node->only_target) continue;
        SliceFrame *frame = node->frame;
        if (!frame->only_targets)
            frame->only_targets =
                ARENA_ARRAY(scratch, const IrBlock *, frame->summary->function->block_count);
        frame->only_targets[node->block->id] = node->only_target;
    }
    for (SliceFrame *frame = slice->root; frame; frame = frame->next) {
        frame->can_run = !frame->caller || slice_can_run(frame->caller, frame->call_block);
        if (!frame->can_run) continue;
        frame->flow = frame->only_targets ? analysis_flow_create(scratch, frame->summary->function,
                                                                 frame->only_targets)
                                          : analysis_summary_flow(slice->cx, frame->summary);
    }
}

void analysis_slice_evaluate(Slice *slice) {
    analysis_slice_link_uses(slice);
    propagate(slice);
    find_live_flow(slice);
}
