// --embed: the module and its kernels' names as a header for C99 and C++11.
#include "command.h"
#include "host.h"

#include <inttypes.h>
#include <string.h>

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
                kernel_identifier(result, kernel->name, false), as_literal(kernel->name));

    bool is_taken = is_cxx_keyword(name) || strcmp(name, "main") == 0;
    fprintf(out, "\n#ifdef __cplusplus\nnamespace %s%s {\nnamespace kernel {\n", name,
            is_taken ? "_" : "");
    for (size_t i = 0; (kernel = oclcc_result_kernel_at(result, i)); i++) {
        // The host may have a macro of the same name, such as `unix` or `min`.
        const char *identifier = kernel_identifier(result, kernel->name, true);
        fprintf(out,
                "#pragma push_macro(\"%s\")\n#undef %s\nconstexpr char %s[] = \"%s\";\n"
                "#pragma pop_macro(\"%s\")\n",
                identifier, identifier, identifier, as_literal(kernel->name), identifier);
    }
    fputs("}\n}\n#endif\n", out);
    if (command->embeds_host) print_host_interface(out, name, result);
    fputs("\n#endif\n", out);
}
