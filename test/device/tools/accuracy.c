// The host of accuracy.cl. It prints each function's worst errors in ulps, and fails if one is
// above its limit. Its settings:
//   SAMPLES=N   random arguments for each function and type, besides the special ones
//   STRIDE=N    the sweep tries every Nth float; 1 tries them all
//   HALF=1      the module was built with -DWITH_HALF
//   PART=I/N    only every Nth function, from the Ith on, so that processes can share a long run
#include "device/tools/references.h"
#include "tools/host.h"

#include <float.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GROUP_SIZE = 64, MPFR_BITS = 80, MOST_SWEEP_ITEMS = 1 << 19 };

typedef struct {
    const char *name;
    Arguments arguments;
    double limits[3], low, high;
} Row;

static const Row rows[] = {
#define FUNCTION(name, call, value, arguments, for_half, for_float, for_double, low, high)         \
    {#name, arguments, {for_half, for_float, for_double}, low, high},
#include "device/Inputs/functions.def"
};

static const Format formats[] = {{11, -14, 65504}, {24, -126, FLT_MAX}, {53, -1022, DBL_MAX}};

// A double4 of the kernel's.
typedef struct {
    double x, y, outcome, result;
} Sample;

typedef struct {
    const Host *host;
    cl_kernel kernel;
    Function function;
    uint64_t random;
} Trial;

static uint64_t random_bits(Trial *trial) {
    trial->random = trial->random * 6364136223846793005U + 1442695040888963407U;
    return trial->random ^ trial->random >> 29;
}

static double uniform(Trial *trial, double low, double high) {
    return low + (high - low) * ldexp((double)(random_bits(trial) >> 11), -53);
}

static double with_exponent(Trial *trial, int low, int high) {
    double x = ldexp(uniform(trial, 1, 2), (int)floor(uniform(trial, low, high)));
    return random_bits(trial) >> 62 ? x : -x;
}

static double random_argument(Trial *trial, Format format) {
    const Row *row = &rows[trial->function];
    double dense = uniform(trial, row->low, row->high);
    switch (random_bits(trial) >> 61) {
    case 0:
        return with_exponent(trial, format.lowest_exponent - format.precision,
                             2 - format.lowest_exponent);
    case 1: return with_exponent(trial, -format.precision, format.precision);
    case 2: return with_exponent(trial, -3, 11);
    case 3: return rint(2 * dense) / 2 + with_exponent(trial, -format.precision, 0);
    case 4: return rint(with_exponent(trial, 0, format.precision)) * acos(0);
    default: return dense;
    }
}

static double random_partner(Trial *trial, Format format, double x) {
    Arguments arguments = rows[trial->function].arguments;
    if (arguments == X_AND_N) return with_exponent(trial, 0, 12);
    if (arguments == X_AND_Y)
        return random_bits(trial) >> 63 ? random_argument(trial, format)
                                        : x * with_exponent(trial, -25, 3);
    double y =
        uniform(trial, format.lowest_exponent - format.precision - 1, 3 - format.lowest_exponent) /
        log2(fabs(x));
    return x < 0 ? rint(y) : y;
}

enum { SPECIAL_COUNT = 36 };

static double special_argument(size_t index, Format format) {
    double smallest = ldexp(1, format.lowest_exponent), epsilon = ldexp(1, 1 - format.precision);
    const double magnitudes[SPECIAL_COUNT / 2] = {
        0, INFINITY, NAN, smallest * epsilon, smallest * (1 - epsilon), smallest, format.largest,
        0.5 - epsilon / 4, 0.5, 1 - epsilon / 2, 1, 1 + epsilon, 1.5, 2, 3, 1 / epsilon + 1,
        log(format.largest),
        // The double nearest to a multiple of pi/2 (Muller, "Elementary Functions"), or INT_MAX.
        format.precision == 53 ? ldexp(6381956970095103, 797) : INT_MAX};
    return index % 2 ? -magnitudes[index / 2] : magnitudes[index / 2];
}

static size_t special_count(const Row *row) {
    return row->arguments == X_ONLY ? SPECIAL_COUNT : SPECIAL_COUNT * SPECIAL_COUNT;
}

static Sample make_sample(Trial *trial, Format format, size_t index) {
    const Row *row = &rows[trial->function];
    bool is_special = index < special_count(row);
    double x = to_format(is_special ? special_argument(index % SPECIAL_COUNT, format)
                                    : random_argument(trial, format),
                         format);
    double y = is_special ? special_argument(index / SPECIAL_COUNT, format)
                          : random_partner(trial, format, x);
    bool is_int = row->arguments == X_AND_N || row->arguments == X_TO_N;
    return (Sample){.x = x,
                    .y = is_int ? trunc(fmin(fmax(y, INT_MIN), INT_MAX)) : to_format(y, format)};
}

// The function for double that a sweep compares with.
static Function reference_of(Function function) {
    const char *name = rows[function].name + (is_only_for_float(function) ? strlen("half_") : 0);
    Function reference = 0;
    while (strcmp(rows[reference].name, name) != 0) reference++;
    return reference;
}

static void launch(const Trial *trial, Task task, Sample *samples, size_t items, cl_uint count,
                   cl_uint stride) {
    const Host *host = trial->host;
    cl_mem buffer = host_buffer(host, samples, items * sizeof *samples);
    host_set_memory(trial->kernel, 0, buffer);
    cl_uint values[] = {trial->function,
                        reference_of(trial->function),
                        rows[trial->function].arguments,
                        task,
                        count,
                        stride};
    for (cl_uint i = 0; i < sizeof values / sizeof *values; i++)
        CHECK_CL(clSetKernelArg(trial->kernel, i + 1, sizeof *values, &values[i]));
    CHECK_CL(clEnqueueNDRangeKernel(host->queue, trial->kernel, 1, NULL, &items,
                                    &(size_t){GROUP_SIZE}, 0, NULL, NULL));
    host_read(host, buffer, samples, items * sizeof *samples);
    CHECK_CL(clReleaseMemObject(buffer));
}

// Where an argument is 0 or infinite, C99 and OpenCL C prescribe the result.
static bool is_prescribed(const Row *row, Sample sample) {
    if (!strcmp(row->name, "length") || !strcmp(row->name, "normalize")) return false;
    bool has_y = row->arguments != X_ONLY;
    return sample.x == 0 || isinf(sample.x) || (has_y && (sample.y == 0 || isinf(sample.y)));
}

// Turns the outcome from a result into an error.
static void measure_sample(Function function, Format format, Sample *sample) {
    MPFR_DECL_INIT(x, DBL_MANT_DIG);
    MPFR_DECL_INIT(y, DBL_MANT_DIG);
    MPFR_DECL_INIT(exact, MPFR_BITS);
    mpfr_set_d(x, sample->x, MPFR_RNDN);
    mpfr_set_d(y, sample->y, MPFR_RNDN);
    exact_value(function, format, exact, x, y, (int)fmin(fmax(sample->y, INT_MIN), INT_MAX));

    double wanted = mpfr_get_d(exact, MPFR_RNDN), correction = 0;
    if (isfinite(wanted)) {
        int exponent = (int)fmax(ilogb(wanted), format.lowest_exponent);
        mpfr_sub_d(exact, exact, wanted, MPFR_RNDN);
        mpfr_mul_2si(exact, exact, format.precision - 1 - exponent, MPFR_RNDN);
        correction = mpfr_get_d(exact, MPFR_RNDN);
    }
    sample->result = sample->outcome;
    sample->outcome =
        measure_error(function, format, sample->x, sample->result, wanted, correction);
    if (sample->outcome > 0.5 && is_prescribed(&rows[function], *sample))
        sample->outcome = INFINITY;
}

// Frees the samples.
static Sample worst_of(Sample *samples, size_t count) {
    Sample worst = samples[0];
    for (size_t i = 0; i < count; i++) {
        CHECK(samples[i].outcome >= 0);
        if (samples[i].outcome > worst.outcome) worst = samples[i];
    }
    free(samples);
    return worst;
}

static size_t whole_groups(size_t items) {
    return (items + GROUP_SIZE - 1) / GROUP_SIZE * GROUP_SIZE;
}

static Sample try_samples(Trial *trial, Task task, size_t random_count) {
    size_t count = whole_groups(special_count(&rows[trial->function]) + random_count);
    Sample *samples = calloc(count, sizeof *samples);
    CHECK(samples);
    for (size_t i = 0; i < count; i++) samples[i] = make_sample(trial, formats[task], i);
    launch(trial, task, samples, count, 1, 0);
    for (size_t i = 0; i < count; i++) measure_sample(trial->function, formats[task], &samples[i]);
    return worst_of(samples, count);
}

static Sample sweep(const Trial *trial, cl_uint stride) {
    uint64_t total = ((uint64_t)UINT32_MAX + stride) / stride;
    size_t items = total < MOST_SWEEP_ITEMS ? whole_groups(total) : MOST_SWEEP_ITEMS;
    Sample *samples = calloc(items, sizeof *samples);
    CHECK(samples);
    launch(trial, TASK_SWEEP, samples, items, (cl_uint)((total + items - 1) / items), stride);
    return worst_of(samples, items);
}

static bool applies(Function function, Task task, bool has_half) {
    if (task == TASK_SWEEP) return function != FUNCTION_nextafter;
    return task == TASK_FLOAT ||
           (!is_only_for_float(function) && (has_half || task == TASK_DOUBLE));
}

static const char *setting_or(char **settings, const char *name, const char *otherwise) {
    const char *text = host_setting(settings, name, 0);
    return text ? text : otherwise;
}

static bool try_function(Trial *trial, char **settings) {
    static const char *const tasks[] = {"half", "float", "double", "the sweep"};
    size_t samples = strtoul(setting_or(settings, "SAMPLES", "1000"), NULL, 10);
    cl_uint stride = (cl_uint)strtoul(setting_or(settings, "STRIDE", "500009"), NULL, 10);
    CHECK(stride > 0);
    const Row *row = &rows[trial->function];
    char cells[TASK_SWEEP + 1][32] = {""};
    bool has_passed = true;
    for (Task task = TASK_HALF; task <= TASK_SWEEP; task++) {
        if (!applies(trial->function, task, host_setting(settings, "HALF", 0))) continue;
        Sample worst =
            task == TASK_SWEEP ? sweep(trial, stride) : try_samples(trial, task, samples);
        snprintf(cells[task], sizeof cells[task], "%.2f", worst.outcome);
        if (worst.outcome <= row->limits[task == TASK_SWEEP ? TASK_FLOAT : task]) continue;
        printf("error: in %s, %s(%a, %a) is %a, which is %g ulp off\n", tasks[task], row->name,
               worst.x, worst.y, worst.result, worst.outcome);
        has_passed = false;
    }
    printf("%-16s half %-5s float %-7s double %-5s sweep %s\n", row->name, cells[TASK_HALF],
           cells[TASK_FLOAT], cells[TASK_DOUBLE], cells[TASK_SWEEP]);
    return has_passed;
}

static void test(const Host *host, cl_program program, char **settings) {
    char *slash;
    unsigned first = (unsigned)strtoul(setting_or(settings, "PART", "0/1"), &slash, 10);
    unsigned step = *slash ? (unsigned)strtoul(slash + 1, NULL, 10) : 0;
    CHECK(first < step);
    cl_kernel kernel = host_kernel(program, "test");
    bool has_passed = true;
    for (Function function = first; function < FUNCTION_COUNT; function += step)
        has_passed &= try_function(&(Trial){host, kernel, function, function}, settings);
    CHECK_CL(clReleaseKernel(kernel));
    mpfr_free_cache();
    CHECK(has_passed);
}

int main(int count, char **arguments) {
    (void)count;
    return host_test_modules(arguments, test);
}
