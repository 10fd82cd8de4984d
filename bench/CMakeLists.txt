find_package(benchmark REQUIRED)

add_subdirectory(peers)
add_subdirectory(drawing)
add_subdirectory(maps)
add_subdirectory(faces)
add_subdirectory(sheets)
add_subdirectory(c_api)
add_subdirectory(export)
