#include "device_file.h"

#include "system/library.h"
#include "system/program.h"
#include "tool.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *expected;
} keys[DEVICE_KEY_COUNT] = {
    [DEVICE_NAME] = {"CL_DEVICE_NAME"},
    [DEVICE_VERSION] = {"CL_DEVICE_VERSION", "a text such as \"OpenCL 3.0\""},
    [DEVICE_PROFILE] = {"CL_DEVICE_PROFILE", "FULL_PROFILE or EMBEDDED_PROFILE"},
    [DEVICE_ADDRESS_BITS] = {"CL_DEVICE_ADDRESS_BITS", "32 or 64"},
    [DEVICE_IMAGE_SUPPORT] = {"CL_DEVICE_IMAGE_SUPPORT", "0 or 1"},
    [DEVICE_IL_VERSION] = {"CL_DEVICE_IL_VERSION", "versions such as SPIR-V_1.2"},
    [DEVICE_COMPUTE_CAPABILITY] = {"CL_DEVICE_COMPUTE_CAPABILITY_NV", "a version such as 9.0"},
    [DEVICE_LANGUAGE_VERSIONS] = {"CL_DEVICE_OPENCL_C_ALL_VERSIONS",
                                  "versions such as \"1.2 3.0\""},
    [DEVICE_EXTENSIONS] = {"CL_DEVICE_EXTENSIONS", "names with spaces between them"},
    [DEVICE_FEATURES] = {"CL_DEVICE_OPENCL_C_FEATURES", "names with spaces between them"},
    [DEVICE_SPIRV_EXTENSION_NAMES] = {"CL_DEVICE_SPIRV_EXTENSIONS"},
};

static const char blanks[] = " \t";

const char *device_key_name(DeviceKey key) { return keys[key].name; }

// Without the blanks round it, or the quotes inside those.
static char *trim(char *text) {
    text += strspn(text, blanks);
    size_t length = strlen(text);
    while (length && strchr(blanks, text[length - 1])) length--;
    text[length] = '\0';
    if (length < 2 || *text != '"' || text[length - 1] != '"') return text;
    text[length - 1] = '\0';
    return text + 1;
}

static bool parse_line(DeviceFile *file, char *line, unsigned number) {
    line += strspn(line, blanks);
    if (!*line || *line == '#') return true;
    char *sign = strchr(line, '=');
    if (!sign) return false;
    *sign = '\0';
    const char *name = trim(line), *value = trim(sign + 1);
    for (DeviceKey key = 0; key < DEVICE_KEY_COUNT; key++) {
        if (file->values[key] || strcmp(name, keys[key].name) != 0) continue;
        file->values[key] = value;
        file->lines[key] = number;
    }
    return *value != '"';
}

unsigned device_file_parse(DeviceFile *file, char *text) {
    unsigned first_bad = 0;
    for (unsigned number = 1; *text; number++) {
        char *line = text, *end = text + strcspn(text, "\r\n");
        text = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');
        *end = '\0';
        if (!parse_line(file, line, number) && !first_bad) first_bad = number;
    }
    return first_bad;
}

// Reads M.N as M * 100 + N * 10, and moves past it. Gives 0 if it is not there.
static unsigned read_version(const char **text) {
    char *end;
    unsigned long major = strtoul(*text, &end, 10);
    unsigned long minor = *end == '.' ? strtoul(end + 1, &end, 10) : 10;
    *text = end;
    return major < 100 && minor < 10 ? (unsigned)(major * 100 + minor * 10) : 0;
}

static unsigned highest_version(const char *text, const char *prefix) {
    unsigned highest = 0;
    while (text && (text = strstr(text, prefix))) {
        text += strlen(prefix);
        unsigned version = read_version(&text);
        if (version > highest) highest = version;
    }
    return highest;
}

unsigned device_file_spirv_version(const DeviceFile *file) {
    return highest_version(file->values[DEVICE_IL_VERSION], "SPIR-V_");
}

