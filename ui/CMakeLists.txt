set(CMAKE_AUTOMOC ON)

closeup_add_layer(kit closeup_io Qt6::DBus Qt6::Widgets)
closeup_add_resources(closeup_kit icons themes)
target_link_libraries(closeup_kit PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)

closeup_add_layer(map closeup_kit)
closeup_add_layer(shell closeup_map)

closeup_add_layer(features closeup_shell)
target_link_libraries(closeup_features PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
