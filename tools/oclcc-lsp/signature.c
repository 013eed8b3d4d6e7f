// Signature help. The call is found in the text, since it is seldom finished.
#include "answers.h"

// Of several lists of names, takes the one that is as long. Two lists for images may be, and only
// one of those has a sampler.
static const char *choose_names(const char *lists, const oclcc_signature *signature) {
    bool has_sampler =
        signature->parameter_count > 1 && !strcmp(signature->parameters[1], "sampler_t");
    for (size_t length; lists && *lists; lists += length + (lists[length] == '|')) {
        length = strcspn(lists, "|");
        size_t count = 1;
        for (size_t i = 0; i < length; i++) count += lists[i] == ',';
        if (count == signature->parameter_count &&
            starts_with(lists, "image,sampler") == has_sampler)
            return lists;
    }
    return NULL;
}

void signature_write(Text *label, const oclcc_symbol *symbol, const oclcc_signature *signature,
                     size_t *offsets) {
    const char *names = choose_names(note_parameter_names(symbol), signature);
    TEXT_FORMAT(label, "%s(", signature->head);
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const char *parameter = signature->parameters[i];
        size_t length = names ? strcspn(names, ",|") : 0;
        if (i) text_add(label, ", ");
        if (offsets) *offsets++ = label->size;
        text_add(label, parameter);
        if (length)
            TEXT_FORMAT(label, "%s%.*s", ends_with(parameter, "*") ? "" : " ", (int)length, names);
        if (offsets) *offsets++ = label->size;
        if (names) names += length + 1;
    }
    text_add(label, ")");
}

// Gives NULL if the word that starts or ends at this offset names nothing.
static const oclcc_symbol *symbol_at(Cursor cursor, size_t offset) {
    cursor_move_to_offset(&cursor, offset);
    const oclcc_mention *mention = cursor_mention(&cursor);
    return mention ? mention->symbol : NULL;
}

static void write_signature(Text *out, const oclcc_symbol *symbol, const char *comment,
                            const oclcc_signature *signature, unsigned argument) {
    size_t count = signature->parameter_count;
    size_t *offsets = temporary(reallocate(NULL, (2 * count + 1) * sizeof *offsets));
    Text label = {0};
    signature_write(&label, symbol, signature, offsets);
    json_write(out, "{'label':%s,'parameters':[", text_finish(&label));
    for (size_t i = 0; i < count; i++) {
        size_t start = offsets[2 * i], end = offsets[2 * i + 1];
        if (client.has_label_offsets)
            json_write(out, "{'label':[%u,%u]}", (unsigned)utf16_from_bytes(label.data, start),
                       (unsigned)utf16_from_bytes(label.data, end));
        else
            json_write(out, "{'label':%s}", temporary(copy_bytes(label.data + start, end - start)));
    }
    json_write(out, "]");
    if (count && argument >= count && !strcmp(signature->parameters[count - 1], "..."))
        json_write(out, "'activeParameter':%u", (unsigned)count - 1);
    if (signature->legend)
        comment = TEMPORARY_FORMAT("%s\n%s", comment ? comment : "", signature->legend);
    if (comment) json_write(out, "'documentation':%s", comment);
    json_write(out, "}");
}

// `first` describes the call's first argument, or is NULL.
static unsigned fitness(const oclcc_signature *signature, unsigned argument,
                        const oclcc_description *first) {
    if (signature->parameter_count <= argument) return 0;
    const char *type = !first ? NULL : first->plain_type ? first->plain_type : first->type;
    if (!type) return 1;
    const char *element = temporary(copy_bytes(type, strcspn(type, "0123456789")));
    bool fits = starts_with(signature->parameters[0], type) ||
                (signature->legend && has_word(signature->legend, element));
    return 1 + fits;
}

static bool write_help(Request *request, const OpenBracket *call) {
    const char *text = request->cursor.document->text.data;
    size_t end = call->offset;
    while (end && strchr(" \t\r\n", text[end - 1])) end--;
    const oclcc_symbol *symbol = symbol_at(request->cursor, scan_word_start(text, end));
    oclcc_index *index = request->cursor.unit->index;
    const oclcc_description *callee = oclcc_index_describe(index, symbol);
    if (scan_word_start(text, end) == end || !callee || !callee->signature_count) return false;
    size_t first_argument = call->offset + 1 + strspn(text + call->offset + 1, " \t\r\n");
    const oclcc_description *first =
        oclcc_index_describe(index, symbol_at(request->cursor, first_argument));

    Text *out = &request->result;
    const char *comment = symbol->is_builtin ? note_for(symbol) : callee->comment;
    unsigned count = 0, active = 0, best = 0;
    json_write(out, "{'signatures':[");
    for (size_t i = 0; i < callee->signature_count; i++) {
        const oclcc_signature *signature = callee->signatures[i];
        if (!signature->is_available && !callee->obstacle) continue;
        write_signature(out, symbol, comment, signature, call->commas);
        unsigned fit = fitness(signature, call->commas, first);
        if (fit > best) active = count;
        if (fit > best) best = fit;
        count++;
    }
    json_write(out, "],'activeSignature':%u,'activeParameter':%u}", active, call->commas);
    return true;
}

void answer_signature_help(Request *request) {
    Surroundings around = scan_up_to(&request->cursor);
    for (size_t i = around.brackets.count; i-- > 0;)
        if (around.brackets.items[i].bracket == '(' &&
            write_help(request, &around.brackets.items[i]))
            return;
}
