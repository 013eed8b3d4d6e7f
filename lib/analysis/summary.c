#include "analysis/summary.h"

#include "analysis/behavior.h"
#include "source/diagnostic.h"

typedef struct Caller {
    Summary *summary;
    struct Caller *next;
} Caller;

static bool asks_for_dimension(const IrValue *call) {
    return query_is_id_in_dimension(call->overload->query) && !ir_is_zero(call->operands[0]);
}

static unsigned builtin_interest(Context *cx, const IrValue *call) {
    GroupScope scope = analysis_behavior_broadcast_scope(call->overload);
    if (scope == GROUP_WORK_GROUP) return INTEREST_COLLECTIVE | INTEREST_BROADCAST;
    if (scope == GROUP_SUB_GROUP) return INTEREST_COLLECTIVE;
    if (call->overload->group == GROUP_NONE)
        return asks_for_dimension(call) ? INTEREST_DIMENSION : 0;
    return warning_enabled(cx, WARNING_DIVERGENT_BARRIER, call->loc) ? INTEREST_COLLECTIVE : 0;
}

static void add_caller(Context *cx, Summary *callee, Summary *caller) {
    if (callee->callers && callee->callers->summary == caller) return;
    Caller link = {caller, callee->callers};
    callee->callers = arena_copy(&cx->arena, &link, sizeof link);
}

static void scan(Context *cx, Summary *summaries, Summary *summary) {
    Stop **end = &summary->stops;
    summary->is_scanned = true;
    for (uint32_t id = 0; id < summary->function->block_count; id++) {
        const IrBlock *block = summary->function->blocks[id];
        for (const IrValue *value = block->first; value; value = value->next) {
            if (value->op != IR_CALL && value->op != IR_BUILTIN) continue;
            Stop stop = {.call = value, .block = block};
            if (value->op == IR_CALL) {
                add_caller(cx, &summaries[value->function->id], summary);
            } else {
                stop.interest = builtin_interest(cx, value);
                if (!stop.interest) continue;
                summary->interest |= stop.interest;
            }
            *end = arena_copy(&cx->arena, &stop, sizeof stop);
            end = &(*end)->next;
        }
    }
}

static void tell_callers(Context *cx, Summary *summaries, size_t count) {
    LIST(Summary *) changed = {0};
    for (size_t id = 0; id < count; id++)
        if (summaries[id].interest) LIST_PUSH(cx, &changed, &summaries[id]);
    while (changed.count) {
        const Summary *callee = LIST_POP(&changed);
        for (const Caller *caller = callee->callers; caller; caller = caller->next) {
            if (!(callee->interest & ~caller->summary->interest)) continue;
            caller->summary->interest |= callee->interest;
            LIST_PUSH(cx, &changed, caller->summary);
        }
    }
    LIST_RELEASE(cx, &changed);
}

static bool has_collective(const IrModule *module) {
    for (size_t id = 0; id < module->functions.count; id++) {
        const Function *source = module->functions.items[id]->source;
        if (source && source->reaches_collective) return true;
    }
    return false;
}

Summary *analysis_summaries_create(const IrModule *module) {
    if (!has_collective(module)) return NULL;
    Context *cx = module->cx;
    size_t count = module->functions.count;
    Summary *summaries = ARENA_ARRAY(&cx->arena, Summary, count);
    unsigned interest = 0;
    for (size_t id = 0; id < count; id++) {
        const IrFunction *function = summaries[id].function = module->functions.items[id];
        if (function->source && !function->source->reaches_collective) continue;
        scan(cx, summaries, &summaries[id]);
        interest |= summaries[id].interest;
    }
    if (!(interest & INTEREST_COLLECTIVE)) return NULL;
    // Any function may show which dimensions are in use.
    for (size_t id = 0; id < count && interest & INTEREST_BROADCAST; id++)
        if (!summaries[id].is_scanned) scan(cx, summaries, &summaries[id]);
    tell_callers(cx, summaries, count);
    return summaries;
}

const Flow *analysis_summary_flow(Context *cx, Summary *summary) {
    if (!summary->flow) summary->flow = analysis_flow_create(&cx->arena, summary->function, NULL);
    return summary->flow;
}

Position analysis_summary_position(Context *cx, Summary *summary, const IrValue *instruction) {
    if (!summary->positions) {
        const IrFunction *function = summary->function;
        Position *positions = ARENA_ARRAY(&cx->arena, Position, function->value_count);
        uint32_t order = 0;
        for (uint32_t id = 0; id < function->block_count; id++)
            for (const IrValue *value = function->blocks[id]->first; value; value = value->next)
                positions[value->id] = (Position){id, order++};
        summary->positions = positions;
    }
    return summary->positions[instruction->id];
}

const Pointers *analysis_summary_pointers(Context *cx, Summary *summary) {
    if (!summary->pointers) summary->pointers = analysis_pointers_create(cx, summary->function);
    return summary->pointers;
}
