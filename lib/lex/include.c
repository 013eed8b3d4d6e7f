// The stack of files: the main one, the options as a file, and headers (C99 6.10.2).
#include "lex/state.h"
#include "system/path.h"

typedef struct {
    const char *text; // without its quotes or brackets
    bool is_angled;
    Loc loc;
} HeaderName;

typedef struct {
    SourceFile *file; // NULL if there is none
    size_t next_directory;
    bool is_system;
} FoundHeader;

// Makes the lexer go on from its cursor, with Locs past `last`.
static void start_segment(Preprocessor *pp, Loc last) {
    Segment *segment = &LIST_LAST(&pp->files).segment;
    Lexer *lexer = &pp->lexer;
    segment->start = last + 1;
    segment->offset = (uint32_t)(lexer->cursor - lexer->begin);
    lexer->origin = (uintptr_t)lexer->cursor - segment->start;
    source_add_segment(pp->cx, *segment);
}

static Loc cursor_loc(const Preprocessor *pp) { return lexer_loc(&pp->lexer, pp->lexer.cursor); }

void lex_restart_segment(Preprocessor *pp) { start_segment(pp, cursor_loc(pp)); }

static void enter_file(Preprocessor *pp, FoundHeader header, Loc included_at) {
    Context *cx = pp->cx;
    SourceFile *file = header.file;
    Loc last = cursor_loc(pp);
    if (pp->files.count) {
        pp->lexer.in_directive = false;
        LIST_LAST(&pp->files).lexer = pp->lexer;
    }
    pp->lexer = (Lexer){
        .cursor = file->text, .begin = file->text, .end = file->text + file->size, .cx = cx};
    LIST_PUSH(cx, &pp->files,
              (OpenFile){
                  .segment = {.file = file,
                              .name = source_name(cx, file->path),
                              .included_at = included_at,
                              .is_system = header.is_system},
                  .first_token = lexer_peek(&pp->lexer),
                  .first_conditional = pp->conditionals.count,
                  .next_directory = header.next_directory,
              });
    start_segment(pp, last);
    if (file->is_binary)
        fatal_at(cx, cursor_loc(pp),
                 "this is not a text file, or is UTF-16 with no byte order mark");
}

// Asks the provider only once for each path.
static SourceFile *load(Preprocessor *pp, const char *path, size_t length, bool is_system,
                        Loc loc) {
    Context *cx = pp->cx;
    Ident *key = ident_intern(cx, path, length);
    void **slot = table_slot_for(cx, &pp->paths, (uintptr_t)key);
    if (!*slot) {
        *slot = key; // stands for "no such file"
        FileContents contents = {0};
        if (pp->provider.read && pp->provider.read(pp->provider.user, cx, key->text, &contents)) {
            SourceFile *file = source_add_file(cx, key->text, contents, loc);
            file->is_system = is_system;
            *slot = file;
        }
    }
    return *slot == key ? NULL : *slot;
}

static FoundHeader look_in(Preprocessor *pp, Spelling directory, const HeaderName *name,
                           bool is_system) {
    Buffer *path = &pp->text;
    path->count = 0;
    buffer_append(pp->cx, path, directory.text, directory.length);
    if (path->count && !system_is_separator(LIST_LAST(path))) LIST_PUSH(pp->cx, path, '/');
    buffer_append_string(pp->cx, path, name->text);
    return (FoundHeader){load(pp, path->items, path->count, is_system, name->loc), 0, is_system};
}

// The -I directories, then those of -isystem. What a system header includes is one too.
static FoundHeader search_directories(Preprocessor *pp, const HeaderName *name, size_t first,
                                      bool from_system) {
    const StringList *user = &pp->cx->config->include_directories;
    const StringList *system = &pp->cx->config->system_directories;
    for (size_t i = first; i < user->count + system->count; i++) {
        bool is_system = i >= user->count;
        const char *directory = is_system ? system->items[i - user->count] : user->items[i];
        FoundHeader header =
            look_in(pp, (Spelling){directory, strlen(directory)}, name, is_system || from_system);
        header.next_directory = i + 1;
        if (header.file) return header;
    }
    return (FoundHeader){0};
}

static FoundHeader find_header(Preprocessor *pp, const HeaderName *name, bool is_next) {
    const OpenFile *includer = &LIST_LAST(&pp->files);
    bool is_absolute = system_path_is_absolute(name->text),
         from_system = includer->segment.is_system;
    if (is_absolute || (!name->is_angled && !is_next)) {
        const char *path = includer->segment.file->path;
        bool is_beside = !is_absolute && name->loc != NO_LOC; // -include starts from "."
        Spelling directory = {path, is_beside ? (size_t)(system_path_name(path) - path) : 0};
        FoundHeader header = look_in(pp, directory, name, from_system);
        if (header.file || is_absolute) return header;
    }
    size_t first = name->is_angled ? pp->cx->config->quote_directory_count : 0;
    if (is_next) first = MAX(first, includer->next_directory);
    return search_directories(pp, name, first, from_system);
}

