// Times each kind of draw through the C interface and through C++. The small draws are there to show the cost of a
// call.

#include "support/pairs.hpp"

#include <blitloom/blitloom.h>
#include <blitloom/canvas.hpp>
#include <blitloom/draw_list.hpp>
#include <blitloom/map_file.hpp>

#include <iostream>
#include <memory>
#include <random>

namespace bench {
namespace {

using namespace blitloom;

constexpr Size screen_size{640, 360};
constexpr int draws_per_call = 1000;

void check(BlitloomStatus status) {
    if (status != BLITLOOM_OK) [[unlikely]] {
        throw std::runtime_error(blitloom_error_message());
    }
}

/// Owns the handle that `make(arguments..., &handle)` gives.
template <class Handle, class Make, class... Arguments>
std::shared_ptr<Handle> own(void (*destroy)(Handle*), Make make, Arguments... arguments) {
    Handle* handle = nullptr;
    check(make(arguments..., &handle));
    return {handle, destroy};
}

std::shared_ptr<BlitloomImage> wrap(const ImageView& view) {
    const BlitloomPixels pixels{view.row(0), view.width(), view.height(), view.stride(),
                                static_cast<BlitloomFormat>(view.format())};
    return own(blitloom_image_destroy, blitloom_image_wrap, &pixels);
}

/// A disc of noise on a ground of 0.
Image disc(int side, Format format, std::mt19937& random) {
    Image art({side, side}, format);
    for (int i = 0; i < side * side; ++i) {
        const Point at{i % side, i / side};
        const Point off{2 * at.x + 1 - side, 2 * at.y + 1 - side};
        if (off.x * off.x + off.y * off.y < side * side) {
            const auto noise = static_cast<std::uint32_t>(random());
            art.set_pixel(at, format == Format::argb8888 ? (noise & 0x7f7f7f7fU) | 0x80000000U : noise | 1U);
        }
    }
    return art;
}

/// One screen, one picture and the places to draw it, as both interfaces know them.
struct Stage {
    Stage(int side, Format art_format)
        : screen(screen_size, art_format == Format::argb8888 ? Format::xrgb8888 : art_format),
          art(disc(side, art_format, random)) {
        for (int i = 0; i < draws_per_call; ++i) {
            places.push_back({std::uniform_int_distribution(-side, screen_size.width)(random),
                              std::uniform_int_distribution(-side, screen_size.height)(random)});
        }
    }

    std::mt19937 random{1};
    Image screen;
    Image art;
    std::vector<Point> places;
    Sprite sprite{art, {.key = 0}};
    Canvas canvas{screen};
    DrawList list{screen};

    std::shared_ptr<BlitloomImage> c_screen = wrap(screen);
    std::shared_ptr<BlitloomImage> c_art = wrap(art);
    std::shared_ptr<BlitloomSprite> c_sprite =
        own(blitloom_sprite_destroy, blitloom_sprite_create_keyed, c_art.get(), 0U);
    std::shared_ptr<BlitloomPainter> c_canvas = own(blitloom_painter_destroy, blitloom_canvas_create, c_screen.get());
    std::shared_ptr<BlitloomPainter> c_list =
        own(blitloom_painter_destroy, blitloom_draw_list_create, c_screen.get(), 1);
};

class Cases {
public:
    Cases() {
        add_sprite("sprite/8px-indexed8", 8, Format::indexed8);
        add_sprite("sprite/16px-rgb565", 16, Format::rgb565);
        add_sprite("sprite/16px-xrgb8888", 16, Format::xrgb8888);
        add_sprite("sprite/64px-alpha", 64, Format::argb8888);

        BlitloomDrawOptions flipped{};
        flipped.flip = BLITLOOM_FLIP_HORIZONTAL;
        add_options("options/8px-indexed8-flip", 8, Format::indexed8, {.flip = Flip::horizontal}, flipped);
        add_options("options/16px-xrgb8888-flip", 16, Format::xrgb8888, {.flip = Flip::horizontal}, flipped);
        BlitloomDrawOptions faded{};
        faded.use = BLITLOOM_USE_OPACITY;
        faded.opacity = 99;
        add_options("options/8px-xrgb8888-opacity", 8, Format::xrgb8888, {.opacity = 99}, faded);
        BlitloomDrawOptions stretched{};
        stretched.use = BLITLOOM_USE_SIZE;
        stretched.size = {24, 24};
        add_options("options/16px-indexed8-stretch", 16, Format::indexed8, {.size = Size{24, 24}}, stretched);

        add_image_and_fill();
        add_batch_and_list();
        add_map();
    }

    [[nodiscard]] const std::vector<Pair>& pairs() const { return pairs_; }

private:
    Stage& new_stage(int side, Format format) { return *stages_.emplace_back(std::make_unique<Stage>(side, format)); }

