#pragma once

#include "win32/api.hpp"

#include <cstdint>
#include <span>
#include <string>

namespace blitloom::win32 {

struct Accelerator {
    int flags = 0;
    int key = 0;
    int command = 0;
};

/// The whole file behind a BITMAP resource, by its name_key(), or nothing.
std::span<const std::uint8_t> bitmap_resource(const std::string& name);
std::span<const Accelerator> accelerators(HACCEL table);

} // namespace blitloom::win32
