// Finds the layer's record of an OpenCL handle, and counts the references to it.
#ifndef OCLCC_LAYER_REGISTRY_H
#define OCLCC_LAYER_REGISTRY_H

#include "layer/layer.h"
#include "system/lock.h"

#include <stdatomic.h>

// The first member of each record.
typedef struct Entry {
    void *handle;
    atomic_uint references;
    struct Entry *next; // in its bucket
} Entry;

enum { BUCKET_BITS = 10 };

typedef struct {
    SystemLock lock;
    Entry *buckets[1 << BUCKET_BITS];
} Registry;

// The entry starts with one reference.
void layer_registry_add(Registry *registry, Entry *entry, void *handle);
// NULL if the handle is not the layer's. The record lasts as long as the caller's own reference to
// the handle, which OpenCL requires of every caller.
void *layer_registry_find(Registry *registry, const void *handle);
// Drops a reference. After the last, it removes the entry and returns true.
bool layer_registry_release(Registry *registry, Entry *entry);

#endif
