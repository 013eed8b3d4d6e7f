#include "analysis/probe.h"

#include "analysis/slice.h"

// In nodes, for each root. Someone has asked, so this is more than a compile would spend.
enum { PROBE_BUDGET = 1 << 18 };

static void probe_root(Slice *slice, Summary *root, const BuiltinOverload *broadcast,
                       ProbeResult *result) {
    analysis_slice_build(slice, root);
    analysis_slice_evaluate(slice);
    analysis_slice_find_dependences(slice);
    for (const Site *site = slice->sites; site; site = site->next) {
        if (site->stop->call->overload != broadcast ||
            !slice_can_run(site->frame, site->stop->block))
            continue;
        const Dependence *found = &site->arguments[0]->whole;
        result->is_reached = true;
        if (found->level <= result->level) continue;
        result->level = found->level;
        const IrValue *origin = found->origin ? found->origin->value : NULL;
        bool is_call = origin && origin->op == IR_BUILTIN;
        result->cause = is_call ? origin->overload->name : NULL;
        result->cause_loc = is_call ? origin->loc : NO_LOC;
    }
}

static void probe_roots(IrModule *module, Summary *summaries, const BuiltinOverload *broadcast,
                        ProbeResult *result) {
    Context *cx = module->cx;
    for (size_t id = 0; id < module->functions.count; id++) {
        Summary *root = &summaries[id];
        if (!(root->interest & INTEREST_COLLECTIVE) ||
            root->function->is_kernel != result->is_from_kernel ||
            (!result->is_from_kernel && root->callers))
            continue;
        ArenaMark mark = arena_mark(&cx->scratch);
        Promises promises = analysis_promises_of(cx, root->function);
        Slice slice = {cx,        summaries,       PROBE_BUDGET,
                       &promises, promises.launch, .serial = (unsigned)id + 1};
        probe_root(&slice, root, broadcast, result);
        analysis_slice_release(&slice);
        arena_rewind(&cx->scratch, mark);
    }
}

ProbeResult analysis_probe(IrModule *module, const BuiltinOverload *broadcast) {
    ProbeResult result = {.is_from_kernel = true};
    Summary *summaries = analysis_summaries_create(module);
    if (!summaries) return result;
    probe_roots(module, summaries, broadcast, &result);
    if (result.is_reached) return result;
    result.is_from_kernel = false;
    probe_roots(module, summaries, broadcast, &result);
    return result;
}
