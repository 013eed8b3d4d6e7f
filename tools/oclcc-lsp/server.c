#include "server.h"

#include "answers.h"
#include "path.h"
#include "project.h"
#include "system/path.h"
#include "transport.h"

typedef enum {
    PARSE_ERROR = 32700, // the protocol has these negated
    INVALID_REQUEST = 32600,
    METHOD_NOT_FOUND = 32601,
    INVALID_PARAMETERS = 32602,
    NOT_INITIALIZED = 32002,
    REQUEST_FAILED = 32803,
} ErrorCode;

static enum { STARTING, RUNNING, SHUT_DOWN } state;
Client client;

static void ask_client(const char *method, const char *parameters) {
    static unsigned count;
    Text out = {0};
    json_write(&out, "{'jsonrpc':'2.0','id':%s,'method':%s", TEMPORARY_FORMAT("oclcc-%u", ++count),
               method);
    if (parameters) json_write(&out, "'params':%j", parameters);
    json_write(&out, "}");
    transport_send(text_finish(&out));
}

// Returns whether there was anything new to publish.
static bool check(Document *document) {
    project_update(document);
    if (document->published == document->unit->serial) return false;
    // The editor asks for the tokens of the document that it changed, but not for the others'.
    bool has_old_tokens = document->published && document != documents;
    document->published = document->unit->serial;
    publish_diagnostics(document);
    if (client.has_inactive_regions) publish_inactive_regions(document);
    if (client.has_token_refresh && has_old_tokens)
        ask_client("workspace/semanticTokens/refresh", NULL);
    return true;
}

static void tidy_up(void) {
    units_release_unused();
    temporaries_release();
}

bool server_check_next(void) {
    Document *document = state == RUNNING ? documents : NULL;
    while (document && !check(document)) document = document->next;
    tidy_up();
    return document != NULL;
}

// ---- The life cycle ----

static void read_capabilities(const Json *all) {
    const Json *text = json_get(all, "textDocument");
    client = (Client){
        .has_related_information = json_is_true(text, "publishDiagnostics.relatedInformation"),
        .has_symbol_trees = json_is_true(text, "documentSymbol.hierarchicalDocumentSymbolSupport"),
        .has_inactive_regions = json_is_true(text, "inactiveRegionsCapabilities.inactiveRegions"),
        .has_label_offsets = json_is_true(
            text, "signatureHelp.signatureInformation.parameterInformation.labelOffsetSupport"),
        .has_token_refresh = json_is_true(all, "workspace.semanticTokens.refreshSupport"),
        .has_file_watching =
            json_is_true(all, "workspace.didChangeWatchedFiles.dynamicRegistration"),
    };
    FOR_EACH_ITEM(format, json_get(text, "hover.contentFormat")) {
        client.has_markdown |= format->kind == JSON_STRING && !strcmp(format->text, "markdown");
    }
}

static void read_root(const Json *parameters) {
    const char *root = path_of_uri(json_string(parameters, "rootUri"));
    FOR_EACH_ITEM(folder, json_get(parameters, "workspaceFolders")) {
        if (!root) root = path_of_uri(json_string(folder, "uri"));
    }
    char current[SYSTEM_PATH_CAPACITY];
    if (!root) root = system_current_folder(current) ? "/" : current;
    client_settings.root = copy_string(root);
}

