// Builds the graph of flow.h.
#include "lint/flow.h"

typedef struct {
    Context *cx;
    LintFlow *flow;
    bool follows_variables;
    Table variables, labels;
    LintBlock *block, *break_target, *continue_target;
    LIST(const Expr *) spine;
    LIST(LintBlock *) exits; // of the links of a chain of && and ||
    const Decl *initialized; // the variable whose initialiser is being walked
    unsigned change_count;
} Builder;

static void visit(Builder *b, const Expr *e);
static void visit_statements(Builder *b, const Stmt *list);

static LintBlock *new_block(Builder *b) { return ARENA_NEW(&b->cx->scratch, LintBlock); }

static LintEdge *add_edge(Builder *b, LintBlock *from, LintBlock *to) {
    LintEdge *edge = ARENA_NEW(&b->cx->scratch, LintEdge);
    *edge = (LintEdge){.from = from, .to = to, .next_out = from->out, .next_in = to->in};
    from->successor_count++;
    return from->out = to->in = edge;
}

// No edge leads from the block that this ends.
static void start(Builder *b, LintBlock *block) {
    block->id = (uint32_t)b->flow->blocks.count;
    block->first_event = block->end_event = (uint32_t)b->flow->events.count;
    LIST_PUSH(b->cx, &b->flow->blocks, block);
    b->block = block;
}

// Jumps to `target`, if any, and goes on in `next`.
static void jump(Builder *b, LintBlock *target, LintBlock *next) {
    if (target) add_edge(b, b->block, target);
    start(b, next);
}

static void add_event(Builder *b, LintEventKind kind, uint32_t variable, const Expr *e) {
    LIST_PUSH(b->cx, &b->flow->events, (LintEvent){kind, variable, e});
    b->block->end_event++;
}

static void declare(Builder *b, const Decl *variable) {
    const Type *type = variable->type;
    if (!b->follows_variables || variable->storage != STORAGE_AUTOMATIC ||
        !(type_is_scalar(type_lane(type)) || (type->kind == TYPE_RECORD && type_size(type))))
        return;
    uint32_t *index = ARENA_NEW(&b->cx->scratch, uint32_t);
    *index = (uint32_t)b->flow->variables.count;
    *table_slot_for(b->cx, &b->variables, (uintptr_t)variable) = index;
    LIST_PUSH(b->cx, &b->flow->variables, variable);
    add_event(b, EVENT_DECLARE, *index, NULL);
}

static void use_variable(Builder *b, LintEventKind kind, const Decl *variable, const Expr *e) {
    if (!b->follows_variables) return;
    if (variable == b->initialized && kind == EVENT_READ) {
        b->initialized = NULL;
        declare(b, variable);
    }
    if (variable == b->initialized) b->initialized = NULL;
    const uint32_t *index = *table_slot_for(b->cx, &b->variables, (uintptr_t)variable);
    if (index) add_event(b, kind, *index, e);
}

// An lvalue that is not read whole. A variable then counts as set, as in Clang.
static void visit_place(Builder *b, const Expr *e, LintEventKind access) {
    switch (e->kind) {
    case EXPR_VARIABLE: use_variable(b, EVENT_SET, e->decl, e); break;
    case EXPR_MEMBER:
    case EXPR_SWIZZLE: visit_place(b, lint_operand(e, 0), access); break;
    case EXPR_LANE:
        visit_place(b, e->left, access);
        visit(b, e->right);
        break;
    case EXPR_INDEX:
        if (is_cast_of_kind(e->left, CAST_DECAY))
            visit_place(b, e->left->operand, access);
        else
            visit(b, e->left);
        visit(b, e->right);
        if (e->right->kind == EXPR_INTEGER) add_event(b, access, 0, e);
        break;
    case EXPR_DEREFERENCE:
        visit(b, e->operand);
        if (e->operand->kind == EXPR_ZERO) add_event(b, access, 0, e);
        break;
    default: visit(b, e);
    }
}

static bool short_circuits(const Expr *e) {
    return e->kind == EXPR_BINARY && is_logical(e->op) && e->type->lanes == 1;
}

