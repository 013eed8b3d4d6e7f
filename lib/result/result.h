// What a run hands out: its module, messages and reflection.
#ifndef OCLCC_RESULT_RESULT_H
#define OCLCC_RESULT_RESULT_H

#include "ir/ir.h"
#include "result/backend.h"
#include "source/diagnostic.h"
#include "support/handle.h"
#include "system/floating.h"

#include <oclcc/oclcc.h>

// The caller's allocator under a limit, which all the contexts of one run share.
typedef struct {
    Allocator allocator;
    size_t left;
    SystemFloating *caller; // during a run, the environment to call it in; otherwise NULL
} Budget;

struct oclcc_result {
    Context store;
    Budget budget;
    oclcc_format format;
    oclcc_binary_type binary_type;
    unsigned address_bits;
    Backend backend;
    const char *backend_options, *vendor_options; // the same as text
    StringList unknown_options, refused_options;
    char *data;
    size_t size;
    const char *log, *cache_key;
    LIST(oclcc_file *) files;
    LIST(oclcc_diagnostic *) diagnostics;
    LIST(oclcc_kernel *) kernels;
    LIST(oclcc_struct *) structs;
    uint64_t global_variable_size;
    const oclcc_kernel **kernels_by_name; // a hash table, or NULL with no kernel
    size_t kernel_slot_count;
};

// NULL if out of memory. A limit of 0 is none.
oclcc_result *result_create(Allocator allocator, size_t memory_limit);
void result_set_data(oclcc_result *result, oclcc_format format, const void *data, size_t size);
void result_add_diagnostic(oclcc_result *result, const Diagnostic *diagnostic);

// These append kernels and structs. The second reports a malformed module in `cx`, and the third
// returns the compute capability that the module needs.
void result_reflect_unit(oclcc_result *result, const Unit *unit);
void result_reflect_spirv(oclcc_result *result, Context *cx, const char *name, const void *data,
                          size_t size);
unsigned result_reflect_ptx(oclcc_result *result, Context *cx, const char *text, size_t size);
void result_copy_reflection(oclcc_result *result, const oclcc_result *source);
// Adds to global_variable_size.
void result_reflect_module(oclcc_result *result, const IrModule *module);
// A kernel of which only the name is known so far.
oclcc_kernel *result_add_bare_kernel(oclcc_result *result, const char *name);
// Comes after the last kernel is added.
void result_index_kernels(oclcc_result *result);

// Fills a new result from what oclcc_result_save wrote.
oclcc_status result_read(oclcc_result *result, const void *data, size_t size);

#endif
