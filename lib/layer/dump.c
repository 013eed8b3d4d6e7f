#include "layer/dump.h"

#include "layer/device.h"
#include "layer/settings.h"
#include "system/folder.h"
#include "system/path.h"
#include "system/stream.h"

static bool is_dumping(void) {
    return layer_settings.session && *layer_settings.session->dump_folder;
}

static void write_file(const char *path, const void *data, size_t size) {
    if (!path) return;
    int error = system_write_file(path, data, size);
    if (error) fprintf(stderr, "oclcc: warning: cannot write '%s': %s\n", path, strerror(error));
}

char *layer_dump_name_program(const char *source) {
    static atomic_uint program_number;
    Session *session = layer_settings.session;
    unsigned number = session ? ++session->program_number : ++program_number;
    if (!is_dumping()) return system_format("program-%u.cl", number);
    char *path = system_format("%s/program-%u.cl", session->dump_folder, number);
    if (source) write_file(path, source, strlen(source));
    return path;
}

static void write_part(const char *stem, const char *ending, const void *data, size_t size) {
    char *path = system_format("%s.%s", stem, ending);
    write_file(path, data, size);
    free(path);
}

// Returns whether there was any. A name with ".." could lead out of the folder.
static bool write_headers(const char *stem, const Unit *unit) {
    for (size_t i = unit->header_count; i--;) { // of two with one name, the first counts
        const NamedText *header = &unit->headers[i];
        if (strstr(header->name, "..")) continue;
        char *path = system_format("%s.headers/%s", stem, header->name);
        char *folder =
            path ? system_format("%.*s", (int)(system_path_name(path) - path), path) : NULL;
        if (folder) system_make_folders(folder, false);
        free(folder);
        write_file(path, header->text, strlen(header->text));
        free(path);
    }
    return unit->header_count > 0;
}

static void write_options(const char *stem, const Unit *unit, const char *defaults) {
    char *options = layer_unit_all_options(unit), *line = NULL;
    if (options && write_headers(stem, unit))
        line = system_format("%s -I \"%s.headers\" %s\n", defaults, stem, options);
    else if (options)
        line = system_format("%s %s\n", defaults, options);
    if (line) write_part(stem, "options", line, strlen(line));
    free(line);
    free(options);
}

void layer_dump_job(Program *program, cl_device_id device, const Unit *unit,
                    const oclcc_result *result) {
    if (!is_dumping()) return;
    int length = (int)(strlen(program->name) - strlen(".cl"));
    unsigned number = ++program->jobs_dumped;
    char *stem = number == 1 ? system_format("%.*s", length, program->name)
                             : system_format("%.*s-%u", length, program->name, number);
    if (!stem) return;
    char defaults[DEFAULT_OPTIONS_CAPACITY];
    layer_device_default_options(device, program->is_drivers, defaults);
    if (unit) write_options(stem, unit, defaults);
    if (oclcc_result_binary_type(result))
        write_part(stem, oclcc_result_format(result) == OCLCC_FORMAT_PTX ? "ptx" : "spv",
                   oclcc_result_data(result), oclcc_result_size(result));
    free(stem);
}
