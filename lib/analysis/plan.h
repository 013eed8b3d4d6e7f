// A plan is the part of a function that a trial runs: the accesses that it watches, the barriers,
// and all that decides their addresses and whether they run.
#ifndef OCLCC_ANALYSIS_PLAN_H
#define OCLCC_ANALYSIS_PLAN_H

#include "analysis/flow.h"
#include "analysis/survey.h"
#include "ir/loops.h"

// What a plan is for: a set of USES_*, and these.
enum {
    PLAN_RESULT = 1 << 16, // the function's result is needed
    PLAN_VALUES = 1 << 17, // so are all floats, and what is stored
};

// Deeper loops and calls are not run.
enum { MAX_PLAN_DEPTH = 16 };

// Local variables and arguments, a bit for each. Several may share one.
typedef uint32_t StorageSet;
#define ALL_STORAGES UINT32_MAX

// `root` is an IR_GLOBAL, or a parameter of the kernel.
static inline StorageSet storage_set_of(const IrValue *root) {
    return (StorageSet)1 << (root->op == IR_GLOBAL ? root->global->id : ~root->bits) % 32;
}

typedef struct {
    const IrValue *instruction;
    const struct Plan *callee; // of an IR_CALL; NULL if the call cannot be followed
} Step;

typedef struct {
    Step *steps; // without phis and the terminator
    const IrValue **phis;
    uint32_t step_count, phi_count;
    bool is_needed; // it matters who runs it
    bool has_write;
    bool has_access; // one that is watched
    StorageSet
        written[2]; // the local memory that its first successor, and any other, leads to filling
} BlockPlan;

typedef struct {
    bool has_barrier;
    bool is_geometric; // a counter doubles or halves, so the rounds are few and each one differs
    bool moves_access; // an address may depend on its round
    uint32_t exit_count;
    const IrBlock *exit_from, *exit_to; // the header's exit if it has one, or else the last
} LoopPlan;

typedef struct {
    uint32_t slot;      // where a trial keeps it, from 1; 0 if it is not needed
    uint32_t block;     // the id of the block that has it
    bool is_verified;   // a load that is as good as an atomic one
    bool outlives_loop; // it is used outside the innermost loop around it
} ValuePlan;

typedef struct Plan {
    const IrFunction *function;
    unsigned purpose;
    const Flow *flow;
    IrLoopForest forest;
    BlockPlan *blocks; // by id
    LoopPlan *loops;   // as in the forest
    ValuePlan *values; // by id
    uint32_t slot_count;
    StorageSet written;
    uint32_t write_end; // in the forest's order, no block from here on writes what is watched
    bool has_barrier;
    bool is_runnable;
    struct Plan *next; // of the same function
} Plan;

// Returns NULL if the function's jumps are too tangled, or `fuel` runs out. The plan lasts as long
// as the context.
const Plan *analysis_plan_of(Surveys *surveys, Survey *survey, unsigned purpose, int64_t *fuel);

// Whether a trial watches what the instruction does through this operand.
bool analysis_plan_watches(const Plan *plan, const IrValue *instruction, uint32_t operand);

#endif
