// Some findings hold only for some launches. So at the first launch of each shape, the kernel's
// source is analysed again with -flaunch, and the warnings that its build did not give are shown.
#include "layer/launch.h"
#include "layer/profile.h"
#include "layer/settings.h"

static bool are_same_texts(const char *first, const char *second) {
    return first && second ? strcmp(first, second) == 0 : first == second;
}

static bool is_new_warning(const oclcc_diagnostic *found, const oclcc_result *built) {
    if (found->severity != OCLCC_SEVERITY_WARNING || !found->file || !found->warning) return false;
    const oclcc_diagnostic *old;
    for (size_t i = 0; (old = oclcc_result_diagnostic_at(built, i)); i++)
        if (old->line == found->line && old->column == found->column &&
            are_same_texts(old->file, found->file) && are_same_texts(old->warning, found->warning))
            return false;
    return true;
}

static void write_heading(const char *kernel_name, const Launch *launch) {
    fprintf(stderr, "oclcc: in a launch of '%s' with %s size ", kernel_name,
            launch->local_size ? "local" : "no local size and global");
    layer_write_sizes(stderr, launch->local_size ? launch->local_size : launch->global_size,
                      launch->dimensions);
    fputs(":\n", stderr);
}

static void show_new_warnings(const oclcc_result *result, const oclcc_result *built,
                              const char *kernel_name, const Launch *launch) {
    unsigned count = 0;
    bool is_shown = false; // notes go with their warning
    const oclcc_diagnostic *found;
    system_lock_stream(stderr);
    for (size_t i = 0; (found = oclcc_result_diagnostic_at(result, i)); i++) {
        bool is_note = found->severity == OCLCC_SEVERITY_NOTE;
        if (!is_note) is_shown = is_new_warning(found, built);
        if (!is_shown) continue;
        if (!is_note && count++ == 0) write_heading(kernel_name, launch);
        if (found->file) fprintf(stderr, "%s:%u:%u: ", found->file, found->line, found->column);
        if (is_note)
            fprintf(stderr, "note: %s\n", found->message);
        else
            fprintf(stderr, "warning: %s [-W%s]\n", found->message, found->warning);
    }
    system_unlock_stream(stderr);
    TALLY(warnings, count);
}

// A size of 0 says that the driver chooses it.
static char *launch_option(const char *kernel_name, const Launch *launch) {
    SystemText option;
    if (!system_text_open(&option)) return NULL;
    fprintf(option.file, "-fsyntax-only -flaunch=%s", kernel_name);
    for (cl_uint i = 0; i < launch->dimensions; i++)
        fprintf(option.file, "%c%zu", i ? ',' : ':',
                launch->local_size ? launch->local_size[i] : 0);
    return system_text_close(&option);
}

void layer_check_shape(const Kernel *kernel, const Launch *launch) {
    const char *name = kernel->reflection->name;
    const Binary *binary = layer_binary_find_definition(kernel->binary, name);
    if (!binary || layer_launch_contradicts_source(kernel, launch)) return; // it will not run
    const Unit *unit = binary->unit;
    char *option = launch_option(name, launch);
    char *key = option ? system_format("%s %s %s", option, unit->source.name, unit->options) : NULL;
    if (key && layer_is_first_time(key)) {
        oclcc_result *result;
        layer_unit_compile_again(unit, launch->device,
                                 kernel->program->is_drivers ? USE_ONLY_CHECKS : 0, oclcc_compile,
                                 option, &result);
        show_new_warnings(result, binary->result, name, launch);
        oclcc_result_destroy(result);
    }
    free(key);
    free(option);
}
