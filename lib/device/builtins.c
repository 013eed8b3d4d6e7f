// Replaces calls of built-ins by calls of their bodies. Bodies call built-ins too, so each round
// goes through the functions that the last one added.
#include "device/library.h"

#include "language/config.h"

typedef struct {
    const char *name;     // of the overload's body, or NULL if it has none
    IrFunction *function; // once it is compiled
} Body;

typedef struct {
    IrValue *call;
    Body *body;
} Replacement;

typedef struct {
    IrModule *module;
    Table bodies; // by overload; the program and the library have overloads of their own
    LIST(Replacement) replacements;
} Replacer;

// A body gives the same results under any options, unless it is chosen for them.
static unsigned liberties_in(const Config *config, const IrFunction *function) {
    if (device_owns(function)) return 0;
    return (config->correctly_rounded_divide_sqrt ? 0 : LIBERTY_INEXACT) |
           (config->denormals_are_zero ? LIBERTY_FLUSHING : 0) |
           (config->unsafe_math ? LIBERTY_RELAXED : 0);
}

// A helper whose name starts with "driver_" wants the driver's own built-ins.
static bool calls_driver(const IrFunction *function) {
    static const char prefix[] = "driver_";
    return device_owns(function) && function->source &&
           strncmp(function->source->decl->name->text, prefix, strlen(prefix)) == 0;
}

static Body *body_of(Replacer *r, const BuiltinOverload *overload, unsigned liberties) {
    Context *cx = r->module->cx;
    void **slot = table_slot_for(cx, &r->bodies, (uintptr_t)overload);
    if (*slot) return *slot;
    Body *body = *slot = ARENA_NEW(&cx->arena, Body);
    body->name = device_write_body(device_library(r->module), overload, liberties);
    return body;
}

static void find_calls(Replacer *r, const IrFunction *function) {
    Context *cx = r->module->cx;
    unsigned liberties = liberties_in(cx->config, function);
    for (uint32_t i = 0; i < function->block_count; i++) {
        for (IrValue *at = function->blocks[i]->first; at; at = at->next) {
            if (at->op != IR_BUILTIN) continue;
            Body *body = body_of(r, at->overload, liberties);
            if (body->name) LIST_PUSH(cx, &r->replacements, (Replacement){at, body});
        }
    }
}

static void replace_calls(Replacer *r) {
    for (size_t i = 0; i < r->replacements.count; i++) {
        IrValue *call = r->replacements.items[i].call;
        Body *body = r->replacements.items[i].body;
        if (!body->function) body->function = device_compile(r->module->device, body->name);
        body->function->is_called = true;
        call->op = IR_CALL;
        call->function = body->function;
    }
    r->replacements.count = 0;
}

void device_replace_builtins(IrModule *module) {
    Replacer r = {.module = module};
    for (size_t next = 0; next < module->functions.count;) {
        for (; next < module->functions.count; next++) {
            const IrFunction *function = module->functions.items[next];
            if (!function->is_analysis_only && !calls_driver(function)) find_calls(&r, function);
        }
        replace_calls(&r);
    }
    table_release(module->cx, &r.bodies);
    LIST_RELEASE(module->cx, &r.replacements);
}
