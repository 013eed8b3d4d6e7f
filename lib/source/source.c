// Decodes Locs. Nothing here runs unless a message, -g or __LINE__ asks for a place.
#include "source/source.h"

#include "language/config.h"
#include "source/diagnostic.h"

void sources_start(Context *cx) {
    cx->sources = ARENA_NEW(&cx->arena, Sources);
    cx->sources->next_macro_loc = MACRO_LOC;
}

const SourceFile *source_files(const Context *cx) { return cx->sources->first_file; }

const char *source_missing_header(Context *cx, Feature extension) {
    const bool *has_header = cx->sources->has_header;
    if (!cx->config->reserved_names_only || has_header[FEATURE_NONE] || has_header[extension])
        return NULL;
    if (extension == FEATURE_NONE) return "opencl3.h";
    return arena_format(&cx->arena, "opencl/%s.h", feature_name(extension));
}

// As in GCC, the last option that matches decides.
static const char *map_prefix(Context *cx, const char *path) {
    const StringList *maps = &cx->config->file_prefix_maps;
    for (size_t i = maps->count; i-- > 0;) {
        const char *map = maps->items[i];
        size_t length = strcspn(map, "=");
        if (map[length] && strncmp(path, map, length) == 0)
            return arena_format(&cx->arena, "%s%s", map + length + 1, path + length);
    }
    return path;
}

static bool same_string(const void *value, const void *key) { return strcmp(value, key) == 0; }

const char *source_name(Context *cx, const char *path) {
    const char *name = map_prefix(cx, path);
    uint64_t hash = 0;
    for (const char *c = name; *c; c++) hash = hash_mix(hash, (uint8_t)*c);
    void **slot = table_slot(cx, &cx->sources->names, hash, same_string, name);
    if (!*slot) *slot = arena_string(&cx->arena, name, strlen(name));
    return *slot;
}

void source_add_segment(Context *cx, Segment segment) {
    if (segment.start + (segment.file->size - segment.offset) > MAX_TOTAL_SOURCE_SIZE)
        fatal_at(cx, segment.included_at, "the source and its headers exceed the limit of %d MiB",
                 MAX_TOTAL_SOURCE_SIZE >> 20);
    LIST_PUSH(cx, &cx->sources->segments, segment);
}

// The index of the last item that starts at or before `key`. Each item begins with its start.
static size_t search_starts(const void *items, size_t count, size_t item_size, uint32_t key) {
    size_t low = 0;
    while (count > 1) {
        size_t half = count / 2;
        if (*(const uint32_t *)((const char *)items + (low + half) * item_size) <= key) low += half;
        count -= half;
    }
    return low;
}

const Segment *source_segment(const Context *cx, Loc file_loc) {
    const Segment *items = cx->sources->segments.items;
    return &items[search_starts(items, cx->sources->segments.count, sizeof *items, file_loc)];
}

const Expansion *source_expansion(const Context *cx, Loc macro_loc) {
    const Expansion *items = cx->sources->expansions.items;
    return &items[search_starts(items, cx->sources->expansions.count, sizeof *items, macro_loc)];
}

Loc source_file_loc(const Context *cx, Loc loc) {
    while (source_is_from_macro(loc)) loc = source_expansion(cx, loc)->call;
    return loc;
}

Loc source_file_end_loc(const Context *cx, Loc loc) {
    while (source_is_from_macro(loc)) loc = source_expansion(cx, loc)->call_end;
    return loc;
}

bool source_is_before(const Context *cx, Loc first, Loc second) {
    // A use has a lower Loc than its expansion, so the higher Loc is never the common ancestor.
    while (source_is_from_macro(MAX(first, second))) {
        const Expansion *later = source_expansion(cx, MAX(first, second));
        if (MIN(first, second) >= later->start) break;
        *(first > second ? &first : &second) = later->call;
    }
    return first < second;
}

static void index_lines(Context *cx, SourceFile *file) {
    LIST(uint32_t) starts = {0};
    const char *end = file->text + file->size;
    for (const char *line = file->text; line;) {
        LIST_PUSH(cx, &starts, (uint32_t)(line - file->text));
        line = memchr(line, '\n', (size_t)(end - line));
        if (line) line++;
    }
    file->line_starts = starts.items;
    file->line_count = (uint32_t)starts.count;
}

uint32_t source_line(Context *cx, SourceFile *file, uint32_t offset) {
    if (!file->line_starts) index_lines(cx, file);
    return 1 + (uint32_t)search_starts(file->line_starts, file->line_count, sizeof offset, offset);
}

static uint32_t offset_in_file(const Segment *segment, Loc loc) {
    return MIN(segment->offset + (loc - segment->start), segment->file->size);
}

Place source_place(Context *cx, Loc loc) {
    loc = source_file_loc(cx, loc);
    if (loc == NO_LOC) return (Place){0};
    const Segment *segment = source_segment(cx, loc);
    uint32_t offset = offset_in_file(segment, loc);
    uint32_t line = source_line(cx, segment->file, offset);
    return (Place){segment->name, line + segment->line_shift,
                   offset - segment->file->line_starts[line - 1] + 1};
}

bool source_is_system(Context *cx, Loc loc) {
    loc = source_file_loc(cx, loc);
    return loc != NO_LOC && source_segment(cx, loc)->is_system;
}

const char *source_text(const Context *cx, Loc file_loc) {
    const Segment *segment = source_segment(cx, file_loc);
    return segment->file->text + offset_in_file(segment, file_loc);
}

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

static bool is_word_byte(char c) {
    return is_digit(c) || ((c | 32) >= 'a' && (c | 32) <= 'z') || c == '_' || c == '$' || c & 0x80;
}

static size_t quoted_length(const char *text) {
    size_t length = 1;
    for (; text[length] != text[0]; length++) {
        if (text[length] == '\\')
            length++;
        else if (text[length] == '\n')
            return length;
        if (!text[length]) return length;
    }
    return length + 1;
}

static size_t word_length(const char *text) {
    bool is_number = is_digit(text[0]) || text[0] == '.';
    for (size_t length = 1;; length++) {
        char c = text[length];
        bool is_sign = (c == '+' || c == '-') && strchr("eEpP", text[length - 1]);
        if (!is_word_byte(c) && !(is_number && (c == '.' || is_sign))) return length;
    }
}

// Good enough for underlining: it knows nothing of digraphs or of tokens split over lines.
uint32_t source_token_length(const Context *cx, Loc file_loc) {
    const char *text = source_text(cx, file_loc);
    char c = text[0];
    if (!c || c == '\n') return 0;
    if (c == '"' || c == '\'') return (uint32_t)quoted_length(text);
    if (is_word_byte(c) || (c == '.' && is_digit(text[1]))) return (uint32_t)word_length(text);
    if (!strncmp(text, "<<=", 3) || !strncmp(text, ">>=", 3) || !strncmp(text, "...", 3)) return 3;
    bool is_pair = (text[1] == c && strchr("+-<>&|#", c)) ||
                   (text[1] == '=' && strchr("+-*/%<>&|^=!", c)) || (c == '-' && text[1] == '>');
    return is_pair ? 2 : 1;
}

Loc loc_after_token(Context *cx, Loc loc) {
    loc = source_file_end_loc(cx, loc);
    return loc == NO_LOC ? NO_LOC : loc + source_token_length(cx, loc);
}
