#include "transport.h"

#include "system/stream.h"

#include <ctype.h>

static struct {
    char bytes[1 << 16];
    size_t next, end;
    bool is_lost; // in the body of a message that was refused
} input;

// Returns false at the end.
static bool fill(void) {
    if (input.next < input.end) return true;
    input.next = 0;
    if (system_read(SYSTEM_INPUT, input.bytes, sizeof input.bytes, &input.end)) input.end = 0;
    return input.end > 0;
}

bool transport_has_input(void) { return input.next < input.end || system_input_is_waiting(0); }

enum { LINE_CAPACITY = 256 };

// Keeps the end of the line, in lower case: a header may follow a lost body with no line end.
static bool read_line(char line[LINE_CAPACITY]) {
    for (size_t length = 0; fill();) {
        char c = input.bytes[input.next++];
        line[length] = '\0';
        if (c == '\n') return true;
        if (length == LINE_CAPACITY - 1) {
            length = LINE_CAPACITY / 2;
            memmove(line, line + LINE_CAPACITY / 2 - 1, length);
        }
        if (c != '\r') line[length++] = c ? (char)tolower((unsigned char)c) : '?';
    }
    return false;
}

// JSON has no line end in a string, so a body never holds a line that ends like this header.
static bool read_length(const char *line, unsigned long long *length) {
    static const char name[] = "content-length:";
    const char *colon = strrchr(line, ':');
    if (!colon || (size_t)(colon + 1 - line) < strlen(name) ||
        !starts_with(colon + 1 - strlen(name), name))
        return false;
    char *end;
    const char *digits = colon + 1 + strspn(colon + 1, " \t");
    *length = strtoull(digits, &end, 10);
    return isdigit((unsigned char)*digits) && !end[strspn(end, " \t")];
}

static Received refuse(Received reason) {
    input.is_lost = true;
    return reason;
}

Received transport_receive(char **body, size_t *size) {
    unsigned long long length = 0, found;
    bool has_length = false, has_header = false;
    for (char line[LINE_CAPACITY];;) {
        if (!read_line(line)) return RECEIVED_END;
        if (read_length(line, &found)) {
            length = found;
            has_length = true;
        }
        if (!*line && has_length) break;
        if (!*line && has_header && !input.is_lost) return refuse(RECEIVED_BAD_HEADER);
        has_header |= *line != '\0';
    }
    if (length > MAX_MESSAGE_SIZE) return refuse(RECEIVED_TOO_MUCH);
    input.is_lost = false;
    *size = (size_t)length;
    *body = temporary(reallocate(NULL, *size + 1));
    (*body)[*size] = '\0';
    for (size_t done = 0, count; done < *size; done += count, input.next += count) {
        if (!fill()) return RECEIVED_END;
        count = input.end - input.next < *size - done ? input.end - input.next : *size - done;
        memcpy(*body + done, input.bytes + input.next, count);
    }
    return RECEIVED_MESSAGE;
}

void transport_send(const char *json) {
    Text message = {0};
    TEXT_FORMAT(&message, "Content-Length: %zu\r\n\r\n", strlen(json));
    text_add(&message, json);
    if (system_write_all(SYSTEM_OUTPUT, message.data, message.size)) exit(EXIT_ERROR);
    free(message.data);
}

void transport_notify(const char *method, const char *parameters) {
    Text out = {0};
    json_write(&out, "{'jsonrpc':'2.0','method':%s,'params':%j}", method, parameters);
    transport_send(text_finish(&out));
}

void transport_tell_user(MessageType type, const char *text) {
    Text out = {0};
    json_write(&out, "{'type':%u,'message':%s}", type, text);
    transport_notify(type == MESSAGE_LOG ? "window/logMessage" : "window/showMessage",
                     text_finish(&out));
}
