#include "documents/art_cache.hpp"
#include "documents/file_finder.hpp"
#include "support/pictures.hpp"
#include "support/temp_dir.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <thread>

namespace blitloom::test {
namespace {

using testing::HasSubstr;

/// What a document gets for a reference: the file's text, or the error.
std::string follow(const FileSource& source, const std::filesystem::path& document, std::string_view reference) {
    try {
        io::FileFinder files(source);
        const std::vector<std::uint8_t> bytes = files.read(files.find(files.start(document), reference));
        return {bytes.begin(), bytes.end()};
    } catch (const Error& error) {
        return error.what();
    }
}

TEST(FileSources, FindWhatWindowsWouldFind) {
    const TempDir dir;
    dir.write("Art & Co/Bäume.PNG", "trees");
    dir.write("maps/level", "");
    for (const char* reference : {"../Art & Co/Bäume.PNG", "..\\art & co\\BÄUME.png", "../MAPS/../ART & CO/bäume.png",
                                  "FILE:../Art%20&%20Co/B%C3%A4ume.PNG"}) {
        EXPECT_EQ(follow({.folder = dir.path()}, "maps/level", reference), "trees") << reference;
    }
    const std::string whole = io::to_utf8(dir / "Art%20& Co/Bäume.PNG");
    EXPECT_EQ(follow({}, "level", (whole.starts_with('/') ? "file://localhost" : "file://localhost/") + whole),
              "trees");
    EXPECT_TRUE(find_file("MAPS\\LEVEL", {.folder = dir.path()}));
    EXPECT_FALSE(find_file("maps", {.folder = dir.path()}));
}

TEST(FileSources, TheSearchPathComesLastAndTakesTheLongestEndOfAPath) {
    const TempDir dir;
    dir.write("maps/here.png", "beside");
    for (const char* name : {"a/here.png", "a/rock.png", "a/cave/rock.png", "b/rock.png", "b/sky.png"}) {
        dir.write(name, name);
    }
    const FileSource source{.folder = dir.path(), .search_path = {dir / "a", dir / "b"}};
    EXPECT_EQ(follow(source, "maps/level", "here.png"), "beside");
    EXPECT_EQ(follow(source, "maps/level", "C:\\game\\Cave\\rock.png"), "a/cave/rock.png");
    EXPECT_EQ(follow(source, "maps/level", "../../hill/rock.png"), "a/rock.png");
    EXPECT_EQ(follow(source, "maps/level", "/old/sky.png"), "b/sky.png");
    EXPECT_THAT(follow(source, "maps/level", "sea.png"), HasSubstr("sea.png: cannot read"));
}

TEST(FileSources, WhatLiesOutsideTheRootLooksLikeWhatDoesNotExist) {
    const TempDir dir;
    dir.write("job/art/a.png", "inside");
    dir.write("stock/b.png", "stock");
    dir.write("job2/other.png", "outside");
    const FileSource source{.folder = dir / "job", .search_path = {dir / "stock"}, .root = dir / "job"};
    EXPECT_EQ(follow(source, "level", "../job/ART/a.png"), "inside");
    EXPECT_EQ(follow(source, "level", "b.png"), "stock");
    std::vector<std::string> outside{"../job2/other.png", "../job2/none.png", "art/../../JOB2/other.png",
                                     io::to_utf8(dir / "job2/other.png")};
#ifndef _WIN32
    std::filesystem::create_symlink("../job2/other.png", dir / "job/link.png");
    std::filesystem::create_directory_symlink("..", dir / "job/up");
    std::filesystem::create_symlink("art/a.png", dir / "job/near.png");
    outside.insert(outside.end(), {"link.png", "up/job2/other.png"});
    EXPECT_EQ(follow(source, "level", "near.png"), "inside");
#endif
    for (const std::string& reference : outside) {
        EXPECT_THAT(follow(source, "level", reference), HasSubstr("no such file inside the root")) << reference;
    }
    EXPECT_THAT(follow({.root = dir / "none"}, "level", "a"), HasSubstr("the root is not a folder"));
}

TEST(FileSources, ACallbackGetsPlainNamesAndIsAskedOnce) {
    std::vector<std::string> asked;
    FileSource source{.folder = "data", .read = [&](const std::string& name) {
                          asked.push_back(name);
                          return name.ends_with("art/A.png") ? std::optional(std::vector<std::uint8_t>{'a'})
                                                             : std::nullopt;
                      }};
    EXPECT_EQ(follow(source, "maps/level", "./../art/A.png"), "a");
    EXPECT_THAT(asked, testing::ElementsAre("data/art/A.png"));
    EXPECT_EQ(follow(source, "maps/level", "..\\art\\A.png"), "a");
    EXPECT_THAT(follow(source, "maps/level", "../ART/a.png"), HasSubstr("cannot read"));

    source.list = [](const std::string& folder) {
        return std::vector<std::string>{folder == "data" ? "art" : "A.png"};
    };
    EXPECT_EQ(follow(source, "maps/level", "../ART/a.png"), "a");
    source.root = "data/";
    EXPECT_EQ(follow(source, "maps/level", "../art/A.png"), "a");
    for (const char* reference : {"../../art/A.png", "../../../art/A.png", "/art/A.png"}) {
        EXPECT_THAT(follow(source, "maps/level", reference), HasSubstr("cannot read")) << reference;
    }
}

TEST(ArtCaches, MakeEachThingOnceAndDropTheOldestPastTheBudget) {
    ArtCache cache(25'000);
    std::atomic<int> made = 0;
    const auto get = [&](std::string_view key) {
        return *cache.store().get<int>(key, [&](std::size_t& memory) {
            memory = 10'000;
            return std::make_shared<int>(++made);
        });
    };
    std::vector<std::thread> threads(4);
    std::ranges::generate(threads, [&] { return std::thread(get, "a"); });
    std::ranges::for_each(threads, &std::thread::join);
    EXPECT_EQ(made, 1);
    EXPECT_THAT((std::vector{get("b"), get("a"), get("c"), get("a"), get("b")}), testing::ElementsAre(2, 1, 3, 1, 4));
}

} // namespace
} // namespace blitloom::test
