#include <blitloom/font_file.hpp>

#if BLITLOOM_HAS_FONTCONFIG

#include <blitloom/files.hpp>

#include "os/os.hpp"

#include <fontconfig/fontconfig.h>

#include <mutex>

namespace blitloom {
namespace {

void* fontconfig_library() {
    for (const char* name : {"libfontconfig.so.1", "libfontconfig.1.dylib", "libfontconfig-1.dll"}) {
        if (void* library = os::load_library(name)) {
            return library;
        }
    }
    return nullptr;
}

} // namespace

/// A function of the loaded library, with the type that its header gives. All that are used are in every version.
#define FONTCONFIG(name) reinterpret_cast<decltype(&(name))>(os::find_symbol(library, #name))

std::optional<SystemFont> find_system_font(std::string_view family, bool bold, bool italic) {
    static void* const library = fontconfig_library();
    if (library == nullptr) {
        return std::nullopt;
    }
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    // Fontconfig's default configuration is never freed, and a leak checker would report it.
    static const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FONTCONFIG(FcInitLoadConfigAndFonts)(),
                                                                              FONTCONFIG(FcConfigDestroy));
    using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
    const Pattern wanted(FONTCONFIG(FcPatternCreate)(), FONTCONFIG(FcPatternDestroy));
    if (!wanted) {
        throw std::bad_alloc();
    }
    const std::string name(family);
    FONTCONFIG(FcPatternAddString)(wanted.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(name.c_str()));
    FONTCONFIG(FcPatternAddInteger)(wanted.get(), FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FONTCONFIG(FcPatternAddInteger)(wanted.get(), FC_SLANT, italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
    FONTCONFIG(FcPatternAddBool)(wanted.get(), FC_OUTLINE, FcTrue);
    FONTCONFIG(FcConfigSubstitute)(config.get(), wanted.get(), FcMatchPattern);
    FONTCONFIG(FcDefaultSubstitute)(wanted.get());

    FcResult result = FcResultMatch;
    const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> closest_first(
        FONTCONFIG(FcFontSort)(config.get(), wanted.get(), FcFalse, nullptr, &result), FONTCONFIG(FcFontSetDestroy));
    for (int i = 0; closest_first && i < closest_first->nfont; ++i) {
        const auto text = [&](const char* key) {
            FcChar8* value = nullptr;
            FONTCONFIG(FcPatternGetString)(closest_first->fonts[i], key, 0, &value);
            return std::string_view(value != nullptr ? reinterpret_cast<const char*>(value) : "");
        };
        const auto number = [&](const char* key) {
            int value = 0;
            FONTCONFIG(FcPatternGetInteger)(closest_first->fonts[i], key, 0, &value);
            return value;
        };
        // It also knows fonts that load_font() does not read, such as Type 1.
        if ((text(FC_FONTFORMAT) == "TrueType" || text(FC_FONTFORMAT) == "CFF") && !text(FC_FILE).empty()) {
            return SystemFont{io::from_utf8(text(FC_FILE)), number(FC_INDEX), number(FC_WEIGHT) >= FC_WEIGHT_DEMIBOLD,
                              number(FC_SLANT) != FC_SLANT_ROMAN};
        }
    }
    return std::nullopt;
}

#undef FONTCONFIG

} // namespace blitloom

#else

std::optional<blitloom::SystemFont> blitloom::find_system_font(std::string_view /*family*/, bool /*bold*/,
                                                               bool /*italic*/) {
    return std::nullopt;
}

#endif
