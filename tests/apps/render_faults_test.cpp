#include "apps/render_fixture.hpp"
#include "support/png_bytes.hpp"

#include <sys/stat.h>

#include <thread>

namespace blitloom::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

#if defined(__SANITIZE_ADDRESS__)
constexpr bool sanitized = true;
#elif defined(__has_feature)
constexpr bool sanitized = __has_feature(address_sanitizer);
#else
constexpr bool sanitized = false;
#endif

class RenderFault : public Render {
protected:
    /// With 1 GB of address space, unless a sanitizer needs far more.
    [[nodiscard]] std::vector<std::string> confined(const std::vector<std::string>& flags,
                                                    const std::string& limit) const {
        std::vector<std::string> words = command(flags);
        words.insert(words.begin(), {"prlimit", "--cpu=20", sanitized ? "--core=0" : "--as=1000000000", limit});
        return words;
    }

    /// The message of a run that must fail with status 1, and leave the folder as it was.
    std::string refusal(const std::vector<std::string>& flags = {}, const std::string& limit = "--core=0") {
        folder.write("out.png", "old");
        const std::vector<std::string> before = folder.names();
        const Outcome outcome = run(confined(flags, limit));
        EXPECT_EQ(outcome.status, 1);
        EXPECT_EQ(folder.read("out.png"), "old");
        EXPECT_EQ(folder.names(), before);
        EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
        return outcome.err;
    }
};

TEST_F(RenderFault, ABadMapIsNamedWithItsCause) {
    EXPECT_THAT(refusal(), HasSubstr("map.tmx: cannot read: No such file"));
    const std::string whole = map_of(tileset + layer_of("1,2,3,0"));
    std::string deep;
    for (int i = 0; i < 100'000; ++i) {
        deep.append("<group>");
    }
    const std::pair<std::string, std::string> faults[] = {
        {"", "empty"},
        {whole.substr(0, 200), "XML"},
        {map_of(tileset + layer_of("1,2,3")), "cells"},
        {map_of(layer_of("0,77,0,0")), "77"},
        {map_of("<tileset firstgid='1' source='gone.tsx'/>" + layer_of("1,0,0,0")), "gone.tsx"},
        {map_of("<objectgroup><object template='gone.tx'/></objectgroup>"), "gone.tx"},
        {map_of("<imagelayer><image source='\xc2\x9bgone.png'/></imagelayer>"), "\\xc2\\x9bgone.png"},
        {map_of("<layer width='2000000' height='2000000'><data encoding='csv'>1</data></layer>"), "limit"},
        {"<map orientation='orthogonal' width='900000' height='9' tilewidth='16' tileheight='16'/>", "limit"},
        {map_of(deep), ""},
        {R"({"type": "world", "maps": [{"fileName": "map.tmx", "x": 0, "y": 0}]})", "itself"},
    };
    for (const auto& [text, cause] : faults) {
        folder.write("map.tmx", text);
        EXPECT_THAT(refusal(), AllOf(HasSubstr("map.tmx"), HasSubstr(cause)));
    }
}

TEST_F(RenderFault, BadArtIsNamedWithItsCause) {
    folder.write("map.tmx", map_of(tileset + layer_of("1,2,3,0")));
    folder.write("art.png", folder.read("art.png").substr(0, 50));
    EXPECT_THAT(refusal(), HasSubstr("art.png: the image is cut short"));
    folder.write("art.png", png_file({100'000, 100'000}, "", zlib_stream(std::string(100'000, '\0'))));
    EXPECT_THAT(refusal(), HasSubstr("art.png: the image is 100000 x 100000"));
    std::filesystem::remove(folder / "art.png");
    ASSERT_EQ(::mkfifo((folder / "art.png").c_str(), 0600), 0);
    EXPECT_THAT(refusal(), HasSubstr("art.png: is a pipe"));
}

TEST_F(RenderFault, AWriteThatFailsHalfWayLeavesTheOldFile) {
    folder.write("map.tmx", map_of(tileset + layer_of("1,2,3,0")));
    EXPECT_THAT(refusal({"--scale", "1000"}, "--fsize=2000"), HasSubstr("out.png: cannot write: File too large"));
}

TEST_F(RenderFault, ManyThreadsFitInALimitedAddressSpace) {
    folder.write("map.tmx", map_of(tileset + layer_of("1,2,3,0", "opacity='0.5'")));
    const Outcome outcome = run(confined({"--scale", "1200", "--threads", "64"}, "--core=0"));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(RenderFault, TheMapsOwnArtIsNeverTheOutput) {
    const std::string art = folder.read("art.png");
    const Outcome outcome = run_blitloom({"render", folder.write("map.tmx", map_of(tileset)), folder / "./art.png"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("refusing to overwrite the input"));
    EXPECT_EQ(folder.read("art.png"), art);
}

/// Whether a process has written to a file in the folder that it still has open.
bool is_writing_into(const Process& process, const std::filesystem::path& folder) {
    std::error_code gone;
    const std::filesystem::path descriptors = "/proc/" + std::to_string(process.id()) + "/fd";
    for (std::filesystem::directory_iterator open(descriptors, gone), end; open != end; open.increment(gone)) {
        struct stat status {};
        if (std::filesystem::read_symlink(*open, gone).parent_path() == folder &&
            ::stat(open->path().c_str(), &status) == 0 && status.st_size > 10'000) {
            return true;
        }
    }
    return false;
}

TEST_F(RenderFault, ASignalLeavesTheOldFileAndNoOther) {
    folder.write("map.tmx", map_of(tileset + layer_of("1,2,3,0")));
    folder.write("out.png", "old");
    for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
        Process process(command({"--scale", "60000"}));
        for (int tries = 0; !is_writing_into(process, std::filesystem::canonical(folder.path())); ++tries) {
            ASSERT_LT(tries, 20'000) << process.err();
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        process.signal(signal);
        EXPECT_EQ(process.wait().status, 128 + signal);
        EXPECT_THAT(folder.names(), testing::ElementsAre("art.png", "map.tmx", "out.png"));
        EXPECT_EQ(folder.read("out.png"), "old");
    }
}

} // namespace
} // namespace blitloom::test