// <opencl3.h> and <opencl/EXTENSION.h> have no text. Clang's own headers count as the former.
static bool is_builtin_header(const char *name, Feature *extension) {
    static const char FOLDER[] = "opencl/";
    *extension = FEATURE_NONE;
    if (!strcmp(name, "opencl3.h") || !strcmp(name, "opencl-c.h") ||
        !strcmp(name, "opencl-c-base.h"))
        return true;
    if (strncmp(name, FOLDER, strlen(FOLDER)) != 0) return false;
    name += strlen(FOLDER);
    size_t length = strcspn(name, ".");
    *extension = feature_named(name, length);
    return *extension && feature_extension(*extension) == *extension &&
           !strcmp(name + length, ".h");
}

// The provider cannot say whether two paths lead to one file, so equal names and bytes must do.
static bool is_same_file(const void *value, const void *key) {
    const SourceFile *a = value, *b = key;
    return a == b || (a->size == b->size &&
                      strcmp(system_path_name(a->path), system_path_name(b->path)) == 0 &&
                      memcmp(a->text, b->text, a->size) == 0);
}

static void **once_slot(Preprocessor *pp, const SourceFile *file) {
    uint64_t hash =
        hash_mix((uintptr_t)ident_from(pp->cx, system_path_name(file->path)), file->size);
    return table_slot(pp->cx, &pp->once_files, hash, is_same_file, file);
}

void lex_include_only_once(Preprocessor *pp, SourceFile *file) { *once_slot(pp, file) = file; }

// OpenCL C, "Restrictions".
static bool is_c_library_header(const char *name) {
    static const char headers[][11] = {
        "assert.h", "complex.h", "ctype.h",  "errno.h",  "fenv.h",   "float.h",  "inttypes.h",
        "limits.h", "locale.h",  "math.h",   "setjmp.h", "signal.h", "stdarg.h", "stdio.h",
        "stdlib.h", "string.h",  "tgmath.h", "time.h",   "wchar.h",  "wctype.h",
    };
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        if (!strcmp(name, headers[i])) return true;
    return false;
}

static void report_missing(Preprocessor *pp, const HeaderName *name) {
    Context *cx = pp->cx;
    const char *hint = is_c_library_header(name->text)
                           ? "; OpenCL C has no C library, and its built-ins need no header"
                           : "";
    if (!pp->mentions) fatal_at(cx, name->loc, "'%s' file not found%s", name->text, hint);
    error_at(cx, name->loc, "'%s' file not found%s", name->text, hint);
    if (!pp->mentions->missing_header) pp->mentions->missing_header = diagnostics_last(cx);
}

// Returns whether it entered a file.
static bool include(Preprocessor *pp, const HeaderName *name, Directive directive) {
    Context *cx = pp->cx;
    FoundHeader header = find_header(pp, name, directive == DIRECTIVE_INCLUDE_NEXT);
    if (!header.file)
        header = (FoundHeader){lex_c_header(pp, name->text, name->loc), .is_system = true};
    SourceFile *file = header.file;
    if (!file) {
        Feature extension;
        if (!is_builtin_header(name->text, &extension)) {
            report_missing(pp, name);
            return false;
        }
        cx->sources->has_header[extension] = true;
        lex_repeat_directive(pp, name->loc, arena_format(&cx->arena, "#include <%s>", name->text));
        return false;
    }
    if (!file->is_virtual) MENTION(pp->mentions, FILE, ROLE_USE, name->loc, file, NULL);
    if (file->guard && lex_find_macro(pp, file->guard)) return false;
    if (pp->once_files.count && *once_slot(pp, file)) return false;
    if (directive == DIRECTIVE_IMPORT) lex_include_only_once(pp, file);
    if (pp->files.count > MAX_INCLUDE_DEPTH)
        fatal_at(cx, name->loc, "#include is nested deeper than the limit of %d",
                 MAX_INCLUDE_DEPTH);
    if (++pp->include_count > MAX_INCLUDES)
        fatal_at(cx, name->loc, "more files are included than the limit of %d", MAX_INCLUDES);
    enter_file(pp, header, source_file_loc(cx, name->loc));
    return true;
}

