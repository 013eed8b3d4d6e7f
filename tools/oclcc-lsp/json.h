// JSON: jsmn's tokens as a tree, and output from templates.
#ifndef OCLCC_LSP_JSON_H
#define OCLCC_LSP_JSON_H

#include "text.h"

typedef enum {
    JSON_NULL,
    JSON_BOOLEAN,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT
} JsonKind;

typedef struct Json {
    JsonKind kind;
    const char *key;  // in an object
    const char *text; // a string's bytes, or a number or boolean as written; a NUL follows
    size_t size;
    const struct Json *first, *next;
} Json;

// Gives a temporary tree that points into `text`, which it changes; or NULL if that is not JSON.
const Json *json_parse(char *text, size_t size);

// `path` is keys with dots between them, or empty. All of these accept NULL for `json`.
const Json *json_get(const Json *json, const char *path);
const char *json_string(const Json *json, const char *path); // or NULL
bool json_is_true(const Json *json, const char *path);
int64_t json_integer(const Json *json, const char *path, int64_t otherwise);

#define FOR_EACH_ITEM(item, array)                                                                 \
    for (const Json *array_ = (array),                                                             \
                    *item = array_ && array_->kind == JSON_ARRAY ? array_->first : NULL;           \
         item; item = item->next)

// Appends a piece of JSON, after a comma if one is due. In `format`, ' stands for ", %s takes a
// string or NULL, %u an unsigned, %b a bool, and %j text that is JSON already.
void json_write(Text *out, const char *format, ...);

#endif
