# Gathers blitloom::win32's headers in the folder ${headers}: those of include/win32, and the ones that are written here
# because they hold nothing new, or differ from another only in letter case.

function(write_header name)
  string(JOIN "\n" text ${ARGN})
  file(CONFIGURE OUTPUT ${headers}/${name} CONTENT "${text}\n" @ONLY)
endfunction()

# forward_headers(target names...)
function(forward_headers target)
  foreach(name ${ARGN})
    write_header(${name} "#include \"${target}\"")
  endforeach()
endfunction()

set(originals ${PROJECT_SOURCE_DIR}/include/win32)
file(GLOB names CONFIGURE_DEPENDS RELATIVE ${originals} ${originals}/*.h)
foreach(name ${names})
  configure_file(${originals}/${name} ${headers}/${name} COPYONLY)
endforeach()

# Parts of windows.h, and headers that games include without using what only they declare.
forward_headers(windows.h afxres.h basetsd.h commctrl.h commdlg.h conio.h dos.h process.h shellapi.h winnt.h winres.h
                          wtypes.h zmouse.h)
forward_headers(objbase.h basetyps.h guiddef.h initguid.h ole2.h unknwn.h)
forward_headers(mmsystem.h timeapi.h)
forward_headers(iostream.h fstream.h iomanip.h)
write_header(sdkddkver.h "/* There is one version of Windows here. */")

foreach(spelling Windows.h WINDOWS.H WindowsX.h Windowsx.h WINDOWSX.H DDraw.h Ddraw.h DDRAW.H DDRAW.h MMSystem.h
                 Mmsystem.h MMSYSTEM.H TChar.h Tchar.h TCHAR.H TCHAR.h WinBase.h WinDef.h WinGDI.h WinUser.h Winuser.h
                 WinError.h ObjBase.h InitGuid.h BaseTsd.h SDKDDKVer.h)
  string(TOLOWER ${spelling} name)
  forward_headers(${name} ${spelling})
endforeach()

# IDirectDrawSurface7_Blt and its like, for each version of each list of methods in ddraw.h.
set(versions_IDirectDraw 2 4 7)
set(versions_IDirectDrawSurface 2 3 4 7)
set(macros "/* Made from ddraw.h. */" "#pragma once" "#pragma GCC system_header")
file(STRINGS ${originals}/ddraw.h lines REGEX "Methods of|STDMETHOD")
string(REGEX MATCHALL "Methods of [A-Za-z]+|STDMETHOD\\([A-Za-z]+" items "${lines}")
foreach(item ${items})
  if(item MATCHES "Methods of (.*)")
    set(interface ${CMAKE_MATCH_1})
    set(methods QueryInterface AddRef Release)
  else()
    string(REPLACE "STDMETHOD(" "" methods ${item})
  endif()
  foreach(method ${methods})
    foreach(version "" ${versions_${interface}})
      list(APPEND macros "#define ${interface}${version}_${method}(...) BLITLOOM_COM_CALL(${method}, __VA_ARGS__)")
    endforeach()
  endforeach()
endforeach()
write_header(ddraw_macros.h ${macros})
