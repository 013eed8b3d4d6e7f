// LLVM's pipelines, held to what llvm-spirv can take.
#include "llvm/passes.h"

#include <llvm-c/Transforms/PassBuilder.h>
#include <stdio.h>

enum { MAX_LAYOUT_LENGTH = 160 };

static const char *const standard_pipelines[] = {
    [OPTIMIZE_1] = "default<O1>",
    [OPTIMIZE_2] = "default<O2>",
    [OPTIMIZE_3] = "default<O3>",
    [OPTIMIZE_SIZE] = "default<Os>",
};

// For the rare module in which the standard passes make a type that SPIR-V lacks. These make none.
static const char cautious_pipeline[] =
    "always-inline,cgscc(inline,function(mem2reg,instsimplify,simplifycfg,early-cse<memssa>,sccp,"
    "loop-mssa(loop-rotate,licm),dse,adce,simplifycfg)),globaldce";

void run_passes(PluginHost *host, LLVMModuleRef module, const char *pipeline) {
    // Drivers vectorise across work-items, and better than LLVM can without knowing the device.
    LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
    LLVMPassBuilderOptionsSetLoopVectorization(options, false);
    LLVMPassBuilderOptionsSetLoopInterleaving(options, false);
    LLVMPassBuilderOptionsSetSLPVectorization(options, false);
    LLVMPassBuilderOptionsSetCallGraphProfile(options, false);
    LLVMErrorRef error = LLVMRunPasses(module, pipeline, NULL, options);
    LLVMDisposePassBuilderOptions(options);
    if (!error) return;
    char *message = LLVMGetErrorMessage(error);
    host->error(host, message, "LLVM cannot run its passes");
    LLVMDisposeErrorMessage(message);
}

// SPIR's layout names no native integers, so LLVM would narrow values to any width at all.
static void run_with_native_integers(PluginHost *host, LLVMModuleRef module, const char *pipeline) {
    char layout[MAX_LAYOUT_LENGTH], extended[MAX_LAYOUT_LENGTH * 2];
    (void)snprintf(layout, sizeof layout, "%s", LLVMGetDataLayoutStr(module));
    (void)snprintf(extended, sizeof extended, "%s-n8:16:32:64", layout);
    LLVMSetDataLayout(module, extended);
    run_passes(host, module, pipeline);
    LLVMSetDataLayout(module, layout);
}

LLVMModuleRef optimize_module(PluginHost *host, LLVMModuleRef module, Optimization level) {
    FOR_EACH_FUNCTION(function, module) {
        if (LLVMIsDeclaration(function)) continue;
        // A switch's table would be an integer of odd width, or an array in the wrong space.
        add_string_attribute(function, "no-jump-tables", "true");
        if (level == OPTIMIZE_SIZE) add_flag(function, "optsize");
    }
    LLVMModuleRef attempt = LLVMCloneModule(module);
    run_with_native_integers(host, attempt, standard_pipelines[level]);
    legalize_module(attempt);
    if (is_translatable(attempt)) {
        LLVMDisposeModule(module);
        return attempt;
    }
    LLVMDisposeModule(attempt);
    run_with_native_integers(host, module, cautious_pipeline);
    legalize_module(module);
    return module;
}
