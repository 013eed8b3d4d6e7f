// RUN: %program
// Compares the dominators of random graphs with the definition.
#include "ir/dominators.h"
#include "support/context.h"
#include "tools/check.h"

enum { GRAPHS = 3000, MAX_NODES = 40, MAX_EDGES_EACH = 3 };

// The set of nodes that paths from node 0 reach without passing `removed`.
static uint64_t reach(const Graph *graph, uint32_t removed) {
    uint64_t reached = removed != 0, before;
    do {
        before = reached;
        for (uint32_t node = 0; node < graph->node_count; node++) {
            if (!(reached >> node & 1)) continue;
            for (uint32_t i = graph->first_edge[node]; i < graph->first_edge[node + 1]; i++)
                if (graph->targets[i] != removed) reached |= 1ULL << graph->targets[i];
        }
    } while (reached != before);
    return reached;
}

static void check_graph(Arena *arena, const Graph *graph) {
    const uint32_t *dominators = graph_dominators(arena, graph, 0);
    uint64_t reachable = reach(graph, NO_NODE);
    for (uint32_t above = 0; above < graph->node_count; above++) {
        uint64_t dominated = reachable & ~reach(graph, above);
        for (uint32_t node = 0; node < graph->node_count; node++) {
            uint32_t at = dominators[node];
            while (at != NO_NODE && at != above) at = dominators[at];
            if (node != above) CHECK_EQUAL(at == above, dominated >> node & 1);
        }
    }
}

static uint32_t random_below(uint64_t *state, uint32_t limit) {
    *state = hash_mix(*state, 1);
    return (uint32_t)(*state % limit);
}

int main(void) {
    Context cx;
    context_init(&cx, (Allocator){0});
    context_start(&cx);
    uint64_t state = 0;
    for (int round = 0; round < GRAPHS; round++) {
        uint32_t first_edge[MAX_NODES + 1] = {0}, targets[MAX_NODES * MAX_EDGES_EACH];
        uint32_t count = 1 + random_below(&state, MAX_NODES);
        for (uint32_t node = 0; node < count; node++) {
            uint32_t end = first_edge[node] + 1 + random_below(&state, MAX_EDGES_EACH);
            // Mostly short edges, which make deep trees.
            for (uint32_t i = first_edge[node]; i < end; i++)
                targets[i] =
                    (node + random_below(&state, random_below(&state, 4) ? 3 : count)) % count;
            first_edge[node + 1] = end;
        }
        check_graph(&cx.arena, &(Graph){count, first_edge, targets});
    }
    context_destroy(&cx);
    return 0;
}
