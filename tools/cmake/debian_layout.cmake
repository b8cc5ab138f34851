# Run by CPack on the staged files: Debian keeps these two differently from a plain prefix.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
execute_process(COMMAND gzip -9n ${share}/man/man1/judge.1 COMMAND_ERROR_IS_FATAL ANY)