static void add_outcome(Builder *b, const Expr *condition, bool outcome, LintBlock *target) {
    if (is_integer_constant(condition) && (condition->integer != 0) != outcome) return;
    LintEdge *edge = add_edge(b, b->block, target);
    edge->condition = condition;
    edge->outcome = outcome;
}

// Ends the current block; the caller starts the next.
static void branch(Builder *b, const Expr *e, LintBlock *if_true, LintBlock *if_false) {
    size_t base = b->spine.count;
    for (; short_circuits(e); e = e->left) {
        LintBlock *right = new_block(b);
        LIST_PUSH(b->cx, &b->spine, e->right);
        LIST_PUSH(b->cx, &b->exits, if_true);
        LIST_PUSH(b->cx, &b->exits, if_false);
        LIST_PUSH(b->cx, &b->exits, right);
        *(e->op == OP_LOGICAL_AND ? &if_true : &if_false) = right;
    }
    visit(b, e);
    add_outcome(b, e, true, if_true);
    add_outcome(b, e, false, if_false);
    while (b->spine.count > base) {
        start(b, LIST_POP(&b->exits));
        if_false = LIST_POP(&b->exits);
        if_true = LIST_POP(&b->exits);
        branch(b, LIST_POP(&b->spine), if_true, if_false);
    }
}

static bool is_plain_cast(const Expr *e) {
    return e->kind == EXPR_CAST && e->op != CAST_DECAY && e->op != CAST_TO_VOID;
}

static void visit_conditional(Builder *b, const Expr *e) {
    LintBlock *end = new_block(b);
    while (e->kind == EXPR_CONDITIONAL) {
        const Conditional *parts = e->conditional;
        LintBlock *then = new_block(b), *otherwise = new_block(b);
        branch(b, parts->condition, then, otherwise);
        start(b, then);
        visit(b, parts->then);
        jump(b, parts->condition->type->lanes == 1 ? end : otherwise, otherwise);
        for (e = parts->otherwise; e->kind == EXPR_CAST && e->operand->kind == EXPR_CONDITIONAL;)
            e = e->operand;
    }
    visit(b, e);
    jump(b, end, end);
}

// Operands of a chain that come after its first. An && or || in it is only known to be skippable.
static void visit_link(Builder *b, const Expr *link) {
    if (!short_circuits(link)) {
        visit(b, link->right);
        return;
    }
    LintBlock *right = new_block(b), *end = new_block(b);
    add_outcome(b, link->left, link->op == OP_LOGICAL_AND, right);
    add_outcome(b, link->left, link->op != OP_LOGICAL_AND, end);
    start(b, right);
    visit(b, link->right);
    jump(b, end, end);
}

static void visit_chain(Builder *b, const Expr *e) {
    size_t base = b->spine.count;
    for (; e->kind == EXPR_BINARY || is_plain_cast(e); e = lint_operand(e, 0))
        if (e->kind == EXPR_BINARY) LIST_PUSH(b->cx, &b->spine, e);
    visit(b, e);
    while (b->spine.count > base) visit_link(b, LIST_POP(&b->spine));
}

// Whether the current block has read the variable since this event.
static bool has_read(const Builder *b, const Decl *variable, uint32_t since) {
    enum { MAX_EVENTS = 32 };
    uint32_t end = MIN(b->block->end_event, since + MAX_EVENTS);
    for (uint32_t i = since; i < end; i++) {
        const LintEvent *event = &b->flow->events.items[i];
        if (event->kind == EVENT_READ && event->expr->decl == variable) return true;
    }
    return false;
}

// `sum += x` and `sum = fma(x, y, sum)` give a value only to what has one.
static void visit_assignment(Builder *b, const Expr *e) {
    const LintBlock *block = b->block;
    uint32_t start = block->end_event;
    visit(b, e->right);
    if (e->left->kind == EXPR_VARIABLE) {
        b->change_count++;
        if (e->kind == EXPR_COMPOUND_ASSIGN) {
            use_variable(b, EVENT_READ, e->left->decl, e->left);
            return;
        }
        if (b->block == block && has_read(b, e->left->decl, start)) return;
    }
    visit_place(b, e->left, EVENT_ACCESS);
}

