#include "json.h"

#include <stdarg.h>
#include <stdio.h>

#define JSMN_STATIC
#define JSMN_STRICT
#define JSMN_PARENT_LINKS
#include <jsmn.h>

// jsmn's time grows with the square of the depth, so it runs in steps with a check between them.
enum { MAX_DEPTH = 256, TOKENS_PER_STEP = 1024, MAX_TOKENS = 1 << 24 };

// Gives how many there are, or a negative number.
static int tokenize(const char *text, size_t size, jsmntok_t **tokens) {
    jsmn_parser parser;
    jsmn_init(&parser);
    for (unsigned steps = 0; steps < MAX_TOKENS / TOKENS_PER_STEP; steps++) {
        *tokens = array_grow(*tokens, steps, TOKENS_PER_STEP * sizeof **tokens);
        int count = jsmn_parse(&parser, text, size, *tokens, (steps + 1) * TOKENS_PER_STEP);
        if (count != JSMN_ERROR_NOMEM) return parser.pos == size ? count : -1;
        int depth = 0;
        for (int at = parser.toksuper; at >= 0; at = (*tokens)[at].parent)
            if (++depth > MAX_DEPTH) return -1;
    }
    return -1;
}

static uint32_t escaped_unit(const char *escape) {
    char digits[5] = {0};
    return (uint32_t)strtoul(memcpy(digits, escape + 2, 4), NULL, 16);
}

// Reads the \u escape at *from, with the next if they are a pair. Gives the end of what it wrote.
static char *decode_unicode(const char **from, char *to) {
    uint32_t code = escaped_unit(*from);
    *from += 6;
    if ((code & 0xfc00) == 0xd800 && starts_with(*from, "\\u") &&
        (escaped_unit(*from) & 0xfc00) == 0xdc00) {
        code = 0x10000 + ((code & 0x3ff) << 10 | (escaped_unit(*from) & 0x3ff));
        *from += 6;
    } else if ((code & 0xf800) == 0xd800) {
        code = 0xfffd; // takes one unit too, so positions stay right
    }
    unsigned rest = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *to++ = (char)(rest ? 0xff80 >> rest | code >> 6 * rest : code);
    while (rest--) *to++ = (char)(0x80 | (code >> 6 * rest & 0x3f));
    return to;
}

// jsmn has checked the escapes.
static size_t unescape(char *text, const char *end) {
    static const char letters[] = "b\bf\fn\nr\rt\t";
    char *to = text;
    for (const char *from = text; from < end;) {
        if (*from != '\\') {
            *to++ = *from++;
        } else if (from[1] == 'u') {
            to = decode_unicode(&from, to);
        } else {
            const char *letter = strchr(letters, from[1]);
            *to++ = letter ? letter[1] : from[1];
            from += 2;
        }
    }
    return (size_t)(to - text);
}

static bool read_value(Json *json, char *text, const jsmntok_t *token) {
    char *start = text + token->start, *end = text + token->end;
    *json = (Json){JSON_STRING, .text = start, .size = (size_t)(end - start)};
    if (token->type == JSMN_OBJECT || token->type == JSMN_ARRAY) {
        *json = (Json){.kind = token->type == JSMN_OBJECT ? JSON_OBJECT : JSON_ARRAY};
        return true;
    }
    if (token->type == JSMN_STRING) json->size = unescape(start, end);
    start[json->size] = '\0';
    if (token->type == JSMN_STRING) return true;
    bool is_boolean = !strcmp(start, "true") || !strcmp(start, "false");
    json->kind = is_boolean ? JSON_BOOLEAN : !strcmp(start, "null") ? JSON_NULL : JSON_NUMBER;
    if (json->kind != JSON_NUMBER) return true;
    (void)strtod(start, &end);
    return !*end && strspn(start, "+-.0123456789eE") == json->size;
}

const Json *json_parse(char *text, size_t size) {
    jsmntok_t *tokens = NULL;
    int count = tokenize(text, size, &tokens);
    temporary(tokens);
    if (count <= 0) return NULL;
    Json *nodes = temporary(reallocate(NULL, (size_t)count * sizeof *nodes));
    for (int i = 0; i < count; i++) {
        // jsmn gives a key its value as a child, and lets much through that is not JSON.
        const jsmntok_t *token = &tokens[i];
        bool is_key = token->parent >= 0 && tokens[token->parent].type == JSMN_OBJECT;
        bool is_scalar = token->type == JSMN_STRING || token->type == JSMN_PRIMITIVE;
        if ((token->parent < 0) != (i == 0) || (is_scalar && token->size != is_key) ||
            !read_value(&nodes[i], text, token))
            return NULL;
    }
    for (int i = count - 1; i > 0; i--) {
        int parent = tokens[i].parent;
        if (nodes[parent].kind == JSON_OBJECT) continue;
        if (nodes[parent].kind == JSON_STRING) {
            nodes[i].key = nodes[parent].text;
            parent = tokens[parent].parent;
        }
        nodes[i].next = nodes[parent].first;
        nodes[parent].first = &nodes[i];
    }
    return nodes;
}

const Json *json_get(const Json *json, const char *path) {
    while (json && *path) {
        size_t length = strcspn(path, ".");
        json = json->kind == JSON_OBJECT ? json->first : NULL;
        while (json && (strncmp(json->key, path, length) != 0 || json->key[length]))
            json = json->next;
        path += length + (path[length] == '.');
    }
    return json;
}

const char *json_string(const Json *json, const char *path) {
    json = json_get(json, path);
    return json && json->kind == JSON_STRING ? json->text : NULL;
}

bool json_is_true(const Json *json, const char *path) {
    json = json_get(json, path);
    return json && json->kind == JSON_BOOLEAN && *json->text == 't';
}

int64_t json_integer(const Json *json, const char *path, int64_t otherwise) {
    json = json_get(json, path);
    return json && json->kind == JSON_NUMBER ? strtoll(json->text, NULL, 10) : otherwise;
}

// A source need not be UTF-8, but a message must.
static void write_string(Text *out, const char *string) {
    text_add(out, "\"");
    for (size_t size; *string; string += size ? size : 1) {
        char escape[sizeof "\\u0000"] = {'\\', *string == '\n' ? 'n' : *string};
        size = utf8_size(string);
        if (!size || ((unsigned char)*string < ' ' && *string != '\n'))
            (void)snprintf(escape, sizeof escape, "\\u%04x", size ? *string & 0x1f : 0xfffd);
        if (!size || (unsigned char)*string < ' ' || *string == '"' || *string == '\\')
            text_add(out, escape);
        else
            text_append(out, string, size);
    }
    text_add(out, "\"");
}

void json_write(Text *out, const char *format, ...) {
    if (out->size && !strchr("[{:", out->data[out->size - 1]) && !strchr("]}", *format))
        text_add(out, ",");
    va_list arguments;
    va_start(arguments, format);
    for (; *format; format++) {
        if (*format != '%') {
            text_append(out, *format == '\'' ? "\"" : format, 1);
        } else if (*++format == 'u') {
            char digits[sizeof "4294967295"];
            (void)snprintf(digits, sizeof digits, "%u", va_arg(arguments, unsigned));
            text_add(out, digits);
        } else if (*format == 'b') {
            text_add(out, va_arg(arguments, int) ? "true" : "false");
        } else {
            const char *string = va_arg(arguments, const char *);
            (string && *format == 's' ? write_string : text_add)(out, string ? string : "null");
        }
    }
    va_end(arguments);
}
