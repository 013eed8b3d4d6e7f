// oclcc-run: runs a program under the layer, and sums up what the layer saw.
#include "summary.h"
#include "tool.h"

#include "system/folder.h"
#include "system/library.h"
#include "system/path.h"
#include "system/program.h"
#include "system/shared.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LAYER_FILE "liboclcc-layer" SYSTEM_LIBRARY_SUFFIX

enum { EXIT_CANNOT_RUN = 126, EXIT_NOT_FOUND = 127 }; // as in a shell

const char tool_name[] = "oclcc-run";

static const char usage[] =
    "Usage: oclcc-run [OPTIONS] PROGRAM [ARGUMENT...]\n"
    "Runs an OpenCL program with oclcc as its compiler, and shows what oclcc finds.\n"
    "\n"
    "  --check-only        oclcc checks each source, and the driver compiles it\n"
    "  --dump=DIR          Keep each source with its options and module in DIR\n"
    "  --error-exitcode=N  Exit with N after a finding, and not with the program's status\n"
    "  --help, --version\n"
    "\n"
    "Any other option, such as -Wall or -fsanitize=bounds,race, goes to every build.\n"
    "'oclcc --help' lists them.\n";

typedef struct {
    bool only_checks;
    const char *dump_folder;
    int status_after_finding; // 0 for the program's own
    Words compiler_options;
    char **program;
} Arguments;

static const char *value_of(const char *word, const char *option) {
    return strncmp(word, option, strlen(option)) == 0 ? word + strlen(option) : NULL;
}

// If **words is this option, returns its value, which follows a '=' or is the next word.
static const char *take_value(char ***words, const char *option) {
    const char *rest = value_of(**words, option);
    if (!rest || *rest) return rest && *rest == '=' ? rest + 1 : NULL;
    return (*words)[1] ? *++*words : "";
}

static int read_exit_status(const char *text) {
    char *end;
    long status = strtol(text, &end, 10);
    if (!*text || *end || status < 0 || status > 255)
        fail(EXIT_USAGE, "--error-exitcode needs a number from 0 to 255, not '%s'", text);
    return (int)status;
}

static _Noreturn void print_and_exit(const char *text) {
    if (fputs(text, stdout) == EOF || fflush(stdout) != 0)
        fail(EXIT_ERROR, "cannot write to the standard output: %s", strerror(errno));
    exit(EXIT_SUCCESS);
}

static Arguments read_arguments(char **words) {
    Arguments arguments = {0};
    for (const char *word, *value; (word = *words) && *word == '-'; words++) {
        if (strcmp(word, "--") == 0) {
            words++;
            break;
        }
        if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) print_and_exit(usage);
        if (strcmp(word, "--version") == 0)
            print_and_exit(format_text("oclcc-run %s\n", oclcc_version_string()));
        if (strcmp(word, "--check-only") == 0) {
            arguments.only_checks = true;
        } else if ((value = take_value(&words, "--dump"))) {
            arguments.dump_folder = value;
        } else if ((value = take_value(&words, "--error-exitcode"))) {
            arguments.status_after_finding = read_exit_status(value);
        } else {
            words_add(&arguments.compiler_options, word);
            if (oclcc_option_takes_next_word(word) && words[1])
                words_add(&arguments.compiler_options, *++words);
        }
    }
    if (!*words) fail(EXIT_USAGE, "no program to run; see 'oclcc-run --help'");
    arguments.program = words;
    return arguments;
}

// As OpenCL's strings of options need it. A last backslash would escape the space after the word,
// but it cannot escape a tab.
static char *escape(const char *word) {
    const char *folder = value_of(word, "-I"); // in a path with a drive, a backslash is no escape
    if (system_path_has_drive(folder ? folder : word)) return format_text("\"%s\"", word);
    char *escaped = reallocate(NULL, 2 * strlen(word) + 1), *end = escaped;
    for (; *word; word++) {
        if (strchr("\"' ", *word)) *end++ = '\\';
        *end++ = *word;
        if (*word == '\\' && !word[1]) *end++ = '\t';
    }
    *end = '\0';
    return escaped;
}

// The application's -w must hide nothing, and its -Werror must not make the user's warnings fatal.
static char *join_options(const Words *words) {
    const char *inherited = getenv("OCLCC_OPTIONS"), *leniency = "";
    char *options = format_text("%s", inherited ? inherited : "");
    for (size_t i = 0; i < words->count; i++) {
        if (value_of(words->items[i], "-W")) leniency = " -Wno-error";
        options = format_text("%s %s", options, escape(words->items[i]));
    }
    bool is_silenced = false;
    for (size_t i = 0; i < words->count; i++) is_silenced |= strcmp(words->items[i], "-w") == 0;
    return format_text("%s%s %s", is_silenced ? "" : "-fshow-warnings", leniency, options);
}

