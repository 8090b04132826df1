# Blender installs an add-on from a zip file.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} io_farhearth/*.py)
set(addon ${PROJECT_BINARY_DIR}/share/farhearth/io_farhearth.zip)
add_custom_command(OUTPUT ${addon} DEPENDS ${sources}
                   COMMAND ${CMAKE_COMMAND} -E tar cf ${addon} --format=zip ${sources}
                   WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
add_custom_target(blender_addon DEPENDS ${addon})
add_dependencies(farhearth blender_addon)
install(FILES ${addon} DESTINATION share/farhearth)

if(FARHEARTH_TESTS)
    add_test(NAME Blender.add_on_exports_what_blender_shows
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tests/run $<TARGET_FILE:farhearth> ${addon})
    set_tests_properties(Blender.add_on_exports_what_blender_shows PROPERTIES
                         SKIP_RETURN_CODE 77 TIMEOUT 300)
endif()
