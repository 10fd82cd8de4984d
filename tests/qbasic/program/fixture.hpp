#pragma once

#include "../art.hpp"
#include "support/process.hpp"

#include <blitloom/image_file.hpp>

namespace blitloom::qbasic {

using testing::AllOf;
using testing::ElementsAre;

/// Runs the program inside a fresh folder.
class Program : public testing::Test {
protected:
    Program() { std::filesystem::current_path(dir.path()); }
    ~Program() override { std::filesystem::current_path(home_); }

    /// What it prints.
    static test::Outcome succeeds(std::vector<std::string> words) {
        test::Outcome outcome = test::run_blitloom(std::move(words));
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return outcome;
    }

    /// Its message.
    static std::string fails(std::vector<std::string> words, int status = 1) {
        const test::Outcome outcome = test::run_blitloom(std::move(words));
        EXPECT_EQ(outcome.status, status) << outcome.err;
        return outcome.err;
    }

    void write_set(const std::string& name, const std::vector<Image>& images, Mode mode = Mode::screen13) const {
        Bytes data;
        for (const Image& image : images) {
            data = std::move(data) + plain_array(image, mode);
        }
        dir.write(name, bsave_file(data));
    }

    static Image true_color(const std::vector<Color>& colors) {
        Image image({static_cast<int>(colors.size()), 1}, Format::argb8888);
        for (int x = 0; x < image.width(); ++x) {
            image.set_pixel({x, 0}, premultiply(colors[x]));
        }
        return image;
    }

    static Bytes indices_in(const std::string& png) {
        const Image image = load_image(png);
        EXPECT_EQ(image.format(), Format::indexed8);
        return indices_of(image);
    }

    test::TempDir dir;
    const Image hero = discs({24, 20}, Mode::screen13);

private:
    std::filesystem::path home_ = std::filesystem::current_path();
};

} // namespace blitloom::qbasic
