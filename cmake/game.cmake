# farhearth_add_game(<target> <source>...)
#
# A program on the engine, with the `content/` and `scenarios/` beside the calling CMakeLists.txt
# and the engine's default land. It finds them in ../share/farhearth, so it is built in bin/. It is
# installed in a folder of its own, lib/<target>, so that games can share a prefix, with a link in
# bin/.
function(farhearth_add_game target)
    add_executable(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE Farhearth::engine)
    set_target_properties(${target} PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}/bin>")

    set(home lib/${target})
    set(data ${CMAKE_CURRENT_BINARY_DIR}/share/farhearth)
    file(MAKE_DIRECTORY ${data}/content)
    set(places content/land content/base scenarios)
    set(folders ${Farhearth_LAND_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/content
                ${CMAKE_CURRENT_SOURCE_DIR}/scenarios)
    foreach(place folder IN ZIP_LISTS places folders)
        if(NOT IS_DIRECTORY ${folder})
            message(FATAL_ERROR "The game ${target} needs the folder ${folder}")
        endif()
        file(CREATE_LINK ${folder} ${data}/${place} SYMBOLIC)
        install(DIRECTORY ${folder}/ DESTINATION ${home}/share/farhearth/${place})
    endforeach()

    install(TARGETS ${target} DESTINATION ${home}/bin)
    set(link ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.link)
    file(CREATE_LINK ../${home}/bin/${target} ${link} SYMBOLIC)
    install(FILES ${link} DESTINATION bin RENAME ${target})
endfunction()
