// Writes one unit's IR as an LLVM module, in the form that Clang gives it on SPIR targets.
#ifndef OCLCC_LLVM_EMITTER_H
#define OCLCC_LLVM_EMITTER_H

#include "plugin/interface.h"
#include "llvm/helpers.h"

typedef struct {
    LLVMDIBuilderRef builder; // NULL without -g
    LLVMMetadataRef unit, function;
    LLVMMetadataRef scope; // `function`, or a part of it that lies in another file
    const char *file;      // of `scope`
} DebugInfo;

typedef struct {
    PluginHost *host;
    const Config *config;
    const IrModule *ir;
    LLVMContextRef context;
    LLVMModuleRef module;
    LLVMBuilderRef builder, entry_builder;
    DebugInfo debug;
    jmp_buf out_of_memory; // only the plug-in's own frames lie between

    // By id.
    LLVMTypeRef *types;
    LLVMValueRef *constants, *globals;
    LLVMValueRef *functions, *bodies; // they differ for a kernel that is wrapped

    const IrGlobal **used_globals; // in the order of their first use
    size_t used_global_count;

    // Of the current function, by id.
    LLVMValueRef *values;
    LLVMBasicBlockRef *blocks;
} Emitter;

// module.c. After a failure, which the host knows of, the module is incomplete.
void emit_module(PluginHost *host, const IrModule *ir, LLVMModuleRef module);
void *emitter_allocate(Emitter *e, size_t size);
#define EMITTER_ARRAY(e, Type, count) ((Type *)emitter_allocate(e, sizeof(Type) * (size_t)(count)))
const char *emitter_join(Emitter *e, const char *first, const char *second);

// type.c
LLVMTypeRef emit_type(Emitter *e, const IrType *type);
LLVMTypeRef emit_pointer_type(Emitter *e, AddressSpace space);

// constant.c
LLVMValueRef emit_value(Emitter *e, const IrValue *value); // any operand
LLVMValueRef *emit_operands(Emitter *e, const IrValue *value);
LLVMValueRef emit_global(Emitter *e, const IrGlobal *global);
void emit_initializers(Emitter *e);

// function.c
void declare_function(Emitter *e, const IrFunction *function);
void define_function(Emitter *e, const IrFunction *function);
LLVMValueRef emit_call(Emitter *e, const IrFunction *callee, LLVMValueRef *arguments);

// body.c
void emit_body(Emitter *e, const IrFunction *function);
LLVMValueRef emit_temporary(Emitter *e, LLVMTypeRef type, unsigned alignment);

// instruction.c: all but phis and the ends of blocks.
LLVMValueRef emit_instruction(Emitter *e, const IrValue *value);
void add_fast_math_flags(Emitter *e, LLVMValueRef result, const IrValue *value);
void add_accuracy(Emitter *e, LLVMValueRef result, double ulps);

// builtin.c
LLVMValueRef emit_builtin(Emitter *e, const IrValue *call);
// Calls a function that the driver provides. `fixed` is the number of its declared parameters.
LLVMValueRef emit_runtime_call(Emitter *e, const char *name, LLVMTypeRef result,
                               LLVMValueRef *arguments, unsigned count, unsigned fixed);

// enqueue.c: the built-ins that take a block.
LLVMValueRef emit_enqueue_kernel(Emitter *e, const IrValue *call);
LLVMValueRef emit_kernel_query(Emitter *e, const IrValue *call);

// metadata.c
void add_kernel_metadata(Emitter *e, LLVMValueRef kernel, const Function *source);
LLVMMetadataRef loop_metadata(Emitter *e, int32_t unroll);

// debug.c; without -g these do nothing.
void debug_begin_function(Emitter *e, LLVMValueRef target, const IrFunction *function);
void debug_set_location(Emitter *e, Loc loc);
void debug_finish(Emitter *e);

#endif
