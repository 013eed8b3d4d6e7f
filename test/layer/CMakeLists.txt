# The programs do not link oclcc: like any application, they meet it only through the layer.
add_library(test-layer-support STATIC EXCLUDE_FROM_ALL Inputs/application.c Inputs/mock.c)
target_link_libraries(test-layer-support PUBLIC test-support)

file(GLOB programs CONFIGURE_DEPENDS *.c)
foreach(program IN LISTS programs)
  get_filename_component(name "${program}" NAME_WLE)
  oclcc_test_program(layer ${name} test-layer-support)
endforeach()
add_dependencies(test-programs oclcc-run)

add_executable(test-layer-build-sources EXCLUDE_FROM_ALL Inputs/build-sources.c)
set_target_properties(test-layer-build-sources PROPERTIES OUTPUT_NAME build-sources
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test/programs/layer")
target_link_libraries(test-layer-build-sources PRIVATE test-layer-support)
add_dependencies(test-programs test-layer-build-sources)
