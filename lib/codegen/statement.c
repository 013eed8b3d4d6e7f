// Statements. Dead code is walked like any other, since a label may revive it; the builder drops
// what cannot run.
#include "codegen/lower.h"

IrBlock *codegen_target_block(Codegen *g, JumpTarget *target) {
    if (!target->block) target->block = ir_block_create(&g->b);
    return target->block;
}

void codegen_jump_to(Codegen *g, JumpTarget *target) {
    if (is_reachable(g)) ir_jump(&g->b, codegen_target_block(g, target));
}

void codegen_continue_at(Codegen *g, JumpTarget *target) {
    if (target->block) ir_start_block(&g->b, target->block);
}

// For a place that later code may jump back to, or that a loop's hint names.
static void continue_at_new_block(Codegen *g, JumpTarget *target) {
    if (is_reachable(g) || g->function->has_labels) codegen_target_block(g, target);
    codegen_continue_at(g, target);
}

static IrBlock *label_block(Codegen *g, Label *label) {
    if (!label->lowered) label->lowered = ir_block_create(&g->b);
    return label->lowered;
}

static void lower_declaration(Codegen *g, Decl *variable) {
    if (variable->storage == STORAGE_STATIC) return; // made at its first use
    Address address = codegen_variable_address(g, variable);
    ir_variable_start(&g->b, address.pointer);
    if (variable->initializer) codegen_initialize_object(g, address, variable->initializer);
}

static bool is_lone_if(const Stmt *list) { return list && list->kind == STMT_IF && !list->next; }

static void lower_if(Codegen *g, Stmt *stmt) {
    JumpTarget end = {0};
    for (;; stmt = stmt->branch.otherwise) {
        JumpTarget then = {0}, otherwise = {0};
        codegen_branch(g, stmt->branch.condition, &then,
                       stmt->branch.otherwise ? &otherwise : &end);
        codegen_continue_at(g, &then);
        codegen_statements(g, stmt->branch.then);
        if (!stmt->branch.otherwise) break;
        codegen_jump_to(g, &end);
        codegen_continue_at(g, &otherwise);
        if (!is_lone_if(stmt->branch.otherwise)) {
            codegen_statements(g, stmt->branch.otherwise);
            break;
        }
    }
    codegen_continue_at(g, &end);
}

static bool is_false(const Expr *condition) {
    return condition && condition->kind == EXPR_INTEGER && condition->integer == 0;
}

static void lower_iterations(Codegen *g, const Stmt *stmt, JumpTarget *next, JumpTarget *exit) {
    const Loop *loop = stmt->loop;
    JumpTarget header = {0}, body = {0};
    continue_at_new_block(g, &header);
    if (loop->tests_first && loop->condition) {
        codegen_branch(g, loop->condition, &body, exit);
        codegen_continue_at(g, &body);
    }
    codegen_statements(g, loop->body);

    if (loop->unroll == UNROLL_UNSPECIFIED)
        codegen_continue_at(g, next);
    else
        continue_at_new_block(g, next);
    if (loop->step) codegen_effects(g, loop->step);
    g->b.loc = stmt->loc;
    if (loop->tests_first || !loop->condition)
        codegen_jump_to(g, &header);
    else
        codegen_branch(g, loop->condition, &header, exit);

    if (header.block && loop->unroll != UNROLL_UNSPECIFIED) {
        header.block->unroll = loop->unroll;
        header.block->loop_exit = exit->block;
        header.block->loop_continue = next->block;
    }
}

static void lower_loop(Codegen *g, const Stmt *stmt) {
    JumpTarget *outer_break = g->break_target, *outer_continue = g->continue_target;
    JumpTarget next = {0}, exit = {0};
    g->break_target = &exit;
    if (!stmt->loop->tests_first && is_false(stmt->loop->condition)) { // a macro's do-while (0)
        g->continue_target = &exit;
        codegen_statements(g, stmt->loop->body);
    } else {
        g->continue_target = &next;
        lower_iterations(g, stmt, &next, &exit);
    }
    codegen_continue_at(g, &exit);
    g->break_target = outer_break;
    g->continue_target = outer_continue;
}

static void leave_if(Codegen *g, IrValue *condition, IrBlock *target) {
    IrBlock *rest = ir_block_create(&g->b);
    ir_branch(&g->b, condition, target, rest);
    ir_start_block(&g->b, rest);
}

