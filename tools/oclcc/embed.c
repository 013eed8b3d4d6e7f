// --embed: the module and its kernels' names as a header for C99 and C++11.
#include "command.h"

#include <inttypes.h>
#include <string.h>

static const char identifier_characters[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";

// With "defined", which #undef refuses.
static bool is_cxx_keyword(const char *name) {
    static const char keywords[] =
        " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t"
        " char16_t char32_t class co_await co_return co_yield compl concept const const_cast"
        " consteval constexpr constinit continue contract_assert decltype default delete do double"
        " dynamic_cast else enum explicit export extern false float for friend goto if inline int"
        " long mutable namespace new noexcept not not_eq nullptr operator or or_eq private"
        " protected public register reinterpret_cast requires return short signed sizeof static"
        " static_assert static_cast struct switch template this thread_local throw true try typedef"
        " typeid typename typeof union unsigned using virtual void volatile wchar_t while xor"
        " xor_eq defined ";
    return strstr(keywords, format_text(" %s ", name)) != NULL;
}

bool is_embed_name(const char *name) {
    return *name && !name[strspn(name, identifier_characters)] && (*name < '0' || *name > '9');
}

// `name`, with each byte that an identifier cannot hold written in `format`.
static const char *escape_name(const char *name, const char *format) {
    char *escaped = reallocate(NULL, 4 * strlen(name) + 1), *end = escaped;
    *end = '\0';
    for (const char *c = name; *c; c++)
        end += snprintf(end, 5, strchr(identifier_characters, *c) ? "%c" : format, *c & 0xff);
    return escaped;
}

// Made-up spellings gain underscores until no other kernel has them.
static const char *identifier_for(const oclcc_result *result, const char *name, bool for_cxx) {
    const char *identifier = escape_name(name, "_x%02x");
    while ((for_cxx && is_cxx_keyword(identifier)) ||
           (strcmp(identifier, name) != 0 && oclcc_result_find_kernel(result, identifier)))
        identifier = format_text("%s_", identifier);
    return identifier;
}

static void print_module(FILE *out, const char *name, const oclcc_result *result) {
    size_t size = oclcc_result_size(result);
    if (oclcc_result_format(result) == OCLCC_FORMAT_SPIRV) {
        const uint32_t *words = oclcc_result_data(result);
        fprintf(out, "static const uint32_t %s_module[] = {", name);
        for (size_t i = 0; i < size / sizeof *words; i++)
            fprintf(out, "%s0x%08" PRIx32 ",", i % 8 ? " " : "\n    ", words[i]);
    } else {
        const unsigned char *bytes = oclcc_result_data(result);
        fprintf(out, "static const unsigned char %s_module[] = {", name);
        for (size_t i = 0; i <= size; i++) // with the NUL, so that text is a string
            fprintf(out, "%s0x%02x,", i % 16 ? " " : "\n    ", bytes[i]);
    }
    fprintf(out, "\n};\nstatic const size_t %s_module_size = %zu; /* in bytes */\n\n", name, size);
}

void print_embedded_module(FILE *out, const Command *command, const oclcc_result *result) {
    const char *name = command->embed_name;
    fprintf(out,
            "/* Written by oclcc. Do not edit. */\n"
            "#ifndef OCLCC_EMBEDDED_%s\n#define OCLCC_EMBEDDED_%s\n\n"
            "#include <stddef.h>\n#include <stdint.h>\n\n",
            name, name);
    print_module(out, name, result);

    const oclcc_kernel *kernel;
    for (size_t i = 0; (kernel = oclcc_result_kernel_at(result, i)); i++)
        fprintf(out, "static const char %s_%s_kernel[] = \"%s\";\n", name,
                identifier_for(result, kernel->name, false), escape_name(kernel->name, "\\%03o"));

    bool is_taken = is_cxx_keyword(name) || strcmp(name, "main") == 0;
    fprintf(out, "\n#ifdef __cplusplus\nnamespace %s%s {\nnamespace kernel {\n", name,
            is_taken ? "_" : "");
    for (size_t i = 0; (kernel = oclcc_result_kernel_at(result, i)); i++) {
        // The host may have a macro of the same name, such as `unix` or `min`.
        const char *identifier = identifier_for(result, kernel->name, true);
        fprintf(out,
                "#pragma push_macro(\"%s\")\n#undef %s\nconstexpr char %s[] = \"%s\";\n"
                "#pragma pop_macro(\"%s\")\n",
                identifier, identifier, identifier, escape_name(kernel->name, "\\%03o"),
                identifier);
    }
    fprintf(out, "}\n}\n#endif\n\n#endif\n");
}
