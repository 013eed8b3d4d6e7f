// The protocol's life cycle, and the dispatch of messages.
#ifndef OCLCC_LSP_SERVER_H
#define OCLCC_LSP_SERVER_H

#include <stdbool.h>

// Waits for a message and deals with it. Exits when told to, or at the end of the input.
void server_receive(void);
// Publishes the diagnostics of one document. Returns false if all are up to date.
bool server_check_next(void);

#endif
