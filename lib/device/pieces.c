#include "device/pieces.h"

#include "language/config.h"

typedef struct DeviceEntry {
    DeviceSpan name;
    DevicePiece *piece;
    struct DeviceEntry *next;
} DeviceEntry;

static const char MARK[] = "//@ ";

static bool has_prefix(const char *text, DeviceSpan prefix) {
    return strncmp(text, prefix.start, device_span_length(prefix)) == 0;
}

static bool span_is(DeviceSpan span, const char *text) {
    return *span.start == *text && has_prefix(text, span) && !text[device_span_length(span)];
}

static bool has_name(const void *entry, const void *key) {
    DeviceSpan name = ((const DeviceEntry *)entry)->name, wanted = *(const DeviceSpan *)key;
    return device_span_length(name) == device_span_length(wanted) && has_prefix(name.start, wanted);
}

static void **name_slot(DevicePieces *pieces, DeviceSpan name) {
    uint64_t hash = 0;
    for (const char *c = name.start; c < name.end; c++) hash = hash * 33 + (uint8_t)*c;
    return table_slot(pieces->cx, &pieces->names, hash_mix(0, hash), has_name, &name);
}

// Takes the line's next word, which is empty at its end.
static DeviceSpan take_word(const char **cursor) {
    while (**cursor == ' ') ++*cursor;
    const char *start = *cursor;
    while (**cursor > ' ') ++*cursor;
    return (DeviceSpan){start, *cursor};
}

#define KINDS(first, last) ((2U << TYPE_##last) - (1U << TYPE_##first))

static void apply_word(DevicePiece *piece, DeviceSpan word) {
    static const struct {
        char word[11];
        uint8_t liberty;
        uint32_t kinds;
    } words[] = {
        {"float", 0, KINDS(FLOAT, FLOAT)}, {"double", 0, KINDS(DOUBLE, DOUBLE)},
        {"half", 0, KINDS(HALF, HALF)},    {"integers", 0, KINDS(CHAR, ULONG)},
        {"char", 0, KINDS(CHAR, CHAR)},    {"uchar", 0, KINDS(UCHAR, UCHAR)},
        {"short", 0, KINDS(SHORT, SHORT)}, {"ushort", 0, KINDS(USHORT, USHORT)},
        {"int", 0, KINDS(INT, INT)},       {"uint", 0, KINDS(UINT, UINT)},
        {"long", 0, KINDS(LONG, LONG)},    {"ulong", 0, KINDS(ULONG, ULONG)},
        {"inexact", LIBERTY_INEXACT, 0},   {"flushing", LIBERTY_FLUSHING, 0},
        {"relaxed", LIBERTY_RELAXED, 0},
    };
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (!span_is(word, words[i].word)) continue;
        piece->kinds |= words[i].kinds;
        piece->liberty |= words[i].liberty;
        return;
    }
    assert(span_is(word, "vectors"));
    piece->takes_vectors = true;
}

static void add_name(DevicePieces *pieces, DevicePiece *piece, DeviceSpan name) {
    DeviceEntry *entry = ARENA_NEW(&pieces->cx->arena, DeviceEntry);
    if (name.end[-1] == '*') {
        *entry = (DeviceEntry){{name.start, name.end - 1}, piece, pieces->name_patterns};
        pieces->name_patterns = entry;
    } else {
        void **slot = name_slot(pieces, name);
        *entry = (DeviceEntry){name, piece, *slot};
        *slot = entry;
    }
}

// header: NAME... [ ":" WORD... ]
static DevicePiece *add_piece(DevicePieces *pieces, const char *cursor) {
    DevicePiece *piece = ARENA_NEW(&pieces->cx->arena, DevicePiece);
    bool is_past_names = false;
    for (DeviceSpan word; device_span_length(word = take_word(&cursor));) {
        if (*word.start == ':')
            is_past_names = true;
        else if (is_past_names)
            apply_word(piece, word);
        else
            add_name(pieces, piece, word);
    }
    piece->text.start = cursor + 1;
    return piece;
}

// The next header, or the end of the text.
static const char *find_header(const char *text) {
    const char *at = text;
    while ((at = strchr(at, '@')) && strncmp(at - 2, MARK, strlen(MARK)) != 0) at++;
    return at ? at - 2 : text + strlen(text);
}

void device_index_pieces(Context *cx, DevicePieces *pieces) {
    *pieces = (DevicePieces){.cx = cx};
    const char *file_start = NULL;
    bool is_for_target = true;
    for (const char *header = device_text, *next; *header; header = next) {
        const char *cursor = header + strlen(MARK);
        DeviceSpan keyword = take_word(&cursor);
        next = find_header(cursor);
        if (span_is(keyword, "file")) {
            file_start = header;
            const char *other_folder = cx->config->targets_ptx ? " spirv/" : " ptx/";
            is_for_target = !has_prefix(cursor, device_span(other_folder));
        } else if (is_for_target) {
            DevicePiece *piece = add_piece(pieces, cursor);
            piece->text.end = next;
            piece->file_start = file_start;
            piece->is_builtin = span_is(keyword, "builtin");
            assert(piece->is_builtin || span_is(keyword, "helper"));
        }
    }
}

static bool is_for_kind(const DevicePiece *piece, TypeKind kind) {
    return !piece->kinds || piece->kinds >> kind & 1;
}

DevicePiece *device_find_helper(DevicePieces *pieces, DeviceSpan name, TypeKind kind) {
    for (const DeviceEntry *entry = *name_slot(pieces, name); entry; entry = entry->next)
        if (!entry->piece->is_builtin && is_for_kind(entry->piece, kind)) return entry->piece;
    return NULL;
}

static bool is_usable_body(const DevicePiece *piece, TypeKind kind, unsigned liberties) {
    return piece->is_builtin && is_for_kind(piece, kind) && !(piece->liberty & ~liberties);
}

DevicePiece *device_find_body(DevicePieces *pieces, const char *name, TypeKind kind,
                              unsigned liberties) {
    DevicePiece *best = NULL;
    const DeviceEntry *entry = *name_slot(pieces, device_span(name));
    for (; entry; entry = entry->next)
        if (is_usable_body(entry->piece, kind, liberties) &&
            (!best || entry->piece->liberty > best->liberty))
            best = entry->piece;
    if (best) return best;

    size_t longest = 0;
    for (entry = pieces->name_patterns; entry; entry = entry->next) {
        if (device_span_length(entry->name) <= longest || !has_prefix(name, entry->name) ||
            !is_usable_body(entry->piece, kind, liberties))
            continue;
        longest = device_span_length(entry->name);
        best = entry->piece;
    }
    return best;
}

const char *device_line_directive(Context *cx, const DevicePiece *piece) {
    const char *cursor = piece->file_start + strlen(MARK);
    take_word(&cursor);
    DeviceSpan name = take_word(&cursor);
    unsigned line = 0;
    for (; cursor < piece->text.start; cursor++) line += *cursor == '\n';
    return arena_format(&cx->arena, "#line %u \"%.*s\"\n", line, (int)device_span_length(name),
                        name.start);
}
