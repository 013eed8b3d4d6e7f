// The LLVM plug-in's entry points. Each call has an LLVM context of its own, which owns its
// modules.
#include "plugin_build.h"
#include "llvm/emitter.h"
#include "llvm/passes.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/BitWriter.h>

// Without a handler, LLVM prints its messages and exits after an error.
static void handle_diagnostic(LLVMDiagnosticInfoRef diagnostic, void *user) {
    if (LLVMGetDiagInfoSeverity(diagnostic) != LLVMDSError) return;
    PluginHost *host = user;
    char *text = LLVMGetDiagInfoDescription(diagnostic);
    host->error(host, text, "internal error: LLVM failed");
    LLVMDisposeMessage(text);
}

static LLVMContextRef create_context(PluginHost *host) {
    LLVMContextRef context = LLVMContextCreate();
    LLVMContextSetDiagnosticHandler(context, handle_diagnostic, host);
    return context;
}

static bool verify(PluginHost *host, LLVMModuleRef module) {
    if (host->failed) return false;
    char *message = NULL;
    if (LLVMVerifyModule(module, LLVMReturnStatusAction, &message))
        host->error(host, message, "internal error: the module is not valid LLVM IR");
    LLVMDisposeMessage(message);
    return !host->failed;
}

static void write_module(PluginHost *host, LLVMModuleRef module, LinkedFormat format) {
    if (!verify(host, module)) return;
    if (format == LINKED_LLVM_TEXT) {
        char *text = LLVMPrintModuleToString(module);
        host->write(host, text, strlen(text));
        LLVMDisposeMessage(text);
    } else {
        LLVMMemoryBufferRef bitcode = LLVMWriteBitcodeToMemoryBuffer(module);
        host->write(host, LLVMGetBufferStart(bitcode), LLVMGetBufferSize(bitcode));
        LLVMDisposeMemoryBuffer(bitcode);
    }
}

static void emit(PluginHost *host, const IrModule *ir) {
    LLVMContextRef context = create_context(host);
    LLVMModuleRef module = LLVMModuleCreateWithNameInContext("", context);
    llvm_emit_module(host, ir, module);
    write_module(host, module, LINKED_BITCODE);
    LLVMContextDispose(context);
}

static void add_named_metadata(LLVMModuleRef module, const char *name, LLVMMetadataRef *items,
                               size_t count) {
    LLVMContextRef context = LLVMGetModuleContext(module);
    LLVMMetadataRef node = LLVMMDNodeInContext2(context, items, count);
    LLVMAddNamedMetadataOperand(module, name, LLVMMetadataAsValue(context, node));
}

// Added after linking, which would repeat them for each unit.
static void add_versions(LLVMModuleRef module, unsigned version) {
    LLVMContextRef context = LLVMGetModuleContext(module);
    LLVMMetadataRef language[] = {llvm_metadata_32(context, version / 100),
                                  llvm_metadata_32(context, version / 10 % 10)};
    LLVMMetadataRef spir[] = {llvm_metadata_32(context, version < CL_2_0 ? 1 : version / 100),
                              llvm_metadata_32(context, version < CL_2_0 ? 2 : 0)};
    LLVMMetadataRef producer = llvm_metadata_string(context, "oclcc " OCLCC_VERSION_TEXT);
    add_named_metadata(module, "opencl.ocl.version", language, COUNT_OF(language));
    add_named_metadata(module, "opencl.spir.version", spir, COUNT_OF(spir));
    add_named_metadata(module, "llvm.ident", &producer, 1);
}

static void link(PluginHost *host, const ModuleBytes *units, size_t count, Optimization level,
                 LinkedFormat format) {
    LLVMContextRef context = create_context(host);
    LLVMModuleRef module = llvm_link_units(host, context, units, count);
    if (module) {
        LLVMSetModuleIdentifier(module, "", 0);
        add_versions(module, host->config->language_version);
        if (level != OPTIMIZE_NONE) module = llvm_optimize_module(host, module, level);
        llvm_legalize_functions(module);
        llvm_legalize_initializers(host, module);
        if (format == LINKED_SPIRV)
            llvm_prepare_for_spirv(host, module);
        else
            llvm_drop_prefixes(host, module);
        write_module(host, module, format);
    }
    LLVMContextDispose(context);
}

PLUGIN_EXPORT const LlvmPlugin PLUGIN_TABLE = {OCLCC_BUILD_ID, LLVM_VERSION_MAJOR, OCLCC_LLVM_TOOLS,
                                               emit, link};