static void answer_initialize(Request *request) {
    state = RUNNING;
    read_capabilities(json_get(request->parameters, "capabilities"));
    read_root(request->parameters);
    client_settings_read(json_get(request->parameters, "initializationOptions"));
    json_write(
        &request->result,
        "{'serverInfo':{'name':%s,'version':%s},'capabilities':{"
        "'positionEncoding':'utf-16',"
        "'textDocumentSync':{'openClose':true,'change':2,'save':{}},"
        "'hoverProvider':true,'definitionProvider':true,'declarationProvider':true,"
        "'typeDefinitionProvider':true,'referencesProvider':true,"
        "'documentHighlightProvider':true,'documentSymbolProvider':true,"
        "'workspaceSymbolProvider':true,'renameProvider':{'prepareProvider':true},"
        "'codeActionProvider':{'codeActionKinds':['quickfix']},"
        "'completionProvider':{'triggerCharacters':['.','>','#','<','/',%s]},"
        "'signatureHelpProvider':{'triggerCharacters':['(',','],'retriggerCharacters':[')']},"
        "'semanticTokensProvider':{'full':true,'legend':%j},"
        "'inactiveRegionsProvider':true}}",
        tool_name, oclcc_version_string(), "\"", token_legend);
}

static void answer_shutdown(Request *request) {
    (void)request;
    for (Document *document = documents; document; document = document->next) check(document);
    state = SHUT_DOWN;
}

static void watch_files(const Json *parameters) {
    (void)parameters;
    if (!client.has_file_watching) return;
    Text out = {0};
    json_write(&out, "{'registrations':[{'id':'files','method':'workspace/didChangeWatchedFiles',"
                     "'registerOptions':{'watchers':[{'globPattern':'**/*.{cl,clh,ocl,h,inc}'},"
                     "{'globPattern':'**/{compile,oclcc}_commands.json'},"
                     "{'globPattern':'**/compile_flags.txt'}]}}]}");
    ask_client("client/registerCapability", text_finish(&out));
}

static void change_settings(const Json *parameters) {
    client_settings_read(json_get(parameters, "settings"));
}

static void change_files(const Json *parameters) {
    (void)parameters;
    project_generation++;
}

static void open_document(const Json *parameters) {
    document_open(parameters);
    change_files(parameters);
}

static _Noreturn void end(void) { exit(state == SHUT_DOWN ? EXIT_SUCCESS : EXIT_ERROR); }

// ---- Dispatch ----

static const struct {
    const char *method;
    void (*run)(const Json *parameters);
} notifications[] = {
    {"textDocument/didChange", document_change},
    {"textDocument/didOpen", open_document},
    {"textDocument/didClose", document_close},
    {"textDocument/didSave", change_files},
    {"workspace/didChangeWatchedFiles", change_files},
    {"workspace/didChangeConfiguration", change_settings},
    {"initialized", watch_files},
};

typedef struct {
    const char *method;
    Answer *answer;
    enum { ABOUT_NOTHING, ABOUT_DOCUMENT, ABOUT_POSITION } subject;
} Method;

static const Method methods[] = {
    {"initialize", answer_initialize, ABOUT_NOTHING},
    {"shutdown", answer_shutdown, ABOUT_NOTHING},
    {"workspace/symbol", answer_workspace_symbols, ABOUT_NOTHING},
    {"textDocument/codeAction", answer_code_action, ABOUT_DOCUMENT},
    {"textDocument/documentSymbol", answer_document_symbols, ABOUT_DOCUMENT},
    {"textDocument/semanticTokens/full", answer_semantic_tokens, ABOUT_DOCUMENT},
    {"textDocument/hover", answer_hover, ABOUT_POSITION},
    {"textDocument/completion", answer_completion, ABOUT_POSITION},
    {"textDocument/signatureHelp", answer_signature_help, ABOUT_POSITION},
    {"textDocument/definition", answer_definition, ABOUT_POSITION},
    {"textDocument/declaration", answer_declaration, ABOUT_POSITION},
    {"textDocument/typeDefinition", answer_type_definition, ABOUT_POSITION},
    {"textDocument/references", answer_references, ABOUT_POSITION},
    {"textDocument/documentHighlight", answer_highlight, ABOUT_POSITION},
    {"textDocument/prepareRename", answer_prepare_rename, ABOUT_POSITION},
    {"textDocument/rename", answer_rename, ABOUT_POSITION},
};

