#include "analysis/slice.h"

enum {
    // Calls that double at each level, and recursion, would have no end of frames.
    MAX_PATHS_TO_CALL = 64,
    // Each round settles one level of nested loops.
    MAX_SIMPLIFY_ROUNDS = 32,
};

static Arena *scratch(const Slice *slice) { return &slice->cx->scratch; }

// ---- Nodes -----------------------------------------------------------------------------------

Node *analysis_node_create(Slice *slice, SliceFrame *frame, Expander *expand) {
    Node *node = ARENA_NEW(scratch(slice), Node);
    node->frame = frame;
    node->lane = ALL_LANES;
    node->expand = expand;
    slice->budget--;
    return node;
}

typedef struct {
    const SliceFrame *frame;
    const IrValue *value;
    const IrBlock *block;
    unsigned lane;
} NodeKey;

// A node with a value may learn its block later.
static bool has_key(const void *entry, const void *wanted) {
    const Node *node = entry;
    const NodeKey *key = wanted;
    return node->frame == key->frame && node->value == key->value && node->lane == key->lane &&
           (key->value || node->block == key->block);
}

static Node **node_slot(Slice *slice, NodeKey key) {
    uintptr_t subject = key.value ? (uintptr_t)key.value : (uintptr_t)key.block;
    uint64_t hash = hash_mix(hash_mix(key.lane, (uintptr_t)key.frame), subject);
    return (Node **)table_slot(slice->cx, &slice->known_nodes, hash, has_key, &key);
}

Node *analysis_node_shared(Slice *slice, SliceFrame *frame, const IrValue *value,
                           const IrBlock *block, unsigned lane, Expander *expand) {
    Node **slot = node_slot(slice, (NodeKey){frame, value, block, lane});
    if (*slot) return *slot;
    Node *node = *slot = analysis_node_create(slice, frame, expand);
    node->value = value;
    node->block = block;
    node->lane = (uint8_t)lane;
    return node;
}

void analysis_node_reserve(Slice *slice, Node *node, NodeKind kind, size_t count) {
    node->kind = kind;
    node->count = 0;
    node->operands = arena_allocate(scratch(slice), count * sizeof(Node *));
    slice->budget -= (int64_t)(count / 8);
}

void analysis_node_add(Node *node, Node *operand) { node->operands[node->count++] = operand; }

void analysis_node_become_copy(Slice *slice, Node *node, Node *original) {
    analysis_node_reserve(slice, node, NODE_COPY, 1);
    analysis_node_add(node, original);
}

Node *analysis_node_representative(Node *node) {
    while (node->same) {
        if (node->same->same) node->same = node->same->same;
        node = node->same;
    }
    return node;
}

static bool simplify_phi(Node *phi) {
    Node *only = NULL;
    for (uint32_t i = 0; i < phi->incoming; i++) {
        Node *value = analysis_node_representative(phi->operands[i]);
        if (value == phi || value == only) continue;
        if (only) return false;
        only = value;
    }
    phi->same = only;
    return only != NULL;
}

void analysis_nodes_simplify_phis(Node *const *nodes, size_t count) {
    bool has_changed = true;
    for (unsigned round = 0; has_changed && round < MAX_SIMPLIFY_ROUNDS; round++) {
        has_changed = false;
        for (size_t i = 0; i < count; i++) {
            Node *node = nodes[round % 2 ? i : count - 1 - i];
            if (node->kind == NODE_PHI && !node->same) has_changed |= simplify_phi(node);
        }
    }
}

static void need(Slice *slice, Node *node) {
    if (node->is_needed) return;
    node->is_needed = true;
    node->index = (uint32_t)slice->nodes.count;
    LIST_PUSH(slice->cx, &slice->nodes, node);
}

// Adds the node to the slice, with all that it depends on.
static Node *include(Slice *slice, Node *wanted) {
    need(slice, wanted);
    while (slice->expanded_count < slice->nodes.count) {
        Node *node = slice->nodes.items[slice->expanded_count++];
        if (node->expand) node->expand(slice, node);
        for (uint32_t i = 0; i < node->count; i++) need(slice, node->operands[i]);
    }
    return wanted;
}

void analysis_slice_link_uses(Slice *slice) {
    for (size_t n = 0; n < slice->nodes.count; n++) slice->nodes.items[n]->uses = NULL;
    for (size_t n = 0; n < slice->nodes.count; n++) {
        Node *user = slice->nodes.items[n];
        NodeUse *uses = arena_allocate(scratch(slice), user->count * sizeof *uses);
        for (uint32_t i = 0; i < user->count; i++) {
            uses[i] = (NodeUse){user, i, user->operands[i]->uses};
            user->operands[i]->uses = &uses[i];
        }
    }
}

