// RUN: rm -rf %t && mkdir -p %t/system %t/directory.h && cd %t
// RUN: echo '#define PLACE disk' | tee place.h > system/place.h && touch system/empty.h
// RUN: %program
#include "api/helpers.h"

static oclcc_compiler *compiler;

static void check_text(oclcc_job *job, const char *expected) {
    oclcc_result *result = RUN(oclcc_build, job, OCLCC_SUCCESS);
    CHECK_CONTAINS(oclcc_result_data(result), expected);
    oclcc_result_destroy(result);
}

static void add_header(oclcc_job *job, const char *name, const char *text) {
    CHECK_EQUAL(oclcc_job_add_header(job, name, text, OCLCC_NUL_TERMINATED), OCLCC_SUCCESS);
}

static bool provide(void *user, const char *path, const char **text, size_t *size) {
    ++*(int *)user;
    *text = "#define PLACE callback and more";
    *size = strlen("#define PLACE callback");
    return strstr(path, "place.h") != NULL;
}

static void test_search_order(void) {
    static const char *const sources[] = {"#include \"place.h\"\n[PLACE]",
                                          "#include <place.h>\n[PLACE]"};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        check_text(job_for(compiler, "-E -I system", sources[i]), "[disk]");

        int calls = 0;
        oclcc_job *job = job_for(compiler, "-E -I system", sources[i]);
        oclcc_job_set_include_callback(job, provide, &calls);
        check_text(job, "[callback]");
        CHECK_EQUAL(calls, 1);

        job = job_for(compiler, "-E -I system", sources[i]);
        oclcc_job_set_include_callback(job, provide, &calls);
        add_header(job, "place.h", "#define PLACE first");
        add_header(job, "place.h", "#define PLACE second");
        check_text(job, "[first]");
        CHECK_EQUAL(calls, 1);
    }
}

static void test_header_paths(void) {
    oclcc_job *job = job_for(compiler, "-E", "#include \"lib/a.h\"\n[A B C D]");
    add_header(job, "./lib//a.h",
               "#include \"b.h\"\n#include \"../c.h\"\n#include \"lib/d.h\"\n"
               "#define A 1");
    add_header(job, "lib/b.h", "#define B 2");
    add_header(job, "c.h", "#define C 3");
    add_header(job, "lib/d.h", "#define D 4");
    check_text(job, "[1 2 3 4]");
    EXPECT(oclcc_build, job_for(compiler, "", "#include \"directory.h\""), OCLCC_COMPILE_FAILED,
           "not found");
}

static void test_files_read(void) {
    oclcc_job *job = job_for(compiler, "-isystem system",
                             "#include \"place.h\"\n#include <empty.h>\n#include \"place.h\"\n");
    oclcc_job_add_source(job, "other.cl", "#include <empty.h>", OCLCC_NUL_TERMINATED);
    oclcc_result *result = RUN(oclcc_build, job, OCLCC_SUCCESS);
    static const char *const paths[] = {"input.cl", "place.h", "system/empty.h", "other.cl"};
    CHECK_EQUAL(oclcc_result_file_count(result), COUNT_OF(paths));
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        const oclcc_file *file = oclcc_result_file_at(result, i);
        CHECK_STRING(file->path, paths[i]);
        CHECK_EQUAL(file->is_system, i == 2);
        CHECK_EQUAL(file->is_source, i % 3 == 0);
    }
    oclcc_result_destroy(result);
}

static void test_no_file_system(void) {
    oclcc_compiler_set_flags(compiler, OCLCC_NO_FILE_SYSTEM | OCLCC_ALLOW_PLUGINS);
    EXPECT(oclcc_build, job_for(compiler, "-I.", "#include \"place.h\""), OCLCC_COMPILE_FAILED,
           "not found");
    EXPECT(oclcc_build, job_for(compiler, "-include place.h", ""), OCLCC_COMPILE_FAILED, "place.h");
    EXPECT(oclcc_build, job_for(compiler, "-S", ""), OCLCC_TOOL_FAILED, "allow");
    oclcc_job *job = job_for(compiler, "-E -include place.h", "[PLACE]");
    add_header(job, "place.h", "#define PLACE memory");
    check_text(job, "[memory]");
}

int main(void) {
    compiler = oclcc_compiler_create(NULL);
    test_search_order();
    test_header_paths();
    test_files_read();
    test_no_file_system();
    oclcc_compiler_destroy(compiler);
}
