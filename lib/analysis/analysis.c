// Chooses the roots, and takes the slice of each through its steps.
#include "analysis/analysis.h"

#include "analysis/checks.h"

// The budget keeps the work linear in the module's size. Its unit is about one node.
enum { BUDGET_PER_MODULE = 1 << 18, BUDGET_PER_VALUE = 8, BUDGET_PER_ROOT = 256 };

typedef struct {
    IrModule *module;
    Summary *summaries;
    Findings findings;
    int64_t budget;
} Analysis;

// Marks all that the root can call, even from code that does not run.
static void cover(Analysis *analysis, Summary *root) {
    Context *cx = analysis->module->cx;
    LIST(const Summary *) pending = {0};
    root->is_covered = true;
    LIST_PUSH(cx, &pending, root);
    while (pending.count) {
        for (const Stop *stop = LIST_POP(&pending)->stops; stop; stop = stop->next) {
            if (stop->call->op != IR_CALL) continue;
            Summary *callee = &analysis->summaries[stop->call->function->id];
            if (!callee->is_covered) LIST_PUSH(cx, &pending, callee);
            callee->is_covered = true;
        }
    }
    LIST_RELEASE(cx, &pending);
}

static void analyze_root(Analysis *analysis, Summary *root) {
    Context *cx = analysis->module->cx;
    if (!root->is_covered) cover(analysis, root);
    ArenaMark mark = arena_mark(&cx->scratch);
    Slice slice = {.cx = cx,
                   .summaries = analysis->summaries,
                   .budget = MAX(analysis->budget, 0) + BUDGET_PER_ROOT};
    analysis_slice_build(&slice, root);
    analysis_slice_evaluate(&slice);
    analysis_slice_find_dependences(&slice);
    analysis_check_slice(&slice, &analysis->findings);
    analysis->budget = slice.budget;
    analysis_slice_release(&slice);
    arena_rewind(&cx->scratch, mark);
}

static bool is_kernel(const Summary *summary) { return summary->function->is_kernel; }
static bool is_uncalled(const Summary *summary) {
    return !summary->is_covered && !summary->callers;
}
static bool is_in_cycle(const Summary *summary) { return !summary->is_covered; }

static void analyze_roots(Analysis *analysis, bool (*is_root)(const Summary *summary)) {
    for (size_t id = 0; id < analysis->module->functions.count; id++) {
        Summary *summary = &analysis->summaries[id];
        if (summary->interest & INTEREST_COLLECTIVE && is_root(summary))
            analyze_root(analysis, summary);
    }
}

// Phis do not count: tangled jumps make many for each instruction.
static uint32_t size_of(const IrFunction *function) {
    uint32_t size = function->value_count;
    for (uint32_t id = 0; id < function->block_count; id++)
        for (const IrValue *at = function->blocks[id]->first; at->op == IR_PHI; at = at->next)
            size--;
    return size;
}

void analyze_module(IrModule *module) {
    Summary *summaries = analysis_summaries_create(module);
    if (!summaries) return;
    Analysis analysis = {module, summaries, {.cx = module->cx}, BUDGET_PER_MODULE};
    for (size_t id = 0; id < module->functions.count; id++)
        analysis.budget += (int64_t)BUDGET_PER_VALUE * size_of(module->functions.items[id]);
    analyze_roots(&analysis, is_kernel);
    analyze_roots(&analysis, is_uncalled);
    analyze_roots(&analysis, is_in_cycle);
    analysis_findings_report(&analysis.findings);
}
