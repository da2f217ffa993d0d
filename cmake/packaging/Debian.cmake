# Run by cpack on the files that it has staged: adds what Debian's policy asks of a .deb.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")

set(changelog "${share}/doc/${CPACK_PACKAGE_NAME}/changelog")
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${changelog}"
  "${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
  "  * Built from the source, whose git log lists the changes.\n\n"
  " -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")

file(GLOB pages "${share}/man/man*/*")
execute_process(COMMAND gzip -9n "${changelog}" ${pages} COMMAND_ERROR_IS_FATAL ANY)
