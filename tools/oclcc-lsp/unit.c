#include "unit.h"

#include "path.h"
#include "recycler.h"

static Unit *units;

typedef struct {
    const Draft *drafts;
    size_t count;
} Drafts;

// The text that stands in for a file on disk. Gives false if there is none.
static bool find_text(void *user, const char *name, const char **text, size_t *size) {
    const Drafts *drafts = user;
    const char *real_path = path_real(name);
    const Document *document = document_at(real_path);
    for (size_t i = 0; i < drafts->count; i++) {
        if (strcmp(drafts->drafts[i].real_path, real_path) != 0) continue;
        *text = drafts->drafts[i].text;
        *size = strlen(*text);
        return true;
    }
    if (!document) return false;
    *text = document->text.data;
    *size = document->text.size;
    return true;
}

oclcc_index *unit_try(const Unit *unit, const Draft *drafts, size_t count) {
    Drafts all = {drafts, count};
    const char *text;
    size_t size;
    if (!find_text(&all, unit->name, &text, &size)) {
        text = path_read(unit->name);
        size = text ? strlen(text) : 0;
    }
    oclcc_job *job = oclcc_job_create(unit->options.compiler);
    oclcc_job_add_source(job, unit->name, text, size);
    oclcc_job_add_option_array(job, unit->options.words.items, unit->options.words.count);
    oclcc_job_set_include_callback(job, find_text, &all);
    oclcc_index *index;
    oclcc_index_create(job, &index);
    oclcc_job_destroy(job);
    return index;
}

static uint64_t stamp_of(const char *real_path) {
    const Document *document = document_at(real_path);
    return document ? document->revision : path_stamp(real_path);
}

static void add_file(Unit *unit, const char *name) {
    char *real_path = copy_string(path_real(name));
    ARRAY_ADD(&unit->files, (UnitFile){name, real_path, stamp_of(real_path)});
}

static void forget_index(Unit *unit) {
    while (unit->files.count) free(unit->files.items[--unit->files.count].real_path);
    oclcc_index_destroy(unit->index);
    unit->converted.line = NULL;
}

static void make_index(Unit *unit) {
    static uint64_t serials;
    forget_index(unit);
    unit->index = unit_try(unit, NULL, 0);
    recycler_trim();
    unit->serial = ++serials;
    unit->generation = project_generation;
    const oclcc_result *result = oclcc_index_result(unit->index);
    add_file(unit, unit->name);
    for (size_t i = 1; i < oclcc_result_file_count(result); i++)
        add_file(unit, oclcc_result_file_at(result, i)->path);
    unit->has_errors = false;
    for (size_t i = 0; i < oclcc_result_diagnostic_count(result); i++)
        unit->has_errors |= oclcc_result_diagnostic_at(result, i)->severity == OCLCC_SEVERITY_ERROR;
}

void unit_refresh(Unit *unit) {
    // An error may come from a header that was missing, and is there now.
    bool is_stale = options_refresh(&unit->options, unit->name) ||
                    (unit->has_errors && unit->generation != project_generation);
    for (size_t i = 0; !is_stale && i < unit->files.count; i++)
        is_stale = unit->files.items[i].stamp != stamp_of(unit->files.items[i].real_path);
    if (is_stale) make_index(unit);
}

Unit *unit_for_source(const char *name) {
    const char *real_path = path_real(name);
    Unit *unit = units;
    while (unit && strcmp(unit->real_path, real_path) != 0) unit = unit->next;
    if (!unit) {
        unit = reallocate(NULL, sizeof *unit);
        *unit = (Unit){units, copy_string(name), copy_string(real_path), .index = NULL};
        units = unit;
    }
    unit_refresh(unit);
    return unit;
}

void units_release_unused(void) {
    for (Unit **link = &units, *unit; (unit = *link);) {
        const Document *user = documents;
        while (user && user->unit != unit) user = user->next;
        if (user) {
            link = &unit->next;
            continue;
        }
        *link = unit->next;
        forget_index(unit);
        options_free(&unit->options);
        free(unit->files.items);
        free(unit->name);
        free(unit->real_path);
        free(unit);
    }
}

const char *unit_name_of(const Unit *unit, const char *real_path) {
    for (size_t i = 0; i < unit->files.count; i++)
        if (!strcmp(unit->files.items[i].real_path, real_path)) return unit->files.items[i].name;
    return NULL;
}

const char *unit_real_path_of(const Unit *unit, const char *name) {
    for (size_t i = 0; name && i < unit->files.count; i++)
        if (!strcmp(unit->files.items[i].name, name)) return unit->files.items[i].real_path;
    return NULL;
}
