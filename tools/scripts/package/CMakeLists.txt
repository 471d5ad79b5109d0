# The program holds its GPU descriptions, page and lessons itself. These copies are for reading and trying.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/traces DESTINATION ${CMAKE_INSTALL_DATADIR}/gcnsim)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/gcnsim)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/gcnsim OPTIONAL)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
# LLVM is linked statically, so its licence travels with the program.
install(FILES /usr/share/doc/llvm-${GCNSIM_LLVM_VERSION}-dev/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}
        RENAME copyright.llvm OPTIONAL)
# So does that of CodeMirror, which is inside the explorer's page.
install(FILES /usr/share/doc/libjs-codemirror/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}
        RENAME copyright.codemirror OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The gcnsim authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Simulates AMD GCN and CDNA assembly cycle by cycle, says why each cycle was\nlost, and reorders instructions to cut stalls. It needs no GPU.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# Depends comes from the libraries that the program and its modules really load.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
