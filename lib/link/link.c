#include "link/linker.h"
#include "source/diagnostic.h"

static Linker create_linker(Context *cx, const LinkInput *inputs, LinkKind kind) {
    Linker linker = {.cx = cx, .inputs = inputs, .kind = kind};
    LIST_PUSH(cx, &linker.instructions, (Instruction){0});
    return linker;
}

static void destroy_linker(Linker *linker) {
    Context *cx = linker->cx;
    LIST_RELEASE(cx, &linker->instructions);
    LIST_RELEASE(cx, &linker->header);
    LIST_RELEASE(cx, &linker->globals);
    LIST_RELEASE(cx, &linker->uses);
    LIST_RELEASE(cx, &linker->work);
    reach_release(cx, &linker->reach);
    table_release(cx, &linker->symbols);
}

static void check_address_sizes(Linker *linker) {
    const Instruction *first = NULL;
    for (size_t i = 0; i < linker->header.count; i++) {
        const Instruction *model = at(linker, linker->header.items[i]);
        if (model->opcode != SpvOpMemoryModel) continue;
        if (!first) first = model;
        if (model->words[1] != first->words[1])
            LINK_ERROR(linker, "cannot link '%s' with '%s': their addresses differ in size",
                       input_name(linker, first), input_name(linker, model));
    }
}

bool link_modules(Context *cx, const LinkInput *inputs, size_t count, LinkKind kind,
                  Buffer *output) {
    ArenaMark mark = arena_mark(&cx->scratch);
    Linker linker = create_linker(cx, inputs, kind);
    for (uint32_t i = 0; i < count; i++) {
        const char *problem = link_read(&linker, i);
        if (problem)
            LINK_ERROR(&linker, "cannot link '%s'%s: %s", inputs[i].name,
                       linker.is_cut_short ? ", which is cut short or damaged" : "", problem);
        linker.is_cut_short = false;
    }
    if (!linker.failed) check_address_sizes(&linker);
    if (!linker.failed) link_resolve_symbols(&linker);
    if (!linker.failed) link_merge_declarations(&linker);
    if (!linker.failed) link_mark_live(&linker);
    if (!linker.failed) link_write(&linker, output);
    destroy_linker(&linker);
    arena_rewind(&cx->scratch, mark);
    return !linker.failed;
}

bool link_needs_other_linker(Context *cx, const void *data, size_t size) {
    ArenaMark mark = arena_mark(&cx->scratch);
    LinkInput input = {.data = data, .size = size};
    Linker linker = create_linker(cx, &input, LINK_LIBRARY);
    bool needs_other = link_read(&linker, 0) && !linker.is_cut_short;
    destroy_linker(&linker);
    arena_rewind(&cx->scratch, mark);
    return needs_other;
}
