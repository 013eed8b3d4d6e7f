// Rules of the language that need the IR: what is constant after all, and what can really run.
// They are checked here so that every output, and -fsyntax-only, gives one verdict.
#include "codegen/lower.h"
#include "ir/passes.h"
#include "source/diagnostic.h"

static void check_cluster_size(Codegen *g, const IrValue *call) {
    const IrValue *size = call->operands[call->count - 1];
    bool is_constant = size->op == IR_CONSTANT;
    if (is_constant ? integer_is_power_of_two(size->bits) : g->is_analysis_only) return;
    error_at(g->cx, call->loc, "the cluster size of '%s' must be a constant power of two",
             call->overload->name);
}

void codegen_check_clusters(Codegen *g, const IrFunction *function) {
    for (uint32_t i = 0; i < function->block_count; i++)
        for (const IrValue *at = function->blocks[i]->first; at; at = at->next)
            if (at->op == IR_BUILTIN && builtin_takes_cluster_size(at->overload->operation))
                check_cluster_size(g, at);
}

// For each function, whether a kernel or an export calls it, directly or not.
static bool *find_running_functions(Codegen *g) {
    bool *runs = ARENA_ARRAY(&g->cx->arena, bool, g->module->functions.count);
    LIST(const IrFunction *) pending = {0};
    for (size_t i = 0; i < g->module->functions.count; i++) {
        const IrFunction *function = g->module->functions.items[i];
        runs[function->id] = function->linkage == LINKAGE_EXPORT && !function->is_analysis_only;
        if (runs[function->id]) LIST_PUSH(g->cx, &pending, function);
    }
    while (pending.count) {
        const IrFunction *caller = LIST_POP(&pending);
        for (uint32_t i = 0; i < caller->block_count; i++) {
            for (const IrValue *at = caller->blocks[i]->first; at; at = at->next) {
                if (at->op != IR_CALL || runs[at->function->id]) continue;
                runs[at->function->id] = true;
                LIST_PUSH(g->cx, &pending, at->function);
            }
        }
    }
    LIST_RELEASE(g->cx, &pending);
    return runs;
}

// Shared headers hold assembly for some other device, often behind a constant condition.
void codegen_check_assembly(Codegen *g) {
    if (!g->foreign_assembly.count) return;
    bool *runs = find_running_functions(g);
    for (size_t i = 0; i < g->foreign_assembly.count; i++) {
        const ForeignAssembly *found = &g->foreign_assembly.items[i];
        if (!runs[found->function->id] || !ir_surviving_block(found->function, found->block))
            continue;
        error_at(g->cx, found->loc, "inline assembly is not supported");
        runs[found->function->id] = false; // once for each function is enough
    }
}
