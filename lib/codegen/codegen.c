// Decides what is lowered: the roots, and then whatever the lowered code turns out to need.
#include "codegen/lower.h"

static bool is_definition(const Function *function) {
    return function->decl->is_defined && !function->is_block;
}

static bool is_entry(const Codegen *g, const Function *function) {
    if (!is_definition(function)) return false;
    if (function->is_kernel) return true;
    return g->cx->config->export_functions && function->decl->is_external &&
           !function->is_inline_definition;
}

// Samplers and blocks are replaced at each use, and have no storage.
static bool is_exported_variable(const Decl *variable) {
    return variable->is_external && variable->is_defined && !type_is_opaque(variable->type) &&
           variable->type->kind != TYPE_BLOCK;
}

static void lower_pending(Codegen *g) {
    for (size_t i = 0; i < g->pending_functions.count; i++)
        codegen_define_function(g, g->pending_functions.items[i]);
    g->pending_functions.count = 0;
    while (g->pending_kernels.count) codegen_define_block_kernel(g, LIST_POP(&g->pending_kernels));
    if (g->int128_divide && !g->int128_divide->block_count) codegen_define_int128_divide(g);
    codegen_resolve_addresses(g);
}

static void lower_entries(Codegen *g) {
    Unit *unit = g->unit;
    for (size_t i = 0; i < unit->functions.count; i++) {
        Function *function = unit->functions.items[i];
        if (is_entry(g, function)) codegen_function_symbol(g, function);
    }
    if (g->cx->config->export_functions)
        for (size_t i = 0; i < unit->variables.count; i++)
            if (is_exported_variable(unit->variables.items[i]))
                codegen_variable_symbol(g, unit->variables.items[i]);
    lower_pending(g);
}

static void lower_unused_collectives(Codegen *g) {
    g->is_analysis_only = true;
    for (size_t i = 0; i < g->unit->functions.count; i++) {
        Function *function = g->unit->functions.items[i];
        if (function->reaches_collective && is_definition(function))
            codegen_function_symbol(g, function);
    }
    lower_pending(g);
}

Codegen *codegen_create(Unit *unit, IrModule *module) {
    Codegen *g = ARENA_NEW(&unit->cx->arena, Codegen);
    *g = (Codegen){
        .cx = unit->cx,
        .unit = unit,
        .module = module,
        .void_type = ir_type_basic(module, IR_TYPE_VOID),
        .bool_type = ir_type_basic(module, IR_TYPE_BOOL),
        .byte_type = ir_type_int(module, 8),
        .int_type = ir_type_int(module, 32),
    };
    return g;
}

IrFunction *codegen_function(Codegen *g, Function *function) {
    IrFunction *lowered = codegen_function_symbol(g, function);
    lower_pending(g);
    return lowered;
}

IrModule *codegen_module(Unit *unit) {
    IrModule *module = ir_module_create(unit);
    Codegen *g = codegen_create(unit, module);
    lower_entries(g);
    lower_unused_collectives(g);
    codegen_check_assembly(g);
    return module;
}
