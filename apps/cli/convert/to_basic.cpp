#include "conversion.hpp"

#include "../command.hpp"
#include "../extensions.hpp"
#include "data_statements.hpp"
#include "game_palette.hpp"
#include "old_file.hpp"
#include "transparency.hpp"

#include <blitloom/describe.hpp>
#include <blitloom/files.hpp>
#include <blitloom/image_file.hpp>
#include <blitloom/qbasic/get_array.hpp>
#include <blitloom/qbasic/screen_dump.hpp>

#include <algorithm>
#include <set>
#include <utility>

namespace blitloom::cli {
namespace {

using std::filesystem::path;

/// A wildcard with no OUT after it ends in a picture, a map or a program. Some games do give their BSAVE files names
/// such as TITLE.BMP, so one of those that is there can be replaced.
void refuse_other_work_as_output(const path& output, const Conversion& job) {
    const std::vector<std::uint8_t> old = existing_bytes(output);
    const bool picture = has_picture_extension(output) || is_image_file(old);
    if ((picture || has_foreign_extension(output)) && !qbasic::is_bsave(old)) {
        throw UsageError("pictures become a BSAVE file or DATA statements, so the output cannot be " +
                         std::string(picture ? "the picture '" : "'") + io::to_utf8(output) + "'");
    }
    if (!old.empty() && !mode_of_data_statements(io::as_text(old)) &&
        (has_basic_extension(output) ? job.data || !qbasic::is_bsave(old) : job.data && !job.overwrite)) {
        throw io::file_error(ErrorCode::invalid_argument, io::to_utf8(output),
                             "holds more than the DATA statements of pictures, and the rest would be lost: choose "
                             "another name, or remove it");
    }
    if (!job.overwrite && !qbasic::is_bsave(old) && !old.empty() && qbasic::is_palette_file(output)) {
        throw io::file_error(ErrorCode::invalid_argument, io::to_utf8(output),
                             "is a palette. To replace it whatever it holds, give --overwrite");
    }
}

void check_fits_screen(const path& input, Size size, const qbasic::ModeInfo& mode) {
    if (size.width > mode.screen.width || size.height > mode.screen.height) {
        throw io::file_error(ErrorCode::limit_exceeded, io::to_utf8(input),
                             "an image of " + describe(size) + " does not fit the " + describe(mode.screen) +
                                 " screen of mode " + std::string(mode.name) + " (--tile-size cuts up a sheet)");
    }
}

/// The sizes are checked as each file is read, so no more than a BSAVE file's worth is ever kept.
std::vector<NamedPicture> load_pictures(const Conversion& job, Image first, const qbasic::ModeInfo& mode) {
    const std::size_t copies = job.masks == Masks::alternate || job.masks == Masks::second_half ? 2 : 1;
    std::vector<NamedPicture> pictures;
    std::size_t bytes = 0;
    for (const path& input : job.inputs) {
        const Image whole = pictures.empty() ? std::exchange(first, {}) : load_image(input);
        const Size size = job.tile_size.value_or(whole.size());
        if (whole.width() % size.width != 0 || whole.height() % size.height != 0) {
            throw io::file_error(ErrorCode::bad_file, io::to_utf8(input),
                                 "is " + describe(whole.size()) + ", which is no whole number of tiles of " +
                                     describe(size));
        }
        check_fits_screen(input, size, mode);
        const std::int32_t columns = whole.width() / size.width;
        const std::int32_t count = columns * (whole.height() / size.height);
        bytes += copies * static_cast<std::size_t>(count) * 2 * (qbasic::dim_bound(size, mode.mode) + 1);
        if (bytes > qbasic::max_bsave_bytes && !job.screen) {
            throw io::file_error(ErrorCode::limit_exceeded, io::to_utf8(input),
                                 "brings the array to " + std::to_string(bytes) +
                                     " bytes, and QBasic's limit is 65535 (64 KB)" +
                                     (size == mode.screen ? ". --screen saves a whole screen" : ""));
        }
        for (std::int32_t i = 0; i < count; ++i) {
            const Rect part{i % columns * size.width, i / columns * size.height, size.width, size.height};
            pictures.push_back(
                {io::to_utf8(input) + (job.tile_size ? ", tile " + std::to_string(i) : ""), Image(whole.view(part))});
        }
    }
    return pictures;
}

/// The images that the pictures replace, without their masks.
std::vector<Image> previous_images(const OldFile& old, const Conversion& job, qbasic::Mode mode) {
    if (old.pictures() == nullptr || old.pictures()->mode != mode) {
        return {};
    }
    std::vector<Image> images = old.pictures()->images;
    if (job.masks == Masks::alternate || job.masks == Masks::second_half) {
        std::ignore = take_masks(images, job.masks);
    }
    return images;
}

Output data_file(const path& name, std::span<const Image> images, const Palette* palette, qbasic::Mode mode) {
    try {
        const std::string text = data_statements(images, mode, palette, io::to_utf8(name.stem()));
        return {name, {text.begin(), text.end()}, true};
    } catch (const Error& error) {
        throw io::file_error(error.code(), io::to_utf8(name), error.what());
    }
}

Output array_file(const path& name, const OldFile& old, std::span<const Image> images, qbasic::Mode mode) {
    if (std::vector<Output> updated = old.updated(images, mode, qbasic::Content::arrays); !updated.empty()) {
        return std::move(updated[0]);
    }
    old.check_replaceable(images.size());
    qbasic::Bsave memory = old.header();
    memory.data = qbasic::join_set(images, mode);
    return {name, qbasic::encode_bsave(memory), true};
}

/// The planes of TITLE.BSV are TITLE.BS0 to TITLE.BS3, which DOS can name and which share TITLE.PAL.
std::vector<Output> screen_files(const OldFile& old, const Image& picture, const Conversion& job, qbasic::Mode mode) {
    std::vector<qbasic::Bsave> planes;
    try {
        planes = qbasic::encode_screen(picture, mode);
    } catch (const Error& error) {
        throw io::file_error(error.code(), io::to_utf8(job.inputs[0]), error.what());
    }
    std::vector<Output> files = old.updated({&picture, 1}, mode, qbasic::Content::screen);
    if (!files.empty()) {
        return files;
    }
    old.check_replaceable(1);
    for (const qbasic::Bsave& plane : planes) {
        const std::string extension = io::to_utf8(job.output.extension()).substr(0, 3) + std::to_string(files.size());
        const path name =
            planes.size() == 1 ? job.output : path(job.output).replace_extension(io::from_utf8(extension));
        files.push_back({name, qbasic::encode_bsave(plane), job.overwrite || name == job.output});
    }
    return files;
}

void refuse_clashes(std::span<const Output> files, const Conversion& job) {
    std::vector<path> names;
    std::set<std::u32string> distinct;
    for (const Output& file : files) {
        names.push_back(file.path);
        std::error_code absent;
        const path real = std::filesystem::weakly_canonical(std::filesystem::absolute(file.path, absent), absent);
        if (!distinct.insert(io::fold_case(io::to_utf8(absent ? file.path : real))).second) {
            throw UsageError("two of the outputs would be '" + io::to_utf8(file.path) + "'");
        }
    }
    std::vector<path> inputs = job.inputs;
    inputs.push_back(job.palette.value_or(""));
    io::refuse_inputs_as_outputs(names, inputs);
}

/// Fills in what the flags leave open from the file that is there.
void follow_old_file(Conversion& job, const OldFile& old) {
    if (const qbasic::Pictures* pictures = old.pictures()) {
        const bool one_picture = job.inputs.size() == 1 && !job.tile_size && job.masks == Masks::none && !job.data;
        job.screen = job.screen || (pictures->content == qbasic::Content::screen && one_picture && !job.overwrite);
        job.mode = job.mode.value_or(pictures->mode);
    } else if (!job.mode) {
        job.mode = mode_of_data_statements(io::as_text(existing_bytes(job.output)));
    }
}

void check_request(const Conversion& job) {
    if (job.screen && (job.inputs.size() > 1 || job.data)) {
        throw UsageError("--screen makes a BSAVE file of one picture");
    }
    io::refuse_input_as_output(job.output, std::array{job.palette.value_or("")});
    refuse_other_work_as_output(job.output, job);
    if (job.masks == Masks::own_file) {
        refuse_other_work_as_output(job.mask_file, job);
    }
}

} // namespace

void convert_to_basic(Conversion job) {
    check_request(job);
    Image first = load_image(job.inputs[0]);
    const Size size = job.tile_size.value_or(first.size());
    OldFile old(job.output, job, job.mode, size);
    follow_old_file(job, old);
    const qbasic::Mode mode = job.mode.value_or(qbasic::Mode::screen13);

    const GamePalette palette(job, mode, old.pictures());
    IndexedSet set =
        palette.index(load_pictures(job, std::move(first), qbasic::info(mode)), previous_images(old, job, mode));
    std::vector<Output> files;
    if (std::optional<Output> file = palette.file_for(set)) {
        files.push_back(std::move(*file));
    }
    // A palette inside the file would come before the new one beside it.
    if (!files.empty() && old.pictures() != nullptr && old.pictures()->colors == qbasic::ColorSource::embedded) {
        old.check_replaceable(set.images.size());
        old = OldFile({}, job, mode, size);
    }
    if (job.masks != Masks::own_file) {
        insert_masks(set.images, std::move(set.masks), job.masks);
    } else if (job.data) {
        files.push_back(data_file(job.mask_file, set.masks, nullptr, mode));
    } else {
        files.push_back(array_file(job.mask_file, OldFile(job.mask_file, job, mode, size), set.masks, mode));
    }
    if (job.screen) {
        std::ranges::move(screen_files(old, set.images[0], job, mode), std::back_inserter(files));
    } else {
        files.push_back(job.data ? data_file(job.output, set.images, job.no_palette ? nullptr : &set.palette, mode)
                                 : array_file(job.output, old, set.images, mode));
    }
    refuse_clashes(files, job);
    write_outputs(files);
}

} // namespace blitloom::cli
