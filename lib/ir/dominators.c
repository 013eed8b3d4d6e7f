// The Semi-NCA algorithm (Georgiadis, "Linear-Time Algorithms for Dominators and Related
// Problems"), without recursion. Inside it, nodes go by their numbers in depth-first order.
#include "ir/dominators.h"

typedef struct {
    uint32_t node;     // in the graph
    uint32_t parent;   // in the depth-first tree; later the immediate dominator
    uint32_t semi;     // the semidominator
    uint32_t ancestor; // in the forest of finished nodes, with paths compressed
    uint32_t least;    // the least semidominator on the path to `ancestor`
    uint32_t depth;    // in the dominator tree
    uint32_t skip;     // a dominator further up, for climbing in logarithmic time
    uint32_t first_source;
} Vertex;

typedef struct {
    uint32_t from, next;
} Source;

typedef struct {
    Vertex *vertices;
    uint32_t count;
    Source *sources; // linked lists of the edges into each vertex
    uint32_t *stack;
} Search;

static void number_nodes(Search *search, Arena *arena, const Graph *graph, uint32_t root) {
    uint32_t *numbers = arena_allocate(arena, graph->node_count * sizeof *numbers);
    memset(numbers, 0xff, graph->node_count * sizeof *numbers);
    uint32_t *next_edge = search->stack, source_count = 0;
    Vertex *vertices = search->vertices;
    vertices[0] = (Vertex){.node = root, .parent = NO_NODE, .first_source = NO_NODE};
    next_edge[0] = graph->first_edge[root];
    numbers[root] = 0;
    search->count = 1;
    for (uint32_t at = 0; at != NO_NODE;) {
        if (next_edge[at] == graph->first_edge[vertices[at].node + 1]) {
            at = vertices[at].parent;
            continue;
        }
        uint32_t target = graph->targets[next_edge[at]++];
        if (numbers[target] != NO_NODE) {
            Vertex *seen = &vertices[numbers[target]];
            search->sources[source_count] = (Source){at, seen->first_source};
            seen->first_source = source_count++;
            continue;
        }
        uint32_t fresh = numbers[target] = search->count++;
        vertices[fresh] =
            (Vertex){.node = target, .parent = at, .ancestor = at, .first_source = NO_NODE};
        next_edge[fresh] = graph->first_edge[target];
        at = fresh;
    }
}

// The least semidominator among `start` and its ancestors that come after `current`.
static uint32_t least_above(Search *search, uint32_t start, uint32_t current) {
    Vertex *vertices = search->vertices;
    uint32_t height = 0;
    for (uint32_t at = start; vertices[at].ancestor > current; at = vertices[at].ancestor)
        search->stack[height++] = at;
    while (height) {
        Vertex *vertex = &vertices[search->stack[--height]];
        const Vertex *ancestor = &vertices[vertex->ancestor];
        vertex->least = MIN(vertex->least, ancestor->least);
        vertex->ancestor = ancestor->ancestor;
    }
    return vertices[start].least;
}

static void find_semidominators(Search *search) {
    for (uint32_t at = search->count - 1; at > 0; at--) {
        Vertex *vertex = &search->vertices[at];
        uint32_t semi = vertex->parent;
        for (uint32_t i = vertex->first_source; i != NO_NODE; i = search->sources[i].next) {
            uint32_t from = search->sources[i].from;
            if (from == at) continue;
            uint32_t candidate = from < at ? from : least_above(search, from, at);
            semi = MIN(semi, candidate);
        }
        vertex->semi = vertex->least = semi;
    }
}

// A vertex's dominator is the nearest dominator of its parent that is not after its semidominator.
// Climbing there step by step can be quadratic, so each vertex gets a skew-binary skip link.
static void find_dominators(Search *search) {
    Vertex *vertices = search->vertices;
    for (uint32_t at = 1; at < search->count; at++) {
        Vertex *vertex = &vertices[at];
        uint32_t above = vertex->parent;
        while (above > vertex->semi) {
            uint32_t skip = vertices[above].skip;
            above = skip > vertex->semi ? skip : vertices[above].parent;
        }
        const Vertex *dominator = &vertices[above], *skip = &vertices[dominator->skip];
        bool is_even = dominator->depth - skip->depth == skip->depth - vertices[skip->skip].depth;
        vertex->parent = above;
        vertex->depth = dominator->depth + 1;
        vertex->skip = is_even ? skip->skip : above;
    }
}

uint32_t *graph_dominators(Arena *arena, const Graph *graph, uint32_t root) {
    size_t count = graph->node_count;
    uint32_t *dominators = arena_allocate(arena, count * sizeof *dominators);
    memset(dominators, 0xff, count * sizeof *dominators);
    Search search = {
        .vertices = arena_allocate(arena, count * sizeof(Vertex)),
        .sources = arena_allocate(arena, graph->first_edge[count] * sizeof(Source)),
        .stack = arena_allocate(arena, count * sizeof(uint32_t)),
    };
    number_nodes(&search, arena, graph, root);
    find_semidominators(&search);
    find_dominators(&search);
    for (uint32_t at = 1; at < search.count; at++) {
        const Vertex *vertex = &search.vertices[at];
        dominators[vertex->node] = search.vertices[vertex->parent].node;
    }
    return dominators;
}
