#include "layer/unit.h"

#include "layer/profile.h"
#include "layer/settings.h"
#include "layer/text.h"

struct KeptFile {
    KeptFile *next;
    Bytes contents;
    char path[];
};

// A source's folder is searched first for its headers. That is the current one, until it is dumped.
static const char *first_options(void) {
    return layer_settings.session && *layer_settings.session->dump_folder ? "-iquote ." : "";
}

void layer_unit_add_to_job(const Unit *unit, oclcc_job *job) {
    oclcc_job_add_source(job, unit->source.name, unit->source.text, OCLCC_NUL_TERMINATED);
    for (size_t i = 0; i < unit->header_count; i++)
        oclcc_job_add_header(job, unit->headers[i].name, unit->headers[i].text,
                             OCLCC_NUL_TERMINATED);
    oclcc_job_add_options(job, first_options());
    oclcc_job_add_application_options(job, unit->options);
    oclcc_job_add_options(job, layer_user_options());
    if (layer_settings.watches_launches) oclcc_job_add_options(job, "-fsanitize-arguments");
}

char *layer_unit_all_options(const Unit *unit) {
    return system_format("%s %s %s", first_options(), unit->options ? unit->options : "",
                         layer_user_options());
}

static bool find_kept_file(void *copy, const char *path, const char **text, size_t *size) {
    for (const KeptFile *file = ((const Unit *)copy)->files; file; file = file->next) {
        if (strcmp(file->path, path) != 0) continue;
        *text = (const char *)file->contents.data;
        *size = file->contents.size;
        return true;
    }
    return false;
}

// If this fails, the library tries the file itself, and reports any error.
static bool read_and_keep_file(void *user, const char *path, const char **text, size_t *size) {
    Unit *copy = user;
    Bytes contents = layer_read_path(path);
    size_t path_size = strlen(path) + 1;
    KeptFile *file = contents.data ? malloc(sizeof *file + path_size) : NULL;
    if (!file) {
        free(contents.data);
        return false;
    }
    *file = (KeptFile){copy->files, contents};
    memcpy(file->path, path, path_size);
    copy->files = file;
    return find_kept_file(copy, path, text, size);
}

static bool copy_text(NamedText *copy, NamedText text) {
    *copy = (NamedText){strdup(text.name), strdup(text.text)};
    return copy->name && copy->text;
}

Unit *layer_unit_copy(const Unit *unit, oclcc_job *job) {
    Unit *copy = calloc(1, sizeof *copy + unit->header_count * sizeof(NamedText));
    if (!copy) return NULL;
    NamedText *headers = (NamedText *)(copy + 1);
    *copy = (Unit){.options = strdup(unit->options ? unit->options : ""),
                   .header_count = unit->header_count,
                   .headers = headers};
    bool is_whole = copy->options && copy_text(&copy->source, unit->source);
    for (size_t i = 0; i < unit->header_count && is_whole; i++)
        is_whole = copy_text(&headers[i], unit->headers[i]);
    if (!is_whole) {
        layer_unit_destroy(copy);
        return NULL;
    }
    oclcc_job_set_include_callback(job, read_and_keep_file, copy);
    return copy;
}

static void free_text(NamedText text) {
    free((char *)text.name);
    free((char *)text.text);
}

void layer_unit_destroy(Unit *copy) {
    if (!copy) return;
    free_text(copy->source);
    for (size_t i = 0; i < copy->header_count; i++) free_text(copy->headers[i]);
    for (KeptFile *file = copy->files, *next; file; file = next) {
        next = file->next;
        free(file->contents.data);
        free(file);
    }
    free((char *)copy->options);
    free(copy);
}

oclcc_status layer_unit_compile_again(const Unit *copy, cl_device_id device, unsigned use,
                                      JobRunner run, const char *options, oclcc_result **result) {
    oclcc_compiler *compiler = layer_profile_create_compiler(device, use | USE_NO_FILES);
    oclcc_job *job = oclcc_job_create(compiler);
    layer_unit_add_to_job(copy, job);
    oclcc_job_set_include_callback(job, find_kept_file, (void *)copy);
    oclcc_job_add_options(job, options);
    oclcc_status status = run(job, result);
    oclcc_job_destroy(job);
    oclcc_compiler_destroy(compiler);
    return status;
}
