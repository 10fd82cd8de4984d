// Version 3 of BMFont's binary form: "BMF", the version, and then blocks that each have a type and a length.

#include "fonts/readers.hpp"

namespace blitloom::io {
namespace {

/// Takes little-endian fields from the front of some bytes.
class BmFields {
public:
    BmFields(const File& file, std::string_view bytes) : file_(file), rest_(bytes) {}

    [[nodiscard]] bool empty() const { return rest_.empty(); }
    [[nodiscard]] std::string_view rest() const { return rest_; }

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) {
            refuse_font(file_, "the font is cut short");
        }
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    template <class Field>
    Field read() {
        std::uint32_t value = 0;
        unsigned shift = 0;
        for (const char byte : take(sizeof(Field))) {
            value |= std::uint32_t{static_cast<std::uint8_t>(byte)} << shift;
            shift += 8;
        }
        return static_cast<Field>(value);
    }

private:
    const File& file_;
    std::string_view rest_;
};

enum BmBlock : std::uint8_t { common_block = 2, pages_block, characters_block, kerning_block };

void read_block(std::uint8_t type, BmFields block, BmFont& font) {
    if (type == common_block) {
        font.line_height = block.read<std::uint16_t>();
        font.baseline = block.read<std::uint16_t>();
    }
    while (type == pages_block && !block.empty()) {
        font.pages.emplace(static_cast<std::int32_t>(font.pages.size()), block.take(block.rest().find('\0')));
        block.take(1);
    }
    while (type == characters_block && !block.empty()) {
        BmFont::Character& character = font.characters[block.read<std::int32_t>()];
        character = {{block.read<std::uint16_t>(), block.read<std::uint16_t>(), block.read<std::uint16_t>(),
                      block.read<std::uint16_t>()},
                     {block.read<std::int16_t>(), block.read<std::int16_t>()},
                     block.read<std::int16_t>(),
                     block.read<std::uint8_t>()};
        character.channels = block.read<std::uint8_t>();
    }
    while (type == kerning_block && !block.empty()) {
        const std::pair pair{block.read<char32_t>(), block.read<char32_t>()};
        font.kerning[pair] = block.read<std::int16_t>();
    }
}

} // namespace

BmFont read_binary_bmfont(const File& file) {
    BmFields fields(file, as_text(file.bytes).substr(3));
    if (const int version = fields.read<std::uint8_t>(); version != 3) {
        refuse_font(file, "version " + std::to_string(version) + " of BMFont's binary form is not supported, only 3");
    }
    BmFont font;
    // No block has the type 0, so that is an archive's padding.
    while (!fields.empty() && fields.rest().front() != '\0') {
        const auto type = fields.read<std::uint8_t>();
        read_block(type, {file, fields.take(fields.read<std::uint32_t>())}, font);
    }
    return font;
}

} // namespace blitloom::io
