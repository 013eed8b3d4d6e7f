// With no standard header, a source may bring its own definitions of that header's macros.
// RUN: %verify -cl-no-stdinc %s
// RUN: %verify --prefix=standard %s
#define M_PI_F 3.14f // standard-warning {{'M_PI_F' macro redefined}}
