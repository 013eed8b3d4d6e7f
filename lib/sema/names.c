// Rules on the names that a program declares: reserved prefixes, and the convention for kernels.
#include "sema/internal.h"
#include "source/source.h"

static size_t reserved_prefix_length(const Ident *name) {
    if (strncmp(name->text, "__cl_", 5) == 0) return 5;
    return strncmp(name->text, "_CL", 3) == 0 ? 3 : 0;
}

// A file gets every error, but only one warning. -cl-no-stdinc marks an implementation of OpenCL,
// which the prefixes are reserved for.
static COLD void report_reserved(Sema *s, const Ident *name, Loc loc, size_t prefix) {
    if (source_is_system(s->cx, loc) || s->cx->config->no_standard_header ||
        !warning_enabled(s->cx, WARNING_RESERVED_CL_IDENTIFIER, loc))
        return;
    SourceFile *file = source_segment(s->cx, source_file_loc(s->cx, loc))->file;
    void **warned = table_slot_for(s->cx, &s->reserved_name_files, (uintptr_t)file);
    if (*warned) return;
    unsigned errors = s->cx->error_count;
    const char *rename = name->text + strspn(name->text, "_");
    warn_at(s->cx, WARNING_RESERVED_CL_IDENTIFIER, loc,
            "'%s' starts with '%.*s', which is reserved for OpenCL's built-ins; rename it, for "
            "example to '%s'",
            name->text, (int)prefix, name->text, rename);
    diagnostic_range(s->cx, loc, loc);
    if (s->cx->error_count == errors) *warned = file;
}

static void warn_if_future_builtin(Sema *s, const Ident *name, Loc loc) {
    if (preprocessor_is_late_macro(name))
        warn_at(s->cx, WARNING_FUTURE_BUILTIN, loc,
                "'%s' is a macro of a later version or an extension; other compilers may refuse "
                "this declaration",
                name->text);
    const BuiltinName *builtin = builtin_lookup(s->builtins, name);
    if (!builtin || !builtin->is_late) return;
    Requirement from = builtin->requirement;
    const char *origin = from.feature ? feature_name(from.feature)
                                      : arena_format(s->arena, "OpenCL C %u.%u",
                                                     from.version / 100U, from.version / 10U % 10);
    warn_at(s->cx, WARNING_FUTURE_BUILTIN, loc,
            "'%s' is a built-in of %s; other compilers may refuse this declaration", name->text,
            origin);
}

bool sema_check_reserved_name(Sema *s, const Ident *name, Loc loc) {
    size_t prefix = name->text[0] == '_' ? reserved_prefix_length(name) : 0;
    if (UNLIKELY(prefix)) report_reserved(s, name, loc, prefix);
    return !prefix;
}

void sema_check_declared_name(Sema *s, const Ident *name, Loc loc) {
    if (sema_check_reserved_name(s, name, loc) &&
        warning_enabled(s->cx, WARNING_FUTURE_BUILTIN, loc))
        warn_if_future_builtin(s, name, loc);
}

// Matches one character against the start of a glob, and gives the rest of the glob or NULL.
static const char *match_character(const char *glob, char c) {
    const char *end = *glob == '[' && glob[1] ? strchr(glob + 2, ']') : NULL;
    if (!end) return *glob == '?' || *glob == c ? glob + 1 : NULL;
    bool is_negated = glob[1] == '!' || glob[1] == '^', is_listed = false;
    for (const char *at = glob + 1 + is_negated; at < end; at++) {
        char low = *at;
        if (at[1] == '-' && at + 2 < end) at += 2;
        is_listed |= c >= low && c <= *at;
    }
    return is_listed != is_negated ? end + 1 : NULL;
}

static bool matches_glob(const char *glob, const char *text) {
    const char *after_star = NULL, *star_text = NULL;
    while (*text) {
        const char *rest = NULL;
        if (*glob == '*') {
            after_star = ++glob;
            star_text = text;
        } else if ((rest = match_character(glob, *text))) {
            glob = rest;
            text++;
        } else if (after_star) {
            glob = after_star;
            text = ++star_text;
        } else {
            return false;
        }
    }
    return !glob[strspn(glob, "*")];
}

void sema_check_kernel_name(Sema *s, const Function *function) {
    const char *glob = s->cx->config->kernel_names;
    const Decl *decl = function->decl;
    if (!glob || matches_glob(glob, decl->name->text) == function->is_kernel) return;
    if (function->is_kernel)
        warn_at(s->cx, WARNING_KERNEL_NAMES, decl->loc,
                "kernel '%s' does not match the naming convention '%s'", decl->name->text, glob);
    else
        warn_at(s->cx, WARNING_KERNEL_NAMES, decl->loc,
                "'%s' is not a kernel, but matches the naming convention for kernels, '%s'",
                decl->name->text, glob);
}
