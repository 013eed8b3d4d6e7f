#include "command.h"
#include "names.h"
#include "system/stream.h"
#include "system/text.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    OUTPUT,
    EMBED,
    EMBED_HOST,
    REFLECT,
    DEVICE,
    DEVICE_FILE,
    DEPEND_ONLY,
    DEPEND_ONLY_USER,
    DEPEND_BESIDE,
    DEPEND_BESIDE_USER,
    DEPEND_FILE,
    DEPEND_TARGET,
    DEPEND_QUOTED_TARGET,
    DEPEND_PHONY,
    DATABASE,
    HELP,
    VERSION,
    AUTOCOMPLETE,
    OPTION_COUNT,
} OptionId;

static const char files[] = "Files", device[] = "Device", depend[] = "Dependency files",
                  about[] = "About oclcc";

// clang-format off
static const oclcc_option options[OPTION_COUNT] = {
    [OUTPUT] = {"-o", "FILE", "Write the output here; - is standard output", files},
    [EMBED] = {"--embed=", "NAME", "Make the output a C and C++ header that holds the module", files},
    [EMBED_HOST] = {"--embed-host", "", "Add the kernels' structs and argument setters to that header", files},
    [REFLECT] = {"--reflect=", "FILE", "Also describe the kernels in JSON", files},
    [DEVICE] = {"--device=", "NAME", "Compile for an installed device; oclcc-device lists them", device},
    [DEVICE_FILE] = {"--device-file=", "FILE", "Compile for the device that this file describes", device},
    [DEPEND_ONLY] = {"-M", "", "Only list the files read, as a Make rule", depend},
    [DEPEND_ONLY_USER] = {"-MM", "", "Like -M, without system headers", depend},
    [DEPEND_BESIDE] = {"-MD", "", "Compile, and write the rule beside the output", depend},
    [DEPEND_BESIDE_USER] = {"-MMD", "", "Like -MD, without system headers", depend},
    [DEPEND_FILE] = {"-MF", "FILE", "Write the rule here", depend},
    [DEPEND_TARGET] = {"-MT", "TARGET", "Name the rule's target", depend},
    [DEPEND_QUOTED_TARGET] = {"-MQ", "TARGET", "Like -MT, escaped for Make", depend},
    [DEPEND_PHONY] = {"-MP", "", "Add an empty rule for each header", depend},
    [DATABASE] = {"-MJ", "FILE", "Also write an entry of compile_commands.json for each source", depend},
    [HELP] = {"--help", "", "Print this list", about},
    [VERSION] = {"--version", "", "Print the version", about},
    [AUTOCOMPLETE] = {"--autocomplete=", "TEXT", "List the options that start with TEXT", about},
};
// clang-format on

const oclcc_option *command_option_at(size_t index) {
    return index < OPTION_COUNT ? &options[index] : NULL;
}

// Sets *value to what is joined to the option, or to NULL if its value is the next word.
static OptionId find_option(const char *word, const char **value) {
    *value = "";
    if (strcmp(word, "-h") == 0 || strcmp(word, "-help") == 0) return HELP;
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const oclcc_option *option = &options[id];
        size_t length = strlen(option->name), stem = strcspn(option->name, "=");
        if (strncmp(word, option->name, stem) != 0) continue;
        if (!word[stem]) {
            if (*option->value) *value = NULL;
            return id;
        }
        if (*option->value && strncmp(word, option->name, length) == 0) {
            *value = word + length;
            return id;
        }
    }
    return OPTION_COUNT;
}

static _Noreturn void print_and_exit(OptionId id, const char *value) {
    SystemText text;
    FILE *out = system_text_open(&text) ? text.file : NULL;
    if (out && id == HELP) print_help(out);
    if (out && id == VERSION) fprintf(out, "oclcc version %s\n", oclcc_version_string());
    if (out && id == AUTOCOMPLETE) print_completions(out, value);
    const char *data = system_text_close(&text);
    if (!data) fail(EXIT_ERROR, "out of memory");
    if (write_all(SYSTEM_OUTPUT, (Bytes){data, text.size}))
        fail(EXIT_ERROR, "cannot write to standard output");
    exit(EXIT_SUCCESS);
}

static void apply_option(Command *command, OptionId id, const char *value) {
    Dependencies *dependencies = &command->dependencies;
    switch (id) {
    case OUTPUT: command->output = value; break;
    case EMBED:
        if (!is_identifier(value))
            fail(EXIT_USAGE, "--embed needs a C identifier, not '%s'", value);
        command->embed_name = value;
        break;
    case EMBED_HOST: command->embeds_host = true; break;
    case DEVICE: command->device_name = value; break;
    case DEVICE_FILE: command->device_path = value; break;
    case REFLECT: command->reflection_path = value; break;
    case DEPEND_ONLY:
    case DEPEND_ONLY_USER:
    case DEPEND_BESIDE:
    case DEPEND_BESIDE_USER:
        dependencies->mode = id <= DEPEND_ONLY_USER ? DEPENDENCIES_ONLY : DEPENDENCIES_BESIDE;
        dependencies->lists_system_headers = id == DEPEND_ONLY || id == DEPEND_BESIDE;
        break;
    case DEPEND_FILE: dependencies->path = value; break;
    case DEPEND_TARGET: words_add(&dependencies->targets, value); break;
    case DEPEND_QUOTED_TARGET: words_add(&dependencies->targets, escape_for_make(value)); break;
    case DEPEND_PHONY: dependencies->adds_phony_targets = true; break;
    case DATABASE: command->database_path = value; break;
    case HELP:
    case VERSION:
    case AUTOCOMPLETE: print_and_exit(id, value);
    case OPTION_COUNT: break;
    }
}

// Returns how many of the `count` words the option uses.
static size_t parse_option(Command *command, const char *const *words, size_t count) {
    const char *value;
    OptionId id = find_option(words[0], &value);
    if (id == OPTION_COUNT) {
        size_t used = count > 1 && oclcc_option_takes_next_word(words[0]) ? 2 : 1;
        for (size_t i = 0; i < used; i++) words_add(&command->library_options, words[i]);
        return used;
    }
    size_t used = value ? 1 : 2;
    if (!value) value = count > 1 ? words[1] : "";
    if (*options[id].value && !*value && id != AUTOCOMPLETE)
        fail(EXIT_USAGE, "option '%s' needs a value", words[0]);
    apply_option(command, id, value);
    return used;
}

static void check_usage(const Command *command) {
    const Dependencies *dependencies = &command->dependencies;
    if (dependencies->mode == DEPENDENCIES_NONE &&
        (dependencies->path || dependencies->targets.count || dependencies->adds_phony_targets))
        fail(EXIT_USAGE, "-MF, -MT, -MQ and -MP need one of -M, -MM, -MD and -MMD");
    if (command->embeds_host && !command->embed_name)
        fail(EXIT_USAGE, "--embed-host needs --embed=NAME");
    if (command->device_name && command->device_path)
        fail(EXIT_USAGE, "give --device or --device-file, not both");
}

void parse_command_line(Command *command, int argc, char **argv) {
    Words words = {0};
    for (int i = 1; i < argc; i++) expand_response_files(&words, argv[i]);
    command->words = words;
    bool options_ended = false;
    for (size_t i = 0; i < words.count;) {
        const char *word = words.items[i];
        if (options_ended || word[0] != '-' || !word[1]) {
            words_add(&command->inputs, words.items[i++]);
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
            i++;
        } else {
            i += parse_option(command, words.items + i, words.count - i);
        }
    }
    check_usage(command);
}
