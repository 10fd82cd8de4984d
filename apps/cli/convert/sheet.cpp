#include "sheet.hpp"

#include "transparency.hpp"
#include <blitloom/describe.hpp>

#include <blitloom/canvas.hpp>
#include <blitloom/files.hpp>

#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

namespace blitloom::cli {
namespace {

/// Only a set of very unlike sizes comes near it: a BSAVE file holds half a million pixels at most.
constexpr std::int64_t max_sheet_pixels = std::int64_t{1} << 25;

std::uint8_t add_clear_entry(Image& picture, std::span<const Image> images) {
    const std::span<const Color> colors = picture.palette()->colors();
    if (const auto clear = std::ranges::find(colors, 0, &Color::a); clear != colors.end()) {
        return static_cast<std::uint8_t>(clear - colors.begin());
    }
    const std::optional<std::uint8_t> spare = spare_index(count_indices(images), *picture.palette());
    if (spare) {
        clear_entry({&picture, 1}, *spare);
    }
    return spare.value_or(0);
}

} // namespace

Sheet make_sheet(std::span<const Image> images) {
    Size cell;
    for (const Image& image : images) {
        cell = {std::max(cell.width, image.width()), std::max(cell.height, image.height())};
    }
    const auto count = static_cast<std::int32_t>(images.size());
    if (std::int64_t{cell.width} * cell.height * count > max_sheet_pixels) {
        throw Error(ErrorCode::limit_exceeded, "is too large for --sheet: it needs " + std::to_string(count) +
                                                   " cells of " + describe(cell) + ", and the limit is " +
                                                   std::to_string(max_sheet_pixels) + " pixels");
    }
    std::int32_t columns = 1;
    while (columns * columns < count || count % columns != 0) {
        ++columns;
    }
    Sheet sheet{Image({columns * cell.width, count / columns * cell.height}, images[0].format()), cell};
    Canvas canvas(sheet.picture);
    if (const Palette* palette = images[0].palette()) {
        sheet.picture.set_palette(*palette);
        if (std::ranges::any_of(images, [&](const Image& image) { return image.size() != cell; })) {
            canvas.clear(add_clear_entry(sheet.picture, images));
        }
    }
    for (std::int32_t i = 0; const Image& image : images) {
        canvas.draw(image, {i % columns * cell.width, (i / columns + 1) * cell.height - image.height()},
                    {.blend = Blend::copy});
        ++i;
    }
    return sheet;
}

std::optional<Output> tileset_file(const Sheet& sheet, const std::filesystem::path& png, bool overwrite) {
    const std::filesystem::path tsx = std::filesystem::path(png).replace_extension(".tsx");
    const std::vector<std::uint8_t> old = existing_bytes(tsx);
    pugi::xml_document document;
    if (!document.load_buffer(old.data(), old.size(), pugi::parse_default | pugi::parse_comments) ||
        document.child("tileset").empty()) {
        document.reset();
        pugi::xml_node fresh = document.append_child("tileset");
        fresh.append_attribute("version") = "1.8";
        fresh.append_attribute("name") = io::to_utf8(png.stem()).c_str();
    }
    bool changed = false;
    const auto set = [&](pugi::xml_node node, const char* name, const std::string& value) {
        pugi::xml_attribute attribute =
            node.attribute(name).empty() ? node.append_attribute(name) : node.attribute(name);
        changed = changed || value != attribute.value();
        attribute = value.c_str();
    };
    const std::int32_t columns = sheet.picture.width() / sheet.cell.width;
    pugi::xml_node tileset = document.child("tileset");
    set(tileset, "tilewidth", std::to_string(sheet.cell.width));
    set(tileset, "tileheight", std::to_string(sheet.cell.height));
    set(tileset, "tilecount", std::to_string(columns * (sheet.picture.height() / sheet.cell.height)));
    set(tileset, "columns", std::to_string(columns));
    const pugi::xml_node image =
        tileset.child("image").empty() ? tileset.append_child("image") : tileset.child("image");
    set(image, "source", io::to_utf8(png.filename()));
    set(image, "width", std::to_string(sheet.picture.width()));
    set(image, "height", std::to_string(sheet.picture.height()));
    if (!changed) {
        return std::nullopt;
    }
    std::ostringstream stream;
    document.save(stream, " ");
    const std::string text = stream.str();
    return Output{tsx, {text.begin(), text.end()}, overwrite};
}

} // namespace blitloom::cli
