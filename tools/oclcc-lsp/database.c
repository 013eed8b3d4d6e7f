#include "database.h"

#include "options.h"
#include "path.h"
#include "system/folder.h"
#include "transport.h"

enum { MAX_LEVELS_OUTSIDE = 2 }; // above a file that is not in the workspace

typedef struct Database {
    struct Database *next;
    char *name;
    uint64_t stamp;
    ARRAY(Entry) entries;
} Database;

static Database *databases; // all that have been read

void split_words(const char *text, Words *words) {
    static const char spaces[] = " \t\r\n";
    while (*(text += strspn(text, spaces))) {
        Text word = {0};
        text_add(&word, "");
        for (char quote = '\0'; *text && (quote || !strchr(spaces, *text)); text++) {
            // Elsewhere a backslash is a part of a Windows path.
            if (*text == '\\' && quote != '\'' && text[1] && strchr("\"'\\ ()$", text[1]))
                text_append(&word, ++text, 1);
            else if (quote ? *text == quote : *text == '"' || *text == '\'')
                quote = quote ? '\0' : *text;
            else
                text_append(&word, text, 1);
        }
        words_add(words, word.data);
    }
}

static void free_entry(Entry *entry) {
    free(entry->name);
    free(entry->real_path);
    free(entry->directory);
    words_free(&entry->arguments);
}

// Most of a project's entries are for its host code.
static bool is_opencl(const char *file, const Words *arguments) {
    for (size_t i = 0; i < arguments->count; i++) {
        const char *word = arguments->items[i];
        if (i ? starts_with(word, "-cl-") || !strcmp(word, "-xcl") || !strcmp(word, "cl")
              : starts_with(file_name(word), "oclcc"))
            return true;
    }
    return path_is_kernel(file);
}

static bool have_one_output(const Json *entry, const Json *other) {
    const char *output = json_string(entry, "output"), *others = json_string(other, "output");
    return output && others && !strcmp(output, others);
}

// Sources that are linked into one module have neighbouring entries.
static void add_entry(Database *database, const Json *json, const Json *previous) {
    const char *file = json_string(json, "file"), *command = json_string(json, "command");
    const char *directory = json_string(json, "directory");
    Entry entry = {.database = database->name};
    FOR_EACH_ITEM(argument, json_get(json, "arguments")) {
        if (argument->kind == JSON_STRING) words_add(&entry.arguments, copy_string(argument->text));
    }
    if (!entry.arguments.count && command) split_words(command, &entry.arguments);
    if (!file || !is_opencl(file, &entry.arguments)) {
        free_entry(&entry);
        return;
    }
    if (have_one_output(json, previous) || have_one_output(json, json->next))
        words_add(&entry.arguments, copy_string("-c"));
    entry.directory =
        copy_string(path_join(path_folder(database->name), directory ? directory : "."));
    entry.name = copy_string(path_join(entry.directory, file));
    entry.real_path = copy_string(path_real(entry.name));
    ARRAY_ADD(&database->entries, entry);
}

static const Database *load(const char *name) {
    Database *database = databases;
    while (database && strcmp(database->name, name) != 0) database = database->next;
    if (!database) {
        database = reallocate(NULL, sizeof *database);
        *database = (Database){databases, copy_string(name), .stamp = 0};
        databases = database;
    }
    uint64_t stamp = path_stamp(name);
    if (stamp == database->stamp) return database;
    database->stamp = stamp;
    while (database->entries.count) free_entry(&database->entries.items[--database->entries.count]);
    char *text = path_read(name);
    // A large project of host code alone is not worth parsing.
    if (text && !strstr(text, "cl\"") && !strstr(text, "cl ") && !strstr(text, "-cl-") &&
        !strstr(text, "oclcc"))
        return database;
    const Json *json = text ? json_parse(text, strlen(text)) : NULL;
    if (text && (!json || json->kind != JSON_ARRAY))
        transport_tell_user(MESSAGE_WARNING,
                            TEMPORARY_FORMAT("ignoring '%s', which is not a JSON array", name));
    const Json *previous = NULL;
    FOR_EACH_ITEM(item, json) {
        add_entry(database, item, previous);
        previous = item;
    }
    return database;
}

// ---- Where they are ----

static void add_if_present(Words *found, const char *name) {
    if (path_is_file(name) && !words_have(found, name)) words_add(found, copy_string(name));
}

// People link compile_commands.json from their build folder, where the other one is too.
static void look_in(Words *found, const char *folder) {
    const char *commands = path_join(folder, "compile_commands.json");
    add_if_present(found, path_join(folder, "oclcc_commands.json"));
    if (!path_is_file(commands)) return;
    add_if_present(found, commands);
    add_if_present(found, path_join(path_folder(path_real(commands)), "oclcc_commands.json"));
}

static void look_below(Words *found, const char *folder) {
    Words names = path_list(folder);
    for (size_t i = 0; i < names.count; i++)
        if (!path_is_source(names.items[i])) look_in(found, path_join(folder, names.items[i]));
}

static int compare_ages(const void *first, const void *second) {
    SystemStatus a = {0}, b = {0};
    (void)system_status(*(const char *const *)first, &a);
    (void)system_status(*(const char *const *)second, &b);
    return (a.modified < b.modified) - (a.modified > b.modified);
}

static void find_databases(Words *found, const char *folder) {
    if (client_settings.database) {
        add_if_present(found, client_settings.database);
        look_in(found, client_settings.database);
    }
    const char *above_root = path_folder(client_settings.root);
    for (unsigned level = 0; folder; folder = path_folder(folder), level++) {
        look_in(found, folder);
        // A build folder may be beside the workspace. Further out are other projects' folders.
        if (level > MAX_LEVELS_OUTSIDE && above_root &&
            !path_is_inside(path_join(folder, ""), above_root))
            continue;
        size_t start = found->count;
        look_below(found, folder);
        look_below(found, path_join(folder, "build"));
        look_below(found, path_join(folder, "out/build"));
        if (found->count > start)
            qsort(found->items + start, found->count - start, sizeof(char *), compare_ages);
    }
}

Entries database_entries_near(const char *name) {
    // The search lists many folders, and the next file is most often a neighbour.
    static struct {
        char *folder;
        unsigned generation;
        Words found;
    } last;
    const char *folder = path_folder(name);
    if (!folder) return (Entries){0};
    if (!last.folder || strcmp(last.folder, folder) != 0 || last.generation != project_generation) {
        free(last.folder);
        words_free(&last.found);
        last.folder = copy_string(folder);
        last.generation = project_generation;
        find_databases(&last.found, folder);
    }
    Entries entries = {0};
    for (size_t i = 0; i < last.found.count; i++) {
        const Database *database = load(last.found.items[i]);
        for (size_t j = 0; j < database->entries.count; j++)
            ARRAY_ADD(&entries, &database->entries.items[j]);
    }
    temporary(entries.items);
    return entries;
}

const Entry *database_entry_for(const char *name) {
    const char *real_path = path_real(name);
    Entries entries = database_entries_near(name);
    for (size_t i = 0; i < entries.count; i++)
        if (!strcmp(entries.items[i]->real_path, real_path)) return entries.items[i];
    return NULL;
}
