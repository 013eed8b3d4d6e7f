// -MJ: entries of a compilation database. As with Clang, each ends with a comma, so that a build
// can join the files and put brackets round them.
#include "command.h"
#include "json.h"
#include "system/path.h"

#include <string.h>

static void print_entry(FILE *out, const Command *command, const char *directory,
                        const char *file) {
    Json json = {.out = out};
    json_open(&json, NULL, '{');
    json_string(&json, "directory", directory);
    json_string(&json, "file", file);
    if (command->output) json_string(&json, "output", command->output);
    json_open(&json, "arguments", '[');
    json_string(&json, NULL, tool_name);
    if (command->device_name)
        json_string(&json, NULL, format_text("--device=%s", command->device_name));
    if (command->device_path)
        json_string(&json, NULL, format_text("--device-file=%s", command->device_path));
    const Words *options = &command->library_options;
    for (size_t i = 0; i < options->count; i++) json_string(&json, NULL, options->items[i]);
    if (file[0] == '-') json_string(&json, NULL, "--");
    json_string(&json, NULL, file);
    json_close(&json, ']');
    fputs("\n},\n", out);
}

void print_database_entries(FILE *out, const Command *command, const oclcc_result *result) {
    char directory[SYSTEM_PATH_CAPACITY];
    int error = system_current_folder(directory);
    if (error) fail(EXIT_ERROR, "cannot find the current directory: %s", strerror(error));
    const oclcc_file *file;
    for (size_t i = 0; (file = oclcc_result_file_at(result, i)); i++)
        if (file->is_source) print_entry(out, command, directory, file->path);
}
