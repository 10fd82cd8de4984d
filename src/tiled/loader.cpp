#include "tiled/loader.hpp"

#include <algorithm>

namespace blitloom::io::tiled {
namespace {

/// Tiled's JavaScript export is JSON in a function call, and starts a line of its own. This blanks the call and keeps
/// the lines.
std::vector<std::uint8_t> unwrap_javascript(std::span<const std::uint8_t> bytes) {
    const std::string_view text = as_text(bytes);
    std::vector<std::uint8_t> json(bytes.begin(), bytes.begin() + static_cast<std::ptrdiff_t>(text.rfind('}') + 1));
    for (std::uint8_t& byte : std::span(json).first(std::min(text.find("\n{"), json.size()))) {
        byte = byte == '\n' ? byte : ' ';
    }
    return json;
}

} // namespace

std::string_view kind_of_root(Node root) {
    if (root.is_xml()) {
        return root.name() != "world" ? root.name() : "";
    }
    // Older files have no type, and a map's or tileset's may be its class.
    for (const auto& [key, kind] : {std::pair{"layers", "map"},
                                    {"maps", "world"},
                                    {"patterns", "world"},
                                    {"object", "template"},
                                    {"orientation", "map"},
                                    {"tilewidth", "tileset"}}) {
        if (root.child(key)) {
            return kind;
        }
    }
    return root.text("type");
}

void expect_root(Node root, std::string_view wanted) {
    const std::string_view kind = kind_of_root(root);
    if (kind == wanted) {
        return;
    }
    const bool is_tiled = kind == "map" || kind == "tileset" || kind == "template" || kind == "world";
    root.fail(is_tiled
                  ? "this is a " + std::string(kind) + ", not a " + std::string(wanted)
                  : std::string("this ") + (root.is_xml() ? "XML" : "JSON") + " is not a Tiled " + std::string(wanted));
}

Error combine(std::span<const Error> errors) {
    std::string message = errors.front().what();
    for (const Error& error : errors.subspan(1)) {
        message.append("; ").append(error.what());
    }
    return {errors.front().code(), message};
}

Loader::Loader(const FileSource& from, const Budgets& limits)
    : source(from), files(from), cache(from.cache ? from.cache : std::make_shared<ArtCache>(SIZE_MAX)),
      budgets(limits) {}

void Loader::parse(const Path& path, std::span<const std::uint8_t> bytes, std::optional<Node> referrer,
                   const std::function<void(Node)>& use) {
    const auto refusal = [&](ErrorCode code, std::string_view cause) { return file_error(code, to_utf8(path), cause); };
    const std::string identity = files.identity(path);
    if (std::ranges::find(being_read_, identity, &OpenFile::identity) != being_read_.end()) {
        throw refusal(ErrorCode::bad_file, "the file refers to itself");
    }
    if (being_read_.size() == max_reference_depth) {
        throw refusal(ErrorCode::limit_exceeded,
                      "files refer to each other past the limit of " + std::to_string(max_reference_depth) + " deep");
    }
    try {
        budgets.text.spend(bytes.size());
    } catch (const Error& error) {
        throw refusal(error.code(), error.what());
    }
    add_source(path, identity);
    const std::vector<std::uint8_t> unwrapped =
        opening_character(as_text(bytes)) == '(' ? unwrap_javascript(bytes) : std::vector<std::uint8_t>();
    const std::unique_ptr<Document> document = parse_document(path, unwrapped.empty() ? bytes : unwrapped);
    being_read_.push_back({identity, referrer});
    try {
        const Node root(*document);
        if (const std::optional<Error> fault = root.is_xml() ? document->encoding_fault() : std::nullopt) {
            tolerate(*fault);
        }
        use(root);
    } catch (...) {
        being_read_.pop_back();
        throw;
    }
    being_read_.pop_back();
}

Error Loader::tolerate(const Error& error) {
    if (error.code() == ErrorCode::limit_exceeded) {
        throw error;
    }
    Error placed = error;
    for (std::size_t depth = being_read_.size(); depth > 0; --depth) {
        if (const std::optional<Node>& referrer = being_read_[depth - 1].referrer) {
            placed = referrer->error(placed.what(), placed.code());
        }
    }
    if (warnings.size() == max_warnings) {
        throw Error(ErrorCode::limit_exceeded,
                    error.what() + (", and that is past the limit of " + std::to_string(max_warnings) + " warnings"));
    }
    warnings.emplace_back(placed.what());
    return placed;
}

void Loader::add_source(const Path& path, const std::string& identity) {
    if (known_sources_.insert(identity).second) {
        sources.push_back(path);
    }
}

const Loader::Located& Loader::find(Node node, std::string_view reference,
                                    std::span<const std::string_view> extensions) {
    auto& known = located_[node.file().native()];
    if (const auto found = known.find(reference); found != known.end()) {
        return found->second;
    }
    Path path = node.blame([&] { return files.find(node.file(), reference, extensions); });
    std::string identity = files.identity(path);
    return known[std::string(reference)] = {std::move(path), std::move(identity)};
}

void Loader::parse_file(Node referrer, const Located& file, const std::function<void(Node)>& use) {
    referrer.blame([&] { parse(file.path, files.read(file.path, max_document_bytes), referrer, use); });
}

std::shared_ptr<const Tileset> Loader::external_tileset(Node node, std::string_view reference) {
    if (reference == ":/automap-tiles.tsx" || reference == "qrc:/automap-tiles.tsx") {
        static const auto built_in = std::make_shared<const Tileset>(automapping_tileset());
        return built_in;
    }
    const Located* file = nullptr;
    std::shared_ptr<const Tileset> tileset;
    const std::optional<Error> fault = attempt([&] {
        file = &find(node, reference);
        if (const auto known = tilesets_.find(file->identity); known != tilesets_.end()) {
            tileset = known->second;
            return;
        }
        parse_file(node, *file, [&](Node root) {
            expect_root(root, "tileset");
            tileset = root.has("source") ? external_tileset(root, root.text("source"))
                                         : std::make_shared<const Tileset>(read_tileset(*this, root));
        });
    });
    if (fault) {
        tileset = std::make_shared<const Tileset>(missing_tileset(to_utf8(normal_reference(reference).stem()), *fault));
    }
    return file != nullptr ? tilesets_[file->identity] = tileset : tileset;
}

std::shared_ptr<const Tileset> Loader::embedded_tileset(Node node) {
    std::shared_ptr<const Tileset> tileset;
    const auto read = [&] {
        if (const auto fault = attempt([&] { tileset = std::make_shared<const Tileset>(read_tileset(*this, node)); })) {
            tileset = std::make_shared<const Tileset>(missing_tileset(std::string(node.text("name")), *fault));
        }
        return tileset;
    };
    if (being_read_.size() == 1) {
        return read();
    }
    std::string key = to_utf8(files.tree().real_folder(node.file().parent_path())) + '\0' + std::string(node.source());
    const auto known = embedded_.find(key);
    return known != embedded_.end() ? known->second : embedded_[std::move(key)] = read();
}

const ObjectDraft& Loader::object_template(Node node, std::string_view reference) {
    const Located& file = find(node, reference);
    if (const auto known = templates_.find(file.identity); known != templates_.end()) {
        return known->second;
    }
    ObjectDraft draft;
    if (auto fault = attempt([&] { parse_file(node, file, [&](Node root) { draft = read_template(*this, root); }); })) {
        draft = {.fault = std::move(fault)};
    }
    return templates_[file.identity] = std::move(draft);
}

const Project& Loader::project() {
    if (!project_) {
        project_.emplace();
        // It belongs to no node, so its errors take no chain of references.
        try {
            if (const std::optional<Path> path = find_project(*this, sources.front().parent_path())) {
                add_source(*path, files.identity(*path));
                project_ = Project(*this, *path);
            }
        } catch (const Error& error) {
            warnings.emplace_back(error.what());
        }
    }
    return *project_;
}

} // namespace blitloom::io::tiled
