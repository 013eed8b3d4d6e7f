// The host's mistakes, in words. A driver gives only a number for them, or notices nothing.
#include "layer/launch.h"
#include "layer/settings.h"

#include <ctype.h>
#include <inttypes.h>

enum { MOST_LISTED = 12, LONGEST_COMPARED_NAME = 255 };

// Shows a message, if anything was written to it, and only once.
static void finish(SystemText *message, const char *call, const char *file) {
    char *text = system_text_close(message);
    char *line = text && *text ? system_format("%s: error: %s: %s\n", file, call, text) : NULL;
    if (line && layer_is_first_time(line)) {
        fputs(line, stderr);
        TALLY(host_mistakes, 1);
    }
    free(line);
    free(text);
}

// The fewest insertions, deletions and changes of letters between two names, whatever their case.
static size_t edit_distance(const char *first, const char *second) {
    size_t length = strlen(second), row[LONGEST_COMPARED_NAME + 1];
    if (length > LONGEST_COMPARED_NAME) return SIZE_MAX;
    for (size_t j = 0; j <= length; j++) row[j] = j;
    for (; *first; first++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t changed = diagonal + (tolower((unsigned char)*first) !=
                                         tolower((unsigned char)second[j - 1]));
            size_t inserted = 1 + (row[j] < row[j - 1] ? row[j] : row[j - 1]);
            diagonal = row[j];
            row[j] = changed < inserted ? changed : inserted;
        }
    }
    return row[length];
}

static void suggest_kernel(FILE *message, const char *name, const oclcc_kernel **kernels,
                           size_t count) {
    const char *nearest = NULL;
    size_t least = strlen(name) / 3 + 2;
    for (size_t i = 0; i < count; i++) {
        size_t distance = edit_distance(name, kernels[i]->name);
        if (distance >= least) continue;
        least = distance;
        nearest = kernels[i]->name;
    }
    if (nearest) {
        fprintf(message, "; did you mean '%s'?", nearest);
        return;
    }
    fputs(count ? "; the program has" : "; the program has none", message);
    for (size_t i = 0; i < count && i < MOST_LISTED; i++)
        fprintf(message, "%s '%s'", i ? "," : "", kernels[i]->name);
    if (count > MOST_LISTED) fprintf(message, " and %zu more", count - MOST_LISTED);
}

void layer_explain_kernel_name(const Program *program, const char *name) {
    const oclcc_kernel **kernels;
    size_t count;
    if (layer_program_list_kernels(program, &kernels, &count) != CL_SUCCESS) return;
    SystemText message;
    if (system_text_open(&message)) {
        fprintf(message.file, "there is no kernel '%s'", name);
        suggest_kernel(message.file, name, kernels, count);
    }
    finish(&message, "clCreateKernel", program->name);
    free(kernels);
}

// A linked program has no source of its own.
static const char *source_name(const Kernel *kernel) {
    const Binary *binary = layer_binary_find_definition(kernel->binary, kernel->reflection->name);
    return binary ? binary->unit->source.name : kernel->program->name;
}

static void write_argument(FILE *message, const Kernel *kernel, size_t index) {
    const oclcc_argument *argument = kernel->reflection->arguments[index];
    fprintf(message, "argument %zu of '%s', '%s %s',", index, kernel->reflection->name,
            argument->type_name, argument->name);
}

static void write_padding(FILE *message, uint64_t from, uint64_t to) {
    if (from < to) fprintf(message, "\n  %8" PRIu64 " %6" PRIu64 "  (padding)", from, to - from);
}

static void write_layout(FILE *message, const oclcc_struct *structure) {
    fprintf(message, "\n  %s is aligned to %" PRIu64 " bytes and holds:\n    offset   size",
            structure->name, structure->alignment);
    uint64_t end = 0;
    for (size_t i = 0; i < structure->member_count; i++) {
        const oclcc_member *member = structure->members[i];
        write_padding(message, end, member->offset);
        fprintf(message, "\n  %8" PRIu64 " %6" PRIu64 "  %s %s", member->offset, member->size,
                member->type_name, member->name);
        if (member->offset + member->size > end) end = member->offset + member->size;
    }
    write_padding(message, end, structure->size);
}

// A sampler, an image, a pipe and a queue are handles on the host, as a buffer is.
static const char *host_type(const oclcc_argument *argument) {
    switch (argument->kind) {
    case OCLCC_ARGUMENT_SAMPLER: return "cl_sampler";
    case OCLCC_ARGUMENT_QUEUE: return "cl_command_queue";
    default: return "cl_mem";
    }
}

