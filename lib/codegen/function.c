// Signatures and bodies. As in Clang, a struct is passed as a pointer to a private copy, and
// returned through a pointer that comes first. A block's literal comes next, before its parameters.
#include "codegen/lower.h"

static const IrType *passed_type(Codegen *g, const Type *type) {
    const IrType *lowered = codegen_type(g, type);
    return type_is_aggregate(type) ? ir_type_pointer(g->module, lowered, SPACE_PRIVATE) : lowered;
}

static unsigned first_source_parameter(const Function *function) {
    return type_is_aggregate(function->decl->type->element) + function->is_block;
}

const IrType *codegen_signature(Codegen *g, const Function *function) {
    const Type *type = function->decl->type;
    const IrType *result = passed_type(g, type->element);
    size_t start = g->type_stack.count;
    if (type_is_aggregate(type->element)) {
        LIST_PUSH(g->cx, &g->type_stack, result);
        result = g->void_type;
    }
    if (function->is_block)
        LIST_PUSH(g->cx, &g->type_stack, codegen_byte_pointer_type(g, SPACE_GENERIC));
    for (size_t i = 0; i < type->count; i++)
        LIST_PUSH(g->cx, &g->type_stack, passed_type(g, type->parameters[i]));
    return codegen_pop_function_type(g, result, start);
}

static unsigned extension_flags(const Type *type) {
    if (!type_is_integer(type) || type_size(type) >= 4) return 0;
    return type_is_signed(type) ? IR_PARAMETER_SIGN_EXTEND : IR_PARAMETER_ZERO_EXTEND;
}

static void describe_pointer(IrParameter *parameter, const Type *type, bool is_kernel) {
    const Type *target = type->element;
    bool is_restrict = type->qualifiers & QUALIFIER_RESTRICT;
    if (is_restrict) parameter->flags |= IR_PARAMETER_RESTRICT;
    // A const may be cast away, unless the pointer is also restrict (C99 6.7.3.1).
    if (target->space == SPACE_CONSTANT || (is_restrict && (target->qualifiers & QUALIFIER_CONST)))
        parameter->flags |= IR_PARAMETER_READ_ONLY;
    if (is_kernel && type_is_complete(target)) parameter->alignment = type_alignment(target);
}

void codegen_describe_parameters(const Function *function, IrFunction *lowered) {
    const Type *signature = function->decl->type;
    lowered->result_flags = extension_flags(signature->element);
    if (type_is_aggregate(signature->element)) {
        lowered->parameters[0].flags = IR_PARAMETER_RESULT;
        lowered->parameters[0].alignment = type_alignment(signature->element);
    }
    for (size_t i = 0; i < signature->count; i++) {
        IrParameter *parameter = &lowered->parameters[first_source_parameter(function) + i];
        parameter->decl = function->parameters ? function->parameters[i] : NULL;
        const Type *type = parameter->decl ? parameter->decl->type : signature->parameters[i];
        parameter->flags = extension_flags(type);
        if (type->kind == TYPE_POINTER) describe_pointer(parameter, type, lowered->is_kernel);
        if (type_is_aggregate(type)) {
            parameter->flags = IR_PARAMETER_BY_VALUE;
            parameter->alignment = type_alignment(type->bare);
        }
    }
}

static void bind_parameter(Codegen *g, Decl *decl, const IrParameter *parameter) {
    g->b.loc = decl->loc;
    if (!type_is_aggregate(decl->type))
        store_to(g, codegen_variable_address(g, decl), parameter->value);
    else if (decl_alignment(decl) <= parameter->alignment)
        decl->lowered = parameter->value;
    else
        codegen_copy_object(g, codegen_variable_address(g, decl),
                            (Address){parameter->value, parameter->alignment, 0}, decl->type);
}

void codegen_define_function(Codegen *g, Function *function) {
    IrFunction *lowered = function->decl->lowered;
    const Type *signature = function->decl->type;
    ir_begin_function(&g->b, g->module, lowered);
    g->b.loc = lowered->loc;
    g->function = function;
    g->has_clusters = g->has_int128 = false;
    g->result = type_is_aggregate(signature->element) ? lowered->parameters[0].value : NULL;

    const IrParameter *parameters = lowered->parameters + first_source_parameter(function);
    if (function->is_block) codegen_unpack_captures(g, function, parameters[-1].value);
    for (size_t i = 0; i < signature->count; i++)
        bind_parameter(g, function->parameters[i], &parameters[i]);
    codegen_statements(g, function->body);

    // Falling off the end is allowed as long as the caller ignores the result (C99 6.9.1).
    g->b.loc = function->end;
    const IrType *result = lowered->type->element;
    if (is_reachable(g))
        ir_return(&g->b, result == g->void_type ? NULL : ir_undefined(g->module, result));
    ir_finish_function(&g->b);
    if (g->has_int128) codegen_forward_halves(g, lowered);
    if (g->has_clusters) codegen_check_clusters(g, lowered);
}
