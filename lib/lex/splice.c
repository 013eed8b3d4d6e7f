// Translation phases 1 and 2 (C99 5.1.1.2). The text is never rewritten: the lexer comes here only
// when it meets a backslash or a question mark.
#include "lex/lexer.h"

char lex_trigraph_at(const char *text) {
    static const char marks[] = "=(/)'<!>-", meanings[] = "#[\\]^{|}~";
    if (text[0] != '?' || text[1] != '?' || !text[2]) return 0;
    const char *mark = strchr(marks, text[2]);
    return mark ? meanings[mark - marks] : '\0';
}

// Like Clang, this allows blanks after the backslash.
size_t lex_splice_at(const char *text) {
    size_t size = *text == '\\' ? 1 : lex_trigraph_at(text) == '\\' ? 3 : 0;
    if (!size) return 0;
    while (text[size] == ' ' || text[size] == '\t') size++;
    return text[size] == '\n' ? size + 1 : 0;
}

const char *lex_splice_before(const Lexer *lexer, const char *line_end) {
    const char *text = line_end;
    while (text > lexer->begin && (text[-1] == ' ' || text[-1] == '\t')) text--;
    if (text > lexer->begin && text[-1] == '\\') return text - 1;
    return text - lexer->begin >= 3 && lex_trigraph_at(text - 3) == '\\' ? text - 3 : NULL;
}

char lex_read_clean(const char **text) {
    for (size_t size; (size = lex_splice_at(*text));) *text += size;
    char meaning = lex_trigraph_at(*text);
    if (!meaning) return *(*text)++;
    *text += 3;
    return meaning;
}
