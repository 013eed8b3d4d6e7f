// Writes the kernels and exports, and whatever they turn out to use.
#include "ptx/writer.h"

enum { CONSTANT_BANK_SIZE = 65536 };

static bool is_plain(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

// See items.h for the form of names.
static const char *spell_name(PtxWriter *w, const char *name, Linkage linkage) {
    Context *cx = w->cx;
    Buffer text = {0};
    for (const char *at = name; *at; at++) {
        bool is_leading_digit = at == name && *at >= '0' && *at <= '9';
        if (is_plain(*at) && !is_leading_digit)
            LIST_PUSH(cx, &text, *at);
        else if (linkage == LINKAGE_INTERNAL)
            LIST_PUSH(cx, &text, '_');
        else
            buffer_format(cx, &text, "_$%02X", (uint8_t)*at);
    }
    LIST_PUSH(cx, &text, '$');
    if (linkage == LINKAGE_INTERNAL) buffer_format(cx, &text, "%zu", w->symbols.count);
    return buffer_finish(cx, &text);
}

PtxSymbol *ptx_add_symbol(PtxWriter *w, PtxItemKind kind, const char *name, Linkage linkage) {
    PtxSymbol *symbol = ARENA_NEW(&w->cx->arena, PtxSymbol);
    symbol->item = (PtxItem){.name = name, .kind = kind, .linkage = linkage};
    if (kind != PTX_KERNEL) symbol->item.name = spell_name(w, name, linkage);
    symbol->number = (uint32_t)w->symbols.count;
    LIST_PUSH(w->cx, &w->symbols, symbol);
    return symbol;
}

PtxSymbol *ptx_add_data(PtxWriter *w, const char *before, const char *name, const char *after) {
    PtxSymbol *symbol = ptx_add_symbol(w, PTX_DATA, name, LINKAGE_INTERNAL);
    symbol->item.text = ARENA_JOIN(&w->cx->arena, before, " ", symbol->item.name, after, ";\n");
    symbol->item.size = strlen(symbol->item.text);
    return symbol;
}

PtxValue ptx_symbol(const PtxSymbol *symbol) {
    return (PtxValue){.kind = PTX_SYMBOL, .bank = PTX_64, .number = symbol->number};
}

static void check_defined(PtxWriter *w, Linkage linkage, const char *name, Loc loc) {
    if (linkage == LINKAGE_IMPORT && !w->cx->config->export_functions)
        error_at(w->cx, loc, "'%s' is used but not defined; use -c to link it in later", name);
}

static PtxSymbol *function_symbol(PtxWriter *w, const IrFunction *function) {
    PtxSymbol **slot = &w->functions[function->id];
    if (*slot) return *slot;
    check_defined(w, function->linkage, function->name, function->loc);
    *slot = ptx_add_symbol(w, PTX_FUNCTION, function->name, function->linkage);
    (*slot)->function = function;
    (*slot)->item.is_weak = function->is_weak;
    return *slot;
}

static PtxSymbol *global_symbol(PtxWriter *w, const IrGlobal *global) {
    PtxSymbol **slot = &w->globals[global->id];
    if (*slot) return *slot;
    check_defined(w, global->linkage, global->name, global->loc);
    *slot = ptx_add_symbol(w, PTX_DATA, global->name, global->linkage);
    (*slot)->global = global;
    (*slot)->item.is_weak = global->is_weak;
    return *slot;
}

PtxValue ptx_function(PtxWriter *w, const IrFunction *function) {
    return ptx_symbol(function_symbol(w, function));
}

PtxValue ptx_global(PtxWriter *w, const IrGlobal *global) {
    return ptx_symbol(global_symbol(w, global));
}

void ptx_mark_line(PtxWriter *w, Loc loc) {
    Place place = source_place(w->cx, loc);
    if (!place.file || memcmp(&place, &w->place, sizeof place) == 0) return;
    size_t file = 0;
    while (file < w->files.count && w->files.items[file] != place.file) file++;
    if (file == w->files.count) LIST_PUSH(w->cx, &w->files, place.file);
    ptx_print(w, "\t.loc %u %u %u\n", (unsigned)file + 1, place.line, place.column);
    w->place = place;
}

// A string in PTX holds only ASCII, and has no escapes.
static void print_files(PtxWriter *w, Buffer *output) {
    for (size_t i = 0; i < w->files.count; i++) {
        buffer_format(w->cx, output, "\n.file %zu \"", i + 1);
        for (const char *at = w->files.items[i]; *at; at++) {
            bool is_allowed = *at >= ' ' && *at <= '~' && *at != '"';
            LIST_PUSH(w->cx, output, *at == '\\' ? '/' : is_allowed ? *at : '?');
        }
        buffer_append_string(w->cx, output, "\"\n");
    }
}

static void add_kernel(PtxWriter *w, const IrFunction *kernel) {
    static const char reserved[][14] = {"_", "WARP_SZ", "function_name", "inlined_at"};
    bool is_allowed = kernel->name[0] < '0' || kernel->name[0] > '9';
    for (const char *at = kernel->name; *at; at++) is_allowed &= is_plain(*at);
    for (size_t i = 0; i < COUNT_OF(reserved); i++)
        is_allowed &= strcmp(kernel->name, reserved[i]) != 0;
    if (!is_allowed)
        error_at(w->cx, kernel->loc, "a kernel in PTX cannot be named '%s'", kernel->name);
    PtxSymbol *symbol = ptx_add_symbol(w, PTX_KERNEL, kernel->name, LINKAGE_EXPORT);
    symbol->function = kernel;
}

static void add_roots(PtxWriter *w) {
    bool is_library = w->cx->config->export_functions;
    for (size_t i = 0; i < w->module->functions.count; i++) {
        const IrFunction *function = w->module->functions.items[i];
        if (function->is_analysis_only || !function->block_count) continue;
        if (function->is_kernel) add_kernel(w, function);
        if (is_library && function->linkage == LINKAGE_EXPORT) function_symbol(w, function);
    }
    for (size_t i = 0; is_library && i < w->module->globals.count; i++)
        if (w->module->globals.items[i]->linkage == LINKAGE_EXPORT)
            global_symbol(w, w->module->globals.items[i]);
}

// The spaces, as a set, whose pointers the function may compare with null.
static unsigned compared_spaces(const IrFunction *function) {
    unsigned spaces = 0;
    for (uint32_t i = 0; i < function->block_count; i++) {
        for (const IrValue *at = function->blocks[i]->first; at; at = at->next) {
            if (at->op == IR_POINTER_TO_INTEGER || at->op == IR_SPACE_CAST)
                spaces |= 1U << at->operands[0]->type->space;
        }
    }
    return spaces;
}

static bool takes_constant_pointer(const IrFunction *function) {
    for (size_t i = 0; i < function->type->count; i++)
        if (function->type->members[i]->space == SPACE_CONSTANT) return true;
    return false;
}

static void plan_memory(PtxWriter *w) {
    // Other units may do anything with a pointer.
    bool is_library = w->cx->config->export_functions, has_constant_arguments = is_library;
    unsigned compared = is_library ? ~0U : 0;
    for (size_t i = 0; i < w->module->functions.count; i++) {
        const IrFunction *function = w->module->functions.items[i];
        if (function->is_analysis_only) continue;
        compared |= compared_spaces(function);
        has_constant_arguments |= function->is_kernel && takes_constant_pointer(function);
    }
    w->marks_local_addresses = compared >> SPACE_LOCAL & 1;
    w->pads_private_variables = compared >> SPACE_PRIVATE & 1;
    w->has_null_guard = compared >> SPACE_CONSTANT & 1;

    // Once a kernel takes a constant pointer, the assembler lifts the limit by itself.
    uint64_t size = w->has_null_guard;
    for (size_t i = 0; i < w->module->globals.count; i++) {
        const IrGlobal *global = w->module->globals.items[i];
        if (global->space == SPACE_CONSTANT)
            size = align_up(size, global->alignment) + global->type->size;
    }
    w->keeps_constants_in_global = size > CONSTANT_BANK_SIZE && !has_constant_arguments;
}

static void write_item(PtxWriter *w, PtxSymbol *symbol) {
    w->current = symbol;
    w->code.count = w->uses.count = 0;
    ArenaMark mark = arena_mark(&w->cx->scratch);
    if (symbol->function)
        ptx_write_function(w, symbol->function);
    else
        ptx_write_global(w, symbol->global);
    arena_rewind(&w->cx->scratch, mark);

    PtxItem *item = &symbol->item;
    item->text = arena_copy(&w->cx->arena, w->code.items, w->code.count);
    item->size = w->code.count;
    item->uses = arena_copy(&w->cx->arena, w->uses.items, w->uses.count * sizeof(PtxItem *));
    item->use_count = w->uses.count;
}

// NVIDIA's own compiler ignores the attribute, so portable programs carry it there. That is
// harmless unless they can see the sub-groups.
static void check_sub_group_sizes(PtxWriter *w) {
    if (!w->uses_sub_groups && !w->cx->config->export_functions) return;
    for (size_t i = 0; i < w->symbols.count; i++) {
        const IrFunction *kernel = w->symbols.items[i]->function;
        if (w->symbols.items[i]->item.kind != PTX_KERNEL || !kernel->source) continue;
        unsigned size = kernel->source->attributes.sub_group_size;
        if (size && size != PTX_SUB_GROUP_SIZE)
            error_at(w->cx, kernel->loc,
                     "sub-groups have 32 work-items in PTX, but '%s' requires %u", kernel->name,
                     size);
    }
}

void ptx_write(IrModule *module, Buffer *output) {
    Context *cx = module->cx;
    const Config *config = cx->config;
    PtxWriter *w = ARENA_NEW(&cx->arena, PtxWriter);
    w->cx = cx;
    w->module = module;
    w->functions = ARENA_ARRAY(&cx->arena, PtxSymbol *, module->functions.count);
    w->globals = ARENA_ARRAY(&cx->arena, PtxSymbol *, module->globals.count);
    w->flush = config->denormals_are_zero || config->unsafe_math ? ".ftz" : "";
    plan_memory(w);
    add_roots(w);

    PtxItems items = {0};
    for (size_t i = 0; i < w->symbols.count; i++) {
        PtxSymbol *symbol = w->symbols.items[i];
        if (!symbol->item.text) write_item(w, symbol);
        LIST_PUSH(cx, &items, &symbol->item);
    }
    LIST_RELEASE(cx, &w->code);
    check_sub_group_sizes(w);
    PtxHeader header = {config->compute_capability, config->export_functions, w->has_null_guard};
    PtxItems ordered = ptx_order_items(cx, &items, header.is_library);
    ptx_print_items(cx, header, &ordered, output);
    print_files(w, output);
}
