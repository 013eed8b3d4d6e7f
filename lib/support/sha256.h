// SHA-256, as FIPS 180-4 defines it.
#ifndef OCLCC_SUPPORT_SHA256_H
#define OCLCC_SUPPORT_SHA256_H

#include "support/base.h"

enum { SHA256_SIZE = 32, SHA256_BLOCK_SIZE = 64 };

typedef struct {
    uint32_t state[8];
    uint64_t size;
    uint8_t block[SHA256_BLOCK_SIZE];
} Sha256;

void sha256_start(Sha256 *sha);
void sha256_add(Sha256 *sha, const void *data, size_t size);
void sha256_finish(Sha256 *sha, uint8_t digest[SHA256_SIZE]);

#endif
