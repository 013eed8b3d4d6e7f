#include "layer/backend.h"

#include "layer/cache.h"
#include "layer/device.h"

static cl_program create_with_binaries(cl_context context, cl_uint count,
                                       const cl_device_id *devices, const Bytes *binaries,
                                       cl_int *status) {
    size_t sizes[count];
    const unsigned char *data[count];
    for (cl_uint i = 0; i < count; i++) {
        sizes[i] = binaries[i].size;
        data[i] = binaries[i].data;
    }
    return layer_driver->clCreateProgramWithBinary(context, count, devices, sizes, data, NULL,
                                                   status);
}

cl_program layer_backend_create_program(cl_context context, cl_uint count,
                                        const cl_device_id *devices, const Binary *binary,
                                        cl_int *status) {
    const void *module = oclcc_result_data(binary->result);
    size_t size = oclcc_result_size(binary->result);
    if (oclcc_result_format(binary->result) == OCLCC_FORMAT_PTX) {
        Bytes texts[count]; // with their NUL, like the driver's own
        for (cl_uint i = 0; i < count; i++) texts[i] = (Bytes){(unsigned char *)module, size + 1};
        return create_with_binaries(context, count, devices, texts, status);
    }
    clCreateProgramWithILKHR_fn create = layer_driver->clCreateProgramWithIL;
    if (layer_device_version(devices[0], CL_DEVICE_VERSION) < 210) { // then it is an extension
        create =
            (clCreateProgramWithILKHR_fn)layer_driver->clGetExtensionFunctionAddressForPlatform(
                layer_device_platform(devices[0]), "clCreateProgramWithILKHR");
        if (!create) return created(NULL, CL_INVALID_OPERATION, status);
    }
    return create(context, module, size, status);
}

// One driver lists the parent of the sub-devices that a program is for. Returns `count` for none.
static size_t index_of(cl_device_id device, const cl_device_id *devices, size_t count) {
    for (; device; device = layer_device_parent(device))
        for (size_t i = 0; i < count; i++)
            if (devices[i] == device) return i;
    return count;
}

static Bytes read_driver_binary(cl_program built, cl_device_id device) {
    cl_api_clGetProgramInfo get = layer_driver->clGetProgramInfo;
    cl_uint count = 0;
    get(built, CL_PROGRAM_NUM_DEVICES, sizeof count, &count, NULL);
    if (!count) return (Bytes){0};
    cl_device_id devices[count];
    size_t sizes[count];
    unsigned char *buffers[count];
    if (get(built, CL_PROGRAM_DEVICES, sizeof devices, devices, NULL) != CL_SUCCESS ||
        get(built, CL_PROGRAM_BINARY_SIZES, sizeof sizes, sizes, NULL) != CL_SUCCESS)
        return (Bytes){0};

    // A null entry should make the driver skip a device, but not every driver knows that. Intel's
    // needs one for each device that has no binary.
    bool is_whole = true;
    for (cl_uint i = 0; i < count; i++) {
        buffers[i] = sizes[i] ? malloc(sizes[i]) : NULL;
        if (sizes[i] && !buffers[i]) is_whole = false;
    }
    if (is_whole)
        is_whole = get(built, CL_PROGRAM_BINARIES, sizeof buffers, buffers, NULL) == CL_SUCCESS;
    size_t wanted = is_whole ? index_of(device, devices, count) : count;
    for (cl_uint i = 0; i < count; i++)
        if (i != wanted) free(buffers[i]);
    return wanted < count ? (Bytes){buffers[wanted], sizes[wanted]} : (Bytes){0};
}

Bytes layer_backend_driver_binary(Build *build, cl_device_id device) {
    if (build->built && !build->driver_binary.data)
        build->driver_binary = read_driver_binary(build->built, device);
    return build->driver_binary;
}

