// Shorter ways to use the LLVM-C API.
#ifndef OCLCC_LLVM_HELPERS_H
#define OCLCC_LLVM_HELPERS_H

#include "plugin/interface.h"

#include <llvm-c/Core.h>
#include <llvm/Config/llvm-config.h>

// From LLVM 21 on a kernel cannot be called; Clang puts its body in a function with this prefix.
#define KERNEL_BODY_PREFIX "__clang_ocl_kern_imp_"
enum { KERNELS_ARE_CALLABLE = LLVM_VERSION_MAJOR < 21 };

// Marks the user's functions, so that LLVM never takes one named `fmin` for the C library's.
#define USER_FUNCTION_ATTRIBUTE "no-builtins"

#define FOR_EACH_FUNCTION(function, module)                                                        \
    for (LLVMValueRef function = LLVMGetFirstFunction(module); function;                           \
         (function) = LLVMGetNextFunction(function))
#define FOR_EACH_VARIABLE(variable, module)                                                        \
    for (LLVMValueRef variable = LLVMGetFirstGlobal(module); variable;                             \
         (variable) = LLVMGetNextGlobal(variable))
// The body may erase the current instruction. It does not see those that it adds.
#define FOR_EACH_INSTRUCTION(instruction, function)                                                \
    for (LLVMValueRef instruction = llvm_first_instruction(function), following_ = NULL;           \
         (instruction) && (following_ = llvm_next_instruction(instruction), true);                 \
         (instruction) = following_)

LLVMValueRef llvm_first_instruction(LLVMValueRef function);
LLVMValueRef llvm_next_instruction(LLVMValueRef instruction); // across blocks

const char *llvm_name_of(LLVMValueRef value);
const char *llvm_callee_name(LLVMValueRef instruction); // "" unless it is a call
bool llvm_starts_with(const char *text, const char *prefix);
const char *llvm_join(PluginHost *host, const char *first,
                      const char *second); // NULL without memory
bool llvm_is_kernel(LLVMValueRef function);
bool llvm_is_vector(LLVMTypeRef type);
LLVMTypeRef llvm_lane_type(LLVMTypeRef type); // a scalar's is itself

// `target` is a function or a call. `index` is 0 for the result, a parameter's number from 1, or
// FUNCTION_INDEX.
#define FUNCTION_INDEX ((unsigned)LLVMAttributeFunctionIndex)
void llvm_add_attribute(LLVMValueRef target, unsigned index, const char *name, uint64_t value);
void llvm_add_type_attribute(LLVMValueRef target, unsigned index, const char *name,
                             LLVMTypeRef type);
void llvm_add_flag(LLVMValueRef target, const char *name); // at FUNCTION_INDEX
void llvm_add_string_attribute(LLVMValueRef target, const char *key, const char *value); // likewise

// A function that the driver provides; it is added if the module lacks it.
LLVMValueRef llvm_declare_builtin(LLVMModuleRef module, const char *name, LLVMTypeRef type);

typedef enum { EFFECTS_ANY, EFFECTS_READ, EFFECTS_NONE } Effects;
void llvm_add_effects(LLVMValueRef target, Effects effects);

// The builder folds operations on constants. To get an instruction, hide its first operand, build
// it, and pass it to llvm_reveal_constant, which returns it.
LLVMValueRef llvm_hide_constant(LLVMBuilderRef builder, LLVMValueRef constant);
LLVMValueRef llvm_reveal_constant(LLVMValueRef instruction);

LLVMValueRef llvm_constant_32(LLVMContextRef context, uint32_t value);
LLVMMetadataRef llvm_metadata_32(LLVMContextRef context, uint32_t value);
LLVMMetadataRef llvm_metadata_string(LLVMContextRef context, const char *text);
void llvm_attach_metadata(LLVMValueRef target, const char *kind, LLVMMetadataRef node);

#endif
