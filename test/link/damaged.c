// No change to a module's words can bring the linker down, and a failed link writes nothing.
// RUN: %oclcc -c -g -cl-std=CL2.0 %S/Inputs/list-user.cl -o %t.user.spv
// RUN: %oclcc -c -cl-std=CL2.0 %S/Inputs/list.cl -o %t.list.spv
// RUN: %program %t.user.spv %t.list.spv
#include "link/link.h"
#include "source/diagnostic.h"
#include "spirv_format/grammar.h"
#include "tools/check.h"

#include <stdlib.h>

enum { INPUT_COUNT = 2, RANDOM_ROUNDS = 3000 };

static bool link_in(Context *cx, const LinkInput *inputs, LinkKind kind) {
    if (setjmp(cx->unwind)) return false; // past the limit on errors
    context_start(cx);
    config_start(cx);
    sources_start(cx);
    diagnostics_start(cx);
    Buffer output = {0};
    bool is_linked = link_modules(cx, inputs, INPUT_COUNT, kind, &output);
    CHECK_EQUAL(is_linked, cx->error_count == 0);
    CHECK_EQUAL(is_linked, output.count > 0);
    return is_linked;
}

static bool links(const LinkInput *inputs, LinkKind kind) {
    Context cx;
    context_init(&cx, (Allocator){0});
    bool is_linked = link_in(&cx, inputs, kind);
    context_destroy(&cx);
    return is_linked;
}

static uint32_t next_random(void) {
    static uint64_t state;
    return (uint32_t)(state = hash_mix(state, 1));
}

static void cut_short(LinkInput *inputs, LinkInput *victim) {
    size_t size = victim->size;
    for (victim->size = 0; victim->size < size; victim->size += 3 + victim->size % 2)
        CHECK(!links(inputs, LINK_EXECUTABLE));
    victim->size = size;
}

static void change_each_word(const LinkInput *inputs, uint32_t *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t kept = words[i];
        const uint32_t values[] = {0, ~0U, kept + 1, kept - 1, kept - (1 << SpvWordCountShift)};
        for (size_t j = 0; j < COUNT_OF(values); j++) {
            words[i] = values[j];
            bool is_linked = links(inputs, j % 2 ? LINK_LIBRARY : LINK_EXECUTABLE);
            if (i == 0) CHECK(!is_linked);
        }
        words[i] = kept;
    }
}

// Swapping an id for another keeps a module readable, and so reaches the later passes.
static void change_ids(const LinkInput *inputs, uint32_t *words, size_t count) {
    uint32_t bound = words[3];
    for (unsigned round = 0; round < RANDOM_ROUNDS; round++) {
        uint32_t *word = &words[next_random() % count], kept = *word;
        if (kept >= bound) continue;
        *word = next_random() % bound;
        links(inputs, round % 2 ? LINK_LIBRARY : LINK_EXECUTABLE);
        *word = kept;
    }
}

int main(int count, char **arguments) {
    CHECK_EQUAL(count, 1 + INPUT_COUNT);
    LinkInput inputs[INPUT_COUNT];
    uint32_t *words[INPUT_COUNT];
    for (int i = 0; i < INPUT_COUNT; i++) {
        inputs[i].name = arguments[1 + i];
        inputs[i].data = words[i] = (uint32_t *)check_read_file(inputs[i].name, &inputs[i].size);
    }
    CHECK(links(inputs, LINK_EXECUTABLE));
    for (int i = 0; i < INPUT_COUNT; i++) {
        cut_short(inputs, &inputs[i]);
        change_each_word(inputs, words[i], inputs[i].size / sizeof(uint32_t));
        change_ids(inputs, words[i], inputs[i].size / sizeof(uint32_t));
    }
    CHECK(links(inputs, LINK_LIBRARY));
    for (int i = 0; i < INPUT_COUNT; i++) free(words[i]);
    return 0;
}