// Builds with the same module and options, which the driver builds as one program.
typedef struct {
    cl_context context;
    cl_uint count;
    cl_device_id *devices;
    Build **builds;
    char *options; // the standard ones and the vendor's
    bool lacks_vendor_options;
} Group;

// From the driver's binaries, or from the module if those are NULL. It returns the program even if
// the build fails, for its log.
static cl_program create_and_build(const Group *group, const Bytes *binaries, const char *options,
                                   cl_int *status) {
    cl_program program =
        binaries
            ? create_with_binaries(group->context, group->count, group->devices, binaries, status)
            : layer_backend_create_program(group->context, group->count, group->devices,
                                           group->builds[0]->binary, status);
    if (program)
        *status = layer_driver->clBuildProgram(program, group->count, group->devices, options, NULL,
                                               NULL);
    return program;
}

// An application may pass one vendor's options to every driver, and oclcc has accepted them. The
// second try needs a new program, because Intel's driver fails every later build of the first.
static cl_program build_in_driver(Group *group, const Bytes *binaries, cl_int *status) {
    const Build *build = group->builds[0];
    cl_program program = create_and_build(group, binaries, group->options, status);
    group->lacks_vendor_options = *status == CL_INVALID_BUILD_OPTIONS && *build->vendor_options;
    if (!group->lacks_vendor_options) return program;
    if (program) layer_driver->clReleaseProgram(program);
    return create_and_build(group, binaries, build->driver_options, status);
}

static CacheKey cache_key(const Group *group, cl_uint member) {
    const oclcc_result *result = group->builds[0]->binary->result;
    return (CacheKey){group->devices[member], group->options, oclcc_result_data(result),
                      oclcc_result_size(result)};
}

// NULL unless the cache has a binary for every device, and the driver takes them.
static cl_program build_from_cache(Group *group) {
    Bytes binaries[group->count];
    cl_uint found = 0;
    for (; found < group->count && layer_cache_is_on(group->devices[found]); found++) {
        CacheKey key = cache_key(group, found);
        binaries[found] = layer_cache_load(&key);
        if (!binaries[found].data) break;
    }
    cl_int status;
    cl_program program = found == group->count ? build_in_driver(group, binaries, &status) : NULL;
    if (program && status != CL_SUCCESS) {
        layer_driver->clReleaseProgram(program);
        program = NULL;
    }
    for (cl_uint i = 0; i < found; i++) {
        group->builds[i]->is_from_cache = program != NULL;
        if (program)
            group->builds[i]->driver_binary = binaries[i];
        else
            free(binaries[i].data);
    }
    return program;
}

static void store_in_cache(const Group *group, cl_uint member) {
    Build *build = group->builds[member];
    if (build->is_from_cache || !layer_cache_is_on(group->devices[member])) return;
    CacheKey key = cache_key(group, member);
    Bytes binary = layer_backend_driver_binary(build, key.device);
    if (binary.data) layer_cache_store(&key, binary);
}

static void add_line_to_log(Build *build, char *line) {
    layer_build_add_to_log(build, line);
    free(line);
}

