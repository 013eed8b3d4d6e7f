// Writes indented JSON. `key` is NULL for an array's items and for the outermost value.
#ifndef OCLCC_TOOLS_JSON_H
#define OCLCC_TOOLS_JSON_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    FILE *out;
    int depth;
    bool has_items; // of the innermost open array or object
} Json;

void json_open(Json *json, const char *key, char bracket);
void json_close(Json *json, char bracket);
void json_string(Json *json, const char *key, const char *text); // NULL gives null
void json_number(Json *json, const char *key, uint64_t value);
void json_bool(Json *json, const char *key, bool value);
void json_literal(Json *json, const char *key, const char *text); // JSON itself

#endif
