// -Wunsequenced: a variable that one expression both changes and uses, in no defined order
// (C99 6.5p2).
#include "lint/internal.h"

// Every change is compared with every use, so larger expressions are left alone.
enum { MAX_NODES = 512 };

typedef struct {
    const Expr *expr;
    uint32_t parent; // always before the node
    uint32_t place;  // among the parent's operands
} Node;

static const Decl *changed_variable(const Expr *e) {
    bool assigns = e->kind == EXPR_ASSIGN || e->kind == EXPR_COMPOUND_ASSIGN;
    return assigns && e->left->kind == EXPR_VARIABLE ? e->left->decl : NULL;
}

static bool reads(const Node *nodes, uint32_t index, const Decl *variable) {
    const Node *node = &nodes[index];
    const Expr *parent = nodes[node->parent].expr;
    return node->expr->kind == EXPR_VARIABLE && node->expr->decl == variable &&
           parent->kind != EXPR_ADDRESS && !(changed_variable(parent) && node->place == 0);
}

static bool orders_operands(const Expr *e) {
    if (e->kind == EXPR_CONDITIONAL) return e->conditional->condition->type->lanes == 1;
    return e->kind == EXPR_BINARY &&
           (e->op == OP_COMMA || (is_logical(e->op) && e->type->lanes == 1));
}

// Whether a sequence point follows the node before its parent has a value.
static bool is_completed(const Node *nodes, const Node *node) {
    const Expr *parent = nodes[node->parent].expr;
    return parent->kind == EXPR_CALL || parent->kind == EXPR_BUILTIN_CALL ||
           (node->place == 0 && orders_operands(parent));
}

static bool is_ordered(const Node *nodes, uint32_t change, uint32_t other, bool other_changes) {
    uint32_t a = change, b = other;
    bool is_inner_completed = false;
    while (a != b) {
        uint32_t *deeper = a > b ? &a : &b;
        is_inner_completed |= is_completed(nodes, &nodes[*deeper]);
        *deeper = nodes[*deeper].parent;
    }
    // The operands of a change are read before it, but their own changes may come after it.
    if (a == change || a == other) return !other_changes || is_inner_completed;
    return orders_operands(nodes[a].expr);
}

static bool check_change(Lint *l, const Node *nodes, uint32_t count, uint32_t change) {
    const Expr *e = nodes[change].expr;
    const Decl *variable = changed_variable(e);
    for (uint32_t i = 0; i < count && variable && variable->name; i++) {
        bool changes = i != change && changed_variable(nodes[i].expr) == variable;
        if ((!changes && !reads(nodes, i, variable)) || is_ordered(nodes, change, i, changes))
            continue;
        WARN(l, UNSEQUENCED, e->loc, nodes[i].expr, "'%s' is changed %s in no defined order",
             variable->name->text, changes ? "twice" : "and read");
        return true;
    }
    return false;
}

void lint_sequence(Lint *l, const Expr *full_expression) {
    Arena *scratch = &l->cx->scratch;
    ArenaMark mark = arena_mark(scratch);
    Node *nodes = arena_allocate(scratch, MAX_NODES * sizeof *nodes);
    uint32_t count = 1;
    nodes[0] = (Node){.expr = full_expression};
    for (uint32_t i = 0; i < count; i++) {
        const Expr *operand;
        for (uint32_t j = 0; count < MAX_NODES && (operand = lint_operand(nodes[i].expr, j)); j++)
            nodes[count++] = (Node){operand, i, j};
    }
    for (uint32_t i = count; count < MAX_NODES && i-- > 0;)
        if (check_change(l, nodes, count, i)) break;
    arena_rewind(scratch, mark);
}
