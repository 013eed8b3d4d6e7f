// RUN: %oclcc -E %s | FileCheck --check-prefixes=CHECK,DEFAULT %s
// RUN: %oclcc -E -cl-std=CL3.1 --target=spirv32 -cl-fast-relaxed-math -cl-ext=-all,+cl_khr_fp64,+cl_acme_x %s \
// RUN:   | FileCheck --check-prefixes=CHECK,OTHER %s
// RUN: env SOURCE_DATE_EPOCH=951827696 %oclcc -E -ffile-prefix-map=%S=/src %s | FileCheck --check-prefix=FIXED %s

// DEFAULT: versions: 120 120 310 8 __FAST_RELAXED_MATH__ 0 1
// OTHER: versions: 310 310 310 4 1 1 __IMAGE_SUPPORT__
versions: __OPENCL_C_VERSION__ __OPENCL_VERSION__ CL_VERSION_3_1 __SIZEOF_POINTER__ __FAST_RELAXED_MATH__ __FINITE_MATH_ONLY__ __IMAGE_SUPPORT__
// DEFAULT: features: 1 1 __opencl_c_pipes cl_acme_x
// OTHER: features: 1 cl_khr_fp16 __opencl_c_pipes 1
features: cl_khr_fp64 cl_khr_fp16 __opencl_c_pipes cl_acme_x
// CHECK: others: __clang__ __GNUC__ 1 (-2147483647-1) __kernel __attribute__((work_group_size_hint(64, 1, 1))) __attribute__((vec_type_hint(int4)))
others: __clang__ __GNUC__ __oclcc__ INT_MIN kernel_exec(64, int4)

// CHECK: queries: 1 1 0 1 0 0 1 0 1 0 1 0
queries: __has_attribute(packed) __has_attribute(__aligned__) __has_attribute(pack) __has_builtin(__builtin_expect) __has_builtin(x) __has_feature(c_static_assert) __has_extension(c_static_assert) __has_c_attribute(gnu::x) __has_warning("-Wundef") __has_warning("-Wx") __is_identifier(x) __is_identifier(int)

#define HERE __LINE__
// CHECK: counts: 0 1 [[@LINE+1]] [[@LINE+1]] 0
counts: __COUNTER__ __COUNTER__ __LINE__ HERE __INCLUDE_LEVEL__
// FIXED: times: "Feb 29 2000" "12:34:56" "Tue Feb 29 12:34:56 2000" "/src/predefined.cl" "predefined.cl"
times: __DATE__ __TIME__ __TIMESTAMP__ __FILE__ __FILE_NAME__

#line 500 "a\\b.cl"
// CHECK: moved: 501 "a\\b.cl"
moved: __LINE__ __FILE__
# 7 "marked.cl" 1
// CHECK: marked: 8 "marked.cl"
marked: __LINE__ __FILE__
