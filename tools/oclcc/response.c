// Response files, as GCC and Clang read them: white space separates words, either kind of quote
// groups them, and a backslash escapes any character. On Windows, where paths have backslashes,
// only a double quote groups words or can be escaped.
#include "command.h"
#include "decode.h"

#include <string.h>

// A file that names itself twice would otherwise be read without end.
enum { MOST_RESPONSE_FILES = 1000 };

static const char spaces[] = " \t\r\n\f\v";

// Copies the word at `text` to `word`, with a NUL, and returns where it ends.
static const char *read_word(const char *text, char *word, const char *path) {
    char quote = '\0';
    for (; *text && (quote || !strchr(spaces, *text)); text++) {
        if (*text == '\\' && (SYSTEM_IS_WINDOWS ? text[1] == '"' : text[1]))
            *word++ = *++text;
        else if (*text == quote)
            quote = '\0';
        else if (!quote && (*text == '"' || (*text == '\'' && !SYSTEM_IS_WINDOWS)))
            quote = *text;
        else
            *word++ = *text;
    }
    if (quote) fail(EXIT_USAGE, "missing closing %c in the response file '%s'", quote, path);
    *word = '\0';
    return text;
}

void expand_response_files(Words *words, const char *word) {
    static unsigned file_count;
    if (word[0] != '@') {
        words_add(words, word);
        return;
    }
    const char *path = word + 1;
    if (++file_count > MOST_RESPONSE_FILES)
        fail(EXIT_USAGE, "more than %d response files; does '%s' name itself?", MOST_RESPONSE_FILES,
             path);
    const char *text = read_text_file(path);
    char *storage = reallocate(NULL, strlen(text) + 1);
    while (*(text += strspn(text, spaces))) {
        text = read_word(text, storage, path);
        expand_response_files(words, storage);
        storage += strlen(storage) + 1;
    }
}
