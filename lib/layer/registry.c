#include "layer/registry.h"

// The link that points to the handle's entry, or the null one at the end of its bucket.
static Entry **find_link(Registry *registry, const void *handle) {
    uint64_t hash = (uint64_t)(uintptr_t)handle * 0x9e3779b97f4a7c15U;
    Entry **link = &registry->buckets[hash >> (64 - BUCKET_BITS)];
    while (*link && (*link)->handle != handle) link = &(*link)->next;
    return link;
}

void layer_registry_add(Registry *registry, Entry *entry, void *handle) {
    entry->handle = handle;
    entry->references = 1;
    entry->next = NULL;
    system_lock(&registry->lock);
    *find_link(registry, handle) = entry;
    system_unlock(&registry->lock);
}

void *layer_registry_find(Registry *registry, const void *handle) {
    system_lock(&registry->lock);
    Entry *entry = *find_link(registry, handle);
    system_unlock(&registry->lock);
    return entry;
}

bool layer_registry_release(Registry *registry, Entry *entry) {
    if (--entry->references) return false;
    system_lock(&registry->lock);
    *find_link(registry, entry->handle) = entry->next;
    system_unlock(&registry->lock);
    return true;
}
