// What checked functions pass to each other after the source's arguments: the shared values, the
// origin of each pointer, and then the places for the origin of a pointer that is returned.
#include "sanitize/internal.h"

enum { ORIGIN_PARTS = 3 };

// A struct that is passed or returned in place is checked by the caller.
static bool has_origin(const IrParameter *parameter) {
    return is_pointer(parameter->value) &&
           !(parameter->flags & (IR_PARAMETER_BY_VALUE | IR_PARAMETER_RESULT));
}

static unsigned part_count(const Sanitizer *s, const IrType *pointer) {
    bool may_be_local = pointer->space == SPACE_LOCAL || pointer->space == SPACE_GENERIC;
    return may_be_local && s->shared_types[SHARED_RACES] ? ORIGIN_PARTS : ORIGIN_PARTS - 1;
}

static const IrType *part_type(const Sanitizer *s, unsigned part) {
    return part == ORIGIN_PARTS - 1 ? s->word : s->module->size_type;
}

static IrValue **part_of(Origin *origin, unsigned part) {
    return part == 0 ? &origin->offset : part == 1 ? &origin->size : &origin->base;
}

static unsigned result_part_count(const Sanitizer *s, const IrType *signature) {
    return signature->element->kind == IR_TYPE_POINTER ? part_count(s, signature->element) : 0;
}

static size_t most_parameters(const IrType *signature) {
    return (1 + ORIGIN_PARTS) * signature->count + SHARED_COUNT + ORIGIN_PARTS;
}

static const IrType *extended_type(Sanitizer *s, const IrFunction *function) {
    const IrType *type = function->type;
    const IrType **types = ARENA_ARRAY(&s->cx->arena, const IrType *, most_parameters(type));
    size_t count = 0;
    for (; count < type->count; count++) types[count] = type->members[count];
    for (unsigned i = 0; i < SHARED_COUNT; i++)
        if (s->shared_types[i]) types[count++] = s->shared_types[i];
    for (size_t i = 0; i < type->count; i++)
        for (unsigned j = 0;
             has_origin(&function->parameters[i]) && j < part_count(s, type->members[i]); j++)
            types[count++] = part_type(s, j);
    for (unsigned i = 0; i < result_part_count(s, type); i++)
        types[count++] = ir_type_pointer(s->module, part_type(s, i), SPACE_PRIVATE);
    return ir_type_function(s->module, type->element, types, count);
}

static void extend(Sanitizer *s, IrFunction *function) {
    const IrType *type = extended_type(s, function);
    IrParameter *parameters = ARENA_ARRAY(&s->cx->arena, IrParameter, type->count);
    IrBuilder b = {.module = s->module, .function = function};
    for (uint32_t i = 0; i < type->count; i++) {
        if (i < function->type->count) {
            parameters[i] = function->parameters[i];
            continue;
        }
        parameters[i].value = ir_create(&b, IR_PARAMETER, type->members[i], NULL, 0);
        parameters[i].value->bits = parameters[i].value->id = i;
    }
    function->type = type;
    function->parameters = parameters;
}

// Moves the code into a function of its own. Some drivers want a kernel's local variables used in
// the kernel itself, so they are asked to put it back.
static IrFunction *split(Sanitizer *s, IrFunction *entry) {
    IrFunction *body = ir_function_create(s->module, sanitize_name(s, "checked"), entry->type);
    uint32_t id = body->id;
    const char *name = body->name;
    *body = *entry;
    body->id = id;
    body->name = name;
    body->linkage = LINKAGE_INTERNAL;
    body->is_kernel = body->is_weak = entry->is_called = false;
    body->is_called = true;
    if (entry->source) {
        Function *source = arena_copy(&s->cx->arena, entry->source, sizeof *source);
        source->is_always_inline |= source->is_kernel;
        source->is_noinline &= !source->is_kernel;
        source->is_kernel = source->is_weak = false;
        body->source = source;
    }
    entry->blocks = NULL;
    entry->block_count = 0;
    return body;
}

