// Expressions with control flow: &&, || and ?:.
#include "codegen/lower.h"

// The right operand of && or ||, which starts at `start`.
typedef struct PendingTest {
    Expr *right;
    JumpTarget *start, *if_true, *if_false;
} PendingTest;

// Where the arms of a conditional meet, and the variable that carries their value there.
typedef struct {
    JumpTarget target;
    Address result; // without a pointer for void
} Join;

// A cast or conditional on the spine of a conditional.
typedef struct PendingArm {
    Expr *expr;
    IrValue *condition, *then; // if both arms are evaluated, and one is selected
    Join join;                 // otherwise
} PendingArm;

static void branch_on(Codegen *g, IrValue *truth, JumpTarget *if_true, JumpTarget *if_false) {
    if (!is_reachable(g)) return;
    if (truth->op == IR_CONSTANT)
        codegen_jump_to(g, truth->bits ? if_true : if_false);
    else
        ir_branch(&g->b, truth, codegen_target_block(g, if_true),
                  codegen_target_block(g, if_false));
}

static IrValue *lower_truth(Codegen *g, Expr *expr) {
    IrValue *value = codegen_value(g, expr);
    g->b.loc = expr->loc;
    return codegen_test_nonzero(g, value, expr->type);
}

static bool is_short_circuit(const Expr *expr) {
    return expr->kind == EXPR_BINARY && operator_is_logical(expr->op);
}

// Goes down to the operand that is tested first, and queues the others.
static Expr *first_test(Codegen *g, Expr *expr, JumpTarget **if_true, JumpTarget **if_false) {
    for (;; expr = expr->left) {
        if (is_short_circuit(expr)) {
            JumpTarget *start = ARENA_NEW(&g->cx->arena, JumpTarget);
            LIST_PUSH(g->cx, &g->tests, (PendingTest){expr->right, start, *if_true, *if_false});
            *(expr->op == OP_LOGICAL_AND ? if_true : if_false) = start;
        } else if (expr->kind == EXPR_UNARY && expr->op == OP_LOGICAL_NOT) {
            JumpTarget *swapped = *if_true;
            *if_true = *if_false;
            *if_false = swapped;
        } else if (expr->kind != EXPR_CAST || expr->op != CAST_TO_BOOL) {
            return expr;
        }
    }
}

void codegen_branch(Codegen *g, Expr *condition, JumpTarget *if_true, JumpTarget *if_false) {
    size_t start = g->tests.count;
    for (;;) {
        condition = first_test(g, condition, &if_true, &if_false);
        branch_on(g, lower_truth(g, condition), if_true, if_false);
        if (g->tests.count == start) return;
        const PendingTest *test = &LIST_POP(&g->tests);
        codegen_continue_at(g, test->start);
        condition = test->right;
        if_true = test->if_true;
        if_false = test->if_false;
    }
}

IrValue *codegen_short_circuit(Codegen *g, const Expr *expr, IrValue *left) {
    bool is_and = expr->op == OP_LOGICAL_AND;
    JumpTarget right = {0}, end = {0};
    Address result = codegen_temporary_address(g, expr->type);
    g->b.loc = expr->left->loc;
    store_to(g, result, int_constant(g, !is_and));
    branch_on(g, codegen_test_nonzero(g, left, expr->left->type), is_and ? &right : &end,
              is_and ? &end : &right);
    codegen_continue_at(g, &right);
    store_to(g, result, codegen_widen_truth(g, lower_truth(g, expr->right), expr->type));
    codegen_continue_at(g, &end);
    g->b.loc = expr->loc;
    return load_from(g, result);
}

// Whether evaluating the expression when it is not needed is harmless, and cheaper than a branch.
static bool is_cheap(const Expr *expr, unsigned depth) {
    switch (expr->kind) {
    case EXPR_INTEGER:
    case EXPR_LARGE_INTEGER:
    case EXPR_FLOATING:
    case EXPR_ZERO: return true;
    case EXPR_VARIABLE: return expr->decl->storage != STORAGE_STATIC && !is_volatile(expr->type);
    case EXPR_SWIZZLE: return is_cheap(expr->swizzle.base, depth);
    case EXPR_CAST:
    case EXPR_UNARY: return depth && is_cheap(expr->operand, depth - 1);
    case EXPR_BINARY:
        return depth && (expr->op == OP_ADD || expr->op == OP_SUBTRACT) &&
               is_cheap(expr->left, depth - 1) && is_cheap(expr->right, depth - 1);
    default: return false;
    }
}

