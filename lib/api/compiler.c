// Compilers, and the device's profile that they hold.
#include "api/handles.h"

enum { KNOWN_FLAGS = 2 * OCLCC_NO_CORRECTLY_ROUNDED_DIVIDE_SQRT - 1, LATEST_SPIRV_MINOR = 6 };

static const unsigned language_versions[] = {CL_1_0, CL_1_1, CL_1_2, CL_2_0, CL_3_0, CL_3_1};
static const char feature_prefix[] = "__opencl_c_";

unsigned language_version_bit(unsigned version) {
    for (unsigned i = 0; i < COUNT_OF(language_versions); i++)
        if (language_versions[i] == version) return 1U << i;
    return 0;
}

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
    return remember(&compiler->status, is_valid ? OCLCC_SUCCESS : OCLCC_INVALID_ARGUMENT);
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
    for (size_t i = 0; versions && i < count; i++) set |= language_version_bit(versions[i]);
    oclcc_status status = check(compiler, set != 0);
    if (!status) compiler->profile.language_versions = set;
    return status;
}

oclcc_status oclcc_compiler_set_spirv_version(oclcc_compiler *compiler, unsigned major,
                                              unsigned minor) {
    oclcc_status status = check(compiler, major == 1);
    if (!status)
        compiler->profile.spirv_version = major << 16 | MIN(minor, LATEST_SPIRV_MINOR) << 8;
    return status;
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

// Takes the next name from *names, and gives it with a "+" in front; or NULL at the end.
static const char *next_switch(Context *cx, const char **names) {
    static const char separators[] = " \t\r\n,";
    if (!*names) return NULL;
    *names += strspn(*names, separators);
    size_t length = strcspn(*names, separators);
    if (!length) return NULL;
    char *text = arena_allocate_zeroed(&cx->arena, length + 2);
    text[0] = '+';
    memcpy(text + 1, *names, length);
    *names += length;
    return text;
}

static void apply_features(Context *cx, const Profile *profile) {
    for (Feature feature = FEATURE_NONE + 1; feature < FEATURE_COUNT; feature++) {
        bool is_feature = !strncmp(feature_name(feature), feature_prefix, strlen(feature_prefix));
        if (is_feature ? profile->features : profile->extensions)
            features_offer(cx, feature, false);
    }
    // A name that cannot be a macro is of no use to a kernel, so its refusal is ignored.
    const char *lists[] = {profile->extensions, profile->features}, *name;
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        while ((name = next_switch(cx, &lists[i]))) (void)features_apply(cx, name);
}

static unsigned default_language_version(unsigned offered) {
    for (unsigned version = CL_1_2; version >= CL_1_0; version -= 10)
        if (offered & language_version_bit(version)) return version;
    return language_versions[__builtin_ctz(offered)];
}

void profile_apply(Context *cx, const Profile *profile) {
    Config *config = cx->config;
    config->conformant = profile->flags & OCLCC_CONFORMANT;
    config->embedded_profile = profile->flags & OCLCC_EMBEDDED_PROFILE;
    config->device_version = profile->opencl_version;
    if (profile->address_bits) config->address_bits = profile->address_bits;
    if (profile->spirv_version) config->spirv_max_version = profile->spirv_version;
    if (profile->language_versions)
        config->language_version = default_language_version(profile->language_versions);
    if (profile->extensions || profile->features) apply_features(cx, profile);

    const char *names = profile->spirv_extensions, *name;
    if (names) LIST_PUSH(cx, &config->spirv_extensions, "-all");
    while ((name = next_switch(cx, &names))) LIST_PUSH(cx, &config->spirv_extensions, name);
}
