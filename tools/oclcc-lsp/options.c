#include "options.h"

#include "database.h"
#include "device_file.h"
#include "path.h"
#include "recycler.h"
#include "transport.h"

enum { MAX_RESPONSE_FILES = 64 };

ClientSettings client_settings;
unsigned project_generation = 1;

void client_settings_read(const Json *settings) {
    if (json_get(settings, "oclcc")) settings = json_get(settings, "oclcc");
    const Json *options = json_get(settings, "options"), *database = json_get(settings, "database");
    if (options) {
        words_free(&client_settings.options);
        if (options->kind == JSON_STRING) split_words(options->text, &client_settings.options);
    }
    FOR_EACH_ITEM(option, options) {
        if (option->kind == JSON_STRING)
            words_add(&client_settings.options, copy_string(option->text));
    }
    if (database) {
        free(client_settings.database);
        client_settings.database =
            database->kind == JSON_STRING && database->size
                ? copy_string(path_join(client_settings.root, database->text))
                : NULL;
    }
    project_generation++;
}

// ---- Finding them ----

static void add_file(Options *options, const char *name) {
    words_add(&options->files, copy_string(name));
}

// Gives the option with its path made absolute, or NULL if it has no path.
static const char *with_absolute_path(Options *options, const char *word, const char *directory) {
    static const char *const names[] = {"-I",         "-isystem", "-iquote",
                                        "-idirafter", "-include", "--device-file="};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (!starts_with(word, names[i])) continue;
        const char *value = word + strlen(names[i]), *path = path_join(directory, value);
        // One that is not here is searched for, like any header.
        if (!strcmp(names[i], "-include") && !path_is_file(path)) path = value;
        if (ends_with(names[i], "=")) add_file(options, path);
        words_add(&options->given, copy_string(names[i]));
        return path;
    }
    return NULL;
}

// `given` gets two words for each option: its name, and its value or an empty string.
static void add_words(Options *options, const Words *words, const char *directory) {
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        if (*word == '@' && options->files.count < MAX_RESPONSE_FILES) {
            const char *name = path_join(directory, word + 1), *text = path_read(name);
            Words inner = {0};
            add_file(options, name);
            split_words(text ? text : "", &inner);
            add_words(options, &inner, directory);
            words_free(&inner);
        }
        if (*word != '-') continue; // the compiler, an input, or the value of an unknown option
        bool has_value = i + 1 < words->count && oclcc_option_takes_next_word(word);
        const char *value = has_value ? words->items[++i] : "";
        const char *path =
            with_absolute_path(options, TEMPORARY_FORMAT("%s%s", word, value), directory);
        if (!path) words_add(&options->given, copy_string(word));
        words_add(&options->given, copy_string(path ? path : value));
    }
}

// A line is one word. But people also write "-I include", or all their options on one line.
static void split_lines(char *text, Words *words) {
    for (char *line = strtok(text, "\r\n"); line; line = strtok(NULL, "\r\n")) {
        line += strspn(line, " \t");
        for (char *end = line + strlen(line); end > line && strchr(" \t", end[-1]);) *--end = '\0';
        size_t length = strcspn(line, " \t");
        char *first = temporary(copy_bytes(line, length));
        if (*line == '#' || !*line) continue;
        if (strstr(line, " -D") || strstr(line, " -I") || strstr(line, " -W") ||
            strstr(line, " -cl-")) {
            split_words(line, words);
        } else if (line[length] && oclcc_option_takes_next_word(first)) {
            words_add(words, copy_string(first));
            words_add(words, copy_string(line + length + strspn(line + length, " \t")));
        } else {
            words_add(words, copy_string(line));
        }
    }
}

static bool add_flags_file(Options *options, const char *source) {
    for (const char *folder = source; (folder = path_folder(folder));) {
        const char *name = path_join(folder, "compile_flags.txt");
        char *text = path_read(name);
        if (!text) continue;
        Words words = {0};
        split_lines(text, &words);
        add_file(options, name);
        add_words(options, &words, folder);
        words_free(&words);
        return true;
    }
    return false;
}

// A new kernel is not in the build yet, but is likely to get the options of its neighbours.
static const Entry *neighbour_of(const char *source) {
    const char *folder = path_folder(path_real(source));
    Entries entries = database_entries_near(source);
    for (size_t i = 0; folder && i < entries.count; i++)
        if (!strcmp(path_folder(entries.items[i]->real_path), folder)) return entries.items[i];
    return NULL;
}

