// The wrappers through which kernels and exported functions start their checked bodies, and the
// arguments that -fsanitize-arguments adds to kernels.
#include "sanitize/internal.h"
#include "source/diagnostic.h"

// lib/device/sanitize.cl has the first two as well.
enum { GLOBAL_REPORTED_WORDS = 4096, LOCAL_REPORTED_WORDS = 32, LEAST_LOCAL_MEMORY = 32 << 10 };

typedef struct {
    IrFunction *function;
    const IrType *signature;
    LocalUse local;
    bool checks_races;
    // With -fsanitize-arguments; else NULL.
    IrValue *reported, **sizes, *cells, *cells_size;
} Entry;

static bool is_buffer(const IrParameter *parameter) {
    return is_pointer(parameter->value) && parameter->value->type->space != SPACE_PRIVATE;
}

static void add_parameter(Sanitizer *s, IrFunction *function, const IrType **types, size_t *count,
                          const IrType *type) {
    IrBuilder b = {.module = s->module, .function = function};
    IrValue *value = ir_create(&b, IR_PARAMETER, type, NULL, 0);
    value->bits = value->id = (uint32_t)*count;
    function->parameters[*count].value = value;
    types[(*count)++] = type;
}

// Writers describe a kernel's arguments from its source, so that gets the new ones too.
static void declare_hidden_parameters(Sanitizer *s, IrFunction *kernel, size_t first) {
    Arena *arena = &s->cx->arena;
    Types *types = &s->module->unit->types;
    size_t count = kernel->type->count;
    Function *source = arena_copy(arena, kernel->source, sizeof *source);
    const Type **parameter_types = ARENA_ARRAY(arena, const Type *, count);
    source->parameters = ARENA_ARRAY(arena, Decl *, count);
    for (size_t i = 0; i < count; i++) {
        Decl *decl = i < first ? kernel->source->parameters[i] : ARENA_NEW(arena, Decl);
        if (i >= first) {
            const IrType *type = kernel->type->members[i];
            decl->storage = STORAGE_PARAMETER;
            decl->name = ident_from(s->cx, arena_format(arena, "__cl_sanitize_%zu", i - first));
            decl->loc = kernel->loc;
            decl->type =
                type->kind == IR_TYPE_POINTER
                    ? type_pointer(types, type_qualified(types, type_basic(types, TYPE_UINT), 0,
                                                         type->space))
                    : type_basic(types, TYPE_ULONG);
            kernel->parameters[i].alignment =
                type->kind == IR_TYPE_POINTER ? s->word->alignment : 0;
        }
        kernel->parameters[i].decl = source->parameters[i] = decl;
        parameter_types[i] = decl->type->bare;
    }
    source->decl = arena_copy(arena, source->decl, sizeof(Decl));
    source->decl->type =
        type_function(types, source->decl->type->element, parameter_types, count, false);
    kernel->source = source;
}

// The body has taken the old parameters.
static void make_parameters(Sanitizer *s, Entry *entry, bool has_hidden) {
    IrFunction *function = entry->function;
    const IrParameter *old = function->parameters;
    size_t own = entry->signature->count, most = 2 * own + 3, count = 0;
    const IrType **types = ARENA_ARRAY(&s->cx->scratch, const IrType *, most);
    const IrType *size = ir_type_int(s->module, 64);
    function->parameters = ARENA_ARRAY(&s->cx->arena, IrParameter, most);
    for (size_t i = 0; i < own; i++) {
        function->parameters[i] = old[i];
        add_parameter(s, function, types, &count, old[i].value->type);
    }
    if (has_hidden) {
        add_parameter(s, function, types, &count, s->shared_types[SHARED_REPORTED]);
        entry->reported = function->parameters[count - 1].value;
        entry->sizes = ARENA_ARRAY(&s->cx->scratch, IrValue *, own);
        for (size_t i = 0; i < own; i++) {
            if (!is_buffer(&old[i])) continue;
            add_parameter(s, function, types, &count, size);
            entry->sizes[i] = function->parameters[count - 1].value;
        }
    }
    if (has_hidden && entry->checks_races) {
        add_parameter(s, function, types, &count, ir_type_pointer(s->module, s->word, SPACE_LOCAL));
        add_parameter(s, function, types, &count, size);
        entry->cells = function->parameters[count - 2].value;
        entry->cells_size = function->parameters[count - 1].value;
    }
    function->type = ir_type_function(s->module, entry->signature->element, types, count);
    function->value_count = (uint32_t)count;
    if (has_hidden) declare_hidden_parameters(s, function, own);
}

