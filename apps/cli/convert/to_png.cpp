#include "conversion.hpp"

#include "../batch.hpp"
#include "names.hpp"
#include "sheet.hpp"
#include "transparency.hpp"

#include <blitloom/describe.hpp>
#include <blitloom/files.hpp>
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

std::string describe_colors(const qbasic::Pictures& pictures) {
    switch (pictures.colors) {
    case qbasic::ColorSource::palette_file:
        return "the colours of " + io::to_utf8(pictures.palette_path.value_or(""));
    case qbasic::ColorSource::folder:
        return "the colours of " + io::to_utf8(pictures.palette_path.value_or("")) + ", the folder's only palette";
    case qbasic::ColorSource::embedded:
        return "its own colours";
    case qbasic::ColorSource::mode:
        break;
    }
    return "the mode's default colours";
}

/// Says how a file was read, since it stores neither its mode nor its colours.
void report(const path& input, const qbasic::Pictures& pictures) {
    const bool screen = pictures.content == qbasic::Content::screen;
    const std::string line = io::to_utf8(input) + ": " +
                             (screen ? "a screen" : counted(pictures.images.size(), "image")) + " of mode " +
                             std::string(qbasic::info(pictures.mode).name) + ", in " + describe_colors(pictures);
    io::OutputFile::standard_output().write(io::printable(line) + '\n');
    for (const std::string& warning : pictures.warnings) {
        warn(io::to_utf8(input) + ": " + warning);
    }
}

