// Dependency files, in the subset of Make's syntax that Ninja and CMake also read.
#include "command.h"
#include "system/path.h"

#include <string.h>

const char *escape_for_make(const char *path) {
    if (strpbrk(path, "\r\n"))
        fail(EXIT_ERROR, "a dependency file cannot name '%s', which holds a line break", path);
    char *escaped = reallocate(NULL, 2 * strlen(path) + 1), *end = escaped;
    for (const char *c = path; *c; c++) {
        bool ends_drive = c == path + 1 && system_path_has_drive(path);
        if (strchr(" \t#:", *c) && !ends_drive) {
            // Backslashes are plain, except before a character that they could escape.
            for (const char *before = c; before > path && before[-1] == '\\'; before--)
                *end++ = '\\';
            *end++ = '\\';
        } else if (*c == '$') {
            *end++ = '$';
        }
        *end++ = *c;
    }
    *end = '\0';
    return escaped;
}

void print_dependencies(FILE *out, const Command *command, const oclcc_result *result) {
    const Dependencies *dependencies = &command->dependencies;
    Words headers = {0};
    const oclcc_file *file;
    for (size_t i = 0; (file = oclcc_result_file_at(result, i)); i++)
        if (!file->is_source && (!file->is_system || dependencies->lists_system_headers))
            words_add(&headers, escape_for_make(file->path));
    if (command->device_path && strcmp(command->device_path, "-") != 0)
        words_add(&headers, escape_for_make(command->device_path));

    for (size_t i = 0; i < dependencies->targets.count; i++)
        fprintf(out, "%s%s", i ? " " : "", dependencies->targets.items[i]);
    fputc(':', out);
    for (size_t i = 0; i < command->inputs.count; i++)
        if (strcmp(command->inputs.items[i], "-") != 0)
            fprintf(out, " %s", escape_for_make(command->inputs.items[i]));
    for (size_t i = 0; i < headers.count; i++) fprintf(out, " \\\n  %s", headers.items[i]);
    fputc('\n', out);
    for (size_t i = 0; dependencies->adds_phony_targets && i < headers.count; i++)
        fprintf(out, "\n%s:\n", headers.items[i]);
}
