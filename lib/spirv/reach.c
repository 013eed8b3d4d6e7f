// What each kernel reaches: the functions to write, and the variables that its entry point must
// list.
#include "builtins/builtins.h"
#include "spirv/state.h"

// A function takes over a callee's list of uses if it is this short, so that many kernels on top
// of one deep chain of calls do not each walk the chain.
enum { MAX_INHERITED_USES = 32 };

typedef LIST(FunctionRecord *) FunctionList;

static void add_callee(SpirvWriter *w, FunctionRecord *caller, const IrFunction *function,
                       FunctionList *callees) {
    FunctionRecord *callee = &w->functions[function->id];
    if (callee->latest_caller == caller) return;
    callee->latest_caller = caller;
    callee->is_called = true;
    LIST_PUSH(w->cx, callees, callee);
}

static void find_callees(SpirvWriter *w, FunctionRecord *record, FunctionList *callees) {
    const IrFunction *function = record->function;
    callees->count = 0;
    for (uint32_t i = 0; i < function->block_count; i++) {
        for (const IrValue *at = function->blocks[i]->first; at; at = at->next) {
            if (at->op == IR_CALL) add_callee(w, record, at->function, callees);
            if (at->op == IR_FLOAT_MULTIPLY) w->has_products = true;
            if (at->op == IR_BUILTIN && builtin_is_convergent(at->overload))
                record->has_barrier = true;
        }
    }
    record->callees =
        arena_copy(&w->cx->arena, callees->items, callees->count * sizeof(FunctionRecord *));
    record->callee_count = (uint32_t)callees->count;
    record->is_reached = true;
    w->has_imports |= !function->block_count;
    record->id = spirv_new_id(w);
}

typedef struct {
    FunctionRecord *record;
    uint32_t next_callee;
} Visit;

static bool is_root(const IrFunction *function) {
    return !function->is_analysis_only && function->block_count &&
           (function->is_kernel || function->linkage == LINKAGE_EXPORT);
}

void spirv_find_functions(SpirvWriter *w) {
    Context *cx = w->cx;
    size_t count = w->module->functions.count;
    w->functions = ARENA_ARRAY(&cx->arena, FunctionRecord, count);
    for (size_t i = 0; i < count; i++) w->functions[i].function = w->module->functions.items[i];

    ArenaMark mark = arena_mark(&cx->scratch);
    Visit *stack = arena_allocate(&cx->scratch, count * sizeof *stack);
    FunctionList callees = {0};
    for (FunctionRecord *root = w->functions; root < w->functions + count; root++) {
        if (root->is_reached || !is_root(root->function)) continue;
        size_t height = 0;
        stack[height++] = (Visit){root, 0};
        while (height) {
            Visit *top = &stack[height - 1];
            if (!top->record->is_reached) find_callees(w, top->record, &callees);
            if (top->next_callee == top->record->callee_count) {
                LIST_PUSH(cx, &w->order, stack[--height].record);
                continue;
            }
            FunctionRecord *callee = top->record->callees[top->next_callee++];
            if (!callee->is_reached) stack[height++] = (Visit){callee, 0};
        }
    }
    LIST_RELEASE(cx, &callees);
    arena_rewind(&cx->scratch, mark);
}

void spirv_use(SpirvWriter *w, SpirvUse *use) {
    if (use->visit == w->visit) return;
    use->visit = w->visit;
    LIST_PUSH(w->cx, &w->uses, use);
}

void spirv_begin_uses(SpirvWriter *w) {
    w->visit++;
    w->uses.count = 0;
}

static void use_all(SpirvWriter *w, const SpirvUse *user) {
    for (uint32_t i = 0; i < user->count; i++) spirv_use(w, user->uses[i]);
}

void spirv_finish_uses(SpirvWriter *w) {
    FunctionRecord *record = w->current;
    for (uint32_t i = 0; i < record->callee_count; i++) {
        record->inputs |= record->callees[i]->inputs;
        SpirvUse *callee = &record->callees[i]->use;
        if (callee->is_complete && callee->count <= MAX_INHERITED_USES)
            use_all(w, callee);
        else
            spirv_use(w, callee);
    }
    record->use.uses = arena_copy(&w->cx->arena, w->uses.items, w->uses.count * sizeof(SpirvUse *));
    record->use.count = (uint32_t)w->uses.count;
    record->use.is_complete = true;
}

void spirv_collect_uses(SpirvWriter *w, FunctionRecord *record) {
    spirv_begin_uses(w);
    use_all(w, &record->use);
    for (size_t i = 0; i < w->uses.count; i++) use_all(w, w->uses.items[i]);
}
