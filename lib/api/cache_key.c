// The cache key is the SHA-256 of all that a run reads. Each item has its size in front, so no two
// sequences of items give the same bytes.
#include "api/run.h"

static bool is_wanted(const Run *run) { return run->job->flags & OCLCC_JOB_CACHE_KEY; }

static void add_number(Sha256 *key, uint64_t number) {
    uint8_t bytes[8];
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (uint8_t)(number >> 8 * i);
    sha256_add(key, bytes, sizeof bytes);
}

static void add_bytes(Sha256 *key, const void *data, size_t size) {
    add_number(key, size);
    sha256_add(key, data, size);
}

static void add_string(Sha256 *key, const char *text) {
    add_bytes(key, text, text ? strlen(text) + 1 : 0);
}

static void add_profile(Sha256 *key, const Profile *profile) {
    add_number(key, profile->flags);
    add_number(key, profile->address_bits);
    add_number(key, profile->opencl_version);
    add_number(key, profile->spirv_version);
    add_number(key, profile->language_versions);
    add_string(key, profile->extensions);
    add_string(key, profile->features);
    add_string(key, profile->spirv_extensions);
}

static void add_input(Run *run, const Input *input) {
    add_number(&run->key, input->kind);
    if (!input->object) {
        api_cache_key_add_file(run, input->name, input->data, input->size);
        return;
    }
    // Objects with the same module may differ in their reflection.
    size_t size = oclcc_result_save(input->object, NULL, 0);
    void *saved = heap_allocate(&run->shared, size);
    add_bytes(&run->key, saved, oclcc_result_save(input->object, saved, size));
    heap_release(&run->shared, saved);
}

void api_cache_key_start(Run *run) {
    if (!is_wanted(run)) return;
    Sha256 *key = &run->key;
    sha256_start(key);
    add_string(key, oclcc_version_string());
    add_number(key, run->action);
    add_profile(key, &run->job->compiler->profile);
    const BuiltinHeader *header = &run->job->compiler->header;
    add_string(key, header->name);
    add_bytes(key, header->text, header->size);
    add_number(key, run->settings.config.requires_definitions);
    const StringList *words = &run->settings.words;
    add_number(key, words->count);
    for (size_t i = 0; i < words->count; i++) add_string(key, words->items[i]);
    add_number(key, run->job->inputs.count);
    for (size_t i = 0; i < run->job->inputs.count; i++) add_input(run, &run->job->inputs.items[i]);
}

void api_cache_key_add_file(Run *run, const char *path, const void *data, size_t size) {
    if (!is_wanted(run)) return;
    add_string(&run->key, path);
    add_bytes(&run->key, data, size);
}

void api_cache_key_finish(Run *run) {
    if (!is_wanted(run)) return;
    uint8_t digest[SHA256_SIZE];
    sha256_finish(&run->key, digest);
    char *text = arena_allocate_zeroed(&run->store->arena, 2 * SHA256_SIZE + 1);
    for (size_t i = 0; i < (size_t)2 * SHA256_SIZE; i++)
        text[i] = "0123456789abcdef"[digest[i / 2] >> (i % 2 ? 0 : 4) & 15];
    run->result->cache_key = text;
}