    /// Calls `draw` for each of the stage's places.
    template <class Draw>
    static std::function<void()> everywhere(const Stage& stage, Draw draw) {
        return [&stage, draw] {
            for (const Point at : stage.places) {
                draw(at);
            }
        };
    }

    /// Throws unless both ways draw something, and the same.
    void add(Stage& stage, Pair pair) {
        const auto picture = [&](const std::function<void()>& draw) {
            stage.canvas.clear();
            draw();
            return std::vector(stage.screen.view().row(0), stage.screen.view().row(screen_size.height - 1));
        };
        if (picture(pair.base) != picture(pair.other) || picture(pair.base) == picture([] {})) {
            throw std::runtime_error(pair.name + ": the pictures differ, or are blank");
        }
        pairs_.push_back(std::move(pair));
    }

    static std::function<void()> plain_draws(Stage& stage) {
        return everywhere(stage, [&stage](Point at) { stage.canvas.draw(stage.sprite, at); });
    }

    static std::function<void()> c_draws(const Stage& stage, BlitloomPainter* painter,
                                         const BlitloomDrawOptions* options) {
        return everywhere(stage, [painter, sprite = stage.c_sprite.get(), options](Point at) {
            check(blitloom_draw_sprite(painter, sprite, at.x, at.y, options));
        });
    }

    void add_sprite(const std::string& name, int side, Format format) {
        Stage& stage = new_stage(side, format);
        add(stage, {name, draws_per_call, plain_draws(stage), c_draws(stage, stage.c_canvas.get(), nullptr)});
    }

    void add_options(const std::string& name, int side, Format format, const DrawOptions& options,
                     const BlitloomDrawOptions& c_options) {
        Stage& stage = new_stage(side, format);
        add(stage, {name, draws_per_call,
                    everywhere(stage, [&stage, options](Point at) { stage.canvas.draw(stage.sprite, at, options); }),
                    [&stage, c_options] { c_draws(stage, stage.c_canvas.get(), &c_options)(); }});
    }

    void add_image_and_fill() {
        Stage& stage = new_stage(8, Format::xrgb8888);
        BlitloomPainter* painter = stage.c_canvas.get();
        add(stage, {"image/8px-xrgb8888", draws_per_call,
                    everywhere(stage, [&stage](Point at) { stage.canvas.draw(stage.art, at); }),
                    everywhere(stage, [painter, art = stage.c_art.get()](Point at) {
                        check(blitloom_draw_image(painter, art, at.x, at.y, nullptr));
                    })});
        add(stage, {"fill/8px-xrgb8888", draws_per_call,
                    everywhere(stage,
                               [&stage](Point at) {
                                   stage.canvas.fill({at.x, at.y, 8, 8}, 5);
                               }),
                    everywhere(stage, [painter](Point at) {
                        check(blitloom_fill(painter, {at.x, at.y, 8, 8}, 5));
                    })});
    }

    void add_batch_and_list() {
        Stage& stage = new_stage(8, Format::indexed8);
        std::vector<BlitloomDraw> batch;
        for (const Point at : stage.places) {
            batch.push_back({stage.c_sprite.get(), at.x, at.y, nullptr});
        }
        add(stage, {"batch/8px-indexed8", draws_per_call, plain_draws(stage), [&stage, batch] {
                        check(blitloom_draw_batch(stage.c_canvas.get(), batch.data(), batch.size(), nullptr));
                    }});
        add(stage, {"list/8px-indexed8", draws_per_call,
                    [&stage, record = everywhere(stage, [&stage](Point at) { stage.list.draw(stage.sprite, at); })] {
                        record();
                        stage.list.run();
                    },
                    [&stage, record = c_draws(stage, stage.c_list.get(), nullptr)] {
                        record();
                        check(blitloom_painter_run(stage.c_list.get()));
                    }});
    }

    void add_map() {
        Stage& stage = new_stage(1, Format::xrgb8888);
        const auto map = std::make_shared<Map>(load_map(LEVEL_PATH));
        const auto c_map = own(blitloom_map_destroy, blitloom_map_load, LEVEL_PATH);
        add(stage, {"map/demo-level", 1,
                    [&stage, map] {
                        stage.canvas.draw(*map, {333, -50});
                    },
                    [&stage, c_map] {
                        const BlitloomCamera camera{333, -50, nullptr, false, 0, 0, {}, nullptr, 0};
                        check(blitloom_draw_map(stage.c_canvas.get(), c_map.get(), &camera));
                    }});
    }

    std::vector<std::unique_ptr<Stage>> stages_;
    std::vector<Pair> pairs_;
};

} // namespace
} // namespace bench

int main(int argc, char** argv) {
    try {
        return bench::time_pairs({argv, argv + argc}, bench::Cases().pairs(), "blitloom", "blitloom-c");
    } catch (const std::exception& error) {
        std::cerr << "bench_c_api: " << error.what() << '\n';
        return 1;
    }
}
