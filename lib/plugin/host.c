#include "plugin/host.h"

#include "ast/mangle.h"
#include "builtins/builtins.h"
#include "ir/argument.h"
#include "plugin/symbol.h"
#include "source/diagnostic.h"

#include <stdarg.h>
#include <stdio.h>

enum { MAX_DETAIL_LINES = 6, MAX_LINE_LENGTH = 400 };

static PluginCall *host_of(PluginHost *table) { return (PluginCall *)table; }

static void postpone(PluginHost *table, UnwindReason reason) {
    host_of(table)->postponed = reason;
    table->failed = true;
}

// Makes an unwind in the rest of the function return `fallback` instead.
#define CATCH_UNWIND(table, fallback)                                                              \
    if ((table)->failed) return fallback;                                                          \
    switch (setjmp(host_of(table)->cx->unwind)) {                                                  \
    case 0: break;                                                                                 \
    case UNWIND_FATAL_ERROR: postpone(table, UNWIND_FATAL_ERROR); return fallback;                 \
    default: postpone(table, UNWIND_OUT_OF_MEMORY); return fallback;                               \
    }

static void *allocate(PluginHost *table, size_t size) {
    CATCH_UNWIND(table, NULL)
    return arena_allocate_zeroed(&host_of(table)->cx->scratch, size);
}

static void write_output(PluginHost *table, const void *data, size_t size) {
    CATCH_UNWIND(table, )
    buffer_append(host_of(table)->cx, host_of(table)->output, data, size);
}

// The first line of `detail` joins the message, and the next few become notes.
static NOINLINE void report_lines(Context *cx, const char *message, const char *detail) {
    unsigned count = 0;
    for (; count < MAX_DETAIL_LINES; count++) {
        detail += strspn(detail, " \t\r\n");
        size_t length = strcspn(detail, "\r\n");
        if (!length) break;
        int shown = (int)MIN(length, (size_t)MAX_LINE_LENGTH);
        if (count)
            note_at(cx, NO_LOC, "%.*s", shown, detail);
        else
            error_at(cx, NO_LOC, "%s: %.*s", message, shown, detail);
        detail += length;
    }
    if (!count) error_at(cx, NO_LOC, "%s", message);
}

static void report(PluginHost *table, const char *message, const char *detail) {
    CATCH_UNWIND(table, )
    table->failed = true;
    report_lines(host_of(table)->cx, message, detail ? detail : "");
}

static void format_error(PluginHost *table, const char *detail, const char *format, ...) {
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    report(table, message, detail);
}

static Place find_place(PluginHost *table, Loc loc) {
    static const Place nowhere = {.file = ""};
    CATCH_UNWIND(table, nowhere)
    return loc == NO_LOC ? nowhere : source_place(host_of(table)->cx, loc);
}

static const char *function_symbol(PluginHost *table, const IrFunction *function) {
    CATCH_UNWIND(table, "")
    return plugin_symbol_of_function(host_of(table)->cx, host_of(table)->builtins, function);
}

static const char *builtin_symbol(PluginHost *table, const BuiltinOverload *overload) {
    CATCH_UNWIND(table, "")
    return mangle_function(host_of(table)->cx, overload->name, overload->parameters,
                           overload->count);
}

// Clang's spelling without typedefs, in which a vector has no name of its own.
static const char *base_type_name(Context *cx, const Type *type) {
    switch (type->kind) {
    case TYPE_POINTER: return arena_format(&cx->arena, "%s*", base_type_name(cx, type->element));
    case TYPE_PIPE: return base_type_name(cx, type->element);
    case TYPE_IMAGE: return strchr(type_name(cx, type->bare), ' ') + 1; // after the access
    case TYPE_ATOMIC: return arena_format(&cx->arena, "_Atomic(%s)", type_name(cx, type->element));
    case TYPE_VECTOR:
        return arena_format(&cx->arena, "%s __attribute__((ext_vector_type(%u)))",
                            type_name(cx, type->element), type->lanes);
    default: return type_name(cx, type->bare);
    }
}

static ArgumentInfo describe_argument(PluginHost *table, const Decl *parameter) {
    static const ArgumentInfo unknown = {"", "", ""};
    CATCH_UNWIND(table, unknown)
    ArgumentInfo info = {.qualifiers = argument_qualifier_words(parameter)};
    info.type = argument_type_name(host_of(table)->cx, parameter);
    info.base_type = base_type_name(host_of(table)->cx, parameter->type);
    return info;
}

void plugin_call_begin(PluginCall *host, Context *cx, Buffer *output) {
    *host = (PluginCall){
        .table =
            {
                .config = cx->config,
                .allocate = allocate,
                .write = write_output,
                .error = format_error,
                .place = find_place,
                .function_symbol = function_symbol,
                .builtin_symbol = builtin_symbol,
                .argument = describe_argument,
            },
        .cx = cx,
        .output = output,
        .output_start = output ? output->count : 0,
        .scratch = arena_mark(&cx->scratch),
    };
    memcpy(host->caller, cx->unwind, sizeof host->caller);
}

bool plugin_call_end(PluginCall *host) {
    Context *cx = host->cx;
    memcpy(cx->unwind, host->caller, sizeof host->caller);
    if (host->postponed) context_unwind(cx, host->postponed);
    arena_rewind(&cx->scratch, host->scratch);
    if (host->table.failed && host->output) host->output->count = host->output_start;
    return !host->table.failed;
}
