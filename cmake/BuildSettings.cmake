# Compiler settings shared by every target, and the helpers that collect their files.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(MSVC)
    add_compile_options(/W3 /utf-8 /bigobj /permissive- /fp:precise)
else()
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
        # It takes any lookup by a temporary key for a reference into that key.
        add_compile_options(-Wno-dangling-reference)
    endif()
    # Fused multiply-add would make results depend on the processor.
    add_compile_options(-ffp-contract=off)
endif()
# oneTBB has functions named "emit"; QT_NO_KEYWORDS would break QCustomPlot.
add_compile_definitions(QT_NO_EMIT)
# Qt 6.4's moc cannot parse libstdc++'s C++20 headers, and has no need of them.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+/")

if(CLOSEUP_SANITIZE)
    add_compile_options(-fsanitize=${CLOSEUP_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${CLOSEUP_SANITIZE})
    # Instrumented code makes GCC report uninitialised values inside the standard library.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
    # The base directory lets every checkout on a machine share one cache. Precompiled headers need the sloppiness.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()
find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM AND LINUX)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold CAN_USE_MOLD)
    add_link_options($<$<BOOL:${CAN_USE_MOLD}>:-fuse-ld=mold>)
endif()

if(CMAKE_UNITY_BUILD)
    # GCC takes a source file that a unity file includes for a header, and then mistrusts its anonymous namespace.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()

# Adds every source and header below a folder to a target. In a unity build each folder is one translation unit: most
# of the time for a source file goes on Qt's headers, and a folder then reads them once.
function(closeup_add_sources target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    target_sources(${target} PRIVATE ${files})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    if(NOT CMAKE_UNITY_BUILD)
        # Nearly every file includes this anyway. Any more would hide the missing includes that such a build is to show.
        target_precompile_headers(${target} PRIVATE <QStringList>)
    endif()
    foreach(file IN LISTS files)
        cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE relative)
        cmake_path(GET relative PARENT_PATH group)
        string(MAKE_C_IDENTIFIER ${group} group)
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Makes the library closeup_NAME of the folder NAME, on top of the given libraries. .ci/layers guards their order.
function(closeup_add_layer name)
    add_library(closeup_${name} STATIC)
    closeup_add_sources(closeup_${name} ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    target_link_libraries(closeup_${name} PUBLIC ${ARGN})
endfunction()

# Compiles folders of resources/ into a target, as ":/FOLDER/FILE".
function(closeup_add_resources target)
    list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/resources/\\1/*" OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    qt_add_resources(${target} ${target}_data PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()

# Compiles resources/translations into a target, as ":/translations/FILE".
function(closeup_add_translations target)
    set(folder ${PROJECT_SOURCE_DIR}/resources/translations)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.ts)
    qt_add_translation(compiled ${sources} OPTIONS -silent -nounfinished)
    qt_add_resources(${target} ${target}_translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
        FILES ${compiled})
endfunction()
