#include "qbasic/palettes/text_palette.hpp"

#include <blitloom/files.hpp>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <vector>

namespace blitloom::qbasic::detail {
namespace {

/// Gives the lines that say something, as words.
class TextLines {
public:
    /// Each of `comment_marks` starts a comment, as do "//" and a semicolon.
    TextLines(std::string_view text, std::string_view name, std::string_view comment_marks = "#'")
        : rest_(text), name_(name), comment_marks_(comment_marks) {
        constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
        rest_.remove_prefix(rest_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
        // DOS ends a text with Ctrl-Z, and some programs pad it with zeros.
        rest_ = rest_.substr(0, rest_.find_first_of({"\x1a\0", 2}));
    }

    /// Empty at the end.
    std::vector<std::string_view> next() {
        std::vector<std::string_view> words;
        while (words.empty() && !rest_.empty()) {
            std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
            rest_.remove_prefix(line.size());
            rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
            ++number_;
            // A semicolon starts a comment, unless it follows a number as a spreadsheet's separator.
            line = line.substr(0, line.starts_with(';') ? 0
                                                        : std::min({line.find_first_of(comment_marks_), line.find("//"),
                                                                    line.find(" ;"), line.find("\t;")}));
            constexpr std::string_view spaces = " \t,;\"\f\v";
            for (std::size_t start = 0; (start = line.find_first_not_of(spaces)) != std::string_view::npos;) {
                words.push_back(line.substr(start, line.find_first_of(spaces, start) - start));
                line.remove_prefix(start + words.back().size());
            }
        }
        return words;
    }

    [[nodiscard]] int number(std::string_view word, int least, int most) const {
        int value = 0;
        const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), value);
        if (failure != std::errc{} || end != word.data() + word.size() || value < least || value > most) {
            refuse("'" + std::string(word.substr(0, 40)) + "' is not a whole number from " + std::to_string(least) +
                   " to " + std::to_string(most));
        }
        return value;
    }

    /// Red, green and blue from the first three words. Alpha or a name may follow, which QBasic has no use for.
    [[nodiscard]] Color color(std::span<const std::string_view> words) const {
        if (words.size() < 3) {
            refuse("a colour is three numbers: red, green and blue");
        }
        const auto level = [&](std::size_t i) { return static_cast<std::uint8_t>(number(words[i], 0, 255)); };
        return {level(0), level(1), level(2)};
    }

    void append(Palette& palette, Color color) const {
        if (palette.size() == Palette::capacity) {
            refuse("there are more than 256 colours");
        }
        palette.set(static_cast<std::uint8_t>(palette.size()), color);
    }

    [[nodiscard]] Error error(const std::string& cause) const {
        return io::file_error(ErrorCode::bad_file, name_, "line " + std::to_string(number_) + ": " + cause);
    }
    [[noreturn]] void refuse(const std::string& cause) const { throw error(cause); }

private:
    std::string_view rest_;
    std::string_view name_;
    std::string_view comment_marks_;
    int number_ = 0;
};

bool is_word(std::string_view word, std::string_view wanted) {
    return io::fold_case(word) == io::fold_case(wanted);
}

/// Of RRGGBB, or of Paint.NET's AARRGGBB, with or without a "#".
std::optional<Color> hex_color(std::string_view word) {
    word.remove_prefix(word.starts_with('#') ? 1 : 0);
    std::uint32_t value = 0;
    const char* end = word.data() + word.size();
    const bool whole = std::from_chars(word.data(), end, value, 16).ptr == end;
    return whole && (word.size() == 6 || word.size() == 8) ? std::optional(Color::rgb(value)) : std::nullopt;
}

/// Whether a line that starts with "#" is more likely a bad colour, such as #f80 or #ff8O00, than a comment.
bool is_mistyped_color(std::span<const std::string_view> words) {
    const std::string_view digits = words[0].substr(1);
    const auto strays = std::ranges::count_if(digits, [](unsigned char c) { return std::isxdigit(c) == 0; });
    return words.size() == 1 && digits.size() >= 3 && strays <= std::ssize(digits) / 6;
}

std::string levels_of(Color color) {
    return std::to_string(color.r) + ' ' + std::to_string(color.g) + ' ' + std::to_string(color.b);
}

} // namespace