static void find_options(Options *options, const char *source) {
    const Entry *entry = database_entry_for(source);
    if (!entry && add_flags_file(options, source)) return;
    if (!entry && !client_settings.options.count) entry = neighbour_of(source);
    if (entry) add_file(options, entry->database);
    add_words(options, entry ? &entry->arguments : &client_settings.options,
              entry ? entry->directory : client_settings.root);
}

// ---- Handing them to the library ----

static void warn(const char *source, const char *problem) {
    int length = (int)strcspn(problem, "\n");
    transport_tell_user(MESSAGE_WARNING, TEMPORARY_FORMAT("ignoring an option for '%s': %.*s",
                                                          file_name(source), length, problem));
}

static void use_device(Options *options, const char *source, const char *name, const char *path) {
    DeviceProblem problem;
    char *text = path ? path_read(path) : NULL;
    if (path && !text)
        warn(source, TEMPORARY_FORMAT("cannot read '%s'", path));
    else if (path ? !device_from_text(options->compiler, 0, path, text, problem)
                  : !device_from_driver(options->compiler, 0, name, problem))
        warn(source, problem);
}

// A database may be another compiler's, and has options that are only for the command.
static bool is_accepted(const Options *options, const char *source) {
    oclcc_job *job = oclcc_job_create(options->compiler);
    oclcc_result *result;
    oclcc_job_add_option_array(job, options->words.items, options->words.count);
    oclcc_status status = oclcc_check_options(job, &result);
    const oclcc_diagnostic *error = oclcc_result_diagnostic_at(result, 0);
    if (status && error && !oclcc_result_unknown_option_at(result, 0)) warn(source, error->message);
    oclcc_result_destroy(result);
    oclcc_job_destroy(job);
    return !status;
}

static void take_option(Options *options, const char *source, const char *name, const char *value) {
    if (!strcmp(name, "--device-file=")) {
        use_device(options, source, NULL, value);
    } else if (starts_with(name, "--device=")) {
        use_device(options, source, name + strlen("--device="), NULL);
    } else {
        Words *words = &options->words;
        size_t start = words->count;
        words_add(words, copy_string(name));
        if (*value) words_add(words, copy_string(value));
        if (starts_with(name, "-D") || !strcmp(name, "-I") || is_accepted(options, source)) return;
        while (words->count > start) free((char *)words->items[--words->count]);
    }
}

static void take_options(Options *options, const char *source) {
    options->compiler = oclcc_compiler_create(&recycler);
    const char **given = options->given.items;
    // -march is valid only with its target, which may come after it.
    for (int is_late = 0; is_late < 2; is_late++)
        for (size_t i = 0; i < options->given.count; i += 2)
            if (starts_with(given[i], "-march") == is_late)
                take_option(options, source, given[i], given[i + 1]);
    Text log = {0};
    TEXT_FORMAT(&log, "options for %s, from %s:", source,
                options->files.count ? options->files.items[0] : "the editor's settings");
    for (size_t i = 0; i < options->words.count; i++)
        TEXT_FORMAT(&log, " %s", options->words.items[i]);
    transport_tell_user(MESSAGE_LOG, text_finish(&log));
}

static uint64_t stamp_of(const Words *files) {
    uint64_t stamp = 0;
    for (size_t i = 0; i < files->count; i++) stamp = stamp * 31 + path_stamp(files->items[i]);
    return stamp;
}

static bool are_same(const Words *a, const Words *b) {
    for (size_t i = 0; a->count == b->count && i < a->count; i++)
        if (strcmp(a->items[i], b->items[i]) != 0) return false;
    return a->count == b->count;
}

bool options_refresh(Options *options, const char *source) {
    bool has_same_files = options->stamp == stamp_of(&options->files);
    if (has_same_files && options->generation == project_generation) return false;
    Options found = {0};
    find_options(&found, source);
    found.stamp = stamp_of(&found.files);
    found.generation = options->generation = project_generation;
    if (options->compiler && found.stamp == options->stamp &&
        are_same(&found.given, &options->given)) {
        options_free(&found);
        return false;
    }
    options_free(options);
    *options = found;
    take_options(options, source);
    return true;
}

void options_free(Options *options) {
    words_free(&options->given);
    words_free(&options->files);
    words_free(&options->words);
    oclcc_compiler_destroy(options->compiler);
}
