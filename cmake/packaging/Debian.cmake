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

# The libraries whose headers put code into the program. Their licences are as Debian has them,
# but for Boost's file, which lists every author of all of Boost: its licence alone is taken.
set(licences "${share}/doc/${CPACK_PACKAGE_NAME}/licenses")
file(MAKE_DIRECTORY "${licences}")
foreach(package IN ITEMS libfmt-dev libtbb-dev nlohmann-json3-dev)
  file(COPY_FILE "/usr/share/doc/${package}/copyright" "${licences}/${package}.txt")
endforeach()
file(GLOB boost /usr/share/doc/libboost[0-9]*-dev/copyright)
execute_process(COMMAND sed -n "/^ Boost Software License - Version 1.0/,/^$/{p;/^$/q}" ${boost}
  OUTPUT_FILE "${licences}/boost.txt" COMMAND_ERROR_IS_FATAL ANY)

file(GLOB pages "${share}/man/man*/*")
execute_process(COMMAND gzip -9n "${changelog}" ${pages} COMMAND_ERROR_IS_FATAL ANY)
