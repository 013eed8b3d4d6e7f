// The program through which the OpenCL conformance tests call an offline compiler.
#include "decode.h"
#include "device_file.h"
#include "system/program.h"
#include "tool.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char tool_name[] = "cl_offline_compiler";

static const char usage[] = "cl_offline_compiler --source FILE --output FILE --cl-device-info FILE "
                            "--mode spir-v|binary [-- BUILD_OPTIONS...]";

enum { SOURCE, OUTPUT, DEVICE_INFO, MODE, SETTING_COUNT };

static const char *const setting_names[SETTING_COUNT] = {"--source", "--output", "--cl-device-info",
                                                         "--mode"};

// Returns the arguments after "--".
static char **parse_arguments(char **arguments, const char *settings[SETTING_COUNT]) {
    for (const char *word; (word = *arguments) && (arguments++, strcmp(word, "--") != 0);) {
        if (strcmp(word, "--help") == 0) exit(printf("Usage: %s\n", usage) < 0);
        size_t length = strcspn(word, "="), i = 0;
        while (i < SETTING_COUNT &&
               (strncmp(word, setting_names[i], length) != 0 || setting_names[i][length]))
            i++;
        if (i == SETTING_COUNT) fail(EXIT_USAGE, "unknown argument '%s'; usage: %s", word, usage);
        settings[i] = word[length] ? word + length + 1 : *arguments ? *arguments++ : NULL;
    }
    for (size_t i = 0; i < SETTING_COUNT; i++)
        if (!settings[i]) fail(EXIT_USAGE, "%s is missing; usage: %s", setting_names[i], usage);
    if (strcmp(settings[MODE], "spir-v") != 0 && strcmp(settings[MODE], "binary") != 0)
        fail(EXIT_USAGE, "unknown mode '%s'; expected spir-v or binary", settings[MODE]);
    return arguments;
}

// The tests write the file anew if it was edited, so more lines come from another, and come first.
static DeviceFile read_device_info(const char *path) {
    DeviceFile file = {0};
    const char *more = system_variable("OCLCC_DEVICE_INFO");
    if (*more) device_file_parse(&file, read_text_file(more));
    device_file_parse(&file, read_text_file(path));
    return file;
}

static oclcc_compiler *describe_device(const DeviceFile *file, const char *path) {
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    if (device_file_apply(file, compiler, OCLCC_CONFORMANT) != DEVICE_KEY_COUNT)
        fail(EXIT_USAGE, "'%s' needs CL_DEVICE_ADDRESS_BITS=32 or 64, and valid versions", path);
    return compiler;
}

// The tests pass the options through a shell, and their script passes them all as one argument.
static void add_build_options(oclcc_job *job, char **options) {
    if (options[0] && !options[1])
        oclcc_job_add_options(job, options[0]);
    else
        for (; *options; options++) oclcc_job_add_option_array(job, (const char **)options, 1);
}

static Bytes save(const oclcc_result *result) {
    size_t size = oclcc_result_save(result, NULL, 0);
    char *data = reallocate(NULL, size);
    return (Bytes){data, oclcc_result_save(result, data, size)};
}

// In binary mode the file names no SPIR-V version. The lowest that will do is one that the device
// takes, if it can run the source at all.
static oclcc_status build_for_lowest_version(oclcc_job *job, oclcc_result **result) {
    enum { LATEST_MINOR = 6 };
    for (unsigned minor = 0;; minor++) {
        oclcc_job_add_options(job, format_text("--spirv-max-version=1.%u", minor));
        oclcc_status status = oclcc_build(job, result);
        if (status != OCLCC_COMPILE_FAILED || minor == LATEST_MINOR) return status;
        oclcc_result_destroy(*result);
    }
}

int main(int argc, char **argv) {
    const char *settings[SETTING_COUNT] = {0};
    char **options = parse_arguments(argv + (argc > 0), settings);
    DeviceFile info = read_device_info(settings[DEVICE_INFO]);
    oclcc_job *job = oclcc_job_create(describe_device(&info, settings[DEVICE_INFO]));

    const char *images = info.values[DEVICE_IMAGE_SUPPORT];
    if (images && strcmp(images, "0") == 0)
        oclcc_job_add_options(job, "-cl-ext=-__opencl_c_images");
    add_build_options(job, options);
    Bytes source = read_file(settings[SOURCE]);
    oclcc_job_add_source(job, settings[SOURCE], source.data, source.size);

    oclcc_result *result;
    bool knows_version = device_file_spirv_version(&info);
    oclcc_status status =
        knows_version ? oclcc_build(job, &result) : build_for_lowest_version(job, &result);
    finish_run(status, result);
    if (oclcc_result_format(result) != OCLCC_FORMAT_SPIRV)
        fail(EXIT_USAGE, "the build options must leave SPIR-V as the output");
    Bytes module = {oclcc_result_data(result), oclcc_result_size(result)};
    Output output = {.path = settings[OUTPUT],
                     .contents = strcmp(settings[MODE], "binary") == 0 ? save(result) : module};
    write_outputs(&output, 1, result);
    return EXIT_SUCCESS;
}
