// The dependence graph of one root, which is a kernel or a function that no kernel calls.
//
// It is built backward from the collectives, so it holds only what decides whether they run and
// which ids they get. Calls are followed as if inlined: each path of calls has its own frame.
//
//   slice.c       frames, nodes and control flow; finds the collectives
//   values.c      the nodes for SSA values
//   cells.c       the nodes for private memory
//   evaluate.c    finds Numbers, and the branches that go only one way
//   uniformity.c  finds how widely each node differs, and why
//   loops.c       finds what must run, and a loop's first and last round
#ifndef OCLCC_ANALYSIS_SLICE_H
#define OCLCC_ANALYSIS_SLICE_H

#include "analysis/behavior.h"
#include "analysis/promises.h"
#include "analysis/summary.h"

typedef struct Node Node;
typedef struct Slice Slice;

typedef struct SliceFrame {
    Summary *summary;
    // Where it is called; all NULL for the root.
    struct SliceFrame *caller;
    const IrValue *call;
    const IrBlock *call_block;
    struct SliceFrame *next; // callers come first
    bool is_first;           // of its function, in a slice of the first root that reaches that

    // After analysis_slice_evaluate.
    const IrBlock **only_targets; // as for analysis_flow_create
    const Flow *flow;             // without the edges that are never taken
    bool can_run;
    bool *must_run; // by block; see analysis_slice_must_run
} SliceFrame;

typedef enum {
    NODE_MIX,       // some function of its operands
    NODE_CONSTANT,  // `number`
    NODE_COPY,      // the value of operand 0, which the other operands help to find
    NODE_OPERATION, // `value`, which arithmetic.h knows
    NODE_QUERY,     // a work-item function; the dimension, if it takes one
    NODE_AGREEMENT, // see BEHAVIOR_SUB_GROUP_AGREE
    NODE_SELECT,    // if true, if false, the condition
    // `incoming` values, then as many nodes for the edges into `block` that they come by. Without a
    // block, it joins a function's returns.
    NODE_PHI,
    NODE_BLOCK,  // whether `block` runs; a node for each of its controllers
    NODE_BRANCH, // where `block` goes; its NODE_BLOCK, and the condition
} NodeKind;

typedef struct {
    Level level;
    bool has_work_dim;  // it depends on get_work_dim()
    const Node *origin; // the built-in call that `level` comes from
    const Node *branch; // the last NODE_BRANCH whose condition passed that on, or NULL
} Dependence;

typedef struct NodeUse {
    Node *user;
    uint32_t operand;
    struct NodeUse *next;
} NodeUse;

enum { ALL_LANES = 0xff };

struct Node {
    uint8_t kind;      // a NodeKind
    uint8_t lane;      // of `value`, or ALL_LANES
    uint8_t behavior;  // a Behavior, if `value` calls a built-in
    bool is_needed;    // it is in the slice's `nodes`
    bool forgets;      // a NODE_COPY whose value may have been changed unseen
    bool is_evaluated; // it has a number or, for control flow, can run
    bool is_queued;    // for evaluation
    uint8_t id_level;  // as in an Outcome
    uint32_t index;    // in the slice's `nodes`
    uint32_t count;    // of operands
    uint32_t incoming; // of a NODE_PHI: how many of its operands are values
    uint32_t version;  // of a write to a cell: its index in the cell's versions
    uint32_t tally;    // how many edges of the phi in hand bring this value
    Node **operands;
    // Sets the kind and the operands, once the node is needed.
    void (*expand)(Slice *slice, Node *node);
    SliceFrame *frame;
    const IrValue *value;
    const IrBlock *block;
    union {
        struct Cell *cell;          // of a node for private memory
        const IrBlock **targets;    // of a NODE_BLOCK: the Controller's, for each operand
        const IrBlock *only_target; // of a NODE_BRANCH that goes only one way
    };
    Node *same; // a node that always has this one's value, or NULL
    NodeUse *uses;
    Number number;
    Dependence whole, base; // of the value, and of its Number's base
};

// A call of a built-in that is of interest.
typedef struct Site {
    SliceFrame *frame;
    const Stop *stop;
    Node *control; // its NODE_BLOCK
    // A broadcast's ids, or the dimension that a query asks for.
    Node *arguments[DIMENSION_COUNT];
    uint32_t argument_count;
    struct Site *next;
} Site;

