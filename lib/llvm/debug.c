// Line tables, for -g.
#include "plugin_build.h"
#include "llvm/emitter.h"

#include <llvm-c/DebugInfo.h>

enum { DWARF_VERSION = 5 };

// No directory is recorded, so the output does not depend on where the compiler ran.
static LLVMMetadataRef file_node(Emitter *e, const char *name) {
    return LLVMDIBuilderCreateFile(e->debug.builder, name, strlen(name), "", 0);
}

static void add_module_flag(Emitter *e, const char *name, uint32_t value) {
    LLVMAddModuleFlag(e->module, LLVMModuleFlagBehaviorWarning, name, strlen(name),
                      llvm_metadata_32(e->context, value));
}

static void begin_unit(Emitter *e, const char *file) {
    static const char producer[] = "oclcc " OCLCC_VERSION_TEXT;
    e->debug.builder = LLVMCreateDIBuilder(e->module);
    e->debug.unit = LLVMDIBuilderCreateCompileUnit(
        e->debug.builder, LLVMDWARFSourceLanguageOpenCL, file_node(e, file), producer,
        strlen(producer), false, "", 0, 0, "", 0, LLVMDWARFEmissionLineTablesOnly, 0, false, false,
        "", 0, "", 0);
    add_module_flag(e, "Dwarf Version", DWARF_VERSION);
    add_module_flag(e, "Debug Info Version", LLVMDebugMetadataVersion());
}

static void set_place(Emitter *e, Place place) {
    DebugInfo *debug = &e->debug;
    if (place.file != debug->file) {
        debug->file = place.file;
        debug->scope = LLVMDIBuilderCreateLexicalBlock(debug->builder, debug->function,
                                                       file_node(e, place.file), place.line, 0);
    }
    LLVMSetCurrentDebugLocation2(
        e->builder,
        LLVMDIBuilderCreateDebugLocation(e->context, place.line, place.column, debug->scope, NULL));
}

void llvm_debug_begin_function(Emitter *e, LLVMValueRef target, const IrFunction *function) {
    if (!e->config->debug_info) return;
    DebugInfo *debug = &e->debug;
    debug->function = NULL;
    LLVMSetCurrentDebugLocation2(e->builder, NULL);
    if (function->loc == NO_LOC) return; // one of the compiler's own
    Place place = e->host->place(e->host, function->loc);
    if (!debug->builder) begin_unit(e, place.file);

    const Ident *ident = function->source ? function->source->decl->name : NULL;
    const char *symbol = llvm_name_of(target), *name = ident ? ident->text : symbol;
    LLVMMetadataRef file = file_node(e, place.file);
    LLVMMetadataRef type =
        LLVMDIBuilderCreateSubroutineType(debug->builder, file, NULL, 0, LLVMDIFlagZero);
    debug->function = debug->scope = LLVMDIBuilderCreateFunction(
        debug->builder, file, name, strlen(name), symbol, strlen(symbol), file, place.line, type,
        LLVMGetLinkage(target) == LLVMInternalLinkage, true, place.line, LLVMDIFlagPrototyped,
        false);
    debug->file = place.file;
    LLVMSetSubprogram(target, debug->function);
    set_place(e, place);
}

// An instruction with no place of its own keeps that of the one before.
void llvm_debug_set_location(Emitter *e, Loc loc) {
    if (e->debug.function && loc != NO_LOC) set_place(e, e->host->place(e->host, loc));
}

void llvm_debug_finish(Emitter *e) {
    if (!e->debug.builder) return;
    LLVMDIBuilderFinalize(e->debug.builder);
    LLVMDisposeDIBuilder(e->debug.builder);
}