static IrGlobal *new_words(Sanitizer *s, const char *name, uint64_t count, AddressSpace space) {
    IrGlobal *global =
        ir_global_create(s->module, name, ir_type_array(s->module, s->word, count), space);
    global->alignment = s->word->alignment;
    if (space == SPACE_GLOBAL) global->initializer = ir_null(s->module, global->type);
    return global;
}

// Drivers know a kernel's local variables by names such as these.
static IrValue *new_local_words(Sanitizer *s, const Entry *entry, const char *stem,
                                uint64_t count) {
    const char *name =
        ARENA_JOIN(&s->cx->arena, entry->function->name, ".", sanitize_name(s, stem));
    return ir_element(&s->b, new_words(s, name, count, SPACE_LOCAL)->address, size_value(s, 0));
}

static IrValue *start_reporting(Sanitizer *s, const Entry *entry) {
    const IrType *type = s->shared_types[SHARED_REPORTED];
    if (entry->reported) return entry->reported;
    if (type->space == SPACE_LOCAL && entry->function->is_kernel) {
        IrValue *reported = new_local_words(s, entry, "reported", LOCAL_REPORTED_WORDS);
        SANITIZE_CALL(s, "clear_local_words", reported, word_value(s, LOCAL_REPORTED_WORDS));
        return reported;
    }
    if (type->space == SPACE_LOCAL ||
        !(s->cx->config->targets_ptx || has_feature(s->cx, FEATURE_PROGRAM_SCOPE_GLOBAL_VARIABLES)))
        return ir_null(s->module, type);
    if (!s->reported)
        s->reported =
            new_words(s, sanitize_name(s, "reported"), GLOBAL_REPORTED_WORDS, SPACE_GLOBAL);
    return ir_element(&s->b, s->reported->address, size_value(s, 0));
}

// Gives how much local memory the kernel has, with its arguments placed after its variables.
static IrValue *find_origins(Sanitizer *s, const Entry *entry, Origin *origins) {
    IrValue *end = word_value(s, entry->local.size);
    for (size_t i = 0; i < entry->signature->count; i++) {
        const IrValue *parameter = entry->function->parameters[i].value;
        origins[i] = sanitize_unknown_object(s);
        if (!entry->sizes || !entry->sizes[i]) continue;
        origins[i].size = resized(s, entry->sizes[i], s->module->size_type);
        if (parameter->type->space != SPACE_LOCAL || !entry->checks_races) continue;
        origins[i].base = end;
        end = ir_binary(&s->b, IR_ADD, end, resized(s, entry->sizes[i], s->word), 0);
        end = ir_binary(&s->b, IR_ADD, end, word_value(s, LOCAL_ALIGNMENT - 1), 0);
        end = ir_binary(&s->b, IR_AND, end, word_value(s, -(uint64_t)LOCAL_ALIGNMENT), 0);
    }
    return end;
}

static IrValue *cells_size_for(Sanitizer *s, IrValue *watched, unsigned shift) {
    IrValue *count = ir_binary(&s->b, IR_UNSIGNED_SHIFT_RIGHT, watched, word_value(s, shift), 0);
    count = ir_binary(&s->b, IR_ADD, count, word_value(s, 1), 0); // one is for the whole group
    return ir_binary(&s->b, IR_MULTIPLY, count, word_value(s, s->word->size), 0);
}

