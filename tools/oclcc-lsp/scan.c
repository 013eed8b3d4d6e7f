#include "answers.h"

#include <ctype.h>

size_t scan_word_start(const char *text, size_t offset) {
    while (offset && is_word_byte(text[offset - 1])) offset--;
    return offset;
}

// Gives the offset past the comment or literal that starts at `start`. A comment to the end of the
// line, and what is not closed, also hold the place at their end.
static size_t end_of_comment(const char *text, size_t start) {
    const char *close = text[start + 1] == '*' ? strstr(text + start + 2, "*/") : NULL;
    if (close) return (size_t)(close - text) + 2;
    return start + strcspn(text + start, text[start + 1] == '*' ? "" : "\r\n") + 1;
}

static size_t end_of_literal(const char *text, size_t start) {
    size_t end = start + 1;
    while (text[end] && text[end] != text[start] && text[end] != '\n')
        end += text[end] == '\\' && text[end + 1] ? 2 : 1;
    return end + 1;
}

static void pass_punctuator(Surroundings *found, char c, size_t offset) {
    OpenBracket *open = found->brackets.items;
    size_t *count = &found->brackets.count;
    if (c == '(' || c == '[' || c == '{') {
        ARRAY_ADD(&found->brackets, (OpenBracket){c, offset, 0});
    } else if (c == ',' && *count) {
        open[*count - 1].commas++;
    } else if ((c == ')' || c == ']') && *count && open[*count - 1].bracket != '{') {
        --*count;
    } else if (c == ';' || c == '}') {
        // What an earlier statement left open ends with it.
        while (*count && open[*count - 1].bracket != '{') --*count;
        if (c == '}' && *count) --*count;
    }
}

Surroundings scan_up_to(const Cursor *cursor) {
    const char *text = cursor->document->text.data;
    Surroundings found = {0};
    for (size_t at = 0; at < cursor->offset;) {
        char c = text[at];
        if (c == '/' && (text[at + 1] == '/' || text[at + 1] == '*')) {
            at = end_of_comment(text, at);
            found.is_in_comment = at > cursor->offset;
        } else if (c == '"' || c == '\'') {
            at = end_of_literal(text, at);
            found.is_in_literal = at > cursor->offset;
        } else {
            pass_punctuator(&found, c, at++);
        }
    }
    temporary(found.brackets.items);
    return found;
}

static bool is_same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

unsigned match_name(const char *name, const char *typed) {
    enum { PREFIX, PREFIX_IN_ANY_CASE, PART, SCATTERED };
    if (starts_with(name, typed)) return PREFIX;
    size_t length = 0;
    while (typed[length] && is_same_letter(name[length], typed[length])) length++;
    if (!typed[length]) return PREFIX_IN_ANY_CASE;
    for (const char *part = name; (part = strchr(part, '_'));)
        if (starts_with(++part, typed)) return PART;
    if (!length) return NO_MATCH;
    for (; *name && *typed; name++) typed += is_same_letter(*name, *typed);
    return *typed ? NO_MATCH : SCATTERED;
}