static bool evaluates_both_arms(const Expr *expr) {
    enum { CHEAP_DEPTH = 2 };
    const Conditional *conditional = expr->conditional;
    if (conditional->condition->type->kind == TYPE_VECTOR) return true;
    return type_is_scalar(type_lane(expr->type)) && is_cheap(conditional->then, CHEAP_DEPTH) &&
           is_cheap(conditional->otherwise, CHEAP_DEPTH);
}

static void begin_select(Codegen *g, Expr *expr) {
    Expr *test = expr->conditional->condition;
    IrValue *condition = codegen_value(g, test);
    g->b.loc = test->loc;
    condition = test->type->kind == TYPE_VECTOR ? codegen_test_top_bits(g, condition)
                                                : codegen_test_nonzero(g, condition, test->type);
    IrValue *then = codegen_value(g, expr->conditional->then);
    LIST_PUSH(g->cx, &g->arms, (PendingArm){.expr = expr, .condition = condition, .then = then});
}

static void begin_join(Codegen *g, Expr *expr) {
    PendingArm arm = {.expr = expr};
    if (expr->type->kind != TYPE_VOID) arm.join.result = codegen_temporary_address(g, expr->type);
    LIST_PUSH(g->cx, &g->arms, arm);
}

static void deliver(Codegen *g, const Expr *expr, Address result, IrValue *value) {
    if (type_is_aggregate(expr->type))
        codegen_copy_object(g, result, (Address){value, result.alignment, 0}, expr->type);
    else if (result.pointer)
        store_to(g, result, value);
}

// Lowers the condition and the first arm, which ends at the innermost join.
static void lower_first_arm(Codegen *g, const Conditional *conditional) {
    JumpTarget then = {0}, otherwise = {0};
    codegen_branch(g, conditional->condition, &then, &otherwise);
    codegen_continue_at(g, &then);
    Address result = LIST_LAST(&g->arms).join.result;
    if (result.pointer)
        codegen_initialize_object(g, result, conditional->then);
    else
        codegen_effects(g, conditional->then);
    codegen_jump_to(g, &LIST_LAST(&g->arms).join.target);
    codegen_continue_at(g, &otherwise);
}

static IrValue *finish_arm(Codegen *g, PendingArm *arm, IrValue *value) {
    const Expr *expr = arm->expr;
    if (expr->kind == EXPR_CAST) return codegen_apply_cast(g, expr, value);
    g->b.loc = expr->loc;
    if (arm->condition) return ir_select(&g->b, arm->condition, arm->then, value);
    Address result = arm->join.result;
    deliver(g, expr, result, value);
    codegen_continue_at(g, &arm->join.target);
    return !result.pointer || type_is_aggregate(expr->type) ? result.pointer : load_from(g, result);
}

IrValue *codegen_conditional(Codegen *g, Expr *expr) {
    size_t start = g->arms.count;
    bool has_join = false; // one serves a whole chain, up to the next cast or select
    for (;;) {
        if (expr->kind == EXPR_CAST && expr->op != CAST_DECAY) {
            LIST_PUSH(g->cx, &g->arms, (PendingArm){.expr = expr});
            has_join = false;
            expr = expr->operand;
            continue;
        }
        if (expr->kind != EXPR_CONDITIONAL) break;
        if (evaluates_both_arms(expr)) {
            begin_select(g, expr);
            has_join = false;
        } else {
            if (!has_join) begin_join(g, expr);
            has_join = true;
            lower_first_arm(g, expr->conditional);
        }
        expr = expr->conditional->otherwise;
    }
    IrValue *value = codegen_value(g, expr);
    while (g->arms.count > start) value = finish_arm(g, &LIST_POP(&g->arms), value);
    return value;
}
