# What `cmake --install` puts in place, and the Debian package that CPack makes of it.

include(GNUInstallDirs)
set(desktop_files ${PROJECT_SOURCE_DIR}/packaging/desktop)

install(TARGETS closeup)
install(FILES ${desktop_files}/closeup.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop_files}/closeup.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${desktop_files}/closeup.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES resources/icons/closeup.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/closeup)
install(FILES README.md packaging/debian/copyright DESTINATION ${doc_folder})
install(DIRECTORY docs DESTINATION ${doc_folder} FILES_MATCHING PATTERN *.md PATTERN *.png)

# As with Debian's own tools, whoever builds the package is named as its maintainer.
if(DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
    set(CPACK_PACKAGE_CONTACT "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
else()
    set(CPACK_PACKAGE_CONTACT "Closeup local build <closeup@build.invalid>")
endif()

# The man page is written from the help of the very program that is being installed.
set(generated ${PROJECT_BINARY_DIR}/generated)
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND [[${PROJECT_SOURCE_DIR}/packaging/write_documents.sh]]
    [[$<TARGET_FILE:closeup>]] [[${generated}]] [[${CPACK_PACKAGE_CONTACT}]])")
install(FILES ${generated}/closeup.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${generated}/changelog.gz DESTINATION ${doc_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME closeup)
set(CPACK_PACKAGE_DESCRIPTION "\
Closeup maps the fabric of a GPU cluster, from the whole cluster down to one
port. Fail a switch or a link, and it shows who is hurt: link load, PFC
pauses, bisection bandwidth and each job's step time. It reads real cabling
files, and its command line gives the same numbers as its window.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
# dpkg-shlibdeps finds the libraries, but not what is loaded at run time.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
file(STRINGS packaging/dependencies.sh run_time REGEX "^RUN_PACKAGES=")
string(REGEX REPLACE ".*\\((.*)\\)" "\\1" run_time "${run_time}")
string(REPLACE " " ", " CPACK_DEBIAN_PACKAGE_DEPENDS "${run_time}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS packaging/dependencies.sh)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info, hicolor-icon-theme")
include(CPack)
