#include "support/reach.h"

#include "support/context.h"

enum { LARGEST_SUMMARY = 256 };

static void add_found(Context *cx, Reach *reach, ReachNode *node) {
    if (node->found_by != reach->walk_count) LIST_PUSH(cx, &reach->found, node);
    node->found_by = reach->walk_count;
}

static void enqueue(Context *cx, Reach *reach, ReachNode *node) {
    if (node->queued_by != reach->walk_count) LIST_PUSH(cx, &reach->queue, node);
    node->queued_by = reach->walk_count;
}

// Goes no further than the nodes that have a summary.
static void walk(Context *cx, Reach *reach, ReachNode *root) {
    reach->walk_count++;
    reach->found.count = reach->queue.count = 0;
    enqueue(cx, reach, root);
    for (size_t next = 0; next < reach->queue.count; next++) {
        ReachNode *node = reach->queue.items[next];
        if (node->wanted) add_found(cx, reach, node);
        if (node->has_summary)
            for (uint32_t i = 0; i < node->summary_count; i++)
                add_found(cx, reach, node->summary[i]);
        else
            for (uint32_t i = 0; i < node->target_count; i++) enqueue(cx, reach, node->targets[i]);
    }
}

static void summarize(Context *cx, Reach *reach, ReachNode *node) {
    for (uint32_t i = 0; i < node->target_count; i++)
        if (!node->targets[i]->has_summary) return;
    walk(cx, reach, node);
    if (reach->found.count > LARGEST_SUMMARY) return;
    node->has_summary = true;
    node->summary_count = (uint32_t)reach->found.count;
    for (uint32_t i = 0; i < node->target_count; i++)
        if (node->targets[i]->summary_count == node->summary_count)
            node->summary = node->targets[i]->summary;
    if (!node->summary && node->summary_count)
        node->summary =
            arena_copy(&cx->scratch, reach->found.items, node->summary_count * sizeof(ReachNode *));
}

static void enter(Context *cx, Reach *reach, ReachNode *node) {
    if (!node->is_entered) LIST_PUSH(cx, &reach->path, node);
    node->is_entered = true;
}

void reach_find(Context *cx, Reach *reach, ReachNode *root) {
    enter(cx, reach, root);
    while (reach->path.count) {
        ReachNode *node = LIST_LAST(&reach->path);
        if (node->next_target < node->target_count)
            enter(cx, reach, node->targets[node->next_target++]);
        else
            summarize(cx, reach, LIST_POP(&reach->path));
    }
    walk(cx, reach, root);
}

void reach_release(Context *cx, Reach *reach) {
    LIST_RELEASE(cx, &reach->found);
    LIST_RELEASE(cx, &reach->queue);
    LIST_RELEASE(cx, &reach->path);
}
