// Rename. Each unit is checked again with the new name, which finds all the ways in which it could
// change the program: a clash, a name that hides another, or a macro that serves other names too.
#include "answers.h"
#include "locations.h"
#include "project.h"

typedef struct {
    const char *name, *error;
    Locations edits;
} Renaming;

static const char *why_not(oclcc_index *index, const oclcc_mention *mention) {
    if (!mention) return "there is no name here";
    const oclcc_symbol *symbol = mention->symbol;
    if (symbol->kind == OCLCC_SYMBOL_FILE) return "a file cannot be renamed here";
    if (symbol->is_builtin) return TEMPORARY_FORMAT("'%s' is a part of OpenCL C", symbol->name);
    const oclcc_description *about = oclcc_index_describe(index, symbol);
    if (about && !about->place && !about->is_undefined)
        return TEMPORARY_FORMAT("'%s' is not declared in a file", symbol->name);
    return NULL;
}

void answer_prepare_rename(Request *request) {
    const oclcc_mention *mention = cursor_mention(&request->cursor);
    request->error = why_not(request->cursor.unit->index, mention);
    if (!request->error)
        json_write(&request->result, "%j", unit_range_json(request->cursor.unit, mention->range));
}

// ---- The check ----

static int compare_places(const void *first, const void *second) {
    const oclcc_range *a = first, *b = second;
    int order = strcmp(a->file, b->file);
    if (order) return order;
    return a->line != b->line ? (a->line > b->line) - (a->line < b->line)
                              : (a->column > b->column) - (a->column < b->column);
}

typedef ARRAY(oclcc_range) Places; // sorted

static size_t write_drafts(const Unit *unit, const Places *places, const char *name,
                           Draft *drafts) {
    size_t count = 0;
    for (const oclcc_range *at = places->items, *end = at + places->count; at < end;) {
        const char *file = at->file, *rest = oclcc_index_line(unit->index, file, 1);
        Text text = {0};
        for (; at < end && !strcmp(at->file, file); at++) {
            const char *line = oclcc_index_line(unit->index, file, at->line);
            text_append(&text, rest, (size_t)(line + at->column - 1 - rest));
            text_add(&text, name);
            rest = line + at->end_column - 1;
        }
        text_add(&text, rest);
        drafts[count++] = (Draft){unit_real_path_of(unit, file), text_finish(&text)};
    }
    return count;
}

static size_t count_errors(const oclcc_index *index) {
    size_t count = 0;
    const oclcc_diagnostic *message;
    for (size_t i = 0; (message = oclcc_result_diagnostic_at(oclcc_index_result(index), i)); i++)
        count += message->severity == OCLCC_SEVERITY_ERROR;
    return count;
}

// The first that is on a line where `before` has none, or else the last.
static const oclcc_diagnostic *new_error(const oclcc_index *before, const oclcc_index *after) {
    const oclcc_diagnostic *message, *old, *last = NULL;
    for (size_t i = 0; (message = oclcc_result_diagnostic_at(oclcc_index_result(after), i)); i++) {
        if (message->severity != OCLCC_SEVERITY_ERROR) continue;
        size_t j = 0;
        while ((old = oclcc_result_diagnostic_at(oclcc_index_result(before), j)) &&
               old->line != message->line)
            j++;
        last = message;
        if (!old) break;
    }
    return last;
}

static size_t count_mentions(oclcc_index *index, const oclcc_symbol *symbol) {
    size_t count = 0;
    const oclcc_mention *const *list = oclcc_index_mentions(index, symbol, NULL);
    for (; list && *list; list++) count++;
    return count;
}

// If the new name hides another, or is hidden, it ends up with more or fewer mentions.
static const char *check_draft(const Unit *unit, oclcc_index *draft, const Places *places,
                               const char *name) {
    if (count_errors(draft) > count_errors(unit->index)) {
        const oclcc_diagnostic *error = new_error(unit->index, draft);
        return TEMPORARY_FORMAT("that would give an error at %s:%u: %s",
                                error->file ? file_name(error->file) : "", error->line,
                                error->message);
    }
    const oclcc_range *first = places->items;
    const oclcc_mention *renamed =
        oclcc_index_mention_at(draft, first->file, first->line, first->column);
    if (renamed && count_mentions(draft, renamed->symbol) == places->count) return NULL;
    return TEMPORARY_FORMAT("'%s' means something else in %s already", name, file_name(unit->name));
}

static const char *check(const Unit *unit, const Places *places, const char *name) {
    Draft *drafts = temporary(reallocate(NULL, places->count * sizeof *drafts));
    size_t count = write_drafts(unit, places, name, drafts);
    oclcc_index *draft = unit_try(unit, drafts, count);
    const char *error = check_draft(unit, draft, places, name);
    oclcc_index_destroy(draft);
    return error;
}

// ---- The edits ----

// `home` is where the symbol is declared. Gives NULL if the name can be changed at this mention.
static const char *why_not_here(const oclcc_mention *mention, const oclcc_range *home) {
    const oclcc_range *range = mention->range;
    const char *problem = NULL;
    if (mention->is_pasted)
        problem = "is made by a macro";
    else if (mention->is_shared)
        problem = "also stands for something else in the macro";
    else if (mention->symbol->is_local && home && strcmp(home->file, range->file) != 0)
        problem = "is named by a header, which other kernels may use,";
    if (!problem) return NULL;
    return TEMPORARY_FORMAT("'%s' %s at %s:%u", mention->symbol->name, problem,
                            file_name(range->file), range->line);
}

static void rename_in(void *user, Unit *unit, const oclcc_symbol *symbol) {
    Renaming *renaming = user;
    if (renaming->error) return;
    Places places = {0};
    const oclcc_description *about = oclcc_index_describe(unit->index, symbol);
    const oclcc_mention *const *list = oclcc_index_mentions(unit->index, symbol, NULL);
    locations_add(&renaming->edits, unit, list, ~0U);
    for (; !renaming->error && list && *list; list++) {
        ARRAY_ADD(&places, *(*list)->range);
        renaming->error = why_not_here(*list, about->place);
    }
    if (!renaming->error && places.count) {
        qsort(places.items, places.count, sizeof *places.items, compare_places);
        renaming->error = check(unit, &places, renaming->name);
    }
    free(places.items);
}

static bool is_identifier(const char *name) {
    if (!name || !*name || (*name >= '0' && *name <= '9')) return false;
    while (is_word_byte(*name)) name++;
    return !*name;
}

void answer_rename(Request *request) {
    const oclcc_mention *mention = cursor_mention(&request->cursor);
    Renaming renaming = {json_string(request->parameters, "newName"),
                         .error = why_not(request->cursor.unit->index, mention)};
    if (!renaming.error && !is_identifier(renaming.name))
        renaming.error = "the new name is not an identifier";
    if (!renaming.error)
        project_visit_users(&request->cursor, mention->symbol, rename_in, &renaming);
    request->error = renaming.error;
    json_write(&request->result, "{'changes':{");
    for (size_t i = 0; i < renaming.edits.count; i++) {
        const FileLocations *file = &renaming.edits.items[i];
        json_write(&request->result, "%s:[", file->uri);
        for (size_t j = 0; j < file->locations.count; j++)
            json_write(&request->result, "{'range':%j,'newText':%s}",
                       file->locations.items[j].range, renaming.name);
        json_write(&request->result, "]");
    }
    json_write(&request->result, "}}");
    locations_free(&renaming.edits);
}
