// Compiles the sampling kernels for each instruction set. The table in kernels.cpp points to the one here.

#include "kernels/sampling.hpp"
#include "kernels/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/sampling.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "kernels/affine-inl.hpp"
#include "kernels/stretch-inl.hpp"

namespace blitloom::detail::HWY_NAMESPACE {

template <std::int32_t PixelBytes>
constexpr PixelSamplers samplers() {
    PixelSamplers kernels{
        .pick = pick<PixelBytes>, .pick_pairs = pick<2 * PixelBytes>, .pairs = sample_pairs<PixelBytes>};
    if constexpr (PixelBytes == 3 || lanes_of<float> == 1) {
        kernels.nearest = {sample_nearest<PixelBytes>};
    } else {
        using T = hwy::UnsignedFromSize<static_cast<std::size_t>(PixelBytes)>;
        kernels.plan_stretch = plan_stretch<T>;
        kernels.stretch = {stretch<Copy<T>>, stretch<KeyedCopy<T>>};
        kernels.nearest = {transform<Nearest<T>, ToScratch<T>, sample_nearest<PixelBytes>>};
        if constexpr (PixelBytes == 4) {
            kernels.stretch[static_cast<std::size_t>(Writer::over)] = stretch<Over>;
            kernels.nearest.to_target = {transform<Nearest<T>, ToTarget<Copy<T>>>,
                                         transform<Nearest<T>, ToTarget<KeyedCopy<T>>>,
                                         transform<Nearest<T>, ToTarget<Over>>};
            kernels.bilinear = {transform<Bilinear<T>, ToScratch<T>>,
                                {nullptr, nullptr, transform<Bilinear<T>, ToTarget<Over>>}};
        }
    }
    return kernels;
}

extern constinit const SamplingKernels sampling_table{
    .sizes = {samplers<1>(), samplers<2>(), samplers<3>(), samplers<4>()},
    .magnify = magnify,
    .interpolate = interpolate,
    .mix_pairs = mix_pairs,
    .mix_rows = mix_rows,
};

} // namespace blitloom::detail::HWY_NAMESPACE
