#include "options/profile.h"

static const unsigned language_versions[] = {CL_1_0, CL_1_1, CL_1_2, CL_2_0, CL_3_0, CL_3_1};
static const char feature_prefix[] = "__opencl_c_";

unsigned options_language_version_bit(unsigned version) {
    for (unsigned i = 0; i < COUNT_OF(language_versions); i++)
        if (language_versions[i] == version) return 1U << i;
    return 0;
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
        if (offered & options_language_version_bit(version)) return version;
    return language_versions[__builtin_ctz(offered)];
}

void options_apply_profile(Context *cx, const Profile *profile) {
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

bool oclcc_extension_is_known(const char *name) {
    return name && feature_named(name, strlen(name)) != FEATURE_NONE;
}