// Deals with the 128-bit values that do not fit in 64 bits, and gives the others as 64 bits.
static IrValue *dispatch_large(Codegen *g, const Switch *selection, IrValue *value,
                               IrBlock *otherwise) {
    const Type *type = selection->value->type;
    bool is_signed = type_is_signed(type);
    for (Label *label = selection->cases; label; label = label->next)
        if (!int128_fits_64_bits(label_int128(label), is_signed))
            leave_if(g,
                     codegen_int128_binary(g, OP_EQUAL, false, value,
                                           codegen_int128_constant(g, label_int128(label))),
                     label_block(g, label));
    const Type *narrow = type_basic(&g->unit->types, is_signed ? TYPE_LONG : TYPE_ULONG);
    IrValue *low = codegen_convert_number(g, value, type, narrow);
    leave_if(g,
             codegen_int128_binary(g, OP_NOT_EQUAL, false, value,
                                   codegen_convert_number(g, low, narrow, type)),
             otherwise);
    return low;
}

static void dispatch(Codegen *g, const Switch *selection, IrValue *value, JumpTarget *exit) {
    Context *cx = g->cx;
    uint64_t *cases = heap_allocate(cx, selection->case_count * sizeof(uint64_t));
    IrBlock **targets = heap_allocate(cx, selection->case_count * sizeof(IrBlock *));
    size_t count = 0;
    for (Label *label = selection->cases; label; label = label->next) {
        if (!int128_fits_64_bits(label_int128(label), type_is_signed(selection->value->type)))
            continue;
        cases[count] = label->value;
        targets[count++] = label_block(g, label);
    }
    IrBlock *otherwise = selection->default_label ? label_block(g, selection->default_label)
                                                  : codegen_target_block(g, exit);
    if (type_is_int128(selection->value->type))
        value = dispatch_large(g, selection, value, otherwise);
    ir_switch(&g->b, value, otherwise, cases, targets, count);
    heap_release(cx, targets);
    heap_release(cx, cases);
}

static void lower_switch(Codegen *g, const Switch *selection) {
    JumpTarget exit = {0};
    IrValue *value = codegen_value(g, selection->value);
    g->b.loc = selection->value->loc;
    if (is_reachable(g)) dispatch(g, selection, value, &exit);

    JumpTarget *outer_break = g->break_target;
    g->break_target = &exit;
    codegen_statements(g, selection->body);
    codegen_continue_at(g, &exit);
    g->break_target = outer_break;
}

static void lower_return(Codegen *g, const Stmt *stmt) {
    const IrType *type = g->b.function->type->element;
    IrValue *value = NULL;
    if (stmt->expr && g->result)
        codegen_initialize_object(
            g, (Address){g->result, type_alignment(stmt->expr->type->bare), 0}, stmt->expr);
    else if (stmt->expr && type == g->void_type)
        codegen_effects(g, stmt->expr);
    else if (type != g->void_type)
        value = stmt->expr ? codegen_value(g, stmt->expr) : ir_undefined(g->module, type);
    g->b.loc = stmt->loc;
    ir_return(&g->b, value);
}

void codegen_statements(Codegen *g, Stmt *list) {
    for (Stmt *stmt = list; stmt; stmt = stmt->next) {
        g->b.loc = stmt->loc;
        switch ((StmtKind)stmt->kind) {
        case STMT_EXPRESSION: codegen_effects(g, stmt->expr); break;
        case STMT_DECLARATION: lower_declaration(g, stmt->decl); break;
        case STMT_IF: lower_if(g, stmt); break;
        case STMT_LOOP: lower_loop(g, stmt); break;
        case STMT_SWITCH: lower_switch(g, stmt->selection); break;
        case STMT_LABEL: ir_start_block(&g->b, label_block(g, stmt->label)); break;
        case STMT_GOTO: ir_jump(&g->b, label_block(g, stmt->label)); break;
        case STMT_ASSEMBLY: codegen_assembly(g, stmt); break;
        case STMT_BREAK: codegen_jump_to(g, g->break_target); break;
        case STMT_CONTINUE: codegen_jump_to(g, g->continue_target); break;
        default: assert(stmt->kind == STMT_RETURN); lower_return(g, stmt);
        }
    }
}
