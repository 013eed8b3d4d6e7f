// mesa_clc: compiles the OpenCL C inside Mesa's drivers to one SPIR-V library, with the command
// line of Mesa's tool of that name. See docs/drivers.md.
#include "../oclcc/command.h"

#include <stdlib.h>
#include <string.h>

const char tool_name[] = "mesa_clc";

// Mesa's tool reads `inline` as GNU C89 does, and hides the target's macros. Mesa's generated
// bindings need the parameters' names, and pass a bool in one bit. The SPIR-V extensions are those
// that Mesa reads; it optimises the library by itself.
static const char standing_options[] =
    "-fgnu89-inline -U__SPIR__ -U__SPIRV__ -cl-kernel-arg-info -fclang-bool-abi "
    "--spirv-ext=-all,+SPV_EXT_shader_atomic_float_add,+SPV_EXT_shader_atomic_float_min_max";

static const char usage[] =
    "Usage: mesa_clc [OPTION...] FILE... [-- COMPILER-OPTION...]\n"
    "Compiles and links OpenCL C 2.0 files into a SPIR-V library for Mesa's build.\n"
    "\n"
    "  -o, --out FILE      Write the library here\n"
    "  -d, --depfile FILE  Write a rule for Make or Ninja with the files that were read\n"
    "  -v, --verbose       Name the inputs, and show warnings\n"
    "  -h, --help          Print this help\n";

typedef struct {
    Words inputs, options;
    const char *output, *dependency_path;
    bool is_verbose;
} Arguments;

// Takes -xVALUE, -x VALUE, --name=VALUE or --name VALUE at *cursor. Otherwise returns NULL.
static const char *take_value(char ***cursor, const char *letter, const char *name) {
    const char *word = **cursor;
    size_t length = strlen(name);
    if (strncmp(word, name, length) == 0 && word[length] == '=') return word + length + 1;
    if (strcmp(word, name) != 0 && strncmp(word, letter, 2) != 0) return NULL;
    if (word[1] != '-' && word[2]) return word + 2;
    if (!*++*cursor) fail(EXIT_USAGE, "option '%s' needs a value", word);
    return **cursor;
}

static void read_own_word(Arguments *arguments, char ***cursor) {
    const char *word = **cursor, *value;
    if (word[0] != '-') {
        words_add(&arguments->inputs, word);
    } else if (strcmp(word, "-h") == 0 || strcmp(word, "--help") == 0) {
        write_outputs(&(Output){.path = "-", .contents = {usage, strlen(usage)}}, 1, NULL);
        exit(EXIT_SUCCESS);
    } else if (strcmp(word, "-v") == 0 || strcmp(word, "--verbose") == 0) {
        arguments->is_verbose = true;
    } else if ((value = take_value(cursor, "-o", "--out"))) {
        arguments->output = value;
    } else if ((value = take_value(cursor, "-d", "--depfile"))) {
        arguments->dependency_path = value;
    } else if ((value = take_value(cursor, "-i", "--in"))) {
        words_add(&arguments->inputs, value);
    } else {
        fail(EXIT_USAGE, "unknown option '%s'; the compiler's options go after '--'", word);
    }
}

static Arguments read_arguments(char **words) {
    Arguments arguments = {0};
    for (; *words && strcmp(*words, "--") != 0; words++) read_own_word(&arguments, &words);
    // Mesa's build also names sources after the "--".
    for (words += *words != NULL; *words; words++) {
        words_add(**words == '-' ? &arguments.options : &arguments.inputs, *words);
        if (oclcc_option_takes_next_word(*words) && words[1])
            words_add(&arguments.options, *++words);
    }
    if (!arguments.inputs.count) fail(EXIT_USAGE, "no input files");
    if (!arguments.output) fail(EXIT_USAGE, "no output file; name one with -o");
    return arguments;
}

static const oclcc_result *build(const Arguments *arguments) {
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    oclcc_compiler_set_flags(compiler, OCLCC_CONFORMANT);
    oclcc_job *job = oclcc_job_create(compiler);
    oclcc_job_add_options(job, standing_options);
    oclcc_job_add_option_array(job, arguments->options.items, arguments->options.count);
    oclcc_job_add_options(job, "-cl-std=CL2.0"); // last, as in Mesa's tool
    for (size_t i = 0; i < arguments->inputs.count; i++) {
        const char *path = arguments->inputs.items[i];
        if (arguments->is_verbose)
            (void)fprintf(stderr, "oclcc %s compiles %s\n", oclcc_version_string(), path);
        Bytes source = read_file(path);
        oclcc_job_add_source(job, path, source.data, source.size);
    }
    oclcc_result *result;
    oclcc_status status = oclcc_compile(job, &result);
    // Mesa's tool shows warnings only after a failure.
    if (status != OCLCC_SUCCESS || arguments->is_verbose) finish_run(status, result);
    if (oclcc_result_format(result) != OCLCC_FORMAT_SPIRV)
        fail(EXIT_USAGE, "the options ask for something other than SPIR-V");
    return result;
}

static Bytes dependency_rule(const char *target, const oclcc_result *result) {
    char *rule = format_text("%s:", escape_for_make(target));
    const oclcc_file *file;
    for (size_t i = 0; (file = oclcc_result_file_at(result, i)); i++) {
        char *longer = format_text("%s %s", rule, escape_for_make(file->path));
        free(rule);
        rule = longer;
    }
    rule = format_text("%s\n", rule);
    return (Bytes){rule, strlen(rule)};
}

int main(int argc, char **argv) {
    Arguments arguments = read_arguments(argv + (argc > 0));
    const oclcc_result *result = build(&arguments);
    Output outputs[2];
    size_t count = 0;
    if (arguments.dependency_path)
        outputs[count++] = (Output){.path = arguments.dependency_path,
                                    .contents = dependency_rule(arguments.output, result)};
    outputs[count++] = (Output){.path = arguments.output,
                                .contents = {oclcc_result_data(result), oclcc_result_size(result)}};
    write_outputs(outputs, count, result);
    return EXIT_SUCCESS;
}