// A mistake would otherwise fail every build of the program.
static void check_options(const char *options, bool only_checks) {
    oclcc_job *job = oclcc_job_create(oclcc_compiler_create(NULL));
    oclcc_job_add_options(job, options);
    oclcc_result *result;
    oclcc_status status = oclcc_check_options(job, &result);
    finish_run(status, result);
    if (only_checks && oclcc_result_sanitizers(result))
        fail(EXIT_USAGE, "-fsanitize cannot go with --check-only, where the driver compiles");
}

static char *find_layer(void) {
    char folder[SYSTEM_PATH_CAPACITY], path[SYSTEM_PATH_CAPACITY];
    if (!system_own_directory(folder)) fail(EXIT_ERROR, "cannot find this program's own file");
    const char *installed = format_text("%s/" INSTALLED_LAYER_FOLDER "/" LAYER_FILE, folder);
    const char *built = format_text("%s/../lib/" LAYER_FILE, folder);
    if (system_real_path(installed, path) && system_real_path(built, path))
        fail(EXIT_ERROR, "cannot find %s", installed);
    return format_text("%s", path);
}

// The last layer is the nearest to the application. It replaces any other copy of itself.
static char *list_layers(void) {
    const char *separator = SYSTEM_PATH_LIST_SEPARATOR;
    char *layers = "", *inherited = format_text("%s", system_variable("OPENCL_LAYERS"));
    for (const char *layer = strtok(inherited, separator); layer; layer = strtok(NULL, separator))
        if (!system_same_name(file_name(layer), LAYER_FILE))
            layers = format_text("%s%s%s", layers, layer, separator);
    return format_text("%s%s", layers, find_layer());
}

static void note_program_number(void *user, const char *name) {
    Session *session = user;
    const char *digits = value_of(name, "program-");
    unsigned long number = digits ? strtoul(digits, NULL, 10) : 0;
    if (number > session->program_number && number < INT_MAX)
        session->program_number = (unsigned)number;
}

// The programs get their numbers after those of an earlier run, whose files stay.
static void prepare_dump(const char *path, Session *session) {
    int error = system_make_folders(path, false);
    if (!error) error = system_list(path, note_program_number, session);
    if (!error) error = system_check_writable(path);
    if (!error) error = system_real_path(path, session->dump_folder);
    if (error) fail(EXIT_USAGE, "cannot dump into '%s': %s", path, strerror(error));
}

static char session_path[SYSTEM_PATH_CAPACITY];

static void remove_session(void) { system_remove(session_path); }

static Session *create_session(void) {
    void *memory;
    int error = system_shared_create(tool_name, sizeof(Session), session_path, &memory);
    if (error) fail(EXIT_ERROR, "cannot create '%s': %s", session_path, strerror(error));
    (void)atexit(remove_session);
    return memory;
}

// Returns the program's status as a shell would. Even after a signal there is still a summary.
static int run(char **program) {
    SystemEnding ending;
    int error = system_run_in_front((const char *const *)program, &ending);
    if (error)
        fail(error == ENOENT ? EXIT_NOT_FOUND : EXIT_CANNOT_RUN, "cannot run '%s': %s", program[0],
             strerror(error));
    if (ending.signal)
        (void)fprintf(stderr, "oclcc-run: '%s' was ended by a signal: %s\n", program[0],
                      ending.signal);
    return ending.status;
}

int main(int count, char **words) {
    Arguments arguments = read_arguments(count ? words + 1 : words);
    char *options = join_options(&arguments.compiler_options);
    check_options(options, arguments.only_checks);
    Session *session = create_session();
    session->only_checks = arguments.only_checks;
    if (arguments.dump_folder) prepare_dump(arguments.dump_folder, session);
    if (system_set_variable("OPENCL_LAYERS", list_layers()) ||
        system_set_variable("OCLCC_OPTIONS", options) ||
        system_set_variable(SESSION_VARIABLE, session_path))
        fail(EXIT_ERROR, "out of memory");

    int status = run(arguments.program);
    bool has_findings = summary_print(session, arguments.program[0]) > 0;
    return has_findings && arguments.status_after_finding ? arguments.status_after_finding : status;
}