static void visit_argument(Builder *b, const Expr *argument) {
    const Expr *address = without_implicit_casts(argument);
    if (address->kind == EXPR_ADDRESS && address->operand->kind == EXPR_VARIABLE &&
        argument->type->kind == TYPE_POINTER &&
        argument->type->element->qualifiers & QUALIFIER_CONST)
        use_variable(b, EVENT_SHOW, address->operand->decl, address->operand);
    visit(b, argument);
}

static void visit_operands(Builder *b, const Expr *e) {
    b->flow->has_error |= e->type->kind == TYPE_ERROR;
    const Expr *operand;
    for (size_t i = 0; (operand = lint_operand(e, i)); i++)
        (e->kind == EXPR_CALL || e->kind == EXPR_BUILTIN_CALL ? visit_argument : visit)(b, operand);
    if (e->kind == EXPR_UNREACHABLE || (e->kind == EXPR_CALL && e->call->function->is_noreturn))
        start(b, new_block(b));
}

static void visit(Builder *b, const Expr *e) {
    switch (e->kind) {
    case EXPR_VARIABLE: use_variable(b, EVENT_READ, e->decl, e); break;
    case EXPR_MEMBER:
    case EXPR_SWIZZLE:
    case EXPR_LANE:
    case EXPR_INDEX:
    case EXPR_DEREFERENCE: visit_place(b, e, EVENT_ACCESS); break;
    case EXPR_ADDRESS: visit_place(b, e->operand, EVENT_ADDRESS); break;
    case EXPR_CAST:
        if (is_plain_cast(e))
            visit_chain(b, e);
        else if (e->operand->kind != EXPR_VARIABLE) // `(void)x` only says that x is not forgotten
            visit_place(b, e->operand, EVENT_ACCESS);
        break;
    case EXPR_BINARY: visit_chain(b, e); break;
    case EXPR_CONDITIONAL: visit_conditional(b, e); break;
    case EXPR_ASSIGN:
    case EXPR_COMPOUND_ASSIGN: visit_assignment(b, e); break;
    case EXPR_STATEMENTS:
        visit_statements(b, e->statements.body);
        if (e->statements.result) visit(b, e->statements.result);
        break;
    default: visit_operands(b, e);
    }
}

static void end_full_expression(Builder *b, const Expr *e, unsigned changes_before) {
    bool is_change = (e->kind == EXPR_ASSIGN || e->kind == EXPR_COMPOUND_ASSIGN) &&
                     e->left->kind == EXPR_VARIABLE;
    if (b->change_count > changes_before + is_change) add_event(b, EVENT_CHANGES, 0, e);
}

static void visit_full(Builder *b, const Expr *e) {
    unsigned changes = b->change_count;
    if (!e) return;
    visit(b, e);
    end_full_expression(b, e, changes);
}

static void branch_full(Builder *b, const Expr *e, LintBlock *if_true, LintBlock *if_false) {
    unsigned changes = b->change_count;
    if (!e) {
        add_edge(b, b->block, if_true);
        return;
    }
    branch(b, e, if_true, if_false);
    end_full_expression(b, e, changes);
}

static void visit_declaration(Builder *b, const Decl *variable) {
    const Expr *value = variable->initializer;
    if (!value) {
        declare(b, variable);
    } else if (variable->storage == STORAGE_AUTOMATIC &&
               !(value->kind == EXPR_VARIABLE && value->decl == variable)) { // an idiom: int x = x;
        b->initialized = variable;
        visit_full(b, value);
        use_variable(b, EVENT_SET, variable, NULL);
    }
}

static void visit_if(Builder *b, const Stmt *stmt) {
    LintBlock *end = new_block(b);
    do {
        LintBlock *then = new_block(b), *otherwise = new_block(b);
        branch_full(b, stmt->branch.condition, then, otherwise);
        start(b, then);
        visit_statements(b, stmt->branch.then);
        jump(b, end, otherwise);
        stmt = stmt->branch.otherwise;
    } while (stmt && stmt->kind == STMT_IF && !stmt->next);
    visit_statements(b, stmt);
    jump(b, end, end);
}

static void visit_body(Builder *b, const Stmt *body, LintBlock *on_break, LintBlock *on_continue) {
    LintBlock *outer_break = b->break_target, *outer_continue = b->continue_target;
    b->break_target = on_break;
    b->continue_target = on_continue;
    visit_statements(b, body);
    b->break_target = outer_break;
    b->continue_target = outer_continue;
}

