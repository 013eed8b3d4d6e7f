// Stand-ins for the GPU's approximate instructions, so that the bodies can be tested on any driver.
// A driver's own native_ functions may be far less accurate than the GPU's.

//@ helper flush_subnormal
float flush_subnormal(float x) { return fabs(x) < FLT_MIN ? copysign(0.0f, x) : x; }

//@ helper driver_exp2 driver_log2 driver_sqrt driver_rsqrt driver_recip
float driver_exp2(float x) { return exp2(x); }
float driver_log2(float x) { return log2(x); }
float driver_sqrt(float x) { return sqrt(x); }
float driver_rsqrt(float x) { return rsqrt(x); }
float driver_recip(float x) { return 1 / x; }

//@ builtin native_exp2 native_log2 native_sqrt native_rsqrt native_recip : float
#define ESTIMATE_native_exp2 driver_exp2
#define ESTIMATE_native_log2 driver_log2
#define ESTIMATE_native_sqrt driver_sqrt
#define ESTIMATE_native_rsqrt driver_rsqrt
#define ESTIMATE_native_recip driver_recip
float BODY(float x) { return flush_subnormal(JOIN(ESTIMATE_, NAME)(flush_subnormal(x))); }

//@ helper rough_reciprocal rough_rsqrt
// The GPU's estimates for double have 20 bits.
double roughen(double x) { return as_double(as_ulong(x) >> 32 << 32); }
double rough_reciprocal(double x) { return roughen(1 / x); }
double rough_rsqrt(double x) { return roughen(1 / sqrt(x)); }
