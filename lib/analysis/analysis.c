// Chooses the roots, and takes the slice of each through its steps.
#include "analysis/analysis.h"

#include "analysis/checks.h"
#include "analysis/examine.h"
#include "analysis/unwritten.h"

// The budget keeps the work linear in the module's size. Its unit is about one node.
enum { BUDGET_PER_MODULE = 1 << 14, BUDGET_PER_VALUE = 4, BUDGET_PER_ROOT = 256 };

typedef struct {
    IrModule *module;
    Summary *summaries;
    Findings findings;
    int64_t budget;
    Surveys surveys;
    Buffer *text; // or NULL
    unsigned slice_count;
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

// Returns whether there is any divergence. Each slice of one root has the same budget.
static bool analyze_slice(Analysis *analysis, Summary *root, const Promises *promises,
                          Launch launch, int64_t budget) {
    Context *cx = analysis->module->cx;
    ArenaMark mark = arena_mark(&cx->scratch);
    Slice slice = {
        cx, analysis->summaries, budget, promises, launch, .serial = ++analysis->slice_count};
    analysis_slice_build(&slice, root);
    analysis_slice_evaluate(&slice);
    analysis_slice_find_dependences(&slice);
    bool has_divergence = analysis_check_slice(&slice, &analysis->findings);
    if (analysis->text) analysis_slice_print(&slice, analysis->text);
    analysis->budget = slice.budget;
    analysis_slice_release(&slice);
    arena_rewind(&cx->scratch, mark);
    return has_divergence;
}

static void analyze_root(Analysis *analysis, Summary *root) {
    Context *cx = analysis->module->cx;
    if (!root->is_covered) cover(analysis, root);
    ArenaMark mark = arena_mark(&cx->scratch);
    Promises promises = analysis_promises_of(cx, root->function);
    int64_t budget = MAX(analysis->budget, 0) + BUDGET_PER_ROOT;
    if (analyze_slice(analysis, root, &promises, promises.launch, budget)) {
        // Where a launch leaves the size to the driver, that may use any of its dimensions.
        unsigned dimensions = cx->config->launch_kernel
                                  ? ~0U
                                  : analysis_survey_dimensions(
                                        analysis_survey_of(&analysis->surveys, root->function));
        analyze_slice(analysis, root, &promises,
                      analysis_launch_narrow(promises.launch, OUTLOOK_LIKELY, dimensions), budget);
        if (warning_enabled(cx, WARNING_LAUNCH_DEPENDENT, root->function->loc))
            analyze_slice(analysis, root, &promises,
                          analysis_launch_narrow(promises.launch, OUTLOOK_SEVERAL, dimensions),
                          budget);
    }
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
        if (summary->interest & INTEREST_COLLECTIVE && is_root(summary) &&
            analysis_examine_is_wanted(analysis->module->cx, summary->function))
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

static void check_collectives(Analysis *analysis) {
    const IrModule *module = analysis->module;
    for (size_t id = 0; id < module->functions.count; id++)
        analysis->budget += (int64_t)BUDGET_PER_VALUE * size_of(module->functions.items[id]);
    analyze_roots(analysis, is_kernel);
    analyze_roots(analysis, is_uncalled);
    analyze_roots(analysis, is_in_cycle);
}

// `text` may be NULL.
void analysis_print(IrModule *module, Buffer *text) {
    Context *cx = module->cx;
    Analysis analysis = {
        module, analysis_summaries_create(module), {.cx = cx}, BUDGET_PER_MODULE, .text = text};
    analysis.surveys = (Surveys){cx, ARENA_ARRAY(&cx->arena, Survey, module->functions.count), 0};
    if (analysis.summaries) check_collectives(&analysis);
    analysis_examine_kernels(module, &analysis.surveys, &analysis.findings, text);
    for (size_t id = 0; id < module->functions.count && !cx->config->launch_kernel; id++)
        analysis_find_unwritten(module->functions.items[id], &analysis.findings);
    analysis_findings_report(&analysis.findings);
}

void analyze_module(IrModule *module) { analysis_print(module, NULL); }
