// Between the compiler's Locs and the positions that an editor has.
#include "index/internal.h"

SourceFile *index_file(const Index *index, const char *path) {
    for (SourceFile *file = index->cx->sources->first_file; file; file = file->next)
        if (!file->is_virtual && !strcmp(file->path, path)) return file;
    return NULL;
}

// A column past the end of its line stands for that end.
bool index_position(Index *index, const char *path, unsigned line, unsigned column,
                    Position *position) {
    SourceFile *file = index_file(index, path);
    if (!file || !line || !column || line > source_line(index->cx, file, file->size)) return false;
    uint32_t start = file->line_starts[line - 1];
    uint32_t end = line < file->line_count ? file->line_starts[line] - 1 : file->size;
    *position = (Position){file, start + MIN(column - 1, end - start)};
    return true;
}

const char *index_line(Index *index, const char *file, unsigned line) {
    Position start;
    return index_position(index, file, line, 1, &start) ? start.file->text + start.offset : NULL;
}

Loc index_next_loc(const Index *index, Position position, size_t *segment) {
    const Sources *sources = index->cx->sources;
    while (*segment < sources->segments.count) {
        const Segment *at = &sources->segments.items[(*segment)++];
        if (at->file != position.file || at->offset > position.offset) continue;
        Loc loc = at->start + (position.offset - at->offset);
        if (*segment == sources->segments.count || loc < at[1].start) return loc;
    }
    return NO_LOC;
}

Position index_position_of(const Index *index, Loc file_loc) {
    SourceFile *file = source_segment(index->cx, file_loc)->file;
    return (Position){file, (uint32_t)(source_text(index->cx, file_loc) - file->text)};
}

Loc index_spelling_loc(const Index *index, Loc loc) {
    if (!source_is_from_macro(loc)) return loc;
    const Expansion *expansion = source_expansion(index->cx, loc);
    return expansion->definition ? expansion->definition + (loc - expansion->start) : NO_LOC;
}

Loc index_name_loc(const Index *index, Loc loc, const Ident *name, bool *is_pasted) {
    Loc spelled = index_spelling_loc(index, loc);
    *is_pasted = !spelled || source_segment(index->cx, spelled)->file->is_virtual;
    if (!*is_pasted && name) {
        const char *text = source_text(index->cx, spelled);
        *is_pasted =
            strncmp(text, name->text, name->length) || index_is_word_byte(text[name->length]);
    }
    return *is_pasted ? source_file_loc(index->cx, loc) : spelled;
}

const oclcc_range *index_range(Index *index, Arena *arena, Loc start, Loc end) {
    if (!start || end < start) return NULL;
    const SourceFile *file = source_segment(index->cx, start)->file;
    if (file->is_virtual || file != source_segment(index->cx, end)->file) return NULL;
    Place first = source_place(index->cx, start), last = source_place(index->cx, end);
    oclcc_range range = {file->path, first.line, first.column, last.line, last.column, NULL};
    return arena_copy(arena, &range, sizeof range);
}

const oclcc_range *index_token_range(Index *index, Arena *arena, Loc file_loc) {
    if (!file_loc) return NULL;
    const char *text = source_text(index->cx, file_loc);
    size_t length = *text == '<' ? strcspn(text, ">\n") + 1 // a header's name
                                 : source_token_length(index->cx, file_loc);
    return index_range(index, arena, file_loc, file_loc + (Loc)length);
}

const TopLevel *index_top_level_at(const Index *index, Loc loc) {
    const TopLevel *items = index->mentions.top_levels.items;
    size_t low = 0, high = index->mentions.top_levels.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (source_is_before(index->cx, loc, items[middle].first))
            high = middle;
        else
            low = middle + 1;
    }
    // The tokens of a macro's argument come after its expansion, so this compares whole uses.
    bool is_within = low && source_file_loc(index->cx, loc) <=
                                source_file_end_loc(index->cx, items[low - 1].last);
    return is_within ? &items[low - 1] : NULL;
}

const oclcc_range *index_included_at(Index *index, const char *file) {
    Loc start = index_loc(index, (Position){index_file(index, file), 0});
    index_forget_answers(index);
    return start ? index_token_range(index, &index->answers,
                                     source_segment(index->cx, start)->included_at)
                 : NULL;
}

const oclcc_range *const *index_inactive_ranges(Index *index, const char *file) {
    Context *cx = index->cx;
    const SourceFile *wanted = index_file(index, file);
    index_forget_answers(index);
    LIST(const oclcc_range *) ranges = {0};
    for (size_t i = 0; i < index->mentions.inactive_regions.count; i++) {
        InactiveRegion region = index->mentions.inactive_regions.items[i];
        Position before = index_position_of(index, region.before);
        if (before.file != wanted || index_loc(index, before) != region.before) continue;
        Position after = index_position_of(index, region.after);
        uint32_t first_line = source_line(cx, before.file, before.offset) + 1;
        uint32_t end_line = source_line(cx, after.file, after.offset);
        if (first_line >= end_line) continue;
        const uint32_t *starts = wanted->line_starts;
        LIST_PUSH(cx, &ranges,
                  index_range(index, &index->answers,
                              region.before + (starts[first_line - 1] - before.offset),
                              region.after - (after.offset - starts[end_line - 1]) - 1));
    }
    const void *list = index_keep_list(index, ranges.items, ranges.count);
    LIST_RELEASE(cx, &ranges);
    return list;
}
