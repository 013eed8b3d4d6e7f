#include "layer/binary.h"

#include "layer/device.h"
#include "layer/profile.h"
#include "layer/settings.h"

#include <stdio.h>

enum { FORMAT_VERSION = 1 };
#define MAGIC "oclcc layer"
#define SAVED_RESULT_MAGIC "\x89oclcc\r\n"

// oclcc_result_save's bytes follow, and have their own checksum.
typedef struct {
    char magic[sizeof MAGIC];
    uint32_t version;
    OptionBits options, inverted_options;
} Header;

Binary *layer_binary_create(oclcc_result *result, Binary *const *inputs, size_t input_count) {
    size_t kept_count = layer_settings.session ? input_count : 0;
    Binary *binary = malloc(sizeof *binary + kept_count * sizeof(Binary *));
    if (!binary) {
        oclcc_result_destroy(result);
        return NULL;
    }
    *binary = (Binary){.references = 1, .result = result, .input_count = kept_count};
    for (size_t i = 0; i < kept_count; i++) binary->inputs[i] = layer_binary_retain(inputs[i]);
    OptionBits of_all = input_count ? inputs[0]->options : 0;
    for (size_t i = 0; i < input_count; i++) {
        of_all &= inputs[i]->options;
        binary->options |= layer_options_demands(inputs[i]->options);
    }
    binary->options |= of_all;
    return binary;
}

Binary *layer_binary_retain(Binary *binary) {
    if (binary) binary->references++;
    return binary;
}

void layer_binary_release(Binary *binary) {
    if (!binary || --binary->references) return;
    for (size_t i = 0; i < binary->input_count; i++) layer_binary_release(binary->inputs[i]);
    layer_unit_destroy(binary->unit);
    oclcc_result_destroy(binary->result);
    free(binary);
}

cl_program_binary_type layer_binary_type(const Binary *binary) {
    return binary ? oclcc_result_binary_type(binary->result) : CL_PROGRAM_BINARY_TYPE_NONE;
}

const Binary *layer_binary_find_definition(const Binary *binary, const char *kernel_name) {
    for (size_t i = 0; i < binary->input_count; i++)
        if (oclcc_result_find_kernel(binary->inputs[i]->result, kernel_name))
            return layer_binary_find_definition(binary->inputs[i], kernel_name);
    return binary->unit ? binary : NULL;
}

size_t layer_binary_save(const Binary *binary, unsigned char *bytes) {
    Header header = {MAGIC, FORMAT_VERSION, binary->options, ~binary->options};
    size_t size = oclcc_result_save(binary->result, NULL, 0);
    if (bytes) {
        memcpy(bytes, &header, sizeof header);
        oclcc_result_save(binary->result, bytes + sizeof header, size);
    }
    return sizeof header + size;
}

static bool starts_with(const unsigned char *bytes, size_t size, const char *magic) {
    return bytes && size >= strlen(magic) && memcmp(bytes, magic, strlen(magic)) == 0;
}

bool layer_binary_is_ours(const unsigned char *bytes, size_t size) {
    return starts_with(bytes, size, MAGIC) || starts_with(bytes, size, SAVED_RESULT_MAGIC);
}

// A build with run-time checks is slow, and may have stayed in an application's cache by accident.
static bool may_run_checks(unsigned sanitizers) {
    bool can_run = layer_settings.watches_launches || !(sanitizers & OCLCC_SANITIZE_ARGUMENTS);
    if (sanitizers & ~OCLCC_SANITIZE_ARGUMENTS & ~layer_settings.sanitizers)
        fprintf(stderr,
                "oclcc: warning: the application loads a binary that was built with -fsanitize%s; "
                "clear its cache of kernels\n",
                can_run ? "" : ", which needs that option to run");
    return can_run;
}

cl_int layer_binary_load(cl_device_id device, const unsigned char *bytes, size_t size,
                         Binary **binary) {
    if (!bytes || !size) return CL_INVALID_VALUE;
    Header header = {0};
    if (starts_with(bytes, size, MAGIC) && size >= sizeof header) {
        memcpy(&header, bytes, sizeof header);
        if (header.version != FORMAT_VERSION || header.options != ~header.inverted_options)
            return CL_INVALID_BINARY;
        bytes += sizeof header;
        size -= sizeof header;
    }

    oclcc_compiler *compiler = layer_profile_create_compiler(device, 0);
    oclcc_result *result;
    oclcc_status status = oclcc_result_load(compiler, bytes, size, &result);
    oclcc_compiler_destroy(compiler);
    if (status == OCLCC_OUT_OF_MEMORY) return CL_OUT_OF_HOST_MEMORY;
    if (status != OCLCC_SUCCESS || oclcc_result_format(result) != layer_device_format(device) ||
        !may_run_checks(oclcc_result_sanitizers(result))) {
        oclcc_result_destroy(result);
        return CL_INVALID_BINARY;
    }
    *binary = layer_binary_create(result, NULL, 0);
    if (!*binary) return CL_OUT_OF_HOST_MEMORY;
    (*binary)->options = header.options;
    return CL_SUCCESS;
}
