// The cache of the driver's binaries. It never fails a build: any trouble is a miss.
#ifndef OCLCC_LAYER_CACHE_H
#define OCLCC_LAYER_CACHE_H

#include "layer/text.h"

// All that the driver's binary depends on.
typedef struct {
    cl_device_id device;
    const char *options;
    const void *module;
    size_t module_size;
} CacheKey;

bool layer_cache_is_on(cl_device_id device);
Bytes layer_cache_load(const CacheKey *key);
void layer_cache_store(const CacheKey *key, Bytes binary);

#endif
