// Whether a function can run off its end, for the warning on a missing return.
#include "sema/internal.h"

// The jumps that reachable code makes out of the current loop or switch.
typedef struct {
    bool breaks, continues;
} Exits;

static bool falls_through(const Stmt *list, bool is_reached, Exits *exits);

static bool may_be(const Expr *condition, bool value) {
    if (!condition) return value;
    return !is_number(condition) || sema_is_true_constant(condition) == value;
}

static bool returns(const Expr *e) {
    if (e->kind == EXPR_STATEMENTS)
        return false; // it may hide a return, and a miss beats a false alarm
    return e->kind != EXPR_UNREACHABLE && !(e->kind == EXPR_CALL && e->call->function->is_noreturn);
}

static bool if_falls_through(const Stmt *stmt, bool is_reached, Exits *exits) {
    bool falls = false;
    do {
        const Expr *condition = stmt->branch.condition;
        falls |= falls_through(stmt->branch.then, is_reached && may_be(condition, true), exits);
        is_reached = is_reached && may_be(condition, false);
        stmt = stmt->branch.otherwise;
    } while (stmt && stmt->kind == STMT_IF && !stmt->next);
    return falls_through(stmt, is_reached, exits) || falls;
}

static bool loop_falls_through(const Loop *loop, bool is_reached) {
    Exits exits = {0};
    bool tests = falls_through(loop->body, is_reached, &exits) || exits.continues;
    return exits.breaks ||
           ((tests || (is_reached && loop->tests_first)) && may_be(loop->condition, false));
}

static bool switch_falls_through(const Switch *selection, bool is_reached, Exits *outer) {
    Exits exits = {0};
    bool falls = falls_through(selection->body, false, &exits) || exits.breaks;
    outer->continues |= exits.continues;
    bool may_miss =
        !selection->default_label && !selection->is_on_enum && !is_number(selection->value);
    return is_reached && (falls || may_miss);
}

static bool falls_through(const Stmt *list, bool is_reached, Exits *exits) {
    for (const Stmt *stmt = list; stmt; stmt = stmt->next) {
        switch (stmt->kind) {
        case STMT_EXPRESSION: is_reached = is_reached && returns(stmt->expr); break;
        case STMT_IF: is_reached = if_falls_through(stmt, is_reached, exits); break;
        case STMT_LOOP: is_reached = loop_falls_through(stmt->loop, is_reached); break;
        case STMT_SWITCH:
            is_reached = switch_falls_through(stmt->selection, is_reached, exits);
            break;
        case STMT_LABEL: is_reached = true; break;
        case STMT_ASSEMBLY:
        case STMT_DECLARATION: break;
        default:
            exits->breaks |= is_reached && stmt->kind == STMT_BREAK;
            exits->continues |= is_reached && stmt->kind == STMT_CONTINUE;
            is_reached = false;
        }
    }
    return is_reached;
}

bool sema_can_reach_end(const Stmt *list) {
    const Stmt *last = list;
    while (last && last->next) last = last->next;
    return !(last && last->kind == STMT_RETURN) && falls_through(list, true, &(Exits){0});
}
