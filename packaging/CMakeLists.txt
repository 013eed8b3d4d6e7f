# The installed tree, which works wherever it is moved, and the packages made from it.

include(CMakePackageConfigHelpers)
set(package_directory "${CMAKE_INSTALL_LIBDIR}/cmake/oclcc")

install(TARGETS oclcc oclcc_shared oclcc_static EXPORT oclcc)
install(EXPORT oclcc NAMESPACE oclcc:: FILE oclccTargets.cmake DESTINATION "${package_directory}")
install(DIRECTORY ../include/oclcc TYPE INCLUDE)

file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
set_target_properties(oclcc_offline_compiler PROPERTIES INSTALL_RPATH "$ORIGIN/${bin_to_lib}")
install(TARGETS oclcc_offline_compiler)
if(TARGET oclcc-layer)
  set_target_properties(oclcc-layer PROPERTIES INSTALL_RPATH "$ORIGIN")
  install(TARGETS oclcc-layer DESTINATION
          $<IF:$<BOOL:${WIN32}>,${CMAKE_INSTALL_BINDIR},${CMAKE_INSTALL_LIBDIR}>)
endif()

write_basic_package_version_file(oclccConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES oclccConfig.cmake ../cmake/oclccKernels.cmake
              "${CMAKE_CURRENT_BINARY_DIR}/oclccConfigVersion.cmake"
        DESTINATION "${package_directory}")

foreach(kind BINDIR LIBDIR INCLUDEDIR)
  file(RELATIVE_PATH ${kind} "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_${kind}}")
  string(REGEX REPLACE "/$" "" ${kind} "${${kind}}")
endforeach()
configure_file(oclcc.pc.in oclcc.pc @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/oclcc.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

# The man page takes its options from the command, which a cross build cannot run.
if(NOT CMAKE_CROSSCOMPILING AND NOT WIN32)
  add_custom_command(
    OUTPUT oclcc.1
    COMMAND "${CMAKE_COMMAND}" -DOCLCC=$<TARGET_FILE:oclcc> -DVERSION=${PROJECT_VERSION}
            -P "${CMAKE_CURRENT_SOURCE_DIR}/ManPage.cmake"
    DEPENDS oclcc ManPage.cmake oclcc.1.in
    VERBATIM)
  add_custom_target(oclcc_man_page ALL DEPENDS oclcc.1)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/oclcc.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()
install(FILES oclcc.bash RENAME oclcc
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
set(doc_directory "${CMAKE_INSTALL_DATAROOTDIR}/doc/oclcc")
install(FILES ../LICENSE RENAME copyright DESTINATION "${doc_directory}")
install(FILES ../README.md DESTINATION "${doc_directory}")
install(DIRECTORY ../docs ../examples DESTINATION "${doc_directory}")

if(PROJECT_IS_TOP_LEVEL)
  if(WIN32)
    set(CPACK_GENERATOR ZIP)
  elseif(CMAKE_CROSSCOMPILING OR CMAKE_C_LIBRARY_ARCHITECTURE MATCHES musl)
    set(CPACK_GENERATOR TGZ) # the facts of a Debian package below are the host's
  else()
    set(CPACK_GENERATOR TGZ DEB)
  endif()
  set(CPACK_PACKAGE_CONTACT "The oclcc developers")
  set(CPACK_PACKAGE_DESCRIPTION "Compiles OpenCL C to SPIR-V, PTX or LLVM IR, as a command, a library
or an OpenCL layer.")
  set(CPACK_PACKAGE_FILE_NAME
      "oclcc-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  # Stated by hand, since dpkg-shlibdeps would make the optional plug-ins' LLVM a requirement.
  execute_process(COMMAND getconf GNU_LIBC_VERSION OUTPUT_VARIABLE libc ERROR_QUIET)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libc6)
  if(libc MATCHES "[0-9.]+")
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS " (>= ${CMAKE_MATCH_0})")
  endif()
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "spirv-tools")
  if(OCLCC_LLVM_MAJOR)
    string(APPEND CPACK_DEBIAN_PACKAGE_SUGGESTS
           ", libllvm${OCLCC_LLVM_MAJOR}, llvm-spirv-${OCLCC_LLVM_MAJOR}")
  endif()
  include(CPack)
endif()
