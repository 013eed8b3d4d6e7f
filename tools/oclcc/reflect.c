// --reflect: the kernels and what the module needs, as JSON. docs/command.md lists the fields.
#include "command.h"
#include "json.h"

#include <inttypes.h>
#include <spirv/unified1/spirv.h>
#include <string.h>

enum { REFLECTION_VERSION = 1 };

static const char *capability_name(uint32_t capability) {
#define CAPABILITY(name)                                                                           \
    if (capability == SpvCapability##name) return #name;
#include "capabilities.def"
    return format_text("%" PRIu32, capability);
}

static void print_spirv(Json *json, const oclcc_result *result) {
    if (oclcc_result_format(result) != OCLCC_FORMAT_SPIRV) {
        json_literal(json, "spirv", "null");
        return;
    }
    uint32_t version = oclcc_result_spirv_version(result);
    json_open(json, "spirv", '{');
    json_string(json, "version", format_text("%u.%u", version >> 16 & 0xff, version >> 8 & 0xff));
    json_open(json, "capabilities", '[');
    const uint32_t *capability;
    for (size_t i = 0; (capability = oclcc_result_spirv_capability_at(result, i)); i++)
        json_string(json, NULL, capability_name(*capability));
    json_close(json, ']');
    json_open(json, "extensions", '[');
    const char *extension;
    for (size_t i = 0; (extension = oclcc_result_spirv_extension_at(result, i)); i++)
        json_string(json, NULL, extension);
    json_close(json, ']');
    json_close(json, '}');
}

static void print_unless_zero(Json *json, const char *key, uint64_t value) {
    json_literal(json, key, value ? format_text("%" PRIu64, value) : "null");
}

static void print_sizes(Json *json, const char *key, const uint32_t sizes[3]) {
    json_literal(json, key,
                 sizes[0] ? format_text("[%u, %u, %u]", sizes[0], sizes[1], sizes[2]) : "null");
}

static void print_struct_index(Json *json, const oclcc_struct *structure) {
    json_literal(json, "struct", structure ? format_text("%zu", structure->index) : "null");
}

static void print_argument(Json *json, const oclcc_argument *argument) {
    // Each is in the order of its enumeration's values.
    static const char *const kinds[] = {"value", "pointer", "image", "sampler", "pipe", "queue"};
    static const char *const spaces[] = {"global", "local", "constant", "private"};
    static const char *const accesses[] = {"read_only", "write_only", "read_write", NULL};
    static const char *const qualifiers[] = {"const", "restrict", "volatile", "pipe"};

    json_open(json, NULL, '{');
    json_string(json, "name", argument->name);
    json_string(json, "type", argument->type_name);
    json_string(json, "plain_type", argument->plain_type);
    json_string(json, "kind", kinds[argument->kind]);
    json_string(json, "address_space", spaces[argument->address_space - OCLCC_ADDRESS_GLOBAL]);
    json_string(json, "access", accesses[argument->access - OCLCC_ACCESS_READ_ONLY]);
    json_open(json, "qualifiers", '[');
    for (size_t bit = 0; bit < COUNT_OF(qualifiers); bit++)
        if (argument->type_qualifiers >> bit & 1) json_string(json, NULL, qualifiers[bit]);
    json_close(json, ']');
    json_number(json, "size", argument->size);
    json_number(json, "alignment", argument->alignment);
    print_unless_zero(json, "pointee_alignment", argument->pointee_alignment);
    print_struct_index(json, argument->structure);
    json_close(json, '}');
}

static void print_kernel(Json *json, const oclcc_kernel *kernel) {
    json_open(json, NULL, '{');
    json_string(json, "name", kernel->name);
    print_sizes(json, "required_work_group_size", kernel->required_work_group_size);
    print_sizes(json, "work_group_size_hint", kernel->work_group_size_hint);
    print_unless_zero(json, "required_sub_group_size", kernel->required_sub_group_size);
    if (kernel->has_source_info) {
        json_string(json, "vector_type_hint",
                    *kernel->vector_type_hint ? kernel->vector_type_hint : NULL);
        json_string(json, "attributes", kernel->attributes);
        json_number(json, "local_memory_size", kernel->local_memory_size);
        json_bool(json, "needs_uniform_work_groups", kernel->needs_uniform_work_groups);
        json_open(json, "arguments", '[');
        for (size_t i = 0; i < kernel->argument_count; i++)
            print_argument(json, kernel->arguments[i]);
        json_close(json, ']');
    } else {
        static const char *const unknown[] = {"vector_type_hint", "attributes", "local_memory_size",
                                              "needs_uniform_work_groups", "arguments"};
        for (size_t i = 0; i < COUNT_OF(unknown); i++) json_literal(json, unknown[i], "null");
    }
    json_close(json, '}');
}

static void print_struct(Json *json, const oclcc_struct *structure) {
    json_open(json, NULL, '{');
    json_string(json, "name", structure->name);
    json_string(json, "kind", structure->is_union ? "union" : "struct");
    json_number(json, "size", structure->size);
    json_number(json, "alignment", structure->alignment);
    json_open(json, "members", '[');
    for (size_t i = 0; i < structure->member_count; i++) {
        const oclcc_member *member = structure->members[i];
        json_open(json, NULL, '{');
        json_string(json, "name", member->name);
        json_string(json, "type", member->type_name);
        json_string(json, "plain_type", member->plain_type);
        json_number(json, "offset", member->offset);
        json_number(json, "size", member->size);
        print_struct_index(json, member->structure);
        if (member->bit_width) {
            json_number(json, "bit_offset", member->bit_offset);
            json_number(json, "bit_width", member->bit_width);
        }
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

void print_reflection(FILE *out, const Command *command, const oclcc_result *result) {
    (void)command;
    Json json = {.out = out};
    json_open(&json, NULL, '{');
    json_number(&json, "version", REFLECTION_VERSION);
    print_spirv(&json, result);
    json_bool(&json, "uses_printf", oclcc_result_uses_printf(result));
    json_number(&json, "global_variable_size", oclcc_result_global_variable_size(result));
    json_open(&json, "kernels", '[');
    for (size_t i = 0; i < oclcc_result_kernel_count(result); i++)
        print_kernel(&json, oclcc_result_kernel_at(result, i));
    json_close(&json, ']');
    json_open(&json, "structs", '[');
    for (size_t i = 0; i < oclcc_result_struct_count(result); i++)
        print_struct(&json, oclcc_result_struct_at(result, i));
    json_close(&json, ']');
    json_close(&json, '}');
}
