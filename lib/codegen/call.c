// Calls of functions, blocks and built-ins. ir.h lists how the special forms pass their arguments.
#include "codegen/lower.h"

static void push_arguments(Codegen *g, const Call *call, uint32_t first, uint32_t end) {
    for (uint32_t i = first; i < end; i++) {
        Expr *argument = call->arguments[i];
        if (argument->type->kind == TYPE_BLOCK)
            codegen_push_block_operands(g, argument);
        else
            LIST_PUSH(g->cx, &g->values, codegen_value(g, argument));
    }
}

static void convert_operand(Codegen *g, size_t index, const IrType *pointer_type) {
    g->values.items[index] = codegen_convert_pointer(g, g->values.items[index], pointer_type);
}

static void push_pipe_operands(Codegen *g, const Call *call, bool has_packet) {
    push_arguments(g, call, 0, call->count);
    if (has_packet)
        convert_operand(g, g->values.count - 1, codegen_byte_pointer_type(g, SPACE_GENERIC));
    const Type *packet = call->arguments[0]->type->element;
    LIST_PUSH(g->cx, &g->values, int_constant(g, (uint32_t)type_size(packet)));
    LIST_PUSH(g->cx, &g->values, int_constant(g, type_alignment(packet)));
}

// enqueue_kernel(queue, flags, range, [event count, wait list, event,] block, local sizes...)
static void push_enqueue_operands(Codegen *g, const Call *call) {
    enum { EVENT_COUNT = 3, WAIT_LIST, EVENT, AFTER_EVENTS };
    const IrType *event = ir_type_basic(g->module, IR_TYPE_CLK_EVENT);
    const IrType *event_pointer = ir_type_pointer(g->module, event, SPACE_GENERIC);
    bool has_events = call->arguments[EVENT_COUNT]->type->kind != TYPE_BLOCK;
    uint32_t block = has_events ? AFTER_EVENTS : EVENT_COUNT;

    size_t start = g->values.count;
    push_arguments(g, call, 0, block);
    if (has_events) {
        convert_operand(g, start + WAIT_LIST, event_pointer);
        convert_operand(g, start + EVENT, event_pointer);
    } else {
        LIST_PUSH(g->cx, &g->values, int_constant(g, 0));
        LIST_PUSH(g->cx, &g->values, ir_null(g->module, event_pointer));
        LIST_PUSH(g->cx, &g->values, ir_null(g->module, event_pointer));
    }
    codegen_push_block_operands(g, call->arguments[block]);
    for (uint32_t i = block + 1; i < call->count; i++) {
        Expr *size = call->arguments[i];
        LIST_PUSH(
            g->cx, &g->values,
            codegen_convert_number(g, codegen_value(g, size), size->type, g->unit->types.size));
    }
}

static bool takes_pipe(const Call *call) {
    return call->count && call->arguments[0]->type->kind == TYPE_PIPE;
}

static void push_operands(Codegen *g, const Call *call, BuiltinForm form) {
    if (form != FORM_OVERLOADS && takes_pipe(call))
        push_pipe_operands(g, call, form == FORM_READ_PIPE || form == FORM_WRITE_PIPE);
    else if (form == FORM_ENQUEUE_KERNEL)
        push_enqueue_operands(g, call);
    else
        push_arguments(g, call, 0, call->count);
}

// Dead code makes no symbol, so a function that only it calls need not exist.
static IrValue *call_function(Codegen *g, Function *function, const IrType *result, size_t start) {
    if (!is_reachable(g)) return result == g->void_type ? NULL : ir_undefined(g->module, result);
    IrFunction *callee = codegen_function_symbol(g, function);
    return ir_call(&g->b, callee, g->values.items + start, g->values.count - start);
}

IrValue *codegen_call(Codegen *g, Expr *expr) {
    const Call *call = expr->call;
    const BuiltinOverload *builtin =
        expr->kind == EXPR_BUILTIN_CALL ? call->overload : call->function->builtin;
    size_t start = g->values.count;
    LIST_RESERVE(g->cx, &g->values, 1); // so that even no operands have an address

    IrValue *returned = NULL;
    if (type_is_aggregate(expr->type)) {
        returned = codegen_temporary_address(g, expr->type).pointer;
        LIST_PUSH(g->cx, &g->values, returned);
    }
    if (!builtin && call->function->is_block)
        LIST_PUSH(g->cx, &g->values, codegen_value(g, call->block));
    push_operands(g, call, builtin ? builtin->form : FORM_OVERLOADS);

    g->has_clusters |= builtin && builtin_takes_cluster_size(builtin->operation);
    g->b.loc = expr->loc;
    const IrType *result = returned ? g->void_type : codegen_type(g, expr->type);
    IrValue *value = builtin ? ir_builtin(&g->b, builtin, result, g->values.items + start,
                                          g->values.count - start)
                             : call_function(g, call->function, result, start);
    g->values.count = start;
    return result == g->void_type ? returned : value;
}
