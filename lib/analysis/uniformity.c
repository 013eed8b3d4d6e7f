// Finds how widely each node differs within a work-group. Differences start at built-in calls and
// spread along the slice's edges: to the values that use them, to the blocks that their branches
// control, and from those to the phis that they choose for. A loop's head is controlled by its
// exits, so its phis differ once work-items can leave in different rounds.
#include "analysis/slice.h"

// ---- Leaving out what cannot matter ----------------------------------------------------------

static void drop_untaken_edges(Node *phi) {
    Node **edges = phi->operands + phi->incoming;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < phi->incoming; i++) {
        if (!edge_is_taken(edges[i], phi->block)) continue;
        phi->operands[kept] = phi->operands[i];
        edges[kept++] = edges[i];
    }
    memmove(phi->operands + kept, edges, kept * sizeof(Node *));
    phi->incoming = kept;
    phi->count = 2 * kept;
}

static void drop_unchosen_value(Slice *slice, Node *select) {
    const Node *condition = select->operands[2];
    if (condition->is_evaluated && analysis_number_is_constant(&condition->number))
        analysis_node_become_copy(slice, select,
                                  select->operands[condition->number.constant ? 0 : 1]);
}

static void drop_dead_operands(Slice *slice, Node *node) {
    if (node->kind == NODE_PHI) drop_untaken_edges(node);
    if (node->kind == NODE_SELECT) drop_unchosen_value(slice, node);
    if (node->kind == NODE_BLOCK && node->frame->can_run && node->frame->only_targets)
        analysis_block_set_controllers(slice, node, node->frame->flow);
    if (node->kind == NODE_BRANCH && node->only_target) node->count = 1;
    if (node->kind == NODE_COPY && node->count == 1 && node->is_evaluated &&
        analysis_node_representative(node->operands[0]) != node)
        node->same = node->operands[0];
}

// The incoming value that most edges bring, if more than one does.
static const Node *commonest_value(const Node *phi) {
    const Node *commonest = NULL;
    for (uint32_t i = 0; i < phi->incoming; i++)
        analysis_node_representative(phi->operands[i])->tally = 0;
    for (uint32_t i = 0; i < phi->incoming; i++) {
        Node *value = analysis_node_representative(phi->operands[i]);
        if (++value->tally > (commonest ? commonest->tally : 1)) commonest = value;
    }
    return commonest;
}

// It does not matter which of several edges brings one value, as with a `continue` after the
// counter's step. The other edges, and whether the block runs at all, decide the phi.
static void drop_idle_edges(Slice *slice, Node *phi) {
    if (phi->same) {
        phi->count = phi->incoming;
        return;
    }
    const Node *commonest = commonest_value(phi);
    if (!commonest) return;
    phi->count = phi->incoming;
    for (uint32_t i = 0; i < phi->incoming; i++)
        if (analysis_node_representative(phi->operands[i]) != commonest)
            analysis_node_add(phi, phi->operands[phi->incoming + i]);
    if (phi->block)
        analysis_node_add(phi, analysis_slice_find_block(slice, phi->frame, phi->block));
}

static void prune(Slice *slice) {
    Node *const *nodes = slice->nodes.items;
    size_t count = slice->nodes.count;
    for (size_t n = 0; n < count; n++) drop_dead_operands(slice, nodes[n]);
    analysis_nodes_simplify_phis(nodes, count);
    for (size_t n = 0; n < count; n++)
        if (nodes[n]->kind == NODE_PHI) drop_idle_edges(slice, nodes[n]);
}

// ---- Spreading -------------------------------------------------------------------------------

typedef LIST(Node *) Queue;

static bool absorb(Dependence *target, Dependence source) {
    bool has_work_dim = target->has_work_dim || source.has_work_dim;
    bool has_changed = source.level > target->level || has_work_dim != target->has_work_dim;
    if (source.level > target->level) *target = source;
    target->has_work_dim = has_work_dim;
    return has_changed;
}

static Dependence at_most(Dependence dependence, Level level) {
    dependence.level = MIN(dependence.level, level);
    return dependence;
}

// Whether the Number tells the value in full, as with a constant or `get_local_id(0) + 1`.
static bool has_fixed_base(const Node *node) {
    bool is_value = node->kind != NODE_BLOCK && node->kind != NODE_BRANCH;
    return is_value && !node->number.stride && node->number.unit != AXIS_IN_SUB_GROUP;
}

// `by_ids` reaches the value through the ids in its Number, and `by_base` in any other way.
static void depend(Slice *slice, Queue *queue, Node *node, Dependence by_ids, Dependence by_base) {
    if (!node->is_evaluated) return;
    bool has_changed = absorb(&node->whole, by_ids);
    if (!has_fixed_base(node)) {
        has_changed |= absorb(&node->whole, by_base);
        has_changed |=
            absorb(&node->base, analysis_number_has_ids(&node->number) ? by_base : node->whole);
    }
    if (has_changed) LIST_PUSH(slice->cx, queue, node);
}

// How widely the ids in an operand that gives the node its number make the node differ. If the
// number lost them, they count in full.
static Level passed_id_level(const Slice *slice, const Node *node) {
    if (node->kind == NODE_OPERATION) return node->id_level;
    if (analysis_number_has_ids(&node->number))
        return analysis_number_id_level(&slice->launch, &node->number);
    return analysis_number_is_constant(&node->number) ? LEVEL_UNIFORM : LEVEL_PER_WORK_ITEM;
}

static bool gives_number(const Node *node, uint32_t operand) {
    switch (node->kind) {
    case NODE_OPERATION: return true;
    case NODE_COPY: return operand == 0;
    case NODE_SELECT: return operand < 2;
    case NODE_PHI: return operand < node->incoming;
    default: return false;
    }
}

static void pass_on(Slice *slice, Queue *queue, const Node *source, const NodeUse *use) {
    Node *node = use->user;
    Dependence whole = source->whole;
    if (gives_number(node, use->operand)) {
        depend(slice, queue, node, at_most(whole, passed_id_level(slice, node)), source->base);
        return;
    }
    if (node->kind == NODE_AGREEMENT && use->operand == 0)
        whole = at_most(whole, LEVEL_PER_SUB_GROUP);
    if (node->kind == NODE_BRANCH && use->operand == 1) whole.branch = node;
    depend(slice, queue, node, (Dependence){0}, whole);
}

static Level own_level(const Node *node) {
    if (node->kind == NODE_QUERY) return node->id_level;
    if (node->behavior == BEHAVIOR_PER_WORK_ITEM) return LEVEL_PER_WORK_ITEM;
    return node->behavior == BEHAVIOR_PER_SUB_GROUP ? LEVEL_PER_SUB_GROUP : LEVEL_UNIFORM;
}

void analysis_slice_find_dependences(Slice *slice) {
    prune(slice);
    analysis_slice_link_uses(slice);
    Queue queue = {0};
    for (size_t n = 0; n < slice->nodes.count; n++) {
        Node *node = slice->nodes.items[n];
        bool is_work_dim =
            node->kind == NODE_QUERY && node->value->overload->query == QUERY_WORK_DIM;
        Dependence own = {own_level(node), is_work_dim, node, NULL};
        if (own.level || own.has_work_dim) depend(slice, &queue, node, own, (Dependence){0});
    }
    // Breadth first, so that each node keeps the nearest cause.
    for (size_t next = 0; next < queue.count; next++) {
        const Node *source = queue.items[next];
        for (const NodeUse *use = source->uses; use; use = use->next)
            pass_on(slice, &queue, source, use);
    }
    LIST_RELEASE(slice->cx, &queue);
}
