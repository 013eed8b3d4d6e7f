cmake_minimum_required(VERSION 3.21)
project(broadcast C)

find_package(OpenCL REQUIRED)
find_package(oclcc REQUIRED)

add_executable(broadcast host.c)
target_link_libraries(broadcast PRIVATE OpenCL::OpenCL)
oclcc_add_kernels(broadcast SOURCES offsets.cl OPTIONS -cl-std=CL2.0 EMBED_HOST)
