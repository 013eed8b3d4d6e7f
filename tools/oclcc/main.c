#include "command.h"
#include "decode.h"
#include "device_file.h"
#include "system/program.h"
#include "system/stream.h"
#include "system/text.h"

#include <stdlib.h>
#include <string.h>

const char tool_name[] = "oclcc";

// These come first, so that the command line overrides them.
static void add_options_from_environment(oclcc_job *job) {
    const char *terminal = system_variable("TERM"); // which Windows does not set
    if ((*terminal || SYSTEM_IS_WINDOWS) && strcmp(terminal, "dumb") != 0 &&
        !*system_variable("NO_COLOR") && system_is_terminal(SYSTEM_ERRORS))
        oclcc_job_add_options(job, "-fcolor-diagnostics");

    const char *epoch[] = {"-source-date-epoch", system_variable("SOURCE_DATE_EPOCH")};
    if (*epoch[1]) oclcc_job_add_option_array(job, epoch, COUNT_OF(epoch));
}

static const char *extension(const char *path) {
    const char *dot = strrchr(file_name(path), '.');
    return dot ? dot : strchr(path, '\0');
}

static const char *with_extension(const char *path, const char *replacement) {
    return format_text("%.*s%s", (int)(extension(path) - path), path, replacement);
}

static void add_input(oclcc_job *job, const char *path) {
    static const uint32_t spirv_magic = 0x07230203;
    static const char ptx_start[] = "// oclcc PTX ";
    Bytes file = read_file(path);
    const char *name = strcmp(path, "-") == 0 ? "<stdin>" : path;
    if (strcmp(extension(path), ".spv") == 0 ||
        (file.size >= sizeof spirv_magic && !memcmp(file.data, &spirv_magic, sizeof spirv_magic)))
        oclcc_job_add_spirv(job, name, file.data, file.size);
    else if (strcmp(extension(path), ".ptx") == 0 ||
             strncmp(file.data, ptx_start, strlen(ptx_start)) == 0)
        oclcc_job_add_ptx(job, name, file.data, file.size);
    else
        oclcc_job_add_source(job, name, file.data, file.size);
}

// A bad option is the likelier mistake, so it is reported first.
static _Noreturn void fail_without_inputs(oclcc_job *job) {
    oclcc_result *result;
    if (oclcc_check_options(job, &result) == OCLCC_INVALID_OPTIONS)
        finish_run(OCLCC_INVALID_OPTIONS, result);
    fail(EXIT_USAGE, "no input files; see 'oclcc --help'");
}

static oclcc_compiler *create_compiler(const Command *command) {
    enum { FLAGS = OCLCC_ALLOW_PLUGINS | OCLCC_ALLOW_PROCESSES };
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    oclcc_compiler_set_flags(compiler, FLAGS);
    const char *path = command->device_path, *name = command->device_name;
    DeviceProblem problem;
    if ((path && !device_from_text(compiler, FLAGS, path, read_text_file(path), problem)) ||
        (name && !device_from_driver(compiler, FLAGS, name, problem)))
        fail(EXIT_USAGE, "%s", problem);
    return compiler;
}

static const oclcc_result *build(const Command *command) {
    oclcc_job *job = oclcc_job_create(create_compiler(command));
    add_options_from_environment(job);
    oclcc_job_add_option_array(job, command->library_options.items, command->library_options.count);
    if (!command->inputs.count) fail_without_inputs(job);
    if (command->dependencies.mode == DEPENDENCIES_ONLY)
        oclcc_job_set_flags(job, OCLCC_JOB_SCAN_ONLY);
    for (size_t i = 0; i < command->inputs.count; i++) add_input(job, command->inputs.items[i]);

    oclcc_result *result;
    oclcc_status status = oclcc_build(job, &result);
    finish_run(status, result);
    return result;
}

