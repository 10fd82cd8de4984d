// SDL's software renderer for shapes, and its surface blits for text. It is built for each generation of SDL.

#include "job.hpp"

#ifdef WITH_SDL3
#include <SDL3/SDL.h>
#else
#include <SDL.h>
#endif

#include <cmath>

namespace bench {
namespace {

#ifdef WITH_SDL3
constexpr const char* generation = "sdl3";
constexpr auto fill_rects = SDL_RenderFillRects;
constexpr auto draw_rects = SDL_RenderRects;
constexpr auto draw_points = SDL_RenderPoints;
constexpr auto draw_line = SDL_RenderLine;
constexpr auto flush = SDL_FlushRenderer;
constexpr auto free_surface = SDL_DestroySurface;
constexpr auto set_key = SDL_SetSurfaceColorKey;
constexpr auto new_surface = SDL_CreateSurface;
constexpr auto wrap_surface = SDL_CreateSurfaceFrom;
SDL_FColor vertex_color(blitloom::Color c) {
    const auto level = [](std::uint8_t value) { return static_cast<float>(value) / 255; };
    return {level(c.r), level(c.g), level(c.b), level(c.a)};
}
#else
constexpr const char* generation = "sdl2";
constexpr auto fill_rects = SDL_RenderFillRectsF;
constexpr auto draw_rects = SDL_RenderDrawRectsF;
constexpr auto draw_points = SDL_RenderDrawPointsF;
constexpr auto draw_line = SDL_RenderDrawLineF;
constexpr auto flush = SDL_RenderFlush;
constexpr auto free_surface = SDL_FreeSurface;
constexpr auto set_key = SDL_SetColorKey;
SDL_Surface* new_surface(int width, int height, Uint32 format) {
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, format);
}
SDL_Surface* wrap_surface(int width, int height, Uint32 format, void* pixels, int pitch) {
    return SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, pitch, format);
}
SDL_Color vertex_color(blitloom::Color c) {
    return {c.r, c.g, c.b, c.a};
}
#endif

using Surface = std::shared_ptr<SDL_Surface>;

