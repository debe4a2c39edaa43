closeup_add_layer(model Qt6::Core)
closeup_add_translations(closeup_model)
closeup_add_resources(closeup_model hardware)
target_include_directories(closeup_model PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(closeup_model PRIVATE Boost::headers TBB::tbb)

closeup_add_layer(engine closeup_model)
target_link_libraries(closeup_engine PRIVATE Boost::headers TBB::tbb)
# GCC notes the calling convention of wide vectors even where every call is inlined, and no pragma silences a note.
set_source_files_properties(engine/congestion/fluid/step.cpp PROPERTIES COMPILE_OPTIONS
    $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Wno-psabi>)

closeup_add_layer(analysis closeup_engine)
target_link_libraries(closeup_analysis PRIVATE Boost::headers TBB::tbb)

closeup_add_layer(io closeup_analysis)
closeup_add_resources(closeup_io presets examples)
target_link_libraries(closeup_io PRIVATE Qt6::Network ICU::i18n ICU::uc nlohmann_json::nlohmann_json yaml-cpp ${ZIP_LIBRARY})
