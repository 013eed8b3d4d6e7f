// What the passes share. Private to lib/optimize.
#ifndef OCLCC_OPTIMIZE_OPTIMIZER_H
#define OCLCC_OPTIMIZE_OPTIMIZER_H

#include "builtins/builtins.h"
#include "ir/edit.h"
#include "ir/loops.h"

// How far code may grow, in instructions.
typedef struct {
    uint32_t callee;         // the largest function that is inlined for the call's sake alone
    uint32_t freeing_callee; // the same, where it is handed the address of a variable
    uint32_t loop;           // the largest result of unrolling for the branches' sake alone
    uint32_t freeing_loop;   // the same, where that frees an array
    uint32_t hinted_loop;    // the same, where the source asks
    uint32_t kernel_callee;  // the largest function that is inlined in a kernel that calls it once
} GrowthLimits;

// What is known of a function. All but the number of calls is filled in once it is optimised.
typedef struct {
    uint32_t call_count;
    uint32_t own_call_count; // while a caller inlines: how often that one calls it
    uint32_t size;           // the sum of its instructions' costs; 0 until then, and for an import
    bool writes;             // memory other than its own variables, or it synchronises
    bool is_convergent;
    bool has_irreducible_cycle;
    bool is_spare;              // see optimize_find_spare_functions
    IrValue **hosted_variables; // while it is being inlined: its variables' latest copies
} FunctionFacts;

typedef struct {
    Context *cx;
    Arena *scratch; // rewound after each pass
    IrModule *module;
    IrFunction *function;
    IrBuilder b; // open on `function`
    GrowthLimits limits;
    // The instructions that may still be copied or expanded in the whole module. This keeps time,
    // memory and size in proportion to the input.
    int64_t budget;
    FunctionFacts *facts; // by function id
    bool favours_kernels; // see optimize_find_spare_functions
} Optimizer;

static inline bool optimize_spend(Optimizer *o, uint64_t instructions) {
    if (instructions > (uint64_t)o->budget) return false;
    o->budget -= (int64_t)instructions;
    return true;
}

// In instructions; 1 for most.
uint32_t optimize_cost(const IrValue *instruction);

#define FOR_EACH_INSTRUCTION(at, block) for (IrValue *at = (block)->first; at; at = at->next)

// The passes. Each works on the finished `function`, and returns whether it changed it.
bool optimize_inline(Optimizer *o);
bool optimize_simplify(Optimizer *o);
bool optimize_recover_spaces(Optimizer *o);
bool optimize_split_variables(Optimizer *o);
bool optimize_unroll(Optimizer *o);
bool optimize_unroll_partly(Optimizer *o);
bool optimize_fold_low_bits(Optimizer *o);
bool optimize_forward_loads(Optimizer *o);
bool optimize_flatten(Optimizer *o);
bool optimize_hoist(Optimizer *o);
bool optimize_advance_pointers(Optimizer *o);
bool optimize_define_undefined(Optimizer *o);

// The functions with a body that kernels and exports reach, each after those that it calls. Counts
// the calls of each, and marks the other functions as unused.
typedef LIST(IrFunction *) FunctionOrder;
FunctionOrder optimize_order_functions(Optimizer *o);
// A driver compiles every program as an object, and then drops the exports that no kernel needs.
// So an object with kernels is optimised for those. The functions that they do not reach are spare:
// nothing is inlined or unrolled there, and their calls are not counted.
void optimize_find_spare_functions(Optimizer *o, FunctionOrder order);
void optimize_summarize(Optimizer *o);

// Whether running the instruction where the source would not is harmless.
bool optimize_may_speculate(const Optimizer *o, const IrValue *instruction);

#endif