static bool set_language_versions(oclcc_compiler *compiler, const char *text) {
    unsigned versions[16];
    size_t count = 0;
    while (*(text += strspn(text, " \t,")))
        if (count == COUNT_OF(versions) || !(versions[count++] = read_version(&text))) return false;
    return !oclcc_compiler_set_language_versions(compiler, versions, count);
}

static bool set_compute_capability(oclcc_compiler *compiler, const char *text) {
    unsigned version = read_version(&text);
    char options[64];
    (void)snprintf(options, sizeof options, "--target=nvptx64 -march=sm_%u", version / 10);
    oclcc_compiler_set_options(compiler, options);
    return version && !*text;
}

static bool has_word(const char *list, const char *word) {
    for (const char *found = list; (found = strstr(found, word)); found++)
        if ((found == list || strchr(blanks, found[-1])) && strchr(blanks, found[strlen(word)]))
            return true;
    return false;
}

// An OpenCL extension implies the SPIR-V extensions that it needs.
static void set_implied_spirv_extensions(oclcc_compiler *compiler, const char *extensions) {
    char *names = format_text("%s", "");
    const oclcc_spirv_extension *row;
    for (size_t i = 0; (row = oclcc_spirv_extension_at(i)); i++) {
        if (!row->opencl_extension || !has_word(extensions, row->opencl_extension)) continue;
        char *longer = format_text("%s %s", names, row->name);
        free(names);
        names = longer;
    }
    oclcc_compiler_set_spirv_extensions(compiler, names);
    free(names);
}

static bool is_either(const char *value, const char *first, const char *second) {
    return value && (strcmp(value, first) == 0 || strcmp(value, second) == 0);
}

DeviceKey device_file_apply(const DeviceFile *file, oclcc_compiler *compiler, unsigned flags) {
    const char *const *values = file->values;
    const char *profile = values[DEVICE_PROFILE] ? values[DEVICE_PROFILE] : "FULL_PROFILE";
    if (!is_either(profile, "FULL_PROFILE", "EMBEDDED_PROFILE")) return DEVICE_PROFILE;
    oclcc_compiler_set_flags(compiler, flags | (*profile == 'E' ? OCLCC_EMBEDDED_PROFILE : 0));
    if (!is_either(values[DEVICE_ADDRESS_BITS], "32", "64")) return DEVICE_ADDRESS_BITS;
    oclcc_compiler_set_address_bits(compiler, *values[DEVICE_ADDRESS_BITS] == '3' ? 32 : 64);

    unsigned version = highest_version(values[DEVICE_VERSION], "OpenCL ");
    if (version && oclcc_compiler_set_opencl_version(compiler, version)) return DEVICE_VERSION;
    unsigned spirv = device_file_spirv_version(file);
    if (spirv && oclcc_compiler_set_spirv_version(compiler, spirv / 100, spirv / 10 % 10))
        return DEVICE_IL_VERSION;
    if (values[DEVICE_LANGUAGE_VERSIONS] &&
        !set_language_versions(compiler, values[DEVICE_LANGUAGE_VERSIONS]))
        return DEVICE_LANGUAGE_VERSIONS;
    if (values[DEVICE_COMPUTE_CAPABILITY] &&
        !set_compute_capability(compiler, values[DEVICE_COMPUTE_CAPABILITY]))
        return DEVICE_COMPUTE_CAPABILITY;

    if (values[DEVICE_FEATURES]) oclcc_compiler_set_features(compiler, values[DEVICE_FEATURES]);
    if (values[DEVICE_EXTENSIONS]) {
        oclcc_compiler_set_extensions(compiler, values[DEVICE_EXTENSIONS]);
        set_implied_spirv_extensions(compiler, values[DEVICE_EXTENSIONS]);
    }
    if (values[DEVICE_SPIRV_EXTENSION_NAMES])
        oclcc_compiler_set_spirv_extensions(compiler, values[DEVICE_SPIRV_EXTENSION_NAMES]);
    return DEVICE_KEY_COUNT;
}

