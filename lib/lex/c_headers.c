// The headers of freestanding C that OpenCL C does not forbid. Headers that a kernel shares with
// its host include them.
#include "lex/state.h"

static const char stdint_text[] =
    "#define __OCLCC_INTEGERS(n, T, U) typedef T int##n##_t, int_least##n##_t, int_fast##n##_t;"
    " typedef U uint##n##_t, uint_least##n##_t, uint_fast##n##_t;\n"
    "__OCLCC_INTEGERS(8, signed char, unsigned char)\n"
    "__OCLCC_INTEGERS(16, short, unsigned short)\n"
    "__OCLCC_INTEGERS(32, int, unsigned)\n"
    "#if !defined __EMBEDDED_PROFILE__ || defined __opencl_c_int64 || defined cles_khr_int64\n"
    "__OCLCC_INTEGERS(64, long, unsigned long)\n"
    "typedef long intmax_t;\n"
    "typedef unsigned long uintmax_t;\n"
    "#endif\n"
    "#undef __OCLCC_INTEGERS\n"
    "#define INTPTR_MAX __INTPTR_MAX__\n"
    "#define INTPTR_MIN (-INTPTR_MAX - 1)\n"
    "#define UINTPTR_MAX __UINTPTR_MAX__\n"
    "#define PTRDIFF_MAX __PTRDIFF_MAX__\n"
    "#define PTRDIFF_MIN (-PTRDIFF_MAX - 1)\n"
    "#define SIZE_MAX __SIZE_MAX__\n";

static void append_limits(Context *cx, Buffer *text, const char *name, unsigned bits) {
    buffer_format(cx, text, "#define INT%s_MAX __INT%u_MAX__\n", name, bits);
    buffer_format(cx, text, "#define INT%s_MIN (-__INT%u_MAX__ - 1)\n", name, bits);
    buffer_format(cx, text, "#define UINT%s_MAX __UINT%u_MAX__\n", name, bits);
}

static void append_constant_macros(Context *cx, Buffer *text, const char *name, unsigned bits) {
    buffer_format(cx, text, "#define INT%s_C(n) n%s\n", name, bits == 64 ? "##L" : "");
    buffer_format(cx, text, "#define UINT%s_C(n) n%s\n", name,
                  bits == 64   ? "##UL"
                  : bits == 32 ? "##U"
                               : "");
}

static void append_stdint(Context *cx, Buffer *text) {
    buffer_append_string(cx, text, stdint_text);
    for (unsigned bits = 8; bits <= 64; bits *= 2) {
        const char *width = arena_format(&cx->arena, "%u", bits);
        append_limits(cx, text, width, bits);
        append_limits(cx, text, ARENA_JOIN(&cx->arena, "_LEAST", width), bits);
        append_limits(cx, text, ARENA_JOIN(&cx->arena, "_FAST", width), bits);
        append_constant_macros(cx, text, width, bits);
    }
    append_limits(cx, text, "MAX", 64);
    append_constant_macros(cx, text, "MAX", 64);
}

// size_t, ptrdiff_t, intptr_t, uintptr_t, bool, true and false are part of the language.
static const char *fixed_text(const char *name) {
    if (!strcmp(name, "stddef.h"))
        return "#undef NULL\n"
               "#define NULL ((void *)0)\n"
               "#define offsetof(type, member) __builtin_offsetof(type, member)\n";
    if (!strcmp(name, "stdbool.h")) return "#define __bool_true_false_are_defined 1\n";
    if (!strcmp(name, "stdalign.h"))
        return "#define alignas _Alignas\n"
               "#define alignof _Alignof\n";
    return NULL;
}

bool lex_is_c_header(const char *name) { return !strcmp(name, "stdint.h") || fixed_text(name); }

SourceFile *lex_c_header(Preprocessor *pp, const char *name, Loc loc) {
    Context *cx = pp->cx;
    if (!lex_is_c_header(name)) return NULL;
    Ident *path = ident_from(cx, ARENA_JOIN(&cx->arena, "<", name, ">"));
    void **slot = table_slot_for(cx, &pp->c_headers, (uintptr_t)path);
    if (*slot) return *slot;

    Buffer *text = &pp->text;
    text->count = 0;
    buffer_append_string(cx, text, "#pragma once\n");
    if (fixed_text(name))
        buffer_append_string(cx, text, fixed_text(name));
    else
        append_stdint(cx, text);
    SourceFile *file =
        source_add_file(cx, path->text, (FileContents){text->items, text->count, false}, loc);
    file->is_virtual = file->is_system = true;
    return *slot = file;
}
