// The call graph, and what a caller may know of each function. Only exports that no kernel reaches
// can form a cycle, in which some caller comes before its callee and so knows nothing of it.
#include "optimize/memory.h"

typedef struct {
    IrFunction *function;
    bool is_open; // its callees are above it on the stack
} Visit;

typedef LIST(Visit) Visits;

static bool is_root(const IrFunction *function) {
    return !function->is_analysis_only && function->block_count &&
           (function->is_kernel || function->linkage == LINKAGE_EXPORT);
}

static void push_callees(Optimizer *o, Visits *stack, const IrFunction *function) {
    for (uint32_t i = 0; i < function->block_count; i++) {
        FOR_EACH_INSTRUCTION (at, function->blocks[i]) {
            if (at->op != IR_CALL) continue;
            o->facts[at->function->id].call_count++;
            LIST_PUSH(o->cx, stack, (Visit){at->function, false});
        }
    }
}

FunctionOrder optimize_order_functions(Optimizer *o) {
    IrFunction **functions = o->module->functions.items;
    size_t count = o->module->functions.count;
    FunctionOrder order = {0};
    Visits stack = {0};
    for (size_t i = count; i-- > 0;) {
        if (is_root(functions[i])) LIST_PUSH(o->cx, &stack, (Visit){functions[i], false});
        functions[i]->is_analysis_only = true;
        o->facts[i].call_count = 0;
    }
    while (stack.count) {
        Visit visit = LIST_POP(&stack);
        if (visit.is_open) {
            if (visit.function->block_count) LIST_PUSH(o->cx, &order, visit.function);
        } else if (visit.function->is_analysis_only) {
            visit.function->is_analysis_only = false;
            LIST_PUSH(o->cx, &stack, (Visit){visit.function, true});
            push_callees(o, &stack, visit.function);
        }
    }
    for (size_t i = 0; i < count; i++) {
        functions[i]->is_called = o->facts[i].call_count;
        if (!o->facts[i].size) o->facts[i].writes = o->facts[i].is_convergent = true;
    }
    LIST_RELEASE(o->cx, &stack);
    return order;
}

void optimize_find_spare_functions(Optimizer *o, FunctionOrder order) {
    // Nothing optimises PTX after linking.
    for (size_t i = 0; i < order.count && !o->cx->config->targets_ptx; i++)
        o->favours_kernels |= order.items[i]->is_kernel;
    if (!o->favours_kernels || !o->cx->config->export_functions) return;
    for (size_t i = 0; i < order.count; i++) o->facts[order.items[i]->id].call_count = 0;
    for (size_t i = order.count; i-- > 0;) { // callers first
        const IrFunction *function = order.items[i];
        FunctionFacts *facts = &o->facts[function->id];
        facts->is_spare = !function->is_kernel && !facts->call_count;
        for (uint32_t j = 0; j < function->block_count && !facts->is_spare; j++) {
            FOR_EACH_INSTRUCTION (at, function->blocks[j])
                if (at->op == IR_CALL) o->facts[at->function->id].call_count++;
        }
    }
}

void optimize_summarize(Optimizer *o) {
    const IrFunction *function = o->function;
    FunctionFacts *facts = &o->facts[function->id];
    ArenaMark mark = arena_mark(o->scratch);
    facts->has_irreducible_cycle =
        ir_has_cycle(function) && ir_find_loops(o->scratch, function).has_irreducible_cycle;
    facts->writes = facts->is_convergent = function->is_weak;
    const Pointers pointers = optimize_trace_pointers(o);
    for (uint32_t i = 0; i < function->block_count; i++) {
        FOR_EACH_INSTRUCTION (at, function->blocks[i]) {
            facts->size += optimize_cost(at);
            facts->writes |= optimize_written_regions(o, &pointers, at) & ~OWN_REGIONS;
            facts->is_convergent |= optimize_is_convergent(o, at);
        }
    }
    arena_rewind(o->scratch, mark);
}
