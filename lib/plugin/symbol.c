#include "plugin/symbol.h"

// llvm-spirv takes any overloadable function that starts like this for a built-in.
static const char builtin_stems[][18] = {
    "async_work_group_",
    "atom_",
    "atomic_",
    "clock_read_",
    "convert_",
    "dot_",
    "fclamp",
    "fmax_common",
    "fmin_common",
    "group_",
    "ldexp",
    "ndrange_",
    "read_image",
    "s_",
    "sub_group_",
    "u_",
    "vload",
    "vstore",
    "work_group_",
    "write_image",
};

static bool starts_with(const char *text, const char *stem) {
    return strncmp(text, stem, strlen(stem)) == 0;
}

static bool resembles_builtin(Context *cx, Builtins *builtins, const char *symbol) {
    if (strcmp(symbol, "printf") == 0) return true;
    if (!starts_with(symbol, "_Z")) return false;

    const char *name = symbol + 2;
    size_t length = 0, limit = strlen(name);
    while (*name >= '0' && *name <= '9' && length <= limit)
        length = length * 10 + (size_t)(*name++ - '0');
    if (!length || length > strlen(name)) return false;

    const Ident *ident = ident_intern(cx, name, length);
    for (size_t i = 0; i < COUNT_OF(builtin_stems); i++)
        if (starts_with(ident->text, builtin_stems[i])) return true;
    return builtin_lookup(builtins, ident) != NULL;
}

const char *plugin_symbol_of_function(Context *cx, Builtins *builtins, const IrFunction *function) {
    if (function->is_kernel || !resembles_builtin(cx, builtins, function->name))
        return function->name;
    return arena_format(&cx->arena, USER_SYMBOL_PREFIX "%s", function->name);
}
