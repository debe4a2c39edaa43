add_library(closeup_core STATIC)
closeup_add_sources(closeup_core ${CMAKE_CURRENT_SOURCE_DIR})
closeup_add_resources(closeup_core presets examples)
closeup_add_translations(closeup_core)
target_include_directories(closeup_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(closeup_core PUBLIC Qt6::Core PRIVATE Boost::headers TBB::tbb nlohmann_json::nlohmann_json yaml-cpp)
# GCC notes the calling convention of wide vectors even where every call is inlined, and no pragma silences a note.
set_source_files_properties(congestion/fluid/step.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)
