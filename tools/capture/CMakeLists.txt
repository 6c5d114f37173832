add_library(clcapture MODULE device.cpp includes.cpp launch.cpp layer.cpp ledger.cpp objects.cpp
                             pause.cpp programs.cpp snapshot.cpp store.cpp
                             ../support/layer_info.cpp)
target_include_directories(clcapture PRIVATE ${PROJECT_SOURCE_DIR}/tools)
target_include_directories(clcapture SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
# Neither the application nor a driver may bind to this module's own copy of libstdc++.
target_link_options(clcapture PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map
                                      LINKER:-z,nodelete)
