#ifndef OCLCC_SYSTEM_CLOCK_H
#define OCLCC_SYSTEM_CLOCK_H

#include <stdint.h>

// Since some fixed moment. It never goes back.
uint64_t system_nanoseconds(void);

#endif
