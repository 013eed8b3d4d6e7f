// The steps from the units' bitcode to the final module. Each reports its errors to the host.
#ifndef OCLCC_LLVM_PASSES_H
#define OCLCC_LLVM_PASSES_H

#include "plugin/interface.h"
#include "llvm/helpers.h"

// Gives NULL after an error.
LLVMModuleRef llvm_link_units(PluginHost *host, LLVMContextRef context, const ModuleBytes *units,
                              size_t count);

// What is only declared is the driver's to define, and under -cl-no-stdinc the program is itself
// part of a driver. Those functions get Clang's names.
void llvm_drop_prefixes(PluginHost *host, LLVMModuleRef module);

// `pipeline` is written as for opt -passes.
void llvm_run_passes(PluginHost *host, LLVMModuleRef module, const char *pipeline);

// Takes over `module`, and returns it or its replacement.
LLVMModuleRef llvm_optimize_module(PluginHost *host, LLVMModuleRef module, Optimization level);

// These rewrite what llvm-spirv would turn into an invalid or a wrong module.
void llvm_legalize_functions(LLVMModuleRef module);
void llvm_legalize_initializers(PluginHost *host, LLVMModuleRef module);

void llvm_prepare_for_spirv(PluginHost *host, LLVMModuleRef module);

// Undoes the commonest way in which the optimiser makes a vector that SPIR-V lacks.
void llvm_remove_long_vectors(PluginHost *host, LLVMModuleRef module);
// Whether the module has only types and intrinsics that llvm-spirv takes.
bool llvm_is_translatable(LLVMModuleRef module);

#endif
