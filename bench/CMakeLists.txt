# bench/run builds this when it needs it.
find_package(Threads REQUIRED)
add_executable(oclcc-benchmark EXCLUDE_FROM_ALL library.c)
target_compile_definitions(oclcc-benchmark PRIVATE _GNU_SOURCE)
target_link_libraries(oclcc-benchmark PRIVATE oclcc_shared Threads::Threads)
