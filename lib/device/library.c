// Compiles the library's text into the program's module.
#include "device/library.h"

#include "language/config.h"
#include "parse/parse.h"
#include "source/diagnostic.h"

static const char NAME_PREFIX[] = "__oclcc_";

DeviceLibrary *device_library(IrModule *module) {
    if (module->device) return module->device;
    DeviceLibrary *library = ARENA_NEW(&module->cx->arena, DeviceLibrary);
    library->cx = module->cx;
    library->module = module;
    device_index_pieces(module->cx, &library->pieces);
    return module->device = library;
}

bool device_owns(const IrFunction *function) {
    return function->loc == NO_LOC &&
           strncmp(function->name, NAME_PREFIX, strlen(NAME_PREFIX)) == 0;
}

static void swap_worlds(DeviceLibrary *library) {
    Context *cx = library->cx;
    DeviceWorld other = library->world;
    library->world =
        (DeviceWorld){cx->idents, cx->config, cx->sources, cx->diagnostics, cx->error_count};
    cx->idents = other.idents;
    cx->config = other.config;
    cx->sources = other.sources;
    cx->diagnostics = other.diagnostics;
    cx->error_count = other.error_count;
}

static void start_unit(DeviceLibrary *library) {
    Context *cx = library->cx;
    const Config *program = library->world.config;
    config_start(cx);
    cx->config->language_version = CL_3_0;
    cx->config->contraction = CONTRACT_OFF;
    cx->config->address_bits = program->address_bits;
    cx->config->targets_ptx = program->targets_ptx;
    cx->config->compute_capability = program->compute_capability;
    features_resolve(cx);
    diagnostics_start(cx);
    warnings_silence(cx);

    library->unit.cx = cx;
    types_init(&library->unit.types, cx);
    library->builtins = builtins_create(&library->unit.types);
    library->codegen = codegen_create(&library->unit, library->module);
}

static void parse_round(DeviceLibrary *library) {
    Context *cx = library->cx;
    sources_start(cx);
    FileContents text = {.text = library->text.items, .size = library->text.count};
    Preprocessor *pp = preprocessor_create(cx, (FileProvider){0}, "<device library>", text);
    preprocessor_pragmas(pp)->half_enabled = true;
    parse_into(&library->unit, library->builtins, pp);
    library->text.count = 0;
}

// The library's locations mean nothing among the program's sources.
static void adopt_function(Context *cx, IrFunction *function) {
    function->name = ARENA_JOIN(&cx->arena, NAME_PREFIX, function->name);
    function->loc = NO_LOC;
    for (uint32_t i = 0; i < function->block_count; i++)
        for (IrValue *at = function->blocks[i]->first; at; at = at->next) at->loc = NO_LOC;
}

static IrFunction *lower_named(DeviceLibrary *library, const char *name) {
    Context *cx = library->cx;
    IrModule *module = library->module;
    size_t first_function = module->functions.count, first_global = module->globals.count;
    const Decl *decl = ident_from(cx, name)->decl;
    assert(decl && decl->kind == DECL_FUNCTION);
    IrFunction *function = codegen_function(library->codegen, decl->function);

    for (size_t i = first_function; i < module->functions.count; i++)
        adopt_function(cx, module->functions.items[i]);
    for (size_t i = first_global; i < module->globals.count; i++) {
        IrGlobal *global = module->globals.items[i];
        global->name = ARENA_JOIN(&cx->arena, NAME_PREFIX, global->name);
        global->loc = NO_LOC;
    }
    return function;
}

IrFunction *device_compile(DeviceLibrary *library, const char *name) {
    Context *cx = library->cx;
    swap_worlds(library);
    if (!library->codegen) start_unit(library);
    if (library->text.count) parse_round(library);
    IrFunction *function = cx->error_count ? NULL : lower_named(library, name);
    const Diagnostic *mistake = diagnostics_first(cx);
    swap_worlds(library);
    if (mistake)
        fatal_at(cx, NO_LOC, "internal error: lib/device/%s:%u: %s",
                 mistake->place.file ? mistake->place.file : "", mistake->place.line,
                 mistake->message);
    return function;
}

IrFunction *device_function(IrModule *module, const char *name) {
    DeviceLibrary *library = device_library(module);
    device_write_helper(library, name);
    return device_compile(library, name);
}
