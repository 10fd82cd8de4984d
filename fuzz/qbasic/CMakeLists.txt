foreach(name bsave get_array palette)
  blitloom_fuzzer(${name} SOURCES ${name}.cpp LIBRARIES blitloom)
endforeach()
