#include "conversion.hpp"

#include "../batch.hpp"
#include "names.hpp"
#include "sheet.hpp"
#include "transparency.hpp"
#include <blitloom/files.hpp>

#include <sys/stat.h>

#include <blitloom/image_file.hpp>

#include <algorithm>
#include <set>

namespace blitloom::cli {
namespace {

using std::filesystem::path;

/// In a game's folder, most files are something else. One that cannot be opened counts, so that it is reported.
bool may_hold_pictures(const std::filesystem::directory_entry& entry) {
    std::error_code absent;
    if (!entry.is_regular_file(absent) || entry.file_size(absent) > qbasic::max_file_bytes) {
        return false;
    }
    try {
        const std::vector<std::uint8_t> bytes = io::read_file(entry.path());
        return qbasic::is_bsave(bytes) && (!qbasic::is_palette_file(entry.path()) ||
                                           !qbasic::SpriteFile(qbasic::decode_bsave(bytes, ""), "").guess().palette);
    } catch (const Error&) {
        return true;
    }
}

/// Puts the BSAVE files of each folder, and of the folders in it, in its place.
std::vector<path> files_among(std::span<const path> inputs) {
    std::vector<path> files;
    for (const path& input : inputs) {
        const std::size_t before = files.size();
        std::error_code error;
        const auto options = std::filesystem::directory_options::skip_permission_denied;
        for (std::filesystem::recursive_directory_iterator entry(input, options, error), end; entry != end;
             entry.increment(error)) {
            if (may_hold_pictures(*entry)) {
                files.push_back(entry->path());
            }
        }
        std::sort(files.begin() + static_cast<std::ptrdiff_t>(before), files.end(), [](const path& a, const path& b) {
            return std::pair(a.parent_path(), a.filename()) < std::pair(b.parent_path(), b.filename());
        });
        if (files.size() == before) {
            files.push_back(input);
        }
    }
    return files;
}

using Identity = std::pair<dev_t, ino_t>;

Identity identity_of(const path& file) {
    struct stat status {};
    return ::stat(file.c_str(), &status) == 0 ? Identity{status.st_dev, status.st_ino} : Identity{};
}

class PngBatch {
public:
    explicit PngBatch(const Conversion& conversion) : job_(conversion), files_(files_among(conversion.inputs)) {
        std::error_code absent;
        one_png_ = has_extension(job_.output, {".png"}) && !std::filesystem::is_directory(job_.output, absent);
        if (job_.planes && (!job_.mode || qbasic::info(*job_.mode).planes == 1)) {
            throw UsageError("--planes needs a --mode that has planes, such as 7, 8, 9 or 12");
        }
        if (job_.screen && !job_.mode) {
            throw UsageError("--screen needs --mode");
        }
        if (job_.palette && job_.no_palette) {
            throw UsageError("--palette and --no-palette exclude each other");
        }
        if (!job_.planes && files_.size() > 1 && (one_png_ || job_.masks == Masks::own_file)) {
            throw UsageError(one_png_ ? "several files need a folder as OUT" : "--mask belongs to one FILE");
        }
        if (!one_png_ && std::filesystem::exists(job_.output, absent) &&
            !std::filesystem::is_directory(job_.output, absent)) {
            throw io::file_error(ErrorCode::io, job_.output.native(), "is a file, and OUT must be a folder");
        }
        if (one_png_ && job_.sheet && OutputNames().claim(job_.output) != job_.output.filename()) {
            throw UsageError("a tileset cannot refer to a picture named '" + job_.output.filename().native() + "'");
        }
        for (const path& file : files_) {
            identities_.emplace(identity_of(file), file);
        }
    }

    void run() {
        if (job_.planes || files_.size() == 1) {
            convert_file(files_[0]);
            return;
        }
        // A wildcard gives the palettes along with their sprites.
        std::set<path> palettes;
        for (const path& file : files_) {
            try {
                palettes.insert(palette_for(file).value_or("").lexically_normal());
            } catch (const Error&) {
                continue; // It comes again when the file is converted.
            }
        }
        for_each_file(files_, [&](const path& file) {
            if (!palettes.contains(file.lexically_normal()) || !qbasic::is_palette_file(file)) {
                convert_file(file);
            }
        });
    }

private:
    std::optional<path> palette_for(const path& file) {
        return job_.palette || job_.no_palette ? job_.palette : finder_.find(file);
    }

