add_library(test-support OBJECT support/runner.cpp support/fixtures.cpp)
target_include_directories(test-support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test-support PUBLIC batchwright-core Qt6::Test)
target_compile_definitions(test-support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}" CLI_PATH="$<TARGET_FILE:batchwright-cli>")

# A few executables keep the build short. Each file in one is a suite, and a test of its own for ctest.
function(add_suites name)
    cmake_parse_arguments(arg "" "LABEL" "FOLDERS;SOURCES;LIBRARIES" ${ARGN})
    list(TRANSFORM arg_FOLDERS APPEND /*_test.cpp)
    file(GLOB suites CONFIGURE_DEPENDS ${arg_FOLDERS})
    qt_add_executable(${name} ${suites} ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE test-support ${arg_LIBRARIES})
    # Tests gain nothing from optimisation, and take twice as long to build with it.
    target_compile_options(${name} PRIVATE -O0)
    add_dependencies(${name} batchwright-cli)
    foreach(file ${suites})
        get_filename_component(suite ${file} NAME_WE)
        add_test(NAME ${suite} COMMAND ${name} ${suite})
        set_tests_properties(${suite} PROPERTIES LABELS "${arg_LABEL}" TIMEOUT 900 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
    endforeach()
endfunction()

add_library(gui-driver OBJECT gui/main.cpp gui/driver.cpp gui/tour.cpp)
target_link_libraries(gui-driver PUBLIC test-support batchwright-gui)
target_compile_options(gui-driver PRIVATE -O0)

add_suites(core-tests LABEL core FOLDERS core cli SOURCES support/core_main.cpp LIBRARIES ${yaml_library})
add_suites(gui-tests LABEL gui FOLDERS gui LIBRARIES gui-driver)
add_suites(slurm-tests LABEL slurm FOLDERS slurm SOURCES support/core_main.cpp slurm/sandbox.cpp)

# Built with the rest so that they keep compiling, but never run as tests: timings and pictures depend on the machine.
foreach(file bench/benchmark.cpp gui/pictures.cpp)
    get_filename_component(tool ${file} NAME_WE)
    qt_add_executable(${tool} ${file})
    set_target_properties(${tool} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${tool} PRIVATE test-support gui-driver)
    target_compile_options(${tool} PRIVATE -O0)
endforeach()
add_dependencies(benchmark batchwright-cli)
add_custom_target(manual-pictures COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen $<TARGET_FILE:pictures> DEPENDS pictures)

