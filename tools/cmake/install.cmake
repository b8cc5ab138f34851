# What `cmake --install` copies, and the Debian package of it. The program finds libexec/ and share/ from its own
# path, so those names are fixed and the whole tree may be moved.

install(TARGETS judge DESTINATION bin)
install(TARGETS judge_launcher DESTINATION libexec/judge)
install(DIRECTORY problems testcases solutions DESTINATION share/judge PATTERN __pycache__ EXCLUDE)
install(DIRECTORY judge/formats/schemas DESTINATION share/judge FILES_MATCHING PATTERN *.json)
install(FILES README.md DESTINATION share/doc/judge)
install(DIRECTORY docs DESTINATION share/doc/judge)

set(manual ${PROJECT_BINARY_DIR}/manual)
install(FILES ${manual}/judge.1 DESTINATION share/man/man1)
install(FILES ${manual}/judge.bash DESTINATION share/bash-completion/completions RENAME judge)
install(FILES ${manual}/judge.zsh DESTINATION share/zsh/site-functions RENAME _judge)
install(FILES ${manual}/judge.fish DESTINATION share/fish/vendor_completions.d)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The judge project" CACHE STRING "The Maintainer field of the Debian package")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Compiles solutions, runs them on a problem's cases within its limits, and\n\
gives verdicts. From a short description of the input it finds one on which\n\
a solution fails, and shrinks it.")
# The shared libraries are read off the program. Each further language needs only its own toolchain.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS g++)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS python3)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, golang-go, nodejs, perl, pypy3, rustc")
include(CPack)
