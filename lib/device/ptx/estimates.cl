// The GPU's approximate instructions that no built-in stands for. They give 20 bits, and take
// subnormal numbers for 0.

//@ helper rough_reciprocal
double rough_reciprocal(double x) {
    double estimate;
    __asm__("rcp.approx.ftz.f64 %0, %1;" : "=d"(estimate) : "d"(x));
    return estimate;
}

//@ helper rough_rsqrt
double rough_rsqrt(double x) {
    double estimate;
    __asm__("rsqrt.approx.ftz.f64 %0, %1;" : "=d"(estimate) : "d"(x));
    return estimate;
}
