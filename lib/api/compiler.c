// Compilers, and the device's profile that they hold.
#include "api/handles.h"
#include "spirv_format/words.h"

enum { KNOWN_FLAGS = 2 * OCLCC_NO_CORRECTLY_ROUNDED_DIVIDE_SQRT - 1 };

oclcc_compiler *oclcc_compiler_create(const oclcc_allocator *allocator) {
    bool is_whole = allocator && allocator->allocate && allocator->release;
    oclcc_compiler *compiler = handle_create(
        is_whole ? (Allocator){allocator->allocate, allocator->release, allocator->user}
                 : (Allocator){0},
        sizeof *compiler);
    if (compiler && allocator && !is_whole) compiler->status = OCLCC_INVALID_ARGUMENT;
    return compiler;
}

void oclcc_compiler_destroy(oclcc_compiler *compiler) {
    if (compiler)
        handle_destroy(&compiler->store, compiler->store.heap.allocator, sizeof *compiler);
}

// The status that a setter returns. It goes ahead only after success.
static oclcc_status check(oclcc_compiler *compiler, bool is_valid) {
    if (!compiler) return OCLCC_OUT_OF_MEMORY;
    return api_remember(&compiler->status, is_valid ? OCLCC_SUCCESS : OCLCC_INVALID_ARGUMENT);
}

oclcc_status oclcc_compiler_set_flags(oclcc_compiler *compiler, unsigned flags) {
    oclcc_status status = check(compiler, flags <= KNOWN_FLAGS);
    if (flags & OCLCC_NO_FILE_SYSTEM) flags &= ~(OCLCC_ALLOW_PLUGINS | OCLCC_ALLOW_PROCESSES);
    if (!status) compiler->profile.flags = flags;
    return status;
}

oclcc_status oclcc_compiler_set_memory_limit(oclcc_compiler *compiler, size_t bytes) {
    oclcc_status status = check(compiler, true);
    if (!status) compiler->memory_limit = bytes;
    return status;
}

oclcc_status oclcc_compiler_set_address_bits(oclcc_compiler *compiler, unsigned bits) {
    oclcc_status status = check(compiler, bits == 32 || bits == 64);
    if (!status) compiler->profile.address_bits = bits;
    return status;
}

oclcc_status oclcc_compiler_set_opencl_version(oclcc_compiler *compiler, unsigned version) {
    oclcc_status status = check(compiler, version >= CL_1_0 && version < 1000 && version % 10 == 0);
    if (!status) compiler->profile.opencl_version = version;
    return status;
}

// A device may know versions that are later than this library, but some version must be usable.
oclcc_status oclcc_compiler_set_language_versions(oclcc_compiler *compiler,
                                                  const unsigned *versions, size_t count) {
    unsigned set = 0;
    for (size_t i = 0; versions && i < count; i++) set |= options_language_version_bit(versions[i]);
    oclcc_status status = check(compiler, set != 0);
    if (!status) compiler->profile.language_versions = set;
    return status;
}

oclcc_status oclcc_compiler_set_spirv_version(oclcc_compiler *compiler, unsigned major,
                                              unsigned minor) {
    oclcc_status status = check(compiler, major == 1);
    if (!status)
        compiler->profile.spirv_version = major << 16 | MIN(minor, spirv_format_minor(SPIRV_LATEST))
                                                            << 8;
    return status;
}

static oclcc_status try_keep_string(Context *cx, oclcc_status *first, const char *text,
                                    const char **copy) {
    if (setjmp(cx->unwind)) return api_remember(first, OCLCC_OUT_OF_MEMORY);
    *copy = context_keep_string(cx, text);
    return *first;
}

static oclcc_status set_names(oclcc_compiler *compiler, size_t offset, const char *names) {
    oclcc_status status = check(compiler, names != NULL);
    if (status) return status;
    return try_keep_string(&compiler->store, &compiler->status, names,
                           (const char **)((char *)&compiler->profile + offset));
}

oclcc_status oclcc_compiler_set_extensions(oclcc_compiler *compiler, const char *names) {
    return set_names(compiler, offsetof(Profile, extensions), names);
}

oclcc_status oclcc_compiler_set_features(oclcc_compiler *compiler, const char *names) {
    return set_names(compiler, offsetof(Profile, features), names);
}

oclcc_status oclcc_compiler_set_spirv_extensions(oclcc_compiler *compiler, const char *names) {
    return set_names(compiler, offsetof(Profile, spirv_extensions), names);
}

oclcc_status oclcc_compiler_set_options(oclcc_compiler *compiler, const char *options) {
    return set_names(compiler, offsetof(Profile, options), options);
}
