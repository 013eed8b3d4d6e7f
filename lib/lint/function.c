// The checks that need a whole function. By default few functions need them, and the others are
// never walked.
#include "lint/flow.h"

static void check_reached_code(Lint *l, const LintFlow *flow) {
    for (size_t i = 0; i < flow->blocks.count; i++) {
        const LintBlock *block = flow->blocks.items[i];
        for (uint32_t j = block->first_event; j < block->end_event && block->is_reached; j++) {
            const LintEvent *event = &flow->events.items[j];
            if (event->kind == EVENT_CHANGES)
                lint_sequence(l, event->expr);
            else if (l->has_bad_access &&
                     (event->kind == EVENT_ACCESS || event->kind == EVENT_ADDRESS))
                lint_access(l, event->expr, event->kind == EVENT_ADDRESS);
        }
    }
}

static void check_flow(Lint *l, const Function *function) {
    Context *cx = l->cx;
    Loc loc = function->decl->loc;
    bool follows_variables = warning_enabled(cx, WARNING_UNINITIALIZED, loc) ||
                             warning_enabled(cx, WARNING_UNINITIALIZED_CONST_POINTER, loc) ||
                             warning_enabled(cx, WARNING_SOMETIMES_UNINITIALIZED, loc);
    if (!follows_variables && !l->has_bad_access &&
        !(l->nested_changes && warning_enabled(cx, WARNING_UNSEQUENCED, loc)))
        return;
    ArenaMark mark = arena_mark(&cx->scratch);
    LintFlow flow = {0};
    lint_build_flow(l, function, follows_variables, &flow);
    check_reached_code(l, &flow);
    if (flow.variables.count && !flow.has_error) lint_uninitialized(l, &flow);
    LIST_RELEASE(cx, &flow.blocks);
    LIST_RELEASE(cx, &flow.events);
    LIST_RELEASE(cx, &flow.variables);
    arena_rewind(&cx->scratch, mark);
}

void lint_begin_function(Lint *l) { l->earlier_errors = l->cx->error_count; }

void lint_function(Lint *l, const Function *function) {
    if (is_function_sound(l)) {
        check_flow(l, function);
        if (function->has_labels && warning_enabled(l->cx, WARNING_UNUSED_LABEL, function->end))
            lint_unused_labels(l, function);
    }
    if (function->is_block && function->parent) return; // the outer function is not complete
    l->nested_changes = 0;
    l->has_bad_access = false;
}
