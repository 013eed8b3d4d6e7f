// Growable arrays on the context's heap. A zeroed one is empty.
#ifndef OCLCC_SUPPORT_LIST_H
#define OCLCC_SUPPORT_LIST_H

#include "support/memory.h"

#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

void *list_grow(Context *cx, void *items, size_t *capacity, size_t needed, size_t item_size);

// Makes room for `extra` more items.
#define LIST_RESERVE(cx, list, extra)                                                              \
    (UNLIKELY((list)->count + (extra) > (list)->capacity)                                          \
         ? (void)((list)->items = list_grow(cx, (list)->items, &(list)->capacity,                  \
                                            (list)->count + (extra), sizeof *(list)->items))       \
         : (void)0)

// The item is evaluated first, so computing it may use the same list.
#define LIST_PUSH(cx, list, ...)                                                                   \
    do {                                                                                           \
        __typeof__(*(list)->items) pushed_ = (__VA_ARGS__);                                        \
        LIST_RESERVE(cx, list, 1);                                                                 \
        (list)->items[(list)->count++] = pushed_;                                                  \
    } while (0)

#define LIST_POP(list) ((list)->items[--(list)->count])
#define LIST_LAST(list) ((list)->items[(list)->count - 1])
#define LIST_RELEASE(cx, list) (heap_release(cx, (list)->items), memset(list, 0, sizeof *(list)))

// Bytes or text.
typedef LIST(char) Buffer;

void buffer_append(Context *cx, Buffer *buffer, const void *data, size_t size);
void buffer_append_string(Context *cx, Buffer *buffer, const char *text);
void buffer_format(Context *cx, Buffer *buffer, const char *format, ...) PRINTF_LIKE(3);
// Moves the text to the context's arena, with a NUL after it, and empties the buffer.
char *buffer_finish(Context *cx, Buffer *buffer);

#endif
