if(WIN32)
  blitloom_sources(blitloom_core windows.cpp)
else()
  blitloom_sources(blitloom_core posix.cpp)
endif()

find_package(Threads REQUIRED)
target_link_libraries(blitloom_core PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
