function(blitloom_library target name)
  add_library(${target})
  add_library(blitloom::${name} ALIAS ${target})
  blitloom_configure(${target})
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  # Fused multiplies would round differently on each instruction set.
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>
    $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endfunction()

blitloom_library(blitloom_core core)
foreach(folder geometry image kernels draw shapes text colors animation tiles)
  add_subdirectory(${folder})
endforeach()

if(NOT BLITLOOM_CORE_ONLY)
  blitloom_library(blitloom blitloom)
  target_link_libraries(blitloom PUBLIC blitloom_core)
  foreach(folder files documents codecs encoders fonts sheets tiled export qbasic ddraw c_api)
    add_subdirectory(${folder})
  endforeach()
  add_subdirectory(window)
  add_subdirectory(win32)
endif()
