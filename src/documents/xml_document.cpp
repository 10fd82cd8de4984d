#include "documents/document.hpp"
#include "documents/limits.hpp"
#include <blitloom/files.hpp>

#include <pugixml.hpp>

#include <algorithm>
#include <forward_list>
#include <new>
#include <utility>

namespace blitloom::io {
namespace {

/// Stops at the first element that lies too deep.
struct DepthCheck final : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& node) override {
        last = node;
        return node.type() != pugi::node_element || static_cast<std::size_t>(depth()) < max_nesting;
    }

    pugi::xml_node last;
};

class XmlDocument final : public Document {
public:
    XmlDocument(const std::filesystem::path& file, std::string_view bytes) : Document(file, bytes) {
        if (text.size() > max_document_items && count_of('<', text) + count_of('=', text) > max_document_items) {
            throw error_at(0, ErrorCode::limit_exceeded,
                           "past the limit of " + std::to_string(max_document_items) + " tags and attributes");
        }
        parse();
        if (const std::string declared = foreign_encoding(); !declared.empty()) {
            convert_from(declared);
            parse();
        }
        if (DepthCheck check; !tree_.traverse(check)) {
            throw error_at(offset(check.last.internal_object()), ErrorCode::limit_exceeded,
                           "the nesting is past the limit of " + std::to_string(max_nesting) + " levels");
        }
        if (Item second = next_sibling(root())) {
            throw error_at(offset(second), ErrorCode::bad_file, "bad XML: there is a second root element");
        }
    }

    Item root() override { return tree_.document_element().internal_object(); }
    Item first_child(Item item) override { return element_from(node(item).first_child()); }
    Item next_sibling(Item item) override { return element_from(node(item).next_sibling()); }
    Kind kind(Item /*item*/) override { return Kind::element; }
    std::string_view name(Item item) override { return node(item).name(); }

    Item child(Item item, std::string_view tag) override {
        return node(item).child(std::string(tag).c_str()).internal_object();
    }

    std::optional<std::string_view> attribute(Item item, std::string_view key) override {
        if (std::exchange(listed_, item) != item) {
            attributes_.clear();
            for (pugi::xml_attribute own = node(item).first_attribute(); !own.empty(); own = own.next_attribute()) {
                attributes_.emplace_back(own.name(), own.value());
            }
        }
        const auto found = std::ranges::find(attributes_, key, &Attribute::first);
        return found != attributes_.end() ? std::optional(found->second) : std::nullopt;
    }

    std::string_view content(Item item) override {
        const pugi::xml_node first = node(item).first_child();
        if (first.next_sibling().empty()) {
            return first.value();
        }
        // A comment or a CDATA section splits the text.
        std::string& whole = joined_.emplace_front();
        for (const pugi::xml_node part : node(item).children()) {
            whole += part.value();
        }
        return whole;
    }

    std::string_view source(Item item) override {
        Item next = next_sibling(item);
        return text.substr(0, next != nullptr ? offset(next) : text.size()).substr(offset(item));
    }

    std::size_t offset(Item item) override {
        return static_cast<std::size_t>(std::max<std::ptrdiff_t>(node(item).offset_debug() - 1, 0));
    }

private:
    using Attribute = std::pair<std::string_view, std::string_view>;

    static pugi::xml_node node(Item item) { return pugi::xml_node(static_cast<pugi::xml_node_struct*>(item)); }

    static Item element_from(pugi::xml_node candidate) {
        while (!candidate.empty() && candidate.type() != pugi::node_element) {
            candidate = candidate.next_sibling();
        }
        return candidate.internal_object();
    }

    void parse() {
        const pugi::xml_parse_result result = tree_.load_buffer(
            text.data(), text.size(), pugi::parse_default | pugi::parse_declaration, pugi::encoding_utf8);
        if (result.status == pugi::status_out_of_memory) {
            throw std::bad_alloc();
        }
        if (!result) {
            const bool cut_short = static_cast<std::size_t>(result.offset) + 1 >= text.size();
            throw error_at(static_cast<std::size_t>(result.offset), ErrorCode::bad_file,
                           cut_short ? "the XML ends too soon" : std::string("bad XML: ") + result.description());
        }
    }

    /// The declared encoding, if the text would read otherwise in it than in UTF-8.
    [[nodiscard]] std::string foreign_encoding() const {
        const std::string_view declared = tree_.first_child().attribute("encoding").value();
        const bool is_utf = is_unicode || declared.empty() || fold_case(declared).starts_with(U"utf");
        const auto is_ascii = [](char c) { return (c & 0x80) == 0; };
        return is_utf || std::ranges::all_of(text, is_ascii) ? "" : std::string(declared);
    }

    pugi::xml_document tree_;
    std::forward_list<std::string> joined_;
    /// Those of one element, as a reader asks it for many in a row.
    std::vector<Attribute> attributes_;
    Item listed_ = nullptr;
};

} // namespace

std::unique_ptr<Document> parse_xml(const std::filesystem::path& path, std::string_view bytes) {
    return std::make_unique<XmlDocument>(path, bytes);
}

} // namespace blitloom::io
