// What needs the whole call graph: reachability, recursion, imports and collectives.
#include "ast/link_name.h"
#include "sema/internal.h"
#include "source/source.h"

enum { UNVISITED, ON_PATH, VISITED };

typedef struct {
    Function *function;
    const Callee *call; // the one being followed
} PathStep;

typedef LIST(PathStep) Path;

void sema_record_call(Sema *s, Function *callee, Loc loc, bool is_enqueued) {
    if (!s->body || s->unevaluated) return;
    Function *caller = s->body->function;
    if (!is_enqueued) {
        if (callee->last_caller == caller) return;
        callee->last_caller = caller;
    }
    Callee *call = arena_allocate(s->arena, sizeof *call);
    *call = (Callee){callee, loc, is_enqueued, caller->callees};
    caller->callees = call;
}

static const char *name_of(Sema *s, const Function *function) {
    return function->is_block ? "a block"
                              : arena_format(s->arena, "'%s'", function->decl->name->text);
}

// The last frame's call closes a cycle.
static void report_recursion(Sema *s, const Path *path) {
    enum { MAX_NOTES = 8 };
    const PathStep *last = &LIST_LAST(path);
    Function *callee = last->call->function;
    error_at(s->cx, last->call->loc, "recursion is not supported in OpenCL C: %s calls itself%s",
             name_of(s, callee), callee == last->function ? "" : " indirectly");
    for (size_t i = path->count - 1; i-- > 0 && path->count - i <= MAX_NOTES;) {
        const PathStep *frame = &path->items[i];
        note_at(s->cx, frame->call->loc, "%s is called here by %s%s",
                name_of(s, frame->call->function), frame->function->is_kernel ? "kernel " : "",
                name_of(s, frame->function));
    }
}

static void visit_import(Sema *s, const Callee *call) {
    Decl *decl = call->function->decl;
    if (call->function->builtin || (decl->is_external && s->cx->config->export_functions)) return;
    bool is_required = s->cx->config->requires_definitions;
    if (is_required && source_is_system(s->cx, decl->loc)) return; // the driver's own
    if (is_required)
        error_at(s->cx, call->loc, "function '%s' is never defined", decl->name->text);
    else
        warn_at(s->cx, WARNING_UNDEFINED_FUNCTION, call->loc,
                "%sfunction '%s' is never defined; the module imports it and must be linked",
                decl->is_external ? "" : "static ", decl->name->text);
    sema_note_declaration(s, decl, "its declaration");
    decl->is_external = true;
}

static void enter(Sema *s, Path *path, Function *function) {
    function->visit_state = ON_PATH;
    LIST_PUSH(s->cx, path, (PathStep){function, function->callees});
}

// Visits all that `root` reaches. Blocks that it enqueues become roots of their own.
static void visit_calls(Sema *s, Function *root, bool refuses_recursion) {
    Path path = {0};
    LIST(Function *) roots = {0};
    LIST_PUSH(s->cx, &roots, root);
    while (path.count || roots.count) {
        if (!path.count) {
            Function *next = LIST_POP(&roots);
            if (next->visit_state == UNVISITED) enter(s, &path, next);
            continue;
        }
        PathStep *frame = &LIST_LAST(&path);
        const Callee *call = frame->call;
        if (!call) {
            LIST_POP(&path).function->visit_state = VISITED;
            continue;
        }
        if (call->is_enqueued) {
            LIST_PUSH(s->cx, &roots, call->function);
        } else if (call->function->visit_state == UNVISITED) {
            if (!call->function->decl->is_defined) visit_import(s, call);
            enter(s, &path, call->function);
            continue;
        } else if (call->function->visit_state == ON_PATH && refuses_recursion) {
            report_recursion(s, &path);
        }
        frame->call = call->next;
    }
    LIST_RELEASE(s->cx, &path);
    LIST_RELEASE(s->cx, &roots);
}

static void propagate_collectives(Sema *s) {
    Unit *unit = s->unit;
    LIST(Function *) pending = {0};
    for (size_t i = 0; i < unit->functions.count; i++) {
        Function *function = unit->functions.items[i];
        if (function->reaches_collective) LIST_PUSH(s->cx, &pending, function);
    }
    if (!pending.count) return;

    Table callers = {0};
    for (size_t i = 0; i < unit->functions.count; i++) {
        Function *caller = unit->functions.items[i];
        for (const Callee *call = caller->callees; call; call = call->next) {
            void **slot = table_slot_for(s->cx, &callers, (uintptr_t)call->function);
            Callee edge = {.function = caller, .next = *slot};
            *slot = arena_copy(s->arena, &edge, sizeof edge);
        }
    }
    while (pending.count) {
        const Callee *edge = *table_slot_for(s->cx, &callers, (uintptr_t)LIST_POP(&pending));
        for (; edge; edge = edge->next) {
            if (edge->function->reaches_collective) continue;
            edge->function->reaches_collective = true;
            LIST_PUSH(s->cx, &pending, edge->function);
        }
    }
    table_release(s->cx, &callers);
    LIST_RELEASE(s->cx, &pending);
}

// Calls were recorded last first; messages should follow the source.
static void put_calls_in_order(Function *function) {
    Callee *ordered = NULL;
    for (Callee *call = function->callees, *next; call; call = next) {
        next = call->next;
        call->next = ordered;
        ordered = call;
        const BuiltinOverload *builtin = call->function->builtin;
        if (builtin && builtin_is_convergent(builtin)) function->reaches_collective = true;
    }
    function->callees = ordered;
}

// A prototype with an __asm__ name may stand for a function that is defined under another name.
static void lead_calls_to_definitions(Unit *unit, const Function *caller) {
    for (Callee *call = caller->callees; call; call = call->next) {
        Function *callee = call->function;
        if (callee->decl->is_defined || callee->builtin || callee->is_block) continue;
        Function *actual = unit_resolve_prototype(unit, callee);
        if (actual->decl->is_defined) call->function = actual;
    }
}

void sema_check_call_graph(Sema *s) {
    Function **functions = s->unit->functions.items;
    size_t count = s->unit->functions.count;
    for (size_t i = 0; i < count; i++) {
        lead_calls_to_definitions(s->unit, functions[i]);
        put_calls_in_order(functions[i]);
    }
    for (size_t i = 0; i < count; i++)
        if (functions[i]->is_kernel && functions[i]->decl->is_defined)
            visit_calls(s, functions[i], true);
    for (size_t i = 0; s->cx->config->export_functions && i < count; i++) {
        const Decl *decl = functions[i]->decl;
        if (decl->is_defined && decl->is_external && !functions[i]->is_inline_definition)
            visit_calls(s, functions[i], false);
    }
    propagate_collectives(s);
}
