add_library(clfaults MODULE host_faults.cpp layer.cpp ../support/layer_info.cpp)
target_include_directories(clfaults SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
target_link_libraries(clfaults PRIVATE ${CMAKE_DL_LIBS})
# A driver must not bind to this module's own copy of libstdc++.
target_link_options(clfaults PRIVATE LINKER:--exclude-libs,ALL)