static void judge_argument(FILE *message, const Kernel *kernel, cl_uint index, size_t size,
                           const void *value, cl_int status) {
    const oclcc_argument *argument = kernel->reflection->arguments[index];
    bool is_value = argument->kind == OCLCC_ARGUMENT_VALUE;
    bool is_local = argument->address_space == OCLCC_ADDRESS_LOCAL;
    bool has_right_size = is_local || size == (is_value ? argument->size : sizeof(cl_mem));
    if (status == CL_SUCCESS && has_right_size) return;
    write_argument(message, kernel, index);
    if (is_local) {
        fputs(" points to local memory, so it takes a size above 0 and a null value", message);
    } else if (!has_right_size && is_value) {
        fprintf(message, " has %" PRIu64 " bytes, but the host gave %zu", argument->size, size);
        if (argument->structure) write_layout(message, argument->structure);
    } else if (!has_right_size) {
        fprintf(message, " takes a %s of %zu bytes, but the host gave %zu", host_type(argument),
                sizeof(cl_mem), size);
    } else if (!value) {
        fputs(" needs a value, but the host gave a null pointer", message);
    } else {
        fprintf(message, " was refused by the driver (status %d)", status);
    }
}

void layer_explain_argument(const Kernel *kernel, cl_uint index, size_t size, const void *value,
                            cl_int status) {
    const oclcc_kernel *reflection = kernel->reflection;
    SystemText message;
    if (!reflection->has_source_info || !system_text_open(&message)) return;
    if (index < reflection->argument_count)
        judge_argument(message.file, kernel, index, size, value, status);
    else if (status != CL_SUCCESS)
        fprintf(message.file, "there is no argument %u, because '%s' has only %zu", index,
                reflection->name, reflection->argument_count);
    finish(&message, "clSetKernelArg", source_name(kernel));
}

static void judge_arguments(FILE *message, const Kernel *kernel) {
    const char *separator = "";
    for (size_t i = 0; i < kernel->reflection->argument_count; i++) {
        if (kernel->arguments[i].is_set) continue;
        fputs(separator, message);
        write_argument(message, kernel, i);
        fputs(" was never set", message);
        separator = "; ";
    }
}

static void write_local_size(FILE *message, const Launch *launch) {
    fputs("the local size ", message);
    layer_write_sizes(message, launch->local_size, launch->dimensions);
}

static void judge_local_size(FILE *message, const Kernel *kernel, const Launch *launch) {
    const char *name = kernel->reflection->name;
    size_t work_items = 1, most = SIZE_MAX;
    bool divides = true;
    for (cl_uint i = 0; i < launch->dimensions; i++) {
        size_t size = launch->local_size[i];
        work_items *= size;
        if (!size || launch->global_size[i] % size) divides = false;
    }
    layer_driver->clGetKernelWorkGroupInfo(kernel->entry.handle, launch->device,
                                           CL_KERNEL_WORK_GROUP_SIZE, sizeof most, &most, NULL);
    if (work_items <= most && divides) return;
    write_local_size(message, launch);
    if (work_items > most) {
        fprintf(message, " is too large: '%s' can have %zu work-items in a group", name, most);
        return;
    }
    fprintf(message, " of '%s' does not divide the global size ", name);
    layer_write_sizes(message, launch->global_size, launch->dimensions);
}

static void write_requirement(FILE *message, const Kernel *kernel) {
    const uint32_t *required = kernel->reflection->required_work_group_size;
    fprintf(message, " reqd_work_group_size(%u, %u, %u) of '%s'", required[0], required[1],
            required[2], kernel->reflection->name);
}

static void judge_launch(FILE *message, const Kernel *kernel, const Launch *launch, cl_int status) {
    bool is_bad_size = status == CL_INVALID_WORK_GROUP_SIZE || status == CL_INVALID_WORK_ITEM_SIZE;
    if (status == CL_INVALID_KERNEL_ARGS) {
        judge_arguments(message, kernel);
    } else if (layer_launch_contradicts_source(kernel, launch)) {
        write_local_size(message, launch);
        fputs(" contradicts", message);
        write_requirement(message, kernel);
    } else if (is_bad_size && launch->local_size) {
        judge_local_size(message, kernel, launch);
    } else if (is_bad_size && kernel->reflection->required_work_group_size[0]) {
        fputs("the launch has no local size, but needs the", message);
        write_requirement(message, kernel);
    }
}

void layer_explain_launch(const Kernel *kernel, const Launch *launch, cl_int status) {
    SystemText message;
    if (system_text_open(&message)) judge_launch(message.file, kernel, launch, status);
    finish(&message, "clEnqueueNDRangeKernel", source_name(kernel));
}
