// RUN: %program
#include "api/helpers.h"

static const char source[] = "#define A 1\n"
                             "#define A 2\n"
                             "kernel void k(global int *values) {\n"
                             "    valuse[0] = 1;\n"
                             "}\n";

static const oclcc_diagnostic *check_record(const oclcc_result *result, size_t index,
                                            oclcc_severity severity, unsigned line,
                                            unsigned column) {
    const oclcc_diagnostic *record = oclcc_result_diagnostic_at(result, index);
    CHECK(record);
    CHECK_EQUAL(record->severity, severity);
    CHECK_STRING(record->file, "input.cl");
    CHECK_EQUAL(record->line, line);
    CHECK_EQUAL(record->column, column);
    CHECK_CONTAINS(oclcc_result_log(result), record->message);
    return record;
}

int main(void) {
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    oclcc_result *result = RUN(oclcc_build, job_for(compiler, "", source), OCLCC_COMPILE_FAILED);
    CHECK(!oclcc_result_data(result) && !oclcc_result_kernel_count(result));
    CHECK_STRING(check_record(result, 0, OCLCC_SEVERITY_WARNING, 2, 9)->warning, "macro-redefined");
    check_record(result, 1, OCLCC_SEVERITY_NOTE, 1, 9);
    const oclcc_diagnostic *error = check_record(result, 2, OCLCC_SEVERITY_ERROR, 4, 5);
    CHECK(!error->warning);
    CHECK_EQUAL(error->fixit_count, 1);
    const oclcc_range *fixit = error->fixits[0];
    CHECK_STRING(fixit->replacement, "values");
    CHECK(fixit->line == 4 && fixit->column == 5 && fixit->end_line == 4);
    CHECK_EQUAL(fixit->end_column, 11);
    CHECK(!oclcc_result_diagnostic_at(result, oclcc_result_diagnostic_count(result)));
    oclcc_result_destroy(result);

    result = RUN(oclcc_build, job_for(compiler, "-bad", source), OCLCC_INVALID_OPTIONS);
    CHECK_EQUAL(oclcc_result_diagnostic_count(result), 1);
    CHECK(!oclcc_result_diagnostic_at(result, 0)->file);
    oclcc_result_destroy(result);
    oclcc_compiler_destroy(compiler);
}
