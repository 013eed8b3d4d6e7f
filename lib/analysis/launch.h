// What a kernel's attributes tell about the shape of its work-groups.
#ifndef OCLCC_ANALYSIS_LAUNCH_H
#define OCLCC_ANALYSIS_LAUNCH_H

#include "ast/ast.h"

// How widely a value can differ within one work-group. Levels are ranks: the greater is the wider.
typedef enum { LEVEL_UNIFORM, LEVEL_PER_SUB_GROUP, LEVEL_PER_WORK_ITEM } Level;

// Along each axis a work-item has an id, which is below that axis's size.
typedef enum {
    AXIS_X,
    AXIS_Y,
    AXIS_Z,
    AXIS_IN_SUB_GROUP, // get_sub_group_local_id and get_sub_group_size
    AXIS_OF_SUB_GROUP, // get_sub_group_id and get_num_sub_groups
    AXIS_COUNT,
    AXIS_NONE = AXIS_COUNT,
} Axis;

enum { DIMENSION_COUNT = 3 };

// Such an axis has its dimension's number.
static inline bool axis_is_dimension(Axis axis) { return (unsigned)axis < DIMENSION_COUNT; }

// Far above what any device with collectives allows.
enum { LARGEST_GROUP = 1 << 20 };

// Which launches the checks have in mind.
typedef enum {
    OUTLOOK_ANY,
    OUTLOOK_SEVERAL, // those in which each unknown size is at least 2
    // Besides, the dimensions that the kernel gives no sign of using have size 1, sub-groups lie
    // within rows, and a loop that steps by a constant from the local id steps by the size.
    OUTLOOK_LIKELY,
} Outlook;

typedef struct {
    Outlook outlook;
    int64_t largest[AXIS_COUNT]; // the most that each size can be
    bool is_exact[AXIS_COUNT];   // and whether it is exactly that
    int64_t work_items;          // in a work-group; 0 if unknown
    int64_t sub_group_size;      // of all sub-groups but the last; 0 if unknown
} Launch;

Launch analysis_launch_from(const KernelAttributes *attributes);

// `dimensions` has a bit for each that the kernel gives a sign of using.
Launch analysis_launch_narrow(Launch launch, Outlook outlook, unsigned dimensions);

// The least that an axis's size can be.
int64_t analysis_launch_smallest(const Launch *launch, Axis axis);

// The size of sub-groups that ids are measured against; 0 if there is none.
int64_t analysis_launch_sub_group_width(const Launch *launch);

// Whether no sub-group spans two rows of the work-group. Devices fill sub-groups in the order of
// the linear id.
bool analysis_launch_has_whole_rows(const Launch *launch);

Level analysis_launch_id_level(const Launch *launch, Axis axis);

#endif