static void warn_of_limits(Sanitizer *s, const Entry *entry, uint64_t cells_size) {
    const IrFunction *kernel = entry->function;
    uint64_t size = entry->local.size;
    if (size + cells_size > LEAST_LOCAL_MEMORY)
        warn_at(
            s->cx, WARNING_SANITIZER_LIMIT, kernel->loc,
            "with its race checks, '%s' needs %llu bytes of local memory, which a device may lack",
            kernel->name, (unsigned long long)size + cells_size);
    for (size_t i = 0; i < entry->signature->count; i++) {
        const IrParameter *parameter = &kernel->parameters[i];
        if (is_pointer(parameter->value) && parameter->value->type->space == SPACE_LOCAL &&
            parameter->decl)
            warn_at(
                s->cx, WARNING_SANITIZER_LIMIT, parameter->decl->loc,
                "races in this argument are checked only under oclcc-run, which knows its size");
    }
}

static IrValue *start_races(Sanitizer *s, const Entry *entry, IrValue *watched) {
    IrValue *races = ir_variable(&s->b, s->shared_types[SHARED_RACES]->element, 0, NULL);
    if (!entry->checks_races) {
        ir_clear(&s->b, races, races->type->element->size, ir_alignment(races));
        return races;
    }
    IrValue *needed = cells_size_for(s, watched, entry->local.shift), *cells = entry->cells;
    if (cells) {
        IrValue *available = resized(s, entry->cells_size, s->word);
        IrValue *lacks_room = ir_compare(&s->b, IR_UNSIGNED_LESS, available, needed);
        IrBlock *after = sanitize_if(s, lacks_room);
        sanitize_report_no_room(s, entry->function, needed, available);
        ir_start_block(&s->b, after);
        watched = ir_select(&s->b, lacks_room, word_value(s, 0), watched);
    } else {
        warn_of_limits(s, entry, needed->bits);
        cells = new_local_words(s, entry, "cells", needed->bits / s->word->size);
    }
    // Work-items that a sub-group's barrier may order count as one.
    IrValue *sub_group = entry->local.uses_sub_groups
                             ? sanitize_builtin(s, "get_sub_group_id", NULL, NULL)
                             : word_value(s, UINT32_MAX);
    SANITIZE_CALL(s, "start_races", races, cells, watched, word_value(s, entry->local.shift),
                  sub_group);
    return races;
}

static bool can_check_races(Sanitizer *s, const Entry *entry) {
    if (entry->local.uses_local_memory && entry->local.import)
        warn_at(s->cx, WARNING_SANITIZER_LIMIT, entry->function->loc,
                "races in '%s' are not checked: it calls '%s', whose barriers are in another unit",
                entry->function->name, entry->local.import->name);
    return entry->local.uses_local_memory && !entry->local.import;
}

void sanitize_define_entry(Sanitizer *s, IrFunction *function) {
    Arena *scratch = &s->cx->scratch;
    ArenaMark mark = arena_mark(scratch);
    Entry entry = {.function = function, .signature = s->signatures[function->id]};
    if (function->is_kernel && s->shared_types[SHARED_RACES]) {
        entry.local = sanitize_local_use(s, function);
        entry.checks_races = can_check_races(s, &entry);
    }
    bool is_launched = function->is_kernel && function->source && !function->source->is_block;
    make_parameters(s, &entry, is_launched && s->cx->config->sanitize_arguments);
    ir_begin_function(&s->b, s->module, function);
    s->b.loc = function->loc;

    size_t count = entry.signature->count;
    Origin *origins = ARENA_ARRAY(scratch, Origin, count);
    IrValue *watched = find_origins(s, &entry, origins);
    s->shared[SHARED_REPORTED] = start_reporting(s, &entry);
    if (s->shared_types[SHARED_RACES]) s->shared[SHARED_RACES] = start_races(s, &entry, watched);
    if (s->shared_types[SHARED_POINTERS]) {
        s->shared[SHARED_POINTERS] =
            ir_variable(&s->b, s->shared_types[SHARED_POINTERS]->element, 0, NULL);
        SANITIZE_CALL(s, "start_pointers", s->shared[SHARED_POINTERS]);
    }
    IrValue **arguments = ARENA_ARRAY(scratch, IrValue *, count);
    for (size_t i = 0; i < count; i++) arguments[i] = function->parameters[i].value;
    IrValue *result = sanitize_call_body(s, function, arguments, origins, &(Origin){0});
    ir_return(&s->b, result->type->kind == IR_TYPE_VOID ? NULL : result);
    ir_finish_function(&s->b);
    arena_rewind(scratch, mark);
}
