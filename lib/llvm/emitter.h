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
void llvm_emit_module(PluginHost *host, const IrModule *ir, LLVMModuleRef module);
void *llvm_emitter_allocate(Emitter *e, size_t size);
#define EMITTER_ARRAY(e, Type, count)                                                              \
    ((Type *)llvm_emitter_allocate(e, sizeof(Type) * (size_t)(count)))
const char *llvm_emitter_join(Emitter *e, const char *first, const char *second);

// type.c
LLVMTypeRef llvm_type(Emitter *e, const IrType *type);
LLVMTypeRef llvm_pointer_type(Emitter *e, AddressSpace space);

// constant.c
LLVMValueRef llvm_value(Emitter *e, const IrValue *value); // any operand
LLVMValueRef *llvm_operands(Emitter *e, const IrValue *value);
LLVMValueRef llvm_global(Emitter *e, const IrGlobal *global);
void llvm_emit_initializers(Emitter *e);

// function.c
void llvm_declare_function(Emitter *e, const IrFunction *function);
void llvm_define_function(Emitter *e, const IrFunction *function);
LLVMValueRef llvm_emit_call(Emitter *e, const IrFunction *callee, LLVMValueRef *arguments);

// body.c
void llvm_emit_body(Emitter *e, const IrFunction *function);
LLVMValueRef llvm_emit_temporary(Emitter *e, LLVMTypeRef type, unsigned alignment);

// instruction.c: all but phis and the ends of blocks.
LLVMValueRef llvm_emit_instruction(Emitter *e, const IrValue *value);
void llvm_add_fast_math_flags(Emitter *e, LLVMValueRef result, const IrValue *value);
void llvm_add_accuracy(Emitter *e, LLVMValueRef result, double ulps);

// builtin.c
LLVMValueRef llvm_emit_builtin(Emitter *e, const IrValue *call);
// Calls a function that the driver provides. `fixed` is the number of its declared parameters.
LLVMValueRef llvm_emit_runtime_call(Emitter *e, const char *name, LLVMTypeRef result,
                                    LLVMValueRef *arguments, unsigned count, unsigned fixed);

// enqueue.c: the built-ins that take a block.
LLVMValueRef llvm_emit_enqueue_kernel(Emitter *e, const IrValue *call);
LLVMValueRef llvm_emit_kernel_query(Emitter *e, const IrValue *call);

// metadata.c
void llvm_add_kernel_metadata(Emitter *e, LLVMValueRef kernel, const Function *source);
LLVMMetadataRef llvm_loop_metadata(Emitter *e, int32_t unroll);

// debug.c; without -g these do nothing.
void llvm_debug_begin_function(Emitter *e, LLVMValueRef target, const IrFunction *function);
void llvm_debug_set_location(Emitter *e, Loc loc);
void llvm_debug_finish(Emitter *e);

#endif
