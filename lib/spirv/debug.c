// Line information for -g. Drivers built on llvm-spirv drop an OpLine unless a DebugScope is in
// force, so each function also gets the least of OpenCL.DebugInfo.100 that makes one, if the
// device takes that set. Mesa aborts on it.
#include "spirv/state.h"

#include "source/source.h"

#include <spirv/unified1/OpenCLDebugInfo100.h>

enum { DEBUG_INFO_VERSION = 0x10000, DWARF_VERSION = 4 };

typedef struct {
    SpvId name, source;
} DebugFile;

struct DebugState {
    Table files; // by name
    const DebugFile *main_file;
    bool has_scopes;
    SpvId unit, function_type;

    bool is_placed; // false for a function of the compiler's own, which gets no lines
    SpvId function;
    const DebugFile *function_file;
    const DebugFile *scope_file; // NULL at the start of a block
    Place place;
};

static SpvId describe(SpirvWriter *w, Section section, const uint32_t *operands, size_t count) {
    SpvId type = spirv_type(w, ir_type_basic(w->module, IR_TYPE_VOID));
    if (!w->debug_import) w->debug_import = spirv_new_id(w);
    uint32_t *words = spirv_reserve(w, section, SpvOpExtInst, count + 3);
    words[0] = type;
    words[2] = w->debug_import;
    memcpy(words + 3, operands, count * sizeof *words);
    return words[1] = spirv_new_id(w);
}

#define DESCRIBE(w, ...) describe(w, SECTION_DECLARATIONS, SPIRV_WORDS(__VA_ARGS__))

static const DebugFile *find_file(SpirvWriter *w, const char *name) {
    void **slot = table_slot_for(w->cx, &w->debug->files, (uintptr_t)name);
    if (!*slot) {
        DebugFile *file = ARENA_NEW(&w->cx->arena, DebugFile);
        file->name = spirv_string(w, name ? name : "");
        if (w->debug->has_scopes)
            file->source = DESCRIBE(w, OpenCLDebugInfo100DebugSource, file->name);
        *slot = file;
    }
    return *slot;
}

// The unit goes by the file of its last kernel, which is less often a header than its first.
static Loc main_location(const SpirvWriter *w) {
    for (size_t i = w->order.count; i-- > 0;)
        if (w->order.items[i]->function->is_kernel) return w->order.items[i]->function->loc;
    return LIST_LAST(&w->order)->function->loc;
}

void spirv_debug_start(SpirvWriter *w) {
    if (!w->order.count) return;
    DebugState *debug = w->debug = ARENA_NEW(&w->cx->arena, DebugState);
    debug->has_scopes = has_feature(w->cx, FEATURE_KHR_SPIRV_EXTENDED_DEBUG_INFO);
    debug->main_file = find_file(w, source_place(w->cx, main_location(w)).file);
    if (!debug->has_scopes) return;
    debug->unit = DESCRIBE(w, OpenCLDebugInfo100DebugCompilationUnit, DEBUG_INFO_VERSION,
                           DWARF_VERSION, debug->main_file->source, SpvSourceLanguageOpenCL_C);
    SpvId result = spirv_type(w, ir_type_basic(w->module, IR_TYPE_VOID));
    debug->function_type = DESCRIBE(w, OpenCLDebugInfo100DebugTypeFunction, 0, result);
}

SpvId spirv_debug_main_file(const SpirvWriter *w) {
    return w->debug ? w->debug->main_file->name : 0;
}

void spirv_debug_function(SpirvWriter *w, const FunctionRecord *record) {
    DebugState *debug = w->debug;
    const IrFunction *function = record->function;
    debug->is_placed = function->loc != NO_LOC;
    if (!debug->is_placed || !debug->has_scopes) return;
    Place place = source_place(w->cx, function->loc);
    const DebugFile *file = debug->function_file = find_file(w, place.file);
    const Ident *source_name = function->source ? function->source->decl->name : NULL;
    SpvId link_name = spirv_string(w, function->name), name = link_name;
    if (source_name && !ident_is(source_name, function->name))
        name = spirv_string(w, source_name->text);
    uint32_t flags = OpenCLDebugInfo100FlagIsDefinition | OpenCLDebugInfo100FlagPrototyped;
    if (function->linkage == LINKAGE_INTERNAL) flags |= OpenCLDebugInfo100FlagIsLocal;
    debug->function =
        DESCRIBE(w, OpenCLDebugInfo100DebugFunction, name, debug->function_type, file->source,
                 place.line, place.column, debug->unit, link_name, flags, place.line, record->id);
}

void spirv_debug_block(SpirvWriter *w) {
    w->debug->scope_file = NULL;
    w->debug->place = (Place){0};
}

// Drivers take a line's file from its scope, so lines from another file need a scope of their own.
static void enter_scope(SpirvWriter *w, const DebugFile *file, Place place) {
    DebugState *debug = w->debug;
    SpvId scope = debug->function;
    if (file != debug->function_file)
        scope = DESCRIBE(w, OpenCLDebugInfo100DebugLexicalBlock, file->source, place.line,
                         place.column, scope);
    describe(w, SECTION_CODE, SPIRV_WORDS(OpenCLDebugInfo100DebugScope, scope));
}

void spirv_debug_line(SpirvWriter *w, Loc loc) {
    DebugState *debug = w->debug;
    if (!debug->is_placed) return;
    Place place = source_place(w->cx, loc);
    if (debug->scope_file && place.file == debug->place.file && place.line == debug->place.line &&
        place.column == debug->place.column)
        return;
    const DebugFile *file = find_file(w, place.file);
    if (debug->has_scopes && file != debug->scope_file) enter_scope(w, file, place);
    debug->scope_file = file;
    SPIRV_EMIT_VOID(w, SpvOpLine, file->name, place.line, place.column);
    debug->place = place;
}
