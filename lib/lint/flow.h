// A function's control flow as the source has it, with what happens in each block. Unlike the IR,
// it exists for functions that no kernel calls, and it remembers which condition made each edge.
#ifndef OCLCC_LINT_FLOW_H
#define OCLCC_LINT_FLOW_H

#include "lint/internal.h"

typedef enum {
    EVENT_DECLARE, // `variable` starts to exist, with no value
    EVENT_SET,     // it is assigned to, or its address goes somewhere
    EVENT_READ,    // by `expr`
    EVENT_SHOW,    // `expr` is passed to a function by a pointer to const
    EVENT_ACCESS,  // `expr` is a subscript or an indirection that is read or written,
    EVENT_ADDRESS, // or whose address is taken
    EVENT_CHANGES, // `expr` is a full expression with an assignment inside it
} LintEventKind;

typedef struct {
    LintEventKind kind;
    uint32_t variable; // an index into `variables`
    const Expr *expr;
} LintEvent;

typedef struct LintBlock LintBlock;

typedef struct LintEdge {
    LintBlock *from, *to;
    struct LintEdge *next_out, *next_in;
    const Expr *condition; // that has this `outcome`; or NULL
    const Label *label;    // that a switch chooses; or NULL
    bool outcome;
} LintEdge;

struct LintBlock {
    uint32_t id; // its place in `blocks`
    uint32_t first_event, end_event;
    uint32_t successor_count;
    LintEdge *out, *in;
    bool is_reached;
};

typedef struct {
    LIST(LintBlock *) blocks; // in the order of the source; the entry is first
    LIST(LintEvent) events;
    LIST(const Decl *) variables; // private ones that may be read before they have a value
    bool has_error;               // an expression is lost to an error that was reported elsewhere
} LintFlow;

// Blocks and edges are in the scratch arena. A branch on a constant has one edge.
void lint_build_flow(Lint *l, const Function *function, bool follows_variables, LintFlow *flow);

void lint_uninitialized(Lint *l, const LintFlow *flow);

#endif
