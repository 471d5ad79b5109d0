find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(gcnsim ${sources})
target_link_libraries(gcnsim PRIVATE gcnsim_web gcnsim_hip_host gcnsim_hardware CLI11::CLI11 ${CMAKE_DL_LIBS})
# LLVM's tables hold 20,000 pointers, which every start relocates.
target_link_options(gcnsim PRIVATE LINKER:-z,pack-relative-relocs LINKER:--gc-sections)
install(TARGETS gcnsim)
add_dependencies(gcnsim gcnsim_http)
add_dependencies(product gcnsim)

# The program writes these from its own options.
function(install_printed name destination)
  set(file ${CMAKE_CURRENT_BINARY_DIR}/printed/${name})
  add_custom_command(TARGET gcnsim POST_BUILD COMMAND gcnsim ${ARGN} > ${file} VERBATIM)
  install(FILES ${file} DESTINATION ${destination})
endfunction()
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/printed)
install_printed(gcnsim.1 ${CMAKE_INSTALL_MANDIR}/man1 manual)
install_printed(gcnsim ${CMAKE_INSTALL_DATADIR}/bash-completion/completions completion bash)
install_printed(_gcnsim ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions completion zsh)
