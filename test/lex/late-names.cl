// Macros that came after OpenCL C 1.2, or with an extension, never take a name from the user.
// RUN: split-file --leading-lines %s %t
// RUN: %verify -fsyntax-only -cl-std=CL3.0 %t/plain.cl
// RUN: %verify -fsyntax-only %t/old.cl
// RUN: %verify -fsyntax-only -cl-std=CL3.0 -fcl-names=reserved %t/reserved.cl
// RUN: %verify -fsyntax-only -Wfuture-builtin -D_CL_OPTION %t/defined.cl

//--- plain.cl
#if !defined(CLK_sRGB) || CLK_INVALID_QUEUE != -102 || _CL_MAX_WORK_DIM != 3
#error late macros work in conditions
#endif
_Static_assert(2 - CLK_INVALID_QUEUE == 104 && sizeof CLK_SUCCESS == 4, "and in expressions");
global atomic_int counter = ATOMIC_VAR_INIT(1 + 2);

enum { CL_COMPLETE = 7 };
typedef struct { int MAX_WORK_DIM; } Sizes;
int CL_QUEUED(int CL_RUNNING) { return CL_RUNNING; }
#define CLK_sRGB 9
_Static_assert(CL_COMPLETE == 7 && _CL_CL_COMPLETE == 0 && CLK_sRGB == 9, "the user's wins");
_Static_assert(CL_RUNNING == 1, "only in its scope");

void events(void) {
    clk_event_t event = CLK_NULL_EVENT;
    reserve_id_t reservation = CLK_NULL_RESERVE_ID;
    queue_t queue = CLK_NULL_QUEUE;
}

//--- old.cl
#if defined(CLK_SUCCESS) || defined(_CL_CLK_SUCCESS) || defined(_CL_INT_MAX)
#error
#endif
constant int status = CLK_SUCCESS; // expected-error {{-cl-std=CL2.0}}

//--- reserved.cl
#if defined(CLK_SUCCESS) || defined(HALF_DIG) || !defined(_CL_HALF_DIG) || !defined(cl_khr_fp16)
#error
#endif
constant int always = _CL_CLK_SUCCESS + CLK_LOCAL_MEM_FENCE;
constant int digits = HALF_DIG; // expected-error {{#include <opencl/cl_khr_fp16.h>}}
#include <opencl/cl_khr_fp16.h>
_Static_assert(HALF_DIG == 3, "");
constant int status = CLK_SUCCESS; // expected-error {{#include <opencl3.h>}}
#include <opencl3.h>
_Static_assert(CLK_SUCCESS == 0, "");
#if !__has_include(<opencl3.h>) || __has_include(<opencl/cl_khr_nothing.h>)
#error
#endif

//--- defined.cl
#define _CL_HELPERS_H // expected-warning {{reserved for OpenCL C; rename it, for example to 'CL_HELPERS_H'}}
#define __cl_helper // once for a file is enough
#define CLK_SUCCESS 0 // expected-warning {{later version}}
#define ctz(x) 0 // expected-warning {{later version}}
#define popcount(x) 0
