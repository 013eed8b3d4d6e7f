// The host's types, and each kernel's indices and setter.
#include "host.h"

#include <stdlib.h>
#include <string.h>

// Every header carries this, and a program may include several.
static const char support[] =
    "\n#include <CL/cl.h>\n\n"
    "#ifndef OCLCC_CHECK_LAYOUT\n"
    "#if defined(__cplusplus)\n"
    "#define OCLCC_CHECK_LAYOUT(x) static_assert(x, \"the device has \" #x)\n"
    "#elif defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L\n"
    "#define OCLCC_CHECK_LAYOUT(x) _Static_assert(x, \"the device has \" #x)\n"
    "#else\n"
    "#define OCLCC_CHECK_LAYOUT(x) extern char oclcc_layout_is_the_devices[(x) ? 1 : -1]\n"
    "#endif\n"
    "#ifdef __cplusplus\n"
    "#define OCLCC_CAST(type, value) static_cast<type>(value)\n"
    "#else\n"
    "#define OCLCC_CAST(type, value) ((type)(value))\n"
    "#endif\n"
    // MSVC would not let an aligned struct be packed into another, and the padding is enough.
    "#if defined(__GNUC__)\n"
    "#define OCLCC_ALIGNED(bytes) __attribute__((__aligned__(bytes)))\n"
    "#define OCLCC_EXTENSION __extension__\n"
    "#else\n"
    "#define OCLCC_ALIGNED(bytes)\n"
    "#define OCLCC_EXTENSION\n"
    "#endif\n"
    "#if defined(__GNUC__) && __GNUC__ >= 8 && !defined(__clang__)\n"
    "#define OCLCC_GCC_PRAGMA(text) _Pragma(#text)\n"
    "#else\n"
    "#define OCLCC_GCC_PRAGMA(text)\n"
    "#endif\n"
    "#endif\n";

static const char bit_field_support[] =
    "\n#ifndef OCLCC_BIT_FIELDS\n"
    "#define OCLCC_BIT_FIELDS\n"
    "static inline cl_ulong oclcc_read_bits(const void *object, size_t first, size_t width,\n"
    "                                       int is_signed) {\n"
    "    const cl_uchar *bytes = OCLCC_CAST(const cl_uchar *, object);\n"
    "    cl_ulong value = 0, sign = OCLCC_CAST(cl_ulong, is_signed) << (width - 1);\n"
    "    for (size_t i = first + width; i-- > first;)\n"
    "        value = value << 1 | OCLCC_CAST(cl_ulong, bytes[i / 8] >> i % 8 & 1);\n"
    "    return (value ^ sign) - sign;\n"
    "}\n"
    "static inline void oclcc_write_bits(void *object, size_t first, size_t width,\n"
    "                                    cl_ulong value) {\n"
    "    cl_uchar *bytes = OCLCC_CAST(cl_uchar *, object);\n"
    "    for (size_t i = first; i < first + width; i++, value >>= 1) {\n"
    "        cl_ulong others = bytes[i / 8] & ~(1U << i % 8);\n"
    "        bytes[i / 8] = OCLCC_CAST(cl_uchar, others | (value & 1) << i % 8);\n"
    "    }\n"
    "}\n"
    "#endif\n";

// cl_bool has four bytes, and a device's bool has one.
static const struct {
    const char *device, *host;
    unsigned size;
} scalars[] = {
    {"bool", "cl_uchar", 1},       {"char", "cl_char", 1},
    {"uchar", "cl_uchar", 1},      {"short", "cl_short", 2},
    {"ushort", "cl_ushort", 2},    {"int", "cl_int", 4},
    {"uint", "cl_uint", 4},        {"long", "cl_long", 8},
    {"ulong", "cl_ulong", 8},      {"half", "cl_half", 2},
    {"float", "cl_float", 4},      {"double", "cl_double", 8},
    {"long long", "cl_long2", 16}, {"unsigned long long", "cl_ulong2", 16},
};

static bool is_spelled(const char *text, size_t length, const char *word) {
    return strncmp(text, word, length) == 0 && !word[length];
}

bool host_is_struct(const char *plain_type) {
    return is_spelled(plain_type, strcspn(plain_type, "["), "struct");
}

