// Dominators of any directed graph. For post-dominators, pass the graph reversed.
#ifndef OCLCC_IR_DOMINATORS_H
#define OCLCC_IR_DOMINATORS_H

#include "support/memory.h"

#define NO_NODE UINT32_MAX

// The edges of node n go to targets[first_edge[n]] up to, not including, targets[first_edge[n +
// 1]].
typedef struct {
    uint32_t node_count;
    const uint32_t *first_edge;
    const uint32_t *targets;
} Graph;

// Returns each node's immediate dominator, which is NO_NODE for the root and for what it does not
// reach. The result and the working memory come from `arena`. Takes near-linear time.
uint32_t *graph_dominators(Arena *arena, const Graph *graph, uint32_t root);

#endif
