// The input is an option string, as clBuildProgram receives it.
#include "target.h"

#include <stdlib.h>
#include <string.h>

// Many options change something about it.
static const char source[] = "#pragma once\n"
                             "#ifndef VALUE\n"
                             "#define VALUE 1.5\n"
                             "#endif\n"
                             "float scale(float x, int unused) { return x * VALUE + x; }\n"
                             "kernel void test(global float *out, int count) {\n"
                             "    int id = get_local_id(0);\n"
                             "    if (id + 1 < count) barrier(CLK_LOCAL_MEM_FENCE);\n"
                             "#ifdef __opencl_c_work_group_collective_functions\n"
                             "    out[0] = work_group_broadcast(out[id], count);\n"
                             "#endif\n"
                             "    out[id] = scale(out[id], sizeof __FILE__ + sizeof __DATE__);\n"
                             "}\n";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *options = calloc(size + 1, 1);
    if (!options) return 0;
    if (size) memcpy(options, data, size);
    oclcc_job *job = target_job(source, sizeof source - 1);
    oclcc_job_add_options(job, options);
    free(options);
    target_build(job);
    return 0;
}