static void add_driver_log(Build *build, cl_program program, cl_device_id device) {
    cl_api_clGetProgramBuildInfo get = layer_driver->clGetProgramBuildInfo;
    size_t size = 0;
    if (program) get(program, device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    char *log = size ? calloc(size + 2, 1) : NULL;
    if (!log) return;
    get(program, device, CL_PROGRAM_BUILD_LOG, size, log, NULL);
    size = strlen(log);
    if (size && log[size - 1] != '\n') log[size] = '\n';
    add_line_to_log(build, log);
}

static void accept_build(const Group *group, cl_uint member, cl_program program) {
    Build *build = group->builds[member];
    layer_driver->clRetainProgram(program);
    build->built = program;
    if (group->lacks_vendor_options)
        add_line_to_log(build, system_format("note: the driver does not take '%s', so it built "
                                             "without\n",
                                             build->vendor_options));
    else if (*build->vendor_options) // such as -cl-nv-verbose, which asks for it
        add_driver_log(build, program, group->devices[member]);
    store_in_cache(group, member);
}

static void refuse_build(const Group *group, cl_uint member, cl_program program, cl_int status) {
    Build *build = group->builds[member];
    bool is_ptx = oclcc_result_format(build->binary->result) == OCLCC_FORMAT_PTX;
    build->status = CL_BUILD_ERROR;
    build->error_count++;
    add_line_to_log(build, system_format("error: the driver refused the %s module (status %d)\n",
                                         is_ptx ? "PTX" : "SPIR-V", status));
    add_driver_log(build, program, group->devices[member]);
}

static cl_int build_group(Group *group) {
    const Build *first = group->builds[0];
    const Binary *binary = first->binary;
    group->options = layer_options_join(first->driver_options, first->vendor_options);
    cl_int status = group->options ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY;
    cl_program program = group->options ? build_from_cache(group) : NULL;
    if (group->options && !program) program = build_in_driver(group, NULL, &status);
    // Drivers differ on whether they take a module with no kernel. It is only built for its binary.
    bool is_needed = oclcc_result_kernel_count(binary->result) > 0;
    for (cl_uint i = 0; i < group->count; i++) {
        if (status == CL_SUCCESS)
            accept_build(group, i, program);
        else if (is_needed)
            refuse_build(group, i, program, status);
    }
    if (program) layer_driver->clReleaseProgram(program);
    free(group->options);
    return is_needed ? status : CL_SUCCESS;
}

static bool awaits_driver(const Build *build) {
    return !build->built && layer_build_executable(build);
}

static bool are_alike(const Build *first, const Build *second) {
    const oclcc_result *one = first->binary->result, *other = second->binary->result;
    return strcmp(first->driver_options, second->driver_options) == 0 &&
           strcmp(first->vendor_options, second->vendor_options) == 0 &&
           oclcc_result_size(one) == oclcc_result_size(other) &&
           memcmp(oclcc_result_data(one), oclcc_result_data(other), oclcc_result_size(one)) == 0;
}

cl_int layer_backend_build(cl_context context, cl_uint count, const cl_device_id *devices,
                           Build *builds) {
    cl_device_id group_devices[count];
    Build *group_builds[count];
    cl_int first_error = CL_SUCCESS;
    for (cl_uint i = 0; i < count; i++) {
        Group group = {.context = context, .devices = group_devices, .builds = group_builds};
        for (cl_uint j = i; j < count && awaits_driver(&builds[i]); j++) {
            if (!awaits_driver(&builds[j]) || !are_alike(&builds[i], &builds[j])) continue;
            group_devices[group.count] = devices[j];
            group_builds[group.count++] = &builds[j];
        }
        cl_int status = group.count ? build_group(&group) : CL_SUCCESS;
        if (first_error == CL_SUCCESS) first_error = status;
    }
    return first_error;
}

// A program from a module has the same one for all its devices. So where the builds were apart, the
// driver's own binaries of them are put together in a new program.
static cl_program join_builds(Program *program, cl_int *status) {
    cl_device_id devices[program->device_count];
    Bytes binaries[program->device_count];
    const char *options = NULL;
    cl_uint count = 0;
    for (cl_uint i = 0; i < program->device_count; i++) {
        Build *build = &program->builds[i];
        if (!build->built) continue;
        if (!options) options = build->driver_options;
        devices[count] = program->devices[i];
        binaries[count] = layer_backend_driver_binary(build, program->devices[i]);
        if (!binaries[count++].data) return created(NULL, CL_OUT_OF_RESOURCES, status);
    }
    if (!count) return created(NULL, CL_INVALID_PROGRAM_EXECUTABLE, status);
    cl_program joined = create_with_binaries(program->context, count, devices, binaries, status);
    if (!joined) return NULL;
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
