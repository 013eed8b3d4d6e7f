// Finds the kernels of PTX that oclcc wrote, and that came without its source.
#include "result/result.h"

// What follows `word` at the start of the line, or NULL.
static const char *after(const char *line, const char *word) {
    return strncmp(line, word, strlen(word)) == 0 ? line + strlen(word) : NULL;
}

static uint32_t read_number(const char **text) {
    uint32_t number = 0;
    for (*text += strspn(*text, ", "); **text >= '0' && **text <= '9'; ++*text)
        number = number * 10 + (uint32_t)(**text - '0');
    return number;
}

unsigned result_reflect_ptx(oclcc_result *result, Context *cx, const char *text, size_t size) {
    unsigned capability = 0;
    oclcc_kernel *kernel = NULL;
    for (const char *line = arena_string(&cx->arena, text, size), *rest; *line;
         line += strcspn(line, "\n")) {
        line += strspn(line, " \t\r\n");
        if ((rest = after(line, ".visible "))) line = rest;
        if ((rest = after(line, ".target sm_")))
            capability = read_number(&rest);
        else if ((rest = after(line, ".entry ")))
            kernel = result_add_bare_kernel(
                result, arena_string(&cx->arena, rest, strcspn(rest, "( \r\n")));
        else if (kernel && (rest = after(line, ".reqntid ")))
            for (size_t i = 0; i < 3; i++) kernel->required_work_group_size[i] = read_number(&rest);
    }
    result->backend.compute_capability = MAX(result->backend.compute_capability, capability);
    return capability;
}