bool is_text(std::string_view bytes, std::string_view name) {
    const auto is_typed = [](unsigned char c) { return c >= ' ' || (c >= '\t' && c <= '\r'); };
    const auto is_ascii = [&](unsigned char c) { return c < 0x7f && is_typed(c); };
    const auto is_lines = [&](std::string_view text) {
        text = text.substr(0, text.find_last_not_of({"\x1a\0", 2}) + 1);
        return std::ranges::all_of(text, is_typed) && text.find_first_of("\r\n,") != std::string_view::npos &&
               4 * std::ranges::count_if(text, is_ascii) >= 3 * std::ssize(text);
    };
    if (bytes.size() > 12 && (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff"))) {
        // A table whose first colour is nearly white starts so too, but few of its pairs of bytes are characters.
        const std::size_t low = bytes[0] == '\xff' ? 0 : 1;
        std::string narrowed;
        for (std::size_t pair = 2; pair + 1 < bytes.size(); pair += 2) {
            narrowed += bytes[pair + 1 - low] == '\0' ? bytes[pair + low] : '\x80';
        }
        narrowed.erase(narrowed.find_last_not_of('\0') + 1);
        if (!narrowed.empty() && is_lines(narrowed + '\n')) {
            throw io::file_error(ErrorCode::bad_file, name, "is text in UTF-16: save it as ASCII or UTF-8");
        }
    }
    return is_lines(bytes);
}

std::optional<Palette> decode_gimp(std::string_view text, std::string_view name) {
    TextLines lines(text, name);
    if (const auto mark = lines.next(); mark.size() != 2 || !is_word(mark[0], "GIMP") || !is_word(mark[1], "Palette")) {
        return std::nullopt;
    }
    Palette palette;
    for (auto words = lines.next(); !words.empty(); words = lines.next()) {
        // Such as "Name:" and "Columns:".
        if (palette.size() > 0 || words[0].find(':') == std::string_view::npos) {
            lines.append(palette, lines.color(words));
        }
    }
    if (palette.size() == 0) {
        lines.refuse("the file ends before its first colour");
    }
    return palette;
}

std::optional<Palette> decode_hex(std::string_view text, std::string_view name) {
    TextLines lines(text, name, "'");
    Palette palette;
    // Digits alone may yet turn out to be a list of PALETTE's LONGs.
    bool is_hex = false;
    std::optional<Error> mistake;
    const auto no_color = [&](std::string_view word) {
        return lines.error("'" + std::string(word.substr(0, 40)) + "' is no colour of the form RRGGBB");
    };
    for (auto words = lines.next(); !words.empty(); words = lines.next()) {
        // To skip a bad colour would give all later ones the wrong index.
        if (words[0].starts_with('#') && !hex_color(words[0])) {
            if (!mistake && is_mistyped_color(words)) {
                mistake = no_color(words[0]);
            }
            continue;
        }
        for (const std::string_view word : words) {
            if (const std::optional<Color> color = hex_color(word)) {
                lines.append(palette, *color);
                is_hex =
                    is_hex || word.starts_with('0') || word.find_first_not_of("0123456789") != std::string_view::npos;
            } else if (word.starts_with('#')) {
                break;
            } else if (is_hex) {
                throw no_color(word);
            } else {
                return std::nullopt;
            }
        }
    }
    if (mistake) {
        throw Error(*mistake);
    }
    return palette.size() > 0 ? std::optional(palette) : std::nullopt;
}

std::optional<Palette> decode_jasc(std::string_view text, std::string_view name) {
    TextLines lines(text, name);
    if (const auto mark = lines.next(); mark.size() != 1 || !is_word(mark[0], "JASC-PAL")) {
        return std::nullopt;
    }
    if (const auto version = lines.next(); version.size() != 1 || (version[0] != "0100" && version[0] != "100")) {
        lines.refuse("the version 0100 must follow JASC-PAL");
    }
    const auto count_line = lines.next();
    if (count_line.size() != 1) {
        lines.refuse("the number of colours must follow the version");
    }
    const int count = lines.number(count_line[0], 1, Palette::capacity);
    Palette palette;
    for (auto words = lines.next(); !words.empty(); words = lines.next()) {
        if (palette.size() == count) {
            lines.refuse("there are more than the " + std::to_string(count) + " colours that the header promises");
        }
        lines.append(palette, lines.color(words));
    }
    if (palette.size() < count) {
        lines.refuse("the file ends after " + std::to_string(palette.size()) + " of its " + std::to_string(count) +
                     " colours");
    }
    return palette;
}

std::vector<std::uint8_t> decode_printed_levels(std::string_view text, std::string_view name) {
    TextLines lines(text, name);
    std::vector<std::string_view> words = lines.next();
    if (words.empty() || words[0].find_first_not_of("0123456789") != std::string_view::npos) {
        return {};
    }
    constexpr int highest_long = 0x3f3f3f;
    std::vector<int> numbers;
    for (; !words.empty(); words = lines.next()) {
        for (const std::string_view word : words) {
            numbers.push_back(lines.number(word, 0, highest_long));
        }
    }
    // One small number a colour would be a palette of nothing but reds.
    const bool longs = std::ranges::max(numbers) > UINT8_MAX;
    const std::size_t each = longs ? 1 : 3;
    if ((numbers.size() != 16 * each && numbers.size() != Palette::capacity * each) ||
        (longs && std::ranges::any_of(numbers, [](int number) { return (number & ~highest_long) != 0; }))) {
        throw io::file_error(ErrorCode::bad_file, name,
                             "has " + std::to_string(numbers.size()) + " numbers up to " +
                                 std::to_string(std::ranges::max(numbers)) +
                                 ", but a palette is 48 or 768 levels up to 255, or 16 or 256 of PALETTE's LONGs");
    }
    std::vector<std::uint8_t> levels;
    for (const int number : numbers) {
        for (int shift = 0; shift < (longs ? 24 : 8); shift += 8) {
            levels.push_back(static_cast<std::uint8_t>(number >> shift));
        }
    }
    return levels;
}

std::string encode_printed_levels(std::span<const std::uint8_t> levels) {
    std::string text;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        text += std::to_string(levels[i]) + (i % 3 == 2 ? "\r\n" : ",");
    }
    return text;
}

std::string encode_jasc(const Palette& palette) {
    std::string text = "JASC-PAL\r\n0100\r\n" + std::to_string(palette.size()) + "\r\n";
    for (const Color color : palette.colors()) {
        text += levels_of(color) + "\r\n";
    }
    return text;
}

std::string encode_gimp(const Palette& palette) {
    std::string text = "GIMP Palette\n#\n";
    for (const Color color : palette.colors()) {
        text += levels_of(color) + "\tUntitled\n";
    }
    return text;
}

std::string encode_hex(const Palette& palette) {
    std::string text;
    for (const Color color : palette.colors()) {
        for (const unsigned level : {color.r, color.g, color.b}) {
            constexpr std::string_view digits = "0123456789abcdef";
            text += {digits[level / 16], digits[level % 16]};
        }
        text += "\r\n";
    }
    return text;
}

} // namespace blitloom::qbasic::detail
