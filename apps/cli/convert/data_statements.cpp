#include "data_statements.hpp"

#include <blitloom/describe.hpp>
#include <blitloom/error.hpp>
#include <blitloom/qbasic/get_array.hpp>
#include <blitloom/qbasic/palettes.hpp>

#include <algorithm>

namespace blitloom::cli {
namespace {

/// QBasic's editor does not take a lone LF for the end of a line.
constexpr std::string_view line_end = "\r\n";

void add_line(std::string& text, const std::string& line) {
    text.append(line).append(line_end);
}

void add_data(std::string& text, std::span<const std::int16_t> values) {
    constexpr std::size_t widest = 78;
    std::string line;
    for (const std::int16_t value : values) {
        const std::string number = std::to_string(value);
        if (line.size() + 1 + number.size() > widest) {
            add_line(text, line);
            line.clear();
        }
        line.append(line.empty() ? "DATA " : ",").append(number);
    }
    add_line(text, line);
}

std::string label_part(std::string_view name) {
    // A BASIC name has 40 characters at most.
    constexpr std::size_t longest = 24;
    std::string part(name);
    std::erase_if(part, [](char c) { return (c < '0' || c > '9') && (c < 'A' || c > 'Z') && (c < 'a' || c > 'z'); });
    return part.substr(0, longest);
}

void add_palette(std::string& text, const Palette& palette, qbasic::Mode mode, const std::string& label) {
    const bool rgb = qbasic::has_rgb_palette(mode);
    std::vector<std::int16_t> values;
    for (const Color color : palette.colors()) {
        if (rgb) {
            values.insert(values.end(), {qbasic::narrow(color.r), qbasic::narrow(color.g), qbasic::narrow(color.b)});
        } else if (const std::optional<std::int32_t> number = qbasic::color_number(mode, color)) {
            values.push_back(static_cast<std::int16_t>(*number));
        }
    }
    // A CGA has no PALETTE, so it is left out where it would change nothing.
    if (values.empty() || (!rgb && palette == qbasic::default_palette(mode))) {
        return;
    }
    add_line(text, "");
    add_line(text, rgb ? "' Red, green and blue, from 0 to 63. Set them with:" : "' Colour numbers. Set them with:");
    add_line(text, "'   RESTORE " + label);
    add_line(text, "'   FOR i% = 0 TO " + std::to_string(palette.size() - 1));
    add_line(text,
             rgb ? "'     READ r&, g&, b&: PALETTE i%, r& + 256 * g& + 65536 * b&" : "'     READ c%: PALETTE i%, c%");
    add_line(text, "'   NEXT");
    add_line(text, label + ":");
    add_data(text, values);
}

} // namespace

std::string data_statements(std::span<const Image> images, qbasic::Mode mode, const Palette* palette,
                            std::string_view name) {
    std::string arrays;
    std::size_t elements = 0;
    for (std::size_t i = 0; i < images.size(); ++i) {
        const std::vector<std::int16_t> integers = qbasic::GetArray(images[i], mode).integers();
        add_line(arrays, "' Image " + std::to_string(i) + ", " + describe(images[i].size()) + ", from element " +
                             std::to_string(elements));
        add_data(arrays, integers);
        elements += integers.size();
    }
    const std::string part = label_part(name);
    const std::string bound = std::to_string(elements - 1);
    std::string text;
    add_line(text, "' " + counted(images.size(), "image") + " for mode " + std::string(qbasic::info(mode).name) +
                       ". Load with:");
    add_line(text, "'   DIM Art" + part + "%(" + bound + ")");
    add_line(text, "'   RESTORE Images" + part);
    add_line(text, "'   FOR i% = 0 TO " + bound + ": READ Art" + part + "%(i%): NEXT");
    add_line(text, "Images" + part + ":");
    text += arrays;
    if (palette != nullptr) {
        add_palette(text, *palette, mode, "Colors" + part);
    }
    // QBasic keeps DATA as text, among a module's code.
    constexpr std::size_t max_module_bytes = 65535;
    if (text.size() > max_module_bytes) {
        throw Error(ErrorCode::limit_exceeded,
                    "the DATA statements take " + std::to_string(text.size()) +
                        " bytes, and QBasic loads no more than 64 KB of code in a module. Write a BSAVE file and BLOAD "
                        "it: leave out --data, and give OUT a name such as ART.PUT");
    }
    return text;
}

std::optional<qbasic::Mode> mode_of_data_statements(std::string_view source) {
    constexpr std::string_view before_mode = " for mode ";
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    // DOS ends a text with Ctrl-Z.
    constexpr std::string_view blanks = " \t\x1a";
    source.remove_prefix(source.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    std::optional<qbasic::Mode> mode;
    while (!source.empty()) {
        std::string_view line = source.substr(0, source.find_first_of(line_end));
        source.remove_prefix(std::min(line.size() + 1, source.size()));
        line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
        line = line.substr(0, line.find_last_not_of(blanks) + 1);
        // A colon would start another statement.
        const bool is_data = line.starts_with("DATA ") && line.find(':') == std::string_view::npos;
        const bool is_label = (line.starts_with("Images") || line.starts_with("Colors")) && line.ends_with(':') &&
                              line.find(' ') == std::string_view::npos;
        if (!line.empty() && !line.starts_with('\'') && !(mode && (is_data || is_label))) {
            return std::nullopt;
        }
        if (const std::size_t at = line.find(before_mode); !mode && at != std::string_view::npos) {
            line.remove_prefix(at + before_mode.size());
            mode = qbasic::find_mode(line.substr(0, line.find(". Load with:")));
        }
    }
    return mode;
}

} // namespace blitloom::cli
