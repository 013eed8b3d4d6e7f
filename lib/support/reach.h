// Finds the wanted nodes that a node of a graph reaches, such as the variables that a kernel uses.
// A node that reaches few of them remembers which. So N kernels that share N functions cost about
// N steps, and not N times N.
#ifndef OCLCC_SUPPORT_REACH_H
#define OCLCC_SUPPORT_REACH_H

#include "support/list.h"

// The caller zeroes it, and sets the first three members. Cycles are allowed.
typedef struct ReachNode {
    struct ReachNode **targets;
    uint32_t target_count;
    const void *wanted; // the caller's item, or NULL if the node only leads to others

    bool is_entered, has_summary;
    uint32_t next_target, summary_count;
    uint32_t queued_by, found_by; // the latest walk that did so
    struct ReachNode **summary;   // all the wanted nodes that it reaches
} ReachNode;

typedef LIST(ReachNode *) ReachNodes;

// A zeroed one is ready. Summaries live in the context's scratch arena.
typedef struct {
    ReachNodes found, queue, path;
    uint32_t walk_count;
} Reach;

// Fills reach->found, starting with `root` itself if that is wanted.
void reach_find(Context *cx, Reach *reach, ReachNode *root);
void reach_release(Context *cx, Reach *reach);

#endif