void sanitize_extend_functions(Sanitizer *s) {
    Arena *arena = &s->cx->arena;
    s->bodies = ARENA_ARRAY(arena, IrFunction *, s->function_count);
    s->signatures = ARENA_ARRAY(arena, const IrType *, s->function_count);
    for (size_t i = 0; i < s->function_count; i++) {
        IrFunction *function = s->module->functions.items[i];
        if (function->is_analysis_only) function->block_count = 0; // its calls would no longer fit
        if (!function->block_count) continue;
        if (function->source) {
            // A function that reports is neither const nor pure.
            Function *source = arena_copy(arena, function->source, sizeof *source);
            source->is_const = source->is_pure = false;
            function->source = source;
        }
        bool is_entry = function->is_kernel || function->linkage == LINKAGE_EXPORT;
        s->signatures[i] = function->type;
        s->bodies[i] = is_entry ? split(s, function) : function;
        extend(s, s->bodies[i]);
    }
}

void sanitize_bind_parameters(Sanitizer *s, const IrFunction *body, const IrType *signature) {
    const IrParameter *next = body->parameters + signature->count;
    for (unsigned i = 0; i < SHARED_COUNT; i++)
        s->shared[i] = s->shared_types[i] ? next++->value : NULL;
    s->parameter_origins = ARENA_ARRAY(&s->cx->scratch, Origin, signature->count);
    for (size_t i = 0; i < signature->count; i++) {
        const IrType *type = signature->members[i];
        if (type->kind != IR_TYPE_POINTER) continue;
        s->parameter_origins[i] = sanitize_object(s, size_value(s, type->element->size), NULL);
        for (unsigned j = 0; has_origin(&body->parameters[i]) && j < part_count(s, type); j++)
            *part_of(&s->parameter_origins[i], j) = next++->value;
    }
    unsigned count = result_part_count(s, signature);
    s->result_origin = count ? ARENA_ARRAY(&s->cx->scratch, IrValue *, ORIGIN_PARTS) : NULL;
    for (unsigned i = 0; i < count; i++) s->result_origin[i] = next++->value;
}

IrValue *sanitize_call_body(Sanitizer *s, const IrFunction *callee, IrValue *const *arguments,
                            const Origin *origins, Origin *result) {
    IrFunction *body = s->bodies[callee->id];
    const IrType *signature = s->signatures[callee->id];
    IrValue **all = ARENA_ARRAY(&s->cx->scratch, IrValue *, body->type->count);
    size_t count = 0;
    for (; count < signature->count; count++) all[count] = arguments[count];
    for (unsigned i = 0; i < SHARED_COUNT; i++)
        if (s->shared_types[i]) all[count++] = s->shared[i];
    for (size_t i = 0; i < signature->count; i++) {
        Origin origin = origins[i];
        for (unsigned j = 0;
             has_origin(&body->parameters[i]) && j < part_count(s, signature->members[i]); j++)
            all[count++] = *part_of(&origin, j);
    }
    IrValue **places = all + count;
    unsigned place_count = result_part_count(s, signature);
    for (unsigned i = 0; i < place_count; i++)
        all[count++] = ir_variable(&s->b, part_type(s, i), 0, NULL);

    IrValue *value = ir_call(&s->b, body, all, count);
    *result = sanitize_unknown_object(s);
    for (unsigned i = 0; i < place_count; i++)
        *part_of(result, i) = ir_load(&s->b, places[i], ir_alignment(places[i]), 0);
    return value;
}

void sanitize_return(Sanitizer *s, IrValue *pointer) {
    Origin origin = sanitize_origin(s, pointer);
    for (unsigned i = 0; i < ORIGIN_PARTS && s->result_origin[i]; i++)
        ir_store(&s->b, s->result_origin[i], *part_of(&origin, i), part_type(s, i)->alignment, 0);
}
