#include "viewer/scene.hpp"

#include <blitloom/files.hpp>
#include <blitloom/map_file.hpp>
#include <blitloom/qbasic/bsave.hpp>

namespace blitloom::viewer {

std::unique_ptr<Scene> open_scene(const Options& options) {
    const std::vector<std::uint8_t> bytes = load_file(options.file, options.source);
    const auto refusal = [&](const char* cause) {
        return io::file_error(ErrorCode::bad_file, io::to_utf8(options.file), cause);
    };
    if (qbasic::is_bsave(bytes)) {
        return open_sprite_scene(options);
    }
    if (!is_map_file(bytes)) {
        throw refusal(bytes.empty() ? "the file is empty" : "this is not a Tiled map or world, or a QBasic BSAVE file");
    }
    if (options.mode || options.palette) {
        throw refusal("--mode and --palette are for a QBasic file, and this is not one");
    }
    return open_map_scene(bytes, options);
}

} // namespace blitloom::viewer