// Joins the tokens that a macro gave, from after '<' up to '>'.
static Spelling join_angled_name(Preprocessor *pp) {
    Buffer text = {0};
    LIST_PUSH(pp->cx, &text, '<');
    Token token;
    do {
        lex_read_expanded(pp, &token);
        if (token.kind == TOKEN_END) return (Spelling){0};
        if (token.flags & AFTER_SPACE) LIST_PUSH(pp->cx, &text, ' ');
        token_append(pp->cx, &text, &token);
    } while (token.kind != TOKEN_GREATER);
    size_t length = text.count;
    return (Spelling){buffer_finish(pp->cx, &text), length};
}

static bool read_header_name(Preprocessor *pp, HeaderName *name) {
    Spelling spelling = {0};
    if (!pp->frame && lexer_angled_name(&pp->lexer, &spelling)) {
        name->loc = lexer_loc(&pp->lexer, spelling.text);
    } else {
        Token token;
        lex_read_expanded(pp, &token);
        name->loc = token.loc;
        if (token.kind == TOKEN_OTHER) {
            lex_report_stray(pp->cx, &token);
            return false;
        }
        if (token.kind == TOKEN_LESS)
            spelling = join_angled_name(pp);
        else if (token.kind == TOKEN_STRING && *token.text == '"')
            spelling = token_spelling(&token);
    }
    if (spelling.length <= 2 || !spelling.text[1]) {
        error_at(pp->cx, name->loc, "expected \"FILENAME\" or <FILENAME>");
        return false;
    }
    name->is_angled = *spelling.text == '<';
    name->text = arena_string(&pp->cx->arena, spelling.text + 1, spelling.length - 2);
    return true;
}

void lex_include_directive(Preprocessor *pp, Directive directive, const Token *keyword) {
    HeaderName name;
    bool is_valid = read_header_name(pp, &name);
    lex_end_directive(pp, is_valid ? keyword->ident->text : NULL);
    if (pp->in_call)
        error_at(pp->cx, keyword->loc, "#include cannot appear in a macro's arguments");
    else if (is_valid)
        include(pp, &name, directive);
}

bool lex_has_include(Preprocessor *pp, bool is_next) {
    HeaderName name;
    Feature extension;
    return read_header_name(pp, &name) &&
           (find_header(pp, &name, is_next).file || is_builtin_header(name.text, &extension) ||
            lex_is_c_header(name.text));
}

static void enter_next_forced_include(Preprocessor *pp) {
    const StringList *paths = &pp->cx->config->forced_includes;
    while (pp->forced_include_count < paths->count) {
        HeaderName name = {paths->items[pp->forced_include_count++], false, NO_LOC};
        if (include(pp, &name, DIRECTIVE_INCLUDE)) return;
    }
}

static void append_macro_option(Context *cx, Buffer *text, MacroOption option) {
    size_t length = strcspn(option.text, "=\r\n");
    buffer_append_string(cx, text, option.undefine ? "#undef " : "#define ");
    buffer_append(cx, text, option.text, length);
    if (!option.undefine) {
        const char *value = option.text[length] == '=' ? option.text + length + 1 : "1";
        LIST_PUSH(cx, text, ' ');
        buffer_append(cx, text, value, strcspn(value, "\r\n"));
    }
    // A backslash at the end must not join the next option's line.
    buffer_append_string(cx, text, strchr(option.text, '\\') ? " /**/\n" : "\n");
}

static void enter_macro_options(Preprocessor *pp) {
    Context *cx = pp->cx;
    Buffer *text = &pp->text;
    for (size_t i = 0; i < cx->config->macros.count; i++)
        append_macro_option(cx, text, cx->config->macros.items[i]);
    SourceFile *file = source_add_file(cx, "<command line>",
                                       (FileContents){text->items, text->count, false}, NO_LOC);
    file->is_virtual = true;
    enter_file(pp, (FoundHeader){.file = file, .is_system = true}, NO_LOC);
}

void lex_enter_main_file(Preprocessor *pp, const char *name, FileContents source) {
    Context *cx = pp->cx;
    SourceFile *file = source_add_file(cx, name, source, NO_LOC);
    *table_slot_for(cx, &pp->paths, (uintptr_t)ident_from(cx, name)) = file;
    enter_file(pp, (FoundHeader){.file = file}, NO_LOC);
    if (cx->config->macros.count || cx->config->forced_includes.count) enter_macro_options(pp);
}

bool lex_leave_file(Preprocessor *pp) {
    while (pp->conditionals.count > LIST_LAST(&pp->files).first_conditional)
        error_at(pp->cx, LIST_POP(&pp->conditionals).loc, "unterminated conditional directive");
    if (pp->files.count == 1) return false;
    Loc last = cursor_loc(pp);
    pp->files.count--;
    pp->lexer = LIST_LAST(&pp->files).lexer;
    start_segment(pp, last);
    if (pp->files.count == 1) enter_next_forced_include(pp);
    return true;
}
