#include "llvm/emitter.h"

void *llvm_emitter_allocate(Emitter *e, size_t size) {
    void *memory = e->host->allocate(e->host, size);
    if (!memory) longjmp(e->out_of_memory, 1);
    return memory;
}

const char *llvm_emitter_join(Emitter *e, const char *first, const char *second) {
    const char *text = llvm_join(e->host, first, second);
    if (!text) longjmp(e->out_of_memory, 1);
    return text;
}

static void set_target(Emitter *e) {
    static const char vectors[] =
        "i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1";
    bool is_64_bit = e->config->address_bits == 64;
    LLVMSetTarget(e->module, is_64_bit ? "spir64" : "spir");
    LLVMSetDataLayout(e->module, llvm_emitter_join(e, is_64_bit ? "e-" : "e-p:32:32-", vectors));
}

static void allocate_tables(Emitter *e) {
    const IrModule *ir = e->ir;
    e->types = EMITTER_ARRAY(e, LLVMTypeRef, ir->type_count);
    e->constants = EMITTER_ARRAY(e, LLVMValueRef, ir->constant_count);
    e->globals = EMITTER_ARRAY(e, LLVMValueRef, ir->globals.count);
    e->used_globals = EMITTER_ARRAY(e, const IrGlobal *, ir->globals.count);
    e->functions = EMITTER_ARRAY(e, LLVMValueRef, ir->functions.count);
    e->bodies = EMITTER_ARRAY(e, LLVMValueRef, ir->functions.count);
}

static void for_each_function(Emitter *e, void (*action)(Emitter *, const IrFunction *)) {
    for (size_t i = 0; i < e->ir->functions.count; i++)
        if (!e->ir->functions.items[i]->is_analysis_only) action(e, e->ir->functions.items[i]);
}

static NOINLINE void emit_contents(Emitter *e) {
    set_target(e);
    allocate_tables(e);
    for_each_function(e, llvm_declare_function);
    for (size_t i = 0; i < e->ir->globals.count; i++)
        if (e->ir->globals.items[i]->linkage == LINKAGE_EXPORT)
            llvm_global(e, e->ir->globals.items[i]);
    for_each_function(e, llvm_define_function);
    llvm_emit_initializers(e);
}

static NOINLINE void emit_while_memory_lasts(Emitter *e) {
    if (!setjmp(e->out_of_memory)) emit_contents(e);
}

void llvm_emit_module(PluginHost *host, const IrModule *ir, LLVMModuleRef module) {
    Emitter e = {.host = host, .config = host->config, .ir = ir, .module = module};
    e.context = LLVMGetModuleContext(module);
    e.builder = LLVMCreateBuilderInContext(e.context);
    e.entry_builder = LLVMCreateBuilderInContext(e.context);
    emit_while_memory_lasts(&e);
    llvm_debug_finish(&e);
    LLVMDisposeBuilder(e.entry_builder);
    LLVMDisposeBuilder(e.builder);
}
