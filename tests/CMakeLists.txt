find_package(Qt6 REQUIRED COMPONENTS Test)

# Test code is long and mostly runs once: optimising it hard would only slow the build.
add_compile_options($<$<CONFIG:Release>:-O1>)

add_library(test_support STATIC)
closeup_add_sources(test_support ${CMAKE_CURRENT_SOURCE_DIR}/support)
target_link_libraries(test_support PUBLIC closeup_io Qt6::Network Qt6::Test)

# One executable for a folder, and one CTest entry for each *_test.cpp below it.
function(closeup_add_tests folder)
    add_executable(${folder}_tests)
    closeup_add_sources(${folder}_tests ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set_target_properties(${folder}_tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    file(GLOB_RECURSE suites CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(suite IN LISTS suites)
        cmake_path(GET suite STEM name)
        add_test(NAME ${folder}.${name} COMMAND ${folder}_tests ${name})
    endforeach()
endfunction()

set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "CLOSEUP_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";CLOSEUP_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# The parsers and their properties: for the seeded test in core_tests and, under the fuzz preset, for libFuzzer.
add_library(fuzz_checks OBJECT)
closeup_add_sources(fuzz_checks ${CMAKE_CURRENT_SOURCE_DIR}/fuzz)
target_link_libraries(fuzz_checks PUBLIC test_support)
if(CLOSEUP_SANITIZE MATCHES fuzzer)
    add_executable(closeup_fuzz)
    target_link_libraries(closeup_fuzz PRIVATE fuzz_checks)
    target_link_options(closeup_fuzz PRIVATE -fsanitize=fuzzer)
endif()

closeup_add_tests(core fuzz_checks)
closeup_add_tests(ui closeup_features QCustomPlotQt6::QCustomPlotQt6)
closeup_add_tests(cli Qt6::Gui)
add_dependencies(cli_tests closeup)

add_test(NAME ci.layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.sh)

# Built with the tests so that it keeps compiling, and run only by bench/run.sh.
add_executable(closeup_bench)
closeup_add_sources(closeup_bench ${CMAKE_CURRENT_SOURCE_DIR}/bench)
target_compile_options(closeup_bench PRIVATE $<$<CONFIG:Release>:-O2>)
target_link_libraries(closeup_bench PRIVATE closeup_features Boost::headers)

# The benchmark's baseline for max-min rates. Nothing else needs SimGrid.
find_library(SIMGRID_LIBRARY simgrid)
if(SIMGRID_LIBRARY)
    add_executable(closeup_simgrid simgrid/main.cpp)
    target_link_libraries(closeup_simgrid PRIVATE ${SIMGRID_LIBRARY} Boost::headers)
    add_dependencies(closeup_bench closeup_simgrid)
endif()

# Makes the tables and the chart of docs/validation.md.
add_executable(closeup_validation validation/main.cpp validation/collectives_section.cpp)
target_link_libraries(closeup_validation PRIVATE test_support Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