HostType host_basic_type(const char *plain_type, uint64_t pointer_size) {
    size_t length = strcspn(plain_type, "[123468");
    char *dimensions;
    unsigned long lanes = strtoul(plain_type + length, &dimensions, 10);
    if (is_spelled(plain_type, length, "pointer"))
        return pointer_size == 8 ? (HostType){"cl_ulong", dimensions, 8}
                                 : (HostType){"cl_uint", dimensions, 4};
    for (size_t i = 0; i < COUNT_OF(scalars); i++) {
        if (!is_spelled(plain_type, length, scalars[i].device)) continue;
        if (!lanes) return (HostType){scalars[i].host, dimensions, scalars[i].size};
        return (HostType){format_text("%s%lu", scalars[i].host, lanes), dimensions,
                          (uint64_t)scalars[i].size * (lanes == 3 ? 4 : lanes)};
    }
    return (HostType){0};
}

// The type of what an argument is, points to or carries.
static HostType data_type(Host *host, const char *kernel_name, const oclcc_argument *argument) {
    const char *plain_type = argument->plain_type;
    if (!host_is_struct(plain_type)) return host_basic_type(plain_type, argument->size);
    if (!argument->structure) return (HostType){0}; // it is incomplete
    const char *fallback = format_text("%s_%s", kernel_name, argument->name);
    return (HostType){.name = host_define_struct(host, argument->structure, fallback),
                      .dimensions = plain_type + strcspn(plain_type, "[")};
}

// Gives the host the typedef that an argument is declared with, such as `real` or `Particle`.
// `aliases` has the meaning of each one so far.
static void print_alias(Host *host, Scope *aliases, const oclcc_argument *argument, HostType type) {
    const char *spelled = argument->type_name;
    size_t length = strlen(spelled) - (argument->kind == OCLCC_ARGUMENT_POINTER);
    spelled = format_text("%.*s", (int)length, spelled);
    if (!type.name || strpbrk(spelled, " *[") || strcmp(spelled, argument->plain_type) == 0) return;
    const char *name = format_text("%s_%s", host->prefix, as_identifier(spelled));
    const char *meaning = format_text("%s%s", type.name, type.dimensions);
    for (; !scope_is_free(&host->names, name); name = format_text("%s_", name)) {
        const char *known = scope_find(aliases, name);
        if (strcmp(known ? known : name, meaning) == 0) return;
    }
    scope_add(aliases, scope_claim(&host->names, name), meaning);
    fprintf(host->out, "\ntypedef %s %s%s;\n", type.name, name, type.dimensions);
}

static void print_types(Host *host) {
    const oclcc_struct *structure;
    for (size_t i = 0; (structure = oclcc_result_struct_at(host->result, i)); i++)
        if (host_source_name(structure)) host_define_struct(host, structure, NULL);
    Scope aliases = {0};
    const oclcc_kernel *kernel;
    for (size_t i = 0; (kernel = oclcc_result_kernel_at(host->result, i)); i++)
        for (size_t j = 0; j < kernel->argument_count; j++)
            print_alias(host, &aliases, kernel->arguments[j],
                        data_type(host, kernel->name, kernel->arguments[j]));
}

// The host may have a macro with a member's name, such as `unix` or `near`.
static void print_types_without_macros(Host *host) {
    Scope seen = {0};
    Words names = {0};
    bool has_bit_fields = false;
    const oclcc_struct *structure;
    for (size_t i = 0; (structure = oclcc_result_struct_at(host->result, i)); i++) {
        for (size_t j = 0; j < structure->member_count; j++) {
            const char *name = structure->members[j]->name;
            has_bit_fields |= structure->members[j]->bit_width != 0;
            if (is_identifier(name) && scope_is_free(&seen, name) && strcmp(name, "offsetof") != 0)
                words_add(&names, scope_claim(&seen, name));
        }
    }
    if (has_bit_fields) fputs(bit_field_support, host->out);
    if (names.count) fputc('\n', host->out);
    for (size_t i = 0; i < names.count; i++)
        fprintf(host->out, "#pragma push_macro(\"%s\")\n#undef %s\n", names.items[i],
                names.items[i]);
    print_types(host);
    if (names.count) fputc('\n', host->out);
    for (size_t i = 0; i < names.count; i++)
        fprintf(host->out, "#pragma pop_macro(\"%s\")\n", names.items[i]);
}

