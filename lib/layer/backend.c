#include "layer/backend.h"

#include "layer/profile.h"

#include <stdio.h>

cl_program layer_backend_create_program(cl_context context, cl_device_id device,
                                        const Binary *binary, cl_int *status) {
    clCreateProgramWithILKHR_fn create = layer_driver->clCreateProgramWithIL;
    if (layer_device_opencl_version(device) < 210) { // then it is an extension
        cl_platform_id platform = NULL;
        layer_driver->clGetDeviceInfo(device, CL_DEVICE_PLATFORM, sizeof platform, &platform, NULL);
        create =
            (clCreateProgramWithILKHR_fn)layer_driver->clGetExtensionFunctionAddressForPlatform(
                platform, "clCreateProgramWithILKHR");
        if (!create) return created(NULL, CL_INVALID_OPERATION, status);
    }
    return create(context, oclcc_result_data(binary->result), oclcc_result_size(binary->result),
                  status);
}

// Drivers differ on whether they take a module with no kernel, and nothing would use it.
static bool awaits_driver(const Build *build) {
    return !build->built && oclcc_result_kernel_count(layer_build_executable(build)) > 0;
}

// A stored binary has options of its own, to which its build may add.
static DriverOptions options_of(const Build *build, cl_device_id device) {
    bool must_be_uniform = true;
    const oclcc_kernel *kernel;
    for (size_t i = 0; (kernel = oclcc_result_kernel_at(build->binary->result, i)); i++)
        if (!kernel->needs_uniform_work_groups) must_be_uniform = false;
    DriverOptions options = build->binary->options | layer_options_parse(build->options);
    return layer_options_for_work_groups(options, must_be_uniform,
                                         layer_device_opencl_version(device));
}

static bool are_alike(const Binary *first, const Binary *second) {
    size_t size = oclcc_result_size(first->result);
    return first->options == second->options && size == oclcc_result_size(second->result) &&
           memcmp(oclcc_result_data(first->result), oclcc_result_data(second->result), size) == 0;
}

static void log_refusal(Build *build, cl_program program, cl_device_id device, cl_int status) {
    char heading[80];
    snprintf(heading, sizeof heading, "error: the driver refused the SPIR-V module (status %d)\n",
             status);
    layer_build_add_to_log(build, heading);
    size_t size = 0;
    if (program)
        layer_driver->clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    char *log = size ? calloc(size + 1, 1) : NULL;
    if (log)
        layer_driver->clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, size, log, NULL);
    layer_build_add_to_log(build, log);
    free(log);
}

// Builds the first of `builds`, together with the later ones that are like it.
static cl_int build_group(cl_context context, cl_uint count, const cl_device_id *devices,
                          Build *builds, cl_device_id *group) {
    const Binary *binary = builds[0].binary;
    cl_uint size = 0;
    for (cl_uint i = 0; i < count; i++)
        if (awaits_driver(&builds[i]) && are_alike(binary, builds[i].binary))
            group[size++] = devices[i];

    char options[DRIVER_OPTIONS_CAPACITY];
    layer_options_spell(options_of(&builds[0], devices[0]), options);
    cl_int status;
    cl_program program = layer_backend_create_program(context, devices[0], binary, &status);
    if (program) status = layer_driver->clBuildProgram(program, size, group, options, NULL, NULL);

    for (cl_uint i = 0, member = 0; member < size; i++) {
        if (devices[i] != group[member]) continue;
        member++;
        if (status == CL_SUCCESS) {
            layer_driver->clRetainProgram(program);
            builds[i].built = program;
        } else {
            builds[i].status = CL_BUILD_ERROR;
            log_refusal(&builds[i], program, devices[i], status);
        }
    }
    if (program) layer_driver->clReleaseProgram(program);
    return status;
}

