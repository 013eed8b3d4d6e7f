// Words that are taken out of a string become spaces. All others stay as they were written, so that
// their quotes mean what they mean to oclcc elsewhere.
#include "opencl_clang_options.h"

#include <oclcc/oclcc.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char *start, *end; // in the string
    const char *text;  // without its double quotes; empty at the end of the string
} Word;

typedef struct {
    char *cursor;
    char *texts; // where the next word's text goes
} Reader;

static const char spaces[] = " \t\r\n";

static Word next_word(Reader *reader) {
    char *next = reader->cursor + strspn(reader->cursor, spaces);
    Word word = {.start = next, .text = reader->texts};
    for (bool is_quoted = false; *next && (is_quoted || !strchr(spaces, *next)); next++) {
        if (*next == '"') {
            is_quoted = !is_quoted;
            continue;
        }
        if (*next == '\\' && (next[1] == '"' || next[1] == ' ')) next++;
        *reader->texts++ = *next;
    }
    *reader->texts++ = '\0';
    word.end = reader->cursor = next;
    return word;
}

static bool is(Word word, const char *text) { return strcmp(word.text, text) == 0; }

// These return whether the option is to be taken out.
typedef bool Taker(ClangOptions *options, Word option, Word value);

static bool take_from_application(ClangOptions *options, Word option, Word value) {
    // Intel's driver adds the target to the application's options.
    if (is(option, "-triple") && strncmp(value.text, "spir", strlen("spir")) == 0) {
        options->triple = value.text;
        return true;
    }
    if (is(option, "-s") && *value.text) options->source_name = value.text;
    return (is(option, "-target-triple") && *value.text) ||
           (is(option, "-x") && is(value, "spir")) || is(option, "-spir-std=1.0") ||
           is(option, "-spir-std=1.2") || is(option, "-coverage");
}

static bool take_from_driver(ClangOptions *options, Word option, Word value) {
    options->wants_llvm |= is(option, "-emit-llvm") || is(option, "-emit-llvm-bc");
    options->lacks_images |= is(option, "-U__IMAGE_SUPPORT__");
    if (!is(option, "-include") || options->forced_header) return false;
    options->forced_header = value.text;
    return true;
}

static void take_words(ClangOptions *options, Reader *reader, Taker *take) {
    while (*reader->cursor) {
        Word option = next_word(reader), value = {option.end, option.end, ""};
        if (oclcc_option_takes_next_word(option.text) || is(option, "-target-triple"))
            value = next_word(reader);
        if (take(options, option, value))
            memset(option.start, ' ', (size_t)(value.end - option.start));
    }
}

bool clang_read_options(ClangOptions *options, const char *application, const char *driver) {
    if (!application) application = "";
    if (!driver) driver = "";
    size_t first = strlen(application) + 1, second = strlen(driver) + 1;
    // Both strings, and then their words. A missing value at the end of each adds an empty word.
    char *storage = malloc(2 * (first + second) + 2);
    if (!storage) return false;
    *options = (ClangOptions){.application = memcpy(storage, application, first),
                              .driver = memcpy(storage + first, driver, second),
                              .storage = storage};
    Reader reader = {options->application, storage + first + second};
    take_words(options, &reader, take_from_application);
    reader.cursor = options->driver;
    take_words(options, &reader, take_from_driver);
    return true;
}