static bool is_local(const oclcc_argument *argument) {
    return argument->address_space == OCLCC_ADDRESS_LOCAL;
}

static const char *parameter_type(Host *host, const oclcc_kernel *kernel,
                                  const oclcc_argument *argument) {
    if (is_local(argument)) return "size_t";
    if (argument->kind == OCLCC_ARGUMENT_SAMPLER) return "cl_sampler";
    if (argument->kind == OCLCC_ARGUMENT_QUEUE) return "cl_command_queue";
    if (argument->kind != OCLCC_ARGUMENT_VALUE) return "cl_mem";
    const char *name = data_type(host, kernel->name, argument).name;
    if (!name)
        fail(EXIT_ERROR, "--embed-host has no host type for '%s' of '%s', which is a '%s'",
             argument->name, kernel->name, argument->type_name);
    return name;
}

static void print_kernel(Host *host, const oclcc_kernel *kernel) {
    FILE *out = host->out;
    if (!kernel->has_source_info)
        fail(EXIT_ERROR, "--embed-host needs the source of the kernel '%s', not a compiled module",
             kernel->name);
    const char *stem =
        format_text("%s_%s", host->prefix, kernel_identifier(host->result, kernel->name, false));
    size_t count = kernel->argument_count;
    Scope own = {0};
    Words names = {0};
    fputs("\nenum {\n", out);
    for (size_t i = 0; i < count; i++) {
        const char *name = kernel->arguments[i]->name;
        name = *name ? format_text("arg_%s", as_identifier(name)) : format_text("arg_%zu", i);
        words_add(&names, scope_claim(&own, name));
        fprintf(out, "    %s = %zu,\n", scope_claim(&host->names, format_text("%s_%s", stem, name)),
                i);
    }
    fprintf(out, "    %s = %zu\n};\n", scope_claim(&host->names, format_text("%s_num_args", stem)),
            count);

    fprintf(out, "static inline cl_int %s(\n    cl_kernel target",
            scope_claim(&host->names, format_text("%s_set_args", stem)));
    for (size_t i = 0; i < count; i++) {
        const oclcc_argument *argument = kernel->arguments[i];
        fprintf(out, ",\n    %s %s", parameter_type(host, kernel, argument), names.items[i]);
        if (argument->kind == OCLCC_ARGUMENT_VALUE) continue;
        fprintf(out, " /* %s%s */", is_local(argument) ? "bytes of local " : "",
                argument->type_name);
    }
    fputs(") {\n    cl_int error = target ? CL_SUCCESS : CL_INVALID_KERNEL;\n", out);
    for (size_t i = 0; i < count; i++) {
        const char *name = names.items[i];
        const char *value = is_local(kernel->arguments[i])
                                ? format_text("%s, NULL", name)
                                : format_text("sizeof %s, &%s", name, name);
        fprintf(out, "    if (!error) error = clSetKernelArg(target, %zu, %s);\n", i, value);
    }
    fputs("    return error;\n}\n", out);
}

void print_host_interface(FILE *out, const char *prefix, const oclcc_result *result) {
    size_t size = (oclcc_result_struct_count(result) + 1) * sizeof(const char *);
    Host host = {.out = out, .prefix = prefix, .result = result};
    host.struct_names = memset(reallocate(NULL, size), 0, size);

    // The header has these already.
    scope_claim(&host.names, format_text("%s_module", prefix));
    scope_claim(&host.names, format_text("%s_module_size", prefix));
    const oclcc_kernel *kernel;
    for (size_t i = 0; (kernel = oclcc_result_kernel_at(result, i)); i++)
        scope_claim(&host.names, format_text("%s_%s_kernel", prefix,
                                             kernel_identifier(result, kernel->name, false)));

    fputs(support, out);
    print_types_without_macros(&host);
    for (size_t i = 0; (kernel = oclcc_result_kernel_at(result, i)); i++)
        print_kernel(&host, kernel);
}
