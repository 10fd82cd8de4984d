#include "convert/conversion.hpp"
#include "convert/outputs.hpp"
#include "extensions.hpp"
#include "sprite_options.hpp"
#include <blitloom/files.hpp>

#include <blitloom/image_file.hpp>
#include <blitloom/qbasic/bsave.hpp>

#include <algorithm>

namespace blitloom::cli {
namespace {

Conversion conversion_from(const Arguments& arguments) {
    Conversion conversion{
        .output = io::from_utf8(arguments["OUT"]),
        .mode = mode_from(arguments),
        .palette_bits = palette_bits_from(arguments),
        .no_palette = arguments.has("--no-palette"),
        .screen = arguments.has("--screen"),
        .overwrite = arguments.has("--overwrite"),
        .sheet = arguments.has("--sheet"),
        .planes = arguments.has("--planes"),
        .skip = skip_from(arguments),
        .tile_size = arguments.size("--tile-size"),
    };
    for (const std::string& input : arguments.all("FILE")) {
        conversion.inputs.push_back(io::from_utf8(input));
    }
    if (arguments.has("--palette")) {
        conversion.palette = io::from_utf8(arguments["--palette"]);
    }
    // GW-BASIC names a BSAVE file .BAS too, unless it is told otherwise.
    conversion.data = arguments.has("--data") ||
                      (has_basic_extension(conversion.output) && !qbasic::is_bsave(existing_bytes(conversion.output)));
    if (const std::optional<int> index = arguments.integer("--transparent", 0, UINT8_MAX)) {
        conversion.transparent = static_cast<std::uint8_t>(*index);
    }
    if (arguments.has("--mask")) {
        conversion.masks = Masks::own_file;
        conversion.mask_file = io::from_utf8(arguments["--mask"]);
    } else if (arguments.has("--masks")) {
        conversion.masks = arguments["--masks"] == "alternate" ? Masks::alternate : Masks::second_half;
    }
    if (arguments.has("--palette-form")) {
        const auto& names = qbasic::palette_form_names;
        conversion.palette_form =
            static_cast<qbasic::PaletteForm>(std::ranges::find(names, arguments["--palette-form"]) - names.begin());
    }
    return conversion;
}

void refuse_clashing_flags(const Arguments& arguments) {
    constexpr std::pair<std::string_view, std::string_view> clashes[] = {
        {"--mask", "--masks"},        {"--mask", "--transparent"},
        {"--masks", "--transparent"}, {"--screen", "--mask"},
        {"--screen", "--masks"},      {"--screen", "--tile-size"},
        {"--planes", "--mask"},       {"--planes", "--masks"},
        {"--planes", "--skip"},       {"--no-palette", "--palette-form"},
    };
    for (const auto& [one, other] : clashes) {
        if (arguments.has(one) && arguments.has(other)) {
            throw UsageError(std::string(one) + " and " + std::string(other) + " exclude each other");
        }
    }
}

void refuse_flags(const Arguments& arguments, std::initializer_list<std::string_view> flags, std::string_view why) {
    for (const std::string_view flag : flags) {
        if (arguments.has(flag)) {
            throw UsageError(std::string(flag) + " has no use " + std::string(why));
        }
    }
}

bool is_folder(const std::filesystem::path& path) {
    std::error_code absent;
    return !path.has_filename() || std::filesystem::is_directory(path, absent);
}

bool goes_to_basic(const Conversion& conversion) {
    const std::filesystem::path& first = conversion.inputs.front();
    if (is_folder(conversion.output) || is_folder(first)) {
        return false;
    }
    constexpr std::uint64_t largest_sniffed = 1 << 24;
    // One that cannot be read is reported later, when it does not stop the others.
    try {
        return has_picture_extension(first) || is_image_file(io::read_file(first, largest_sniffed));
    } catch (const Error&) {
        return false;
    }
}

void run_convert(const Arguments& arguments) {
    refuse_clashing_flags(arguments);
    const Conversion conversion = conversion_from(arguments);
    if (goes_to_basic(conversion)) {
        refuse_flags(arguments, {"--sheet", "--planes", "--skip"}, "on the way from pictures to BASIC");
        convert_to_basic(conversion);
    } else {
        refuse_flags(arguments, {"--data", "--tile-size", "--palette-form"}, "on the way from BSAVE files to PNG");
        if ((conversion.data || has_foreign_extension(conversion.output)) && !is_folder(conversion.output)) {
            throw UsageError("BSAVE files become PNGs, so OUT must be a folder or a .png, not '" +
                             io::to_utf8(conversion.output) + "'");
        }
        convert_to_png(conversion);
    }
}

} // namespace

Command convert_command() {
    return {
        .name = "convert",
        .summary = "Turn QBasic's sprite files into PNGs, and back",
        .description =
            "From BSAVE files, it writes one indexed PNG for each image into the folder OUT, as NAME-000.png and so "
            "on, with the indices unchanged. A file does not store its screen mode: without --mode it is read only "
            "when the evidence, that of the files around it included, is clear. Its palette is the .APF, .PAL or .PLT "
            "of the same name, or else the folder's only one. A bad file does not stop the others.\n"
            "From pictures, it writes the BSAVE file OUT with a .PAL beside it, or DATA statements if OUT ends in "
            ".BAS. If OUT is there already, only its pixels change: it keeps its mode, its layout and its palette. "
            "For a new file the default mode is 13.\n"
            "A file that is not named is never replaced without --overwrite.",
        .operands = {{"FILE", "BSAVE files or folders of them; or pictures", true},
                     {"OUT", "The folder for the PNGs; or the file to make of the pictures"}},
        .options =
            {
                mode_option("The screen mode"),
                {"--palette", "FILE", "Use these colours"},
                palette_bits_option(),
                {"--no-palette", "", "Neither look for a palette file nor write one"},
                {"--transparent", "N", "The index that stands for transparent pixels"},
                {"--mask", "FILE", "The BSAVE file with an AND mask for each image"},
                {"--masks", "PLACE", "Where the masks are among the images", "", {"alternate", "second-half"}},
                {"--screen", "", "The file is a copy of video memory, not GET arrays"},
                {"--overwrite", "", "Replace PNGs, tilesets, palettes and the rest of OUT where they are in the way"},
                {"--sheet", "", "To PNG: write one sheet for each file, with a Tiled tileset beside it"},
                {"--planes", "", "To PNG: the files are the planes of one screen, plane 0 first"},
                skip_option(),
                {"--tile-size", "W,H", "To BASIC: cut each picture into tiles, row by row"},
                {"--data", "", "To BASIC: write DATA statements, whatever OUT ends in"},
                {"--palette-form",
                 "FORM",
                 "To BASIC: how to save the palette; the default is dac",
                 "",
                 {qbasic::palette_form_names.begin(), qbasic::palette_form_names.end()}},
            },
        .examples =
            {
                {"convert oldgame/ art/", "Get back every sprite in a folder."},
                {"convert TILES.SPR art/ --mode 13 --transparent 0 --sheet", "Make a tileset for Tiled."},
                {"convert walk1.png walk2.png HERO.PUT", "Write HERO.PUT and HERO.PAL for SCREEN 13."},
                {"convert ship.png SHIP.BAS --mode 12", "Write DATA statements."},
            },
        .run = run_convert,
    };
}

} // namespace blitloom::cli
