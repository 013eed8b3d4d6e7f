#include "analysis/launch.h"

enum { LIKELY_SUB_GROUP_SIZE = 32 };

static void set_size(Launch *launch, Axis axis, int64_t size) {
    launch->largest[axis] = size;
    launch->is_exact[axis] = true;
}

// Gives 0 if a size is absent, or the group is too large to reason about.
static int64_t count_work_items(const KernelAttributes *attributes) {
    int64_t count = 1;
    for (unsigned d = 0; d < DIMENSION_COUNT; d++) {
        count *= attributes->required_size[d];
        if (count > LARGEST_GROUP) return 0;
    }
    return count;
}

Launch analysis_launch_from(const KernelAttributes *attributes) {
    int64_t items = count_work_items(attributes);
    int64_t width = attributes->sub_group_size <= LARGEST_GROUP ? attributes->sub_group_size : 0;
    Launch launch = {.work_items = items, .sub_group_size = width};
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        launch.largest[axis] = items ? items : LARGEST_GROUP;
        int64_t size = axis_is_dimension(axis) ? attributes->required_size[axis] : 0;
        if (size && size <= LARGEST_GROUP) set_size(&launch, axis, size);
    }
    if (!width) return launch;

    launch.largest[AXIS_IN_SUB_GROUP] = MIN(launch.largest[AXIS_IN_SUB_GROUP], width);
    if (items) {
        launch.is_exact[AXIS_IN_SUB_GROUP] = items <= width || items % width == 0;
        set_size(&launch, AXIS_OF_SUB_GROUP, (items + width - 1) / width);
    }
    return launch;
}

Launch analysis_launch_narrow(Launch launch, Outlook outlook, unsigned dimensions) {
    launch.outlook = outlook;
    for (Axis axis = 0; outlook == OUTLOOK_LIKELY && axis_is_dimension(axis); axis++)
        if (!launch.is_exact[axis] && !(dimensions >> axis & 1)) set_size(&launch, axis, 1);
    return launch;
}

int64_t analysis_launch_smallest(const Launch *launch, Axis axis) {
    if (launch->is_exact[axis]) return launch->largest[axis];
    return launch->outlook != OUTLOOK_ANY && axis_is_dimension(axis) ? MIN(2, launch->largest[axis])
                                                                     : 1;
}

int64_t analysis_launch_sub_group_width(const Launch *launch) {
    if (launch->sub_group_size || launch->outlook != OUTLOOK_LIKELY) return launch->sub_group_size;
    return LIKELY_SUB_GROUP_SIZE;
}

bool analysis_launch_has_whole_rows(const Launch *launch) {
    int64_t width = analysis_launch_sub_group_width(launch);
    if (!launch->is_exact[AXIS_X]) return launch->outlook == OUTLOOK_LIKELY;
    return width && launch->largest[AXIS_X] % width == 0;
}

Level analysis_launch_id_level(const Launch *launch, Axis axis) {
    if (launch->largest[axis] == 1) return LEVEL_UNIFORM;
    if (axis == AXIS_OF_SUB_GROUP) return LEVEL_PER_SUB_GROUP;
    if ((axis == AXIS_Y || axis == AXIS_Z) && analysis_launch_has_whole_rows(launch))
        return LEVEL_PER_SUB_GROUP;
    return LEVEL_PER_WORK_ITEM;
}