// Puts in what every device of its version has, for the lines that the conformance tests leave out.
// Returns the key that is missing or bad, or else DEVICE_KEY_COUNT.
static DeviceKey complete(DeviceFile *file) {
    const char **values = file->values;
    unsigned version = highest_version(values[DEVICE_VERSION], "OpenCL ");
    if (!version) return DEVICE_VERSION;
    if (!values[DEVICE_EXTENSIONS]) return DEVICE_EXTENSIONS;
    const char *images = values[DEVICE_IMAGE_SUPPORT] ? values[DEVICE_IMAGE_SUPPORT] : "0";
    if (!is_either(images, "0", "1")) return DEVICE_IMAGE_SUPPORT;
    if (!values[DEVICE_FEATURES])
        values[DEVICE_FEATURES] = *images == '1' ? "__opencl_c_images" : "";
    if (!values[DEVICE_LANGUAGE_VERSIONS])
        values[DEVICE_LANGUAGE_VERSIONS] = version >= 310   ? "1.0 1.1 1.2 3.0 3.1"
                                           : version >= 300 ? "1.0 1.1 1.2 3.0"
                                           : version >= 200 ? "1.0 1.1 1.2 2.0"
                                           : version >= 120 ? "1.0 1.1 1.2"
                                           : version >= 110 ? "1.0 1.1"
                                                            : "1.0";
    const char *languages = values[DEVICE_IL_VERSION];
    bool is_misspelled =
        languages && strstr(languages, "SPIR-V") && !device_file_spirv_version(file);
    return is_misspelled ? DEVICE_IL_VERSION : DEVICE_KEY_COUNT;
}

#define EXPLAIN(problem, ...) ((void)snprintf(problem, sizeof(DeviceProblem), __VA_ARGS__), false)

static bool apply_whole(DeviceFile *file, oclcc_compiler *compiler, unsigned flags,
                        const char *path, DeviceProblem problem) {
    DeviceKey key = complete(file);
    if (key == DEVICE_KEY_COUNT) key = device_file_apply(file, compiler, flags);
    if (key == DEVICE_KEY_COUNT) return true;
    if (!file->values[key])
        return EXPLAIN(problem, "%s: the device file has no line for %s", path, keys[key].name);
    return EXPLAIN(problem, "%s:%u: %s must be %s", path, file->lines[key], keys[key].name,
                   keys[key].expected);
}

bool device_from_text(oclcc_compiler *compiler, unsigned flags, const char *path, char *text,
                      DeviceProblem problem) {
    DeviceFile file = {0};
    unsigned bad_line = device_file_parse(&file, text);
    if (bad_line)
        return EXPLAIN(problem, "%s:%u: expected KEY=VALUE or KEY=\"VALUE\"", path, bad_line);
    return apply_whole(&file, compiler, flags, path, problem);
}

// A driver runs in a process of its own, since it may bring an LLVM that clashes with oclcc's.
bool device_from_driver(oclcc_compiler *compiler, unsigned flags, const char *name,
                        DeviceProblem problem) {
    char directory[SYSTEM_PATH_CAPACITY] = ".", beside[SYSTEM_PATH_CAPACITY + 32];
    system_own_directory(directory);
    (void)snprintf(beside, sizeof beside, "%s/" DEVICE_PROGRAM SYSTEM_PROGRAM_SUFFIX, directory);
    const char *program = system_variable(DEVICE_PROGRAM_VARIABLE);
    if (!*program) program = beside;

    char *text;
    size_t size;
    SystemEnding ending;
    int error = system_run_for_output((const char *[]){program, name, NULL}, &text, &size, &ending);
    if (error) return EXPLAIN(problem, "cannot run '%.512s': %s", program, strerror(error));
    DeviceFile file = {0};
    device_file_parse(&file, text); // a driver may print lines of its own
    bool is_done = ending.status
                       ? EXPLAIN(problem, "cannot get the profile of the device '%s'", name)
                       : apply_whole(&file, compiler, flags, DEVICE_PROGRAM, problem);
    free(text);
    return is_done;
}
