// Shared by the kernel and the host.
#define GROUP_SIZE 8
