// Opens a function for building or editing, and finishes it.
#include "ir/passes.h"

static void open_function(IrBuilder *b, IrModule *module, IrFunction *function) {
    *b = (IrBuilder){.module = module, .function = function, .loc = function->loc};
    b->state = ARENA_NEW(&module->cx->arena, struct IrBuilderState);
    b->state->void_type = ir_type_basic(module, IR_TYPE_VOID);
}

void ir_begin_function(IrBuilder *b, IrModule *module, IrFunction *function) {
    open_function(b, module, function);
    b->block = b->state->entry = ir_block_create(b);
}

void ir_edit_function(IrBuilder *b, IrModule *module, IrFunction *function) {
    open_function(b, module, function);
    b->state->entry = function->blocks[0];
    b->state->block_count = function->block_count;
    b->state->is_edit = true;
}

// Puts the new variables before the old ones, and gives each of them a record.
static void place_variables(Context *cx, struct IrBuilderState *state) {
    size_t new_count = state->variables.count;
    for (IrValue *old = state->entry->first; old->op == IR_VARIABLE; old = old->next)
        if (!ir_is_gone(old)) LIST_PUSH(cx, &state->variables, (IrVariable){.value = old});
    for (size_t i = state->variables.count; i-- > 0;) {
        IrValue *variable = state->variables.items[i].value;
        variable->id = (uint32_t)i;
        if (i >= new_count) continue;
        variable->next = state->entry->first;
        state->entry->first = variable;
    }
}

// The builder marks escapes as it goes, but an edit may have ended them or made others.
static void find_escapes(const IrFunction *function) {
    for (uint32_t i = 0; i < function->block_count; i++) {
        for (IrValue *at = function->blocks[i]->first; at; at = at->next) {
            at->marks &= (uint8_t)~IR_ESCAPES;
            if (ir_is_gone(at)) continue;
            ir_resolve_operands(at);
            ir_mark_escapes(at);
        }
    }
}

void ir_finish_function(IrBuilder *b) {
    Context *cx = b->module->cx;
    struct IrBuilderState *state = b->state;
    ir_unreachable(b);
    place_variables(cx, state);
    ArenaMark mark = arena_mark(&cx->scratch);
    ir_order_blocks(b->module, b->function, state->entry, state->block_count);
    if (state->is_edit && state->variables.count) find_escapes(b->function);
    ir_promote_variables(b->module, b->function, state->variables.items, state->variables.count);
    ir_remove_dead_code(b->module, b->function);
    arena_rewind(&cx->scratch, mark);
    LIST_RELEASE(cx, &state->variables);
}
