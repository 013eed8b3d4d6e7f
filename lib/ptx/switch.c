// Finds a switch's case by halving their list. A jump table takes twice as long where a warp
// diverges, and the assembler would make one of any run of tests for equality.
#include "ptx/writer.h"

#include <stdlib.h>

// The values that the tests so far have left, with both ends.
typedef struct {
    uint64_t low, high;
} Range;

static int compare_cases(const void *left, const void *right) {
    uint64_t a = ((const PtxCase *)left)->value, b = ((const PtxCase *)right)->value;
    return (a > b) - (a < b);
}

static void branch_if(PtxWriter *w, const char *test, PtxValue value, uint64_t limit,
                      unsigned label) {
    PtxValue holds =
        ptx_compute(w, PTX_PREDICATE, "setp.%s.u%u %v, %v", test, ptx_width(value.bank), value,
                    ptx_constant(value.bank, (int64_t)limit));
    ptx_emit(w, "@%v bra $L%u", holds, label);
}

static void search_cases(PtxWriter *w, PtxValue value, Range range, const PtxCase *cases,
                         size_t count, unsigned otherwise) {
    if (count < 2) {
        if (range.low == range.high)
            otherwise = cases->label;
        else if (count)
            branch_if(w, "eq", value, cases->value, cases->label);
        ptx_emit(w, "bra $L%u", otherwise);
        return;
    }
    size_t half = count / 2;
    uint64_t middle = cases[half].value;
    unsigned upper = ptx_new_label(w);
    branch_if(w, "ge", value, middle, upper);
    search_cases(w, value, (Range){range.low, middle - 1}, cases, half, otherwise);
    ptx_place_label(w, upper);
    search_cases(w, value, (Range){middle, range.high}, cases + half, count - half, otherwise);
}

void ptx_choose_case(PtxWriter *w, PtxValue value, PtxCase *cases, size_t count,
                     unsigned otherwise) {
    qsort(cases, count, sizeof *cases, compare_cases);
    search_cases(w, value, (Range){0, UINT64_MAX}, cases, count, otherwise);
}
