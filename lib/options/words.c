// Splits an option string. The specification only says that -I's directory may be in double quotes;
// the rest follows what applications send to today's drivers.
#include "options/options.h"
#include "system/path.h"

static const char spaces[] = " \t\r\n\f\v";

// Single quotes go only around a whole word or a directory; -DLETTER='a' is a character constant.
static bool is_removed(char quote, const char *word, size_t length) {
    return quote == '"' || length == 0 || (length == 2 && memcmp(word, "-I", 2) == 0);
}

// Such a folder often ends with a backslash, as in -I "C:\My kernels\".
static bool is_on_drive(const char *word, size_t length) {
    size_t start = length >= 2 && memcmp(word, "-I", 2) == 0 ? 2 : 0;
    return length >= start + 2 && system_path_has_drive(word + start);
}

// Copies the word at `text` to `word`, with a NUL, and returns where it ends.
static const char *read_word(Context *cx, const char *text, char *word) {
    size_t length = 0;
    char quote = '\0';
    bool removes_quote = false;
    for (; *text && (quote || !strchr(spaces, *text)); text++) {
        // A backslash goes only before a quote or a space, so C:\kernels and '\n' stay as they are.
        if (text[0] == '\\' && text[1] && strchr("\"' \\", text[1]) && !is_on_drive(word, length)) {
            if (text[1] == '\\' || (quote && !removes_quote)) word[length++] = *text;
            word[length++] = *++text;
            continue;
        }
        // An apostrophe with no partner, as in a path, is an ordinary character.
        bool opens = !quote && (*text == '"' || (*text == '\'' && strchr(text + 1, '\'')));
        bool closes = *text == quote;
        if (opens) removes_quote = is_removed(*text, word, length);
        if (opens || closes) quote = opens ? *text : '\0';
        if (!(opens || closes) || !removes_quote) word[length++] = *text;
    }
    word[length] = '\0';
    if (quote) error_at(cx, NO_LOC, "missing closing %c in the option '%s'", quote, word);
    return text;
}

void options_split(Context *cx, const char *text, StringList *words) {
    char *storage = arena_allocate(&cx->arena, strlen(text) + 1);
    while (*(text += strspn(text, spaces))) {
        text = read_word(cx, text, storage);
        LIST_PUSH(cx, words, storage);
        storage += strlen(storage) + 1;
    }
}

const char *options_quote(Context *cx, const char *word) {
    if (*word && !strpbrk(word, spaces) && !strpbrk(word, "\"'")) return word;
    Buffer text = {0};
    LIST_PUSH(cx, &text, '"');
    for (; *word; word++) {
        if (*word == '"') LIST_PUSH(cx, &text, '\\');
        LIST_PUSH(cx, &text, *word);
    }
    LIST_PUSH(cx, &text, '"');
    return buffer_finish(cx, &text);
}
