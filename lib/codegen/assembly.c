// Inline assembly. One without instructions only pins values, and suits every target.
#include "codegen/lower.h"

static bool is_blank(const char *text) { return !text[strspn(text, " \t\r\n")]; }

// An output keeps its value, or takes that of the input that is tied to it.
static void lower_blank(Codegen *g, const Assembly *assembly) {
    Lvalue *outputs = ARENA_ARRAY(&g->cx->arena, Lvalue, assembly->output_count);
    size_t start = g->values.count;
    for (uint32_t i = 0; i < assembly->count; i++) {
        Expr *value = assembly->operands[i].value;
        if (i < assembly->output_count)
            outputs[i] = codegen_lvalue(g, value);
        else
            LIST_PUSH(g->cx, &g->values, codegen_value(g, value));
    }
    for (uint32_t i = assembly->output_count; i < assembly->count; i++) {
        int tied = assembly_tied_output(&assembly->operands[i]);
        if (tied < 0) continue;
        const Type *type = assembly->operands[i].value->type;
        IrValue *value = g->values.items[start + i - assembly->output_count];
        if (type_is_aggregate(type))
            codegen_copy_object(g, outputs[tied].address, (Address){value, type_alignment(type), 0},
                                type);
        else
            codegen_store_lvalue(g, &outputs[tied], value);
    }
    g->values.count = start;
}

void codegen_assembly(Codegen *g, const Stmt *stmt) {
    if (is_blank(stmt->assembly->text))
        lower_blank(g, stmt->assembly);
    else if (is_reachable(g) && g->cx->config->targets_ptx)
        codegen_ptx_assembly(g, stmt);
    else if (is_reachable(g))
        LIST_PUSH(g->cx, &g->foreign_assembly,
                  (ForeignAssembly){g->b.function, g->b.block, stmt->loc});
}
