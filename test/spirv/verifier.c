// RUN: %program
// The verifier accepts a sound function, and names each kind of damage to it.
#include "ir/builder.h"
#include "tools/check.h"

typedef struct {
    IrModule *module;
    IrValue *doubled, *result;
    IrBlock *join;
} Sample;

// int f(int x) { if (x == 0) x += x; return x; }
static Sample build(Unit *unit) {
    IrModule *module = ir_module_create(unit);
    const IrType *type = ir_type_int(module, 32);
    IrFunction *function =
        ir_function_create(module, "f", ir_type_function(module, type, &type, 1));
    IrValue *parameter = function->parameters[0].value;
    IrBuilder b;
    ir_begin_function(&b, module, function);
    IrValue *x = ir_variable(&b, type, 4, "x");
    ir_store(&b, x, parameter, 4, 0);
    IrBlock *then = ir_block_create(&b), *join = ir_block_create(&b);
    ir_branch(&b, ir_compare(&b, IR_EQUAL, parameter, ir_null(module, type)), then, join);
    ir_start_block(&b, then);
    IrValue *doubled = ir_binary(&b, IR_ADD, parameter, parameter, 0);
    ir_store(&b, x, doubled, 4, 0);
    ir_start_block(&b, join);
    ir_return(&b, ir_load(&b, x, 4, 0));
    ir_finish_function(&b);
    CHECK(!ir_verify(module));
    return (Sample){module, doubled, join->last, join};
}

int main(void) {
    Context cx;
    context_init(&cx, (Allocator){0});
    context_start(&cx);
    config_start(&cx);
    Unit unit = {.cx = &cx};

    Sample sample = build(&unit);
    sample.doubled->operands[1] = ir_null(sample.module, ir_type_int(sample.module, 8));
    CHECK_STRING(ir_verify(sample.module), "in 'f', %3 (add) in b1 has a wrong type");

    sample = build(&unit);
    sample.result->operands[0] = sample.doubled;
    CHECK_CONTAINS(ir_verify(sample.module), "(return) in b2 uses a value that does not dominate");

    sample = build(&unit);
    sample.join->last = sample.join->first;
    CHECK_CONTAINS(ir_verify(sample.module), "(phi) in b2 is out of place");

    sample = build(&unit);
    IrGlobal *global = ir_global_create(sample.module, "g", sample.module->size_type, SPACE_GLOBAL);
    global->initializer = ir_null(sample.module, sample.doubled->type);
    CHECK_STRING(ir_verify(sample.module), "'g' has a wrong initializer");

    context_destroy(&cx);
    return 0;
}
