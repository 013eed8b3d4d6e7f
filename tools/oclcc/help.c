// --help, from which the build makes the man page, and the shell's completions.
#include "command.h"

#include <string.h>

enum { SYNOPSIS_WIDTH = 30 };

// The command's options and then the library's, or NULL past the last.
static const oclcc_option *any_option_at(size_t index) {
    size_t own_count = 0;
    while (command_option_at(own_count)) own_count++;
    return index < own_count ? command_option_at(index) : oclcc_option_at(index - own_count);
}

static const char *synopsis(const oclcc_option *option) {
    bool is_joined = !*option->value || strchr(option->name, '=') ||
                     (strcmp(option->name, "-o") != 0 && strncmp(option->name, "-M", 2) != 0 &&
                      !oclcc_option_takes_next_word(option->name));
    return format_text("%s%s%s", option->name, is_joined ? "" : " ", option->value);
}

void print_help(FILE *out) {
    fprintf(
        out,
        "Usage: oclcc [OPTIONS] FILE... [-o OUTPUT]\n\n"
        "Compiles OpenCL C sources to one SPIR-V or PTX module. A FILE may also be a module to\n"
        "link, - for standard input, or @FILE for more arguments.\n");
    const char *group = "";
    const oclcc_option *option;
    for (size_t i = 0; (option = any_option_at(i)); i++) {
        if (strcmp(group, option->group) != 0) fprintf(out, "\n%s:\n", option->group);
        group = option->group;
        fprintf(out, "  %-*s  %s\n", SYNOPSIS_WIDTH, synopsis(option), option->help);
    }
}

static void offer(FILE *out, const char *prefix, const char *word) {
    if (strncmp(word, prefix, strlen(prefix)) == 0) fprintf(out, "%s\n", word);
}

void print_completions(FILE *out, const char *prefix) {
    const oclcc_option *option;
    for (size_t i = 0; (option = any_option_at(i)); i++) {
        bool wants_value = strchr(prefix, '=') && strchr(option->value, '|');
        if (!wants_value) offer(out, prefix, option->name);
        for (const char *choice = option->value; wants_value && *choice;) {
            int length = (int)strcspn(choice, "|");
            offer(out, prefix, format_text("%s%.*s", option->name, length, choice));
            choice += length + (choice[length] == '|');
        }
    }
}