cl_int layer_backend_build(cl_context context, cl_uint count, const cl_device_id *devices,
                           Build *builds) {
    cl_device_id *group = calloc(count, sizeof *group);
    cl_int first_error = CL_SUCCESS;
    for (cl_uint i = 0; i < count; i++) {
        if (!awaits_driver(&builds[i])) continue;
        cl_int status = group ? build_group(context, count - i, devices + i, builds + i, group)
                              : CL_OUT_OF_HOST_MEMORY;
        if (status != CL_SUCCESS) builds[i].status = CL_BUILD_ERROR;
        if (first_error == CL_SUCCESS) first_error = status;
    }
    free(group);
    return first_error;
}

// Reads the driver's own binary for one device of a program that it has built.
static cl_int read_native_binary(cl_program built, cl_device_id device, size_t *size,
                                 unsigned char **bytes) {
    cl_uint count = 0;
    layer_driver->clGetProgramInfo(built, CL_PROGRAM_NUM_DEVICES, sizeof count, &count, NULL);
    if (!count) return CL_INVALID_PROGRAM_EXECUTABLE;
    cl_device_id devices[count];
    size_t sizes[count];
    unsigned char *binaries[count];
    cl_int status =
        layer_driver->clGetProgramInfo(built, CL_PROGRAM_DEVICES, sizeof devices, devices, NULL);
    if (status == CL_SUCCESS)
        status = layer_driver->clGetProgramInfo(built, CL_PROGRAM_BINARY_SIZES, sizeof sizes, sizes,
                                                NULL);
    if (status != CL_SUCCESS) return status;

    // A null entry should make the driver skip a device, but not every driver knows that.
    for (cl_uint i = 0; i < count; i++)
        if (!(binaries[i] = malloc(sizes[i] + 1))) status = CL_OUT_OF_HOST_MEMORY;
    if (status == CL_SUCCESS)
        status = layer_driver->clGetProgramInfo(built, CL_PROGRAM_BINARIES, sizeof binaries,
                                                binaries, NULL);
    for (cl_uint i = 0; i < count; i++) {
        if (devices[i] == device && !*bytes) {
            *size = sizes[i];
            *bytes = binaries[i];
        } else {
            free(binaries[i]);
        }
    }
    return status;
}

// A program from SPIR-V has one module for all its devices. So where the modules differ, the
// driver's own binaries of the separate builds are put together in a new program.
static cl_program join_builds(const Program *program, cl_int *status) {
    cl_device_id devices[program->device_count];
    size_t sizes[program->device_count];
    unsigned char *binaries[program->device_count];
    DriverOptions common = 0;
    cl_uint count = 0;
    *status = CL_SUCCESS;
    for (cl_uint i = 0; i < program->device_count && *status == CL_SUCCESS; i++) {
        const Build *build = &program->builds[i];
        if (!build->built) continue;
        DriverOptions own = options_of(build, program->devices[i]);
        common = count ? layer_options_combine(common, own) : own;
        devices[count] = program->devices[i];
        binaries[count] = NULL;
        *status = read_native_binary(build->built, devices[count], &sizes[count], &binaries[count]);
        count++;
    }

    cl_program joined = NULL;
    if (count && *status == CL_SUCCESS)
        joined =
            layer_driver->clCreateProgramWithBinary(program->context, count, devices, sizes,
                                                    (const unsigned char **)binaries, NULL, status);
    for (cl_uint i = 0; i < count; i++) free(binaries[i]);
    if (!joined) return NULL;
    char options[DRIVER_OPTIONS_CAPACITY];
    layer_options_spell(common, options);
    *status = layer_driver->clBuildProgram(joined, 0, NULL, options, NULL, NULL);
    if (*status == CL_SUCCESS) return joined;
    layer_driver->clReleaseProgram(joined);
    return NULL;
}

cl_program layer_backend_executable(Program *program, cl_int *status) {
    cl_program shared = NULL;
    for (cl_uint i = 0; i < program->device_count && !program->joined; i++) {
        cl_program built = program->builds[i].built;
        if (!shared) shared = built;
        if (built && built != shared && !(program->joined = join_builds(program, status)))
            return NULL;
    }
    return program->joined ? program->joined : shared;
}
