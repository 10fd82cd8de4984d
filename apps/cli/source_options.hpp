#pragma once

#include "command.hpp"

#include <blitloom/files.hpp>
#include <blitloom/map_file.hpp>

// What the commands that read maps share: the flags that say where files come from, and the report on a map's art.
namespace blitloom::cli {

inline Option art_path_option() {
    return {"--art-path", "DIR", "Look here for files that are not where the map says; may be repeated"};
}

inline Option root_option() {
    return {"--root", "DIR", "Read no file outside this folder and the art path, even through a link"};
}

inline FileSource file_source(const Arguments& arguments) {
    const auto folder_in = [](std::string_view flag, const std::string& name) {
        std::filesystem::path folder = io::from_utf8(name);
        // An empty root, as an unset variable gives, must not turn the confinement off.
        if (std::error_code unreadable; !std::filesystem::is_directory(folder, unreadable)) {
            throw Error(ErrorCode::io, io::printable(std::string(flag) + " \"" + name + "\" is not a folder"));
        }
        return folder;
    };
    FileSource source;
    for (const std::string& name : arguments.all("--art-path")) {
        source.search_path.push_back(folder_in("--art-path", name));
    }
    if (const std::optional<std::string> root = arguments.text("--root")) {
        source.root = folder_in("--root", *root);
    }
    return source;
}

inline bool is_world(const Map& map) {
    return map.root().size() > 0 && map.root()[0].kind() == LayerKind::map;
}

/// For a map that was loaded with MissingArt::allow, and filtered. If it cannot be drawn, this gives each reason a line
/// of its own, and throws the last. If it can, this prints its warnings.
inline void check_art(const Map& map) {
    const std::vector<Error> faults = map.faults();
    for (const Error& fault : faults) {
        if (&fault == &faults.back()) {
            throw Error(fault);
        }
        complain(fault.what());
    }
    for (const std::string& warning : map.warnings) {
        warn(warning);
    }
}

} // namespace blitloom::cli
