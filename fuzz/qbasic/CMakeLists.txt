foreach(name bsave get_array palette statements)
  blitloom_fuzzer(${name} SOURCES ${name}.cpp LIBRARIES blitloom)
endforeach()
