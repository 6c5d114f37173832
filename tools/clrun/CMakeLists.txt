# The parts that know nothing of OpenCL objects, so that unit tests can link them.
add_library(clrun_text STATIC command_line.cpp compare.cpp image_flags.cpp launch_flags.cpp
                              output.cpp)
target_link_libraries(clrun_text PUBLIC support support_math PRIVATE CLI11::CLI11)
target_compile_definitions(clrun_text PRIVATE CLREGRESS_VERSION="${PROJECT_VERSION}")

add_executable(clrun describe.cpp json.cpp launcher.cpp limits.cpp main.cpp memory.cpp
                     outcome.cpp read_only.cpp save_binary.cpp signature.cpp)
target_link_libraries(clrun PRIVATE clrun_text nlohmann_json::nlohmann_json)

configure_file(clrun-spirv ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/clrun-spirv COPYONLY)
