// Reflection is the same after a build, a link, saving and loading, and loading what format
// version 1 stored.
// RUN: base64 -d %S/Inputs/reflected-version-1.base64 > %t.old
// RUN: %program %S/Inputs/reflected.cl %t.old %t.new
//
// The digest in the header is the SHA-256 of the rest.
// RUN: head -c 41 %t.new | tail -c 32 | od -An -v -tx1 | tr -d ' \n' > %t.digest
// RUN: tail -c +42 %t.new | sha256sum | grep -f %t.digest
#include "api/helpers.h"

#include <stdio.h>

#define GLOBAL OCLCC_ADDRESS_GLOBAL
#define PRIVATE OCLCC_ADDRESS_PRIVATE
#define NO_ACCESS OCLCC_ACCESS_NONE

static const oclcc_argument first_arguments[] = {
    {"shapes", "struct Shape*", OCLCC_ARGUMENT_POINTER, GLOBAL, NO_ACCESS,
     OCLCC_TYPE_CONST | OCLCC_TYPE_RESTRICT, 8, 8, 16, NULL, "struct"},
    {"table", "float*", OCLCC_ARGUMENT_POINTER, OCLCC_ADDRESS_CONSTANT, NO_ACCESS, OCLCC_TYPE_CONST,
     8, 8, 4, NULL, "float"},
    {"scratch", "uint*", OCLCC_ARGUMENT_POINTER, OCLCC_ADDRESS_LOCAL, NO_ACCESS,
     OCLCC_TYPE_VOLATILE, 8, 8, 4, NULL, "uint"},
    {"origin", "Point", OCLCC_ARGUMENT_VALUE, PRIVATE, NO_ACCESS, 0, 32, 16, 0, NULL, "struct"},
    {"count", "Count", OCLCC_ARGUMENT_VALUE, PRIVATE, NO_ACCESS, 0, 4, 4, 0, NULL, "uint"},
    {"v", "float3", OCLCC_ARGUMENT_VALUE, PRIVATE, NO_ACCESS, 0, 16, 16, 0, NULL, "float3"},
};

static const oclcc_argument second_arguments[] = {
    {"image", "image2d_t", OCLCC_ARGUMENT_IMAGE, GLOBAL, OCLCC_ACCESS_WRITE_ONLY, 0, 8, 8, 0, NULL,
     "opaque"},
    {"sampler", "sampler_t", OCLCC_ARGUMENT_SAMPLER, PRIVATE, NO_ACCESS, 0, 8, 8, 0, NULL,
     "opaque"},
    {"input", "int", OCLCC_ARGUMENT_PIPE, GLOBAL, OCLCC_ACCESS_READ_ONLY, OCLCC_TYPE_PIPE, 8, 8, 0,
     NULL, "int"},
};

static bool is_first_version; // which stored no plain types

static void check_arguments(const oclcc_kernel *kernel, const oclcc_argument *expected,
                            size_t count) {
    CHECK_EQUAL(kernel->argument_count, count);
    for (size_t i = 0; i < count; i++) {
        const oclcc_argument *argument = kernel->arguments[i];
        CHECK_STRING(argument->name, expected[i].name);
        CHECK_STRING(argument->type_name, expected[i].type_name);
        CHECK_EQUAL(argument->kind, expected[i].kind);
        CHECK_EQUAL(argument->address_space, expected[i].address_space);
        CHECK_EQUAL(argument->access, expected[i].access);
        CHECK_EQUAL(argument->type_qualifiers, expected[i].type_qualifiers);
        CHECK_EQUAL(argument->size, expected[i].size);
        CHECK_EQUAL(argument->alignment, expected[i].alignment);
        CHECK_EQUAL(argument->pointee_alignment, expected[i].pointee_alignment);
        CHECK_STRING(argument->plain_type, is_first_version ? "" : expected[i].plain_type);
    }
}

static void check_structs(const oclcc_result *result, const oclcc_kernel *first) {
    const oclcc_struct *shape = first->arguments[0]->structure;
    const oclcc_struct *point = first->arguments[3]->structure;
    CHECK(!first->arguments[1]->structure);
    CHECK(oclcc_result_struct_at(result, point->index) == point);
    CHECK_STRING(point->name, "Point");
    CHECK_STRING(point->members[1]->type_name, "float4");
    CHECK(point->members[1]->offset == 16 && point->members[1]->size == 16);

    CHECK_STRING(shape->name, "struct Shape");
    CHECK(shape->size == 112 && shape->alignment == 16 && shape->member_count == 2);
    CHECK_STRING(shape->members[0]->type_name, "Point[3]");
    CHECK_STRING(shape->members[0]->plain_type, is_first_version ? "" : "struct[3]");
    CHECK(shape->members[0]->structure == point);
    const oclcc_member *anonymous = shape->members[1];
    CHECK(!*anonymous->name && anonymous->offset == 96 && anonymous->structure->is_union);
    CHECK_STRING(anonymous->structure->members[1]->name, "weight");
}

