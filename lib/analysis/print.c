// Shows a slice, a node on each line. docs/analysis.md reads one.
#include "analysis/slice.h"

#include <inttypes.h>

static void print_term(Context *cx, Buffer *text, int64_t factor, const char *name,
                       const char *axis) {
    if (factor)
        buffer_format(cx, text, " %c %" PRId64 "*%s%s", factor < 0 ? '-' : '+',
                      factor < 0 ? -factor : factor, name, axis);
}

static void print_number(Context *cx, const Number *number, Buffer *text) {
    static const char *const axes[] = {[AXIS_X] = ".x",
                                       [AXIS_Y] = ".y",
                                       [AXIS_Z] = ".z",
                                       [AXIS_IN_SUB_GROUP] = ".in_sub_group",
                                       [AXIS_OF_SUB_GROUP] = ".of_sub_group",
                                       [AXIS_NONE] = ""};
    buffer_format(cx, text, " = %" PRId64, number->constant);
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        print_term(cx, text, number->ids[axis], "id", axes[axis]);
    print_term(cx, text, number->units, "size", axes[number->unit]);
    print_term(cx, text, number->stride, number->unit == AXIS_NONE ? "k" : "k*size",
               axes[number->unit]);
}

static void print_node(Context *cx, const Node *node, Buffer *text) {
    static const char *const kinds[] = {[NODE_MIX] = "mix",       [NODE_CONSTANT] = "constant",
                                        [NODE_COPY] = "copy",     [NODE_OPERATION] = "operation",
                                        [NODE_QUERY] = "query",   [NODE_AGREEMENT] = "agreement",
                                        [NODE_SELECT] = "select", [NODE_PHI] = "phi",
                                        [NODE_BLOCK] = "block",   [NODE_BRANCH] = "branch"};
    static const char *const levels[] = {[LEVEL_UNIFORM] = "uniform",
                                         [LEVEL_PER_SUB_GROUP] = "per sub-group",
                                         [LEVEL_PER_WORK_ITEM] = "per work-item"};
    bool is_control = node->kind == NODE_BLOCK || node->kind == NODE_BRANCH;
    buffer_format(cx, text, "  n%" PRIu32 ": %s", node->index, kinds[node->kind]);
    if (node->frame && node->frame->caller)
        buffer_format(cx, text, " @%s", node->frame->summary->function->name);
    if (is_control)
        buffer_format(cx, text, " b%" PRIu32, node->block->id);
    else if (node->value && !ir_is_constant(node->value))
        buffer_format(cx, text, " %%%" PRIu32, node->value->id);
    for (uint32_t i = 0; i < node->count; i++)
        buffer_format(cx, text, "%sn%" PRIu32 "%s", i ? ", " : " (", node->operands[i]->index,
                      i + 1 == node->count ? ")" : "");
    if (node->is_evaluated && !is_control) print_number(cx, &node->number, text);
    buffer_format(cx, text, ", %s\n",
                  node->is_evaluated ? levels[node->whole.level] : "never runs");
}

void analysis_slice_print(const Slice *slice, Buffer *text) {
    static const char *const outlooks[] = {[OUTLOOK_ANY] = "any launch",
                                           [OUTLOOK_SEVERAL] = "groups of several",
                                           [OUTLOOK_LIKELY] = "the likely launch"};
    Context *cx = slice->cx;
    buffer_format(cx, text, "slice of @%s for %s\n", slice->root->summary->function->name,
                  outlooks[slice->launch.outlook]);
    for (size_t n = 0; n < slice->nodes.count; n++) print_node(cx, slice->nodes.items[n], text);
    for (const Site *site = slice->sites; site; site = site->next)
        buffer_format(cx, text, "  %s runs with n%" PRIu32 "\n", site->stop->call->overload->name,
                      site->control->index);
}