static void visit_loop(Builder *b, const Loop *loop) {
    LintBlock *test = new_block(b), *body = new_block(b), *step = new_block(b), *end = new_block(b);
    jump(b, loop->tests_first ? test : body, test);
    branch_full(b, loop->condition, body, end);
    start(b, body);
    visit_body(b, loop->body, end, step);
    jump(b, step, step);
    visit_full(b, loop->step);
    jump(b, test, end);
}

static LintBlock *block_of(Builder *b, const Label *label) {
    void **slot = table_slot_for(b->cx, &b->labels, (uintptr_t)label);
    if (!*slot) *slot = new_block(b);
    return *slot;
}

static void visit_switch(Builder *b, const Switch *selection) {
    const Expr *value = selection->value;
    LintBlock *end = new_block(b);
    visit_full(b, value);
    bool is_decided = false;
    for (const Label *label = selection->cases; label; label = label->next) {
        if (value->kind == EXPR_INTEGER && label->value != value->integer) continue;
        add_edge(b, b->block, block_of(b, label))->label = label;
        is_decided = value->kind == EXPR_INTEGER;
    }
    const Label *otherwise = selection->default_label;
    // An enumeration is taken to have no other values; -Wswitch reports those that are left out.
    if (!is_decided && (otherwise || !selection->is_on_enum))
        add_edge(b, b->block, otherwise ? block_of(b, otherwise) : end)->label = otherwise;
    start(b, new_block(b));
    visit_body(b, selection->body, end, b->continue_target);
    jump(b, end, end);
}

static void visit_assembly(Builder *b, const Assembly *assembly) {
    for (uint32_t i = 0; i < assembly->count; i++)
        if (i >= assembly->output_count || assembly->operands[i].constraint[0] == '+')
            visit_full(b, assembly->operands[i].value);
    for (uint32_t i = 0; i < assembly->output_count; i++)
        if (assembly->operands[i].constraint[0] != '+')
            visit_place(b, assembly->operands[i].value, EVENT_ACCESS);
}

static void visit_statements(Builder *b, const Stmt *list) {
    for (const Stmt *stmt = list; stmt; stmt = stmt->next) {
        switch (stmt->kind) {
        case STMT_EXPRESSION: visit_full(b, stmt->expr); break;
        case STMT_DECLARATION: visit_declaration(b, stmt->decl); break;
        case STMT_IF: visit_if(b, stmt); break;
        case STMT_LOOP: visit_loop(b, stmt->loop); break;
        case STMT_SWITCH: visit_switch(b, stmt->selection); break;
        case STMT_ASSEMBLY: visit_assembly(b, stmt->assembly); break;
        case STMT_LABEL: jump(b, block_of(b, stmt->label), block_of(b, stmt->label)); break;
        case STMT_GOTO: jump(b, block_of(b, stmt->label), new_block(b)); break;
        case STMT_BREAK: jump(b, b->break_target, new_block(b)); break;
        case STMT_CONTINUE: jump(b, b->continue_target, new_block(b)); break;
        case STMT_RETURN:
            visit_full(b, stmt->expr);
            start(b, new_block(b));
            break;
        default: break;
        }
    }
}

static void mark_reached(Builder *b) {
    LintBlock *entry = b->flow->blocks.items[0];
    entry->is_reached = true;
    LIST_PUSH(b->cx, &b->exits, entry);
    while (b->exits.count)
        for (const LintEdge *edge = LIST_POP(&b->exits)->out; edge; edge = edge->next_out) {
            if (!edge->to->is_reached) LIST_PUSH(b->cx, &b->exits, edge->to);
            edge->to->is_reached = true;
        }
}

void lint_build_flow(Lint *l, const Function *function, bool follows_variables, LintFlow *flow) {
    Builder b = {.cx = l->cx, .flow = flow, .follows_variables = follows_variables};
    start(&b, new_block(&b));
    visit_statements(&b, function->body);
    mark_reached(&b);
    table_release(b.cx, &b.variables);
    table_release(b.cx, &b.labels);
    LIST_RELEASE(b.cx, &b.spine);
    LIST_RELEASE(b.cx, &b.exits);
}
