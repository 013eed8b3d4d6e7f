// The index through its public header: what the server does not show, misuse, and running out of
// memory at each allocation in turn.
// RUN: %program
#include "api/helpers.h"

#include <oclcc/index.h>

static const char source[] = "#include \"body.h\"\n"
                             "kernel void k(global Body *all) {\n"
                             "    int id = get_local_id(0);\n"
                             "    all[id].mass = TWICE(id);\n"
                             "#if 0\n"
                             "    id++;\n"
                             "#endif\n"
                             "}\n"
                             "void broken(void) { absent; }\n";

typedef struct {
    size_t calls, failing_call, used;
} Counter;

static void *allocate(void *user, size_t size) {
    Counter *counter = user;
    if (++counter->calls == counter->failing_call) return NULL;
    counter->used += size;
    return memset(malloc(size), 0xa5, size);
}

static void release(void *user, void *memory, size_t size) {
    ((Counter *)user)->used -= size;
    free(memset(memory, 0x5a, size));
}

// The job and the compiler are gone before the index is used.
static oclcc_status create(Counter *counter, const char *option, oclcc_index **index) {
    oclcc_compiler *compiler =
        oclcc_compiler_create(&(oclcc_allocator){allocate, release, counter});
    oclcc_job *job = job_for(compiler, NULL, source);
    oclcc_job_add_option_array(job, &option, 1);
    oclcc_job_add_header(job, "body.h", "typedef struct { char a; float mass; } Body;",
                         OCLCC_NUL_TERMINATED);
    oclcc_status status = oclcc_index_create(job, index);
    oclcc_job_destroy(job);
    oclcc_compiler_destroy(compiler);
    return status;
}

// Returns false at the first answer that is missing.
static bool ask(oclcc_index *index) {
    const oclcc_mention *mention = oclcc_index_mention_at(index, "input.cl", 4, 13);
    const oclcc_description *mass = oclcc_index_describe(index, mention ? mention->symbol : NULL);
    if (!mass) return false;
    CHECK_EQUAL(mention->role, OCLCC_ROLE_WRITE);
    CHECK_EQUAL(mass->offset, 4);
    CHECK_STRING(mass->place->file, "body.h");

    const char *expansion =
        oclcc_index_expansion(index, oclcc_index_mention_at(index, "input.cl", 4, 20));
    if (!expansion) return false;
    CHECK_STRING(expansion, "2*id");

    mention = oclcc_index_mention_at(index, "input.cl", 4, 9);
    const oclcc_uniformity *id = oclcc_index_uniformity(index, mention);
    if (!id) return false;
    CHECK_EQUAL(id->spread, OCLCC_SPREAD_PER_WORK_ITEM);
    CHECK_EQUAL(id->cause_place->line, 3);

    const oclcc_mention *const *uses = oclcc_index_mentions(index, mention->symbol, NULL);
    if (!uses) return false;
    CHECK(uses[0]->role == OCLCC_ROLE_DEFINITION && !uses[2]->is_guess && uses[3]->is_guess &&
          !uses[4]);

    const oclcc_symbol *const *names = oclcc_index_complete(index, "input.cl", 4, 5);
    if (names) CHECK_STRING(names[0]->name, "id");
    return names != NULL;
}

static void check_memory(void) {
    for (size_t failing_call = 1;; failing_call++) {
        Counter counter = {.failing_call = failing_call};
        oclcc_index *index;
        oclcc_status status = create(&counter, "-DTWICE(x)=2*x", &index);
        CHECK_EQUAL(status, index ? OCLCC_COMPILE_FAILED : OCLCC_OUT_OF_MEMORY);
        bool has_answers = ask(index), has_failed = counter.calls >= failing_call;
        CHECK_EQUAL(has_answers, !has_failed);
        oclcc_index_destroy(index);
        CHECK_EQUAL(counter.used, 0);
        if (!has_failed) return;
    }
}

static void check_asking_again(void) {
    Counter counter = {0};
    oclcc_index *index;
    create(&counter, "-DTWICE(x)=2*x", &index);
    CHECK(ask(index) && ask(index));
    size_t used = counter.used;
    for (int i = 0; i < 100; i++) CHECK(ask(index));
    CHECK_EQUAL(counter.used, used);

    CHECK(!oclcc_index_mention_at(index, "other.cl", 1, 1));
    CHECK(!oclcc_index_mention_at(index, NULL, 1, 1));
    CHECK(!oclcc_index_complete(index, "input.cl", 0, 0));
    CHECK(!oclcc_index_line(index, "input.cl", 11));
    CHECK(!oclcc_index_included_at(index, "input.cl"));
    CHECK_EQUAL(oclcc_index_included_at(index, "body.h")->column, 10);
    CHECK_EQUAL(oclcc_result_format(oclcc_index_result(index)), OCLCC_FORMAT_NONE);
    oclcc_index_destroy(index);
}

static void check_misuse(void) {
    oclcc_index *index;
    CHECK_EQUAL(create(&(Counter){0}, "-no-such-option", &index), OCLCC_INVALID_OPTIONS);
    CHECK_CONTAINS(oclcc_result_log(oclcc_index_result(index)), "-no-such-option");
    CHECK(!oclcc_index_line(index, "input.cl", 1));
    oclcc_index_destroy(index);

    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    oclcc_job *job = job_for(compiler, NULL, NULL);
    CHECK_EQUAL(oclcc_index_create(job, &index), OCLCC_INVALID_ARGUMENT);
    CHECK(!index && !oclcc_index_result(NULL) && !oclcc_index_mentions(NULL, NULL, NULL));
    CHECK_EQUAL(oclcc_index_create(job, NULL), OCLCC_INVALID_ARGUMENT);
    oclcc_job_destroy(job);
    oclcc_compiler_destroy(compiler);
}

int main(void) {
    check_memory();
    check_asking_again();
    check_misuse();
}