// `id` may be NULL.
static void reply(const Json *id, const char *key, const char *value) {
    Text out = {0};
    json_write(&out, "{'jsonrpc':'2.0'");
    json_write(&out, id && id->kind == JSON_STRING ? "'id':%s" : "'id':%j", id ? id->text : NULL);
    json_write(&out, "%s:%j}", key, value);
    transport_send(text_finish(&out));
}

static void refuse(const Json *id, ErrorCode code, const char *message) {
    Text out = {0};
    json_write(&out, "{'code':-%u,'message':%s}", code, message);
    reply(id, "error", text_finish(&out));
}

// Gives what is wrong with the parameters, or NULL.
static const char *place_cursor(Request *request, const Method *method) {
    const Json *position = json_get(request->parameters, "position");
    Document *document = document_of(request->parameters);
    if (!document) return "textDocument.uri names no open document";
    if (method->subject == ABOUT_POSITION && !document_is_position(position))
        return "the position needs a line and a character";
    check(document);
    request->cursor = (Cursor){document, document->unit,
                               .file = unit_name_of(document->unit, document->real_path)};
    if (method->subject == ABOUT_POSITION) cursor_move(&request->cursor, position);
    return NULL;
}

static void handle_request(const Json *id, const char *name, const Json *parameters) {
    const Method *method = methods, *end = methods + COUNT_OF(methods);
    while (method < end && strcmp(method->method, name) != 0) method++;
    bool is_start = method < end && method->answer == answer_initialize;
    Request request = {.parameters = parameters};
    if (state == STARTING && !is_start) {
        refuse(id, NOT_INITIALIZED, "the first request must be 'initialize'");
    } else if (state == SHUT_DOWN || (state == RUNNING && is_start)) {
        refuse(id, INVALID_REQUEST,
               state == RUNNING ? "the server is initialized already" : "the server has shut down");
    } else if (method == end) {
        refuse(id, METHOD_NOT_FOUND, TEMPORARY_FORMAT("the server has no method '%.100s'", name));
    } else if (method->subject && (request.error = place_cursor(&request, method))) {
        refuse(id, INVALID_PARAMETERS, request.error);
    } else {
        if (!method->subject || !project_is_for_host(request.cursor.document))
            method->answer(&request);
        if (request.error)
            refuse(id, REQUEST_FAILED, request.error);
        else
            reply(id, "result", request.result.data);
        free(request.result.data);
    }
}

static void handle_message(const Json *message) {
    const char *method = json_string(message, "method");
    const Json *id = json_get(message, "id"), *parameters = json_get(message, "params");
    bool has_id = id && (id->kind == JSON_STRING || id->kind == JSON_NUMBER);
    if (!message) {
        refuse(NULL, PARSE_ERROR, "the message is not valid JSON");
    } else if (!method && (json_get(message, "result") || json_get(message, "error"))) {
        // Nothing depends on the client's replies.
    } else if (!method || (id && !has_id)) {
        refuse(has_id ? id : NULL, INVALID_REQUEST,
               "a message needs a method, and its id must be a number or a string");
    } else if (id) {
        handle_request(id, method, parameters);
    } else if (!strcmp(method, "exit")) {
        end();
    } else {
        for (size_t i = 0; state == RUNNING && i < COUNT_OF(notifications); i++)
            if (!strcmp(notifications[i].method, method)) notifications[i].run(parameters);
    }
}

void server_receive(void) {
    char *body;
    size_t size;
    switch (transport_receive(&body, &size)) {
    case RECEIVED_MESSAGE: handle_message(json_parse(body, size)); break;
    case RECEIVED_BAD_HEADER:
        refuse(NULL, PARSE_ERROR, "the message has no valid Content-Length header");
        break;
    case RECEIVED_TOO_MUCH:
        refuse(NULL, INVALID_REQUEST,
               TEMPORARY_FORMAT("the message exceeds the limit of %d MiB", MAX_MESSAGE_SIZE >> 20));
        break;
    case RECEIVED_END: end();
    }
    tidy_up();
}
