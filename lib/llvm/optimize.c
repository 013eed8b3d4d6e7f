// LLVM's pipelines, held to what llvm-spirv can take.
#include "ast/spir.h"
#include "llvm/passes.h"

#include <llvm-c/Transforms/PassBuilder.h>
#include <stdio.h>

enum { MAX_LAYOUT_LENGTH = 160 };

// LLVM's default pipeline without its vectorisers, which cannot be turned off by name. They make
// types that SPIR-V lacks, and drivers vectorise across work-items instead.
#define PIPELINE(level, unrolling)                                                                 \
    "thinlto-pre-link<" level ">,function(float2int,loop(loop-rotate,loop-deletion),"              \
    "loop-unroll<" unrolling ">,sroa,instcombine<no-verify-fixpoint>,loop-mssa(licm),"             \
    "instsimplify,simplifycfg),globaldce,constmerge"

static const char *const standard_pipelines[] = {
    [OPTIMIZE_1] = PIPELINE("O1", "O1"),
    [OPTIMIZE_2] = PIPELINE("O2", "O2"),
    [OPTIMIZE_3] = PIPELINE("O3", "O3"),
    [OPTIMIZE_SIZE] = PIPELINE("Os", "O2"),
};

// For the rare module in which the standard passes make a type that SPIR-V lacks. These make none.
static const char cautious_pipeline[] =
    "always-inline,cgscc(inline,function(mem2reg,instsimplify,simplifycfg,early-cse<memssa>,sccp,"
    "loop-mssa(loop-rotate,licm),dse,adce,simplifycfg)),globaldce";

void llvm_run_passes(PluginHost *host, LLVMModuleRef module, const char *pipeline) {
    LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
    LLVMErrorRef error = LLVMRunPasses(module, pipeline, NULL, options);
    LLVMDisposePassBuilderOptions(options);
    if (!error) return;
    char *message = LLVMGetErrorMessage(error);
    host->error(host, message, "internal error: LLVM cannot run its passes");
    LLVMDisposeErrorMessage(message);
}

// Otherwise a variable that takes only two values would become a boolean, which has no size.
static void protect_variables(LLVMModuleRef module, bool is_protected) {
    FOR_EACH_VARIABLE(variable, module) {
        if (!LLVMIsGlobalConstant(variable) &&
            LLVMGetPointerAddressSpace(LLVMTypeOf(variable)) == SPIR_GLOBAL)
            LLVMSetExternallyInitialized(variable, is_protected);
    }
}

// SPIR's layout names no native integers, so LLVM would narrow values to any width at all.
static void run_pipeline(PluginHost *host, LLVMModuleRef module, const char *pipeline) {
    char layout[MAX_LAYOUT_LENGTH], extended[MAX_LAYOUT_LENGTH * 2];
    (void)snprintf(layout, sizeof layout, "%s", LLVMGetDataLayoutStr(module));
    (void)snprintf(extended, sizeof extended, "%s-n8:16:32:64", layout);
    LLVMSetDataLayout(module, extended);
    protect_variables(module, true);
    llvm_run_passes(host, module, pipeline);
    llvm_remove_long_vectors(host, module);
    protect_variables(module, false);
    LLVMSetDataLayout(module, layout);
}

LLVMModuleRef llvm_optimize_module(PluginHost *host, LLVMModuleRef module, Optimization level) {
    FOR_EACH_FUNCTION(function, module) {
        if (LLVMIsDeclaration(function)) continue;
        // A switch's table would be an integer of odd width, or an array in the wrong space.
        llvm_add_string_attribute(function, "no-jump-tables", "true");
        if (level == OPTIMIZE_SIZE) llvm_add_flag(function, "optsize");
    }
    LLVMModuleRef attempt = LLVMCloneModule(module);
    run_pipeline(host, attempt, standard_pipelines[level]);
    if (llvm_is_translatable(attempt)) {
        LLVMDisposeModule(module);
        return attempt;
    }
    LLVMDisposeModule(attempt);
    run_pipeline(host, module, cautious_pipeline);
    return module;
}
