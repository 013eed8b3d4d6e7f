#include "layer/binary.h"

#include "layer/profile.h"

enum { FORMAT_VERSION = 1 };
#define MAGIC "oclcc layer"
#define SAVED_RESULT_MAGIC "\x89oclcc\r\n"

// oclcc_result_save's bytes follow, and have their own checksum.
typedef struct {
    char magic[sizeof MAGIC];
    uint32_t version;
    DriverOptions options, inverted_options;
} Header;

Binary *layer_binary_create(oclcc_result *result, DriverOptions options) {
    Binary *binary = malloc(sizeof *binary);
    if (binary)
        *binary = (Binary){.references = 1, .result = result, .options = options};
    else
        oclcc_result_destroy(result);
    return binary;
}

Binary *layer_binary_retain(Binary *binary) {
    if (binary) binary->references++;
    return binary;
}

void layer_binary_release(Binary *binary) {
    if (!binary || --binary->references) return;
    oclcc_result_destroy(binary->result);
    free(binary);
}

cl_program_binary_type layer_binary_type(const Binary *binary) {
    return binary ? oclcc_result_binary_type(binary->result) : CL_PROGRAM_BINARY_TYPE_NONE;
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

    oclcc_compiler *compiler = layer_device_create_compiler(device);
    oclcc_result *result;
    oclcc_status status = oclcc_result_load(compiler, bytes, size, &result);
    oclcc_compiler_destroy(compiler);
    if (status == OCLCC_OUT_OF_MEMORY) return CL_OUT_OF_HOST_MEMORY;
    if (status != OCLCC_SUCCESS) return CL_INVALID_BINARY;
    *binary = layer_binary_create(result, header.options);
    return *binary ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY;
}
