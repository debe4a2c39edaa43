set(CMAKE_AUTOMOC ON)

closeup_add_layer(kit closeup_io Qt6::Widgets)
if(TARGET Qt6::DBus AND UNIX AND NOT APPLE)
    target_link_libraries(closeup_kit PUBLIC Qt6::DBus)
    target_compile_definitions(closeup_kit PUBLIC CLOSEUP_HAS_DBUS)
endif()
closeup_add_resources(closeup_kit icons themes)
target_link_libraries(closeup_kit PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)

closeup_add_layer(map closeup_kit)
closeup_add_layer(shell closeup_map)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md
    ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(closeup_shell manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

closeup_add_layer(features closeup_shell)
target_link_libraries(closeup_features PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
