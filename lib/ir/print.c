// The IR as text, for people who work on the compiler.
#include "ir/ir.h"

#include "builtins/builtins.h"

#include <inttypes.h>

static const char type_names[][12] = {
    [IR_TYPE_VOID] = "void",
    [IR_TYPE_BOOL] = "bool",
    [IR_TYPE_IMAGE] = "image",
    [IR_TYPE_PIPE] = "pipe",
    [IR_TYPE_SAMPLER] = "sampler",
    [IR_TYPE_EVENT] = "event",
    [IR_TYPE_QUEUE] = "queue",
    [IR_TYPE_CLK_EVENT] = "clk_event",
    [IR_TYPE_RESERVE_ID] = "reserve_id",
    [IR_TYPE_FUNCTION] = "function",
};

static const char linkage_names[][12] = {
    [LINKAGE_INTERNAL] = "internal", [LINKAGE_EXPORT] = "export", [LINKAGE_IMPORT] = "import"};

typedef struct {
    Context *cx;
    Buffer *output;
} Printer;

#define PRINT(p, ...) buffer_format((p)->cx, (p)->output, __VA_ARGS__)

static const char *separator(size_t index) { return index ? ", " : ""; }

static void print_type(Printer *p, const IrType *type) {
    switch (type->kind) {
    case IR_TYPE_INT: PRINT(p, "i%u", type->bits); break;
    case IR_TYPE_FLOAT: PRINT(p, "f%u", type->bits); break;
    case IR_TYPE_VECTOR:
        print_type(p, type->element);
        PRINT(p, "x%u", type->lanes);
        break;
    case IR_TYPE_POINTER:
        print_type(p, type->element);
        PRINT(p, " %s*", space_name(type->space));
        break;
    case IR_TYPE_ARRAY:
        PRINT(p, "[%" PRIu64 "]", type->count);
        print_type(p, type->element);
        break;
    case IR_TYPE_STRUCT: PRINT(p, "%s#%u", type->name ? type->name : "struct", type->id); break;
    default: PRINT(p, "%s", type_names[type->kind]);
    }
}

static void print_value(Printer *p, const IrValue *value);

static void print_operands(Printer *p, const IrValue *value) {
    for (uint32_t i = 0; i < value->count; i++) {
        PRINT(p, "%s", separator(i));
        print_value(p, value->operands[i]);
    }
}

static void print_value(Printer *p, const IrValue *value) {
    switch (value->op) {
    case IR_CONSTANT:
        PRINT(p, value->type->kind == IR_TYPE_FLOAT ? "0x%" PRIx64 : "%" PRIu64, value->bits);
        break;
    case IR_NULL: PRINT(p, "null"); break;
    case IR_UNDEFINED: PRINT(p, "undefined"); break;
    case IR_SAMPLER: PRINT(p, "sampler(%" PRIu64 ")", value->bits); break;
    case IR_GLOBAL: PRINT(p, "@%s", value->global->name); break;
    case IR_FUNCTION: PRINT(p, "@%s", value->function->name); break;
    case IR_COMPOSITE:
        PRINT(p, "{");
        print_operands(p, value);
        PRINT(p, "}");
        break;
    case IR_CONSTANT_ADDRESS:
        print_operands(p, value);
        PRINT(p, "%+" PRId64, (int64_t)value->bits);
        break;
    default: PRINT(p, "%%%u", value->id);
    }
}

static void print_details(Printer *p, const IrValue *instruction) {
    switch (instruction->op) {
    case IR_VARIABLE: PRINT(p, "%s", instruction->name ? instruction->name : ""); break;
    case IR_COPY:
    case IR_CLEAR:
    case IR_ASSEMBLY_RESULT:
    case IR_MEMBER: PRINT(p, ", %" PRIu64, instruction->bits); break;
    case IR_ASSEMBLY: PRINT(p, " \"%s\"", instruction->assembly->text); break;
    case IR_SHUFFLE:
        for (unsigned i = 0; i < instruction->type->lanes; i++)
            PRINT(p, ", %u", instruction->lanes[i]);
        break;
    default: break;
    }
    if (ir_op_has(instruction->op, IR_MEMORY)) PRINT(p, " align %u", ir_alignment(instruction));
    if (instruction->flags & IR_NO_SIGNED_WRAP) PRINT(p, " no_signed_wrap");
    if (instruction->flags & IR_VOLATILE) PRINT(p, " volatile");
    if (instruction->flags & IR_MAY_CONTRACT) PRINT(p, " may_contract");
}

static void print_instruction(Printer *p, const IrValue *instruction) {
    PRINT(p, "  ");
    if (instruction->type->kind != IR_TYPE_VOID) {
        PRINT(p, "%%%u: ", instruction->id);
        print_type(p, instruction->type);
        PRINT(p, " = ");
    }
    PRINT(p, "%s ", ir_op_name(instruction->op));
    if (instruction->op == IR_CALL) PRINT(p, "@%s ", instruction->function->name);
    if (instruction->op == IR_BUILTIN) PRINT(p, "%s ", instruction->overload->name);
    print_operands(p, instruction);
    print_details(p, instruction);
}

static void print_block(Printer *p, const IrBlock *block) {
    PRINT(p, "b%u:", block->id);
    for (uint32_t i = 0; i < block->predecessor_count; i++)
        PRINT(p, "%s b%u", i ? "," : " from", block->predecessors[i]->id);
    if (block->unroll) PRINT(p, " unroll %d", block->unroll);
    for (const IrValue *at = block->first; at; at = at->next) {
        PRINT(p, "\n");
        print_instruction(p, at);
    }
    for (uint32_t i = 0; i < block->successor_count; i++) {
        PRINT(p, i ? ", " : " -> ");
        if (i && block->last->op == IR_SWITCH) PRINT(p, "%" PRIu64 ": ", block->last->cases[i - 1]);
        PRINT(p, "b%u", block->successors[i]->id);
    }
    PRINT(p, "\n");
}

static void print_function(Printer *p, const IrFunction *function) {
    PRINT(p, "\n%s %s @%s(", linkage_names[function->linkage],
          function->is_kernel ? "kernel" : "function", function->name);
    for (uint32_t i = 0; i < function->type->count; i++) {
        PRINT(p, "%s%%%u: ", separator(i), i);
        print_type(p, function->type->members[i]);
    }
    PRINT(p, "): ");
    print_type(p, function->type->element);
    PRINT(p, "\n");
    for (uint32_t i = 0; i < function->block_count; i++) print_block(p, function->blocks[i]);
}

static void print_global(Printer *p, const IrGlobal *global) {
    PRINT(p, "%s %s @%s: ", linkage_names[global->linkage], space_name(global->space),
          global->name);
    print_type(p, global->type);
    if (global->initializer) {
        PRINT(p, " = ");
        print_value(p, global->initializer);
    }
    PRINT(p, " align %u\n", global->alignment);
}

void ir_print(IrModule *module, Buffer *output) {
    Printer printer = {module->cx, output};
    for (size_t i = 0; i < module->globals.count; i++)
        print_global(&printer, module->globals.items[i]);
    for (size_t i = 0; i < module->functions.count; i++)
        print_function(&printer, module->functions.items[i]);
}
