// Changes that only SPIR-V needs, and that consumers of LLVM IR would not expect.
#include "llvm/passes.h"

#include <llvm-c/DebugInfo.h>

enum { SPIRV_1_5 = 0x10500 };

// SPIR-V cannot say USER_FUNCTION_ATTRIBUTE, and a driver would fold calls to a private `sqrtf`.
static void disguise(PluginHost *host, LLVMValueRef function) {
    if (LLVMGetLinkage(function) != LLVMInternalLinkage || llvm_is_kernel(function)) return;
    const char *name = llvm_join(host, llvm_name_of(function), ".body");
    if (name) LLVMSetValueName2(function, name, strlen(name));
}

// Before SPIR-V 1.5 this broadcast needs a constant id. A shuffle gives the same value.
static void replace_broadcast(PluginHost *host, LLVMModuleRef module, LLVMValueRef call) {
    static const char broadcast[] = "_Z31sub_group_non_uniform_broadcast";
    if (!llvm_starts_with(llvm_callee_name(call), broadcast) ||
        LLVMIsAConstantInt(LLVMGetOperand(call, 1)))
        return;
    if (!host->config->enabled[FEATURE_KHR_SUBGROUP_SHUFFLE]) {
        host->error(host, NULL,
                    "through llvm-spirv, 'sub_group_non_uniform_broadcast' needs a constant id, "
                    "SPIR-V 1.5 or cl_khr_subgroup_shuffle");
        return;
    }
    const char *name =
        llvm_join(host, "_Z17sub_group_shuffle", llvm_callee_name(call) + strlen(broadcast));
    if (!name) return;
    LLVMValueRef shuffle = llvm_declare_builtin(module, name, LLVMGetCalledFunctionType(call));
    LLVMSetOperand(call, LLVMGetNumArgOperands(call), shuffle); // the callee comes last
}

void llvm_prepare_for_spirv(PluginHost *host, LLVMModuleRef module) {
    // llvm-spirv writes no lines without OpenCL.DebugInfo.100.
    if (!host->config->enabled[FEATURE_KHR_SPIRV_EXTENDED_DEBUG_INFO])
        LLVMStripModuleDebugInfo(module);
    FOR_EACH_FUNCTION(function, module) {
        disguise(host, function);
        if (host->config->spirv_max_version < SPIRV_1_5) {
            FOR_EACH_INSTRUCTION (instruction, function)
                replace_broadcast(host, module, instruction);
        }
    }
}