class PngBatch {
public:
    explicit PngBatch(const Conversion& conversion) : job_(conversion), files_(files_among(conversion.inputs)) {
        std::error_code absent;
        one_png_ = io::has_extension(job_.output, {".png"}) && !std::filesystem::is_directory(job_.output, absent);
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
            throw io::file_error(ErrorCode::io, io::to_utf8(job_.output), "is a file, and OUT must be a folder");
        }
        if (one_png_ && job_.sheet && OutputNames().claim(job_.output) != io::to_utf8(job_.output.filename())) {
            throw UsageError("a tileset cannot refer to a picture named '" + io::to_utf8(job_.output.filename()) + "'");
        }
        for (const path& file : files_) {
            if (const std::optional<io::FileId> id = io::file_id(file)) {
                input_ids_.emplace(*id, file);
            }
        }
    }

    void run() {
        if (job_.planes || files_.size() == 1) {
            convert_file(files_[0]);
            return;
        }
        // A wildcard gives the palettes along with their sprites.
        std::set<path> palettes;
        qbasic::PaletteFinder finder;
        for (const path& file : files_) {
            try {
                palettes.insert((job_.palette ? job_.palette : finder.find(file)).value_or("").lexically_normal());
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
    qbasic::Pictures read(const path& input) {
        std::error_code absent;
        if (std::filesystem::is_directory(input, absent)) {
            throw io::file_error(ErrorCode::io, io::to_utf8(input), "is a folder with no BSAVE pictures in it");
        }
        if (is_image_file(io::read_file(input, qbasic::max_file_bytes))) {
            throw io::file_error(ErrorCode::bad_file, io::to_utf8(input),
                                 "is no BSAVE file. To make one of a picture, give a file as OUT and not a folder");
        }
        qbasic::SpriteFile file =
            opener_.open(input, {.file = job_.palette, .search = !job_.no_palette, .bits = job_.palette_bits});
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
        if (!is_indexed(pictures.images) && (job_.transparent || job_.masks != Masks::none || job_.sheet)) {
            throw Error(ErrorCode::format_mismatch,
                        "is true colour, and --transparent, masks and --sheet need indices");
        }
        if (job_.transparent) {
            if (*job_.transparent >= mode.colors()) {
                throw Error(ErrorCode::invalid_argument, "is of mode " + std::string(mode.name) +
                                                             ", which has no index " +
                                                             std::to_string(*job_.transparent) + " for --transparent");
            }
            clear_entry(pictures.images, *job_.transparent);
        } else if (job_.masks == Masks::own_file) {
            const qbasic::SpriteFile file(qbasic::load_bsave(job_.mask_file), io::to_utf8(job_.mask_file));
            apply_masks(pictures, file.read(pictures.mode, pictures.content).images);
        } else if (job_.masks != Masks::none) {
            apply_masks(pictures, take_masks(pictures.images, job_.masks));
        }
    }

    void write(std::span<const Output> outputs, const qbasic::Pictures& pictures) const {
        std::vector<path> paths;
        for (const Output& output : outputs) {
            paths.push_back(output.path);
            if (const auto input = input_ids_.find(io::file_id(output.path).value_or(io::FileId{}));
                input != input_ids_.end()) {
                io::refuse_input_as_output(output.path, {&input->second, 1});
            }
        }
        io::refuse_inputs_as_outputs(paths, std::array{pictures.palette_path.value_or(""), job_.mask_file});
        std::error_code error;
        if (!one_png_ && (std::filesystem::create_directories(job_.output, error), error)) {
            throw io::system_error(job_.output, "create the folder", error);
        }
        write_outputs(outputs);
    }

    [[nodiscard]] Output png_file(const std::string& name, const Image& image) const {
        return {one_png_ ? job_.output : job_.output / io::from_utf8(name + ".png"), encode_png(image),
                one_png_ || job_.overwrite};
    }

    void write_sheet(const Sheet& sheet, const std::string& name, const qbasic::Pictures& pictures) const {
        std::vector<Output> outputs{png_file(name, sheet.picture)};
        if (std::optional<Output> tileset = tileset_file(sheet, outputs[0].path, job_.overwrite)) {
            outputs.push_back(std::move(*tileset));
        }
        write(outputs, pictures);
    }

    void write_images(const std::string& name, const qbasic::Pictures& pictures) const {
        const std::size_t digits = std::max<std::size_t>(3, std::to_string(pictures.images.size() - 1).size());
        const auto numbered = [&](std::size_t i) {
            const std::string number = std::to_string(i);
            return name + '-' + std::string(digits - std::min(digits, number.size()), '0') + number;
        };
        std::vector<Output> outputs;
        for (const Image& image : pictures.images) {
            outputs.push_back(png_file(numbered(outputs.size()), image));
        }
        write(outputs, pictures);
        const path next = job_.output / io::from_utf8(numbered(outputs.size()) + ".png");
        if (std::error_code absent; std::filesystem::exists(next, absent)) {
            warn(io::to_utf8(next) + " and any after it are left from an earlier conversion");
        }
    }

    void convert_file(const path& input) {
        if (planes_done_.contains(input)) {
            return;
        }
        const std::string name = names_.claim(input);
        qbasic::Pictures pictures = read(input);
        planes_done_.insert(pictures.plane_files.begin(), pictures.plane_files.end());
        std::optional<Sheet> sheet;
        try {
            add_transparency(pictures);
            sheet = job_.sheet ? std::optional(make_sheet(pictures.images)) : std::nullopt;
        } catch (const Error& error) {
            throw io::file_error(error.code(), io::to_utf8(input), error.what());
        }
        if (sheet) {
            write_sheet(*sheet, name, pictures);
        } else if (one_png_ && pictures.images.size() > 1) {
            throw io::file_error(ErrorCode::invalid_argument, io::to_utf8(input),
                                 "has " + std::to_string(pictures.images.size()) +
                                     " images: give a folder as OUT, or --sheet");
        } else {
            write_images(name, pictures);
        }
        report(input, pictures);
    }

    const Conversion& job_;
    std::vector<path> files_;
    /// So that checking an output does not take longer in a larger batch.
    std::map<io::FileId, path> input_ids_;
    /// The files of planar screens that have been converted.
    std::set<path> planes_done_;
    /// Whether the output names a PNG, as opposed to a folder.
    bool one_png_ = false;
    qbasic::SpriteFileOpener opener_;
    OutputNames names_;
};

} // namespace

void convert_to_png(const Conversion& conversion) {
    PngBatch(conversion).run();
}

} // namespace blitloom::cli
