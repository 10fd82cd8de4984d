#pragma once

// How a DirectDraw object shows its many versions. The logic is in one class, such as SurfaceObject, written for the
// newest structures. For each version the object holds an instance of one template, which implements that interface
// by converting the arguments and passing them on. As on Windows, each version counts its own references, and the
// object ends when all the counts are 0.

#include "win32/api.hpp"

#include <blitloom/ddraw/result.hpp>

#include <algorithm>
#include <memory>
#include <utility>

namespace blitloom::win32 {

inline HRESULT hresult(ddraw::Result result) {
    return static_cast<HRESULT>(result);
}

/// The interface with that identifier, or null.
inline IUnknown* pick_interface(const GUID& id, std::initializer_list<std::pair<const GUID*, IUnknown*>> interfaces) {
    const auto* const found = std::ranges::find_if(interfaces, [&](const auto& one) { return *one.first == id; });
    return found != interfaces.end() ? found->second : nullptr;
}

/// An object that stays alive while the game holds any of its interfaces, or another object shares it.
class ComObject : public std::enable_shared_from_this<ComObject> {
public:
    ComObject() = default;
    ComObject(const ComObject&) = delete;
    ComObject& operator=(const ComObject&) = delete;
    virtual ~ComObject() = default;

    /// Null if it has no such interface. It takes no reference.
    virtual IUnknown* find_interface(const GUID& id) = 0;

    HRESULT query(const GUID& id, void** result) {
        IUnknown* const found = find_interface(id);
        if (result == nullptr) {
            return DDERR_INVALIDPARAMS;
        }
        *result = found;
        if (found == nullptr) {
            return E_NOINTERFACE;
        }
        found->AddRef();
        return S_OK;
    }

    void hold() {
        if (holds_++ == 0) {
            self_ = shared_from_this();
        }
    }

    /// May destroy the object.
    void let_go() {
        if (--holds_ == 0) {
            const std::shared_ptr<ComObject> last = std::move(self_);
            on_last_release();
        }
    }

protected:
    virtual void on_last_release() {}

private:
    std::shared_ptr<ComObject> self_;
    /// How many of its interfaces have references.
    int holds_ = 0;
};

/// IUnknown's three methods, for one interface of an object.
template <class Interface, class Object>
class Counted : public Interface {
public:
    explicit Counted(Object& owner) : object(owner) {}

    HRESULT QueryInterface(REFIID id, LPVOID* result) override { return object.query(id, result); }

    ULONG AddRef() override {
        if (count_++ == 0) {
            object.hold();
        }
        return count_;
    }

    ULONG Release() override {
        // Games release a back buffer once too often.
        if (count_ == 0) {
            return 0;
        }
        const ULONG left = --count_;
        if (left == 0) {
            object.let_go();
        }
        return left;
    }

    Object& object;

protected:
    ~Counted() = default;

private:
    ULONG count_ = 0;
};

/// One reference to an interface, or null.
struct ReleaseReference {
    void operator()(IUnknown* object) const { object->Release(); }
};
template <class Interface>
using Reference = std::unique_ptr<Interface, ReleaseReference>;

template <class Interface>
Reference<Interface> reference_to(Interface* object) {
    if (object != nullptr) {
        object->AddRef();
    }
    return Reference<Interface>(object);
}

/// Gives the caller a reference of its own, or fails with `if_null`.
template <class Interface>
HRESULT hand_out(std::type_identity_t<Interface>* object, Interface** result, HRESULT if_null = DDERR_NOTFOUND) {
    if (result == nullptr) {
        return DDERR_INVALIDPARAMS;
    }
    *result = reference_to(object).release();
    return object != nullptr ? DD_OK : if_null;
}

/// Stores a result where the caller must have given a place for it.
template <class Target, class Value>
HRESULT answer(Target* target, const Value& value) {
    give(target, value);
    return target != nullptr ? DD_OK : DDERR_INVALIDPARAMS;
}

/// A structure of one version as that of another. Each starts with the fields of the older, and the rest are 0.
template <class To, class From>
To other_version(const From& from) {
    To to{};
    std::memcpy(&to, &from, std::min(sizeof to, sizeof from));
    if constexpr (requires { to.dwSize; }) {
        to.dwSize = sizeof to;
    }
    return to;
}

/// Calls `method` with the newest form of a description that must be there, and must have its own size.
template <class Desc, class Method>
HRESULT with_description(const Desc* desc, Method method) {
    return desc != nullptr && desc->dwSize == sizeof *desc ? method(other_version<DDSURFACEDESC2>(*desc))
                                                           : DDERR_INVALIDPARAMS;
}

} // namespace blitloom::win32
