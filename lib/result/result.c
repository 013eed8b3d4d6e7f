#include "result/result.h"

static void *allocate_within(void *user, size_t size) {
    Budget *budget = user;
    if (size > budget->left) return NULL;
    if (budget->caller) system_floating_leave(budget->caller);
    void *memory = handle_allocate(&budget->allocator, size);
    if (budget->caller) system_floating_enter(budget->caller);
    if (memory) budget->left -= size;
    return memory;
}

static void release_within(void *user, void *memory, size_t size) {
    Budget *budget = user;
    budget->left += size;
    if (budget->caller) system_floating_leave(budget->caller);
    handle_release(&budget->allocator, memory, size);
    if (budget->caller) system_floating_enter(budget->caller);
}

oclcc_result *result_create(Allocator allocator, size_t memory_limit) {
    if (memory_limit && memory_limit < sizeof(oclcc_result)) return NULL;
    oclcc_result *result = handle_create(allocator, sizeof *result);
    if (!result) return NULL;
    result->budget.allocator = allocator;
    if (memory_limit || allocator.allocate) {
        result->budget.left = (memory_limit ? memory_limit : SIZE_MAX) - sizeof *result;
        result->store.heap.allocator =
            (Allocator){allocate_within, release_within, &result->budget};
    }
    return result;
}

void oclcc_result_destroy(oclcc_result *result) {
    if (result) handle_destroy(&result->store, result->budget.allocator, sizeof *result);
}

void result_set_data(oclcc_result *result, oclcc_format format, const void *data, size_t size) {
    result->data = heap_allocate(&result->store, size + 1);
    if (size) memcpy(result->data, data, size);
    result->data[size] = '\0';
    result->size = size;
    result->format = format;
}

oclcc_kernel *result_add_bare_kernel(oclcc_result *result, const char *name) {
    Context *store = &result->store;
    oclcc_kernel *kernel = ARENA_NEW(&store->arena, oclcc_kernel);
    kernel->name = context_keep_string(store, name);
    kernel->attributes = kernel->vector_type_hint = "";
    LIST_PUSH(store, &result->kernels, kernel);
    return kernel;
}

static const oclcc_kernel **kernel_slot(const oclcc_result *result, const char *name) {
    for (uint64_t i = hash_string(name);; i++) {
        const oclcc_kernel **slot = &result->kernels_by_name[i % result->kernel_slot_count];
        if (!*slot || strcmp((*slot)->name, name) == 0) return slot;
    }
}

void result_index_kernels(oclcc_result *result) {
    result->kernel_slot_count = 2 * result->kernels.count + 1;
    result->kernels_by_name =
        ARENA_ARRAY(&result->store.arena, const oclcc_kernel *, result->kernel_slot_count);
    for (size_t i = 0; i < result->kernels.count; i++)
        *kernel_slot(result, result->kernels.items[i]->name) = result->kernels.items[i];
}

const oclcc_kernel *oclcc_result_find_kernel(const oclcc_result *result, const char *name) {
    return result && result->kernels_by_name && name ? *kernel_slot(result, name) : NULL;
}

oclcc_format oclcc_result_format(const oclcc_result *result) {
    return result ? result->format : OCLCC_FORMAT_NONE;
}

oclcc_binary_type oclcc_result_binary_type(const oclcc_result *result) {
    return result ? result->binary_type : OCLCC_BINARY_NONE;
}

const void *oclcc_result_data(const oclcc_result *result) { return result ? result->data : NULL; }

size_t oclcc_result_size(const oclcc_result *result) { return result ? result->size : 0; }

const char *oclcc_result_log(const oclcc_result *result) {
    return result && result->log ? result->log : "";
}

const char *oclcc_result_cache_key(const oclcc_result *result) {
    return result ? result->cache_key : NULL;
}

const char *oclcc_result_refused_option_at(const oclcc_result *result, size_t index) {
    return result && index < result->refused_options.count ? result->refused_options.items[index]
                                                           : NULL;
}

const char *oclcc_result_unknown_option_at(const oclcc_result *result, size_t index) {
    return result && index < result->unknown_options.count ? result->unknown_options.items[index]
                                                           : NULL;
}

#define LIST_ACCESSORS(item)                                                                       \
    size_t oclcc_result_##item##_count(const oclcc_result *result) {                               \
        return result ? result->item##s.count : 0;                                                 \
    }                                                                                              \
    const oclcc_##item *oclcc_result_##item##_at(const oclcc_result *result, size_t index) {       \
        return index < oclcc_result_##item##_count(result) ? result->item##s.items[index] : NULL;  \
    }

LIST_ACCESSORS(file)
LIST_ACCESSORS(diagnostic)
LIST_ACCESSORS(kernel)
LIST_ACCESSORS(struct)
