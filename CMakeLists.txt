cmake_minimum_required(VERSION 3.25)
project(Closeup VERSION 0.1.0 DESCRIPTION "Explorer for the networks of GPU clusters" LANGUAGES CXX)

option(CLOSEUP_BUILD_TESTS "Build the tests" ON)
set(CLOSEUP_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

include(cmake/BuildSettings.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Widgets Svg PrintSupport LinguistTools
    OPTIONAL_COMPONENTS DBus)
find_package(QCustomPlotQt6 REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(TBB REQUIRED)
find_package(CLI11 REQUIRED)
find_package(yaml-cpp REQUIRED)
# Debian's CMake package for libzip insists on its command-line tools.
find_library(ZIP_LIBRARY zip REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
include(cmake/Install.cmake)

if(CLOSEUP_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
