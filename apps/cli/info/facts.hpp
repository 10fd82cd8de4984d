#pragma once

#include "report.hpp"

#include <blitloom/file_source.hpp>
#include <blitloom/qbasic/palettes.hpp>

#include <filesystem>
#include <optional>
#include <span>

// Each adds "kind" to a report, and then the facts about that kind of file.
namespace blitloom::cli {

using FileBytes = std::span<const std::uint8_t>;

/// A map, a world or a tileset, even one whose art is missing.
void add_tiled_facts(Report& report, const std::filesystem::path& path, FileBytes bytes, const FileSource& source);

/// Pictures, a palette or other data. With a mode, it is read as pictures of that mode.
void add_bsave_facts(Report& report, const std::filesystem::path& path, FileBytes bytes,
                     std::optional<qbasic::Mode> mode, std::size_t skip);

void add_palette_facts(Report& report, const qbasic::PaletteFile& file);

} // namespace blitloom::cli
