#include "analysis/flow.h"

#include "ir/dominators.h"

// A ladder of gotos can have quadratically many controllers. Past this, none is recorded.
enum { CONTROLLERS_PER_EDGE = 32, SPARE_CONTROLLERS = 1 << 16 };

typedef struct {
    Arena *arena; // for working memory
    const IrFunction *function;
    uint32_t exit;
    bool *can_run;
    // The edges that can be taken, as in a Graph.
    uint32_t *first_edge, *targets;
    Graph reversed;
} Edges;

static uint32_t *new_numbers(Arena *arena, size_t count) {
    return ARENA_ARRAY(arena, uint32_t, count);
}

static void list_edges(Edges *edges, const IrBlock *const *only_targets) {
    size_t most = 0;
    for (uint32_t id = 0; id < edges->exit; id++)
        most += MAX(edges->function->blocks[id]->successor_count, 1);
    edges->first_edge = new_numbers(edges->arena, edges->exit + 1);
    edges->targets = new_numbers(edges->arena, most);

    uint32_t count = 0;
    for (uint32_t id = 0; id < edges->exit; id++) {
        const IrBlock *block = edges->function->blocks[id];
        if (block->last->op == IR_RETURN) {
            edges->targets[count++] = edges->exit;
        } else if (only_targets && only_targets[id]) {
            edges->targets[count++] = only_targets[id]->id;
        } else {
            for (uint32_t i = 0; i < block->successor_count; i++)
                edges->targets[count++] = block->successors[i]->id;
        }
        edges->first_edge[id + 1] = count;
    }
}

static void mark_reached(Edges *edges) {
    uint32_t *stack = new_numbers(edges->arena, edges->exit);
    edges->can_run[0] = edges->can_run[edges->exit] = true;
    for (uint32_t depth = 1; depth;) {
        uint32_t id = stack[--depth];
        for (uint32_t e = edges->first_edge[id]; e < edges->first_edge[id + 1]; e++) {
            if (edges->can_run[edges->targets[e]]) continue;
            edges->can_run[edges->targets[e]] = true;
            stack[depth++] = edges->targets[e];
        }
    }
}

static uint32_t *find_post_dominators(Edges *edges) {
    uint32_t node_count = edges->exit + 1, edge_count = edges->first_edge[edges->exit];
    uint32_t *first = new_numbers(edges->arena, node_count + 2);
    uint32_t *sources = new_numbers(edges->arena, edge_count);
    for (uint32_t e = 0; e < edge_count; e++) first[edges->targets[e] + 2]++;
    for (uint32_t id = 0; id < node_count; id++) first[id + 2] += first[id + 1];
    for (uint32_t id = 0; id < edges->exit; id++)
        for (uint32_t e = edges->first_edge[id]; e < edges->first_edge[id + 1]; e++)
            sources[first[edges->targets[e] + 1]++] = id;
    edges->reversed = (Graph){node_count, first, sources};
    return graph_dominators(edges->arena, &edges->reversed, edges->exit);
}

// ---- Endless loops ---------------------------------------------------------------------------

// Appends the strongly connected component that starts at `head` to `order` (Kosaraju; the blocks
// are in reverse postorder).
static uint32_t gather_component(const Edges *edges, uint32_t head, uint32_t *heads,
                                 uint32_t *order, uint32_t count) {
    const Graph *reversed = &edges->reversed;
    uint32_t next = count;
    heads[head] = head;
    order[count++] = head;
    for (; next < count; next++) {
        uint32_t id = order[next];
        for (uint32_t e = reversed->first_edge[id]; e < reversed->first_edge[id + 1]; e++) {
            uint32_t source = reversed->targets[e];
            if (heads[source] != NO_NODE || !edges->can_run[source]) continue;
            heads[source] = head;
            order[count++] = source;
        }
    }
    return count;
}

// Makes the component's edges to its head go to the exit, unless it has a way there already.
// Returns whether it has one now.
static bool give_exit(Edges *edges, const uint32_t *members, uint32_t count, const bool *exits) {
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t e = edges->first_edge[members[i]]; e < edges->first_edge[members[i] + 1]; e++)
            if (exits[edges->targets[e]]) return true;
    bool is_loop = false;
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t e = edges->first_edge[members[i]]; e < edges->first_edge[members[i] + 1];
             e++) {
            if (edges->targets[e] != members[0]) continue;
            edges->targets[e] = edges->exit;
            is_loop = true;
        }
    }
    return is_loop;
}

