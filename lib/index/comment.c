// Finds the comment that belongs to a declaration: after it on its line, or on the lines above.
#include "index/internal.h"

enum { MAX_COMMENT_SIZE = 2000 };

static const char *skip_blanks(const char *text) { return text + strspn(text, " \t"); }

static const char *line_start(const SourceFile *file, const char *text) {
    while (text > file->text && text[-1] != '\n') text--;
    return text;
}

// Leaves out each line's marks, and lines that are only a rule. Gives NULL if nothing is left.
static const char *without_marks(Context *cx, const char *start, const char *end) {
    Buffer text = {0};
    while (start < end && text.count < MAX_COMMENT_SIZE) {
        const char *stop = MIN(start + strcspn(start, "\n"), end), *next = stop + 1;
        start += strspn(start, " \t/*!<");
        if (stop - start >= 2 && !strncmp(stop - 2, "*/", 2)) stop -= 2;
        while (stop > start && strchr(" \t*", stop[-1])) stop--;
        if (start + strspn(start, "-=#") < stop) {
            if (text.count) LIST_PUSH(cx, &text, '\n');
            buffer_append(cx, &text, start, (size_t)(stop - start));
        }
        start = next;
    }
    return text.count ? buffer_finish(cx, &text) : NULL;
}

static const char *comment_after(Context *cx, const char *name) {
    const char *end = name + strcspn(name, "\n");
    for (const char *at = name; at < end && *at != '"' && *at != '{'; at++) {
        if (*at != '/' || (at[1] != '/' && at[1] != '*')) continue;
        const char *close = at[1] == '*' ? strstr(at + 2, "*/") : NULL;
        return without_marks(cx, at, close ? close + 2 : end);
    }
    return NULL;
}

// The start of the comment that has the line before `line` to itself, or NULL.
static const char *comment_before(const SourceFile *file, const char *line) {
    if (line == file->text) return NULL;
    const char *end = line - 1, *start = line_start(file, end);
    if (!strncmp(skip_blanks(start), "//", 2)) return start;
    while (end > start && (end[-1] == ' ' || end[-1] == '\t')) end--;
    if (end - start < 2 || strncmp(end - 2, "*/", 2) != 0) return NULL;
    for (const char *open = end - 2; open-- > file->text;) {
        if (strncmp(open, "/*", 2) != 0) continue;
        start = line_start(file, open);
        return skip_blanks(start) == open ? start : NULL;
    }
    return NULL;
}

const char *index_comment(Index *index, Loc first, Loc name, bool may_trail) {
    Context *cx = index->cx;
    const char *trailing = may_trail ? comment_after(cx, source_text(cx, name)) : NULL;
    if (trailing) return trailing;
    const SourceFile *file = source_segment(cx, first)->file;
    const char *end = line_start(file, source_text(cx, first)), *start = end;
    for (const char *above; (above = comment_before(file, start));) start = above;
    return without_marks(cx, start, end);
}
