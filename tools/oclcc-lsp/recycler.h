// The library's allocator. An index needs nearly the same large blocks as the one that it replaces,
// and getting those from the system again took over a quarter of an edit's time.
#ifndef OCLCC_LSP_RECYCLER_H
#define OCLCC_LSP_RECYCLER_H

#include <oclcc/oclcc.h>

extern const oclcc_allocator recycler;

// Frees the blocks that have not been used since the last call.
void recycler_trim(void);

#endif
