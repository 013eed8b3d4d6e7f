// What the public handles hold. Each keeps its memory in a Context of its own, which serves only as
// a heap and an arena.
#ifndef OCLCC_API_HANDLES_H
#define OCLCC_API_HANDLES_H

#include "language/config.h"

#include <oclcc/oclcc.h>

// Zeros and NULLs stand for the defaults.
typedef struct {
    unsigned flags;
    unsigned address_bits, opencl_version, spirv_version;
    unsigned language_versions; // a set of language_version_bit
    const char *extensions, *features, *spirv_extensions;
} Profile;

struct oclcc_compiler {
    Context store;
    oclcc_status status; // the first failure
    size_t memory_limit;
    Profile profile;
};

typedef enum { INPUT_SOURCE, INPUT_HEADER, INPUT_SPIRV, INPUT_OBJECT } InputKind;

typedef struct {
    InputKind kind;
    const char *name;
    const char *data;
    size_t size;
    const oclcc_result *object;
} Input;

typedef struct {
    const char *text;
    bool is_one_word;
} OptionText;

struct oclcc_job {
    Context store;
    oclcc_status status;
    const oclcc_compiler *compiler;
    unsigned flags;
    LIST(Input) inputs, headers;
    LIST(OptionText) options;
    oclcc_include_callback include_callback;
    void *include_user;
};

// The caller's allocator under a limit, which all the contexts of one run share.
typedef struct {
    Allocator allocator;
    size_t left;
} Budget;

struct oclcc_result {
    Context store;
    Budget budget;
    oclcc_format format;
    oclcc_binary_type binary_type;
    unsigned address_bits;
    char *data;
    size_t size;
    const char *log, *cache_key;
    LIST(oclcc_file *) files;
    LIST(oclcc_diagnostic *) diagnostics;
    LIST(oclcc_kernel *) kernels;
    LIST(oclcc_struct *) structs;
    const oclcc_kernel **kernels_by_name; // a hash table, or NULL with no kernel
    size_t kernel_slot_count;
};

// These three give NULL if out of memory. A handle starts with its store, and is otherwise zero.
void *allocator_allocate(const Allocator *allocator, size_t size);
void *handle_create(Allocator allocator, size_t size);
oclcc_result *result_create(const oclcc_compiler *compiler);

void allocator_release(const Allocator *allocator, void *memory, size_t size);
void handle_destroy(Context *store, Allocator allocator, size_t size);

// Runs `step`, and returns 0 or the UnwindReason for which `cx` was unwound.
int run_guarded(Context *cx, void (*step)(void *user), void *user);

// Makes the first failure stick, and returns it.
static inline oclcc_status remember(oclcc_status *first, oclcc_status status) {
    return *first ? *first : (*first = status);
}

// Copies `text`, which may be NULL, to the context's arena.
const char *keep_string(Context *cx, const char *text);
// The same outside any guard: sets *copy, or remembers OCLCC_OUT_OF_MEMORY.
oclcc_status try_keep_string(Context *cx, oclcc_status *first, const char *text, const char **copy);
uint64_t hash_string(const char *text);

unsigned language_version_bit(unsigned version); // 0 if there is no such OpenCL C
// Sets cx->config from the profile.
void profile_apply(Context *cx, const Profile *profile);

void result_set_data(oclcc_result *result, oclcc_format format, const void *data, size_t size);
void result_index_kernels(oclcc_result *result);
// Appends the kernels and structs of `source`.
void result_copy_reflection(oclcc_result *result, const oclcc_result *source);

#endif