// Work-items in an endless loop meet again at its head, so each round counts as ending there.
static void end_endless_loops(Edges *edges) {
    uint32_t *heads = new_numbers(edges->arena, edges->exit);
    uint32_t *order = new_numbers(edges->arena, edges->exit);
    bool *exits = ARENA_ARRAY(edges->arena, bool, edges->exit + 1);
    memset(heads, 0xff, edges->exit * sizeof *heads);
    uint32_t count = 0;
    for (uint32_t id = 0; id < edges->exit; id++)
        if (edges->can_run[id] && heads[id] == NO_NODE)
            count = gather_component(edges, id, heads, order, count);

    exits[edges->exit] = true;
    for (uint32_t end = count, start = count; start--;) {
        if (heads[order[start]] != order[start]) continue;
        bool has_exit = give_exit(edges, order + start, end - start, exits);
        while (end > start) exits[order[--end]] = has_exit;
    }
}

static bool all_reach_exit(const Edges *edges, const uint32_t *post_dominator) {
    for (uint32_t id = 0; id < edges->exit; id++)
        if (edges->can_run[id] && post_dominator[id] == NO_NODE) return false;
    return true;
}

// ---- Controllers -----------------------------------------------------------------------------

// The edge controls its target and that one's post-dominators, up to `end`. Returns their number.
static size_t control(Arena *arena, Flow *flow, Controller edge, uint32_t id, uint32_t end) {
    size_t count = 0;
    for (; id != end; id = flow->post_dominator[id], count++) {
        Controller *latest = flow->controllers[id];
        if (latest && latest->branch == edge.branch) {
            if (!latest->target || latest->target == edge.target) break;
            latest->target = NULL;
        } else {
            edge.next = latest;
            flow->controllers[id] = arena_copy(arena, &edge, sizeof edge);
        }
    }
    return count;
}

// Returns false if there are too many.
static bool find_controllers(Arena *arena, Flow *flow, const Edges *edges) {
    IrBlock *const *blocks = edges->function->blocks;
    size_t most = SPARE_CONTROLLERS + CONTROLLERS_PER_EDGE * (size_t)edges->first_edge[edges->exit];
    size_t count = flow->can_run[0] ? control(arena, flow, (Controller){0}, 0, edges->exit) : 0;
    for (uint32_t id = 0; id < edges->exit; id++) {
        if (!flow->can_run[id]) continue;
        for (uint32_t e = edges->first_edge[id]; e < edges->first_edge[id + 1]; e++) {
            uint32_t target = edges->targets[e];
            if (target == edges->exit || !flow->can_run[target]) continue;
            Controller edge = {blocks[id], blocks[target], NULL};
            count += control(arena, flow, edge, target, flow->post_dominator[id]);
            if (count > most) return false;
        }
    }
    return true;
}

const Flow *analysis_flow_create(Arena *arena, const IrFunction *function,
                                 const IrBlock *const *only_targets) {
    uint32_t exit = function->block_count;
    Flow *flow = ARENA_NEW(arena, Flow);
    flow->can_run = ARENA_ARRAY(arena, bool, exit + 1);
    flow->post_dominator = new_numbers(arena, exit);
    flow->controllers = ARENA_ARRAY(arena, Controller *, exit);

    Edges edges = {&arena->cx->scratch, function, exit, .can_run = flow->can_run};
    list_edges(&edges, only_targets);
    mark_reached(&edges);
    const uint32_t *post_dominator = find_post_dominators(&edges);
    if (!all_reach_exit(&edges, post_dominator)) {
        end_endless_loops(&edges);
        post_dominator = find_post_dominators(&edges);
    }
    for (uint32_t id = 0; id < exit; id++) {
        flow->post_dominator[id] = post_dominator[id];
        flow->can_run[id] &= post_dominator[id] != NO_NODE;
    }

    flow->has_controllers = find_controllers(arena, flow, &edges);
    if (!flow->has_controllers) {
        Controller *call = ARENA_NEW(arena, Controller);
        for (uint32_t id = 0; id < exit; id++) flow->controllers[id] = call;
    }
    return flow;
}
