// Shows a source line with a caret, ranges and fix-its under it.
#include "source/diagnostic_state.h"
#include "source/source_unicode.h"

enum {
    TAB_STOP = 8,
    WINDOW_SIZE = 200, // bytes of a long line that are shown
};

static const char CLIPPED[] = "...";

typedef struct {
    const char *begin, *end; // the bytes that are shown
    bool clipped_before, clipped_after;
    const char *caret;
    Loc caret_loc;
    unsigned columns[WINDOW_SIZE + 8]; // where each byte, and the end, is shown
} Window;

static bool is_continuation(char byte) { return (byte & 0xc0) == 0x80; }

// Looks only near the caret, so that many messages on one huge line stay cheap.
static void find_window(Context *cx, Loc loc, Window *window) {
    const SourceFile *file = source_segment(cx, loc)->file;
    const char *caret = source_text(cx, loc), *begin = caret, *end = caret;
    const char *file_end = file->text + file->size;
    while (begin > file->text && begin[-1] != '\n' && caret - begin <= WINDOW_SIZE) begin--;
    while (end < file_end && *end != '\n' && end - caret <= WINDOW_SIZE) end++;
    *window = (Window){.begin = begin, .end = end, .caret = caret, .caret_loc = loc};
    if (end - begin <= WINDOW_SIZE) return;

    if (caret - begin > WINDOW_SIZE / 2) window->begin = caret - WINDOW_SIZE / 2;
    while (window->begin < caret && is_continuation(*window->begin)) window->begin++;
    if (end - window->begin > WINDOW_SIZE) window->end = window->begin + WINDOW_SIZE;
    while (window->end > caret && is_continuation(*window->end)) window->end--;
    window->clipped_before = window->begin != begin;
    window->clipped_after = window->end != end;
}

static void put_repeated(Context *cx, Buffer *output, char c, size_t count) {
    while (count--) LIST_PUSH(cx, output, c);
}

static void put_source(Context *cx, Window *window, Buffer *output) {
    unsigned column = window->clipped_before ? sizeof CLIPPED - 1 : 0, *next = window->columns;
    if (window->clipped_before) buffer_append_string(cx, output, CLIPPED);
    for (const char *text = window->begin; text < window->end;) {
        Glyph glyph = glyph_at(text);
        if (*text == '\t') {
            glyph.width = (uint8_t)(TAB_STOP - column % TAB_STOP);
            put_repeated(cx, output, ' ', glyph.width);
        } else {
            buffer_append_string(cx, output, glyph.text);
        }
        for (unsigned i = 0; i < glyph.size; i++) *next++ = column;
        column += glyph.width;
        text += glyph.size;
    }
    *next = column;
    if (window->clipped_after) buffer_append_string(cx, output, CLIPPED);
    buffer_append_string(cx, output, "\n");
}

// The index of a place among the bytes shown; it may lie outside them.
static int64_t index_of(const Window *window, Loc loc) {
    return (int64_t)loc - window->caret_loc + (window->caret - window->begin);
}

static unsigned column_of(const Window *window, Loc loc) {
    return window->columns[MIN(MAX(index_of(window, loc), 0), window->end - window->begin)];
}

static void mark(Context *cx, Buffer *marks, unsigned begin, unsigned end, char c) {
    if (begin >= end) return;
    if (marks->count < end) put_repeated(cx, marks, ' ', end - marks->count);
    memset(marks->items + begin, c, end - begin);
}

static void mark_spans(Context *cx, Buffer *marks, const Window *window, const Span *span) {
    for (; span; span = span->next) {
        Loc begin = span->begin_loc;
        if (index_of(window, begin) < 0) // it starts on an earlier line: skip the indentation
            begin = window->caret_loc - (Loc)(window->caret - window->begin) +
                    (Loc)strspn(window->begin, " \t");
        mark(cx, marks, column_of(window, begin), column_of(window, span->end_loc), '~');
    }
}

static void mark_insertions(Context *cx, Buffer *marks, const Window *window, const Span *fixit) {
    for (; fixit; fixit = fixit->next) {
        int64_t index = index_of(window, fixit->begin_loc);
        if (index < 0 || index > window->end - window->begin) continue;
        if (!*fixit->text || strchr(fixit->text, '\n')) continue;
        size_t column = window->columns[index];
        put_repeated(cx, marks, ' ', column >= marks->count ? column - marks->count : 1);
        append_printable(cx, marks, fixit->text);
    }
}

// Writes the marks, if there are any, and empties them.
static void put_marks(Context *cx, Buffer *marks, int margin, const char *color, Buffer *output) {
    if (!marks->count) return;
    buffer_format(cx, output, "%*s | %s%.*s%s\n", margin, "", color, (int)marks->count,
                  marks->items, *color ? "\033[0m" : "");
    marks->count = 0;
}

void diagnostic_render_snippet(Context *cx, Loc loc, const Span *ranges, const Span *fixits,
                               bool color, Buffer *output) {
    if (source_segment(cx, loc)->file->is_binary) return;
    Window window;
    find_window(cx, loc, &window);
    size_t start = output->count;
    buffer_format(cx, output, " %4u", source_place(cx, loc).line);
    int margin = (int)(output->count - start);
    buffer_append_string(cx, output, " | ");
    put_source(cx, &window, output);

    Buffer marks = {0};
    mark_spans(cx, &marks, &window, ranges);
    mark_spans(cx, &marks, &window, fixits);
    mark(cx, &marks, column_of(&window, loc), column_of(&window, loc) + 1, '^');
    put_marks(cx, &marks, margin, color ? "\033[1;32m" : "", output);
    mark_insertions(cx, &marks, &window, fixits);
    put_marks(cx, &marks, margin, color ? "\033[32m" : "", output);
    LIST_RELEASE(cx, &marks);
}
