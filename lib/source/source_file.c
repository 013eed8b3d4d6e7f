// Brings files, as editors save them, into the one form that the lexer reads.
#include "language/config.h"
#include "source/diagnostic.h"
#include "source/source.h"
#include "source/source_unicode.h"

typedef struct {
    const char *bytes;
    size_t size;
} Text;

static Text pad(char *bytes, size_t size) {
    memset(bytes + size, 0, SOURCE_PADDING);
    return (Text){bytes, size};
}

static bool starts_with(Text text, const char *mark) {
    return text.size >= strlen(mark) && memcmp(text.bytes, mark, strlen(mark)) == 0;
}

static uint32_t utf16_unit(Text text, size_t offset) {
    const uint8_t *bytes = (const uint8_t *)text.bytes;
    bool is_big_endian = bytes[0] == 0xfe;
    return (uint32_t)bytes[offset + !is_big_endian] << 8 | bytes[offset + is_big_endian];
}

static Text from_utf16(Context *cx, Text text) {
    char *decoded = heap_allocate(cx, text.size / 2 * 3 + SOURCE_PADDING);
    size_t size = 0;
    for (size_t i = 2; i + 1 < text.size; i += 2) {
        uint32_t code = utf16_unit(text, i);
        uint32_t low = i + 3 < text.size ? utf16_unit(text, i + 2) : 0;
        if ((code & 0xfc00) == 0xd800 && (low & 0xfc00) == 0xdc00) {
            code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
            i += 2;
        }
        size += utf8_encode(is_surrogate(code) ? REPLACEMENT_CHARACTER : code, decoded + size);
    }
    return pad(decoded, size);
}

static Text without_carriage_returns(Context *cx, Text text) {
    char *plain = heap_allocate(cx, text.size + SOURCE_PADDING), *next = plain;
    const char *end = text.bytes + text.size;
    for (const char *line = text.bytes; line < end;) {
        const char *stop = memchr(line, '\r', (size_t)(end - line));
        size_t length = (size_t)((stop ? stop : end) - line);
        memcpy(next, line, length);
        next += length;
        if (!stop) break;
        if (stop[1] != '\n') *next++ = '\n';
        line = stop + 1;
    }
    return pad(plain, (size_t)(next - plain));
}

// A stray NUL is only a warning, so this asks for one and for many other control characters.
static bool looks_binary(Text text) {
    size_t size = MIN(text.size, 1024), controls = 0;
    if (!memchr(text.bytes, 0, size)) return false;
    for (size_t i = 0; i < size; i++) {
        uint8_t byte = (uint8_t)text.bytes[i];
        controls += byte < ' ' && (byte < '\t' || byte > '\r');
    }
    return controls >= 4 && controls > size / 16;
}

static Text decode(Context *cx, Text text) {
    if (starts_with(text, "\xff\xfe") || starts_with(text, "\xfe\xff"))
        text = from_utf16(cx, text);
    else if (starts_with(text, "\xef\xbb\xbf"))
        text = (Text){text.bytes + 3, text.size - 3};
    if (memchr(text.bytes, '\r', text.size)) text = without_carriage_returns(cx, text);
    while (text.size && !text.bytes[text.size - 1]) text.size--;
    return text;
}

SourceFile *source_add_file(Context *cx, const char *path, FileContents contents, Loc loc) {
    if (contents.size > MAX_SOURCE_SIZE)
        fatal_at(cx, loc, "'%s' exceeds the limit of %d MiB for a source file", path,
                 MAX_SOURCE_SIZE >> 20);
    if (!contents.is_padded) {
        char *copy = heap_allocate(cx, contents.size + SOURCE_PADDING);
        if (contents.size) memcpy(copy, contents.text, contents.size);
        contents = (FileContents){pad(copy, contents.size).bytes, contents.size, true};
    }
    Text text = decode(cx, (Text){contents.text, contents.size});
    SourceFile *file = ARENA_NEW(&cx->arena, SourceFile);
    file->path = arena_string(&cx->arena, path, strlen(path));
    file->stored = contents;
    file->text = text.bytes;
    file->size = (uint32_t)text.size;
    file->is_binary = looks_binary(text);

    Sources *sources = cx->sources;
    *(sources->last_file ? &sources->last_file->next : &sources->first_file) = file;
    sources->last_file = file;
    return file;
}
