// The passes, in order. Callees are optimised before their callers, so what is inlined is small.
#include "optimize/optimize.h"

#include "optimize/optimizer.h"
#include "source/diagnostic.h"

enum {
    // A round unrolls one level of a nest of loops.
    MAX_ROUNDS = 8,
    BUDGET_BASE = 1 << 17,
    BUDGET_PER_INSTRUCTION = 64,
    // SPIR-V has four million ids, and an instruction may take several.
    MAX_MODULE_SIZE = 3 << 19,
};

static GrowthLimits growth_limits(const Config *config) {
    static const GrowthLimits by_level[] = {
        [OPTIMIZE_SIZE] = {8, 40, 0, 64, 4096},
        [OPTIMIZE_1] = {30, 200, 0, 512, 16384},
        [OPTIMIZE_2] = {100, 600, 0, 4096, 16384},
        [OPTIMIZE_3] = {300, 3000, 256, 8192, 32768},
    };
    // ptxas follows no optimiser of its own, and its calls are dear.
    static const GrowthLimits for_ptx = {2000, 20000, 400, 8192, 32768};
    bool wants_speed = config->optimization == OPTIMIZE_2 || config->optimization == OPTIMIZE_3;
    return config->targets_ptx && wants_speed ? for_ptx : by_level[config->optimization];
}

static bool run_pass(Optimizer *o, bool (*pass)(Optimizer *), const char *name) {
    ArenaMark mark = arena_mark(o->scratch);
    ir_edit_function(&o->b, o->module, o->function);
    bool has_changed = pass(o);
    arena_rewind(o->scratch, mark);
    if (has_changed) ir_finish_function(&o->b);
#ifndef NDEBUG
    const char *problem = has_changed ? ir_verify_function(o->module, o->function) : NULL;
    if (problem) fatal_at(o->cx, NO_LOC, "internal error: invalid IR after %s: %s", name, problem);
#endif
    (void)name;
    return has_changed;
}

#define RUN(o, pass) run_pass(o, pass, #pass)

// Whatever a pass changes leaves something to fold.
static bool then_simplify(Optimizer *o, bool has_changed) {
    if (has_changed) RUN(o, optimize_simplify);
    return has_changed;
}

static bool run_round(Optimizer *o) {
    bool has_changed = then_simplify(o, RUN(o, optimize_inline));
    has_changed |= then_simplify(o, RUN(o, optimize_recover_spaces));
    has_changed |= then_simplify(o, RUN(o, optimize_split_variables));
    has_changed |= then_simplify(o, RUN(o, optimize_fold_low_bits));
    if (then_simplify(o, RUN(o, optimize_unroll))) return true;
    has_changed |= then_simplify(o, RUN(o, optimize_forward_loads));
    return then_simplify(o, RUN(o, optimize_flatten)) || has_changed;
}

void optimize_module(IrModule *module) {
    Context *cx = module->cx;
    Optimizer o = {.cx = cx, .scratch = &cx->scratch, .module = module};
    o.limits = growth_limits(cx->config);
    o.facts = heap_allocate_zeroed(cx, module->functions.count, sizeof *o.facts);
    FunctionOrder order = optimize_order_functions(&o);
    int64_t size = 0;
    for (size_t i = 0; i < order.count; i++) size += order.items[i]->value_count;
    o.budget = MAX(MIN(BUDGET_BASE + BUDGET_PER_INSTRUCTION * size, MAX_MODULE_SIZE - size), 0);

    for (size_t i = 0; i < order.count; i++) {
        o.function = order.items[i];
        RUN(&o, optimize_simplify);
        for (int round = 0; round < MAX_ROUNDS && run_round(&o);) round++;
        RUN(&o, optimize_hoist);
        optimize_summarize(&o);
    }
    LIST_RELEASE(cx, &order);

    order = optimize_order_functions(&o);
    for (size_t i = 0; i < order.count; i++) {
        o.function = order.items[i];
        RUN(&o, optimize_define_undefined);
    }
    LIST_RELEASE(cx, &order);
    heap_release(cx, o.facts);
}
