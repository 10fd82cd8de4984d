#pragma once

#include <blitloom/sprite.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace example {

/// The size that the backgrounds in examples/assets are drawn for.
inline constexpr blitloom::Size view_size{400, 224};

/// The path of a file in examples/assets.
[[nodiscard]] std::filesystem::path asset(const std::string& name);

/// A picture in examples/assets, as one sprite.
[[nodiscard]] blitloom::Sprite load_sprite(const std::string& name);

/// A picture in examples/assets, cut into `count` sprites from left to right.
[[nodiscard]] std::vector<blitloom::Sprite> load_strip(const std::string& name, int count);

} // namespace example
