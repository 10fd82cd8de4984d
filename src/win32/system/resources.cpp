// What a game's .rc file holds. blitloom_win32_resources() turns that file into calls of blitloom_win32_add_*().
#include "win32/system/resources.hpp"

#include "win32/system/handles.hpp"
#include "win32/system/strings.hpp"

#include <vector>

namespace blitloom::win32 {
namespace {

struct Resource {
    std::span<const std::uint8_t> file;
    /// What the game sees: the file, less a bitmap's file header.
    std::span<const std::uint8_t> content;
    /// The content once it is loaded, aligned and writable.
    std::vector<std::uint8_t> loaded{};
};

struct Resources {
    /// By type and name.
    std::map<std::pair<std::string, std::string>, Resource> files;
    std::map<UINT, std::string> strings;
    std::map<std::string, std::vector<Accelerator>> tables;
};

template <class Map, class Name>
typename Map::mapped_type* find_resource(Map& map, const Name& name) {
    const auto found = map.find(name);
    return found != map.end() ? &found->second : fail<typename Map::mapped_type*>(ERROR_RESOURCE_NAME_NOT_FOUND);
}

Resource* find_file_resource(const std::string& type, const std::string& name) {
    return find_resource(global<Resources>().files, std::pair(type, name));
}

std::string string_resource(UINT id) {
    const std::string* const text = find_resource(global<Resources>().strings, id);
    return text != nullptr ? *text : "";
}

} // namespace

std::span<const std::uint8_t> bitmap_resource(const std::string& name) {
    const Resource* const resource = find_file_resource(name_key(RT_BITMAP), name);
    return resource != nullptr ? resource->file : std::span<const std::uint8_t>();
}

std::span<const Accelerator> accelerators(HACCEL table) {
    return table != nullptr ? *reinterpret_cast<std::vector<Accelerator>*>(table) : std::span<const Accelerator>();
}

} // namespace blitloom::win32

using namespace blitloom::win32;

void blitloom_win32_add_resource(LPCSTR type, LPCSTR name, const void* bytes, DWORD size) {
    const std::span file(static_cast<const std::uint8_t*>(bytes), size);
    const std::size_t header = type == RT_BITMAP ? std::min(sizeof(BITMAPFILEHEADER), file.size()) : 0;
    global<Resources>().files.try_emplace({name_key(type), name_key(name)}, Resource{file, file.subspan(header)});
}

void blitloom_win32_add_string(UINT id, LPCSTR text) {
    global<Resources>().strings.try_emplace(id, text);
}

void blitloom_win32_add_accelerator(LPCSTR table, int flags, int key, int command) {
    global<Resources>().tables[name_key(table)].push_back({flags, key, command});
}

HRSRC FindResourceA(HMODULE /*module*/, LPCSTR name, LPCSTR type) {
    return reinterpret_cast<HRSRC>(find_file_resource(name_key(type), name_key(name)));
}

HRSRC FindResourceW(HMODULE /*module*/, LPCWSTR name, LPCWSTR type) {
    return reinterpret_cast<HRSRC>(find_file_resource(name_key(type), name_key(name)));
}

HGLOBAL LoadResource(HMODULE /*module*/, HRSRC resource) {
    if (resource == nullptr) {
        return nullptr;
    }
    Resource& found = *reinterpret_cast<Resource*>(resource);
    if (found.loaded.empty()) {
        // Games read 256 colours from a bitmap that has fewer, and text past its end.
        found.loaded.resize(found.content.size() + 256 * sizeof(RGBQUAD));
        std::ranges::copy(found.content, found.loaded.begin());
    }
    return found.loaded.data();
}

DWORD SizeofResource(HMODULE /*module*/, HRSRC resource) {
    return resource != nullptr ? static_cast<DWORD>(reinterpret_cast<Resource*>(resource)->content.size()) : 0;
}

BOOL FreeResource(HGLOBAL /*memory*/) {
    return FALSE;
}

int LoadStringA(HINSTANCE /*instance*/, UINT id, LPSTR buffer, int size) {
    return copy_text(string_resource(id), buffer, size);
}

int LoadStringW(HINSTANCE /*instance*/, UINT id, LPWSTR buffer, int size) {
    return copy_text(widen(string_resource(id)), buffer, size);
}

HACCEL LoadAcceleratorsA(HINSTANCE /*instance*/, LPCSTR name) {
    return reinterpret_cast<HACCEL>(find_resource(global<Resources>().tables, name_key(name)));
}

HACCEL LoadAcceleratorsW(HINSTANCE instance, LPCWSTR name) {
    return LoadAcceleratorsA(instance, name_key(name).c_str());
}

HICON LoadIcon(HINSTANCE /*instance*/, const void* /*name*/) {
    static auto* const icon = as_pointer<HICON>(new_handle());
    return icon;
}
