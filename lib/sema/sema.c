#include "sema/internal.h"

Sema *sema_create(Unit *unit, Builtins *builtins, Preprocessor *pp) {
    Context *cx = unit->cx;
    Sema *s = ARENA_NEW(&cx->arena, Sema);
    s->cx = s->lint.cx = cx;
    s->arena = &cx->arena;
    s->unit = unit;
    s->types = &unit->types;
    s->builtins = builtins;
    s->pragmas = preprocessor_pragmas(pp);
    s->mentions = preprocessor_mentions(pp);
    s->int_type = basic(s, TYPE_INT);
    s->error_type = basic(s, TYPE_ERROR);
    s->function_designator = type_function(s->types, basic(s, TYPE_VOID), NULL, 0, false);
    s->scope = PROGRAM_SCOPE;
    return s;
}

void sema_finish(Sema *s) {
    sema_complete_tentative_arrays(s);
    lint_unit(&s->lint, s->unit);
    sema_check_call_graph(s);
}

Lint *sema_lint(Sema *s) { return &s->lint; }

void sema_begin_unevaluated(Sema *s) {
    s->unevaluated++;
    s->lint.muted++;
}

void sema_end_unevaluated(Sema *s) {
    s->unevaluated--;
    s->lint.muted--;
}
