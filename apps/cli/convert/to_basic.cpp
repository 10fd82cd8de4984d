#include "conversion.hpp"

#include "../command.hpp"
#include "data_statements.hpp"
#include "indexing.hpp"
#include "names.hpp"
#include "transparency.hpp"
#include <blitloom/describe.hpp>
#include <blitloom/files.hpp>

#include <blitloom/image_file.hpp>
#include <blitloom/qbasic/get_array.hpp>
#include <blitloom/qbasic/screen_dump.hpp>

#include <algorithm>
#include <list>
#include <set>

namespace blitloom::cli {
namespace {

using std::filesystem::path;

struct PendingFile {
    path name;
    std::vector<std::uint8_t> bytes;
};

/// A wildcard with no OUT after it ends in a picture.
void refuse_picture_as_output(const path& output) {
    std::error_code absent;
    if (has_picture_extension(output) ||
        (std::filesystem::is_regular_file(output, absent) && is_image_file(io::read_file(output)))) {
        throw UsageError("pictures become a BSAVE file or DATA statements, so the output cannot be the picture '" +
                         output.native() + "'");
    }
}

/// Some games do give their BSAVE files names such as TITLE.BMP, so one that is there can be replaced.
void refuse_other_work_as_output(const path& output) {
    std::error_code absent;
    const bool exists = std::filesystem::is_regular_file(output, absent);
    const std::vector<std::uint8_t> old = exists ? io::read_file(output) : std::vector<std::uint8_t>();
    if (has_foreign_extension(output) && !qbasic::is_bsave(old)) {
        throw UsageError("pictures become a BSAVE file or DATA statements, so the output cannot be '" +
                         output.native() + "'");
    }
    if (has_basic_extension(output) && !holds_only_data({reinterpret_cast<const char*>(old.data()), old.size()})) {
        throw io::file_error(
            ErrorCode::invalid_argument, output.native(),
            "holds more than DATA statements, and the rest would be lost: choose another name, or remove it");
    }
}

void check_fits_screen(const path& input, Size size, const qbasic::ModeInfo& mode) {
    if (size.width > mode.screen.width || size.height > mode.screen.height) {
        throw io::file_error(ErrorCode::limit_exceeded, input.native(),
                             "an image of " + describe(size) + " does not fit the " + describe(mode.screen) +
                                 " screen of mode " + std::string(mode.name) + " (--tile-size cuts up a sheet)");
    }
}

/// The sizes are checked as each file is read, so no more than a BSAVE file's worth is ever kept.
std::vector<NamedPicture> load_pictures(const Conversion& job, const qbasic::ModeInfo& mode) {
    const std::size_t copies = job.masks == Masks::alternate || job.masks == Masks::second_half ? 2 : 1;
    std::vector<NamedPicture> pictures;
    std::size_t bytes = 0;
    for (const path& input : job.inputs) {
        const Image whole = load_image(input);
        const Size size = job.tile_size.value_or(whole.size());
        if (whole.width() % size.width != 0 || whole.height() % size.height != 0) {
            throw io::file_error(ErrorCode::bad_file, input.native(),
                                 "is " + describe(whole.size()) + ", which is no whole number of tiles of " +
                                     describe(size));
        }
        check_fits_screen(input, size, mode);
        const std::int32_t columns = whole.width() / size.width;
        const std::int32_t count = columns * (whole.height() / size.height);
        bytes += copies * static_cast<std::size_t>(count) * 2 * (qbasic::dim_bound(size, mode.mode) + 1);
        if (bytes > qbasic::max_bsave_bytes && !job.screen) {
            throw io::file_error(ErrorCode::limit_exceeded, input.native(),
                                 "brings the array to " + std::to_string(bytes) +
                                     " bytes, and QBasic's limit is 65535 (64 KB)" +
                                     (size == mode.screen ? ". --screen saves a whole screen" : ""));
        }
        for (std::int32_t i = 0; i < count; ++i) {
            const Rect part{i % columns * size.width, i / columns * size.height, size.width, size.height};
            pictures.push_back(
                {input.native() + (job.tile_size ? ", tile " + std::to_string(i) : ""), Image(whole.view(part))});
        }
    }
    return pictures;
}

PendingFile array_file(const path& name, std::span<const Image> images, const Palette* palette, const Conversion& job,
                       qbasic::Mode mode) {
    if (!job.data) {
        return {name, qbasic::encode_bsave({.data = qbasic::join_set(images, mode)})};
    }
    const std::string text = data_statements(images, mode, palette, name.stem().native());
    return {name, {text.begin(), text.end()}};
}

/// The planes of TITLE.BSV are TITLE.BS0 to TITLE.BS3, which DOS can name and which share TITLE.PAL.
std::vector<PendingFile> screen_files(const Image& picture, const Conversion& job, qbasic::Mode mode) {
    std::vector<qbasic::Bsave> planes;
    try {
        planes = qbasic::encode_screen(picture, mode);
    } catch (const Error& error) {
        throw io::file_error(error.code(), job.inputs[0].native(), error.what());
    }
    std::vector<PendingFile> files;
    for (const qbasic::Bsave& plane : planes) {
        const std::string extension = job.output.extension().native().substr(0, 3) + std::to_string(files.size());
        files.push_back({planes.size() == 1 ? job.output : path(job.output).replace_extension(extension),
                         qbasic::encode_bsave(plane)});
    }
    return files;
}

/// A palette that already belongs to the output is replaced in its own form, so the game can still read it.
std::optional<PendingFile> palette_file(const Palette& palette, const Conversion& job) {
    std::error_code absent;
    const std::optional<path> found = qbasic::PaletteFinder().find(job.output);
    if (found && job.palette && std::filesystem::equivalent(*found, *job.palette, absent) && !job.palette_form) {
        return std::nullopt;
    }
    const bool beside = found && found->parent_path() == job.output.parent_path();
    const bool lower = std::ranges::any_of(job.output.filename().native(), [](char c) { return c >= 'a' && c <= 'z'; });
    qbasic::PaletteForm form = job.palette_form.value_or(qbasic::PaletteForm::dac);
    std::optional<int> bits;
    if (beside && !job.palette_form) {
        try {
            const qbasic::PaletteFile old = qbasic::load_palette(*found);
            form = old.form;
            bits = old.bits;
        } catch (const Error& error) {
            throw Error(error.code(), std::string(error.what()) + ". It is in the way of the new palette: move it, "
                                                                  "or give --palette-form or --no-palette");
        }
    }
    return PendingFile{beside ? *found : path(job.output).replace_extension(lower ? ".pal" : ".PAL"),
                       qbasic::encode_palette(palette, form, bits)};
}

/// No file is replaced until all are whole.
void write_together(std::span<const PendingFile> files, const Conversion& job) {
    std::vector<path> names;
    std::set<std::u32string> distinct;
    for (const PendingFile& file : files) {
        names.push_back(file.name);
        std::error_code absent;
        const path real = std::filesystem::weakly_canonical(std::filesystem::absolute(file.name, absent), absent);
        if (!distinct.insert(io::fold_case((absent ? file.name : real).native())).second) {
            throw UsageError("two of the outputs would be '" + file.name.native() + "'");
        }
    }
    std::vector<path> inputs = job.inputs;
    inputs.push_back(job.palette.value_or(""));
    io::refuse_inputs_as_outputs(names, inputs);
    std::list<io::OutputFile> outputs;
    for (const PendingFile& file : files) {
        refuse_picture_as_output(file.name);
        refuse_other_work_as_output(file.name);
        outputs.emplace_back(file.name).write(file.bytes);
    }
    for (io::OutputFile& output : outputs) {
        output.commit();
    }
}

/// As opposed to a pipe or a terminal, which has nothing beside it.
bool is_ordinary_file(const path& output) {
    std::error_code absent;
    return output.parent_path() != "/dev" && output.parent_path() != "/dev/fd" &&
           !std::filesystem::is_other(output, absent);
}

} // namespace

void convert_to_basic(const Conversion& conversion) {
    if (conversion.screen && (conversion.inputs.size() > 1 || conversion.data)) {
        throw UsageError("--screen makes a BSAVE file of one picture");
    }
    if (conversion.tile_size && conversion.tile_size->empty()) {
        throw UsageError("--tile-size needs a width and a height above 0");
    }
    refuse_picture_as_output(conversion.output);
    const qbasic::Mode mode = conversion.mode.value_or(qbasic::Mode::screen13);
    IndexedSet set = index_pictures(load_pictures(conversion, qbasic::info(mode)), conversion, mode);
    const Palette* palette = conversion.no_palette ? nullptr : &set.palette;

    std::vector<PendingFile> files;
    if (conversion.masks == Masks::own_file) {
        files.push_back(array_file(conversion.mask_file, set.masks, nullptr, conversion, mode));
    } else {
        insert_masks(set.images, std::move(set.masks), conversion.masks);
    }
    if (conversion.screen) {
        files = screen_files(set.images[0], conversion, mode);
    } else {
        files.push_back(array_file(conversion.output, set.images, palette, conversion, mode));
    }
    if (palette != nullptr && !conversion.data && is_ordinary_file(conversion.output)) {
        if (std::optional<PendingFile> file = palette_file(*palette, conversion)) {
            files.push_back(std::move(*file));
        }
    }
    write_together(files, conversion);
}

} // namespace blitloom::cli
