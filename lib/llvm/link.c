// Joins the units' modules into one.
#include "llvm/passes.h"

#include <llvm-c/BitReader.h>
#include <llvm-c/Linker.h>

static LLVMModuleRef read_unit(PluginHost *host, LLVMContextRef context, const ModuleBytes *unit) {
    LLVMMemoryBufferRef buffer =
        LLVMCreateMemoryBufferWithMemoryRangeCopy(unit->data, unit->size, unit->name);
    LLVMModuleRef module = NULL;
    if (LLVMParseBitcodeInContext2(context, buffer, &module))
        host->error(host, NULL, "internal error: cannot read the bitcode of '%s'", unit->name);
    LLVMDisposeMemoryBuffer(buffer);
    return module;
}

static const char *declared_name(LLVMValueRef symbol) {
    const char *name = llvm_name_of(symbol);
    return llvm_starts_with(name, KERNEL_BODY_PREFIX) ? name + strlen(KERNEL_BODY_PREFIX) : name;
}

static bool is_internal(LLVMValueRef symbol) {
    return LLVMGetLinkage(symbol) == LLVMInternalLinkage;
}

static bool is_strong_definition(LLVMValueRef symbol) {
    return !LLVMIsDeclaration(symbol) && LLVMGetLinkage(symbol) == LLVMExternalLinkage;
}

static bool have_same_type(LLVMValueRef first, LLVMValueRef second) {
    if (LLVMGetValueKind(first) != LLVMGetValueKind(second)) return false;
    if (!LLVMIsAFunction(first)) return LLVMTypeOf(first) == LLVMTypeOf(second); // their spaces
    return LLVMGlobalGetValueType(first) == LLVMGlobalGetValueType(second) &&
           llvm_is_kernel(first) == llvm_is_kernel(second);
}

// LLVM's linker would accept a mismatch, and the optimiser would then delete the calls.
static void check_symbol(PluginHost *host, LLVMModuleRef linked, LLVMValueRef symbol,
                         const char *unit) {
    LLVMValueRef earlier = LLVMGetNamedFunction(linked, llvm_name_of(symbol));
    if (!earlier) earlier = LLVMGetNamedGlobal(linked, llvm_name_of(symbol));
    if (!earlier || is_internal(earlier) || is_internal(symbol)) return;
    if (is_strong_definition(earlier) && is_strong_definition(symbol))
        host->error(host, NULL, "duplicate symbol '%s' in '%s'", declared_name(symbol), unit);
    else if (!have_same_type(earlier, symbol))
        host->error(host, NULL, "'%s' has another type in '%s' than in an earlier source",
                    declared_name(symbol), unit);
}

// Destroys `module`.
static void add_unit(PluginHost *host, LLVMModuleRef linked, LLVMModuleRef module,
                     const char *name) {
    FOR_EACH_FUNCTION(function, module) check_symbol(host, linked, function, name);
    FOR_EACH_VARIABLE(variable, module) check_symbol(host, linked, variable, name);
    if (host->failed)
        LLVMDisposeModule(module);
    else if (LLVMLinkModules2(linked, module))
        host->error(host, NULL, "internal error: cannot link '%s'", name);
}

static void hide(LLVMValueRef symbol) {
    if (!LLVMIsDeclaration(symbol)) LLVMSetLinkage(symbol, LLVMInternalLinkage);
}

static bool is_import(LLVMValueRef symbol) {
    static const char mark[] = USER_FUNCTION_ATTRIBUTE;
    if (!LLVMIsDeclaration(symbol) || !LLVMGetFirstUse(symbol)) return false;
    return !LLVMIsAFunction(symbol) ||
           LLVMGetStringAttributeAtIndex(symbol, FUNCTION_INDEX, mark, strlen(mark));
}

static void require_definition(PluginHost *host, LLVMValueRef symbol) {
    if (is_import(symbol)) host->error(host, NULL, "undefined symbol '%s'", declared_name(symbol));
}

// Keeps only what the kernels reach, all of which must be defined.
static void make_executable(PluginHost *host, LLVMModuleRef module) {
    FOR_EACH_FUNCTION(function, module) if (!llvm_is_kernel(function)) hide(function);
    FOR_EACH_VARIABLE(variable, module) hide(variable);
    llvm_run_passes(host, module, "globaldce");
    FOR_EACH_FUNCTION(function, module) require_definition(host, function);
    FOR_EACH_VARIABLE(variable, module) require_definition(host, variable);
}

LLVMModuleRef llvm_link_units(PluginHost *host, LLVMContextRef context, const ModuleBytes *units,
                              size_t count) {
    LLVMModuleRef linked = read_unit(host, context, &units[0]);
    if (!linked) return NULL;
    for (size_t i = 1; i < count && !host->failed; i++) {
        LLVMModuleRef module = read_unit(host, context, &units[i]);
        if (module) add_unit(host, linked, module, units[i].name);
    }
    if (count > 1 && !host->config->export_functions && !host->failed)
        make_executable(host, linked);
    return host->failed ? NULL : linked;
}
