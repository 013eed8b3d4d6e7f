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
        [OPTIMIZE_SIZE] = {8, 40, 0, 64, 4096, 0},
        [OPTIMIZE_1] = {30, 200, 0, 512, 16384, 0},
        [OPTIMIZE_2] = {100, 600, 300, 4096, 16384, 0},
        [OPTIMIZE_3] = {300, 3000, 600, 8192, 32768, 0},
    };
    // ptxas follows no optimiser of its own, and its calls are dear. It compiles a function anew
    // for each kernel that calls it, so one copy in each costs it nothing more.
    static const GrowthLimits for_ptx = {2000, 20000, 400, 8192, 32768, 20000};
    bool wants_speed = config->optimization == OPTIMIZE_2 || config->optimization == OPTIMIZE_3;
    return config->targets_ptx && wants_speed ? for_ptx : by_level[config->optimization];
}

typedef struct {
    const char *name;
    bool (*run)(Optimizer *);
    bool starts_over; // after a change, the earlier passes come before the later ones
} Pass;

static const Pass simplify = {"simplify", optimize_simplify, false};

// These repeat. Each change that one makes is followed by `simplify`.
static const Pass round_passes[] = {
    {"inline", optimize_inline, false},         {"spaces", optimize_recover_spaces, false},
    {"split", optimize_split_variables, false}, {"low bits", optimize_fold_low_bits, false},
    {"unroll", optimize_unroll, true},          {"loads", optimize_forward_loads, false},
    {"flatten", optimize_flatten, false},
};

static const Pass hoist = {"hoist", optimize_hoist, false};
// These come last in the whole module, since they would hinder inlined code.
static const Pass advance_pointers = {"pointers", optimize_advance_pointers, false};
static const Pass unroll_partly = {"unroll partly", optimize_unroll_partly, false};
static const Pass define_undefined = {"undefined", optimize_define_undefined, false};

static bool run_pass(Optimizer *o, const Pass *pass) {
    ArenaMark mark = arena_mark(o->scratch);
    ir_edit_function(&o->b, o->module, o->function);
    bool has_changed = pass->run(o);
    arena_rewind(o->scratch, mark);
    if (!has_changed) return false;
    ir_finish_function(&o->b);
#ifndef NDEBUG
    const char *problem = ir_verify_function(o->module, o->function);
    if (problem)
        fatal_at(o->cx, NO_LOC, "internal error: invalid IR after %s: %s", pass->name, problem);
#endif
    return true;
}

static void optimize_function(Optimizer *o) {
    run_pass(o, &simplify);
    // It ends once every pass has run since the last change.
    size_t idle_count = 0, next = 0;
    int rounds = o->facts[o->function->id].is_spare ? 0 : MAX_ROUNDS;
    for (int round = 0; round < rounds && idle_count < COUNT_OF(round_passes);) {
        const Pass *pass = &round_passes[next++];
        idle_count++;
        if (run_pass(o, pass)) {
            run_pass(o, &simplify);
            idle_count = 0;
        }
        if (next == COUNT_OF(round_passes) || (pass->starts_over && !idle_count)) {
            next = 0;
            round++;
        }
    }
    run_pass(o, &hoist);
    optimize_summarize(o);
}

void optimize_module(IrModule *module) {
    Context *cx = module->cx;
    Optimizer o = {.cx = cx, .scratch = &cx->scratch, .module = module};
    o.limits = growth_limits(cx->config);
    o.facts = heap_allocate_zeroed(cx, module->functions.count, sizeof *o.facts);
    FunctionOrder order = optimize_order_functions(&o);
    optimize_find_spare_functions(&o, order);
    int64_t size = 0;
    for (size_t i = 0; i < order.count; i++) size += order.items[i]->value_count;
    o.budget = MAX(MIN(BUDGET_BASE + BUDGET_PER_INSTRUCTION * size, MAX_MODULE_SIZE - size), 0);

    for (size_t i = 0; i < order.count; i++) {
        o.function = order.items[i];
        optimize_function(&o);
    }
    LIST_RELEASE(cx, &order);

    order = optimize_order_functions(&o);
    for (size_t i = 0; i < order.count; i++) {
        o.function = order.items[i];
        if (run_pass(&o, &advance_pointers)) run_pass(&o, &simplify);
        if (run_pass(&o, &unroll_partly)) run_pass(&o, &simplify);
        run_pass(&o, &define_undefined);
    }
    LIST_RELEASE(cx, &order);
    heap_release(cx, o.facts);
}
