// Declares variables at module scope on first use, each after those that its initialiser names.
#include "spirv/state.h"

#include "source/diagnostic.h"

static void declare_variable(SpirvWriter *w, SpvId id, SpvId type, SpvStorageClass storage,
                             SpvId initializer) {
    if (w->variable_count++ == SPIRV_MAX_GLOBAL_VARIABLES)
        spirv_exceed_limit(w, SPIRV_MAX_GLOBAL_VARIABLES, "variables at module scope");
    const uint32_t operands[] = {type, id, storage, initializer};
    spirv_append(w, SECTION_DECLARATIONS, SpvOpVariable, operands, initializer ? 4 : 3);
}

static GlobalRecord *record_of(SpirvWriter *w, const IrGlobal *global) {
    if (global->id >= w->globals.count) SPIRV_COVER(w, &w->globals, w->module->globals.count);
    GlobalRecord **record = &w->globals.items[global->id];
    if (!*record) {
        *record = ARENA_NEW(&w->cx->arena, GlobalRecord);
        (*record)->use.kind = USE_GLOBAL;
        (*record)->global = global;
    }
    return *record;
}

static void find_addresses(SpirvWriter *w, const IrValue *constant, UseList *found) {
    if (constant->op == IR_GLOBAL) LIST_PUSH(w->cx, found, &record_of(w, constant->global)->use);
    for (uint32_t i = 0; i < constant->count; i++)
        if (constant->operands[i]->op != IR_CONSTANT)
            find_addresses(w, constant->operands[i], found);
}

static void list_dependencies(SpirvWriter *w, GlobalRecord *record) {
    UseList found = {0};
    if (record->global->initializer) find_addresses(w, record->global->initializer, &found);
    record->use.uses = arena_copy(&w->cx->arena, found.items, found.count * sizeof(SpirvUse *));
    record->use.count = (uint32_t)found.count;
    record->use.is_complete = true;
    LIST_RELEASE(w->cx, &found);
}

static void write_global(SpirvWriter *w, GlobalRecord *record) {
    const IrGlobal *global = record->global;
    w->loc = global->loc ? global->loc : w->loc;
    SpvId type = spirv_type(w, global->address->type);
    SpvId initializer = global->initializer ? spirv_declare_constant(w, global->initializer) : 0;
    SpvId id = record->use.word = spirv_new_id(w);
    declare_variable(w, id, type, spirv_storage_class(global->space), initializer);
    spirv_name(w, id, global->name);
    if (global->is_constant) SPIRV_DECORATE(w, id, SpvDecorationConstant);
    SPIRV_DECORATE(w, id, SpvDecorationAlignment, global->alignment);
    if (global->linkage == LINKAGE_EXPORT) spirv_export(w, id, global->name, global->is_weak);
    if (global->linkage == LINKAGE_IMPORT) spirv_link(w, id, global->name, SpvLinkageTypeImport);
}

static _Noreturn void refuse_cycle(SpirvWriter *w, const IrGlobal *global) {
    fatal_at(w->cx, global->loc,
             "the initializer of '%s' depends on that variable's own address, which SPIR-V cannot "
             "express; assign the pointer in a kernel instead",
             global->name);
}

GlobalRecord *spirv_declare_global(SpirvWriter *w, const IrGlobal *global) {
    GlobalRecord *wanted = record_of(w, global);
    if (wanted->use.word) return wanted;
    Loc loc = w->loc;
    LIST(GlobalRecord *) waiting = {0};
    for (GlobalRecord *at = wanted; !wanted->use.word;) {
        if (!at->use.is_complete) list_dependencies(w, at);
        if (at->next_use == at->use.count) {
            write_global(w, at);
            if (waiting.count) at = LIST_POP(&waiting);
            continue;
        }
        GlobalRecord *needed = (GlobalRecord *)at->use.uses[at->next_use++];
        if (needed->use.word) continue;
        if (needed->use.is_complete) refuse_cycle(w, needed->global);
        LIST_PUSH(w->cx, &waiting, at);
        at = needed;
    }
    LIST_RELEASE(w->cx, &waiting);
    w->loc = loc;
    return wanted;
}

SpvId spirv_zeros(SpirvWriter *w, uint64_t size, unsigned alignment) {
    IrModule *module = w->module;
    void **slot = table_slot_for(w->cx, &w->zeros, size << 5 | (unsigned)__builtin_ctz(alignment));
    if (!*slot) {
        const IrType *type = ir_type_array(module, ir_type_int(module, 8), size);
        const char *name = arena_format(&w->cx->arena, ".zeros.%zu", module->globals.count);
        IrGlobal *global = ir_global_create(module, name, type, SPACE_CONSTANT);
        global->initializer = ir_null(module, type);
        global->alignment = alignment;
        global->is_constant = true;
        *slot = global->address;
    }
    return spirv_value(w, *slot);
}

SpvId spirv_load_input(SpirvWriter *w, SpvBuiltIn input, const IrType *type) {
    size_t index = 0;
    while (index < w->inputs.count && w->inputs.items[index].input != input) index++;
    if (index == w->inputs.count) {
        assert(index < MAX_INPUTS);
        SpvId id = w->first_input + (SpvId)index;
        declare_variable(w, id, spirv_input_pointer_type(w, type), SpvStorageClassInput, 0);
        SPIRV_DECORATE(w, id, SpvDecorationBuiltIn, input);
        SPIRV_DECORATE(w, id, SpvDecorationConstant);
        LIST_PUSH(w->cx, &w->inputs, (InputRecord){input, id});
    }
    w->current->inputs |= 1ULL << index;
    return SPIRV_EMIT(w, SpvOpLoad, spirv_type(w, type), w->inputs.items[index].id);
}