// ---- Frames ----------------------------------------------------------------------------------

bool analysis_frame_affords(Slice *slice, const SliceFrame *frame, size_t work) {
    if (slice->budget <= 0 && !(frame->is_first && work == 0)) return false;
    slice->budget -= (int64_t)work;
    return true;
}

static bool is_new(const Slice *slice, const Summary *summary) {
    if (!summary->first_root || !slice->root) return true;
    return summary->first_root == slice->root->summary && summary->last_slice != slice->serial;
}

static SliceFrame *add_frame(Slice *slice, Summary *summary) {
    SliceFrame *frame = ARENA_NEW(scratch(slice), SliceFrame);
    frame->summary = summary;
    frame->is_first = is_new(slice, summary);
    if (!summary->first_root) summary->first_root = slice->root ? slice->root->summary : summary;
    summary->last_slice = slice->serial;
    slice->budget -= 1 + summary->function->block_count / 8;
    *(slice->root ? &slice->last_frame->next : &slice->root) = frame;
    return slice->last_frame = frame;
}

static bool is_frame_of_call(const void *entry, const void *wanted) {
    const SliceFrame *frame = entry, *key = wanted;
    return frame->caller == key->caller && frame->call == key->call;
}

static bool may_follow(Slice *slice, const IrValue *call) {
    if (!call->function->block_count) return false;
    if (slice->budget <= 0 && !is_new(slice, &slice->summaries[call->function->id])) return false;
    unsigned **paths = (unsigned **)table_slot_for(slice->cx, &slice->path_counts, (uintptr_t)call);
    if (!*paths) *paths = ARENA_NEW(scratch(slice), unsigned);
    return (**paths)++ < MAX_PATHS_TO_CALL;
}

static SliceFrame *enter_call(Slice *slice, SliceFrame *caller, const IrValue *call,
                              const IrBlock *block) {
    SliceFrame key = {.caller = caller, .call = call};
    uint64_t hash = hash_mix(hash_mix(0, (uintptr_t)caller), (uintptr_t)call);
    void **slot = table_slot(slice->cx, &slice->known_frames, hash, is_frame_of_call, &key);
    if (*slot || !may_follow(slice, call)) return *slot;
    SliceFrame *frame = *slot = add_frame(slice, &slice->summaries[call->function->id]);
    frame->caller = caller;
    frame->call = call;
    frame->call_block = block;
    return frame;
}

SliceFrame *analysis_frame_of_call(Slice *slice, SliceFrame *caller, const IrValue *call) {
    Position position = analysis_summary_position(slice->cx, caller->summary, call);
    return enter_call(slice, caller, call, caller->summary->function->blocks[position.block]);
}

// ---- Control flow ----------------------------------------------------------------------------

static void expand_block(Slice *slice, Node *node) {
    analysis_block_set_controllers(slice, node,
                                   analysis_summary_flow(slice->cx, node->frame->summary));
}

static Node *block_node(Slice *slice, SliceFrame *frame, const IrBlock *block) {
    return analysis_node_shared(slice, frame, NULL, block, ALL_LANES, expand_block);
}

static void expand_branch(Slice *slice, Node *node) {
    analysis_node_reserve(slice, node, NODE_BRANCH, 2);
    analysis_node_add(node, block_node(slice, node->frame, node->block));
    analysis_node_add(node,
                      analysis_value_node(slice, node->frame, node->value->operands[0], ALL_LANES));
}

// The node that decides whether the edges out of a block are taken.
static Node *edge_node(Slice *slice, SliceFrame *frame, const IrBlock *block) {
    if (block->last->op != IR_BRANCH && block->last->op != IR_SWITCH)
        return block_node(slice, frame, block);
    return analysis_node_shared(slice, frame, block->last, block, ALL_LANES, expand_branch);
}

static Node *find_node(Slice *slice, NodeKey key) {
    Node *node = *node_slot(slice, key);
    return node && node->is_needed ? node : NULL;
}

Node *analysis_slice_find_block(Slice *slice, SliceFrame *frame, const IrBlock *block) {
    return find_node(slice, (NodeKey){frame, NULL, block, ALL_LANES});
}

Node *analysis_slice_find_branch(Slice *slice, SliceFrame *frame, const IrBlock *block) {
    return find_node(slice, (NodeKey){frame, block->last, block, ALL_LANES});
}

static Node *controller_node(Slice *slice, SliceFrame *frame, const Controller *controller) {
    if (controller->branch) return edge_node(slice, frame, controller->branch);
    if (frame->caller) return block_node(slice, frame->caller, frame->call_block);
    return analysis_node_shared(slice, frame, NULL, NULL, ALL_LANES, NULL); // the launch
}

