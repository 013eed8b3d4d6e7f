#include "json.h"

#include <inttypes.h>

static void start_value(Json *json, const char *key) {
    if (json->depth) fprintf(json->out, "%s\n%*s", json->has_items ? "," : "", 2 * json->depth, "");
    if (key) fprintf(json->out, "\"%s\": ", key);
    json->has_items = true;
}

void json_literal(Json *json, const char *key, const char *text) {
    start_value(json, key);
    fputs(text, json->out);
}

void json_open(Json *json, const char *key, char bracket) {
    start_value(json, key);
    fputc(bracket, json->out);
    json->depth++;
    json->has_items = false;
}

void json_close(Json *json, char bracket) {
    json->depth--;
    if (json->has_items) fprintf(json->out, "\n%*s", 2 * json->depth, "");
    fprintf(json->out, json->depth ? "%c" : "%c\n", bracket);
    json->has_items = true;
}

// The length of the well-formed UTF-8 sequence at `text`, or 0.
static int sequence_length(const unsigned char *text) {
    static const uint32_t smallest[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    if (text[0] < 0x80) return 1;
    if (text[0] < 0xc0 || text[0] >= 0xf8) return 0;
    int length = 2 + (text[0] >= 0xe0) + (text[0] >= 0xf0);
    uint32_t code = text[0] & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xc0) != 0x80) return 0;
        code = code << 6 | (text[i] & 0x3fU);
    }
    bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    return code >= smallest[length] && code <= 0x10ffff && !is_surrogate ? length : 0;
}

void json_string(Json *json, const char *key, const char *text) {
    json_literal(json, key, text ? "\"" : "null");
    if (!text) return;
    for (const unsigned char *c = (const unsigned char *)text; *c;) {
        int length = sequence_length(c);
        if (!length || *c < ' ')
            fprintf(json->out, "\\u%04x", length ? *c : 0xfffd);
        else
            fprintf(json->out, "%s%.*s", *c == '"' || *c == '\\' ? "\\" : "", length, c);
        c += length ? length : 1;
    }
    fputc('"', json->out);
}

void json_number(Json *json, const char *key, uint64_t value) {
    start_value(json, key);
    fprintf(json->out, "%" PRIu64, value);
}

void json_bool(Json *json, const char *key, bool value) {
    json_literal(json, key, value ? "true" : "false");
}