    qbasic::Pictures read(const path& input, const std::optional<path>& palette) const {
        std::error_code absent;
        if (std::filesystem::is_directory(input, absent)) {
            throw io::file_error(ErrorCode::io, input.native(), "is a folder with no BSAVE pictures in it");
        }
        const std::vector<std::uint8_t> bytes = io::read_file(input, qbasic::max_file_bytes);
        if (is_image_file(bytes)) {
            throw io::file_error(ErrorCode::bad_file, input.native(),
                                 "is no BSAVE file. To make one of a picture, give a file as OUT and not a folder");
        }
        qbasic::SpriteFile file(qbasic::decode_bsave(bytes, input.native()), input);
        file.use_palette(palette);
        file.skip(job_.skip);
        if (!job_.mode) {
            return file.read();
        }
        if (job_.planes) {
            std::vector<qbasic::Bsave> others;
            std::transform(files_.begin() + 1, files_.end(), std::back_inserter(others), qbasic::load_bsave);
            return file.read_planes(*job_.mode, others);
        }
        return file.read(*job_.mode, job_.screen ? std::optional(qbasic::Content::screen) : std::nullopt);
    }

    void add_transparency(qbasic::Pictures& pictures) const {
        const qbasic::ModeInfo& mode = qbasic::info(pictures.mode);
        if (job_.transparent) {
            if (*job_.transparent >= mode.colors()) {
                throw Error(ErrorCode::invalid_argument, "is of mode " + std::string(mode.name) +
                                                             ", which has no index " +
                                                             std::to_string(*job_.transparent) + " for --transparent");
            }
            clear_entry(pictures.images, *job_.transparent);
        } else if (job_.masks == Masks::own_file) {
            const qbasic::SpriteFile file(qbasic::load_bsave(job_.mask_file), job_.mask_file);
            apply_masks(pictures, file.read(pictures.mode, pictures.content).images);
        } else if (job_.masks != Masks::none) {
            apply_masks(pictures, take_masks(pictures.images, job_.masks));
        }
    }

    /// Checks the outputs, and makes their folder.
    void prepare(std::span<const path> outputs, const std::optional<path>& palette) const {
        io::refuse_inputs_as_outputs(outputs, std::array{palette.value_or(""), job_.mask_file});
        for (const path& output : outputs) {
            if (const auto input = identities_.find(identity_of(output)); input != identities_.end()) {
                io::refuse_input_as_output(output, {&input->second, 1});
            }
        }
        std::error_code error;
        if (!one_png_ && (std::filesystem::create_directories(job_.output, error), error)) {
            throw io::system_error(job_.output, "create the folder", error.value());
        }
    }

    void write_sheet(const Sheet& sheet, const std::string& name, const std::optional<path>& palette) const {
        const path png = one_png_ ? job_.output : job_.output / (name + ".png");
        const path tsx = path(png).replace_extension(".tsx");
        prepare(std::array{png, tsx}, palette);
        io::OutputFile tileset(tsx);
        tileset.write(tileset_text(sheet, png.filename()));
        save_png(png, sheet.picture);
        tileset.commit();
    }

    void write_images(std::span<const Image> images, const std::string& name,
                      const std::optional<path>& palette) const {
        const std::size_t digits = std::max<std::size_t>(3, std::to_string(images.size() - 1).size());
        const auto numbered = [&](std::size_t i) {
            std::string number = std::to_string(i);
            number.insert(0, digits - std::min(digits, number.size()), '0');
            return job_.output / (name + '-' + number + ".png");
        };
        std::vector<path> outputs;
        for (std::size_t i = 0; i < images.size(); ++i) {
            outputs.push_back(one_png_ ? job_.output : numbered(i));
        }
        prepare(outputs, palette);
        for (std::size_t i = 0; i < images.size(); ++i) {
            save_png(outputs[i], images[i]);
        }
        if (std::error_code absent; std::filesystem::exists(numbered(images.size()), absent)) {
            warn(numbered(images.size()).native() + " and any after it are left from an earlier conversion");
        }
    }

    void convert_file(const path& input) {
        const std::string name = names_.claim(input);
        const std::optional<path> palette = palette_for(input);
        qbasic::Pictures pictures = read(input, palette);
        std::optional<Sheet> sheet;
        try {
            add_transparency(pictures);
            sheet = job_.sheet ? std::optional(make_sheet(pictures.images)) : std::nullopt;
        } catch (const Error& error) {
            throw io::file_error(error.code(), input.native(), error.what());
        }
        if (sheet) {
            write_sheet(*sheet, name, palette);
        } else if (one_png_ && pictures.images.size() > 1) {
            throw io::file_error(ErrorCode::invalid_argument, input.native(),
                                 "has " + std::to_string(pictures.images.size()) +
                                     " images: give a folder as OUT, or --sheet");
        } else {
            write_images(pictures.images, name, palette);
        }
        for (const std::string& warning : pictures.warnings) {
            warn(input.native() + ": " + warning);
        }
    }

    const Conversion& job_;
    std::vector<path> files_;
    /// So that checking an output does not take longer in a larger batch.
    std::map<Identity, path> identities_;
    /// Whether the output names a PNG, as opposed to a folder.
    bool one_png_ = false;
    qbasic::PaletteFinder finder_;
    OutputNames names_;
};

} // namespace

void convert_to_png(const Conversion& conversion) {
    PngBatch(conversion).run();
}

} // namespace blitloom::cli