void analysis_block_set_controllers(Slice *slice, Node *node, const Flow *flow) {
    bool is_built = node->kind == NODE_BLOCK;
    const Controller *first = flow->controllers[node->block->id];
    size_t count = 0;
    for (const Controller *controller = first; controller; controller = controller->next) count++;
    analysis_node_reserve(slice, node, NODE_BLOCK, count);
    node->targets = ARENA_ARRAY(scratch(slice), const IrBlock *, count);
    for (const Controller *controller = first; controller; controller = controller->next) {
        Node *operand = controller_node(slice, node->frame, controller);
        if (is_built && !operand->is_needed) continue;
        node->targets[node->count] = controller->target;
        analysis_node_add(node, operand);
    }
}

void analysis_phi_add_edges(Slice *slice, Node *phi) {
    for (uint32_t i = 0; i < phi->incoming; i++)
        analysis_node_add(phi, edge_node(slice, phi->frame, phi->block->predecessors[i]));
    need(slice, block_node(slice, phi->frame, phi->block)); // it may stand in for some edges
}

void analysis_phi_of_returns(Slice *slice, Node *node, SliceFrame *callee,
                             Node *(*value_at)(Slice *slice, const Node *node,
                                               const IrBlock *block)) {
    const IrFunction *function = callee->summary->function;
    Node *phi = analysis_node_create(slice, callee, NULL);
    phi->lane = node->lane;
    phi->cell = node->cell;
    for (uint32_t id = 0; id < function->block_count; id++)
        phi->incoming += function->blocks[id]->last->op == IR_RETURN;
    slice->budget -= function->block_count / 8;
    analysis_node_reserve(slice, phi, NODE_PHI, 2 * (size_t)phi->incoming);
    for (uint32_t id = 0; id < function->block_count; id++) {
        const IrBlock *block = function->blocks[id];
        if (block->last->op != IR_RETURN) continue;
        phi->operands[phi->incoming + phi->count] = block_node(slice, callee, block);
        analysis_node_add(phi, value_at(slice, phi, block));
    }
    phi->count *= 2;
    analysis_node_become_copy(slice, node, phi->incoming == 1 ? phi->operands[0] : phi);
}

// ---- Sites -----------------------------------------------------------------------------------

static void add_site(Slice *slice, SliceFrame *frame, const Stop *stop) {
    const IrValue *call = stop->call;
    Site *site = ARENA_NEW(scratch(slice), Site);
    site->frame = frame;
    site->stop = stop;
    site->control = include(slice, block_node(slice, frame, stop->block));
    uint32_t first_argument = 0;
    if (stop->interest & INTEREST_COLLECTIVE)
        first_argument =
            analysis_behavior_broadcast_scope(call->overload) == GROUP_NONE ? call->count : 1;
    for (uint32_t i = first_argument; i < call->count; i++)
        site->arguments[site->argument_count++] =
            include(slice, analysis_value_node(slice, frame, call->operands[i], ALL_LANES));
    *(slice->sites ? &slice->last_site->next : &slice->sites) = site;
    slice->last_site = site;
}

// Walks the calls depth first, so that the sites are in the order of the program.
static void find_sites(Slice *slice, unsigned interest) {
    LIST(const Stop *) resume = {0};
    SliceFrame *frame = slice->root;
    const Stop *stop = frame->summary->stops;
    while (stop || resume.count) {
        if (!stop || !analysis_frame_affords(slice, frame, 0)) {
            if (!resume.count) break;
            frame = frame->caller;
            stop = LIST_POP(&resume);
            continue;
        }
        const Stop *current = stop;
        stop = stop->next;
        slice->budget--;
        if (current->call->op == IR_BUILTIN) {
            if (current->interest & interest) add_site(slice, frame, current);
        } else if (slice->summaries[current->call->function->id].interest & interest) {
            SliceFrame *callee = enter_call(slice, frame, current->call, current->block);
            if (!callee) continue;
            LIST_PUSH(slice->cx, &resume, stop);
            frame = callee;
            stop = callee->summary->stops;
        }
    }
    LIST_RELEASE(slice->cx, &resume);
}

void analysis_slice_build(Slice *slice, Summary *root) {
    add_frame(slice, root);
    bool has_broadcast = root->interest & INTEREST_BROADCAST;
    find_sites(slice, INTEREST_COLLECTIVE | (has_broadcast ? INTEREST_DIMENSION : 0));
}

void analysis_slice_release(Slice *slice) {
    LIST_RELEASE(slice->cx, &slice->nodes);
    table_release(slice->cx, &slice->known_nodes);
    table_release(slice->cx, &slice->known_frames);
    table_release(slice->cx, &slice->known_cells);
    table_release(slice->cx, &slice->path_counts);
}
