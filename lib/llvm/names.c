// Which functions keep the prefix of plugin/symbol.h in LLVM IR. Within a link all have it, so that
// none is mixed up with a built-in.
#include "plugin/symbol.h"
#include "llvm/passes.h"

// Returns false if another function has the name.
static bool rename_function(LLVMModuleRef module, LLVMValueRef function, const char *name) {
    if (LLVMGetNamedFunction(module, name)) return false;
    LLVMSetValueName2(function, name, strlen(name));
    return true;
}

static void drop_prefix(PluginHost *host, LLVMModuleRef module, LLVMValueRef function) {
    const char *name = llvm_join(host, llvm_name_of(function) + strlen(USER_SYMBOL_PREFIX), "");
    if (!name || rename_function(module, function, name) || !LLVMIsDeclaration(function)) return;
    LLVMReplaceAllUsesWith(function, LLVMGetNamedFunction(module, name));
    LLVMDeleteFunction(function);
}

void llvm_drop_prefixes(PluginHost *host, LLVMModuleRef module) {
    for (LLVMValueRef function = LLVMGetFirstFunction(module), next; function; function = next) {
        next = LLVMGetNextFunction(function);
        if (llvm_starts_with(llvm_name_of(function), USER_SYMBOL_PREFIX) &&
            (LLVMIsDeclaration(function) || host->config->no_standard_header))
            drop_prefix(host, module, function);
    }
}
