// Messages on the standard input and output, each after a Content-Length header.
#ifndef OCLCC_LSP_TRANSPORT_H
#define OCLCC_LSP_TRANSPORT_H

#include "json.h"

enum { MAX_MESSAGE_SIZE = 64 << 20 };

typedef enum { RECEIVED_MESSAGE, RECEIVED_BAD_HEADER, RECEIVED_TOO_MUCH, RECEIVED_END } Received;

// The body is temporary, and a NUL follows it. After a failure, it looks for the next header.
Received transport_receive(char **body, size_t *size);
bool transport_has_input(void);

void transport_send(const char *json);
void transport_notify(const char *method, const char *parameters);

typedef enum { MESSAGE_WARNING = 2, MESSAGE_LOG = 4 } MessageType;

// A warning pops up in the editor; the rest goes to its log.
void transport_tell_user(MessageType type, const char *text);

#endif
