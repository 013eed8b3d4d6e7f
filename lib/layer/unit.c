#include "layer/unit.h"

#include "layer/settings.h"
#include "layer/text.h"

#include <fcntl.h>
#include <unistd.h>

// A source's folder is searched first for its headers. That is the current one, until it is dumped.
static const char *first_options(void) {
    return layer_settings.session && *layer_settings.session->dump_folder ? "-iquote ." : "";
}

static const char *user_options(void) {
    const char *options = getenv("OCLCC_OPTIONS");
    return options ? options : "";
}

static bool find_file(void *user, const char *path, const char **text, size_t *size) {
    const Unit *unit = user;
    for (size_t i = 0; i < unit->file_count; i++) {
        if (strcmp(unit->files[i].name, path) != 0) continue;
        *text = unit->files[i].text;
        *size = strlen(*text);
        return true;
    }
    return false;
}

void layer_unit_add_to_job(const Unit *unit, oclcc_job *job) {
    oclcc_job_add_source(job, unit->source.name, unit->source.text, OCLCC_NUL_TERMINATED);
    for (size_t i = 0; i < unit->header_count; i++)
        oclcc_job_add_header(job, unit->headers[i].name, unit->headers[i].text,
                             OCLCC_NUL_TERMINATED);
    if (unit->file_count) oclcc_job_set_include_callback(job, find_file, (void *)unit);
    oclcc_job_add_options(job, first_options());
    oclcc_job_add_options(job, unit->options);
    oclcc_job_add_options(job, user_options());
    if (layer_settings.watches_launches) oclcc_job_add_options(job, "-fsanitize-arguments");
}

char *layer_unit_all_options(const Unit *unit) {
    return layer_format("%s %s %s", first_options(), unit->options ? unit->options : "",
                        user_options());
}

static char *read_text(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) return NULL;
    Bytes bytes = layer_read_file(file);
    close(file);
    return (char *)bytes.data;
}

static void free_text(NamedText text) {
    free((char *)text.name);
    free((char *)text.text);
}

// Takes over `text`.
static bool keep_text(NamedText *kept, const char *name, const char *text) {
    *kept = (NamedText){strdup(name), text};
    return kept->name && text;
}

Unit *layer_unit_copy(const Unit *unit, const oclcc_result *result) {
    size_t text_count = unit->header_count + oclcc_result_file_count(result);
    Unit *copy = calloc(1, sizeof *copy + text_count * sizeof(NamedText));
    if (!copy) return NULL;
    NamedText *headers = (NamedText *)(copy + 1), *files = headers + unit->header_count;
    *copy = (Unit){.options = strdup(unit->options ? unit->options : ""),
                   .header_count = unit->header_count,
                   .headers = headers,
                   .files = files};
    bool is_whole =
        copy->options && keep_text(&copy->source, unit->source.name, strdup(unit->source.text));
    for (size_t i = 0; i < unit->header_count && is_whole; i++)
        is_whole = keep_text(&headers[i], unit->headers[i].name, strdup(unit->headers[i].text));
    const oclcc_file *file;
    for (size_t i = 0; is_whole && (file = oclcc_result_file_at(result, i)); i++) {
        char *text = file->is_source ? NULL : read_text(file->path);
        if (text) is_whole = keep_text(&files[copy->file_count++], file->path, text);
    }
    if (is_whole) return copy;
    layer_unit_destroy(copy);
    return NULL;
}

void layer_unit_destroy(Unit *copy) {
    if (!copy) return;
    free_text(copy->source);
    for (size_t i = 0; i < copy->header_count; i++) free_text(copy->headers[i]);
    for (size_t i = 0; i < copy->file_count; i++) free_text(copy->files[i]);
    free((char *)copy->options);
    free(copy);
}
