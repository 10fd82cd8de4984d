/* As much of COM as DirectDraw needs. An interface is an abstract class in C++, and in C a struct whose lpVtbl points
 * to the same table of functions. */
#pragma once

#include "winerror.h"

typedef struct _GUID {
    DWORD Data1;
    WORD Data2, Data3;
    BYTE Data4[8];
} GUID, IID, CLSID, *LPGUID, *LPIID;
typedef const GUID* LPCGUID;

typedef unsigned char byte, boolean;

#define interface struct
#define STDMETHODCALLTYPE

#if defined(__cplusplus) && !defined(CINTERFACE)
#define STDMETHOD_(Result, name) virtual Result name
#define PURE = 0
#define THIS void
#define THIS_
#define DECLARE_INTERFACE(name) struct name
#define DECLARE_INTERFACE_(name, base) struct name : base
#define BLITLOOM_COM_CALL(method, object, ...) (object)->method(__VA_ARGS__)
#else
#define STDMETHOD_(Result, name) Result(*name)
#define PURE
#define THIS INTERFACE* This
#define THIS_ INTERFACE *This,
#define DECLARE_INTERFACE(name)                                                                                        \
    struct name {                                                                                                      \
        const struct name##Vtbl* lpVtbl;                                                                               \
    };                                                                                                                 \
    struct name##Vtbl
#define DECLARE_INTERFACE_(name, base) DECLARE_INTERFACE(name)
#define BLITLOOM_COM_CALL(method, object, ...) (object)->lpVtbl->method(object, ##__VA_ARGS__)
#endif
#define STDMETHOD(name) STDMETHOD_(HRESULT, name)

#ifdef __cplusplus
#define REFGUID const GUID&
#define IsEqualGUID(a, b) (memcmp(&(a), &(b), sizeof(GUID)) == 0)
#define DEFINE_GUID(name, a, b, c, ...) const GUID name = {a, b, c, {__VA_ARGS__}}
extern "C++" {
inline bool operator==(REFGUID a, REFGUID b) {
    return IsEqualGUID(a, b);
}
inline bool operator!=(REFGUID a, REFGUID b) {
    return !(a == b);
}
}
#else
#define REFGUID const GUID*
#define IsEqualGUID(a, b) (memcmp(a, b, sizeof(GUID)) == 0)
#define DEFINE_GUID(name, a, b, c, ...) static const GUID name = {a, b, c, {__VA_ARGS__}}
#endif
#define REFIID REFGUID
#define REFCLSID REFGUID
#define IsEqualIID IsEqualGUID

#define BLITLOOM_UNKNOWN_METHODS                                                                                       \
    STDMETHOD(QueryInterface)(THIS_ REFIID id, LPVOID * object) PURE;                                                  \
    STDMETHOD_(ULONG, AddRef)(THIS) PURE;                                                                              \
    STDMETHOD_(ULONG, Release)(THIS) PURE;

typedef struct IUnknown IUnknown, *LPUNKNOWN;
#define INTERFACE IUnknown
DECLARE_INTERFACE(IUnknown){BLITLOOM_UNKNOWN_METHODS};
#undef INTERFACE

#define CLSCTX_INPROC_SERVER 0x1
#define CLSCTX_INPROC 0x3
#define CLSCTX_ALL 0x17

BLITLOOM_BEGIN_C
extern const GUID GUID_NULL, IID_IUnknown;
HRESULT CoInitialize(LPVOID reserved);
void CoUninitialize(void);
/* Makes the classes of ddraw.h, and no others. */
HRESULT CoCreateInstance(REFCLSID class_id, LPUNKNOWN outer, DWORD context, REFIID id, LPVOID* object);
BLITLOOM_END_C