SDL_FPoint real(Point point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

SDL_FRect real(Rect rect) {
    return {real(rect.position()).x, real(rect.position()).y, static_cast<float>(rect.width),
            static_cast<float>(rect.height)};
}

/// A whole job, as the arguments of as few calls as can be.
struct Batch {
    explicit Batch(const Job& job) {
        for (const Item& item : job.items) {
            const Point at = item.points[0];
            for (const Rect run : job.runs) {
                rects.push_back(real(Rect{at.x + run.x, at.y + run.y, run.width, run.height}));
                for (std::int32_t i = 0; job.figure == Figure::circle && i < run.width * run.height; ++i) {
                    points.push_back(real(Point{at.x + run.x + i % run.width, at.y + run.y + i / run.width}));
                }
            }
            if (job.figure == Figure::points) {
                points.push_back(real(at));
            } else if (job.figure == Figure::rect) {
                rects.push_back(real(item.box));
            } else if (job.figure == Figure::wide_line || job.figure == Figure::polygon) {
                add_triangles(item, job.color);
            }
        }
    }

    void add_triangles(const Item& item, blitloom::Color color) {
        const auto add = [&](std::initializer_list<SDL_FPoint> corners) {
            for (const SDL_FPoint corner : corners) {
                vertices.push_back({corner, vertex_color(color), {}});
            }
        };
        const std::vector<Point>& all = item.points;
        const SDL_FPoint a = real(all[0]);
        const SDL_FPoint b = real(all[1]);
        if (all.size() == 2) {
            const float scale = wide_line_width / 2.0F / std::hypot(b.x - a.x, b.y - a.y);
            const SDL_FPoint side{(a.y - b.y) * scale, (b.x - a.x) * scale};
            add({{a.x + side.x, a.y + side.y}, {a.x - side.x, a.y - side.y}, {b.x + side.x, b.y + side.y}});
            add({{a.x - side.x, a.y - side.y}, {b.x - side.x, b.y - side.y}, {b.x + side.x, b.y + side.y}});
        } else if (all.size() == 3) {
            add({a, b, real(all[2])});
        } else {
            // The points of a star, and then a fan over its middle.
            for (std::size_t i = 1; i < all.size(); i += 2) {
                add({real(all[i]), real(all[(i + 1) % all.size()]), real(all[(i + 2) % all.size()])});
            }
            for (std::size_t i = 3; i + 2 < all.size(); i += 2) {
                add({b, real(all[i]), real(all[i + 2])});
            }
        }
    }

    std::vector<SDL_FRect> rects;
    std::vector<SDL_FPoint> points;
    std::vector<SDL_Vertex> vertices;
};

void add_renderer(const Job& job, const Surface& screen, std::vector<Engine>& engines) {
    SDL_SetHint(SDL_HINT_RENDER_LINE_METHOD, "2");
    SDL_SetHint("SDL_RENDER_BATCHING", "1");
    const std::shared_ptr<SDL_Renderer> renderer(SDL_CreateSoftwareRenderer(screen.get()),
                                                 [screen](SDL_Renderer* done) { SDL_DestroyRenderer(done); });
    SDL_SetRenderDrawColor(renderer.get(), job.color.r, job.color.g, job.color.b, job.color.a);
    SDL_SetRenderDrawBlendMode(renderer.get(), job.color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    const auto batch = std::make_shared<const Batch>(job);
    const auto add = [&](const char* how, auto draw) {
        engines.push_back({generation + std::string(how), [=] {
                               draw(renderer.get(), *batch);
                               flush(renderer.get());
                           }});
    };
    if (!batch->points.empty()) {
        add("-points", [](SDL_Renderer* on, const Batch& all) {
            draw_points(on, all.points.data(), static_cast<int>(all.points.size()));
        });
    }
    if (!batch->rects.empty()) {
        add("-rects",
            [call = job.figure == Figure::rect ? draw_rects : fill_rects](SDL_Renderer* on, const Batch& all) {
                call(on, all.rects.data(), static_cast<int>(all.rects.size()));
            });
    }
    if (!batch->vertices.empty()) {
        add("-triangles", [](SDL_Renderer* on, const Batch& all) {
            SDL_RenderGeometry(on, nullptr, all.vertices.data(), static_cast<int>(all.vertices.size()), nullptr, 0);
        });
    }
    if (job.figure == Figure::line) {
        add("-lines", [&job](SDL_Renderer* on, const Batch& /*all*/) {
            for (const Item& item : job.items) {
                const SDL_FPoint from = real(item.points[0]);
                const SDL_FPoint to = real(item.points[1]);
                draw_line(on, from.x, from.y, to.x, to.y);
            }
        });
    }
}

/// Each glyph is a surface in the text's colour, which is faster than a part of a sheet or a tint.
void add_blits(const Job& job, const Surface& screen, bool run_length, std::vector<Engine>& engines) {
    const bool keyed = run_length && job.hard_edges;
    std::vector<Surface> glyphs;
    for (const Rect area : job.glyph_areas) {
        SDL_Surface* glyph =
            new_surface(area.width, area.height, keyed ? SDL_PIXELFORMAT_XRGB8888 : SDL_PIXELFORMAT_ARGB8888);
        glyphs.emplace_back(glyph, free_surface);
        for (std::int32_t y = 0; y < area.height; ++y) {
            auto* const row = static_cast<std::uint32_t*>(glyph->pixels) + y * glyph->pitch / 4;
            for (std::int32_t x = 0; x < area.width; ++x) {
                const std::uint32_t alpha = job.sheet.view().row(area.y + y)[area.x + x];
                row[x] = alpha == 0 ? 0 : (keyed ? 0 : alpha << 24U) | blitloom::Key(job.color);
            }
        }
        if (keyed) {
            set_key(glyph, true, 0);
        }
        SDL_SetSurfaceRLE(glyph, run_length);
    }
    engines.push_back({generation + std::string(run_length ? "-rle" : "-alpha"), [&job, screen, glyphs] {
                           for (const GlyphCopy& copy : job.copies) {
                               SDL_Rect to{copy.to.x, copy.to.y, 0, 0};
                               SDL_BlitSurface(glyphs[copy.glyph].get(), nullptr, screen.get(), &to);
                           }
                       }});
}

} // namespace
} // namespace bench

void add_peer(const bench::Job& job, const blitloom::ImageView& screen, std::vector<bench::Engine>& engines) {
    using namespace bench;
    const Surface surface(wrap_surface(screen.width(), screen.height(), SDL_PIXELFORMAT_XRGB8888, screen.row(0),
                                       static_cast<int>(screen.stride())),
                          free_surface);
    if (job.figure == Figure::text) {
        add_blits(job, surface, false, engines);
        add_blits(job, surface, true, engines);
    } else {
        add_renderer(job, surface, engines);
    }
}
