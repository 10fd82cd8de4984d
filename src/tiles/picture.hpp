#pragma once

#include <blitloom/sprite.hpp>

#include <atomic>
#include <cstdint>

namespace blitloom::detail {

/// Bits that say what a layer's art has, which decides the targets that can show it.
namespace trait {
inline constexpr std::uint8_t drawn = 1;
inline constexpr std::uint8_t true_color = 2;
inline constexpr std::uint8_t no_palette = 4;
/// A tile whose file could not be loaded.
inline constexpr std::uint8_t missing = 8;
/// An object with an opacity of its own.
inline constexpr std::uint8_t blended = 16;
inline constexpr std::uint8_t text = 32;
} // namespace trait

/// The traits of a layer. Edits only add to them, which is cheap, so they may include some that the layer has lost. The
/// layer is scanned for the truth only when one of them would stop a draw.
class TraitFilter {
public:
    TraitFilter() = default;
    TraitFilter(const TraitFilter& other) : bits_(other.bits()) {}
    TraitFilter& operator=(const TraitFilter&) = delete;
    ~TraitFilter() = default;

    [[nodiscard]] std::uint8_t bits() const { return bits_.load(std::memory_order_relaxed); }
    void add(std::uint8_t traits) { bits_.store(bits() | traits, std::memory_order_relaxed); }
    void remove(std::uint8_t traits) {
        bits_.store(static_cast<std::uint8_t>(bits() & ~traits), std::memory_order_relaxed);
    }

    /// Those of `wanted` that the layer really has. `scan()` gives all that it has. Any thread may call this.
    template <class Scan>
    [[nodiscard]] std::uint8_t find(std::uint8_t wanted, const Scan& scan) const {
        if ((bits() & wanted) != 0) {
            bits_.store(scan(), std::memory_order_relaxed);
        }
        return bits() & wanted;
    }

private:
    mutable std::atomic<std::uint8_t> bits_ = 0;
};

/// The versions of a sprite that a map draws.
enum class Variant : std::uint8_t {
    plain,
    /// Tiled tints a translucent pixel as if it lay on white. A true multiply of this version gives the same.
    brightened,
    /// Index i has the colour 0x0000ii, or is clear, so that the loops that sample colours can sample indices.
    index_coded,
};

/// A sprite of a map, with its other variants, which are made on first use by any thread.
class Picture {
public:
    explicit Picture(Sprite sprite = {}) : plain_(std::move(sprite)) {}
    Picture(const Picture& other) : Picture(other.plain_) {}
    Picture& operator=(const Picture&) = delete;
    ~Picture();

    [[nodiscard]] const Sprite& sprite(Variant variant = Variant::plain) const {
        return variant == Variant::plain ? plain_ : derived(variant);
    }
    [[nodiscard]] Size size() const { return plain_.size(); }
    [[nodiscard]] std::uint8_t traits() const;

private:
    [[nodiscard]] const Sprite& derived(Variant variant) const;

    Sprite plain_;
    mutable std::atomic<const Sprite*> brightened_ = nullptr;
    mutable std::atomic<const Sprite*> index_coded_ = nullptr;
};

} // namespace blitloom::detail
