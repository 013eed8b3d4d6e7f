// Whether a variable differs between work-items. The analysis follows only what decides a barrier
// or a broadcast. So the unit is read again, and at the mention it gets a broadcast that has the
// variable as its id.
#include "analysis/probe.h"
#include "codegen/codegen.h"
#include "index/internal.h"

typedef struct {
    Unit *unit;
    Decl *variable;
    Loc loc;
    const BuiltinOverload *overload;
} Probe;

static Expr *new_expr(const Probe *probe, Expr e) {
    e.loc = e.first = e.last = probe->loc;
    return arena_copy(&probe->unit->cx->arena, &e, sizeof e);
}

static Expr *variable(const Probe *probe) {
    return new_expr(probe, (Expr){EXPR_VARIABLE, .flags = EXPR_IS_LVALUE,
                                  .type = probe->variable->type, .decl = probe->variable});
}

static Expr *sequence(const Probe *probe, Expr *first, Expr *second) {
    return new_expr(probe, (Expr){EXPR_BINARY, OP_COMMA, .type = second->type->bare, .left = first,
                                  .right = second});
}

static Expr *broadcast(const Probe *probe) {
    Call *call = arena_allocate(&probe->unit->cx->arena, sizeof *call + 2 * sizeof(Expr *));
    *call = (Call){.overload = probe->overload, .count = 2};
    call->arguments[0] = call->arguments[1] = variable(probe);
    return new_expr(probe,
                    (Expr){EXPR_BUILTIN_CALL, .type = probe->overload->result, .call = call});
}

// x = y becomes (x = y, broadcast(x), x).
static Expr *after_assignment(const Probe *probe, Expr assignment) {
    return sequence(probe, sequence(probe, new_expr(probe, assignment), broadcast(probe)),
                    variable(probe));
}

// x becomes *(broadcast(x), &x), which is an lvalue still.
static Expr *before_use(const Probe *probe) {
    const Type *type = probe->variable->type;
    Expr address = {EXPR_ADDRESS, .type = type_pointer(&probe->unit->types, type),
                    .operand = variable(probe)};
    Expr *pointer = sequence(probe, broadcast(probe), new_expr(probe, address));
    return new_expr(
        probe, (Expr){EXPR_DEREFERENCE, .flags = EXPR_IS_LVALUE, .type = type, .operand = pointer});
}

// Returns false if the mention has no value.
static bool insert(const Probe *probe, const Mention *mention) {
    Decl *decl = probe->variable;
    Expr *e = (Expr *)mention->detail;
    if (mention->role == ROLE_WRITE &&
        (e->kind == EXPR_ASSIGN || e->kind == EXPR_COMPOUND_ASSIGN)) {
        *e = *after_assignment(probe, *e);
    } else if (mention->role == ROLE_USE && e && e->kind == EXPR_VARIABLE && e->decl == decl) {
        *e = *before_use(probe);
    } else if (mention->role == ROLE_DEFINITION && decl->storage == STORAGE_PARAMETER) {
        Stmt first = {STMT_EXPRESSION, probe->loc, decl->owner->body, .expr = broadcast(probe)};
        decl->owner->body = arena_copy(&probe->unit->cx->arena, &first, sizeof first);
    } else if (mention->role == ROLE_DEFINITION && decl->initializer) {
        Expr assignment = {EXPR_ASSIGN, .type = decl->type->bare, .left = variable(probe),
                           .right = decl->initializer};
        decl->initializer = after_assignment(probe, assignment);
    } else {
        return false;
    }
    return true;
}

static void mark_callers(const Unit *unit, Function *function) {
    function->reaches_collective = true;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (size_t i = 0; i < unit->functions.count; i++) {
            Function *caller = unit->functions.items[i];
            for (const Callee *call = caller->callees; call && !caller->reaches_collective;
                 call = call->next)
                has_changed |= caller->reaches_collective = call->function->reaches_collective;
        }
    }
}

typedef struct {
    ProbeResult result;
    char cause[64]; // the replay's own names end with it
} Answer;

static void run_probe(Replay *replay) {
    Index *copy = &replay->copy;
    size_t number = (size_t)(replay->subject - replay->original->mentions.names.items);
    if (!index_parse(copy, replay->pp) || number >= copy->mentions.names.count) return;
    const Mention *mention = &copy->mentions.names.items[number];
    if (mention->kind != MENTION_DECL || mention->loc != replay->subject->loc) return;

    Unit *unit = copy->unit;
    Decl *decl = (Decl *)mention->target;
    const Type *types[] = {decl->type->bare, decl->type->bare};
    BuiltinName *name = builtin_lookup(unit->builtins, ident_from(copy->cx, "sub_group_broadcast"));
    Probe probe = {unit, decl, mention->loc,
                   builtin_instantiate(unit->builtins, name, type_basic(&unit->types, TYPE_VOID),
                                       types, COUNT_OF(types))};
    if (!insert(&probe, mention)) return;
    mark_callers(unit, decl->owner);
    Answer *answer = replay->answer;
    answer->result = analysis_probe(codegen_module(unit), probe.overload);
    if (answer->result.cause)
        strncpy(answer->cause, answer->result.cause, sizeof answer->cause - 1);
}

const oclcc_uniformity *index_uniformity(Index *index, const oclcc_mention *mention) {
    const Mention *noted = ((const FoundMention *)mention)->noted;
    if (!noted || noted->kind != MENTION_DECL) return NULL;
    const Decl *decl = noted->target;
    if (decl->kind != DECL_VARIABLE || decl->storage == STORAGE_STATIC || !decl->owner ||
        !type_is_scalar(type_lane(decl->type)) || type_is_int128(decl->type))
        return NULL;
    oclcc_uniformity *out = ARENA_NEW(&index->answers, oclcc_uniformity);
    if (decl->is_constant) return out;

    Answer *answer = ARENA_NEW(&index->answers, Answer);
    index_replay(index, run_probe, noted, answer);
    if (!answer->result.is_reached) return NULL;
    _Static_assert((int)LEVEL_PER_WORK_ITEM == (int)OCLCC_SPREAD_PER_WORK_ITEM, "one order");
    out->spread = (oclcc_spread)answer->result.level;
    out->assumes_arguments = !answer->result.is_from_kernel;
    if (!answer->cause[0]) return out;
    out->cause = answer->cause;
    Loc cause = source_file_loc(index->cx, answer->result.cause_loc);
    out->cause_place = index_token_range(index, &index->answers, cause);
    return out;
}
