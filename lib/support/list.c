#include "support/list.h"

#include "support/context.h"

#include <stdarg.h>
#include <stdio.h>

void *list_grow(Context *cx, void *items, size_t *capacity, size_t needed, size_t item_size) {
    size_t grown = MAX(MAX(*capacity * 2, needed), 16), size;
    if (__builtin_mul_overflow(grown, item_size, &size)) context_unwind(cx, UNWIND_OUT_OF_MEMORY);
    items = heap_resize(cx, items, size);
    *capacity = grown;
    return items;
}

void buffer_append(Context *cx, Buffer *buffer, const void *data, size_t size) {
    if (!size) return;
    LIST_RESERVE(cx, buffer, size);
    memcpy(buffer->items + buffer->count, data, size);
    buffer->count += size;
}

void buffer_append_string(Context *cx, Buffer *buffer, const char *text) {
    buffer_append(cx, buffer, text, strlen(text));
}

void buffer_format(Context *cx, Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    LIST_RESERVE(cx, buffer, length + 1);
    va_start(arguments, format);
    (void)vsnprintf(buffer->items + buffer->count, length + 1, format, arguments);
    va_end(arguments);
    buffer->count += length;
}

char *buffer_finish(Context *cx, Buffer *buffer) {
    char *text = arena_string(&cx->arena, buffer->items, buffer->count);
    LIST_RELEASE(cx, buffer);
    return text;
}