// Without -o, the output is in the current directory and named after the first input.
static const char *default_output(const Command *command, oclcc_format format) {
    static const char extensions[][8] = {
        [OCLCC_FORMAT_NONE] = ".spv",
        [OCLCC_FORMAT_SPIRV] = ".spv",
        [OCLCC_FORMAT_SPIRV_ASSEMBLY] = ".spvasm",
        [OCLCC_FORMAT_LLVM_BITCODE] = ".bc",
        [OCLCC_FORMAT_LLVM_ASSEMBLY] = ".ll",
        [OCLCC_FORMAT_PTX] = ".ptx",
        [OCLCC_FORMAT_TEXT] = ".spv", // only as the target of a dependency rule
    };
    const char *input = command->inputs.items[0];
    const char *path =
        with_extension(strcmp(input, "-") == 0 ? "a" : file_name(input), extensions[format]);
    return command->embed_name ? format_text("%s.h", path) : path;
}

typedef void Printer(FILE *out, const Command *command, const oclcc_result *result);

static Bytes render(Printer *print, const Command *command, const oclcc_result *result) {
    SystemText text;
    if (system_text_open(&text)) print(text.file, command, result);
    const char *data = system_text_close(&text);
    if (!data) fail(EXIT_ERROR, "out of memory");
    return (Bytes){data, text.size};
}

static Output module_output(const Command *command, const oclcc_result *result) {
    oclcc_format format = oclcc_result_format(result);
    const char *path = command->output;
    if (!path) path = format == OCLCC_FORMAT_TEXT ? "-" : default_output(command, format);
    if (command->embed_name)
        return (Output){.path = path, .contents = render(print_embedded_module, command, result)};
    bool is_binary = format == OCLCC_FORMAT_SPIRV || format == OCLCC_FORMAT_LLVM_BITCODE;
    if (is_binary && strcmp(path, "-") == 0 && system_is_terminal(SYSTEM_OUTPUT))
        fail(EXIT_USAGE, "a binary module would garble the terminal; use -S, or -o FILE");
    return (Output){.path = path,
                    .contents = {oclcc_result_data(result), oclcc_result_size(result)}};
}

static Output dependency_output(Command *command, const oclcc_result *result) {
    Dependencies *dependencies = &command->dependencies;
    const char *path = dependencies->path, *target = command->output;
    if (dependencies->mode == DEPENDENCIES_ONLY && !path) {
        path = command->output ? command->output : "-";
        target = NULL;
    }
    const char *usual_output = default_output(command, oclcc_result_format(result));
    if (!target || strcmp(target, "-") == 0) target = usual_output;
    // Nothing belongs beside a device such as /dev/null.
    if (!path) path = with_extension(file_to_replace(target) ? target : usual_output, ".d");
    if (!dependencies->targets.count) words_add(&dependencies->targets, escape_for_make(target));
    return (Output){.path = path, .contents = render(print_dependencies, command, result)};
}

static Output reflection_output(const Command *command, const oclcc_result *result) {
    if (command->dependencies.mode == DEPENDENCIES_ONLY ||
        oclcc_result_format(result) == OCLCC_FORMAT_TEXT)
        fail(EXIT_USAGE, "--reflect cannot be used with -E, -M or -MM");
    return (Output){.path = command->reflection_path,
                    .contents = render(print_reflection, command, result)};
}

int main(int argc, char **argv) {
    system_keep_freed_memory();
    Command command = {0};
    parse_command_line(&command, argc, argv);
    hand_over_for_plugins(&command);
    const oclcc_result *result = build(&command);

    // The module comes last: once it is new, a build system takes the others to be so too.
    Output outputs[4];
    size_t count = 0;
    if (command.dependencies.mode) outputs[count++] = dependency_output(&command, result);
    if (command.database_path)
        outputs[count++] = (Output){.path = command.database_path,
                                    .contents = render(print_database_entries, &command, result)};
    if (command.reflection_path) outputs[count++] = reflection_output(&command, result);
    if (oclcc_result_format(result)) outputs[count++] = module_output(&command, result);
    write_outputs(outputs, count, result);
    return EXIT_SUCCESS;
}
