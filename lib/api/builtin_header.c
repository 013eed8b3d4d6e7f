// A driver's own header of built-ins. Such a header has thousands of declarations, nearly all of
// functions that oclcc has too, and few sources need the others. So a source is first compiled
// after the header's directives alone, and again after the whole header only if it needs more.
#include "api/run.h"
#include "lex/lexer.h"

static const char prologue[] = "#pragma GCC system_header\n#line 1\n";

// So that the directives keep their line numbers.
static void append_line_ends(Context *cx, Buffer *output, const char *text, const char *end) {
    for (; (text = memchr(text, '\n', (size_t)(end - text))); text++) LIST_PUSH(cx, output, '\n');
}

static const char *extract_directives(Context *cx, const SourceFile *file) {
    const char *text = file->text, *copied = text;
    Lexer lexer = {text, (uintptr_t)text, text, text + file->size, cx, .is_quiet = true};
    Buffer output = {0};
    buffer_append_string(cx, &output, prologue);
    Token first; // skimming starts at the second line
    lexer_next(&lexer, &first);
    for (bool found = first.kind == TOKEN_HASH || lex_skim_to_directive(&lexer); found;
         found = lex_skim_to_directive(&lexer)) {
        const char *after_hash = lexer.cursor;
        append_line_ends(cx, &output, copied, after_hash);
        lex_skim_line(&lexer);
        copied = lexer.cursor;
        LIST_PUSH(cx, &output, '#');
        buffer_append(cx, &output, after_hash, (size_t)(copied - after_hash));
    }
    return buffer_finish(cx, &output);
}

typedef struct {
    oclcc_compiler *compiler;
    const char *name;
    FileContents contents;
} Preparation;

static void prepare(void *user) {
    const Preparation *preparation = user;
    Context *cx = &preparation->compiler->store;
    api_start_context(cx);
    lex_intern_keywords(cx);
    const SourceFile *file = source_add_file(cx, preparation->name, preparation->contents, NO_LOC);
    preparation->compiler->header =
        (BuiltinHeader){file->path, file->text, file->size, extract_directives(cx, file)};
}

oclcc_status oclcc_compiler_set_builtin_header(oclcc_compiler *compiler, const char *name,
                                               const char *text, size_t size) {
    if (!compiler) return OCLCC_OUT_OF_MEMORY;
    if (text && size == OCLCC_NUL_TERMINATED) size = strlen(text);
    if (!name || !*name || !text || size > MAX_SOURCE_SIZE || compiler->header.name)
        return api_remember(&compiler->status, OCLCC_INVALID_ARGUMENT);
    Preparation preparation = {compiler, name, {.text = text, .size = size}};
    if (!compiler->status && context_guard(&compiler->store, prepare, &preparation))
        compiler->status = OCLCC_OUT_OF_MEMORY;
    return compiler->status;
}

bool api_is_builtin_header(const Run *run, const char *path) {
    const char *name = run->job->compiler->header.name;
    return name && strcmp(path, name) == 0;
}

FileContents api_read_builtin_header(Run *run) {
    const BuiltinHeader *header = &run->job->compiler->header;
    if (run->omits_declarations)
        return (FileContents){.text = header->directives, .size = strlen(header->directives)};
    size_t start = strlen(prologue), size = start + header->size;
    char *text = heap_allocate(run->cx, size + SOURCE_PADDING);
    memcpy(text, prologue, sizeof prologue);
    memcpy(text + start, header->text, header->size);
    memset(text + size, 0, SOURCE_PADDING);
    return (FileContents){text, size, .is_padded = true};
}
