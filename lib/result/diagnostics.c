// Messages as records.
#include "result/result.h"

static const oclcc_range *const *keep_spans(Context *store, const Span *first, size_t *count) {
    for (const Span *span = first; span; span = span->next) ++*count;
    const oclcc_range **ranges = ARENA_ARRAY(&store->arena, const oclcc_range *, *count);
    for (size_t i = 0; first; first = first->next) {
        oclcc_range range = {
            .file = context_keep_string(store, first->begin.file),
            .line = first->begin.line,
            .column = first->begin.column,
            .end_line = first->end.line,
            .end_column = first->end.column,
            .replacement = context_keep_string(store, first->text),
        };
        ranges[i++] = arena_copy(&store->arena, &range, sizeof range);
    }
    return ranges;
}

void result_add_diagnostic(oclcc_result *result, const Diagnostic *diagnostic) {
    Context *store = &result->store;
    oclcc_diagnostic *kept = ARENA_NEW(&store->arena, oclcc_diagnostic);
    kept->severity = diagnostic->severity == SEVERITY_NOTE      ? OCLCC_SEVERITY_NOTE
                     : diagnostic->severity == SEVERITY_WARNING ? OCLCC_SEVERITY_WARNING
                                                                : OCLCC_SEVERITY_ERROR;
    kept->message = context_keep_string(store, diagnostic->message);
    kept->warning = context_keep_string(store, diagnostic->name);
    kept->file = context_keep_string(store, diagnostic->place.file);
    kept->line = diagnostic->place.line;
    kept->column = diagnostic->place.column;
    kept->ranges = keep_spans(store, diagnostic->ranges, &kept->range_count);
    kept->fixits = keep_spans(store, diagnostic->fixits, &kept->fixit_count);
    LIST_PUSH(store, &result->diagnostics, kept);
}
