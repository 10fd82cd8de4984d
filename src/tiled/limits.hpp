#pragma once

#include <blitloom/error.hpp>

#include <cstdint>
#include <string>

namespace blitloom::io::tiled {

inline constexpr std::uint64_t max_document_bytes = std::uint64_t{1} << 28;
/// Of XML tags and attributes, and of JSON values other than the cells of a layer.
inline constexpr std::size_t max_document_items = std::size_t{1} << 23;
/// Of XML elements, and of JSON objects and arrays. A group takes one level in XML and two in JSON.
inline constexpr std::size_t max_nesting = 256;
/// Files that are being read at once: a world, its map, a template, its tileset and so on.
inline constexpr std::size_t max_reference_depth = 16;

/// Something that all the files of one load draw on, before they take the memory or the time for it.
class Allowance {
public:
    constexpr Allowance(std::uint64_t limit, const char* what) : limit_(limit), what_(what) {}

    void spend(std::uint64_t amount) {
        if (amount > limit_ - spent_) {
            throw Error(ErrorCode::limit_exceeded, "past the limit of " + std::to_string(limit_) + " " + what_);
        }
        spent_ += amount;
    }

private:
    std::uint64_t limit_;
    std::uint64_t spent_ = 0;
    const char* what_;
};

struct Allowances {
    Allowance text{std::uint64_t{1} << 29, "bytes of maps, tilesets and templates"};
    Allowance cells{std::uint64_t{1} << 27, "cells in all layers"};
    Allowance layers{std::uint64_t{1} << 18, "layers"};
    Allowance objects{std::uint64_t{1} << 22, "objects"};
    Allowance pixels{std::uint64_t{1} << 30, "pixels in all images"};
    Allowance inherited{std::uint64_t{1} << 28, "bytes that objects take from templates"};
    Allowance maps{std::uint64_t{1} << 16, "maps in a world"};
    Allowance tile_numbers{std::uint64_t{1} << 26, "tile numbers in all maps of a world"};
    Allowance pattern_steps{20'000'000, "steps for matching a world's patterns"};
};

} // namespace blitloom::io::tiled