// Everything in it is on the scratch arena, or freed by analysis_slice_release.
struct Slice {
    Context *cx;
    Summary *summaries;
    // What is left for frames and cells. Once it is spent, only first frames are followed.
    int64_t budget;
    const Promises *promises;
    Launch launch;   // the promised one, or fewer
    unsigned serial; // tells slices apart, from 1
    SliceFrame *root, *last_frame;
    Site *sites, *last_site;
    LIST(Node *) nodes;
    size_t expanded_count;
    Table known_nodes, known_frames, known_cells, path_counts;
};

// ---- The steps, in order ---------------------------------------------------------------------

// `slice` has all up to its serial number, and is otherwise zero.
void analysis_slice_build(Slice *slice, Summary *root);
void analysis_slice_evaluate(Slice *slice);
void analysis_slice_find_dependences(Slice *slice);
void analysis_slice_print(const Slice *slice, Buffer *text);
void analysis_slice_release(Slice *slice);

static inline bool slice_can_run(const SliceFrame *frame, const IrBlock *block) {
    return frame->can_run && frame->flow->can_run[block->id];
}

// Whether the block runs in every launch of the root.
bool analysis_slice_must_run(Slice *slice, SliceFrame *frame, const IrBlock *block);

// The value's number in the first or the last round of the loop around the site. Returns false
// unless the site runs in that round whenever it runs at all.
bool analysis_slice_number_in_round(const Slice *slice, const Site *site, const Node *value,
                                    bool is_last, Number *number);

// ---- For the files above ---------------------------------------------------------------------

typedef void Expander(Slice *slice, Node *node);

// A NODE_MIX without operands. `expand` may be NULL.
Node *analysis_node_create(Slice *slice, SliceFrame *frame, Expander *expand);
// The one node that has these; `value` or `block` may be NULL.
Node *analysis_node_shared(Slice *slice, SliceFrame *frame, const IrValue *value,
                           const IrBlock *block, unsigned lane, Expander *expand);
// Makes room for `count` operands, which analysis_node_add then appends.
void analysis_node_reserve(Slice *slice, Node *node, NodeKind kind, size_t count);
void analysis_node_add(Node *node, Node *operand);
void analysis_node_become_copy(Slice *slice, Node *node, Node *original);
// Follows `same` to its end.
Node *analysis_node_representative(Node *node);
// Sets `same` in each phi that has only one incoming value.
void analysis_nodes_simplify_phis(Node *const *nodes, size_t count);

// Returns NULL if the call is not followed.
SliceFrame *analysis_frame_of_call(Slice *slice, SliceFrame *caller, const IrValue *call);
// Charges the budget, and says whether the work may be done.
bool analysis_frame_affords(Slice *slice, const SliceFrame *frame, size_t work);

// Appends the edges to a phi that has its incoming values.
void analysis_phi_add_edges(Slice *slice, Node *phi);
// Makes `node` a phi of what `value_at` gives for each block of `callee` that returns.
void analysis_phi_of_returns(Slice *slice, Node *node, SliceFrame *callee,
                             Node *(*value_at)(Slice *slice, const Node *node,
                                               const IrBlock *block));
// Gives a NODE_BLOCK its operands. After the slice is built, it leaves out those that are missing.
void analysis_block_set_controllers(Slice *slice, Node *node, const Flow *flow);
// These return NULL if the slice does not need the node.
Node *analysis_slice_find_block(Slice *slice, SliceFrame *frame, const IrBlock *block);
Node *analysis_slice_find_branch(Slice *slice, SliceFrame *frame, const IrBlock *block);
// Lists the uses of every node afresh.
void analysis_slice_link_uses(Slice *slice);

// Where a block goes if its condition has this number; NULL if that is not decided.
const IrBlock *analysis_decided_target(const IrBlock *block, const Number *condition);

// `target` may be NULL, for any.
static inline bool edge_is_taken(const Node *edge, const IrBlock *target) {
    if (!edge->is_evaluated) return false;
    return edge->kind != NODE_BRANCH || !edge->only_target || !target ||
           edge->only_target == target;
}

Node *analysis_value_node(Slice *slice, SliceFrame *frame, const IrValue *value, unsigned lane);
// What `instruction` finds in `region`, which is measured from `pointer`.
Node *analysis_memory_node(Slice *slice, SliceFrame *frame, const IrValue *instruction,
                           const IrValue *pointer, MemoryRegion region);
// Makes `node` depend on all that a call of a built-in or an unseen function is given.
void analysis_node_mix_arguments(Slice *slice, Node *node, const IrValue *call);

#endif