static void check_reflection(const oclcc_result *result, size_t earlier_kernels) {
    CHECK_EQUAL(oclcc_result_kernel_count(result), earlier_kernels + 2);
    const oclcc_kernel *first = oclcc_result_kernel_at(result, earlier_kernels);
    CHECK_STRING(first->name, "first");
    CHECK_STRING(first->attributes, "reqd_work_group_size(8,4,1) vec_type_hint(float4)");
    CHECK(first->required_work_group_size[1] == 4 && !first->work_group_size_hint[0]);
    CHECK_STRING(first->vector_type_hint, "float4");
    CHECK_EQUAL(first->local_memory_size, 36);
    CHECK(first->has_source_info && !first->needs_uniform_work_groups);
    check_arguments(first, first_arguments, COUNT_OF(first_arguments));
    check_structs(result, first);

    const oclcc_kernel *second = oclcc_result_find_kernel(result, "second");
    CHECK_STRING(second->attributes, "work_group_size_hint(16,1,1) intel_reqd_sub_group_size(8)");
    CHECK(second->work_group_size_hint[0] == 16 && second->required_sub_group_size == 8);
    check_arguments(second, second_arguments, COUNT_OF(second_arguments));
    CHECK(!oclcc_result_find_kernel(result, "only_declared"));
}

static oclcc_result *load_file(const oclcc_compiler *compiler, const char *path) {
    size_t size;
    char *saved = check_read_file(path, &size);
    oclcc_result *result;
    CHECK_EQUAL(oclcc_result_load(compiler, saved, size, &result), OCLCC_SUCCESS);
    free(saved);
    return result;
}

static void save_file(const oclcc_result *result, const char *path) {
    size_t size = oclcc_result_save(result, NULL, 0);
    char *saved = malloc(size);
    FILE *file = fopen(path, "wb");
    CHECK(file && fwrite(saved, oclcc_result_save(result, saved, size), 1, file) && !fclose(file));
    free(saved);
}

// The other object has a struct and a kernel, so this one's records all move.
static void check_linked(const oclcc_compiler *compiler, oclcc_result *object) {
    CHECK_EQUAL(oclcc_result_binary_type(object), OCLCC_BINARY_OBJECT);
    check_reflection(object, 0);
    oclcc_result *other =
        COMPILE(compiler, "", "struct S { int i; }; kernel void k(struct S s) {}");
    oclcc_job *job = job_for(compiler, "", NULL);
    oclcc_job_add_object(job, other);
    oclcc_job_add_object(job, object);
    oclcc_result *linked = RUN(oclcc_link, job, OCLCC_SUCCESS);
    oclcc_result_destroy(other);
    oclcc_result_destroy(object);
    check_reflection(linked, 1);
    CHECK(oclcc_result_kernel_at(linked, 0)->needs_uniform_work_groups);
    CHECK_EQUAL(oclcc_result_struct_count(linked), 4);
    oclcc_result_destroy(linked);
}

static void test_called_kernel(const oclcc_compiler *compiler) {
    oclcc_result *result = BUILD(compiler, "-w",
                                 "kernel void inner(void) { local int a[4]; a[0] = 0; }\n"
                                 "void helper(void) { inner(); }\n"
                                 "kernel void outer(void) { local int b; helper(); inner(); }\n");
    CHECK_EQUAL(oclcc_result_find_kernel(result, "inner")->local_memory_size, 16);
    CHECK_EQUAL(oclcc_result_find_kernel(result, "outer")->local_memory_size, 20);
    oclcc_result_destroy(result);
}

int main(int argc, char **argv) {
    CHECK_EQUAL(argc, 4);
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    char *source = check_read_file(argv[1], NULL);
    oclcc_result *object = COMPILE(compiler, "-cl-std=CL2.0", source);
    save_file(object, argv[3]);
    oclcc_result *loaded = load_file(compiler, argv[3]);
    CHECK(same_data(object, loaded));
    check_linked(compiler, object);
    check_linked(compiler, loaded);
    is_first_version = true;
    check_linked(compiler, load_file(compiler, argv[2]));
    test_called_kernel(compiler);
    free(source);
    oclcc_compiler_destroy(compiler);
}
