#include "document.h"

#include "options.h"
#include "path.h"
#include "transport.h"

Document *documents;
static uint64_t revisions;

Document *document_at(const char *real_path) {
    Document *document = documents;
    while (document && strcmp(document->real_path, real_path) != 0) document = document->next;
    return document;
}

static Document **link_to(const Json *parameters) {
    const char *uri = json_string(parameters, "textDocument.uri");
    Document **link = &documents;
    while (*link && (!uri || strcmp((*link)->uri, uri) != 0)) link = &(*link)->next;
    return link;
}

Document *document_of(const Json *parameters) { return *link_to(parameters); }

// Gives the document that the parameters name, taken out of the list; or NULL.
static Document *take(const Json *parameters) {
    Document **link = link_to(parameters), *document = *link;
    if (document) *link = document->next;
    return document;
}

static void put_first(Document *document, const Json *parameters) {
    document->version = json_integer(parameters, "textDocument.version", document->version);
    document->revision = ++revisions;
    document->next = documents;
    documents = document;
}

static Document *create(const char *uri) {
    // A buffer that has no file yet is taken to be in the workspace's folder.
    const char *name = path_of_uri(uri);
    if (!name) name = path_join(client_settings.root, file_name(uri));
    Document *document = reallocate(NULL, sizeof *document);
    *document = (Document){.uri = copy_string(uri),
                           .name = copy_string(name),
                           .real_path = copy_string(path_real(name))};
    return document;
}

void document_open(const Json *parameters) {
    const char *uri = json_string(parameters, "textDocument.uri");
    const Json *text = json_get(parameters, "textDocument.text");
    if (!uri || !json_string(text, "")) return;
    Document *document = take(parameters);
    if (!document) document = create(uri);
    const char *language = json_string(parameters, "textDocument.languageId");
    document->is_c = language && (!strcmp(language, "c") || !strcmp(language, "cpp")) &&
                     !path_is_kernel(document->name) && !ends_with(document->name, ".clh");
    text_replace(&document->text, 0, document->text.size, text->text, text->size);
    put_first(document, parameters);
}

bool document_is_position(const Json *position) {
    return json_integer(position, "line", -1) >= 0 && json_integer(position, "character", -1) >= 0;
}

size_t document_offset(const Document *document, const Json *position) {
    const char *at = document->text.data, *end = at + document->text.size;
    for (int64_t lines = json_integer(position, "line", 0); lines > 0 && at < end; at++)
        lines -= *at == '\n' || (*at == '\r' && at[1] != '\n');
    // A NUL in the line is a character like any other here.
    size_t units = (size_t)json_integer(position, "character", 0);
    for (;; at++, units--) {
        size_t size = utf16_to_bytes(at, units);
        units -= utf16_from_bytes(at, size);
        at += size;
        if (*at || at == end || !units) return (size_t)(at - document->text.data);
    }
}

void document_change(const Json *parameters) {
    Document *document = take(parameters);
    if (!document) return;
    FOR_EACH_ITEM(change, json_get(parameters, "contentChanges")) {
        const Json *text = json_get(change, "text");
        const Json *from = json_get(change, "range.start"), *to = json_get(change, "range.end");
        if (!json_string(text, "")) continue;
        if ((from || to) && !(document_is_position(from) && document_is_position(to))) continue;
        size_t start = from ? document_offset(document, from) : 0;
        size_t end = to ? document_offset(document, to) : document->text.size;
        if (start <= end) text_replace(&document->text, start, end, text->text, text->size);
    }
    put_first(document, parameters);
}

void document_close(const Json *parameters) {
    Document *document = take(parameters);
    if (!document) return;
    Text out = {0};
    json_write(&out, "{'uri':%s,'diagnostics':[]}", document->uri);
    transport_notify("textDocument/publishDiagnostics", text_finish(&out));
    free(document->uri);
    free(document->name);
    free(document->real_path);
    free(document->text.data);
    free(document);
}
