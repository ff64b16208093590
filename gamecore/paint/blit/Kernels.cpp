#include "gamecore/paint/blit/Kernels.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gamecore/paint/blit/Kernels.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace brickloop::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET != HWY_SCALAR
/// The top byte of each lane, as a share out of 32767 in both its halves.
template <class D, class V = hn::Vec<D>> HWY_INLINE auto sharesOf(D, V factors)
{
    alignas(16) static constexpr std::array<std::uint8_t, 16> topBytes{3,  3,  3,  3,  7,  7,  7,  7,
                                                                       11, 11, 11, 11, 15, 15, 15, 15};
    const hn::Repartition<std::uint8_t, D> bytes;
    const auto spread = hn::TableLookupBytes(hn::BitCast(bytes, factors), hn::LoadDup128(bytes, topBytes.data()));
    return hn::ShiftRight<1>(hn::BitCast(hn::Repartition<std::uint16_t, D>(), spread));
}
#endif

/// Each channel of the pixels times a factor out of 255, rounded. Each factor is the top byte of its lane.
template <class D, class V = hn::Vec<D>> HWY_INLINE V scaled(D d, V pixels, V factors)
{
#if HWY_TARGET == HWY_SCALAR
    const V mask = hn::Set(d, 0x00ff00ff);
    const auto scale = [&](V pair) {
        const V product = (pair & mask) * hn::ShiftRight<24>(factors) + hn::Set(d, 0x00800080);
        return hn::ShiftRight<8>(product + (hn::ShiftRight<8>(product) & mask)) & mask;
    };
    return scale(pixels) | hn::ShiftLeft<8>(scale(hn::ShiftRight<8>(pixels)));
#else
    const hn::Repartition<std::uint16_t, D> halves;
    const hn::Repartition<std::int16_t, D> numbers;
    const auto shares = hn::BitCast(numbers, sharesOf(d, factors));
    const auto channels = hn::BitCast(halves, pixels);
    const auto low = hn::MulFixedPoint15(hn::BitCast(numbers, channels & hn::Set(halves, 255)), shares);
    const auto high = hn::MulFixedPoint15(hn::BitCast(numbers, hn::ShiftRight<8>(channels)), shares);
    return hn::BitCast(d, low | hn::ShiftLeft<8>(high));
#endif
}

template <class D> HWY_INLINE hn::Vec<D> loadOnce(D d, const Pixel* pixels)
{
    auto loaded = hn::LoadU(d, pixels);
#if HWY_COMPILER_GCC && (HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3)
    // Otherwise g++ reads memory again for each use, and these reads straddle two cache lines.
    asm("" : "+v"(loaded.raw));
#endif
    return loaded;
}

template <class D, class V = hn::Vec<D>> HWY_INLINE void blendOver(D d, V source, Pixel* target)
{
    hn::StoreU(source + scaled(d, hn::LoadU(d, target), hn::Not(source)), d, target);
}

#if HWY_TARGET == HWY_SCALAR
template <class D, class V, class Combine> HWY_INLINE V byChannel(D d, V one, V another, Combine combine)
{
    Pixel result = 0;
    for (unsigned shift = 0; shift < 32; shift += 8)
        result |= combine((hn::GetLane(one) >> shift) & 255U, (hn::GetLane(another) >> shift) & 255U) << shift;
    return hn::Set(d, result);
}
#endif

/// Each channel times the same channel of the factors, out of 255.
template <class D, class V = hn::Vec<D>> HWY_INLINE V modulated(D d, V pixels, V factors)
{
#if HWY_TARGET == HWY_SCALAR
    return byChannel(d, pixels, factors, [](Pixel one, Pixel another) { return (one * another + 127) / 255; });
#else
    const hn::Repartition<std::uint16_t, D> halves;
    const hn::Repartition<std::int16_t, D> numbers;
    const auto times = [&](auto channels, auto by) HWY_ATTR {
        return hn::MulFixedPoint15(hn::BitCast(numbers, channels),
                                   hn::BitCast(numbers, hn::ShiftLeft<7>(by) | hn::ShiftRight<1>(by)));
    };
    const auto channels = hn::BitCast(halves, pixels);
    const auto shares = hn::BitCast(halves, factors);
    const auto low = hn::Set(halves, 255);
    return hn::BitCast(d, times(channels & low, shares & low) |
                              hn::ShiftLeft<8>(times(hn::ShiftRight<8>(channels), hn::ShiftRight<8>(shares))));
#endif
}

/// Each channel stops at 255.
template <class D, class V = hn::Vec<D>> HWY_INLINE V summed(D d, V one, V another)
{
#if HWY_TARGET == HWY_SCALAR
    return byChannel(d, one, another, [](Pixel first, Pixel second) { return std::min(first + second, 255U); });
#else
    const hn::Repartition<std::uint8_t, D> bytes;
    return hn::BitCast(d, hn::SaturatedAdd(hn::BitCast(bytes, one), hn::BitCast(bytes, another)));
#endif
}

/// As QPainter's SourceOver, Plus and Multiply.
template <BlendMode mode, class D, class V = hn::Vec<D>> HWY_INLINE void blendAs(D d, V source, Pixel* target)
{
    const V under = hn::LoadU(d, target);
    const V kept = mode == BlendMode::Add ? under : scaled(d, under, hn::Not(source));
    if constexpr (mode == BlendMode::Multiply)
        source = summed(d, modulated(d, source, under), scaled(d, source, hn::Not(under)));
    hn::StoreU(summed(d, source, kept), d, target);
}

template <bool isFaded> HWY_INLINE void blendRun(const Decal::Run& run, Pixel opacity, Pixel* target)
{
    const hn::CappedTag<Pixel, Decal::runLength> d;
    for (std::size_t lane = 0; lane < Decal::runLength; lane += hn::Lanes(d)) {
        const auto source = hn::Load(d, run.pixels.data() + lane);
        blendOver(d, isFaded ? scaled(d, source, hn::Set(d, opacity << 24U)) : source, target + lane);
    }
}

/// Runs of one decal, which never overlap. Reading all before writing any spares the processor guessing that.
template <bool isFaded>
HWY_INLINE void blendFourRuns(const Decal::Run* runs, Pixel opacity, const std::array<Pixel*, 4> targets)
{
    const hn::CappedTag<Pixel, Decal::runLength> d;
    for (std::size_t lane = 0; lane < Decal::runLength; lane += hn::Lanes(d)) {
        const auto blended = [&](int run) HWY_ATTR {
            const auto plain = hn::Load(d, runs[run].pixels.data() + lane);
            const auto source = isFaded ? scaled(d, plain, hn::Set(d, opacity << 24U)) : plain;
            return source + scaled(d, loadOnce(d, targets[run] + lane), hn::Not(source));
        };
        const auto first = blended(0);
        const auto second = blended(1);
        const auto third = blended(2);
        const auto fourth = blended(3);
        hn::StoreU(first, d, targets[0] + lane);
        hn::StoreU(second, d, targets[1] + lane);
        hn::StoreU(third, d, targets[2] + lane);
        hn::StoreU(fourth, d, targets[3] + lane);
    }
}

template <BlendMode mode> HWY_INLINE void blendTintedRun(const Decal::Run& run, Pixel tint, Pixel* target)
{
    const hn::CappedTag<Pixel, Decal::runLength> d;
    for (std::size_t lane = 0; lane < Decal::runLength; lane += hn::Lanes(d))
        blendAs<mode>(d, modulated(d, hn::Load(d, run.pixels.data() + lane), hn::Set(d, tint)), target + lane);
}

/// Blends the pixels of a run at `x` that lie inside the box.
template <auto blendWhole> void blendCutRun(const Decal::Run& run, Pixel factor, Pixel* row, int x, const PixelBox& box)
{
    const int from = std::max(x, box.left);
    const int count = std::min(x + Decal::runLength, box.right) - from;
    if (count <= 0)
        return;
    Decal::Run under{};
    std::copy_n(row + from, count, under.pixels.data() + (from - x));
    blendWhole(run, factor, under.pixels.data());
    std::copy_n(under.pixels.data() + (from - x), count, row + from);
}

/// `coming` is about as many runs, which will be needed next. Fetching them now hides the wait for memory.
template <bool isFaded>
HWY_INLINE void paintDecal(const PixelRows target, const PixelBox box, const Blit blit,
                           std::span<const Decal::Run> coming)
{
    const Decal& decal = *blit.decal;
    const Decal::Run* const runs = decal.runs.data();
    const Decal::Place* const places = decal.places.data();
    const int left = blit.x + decal.box.left;
    const int top = blit.y + decal.box.top;
    const int first = decal.rowStarts[box.top - top];
    const int end = decal.rowStarts[box.bottom - top];
    if (box.width() == decal.box.width()) {
        const std::ptrdiff_t origin = (top - target.top) * target.stride + left;
        const auto under = [&](int run) {
            return target.first + (origin + places[run].y * target.stride + places[run].x);
        };
        int run = first;
        for (; run + 4 <= end; run += 4) {
            if (const std::size_t done = run - first; done + 4 <= coming.size()) {
                hwy::Prefetch(&coming[done]);
                hwy::Prefetch(&coming[done + 1]);
                hwy::Prefetch(&coming[done + 2]);
                hwy::Prefetch(&coming[done + 3]);
            }
            blendFourRuns<isFaded>(runs + run, blit.opacity,
                                   {under(run), under(run + 1), under(run + 2), under(run + 3)});
        }
        for (; run < end; ++run)
            blendRun<isFaded>(runs[run], blit.opacity, under(run));
        return;
    }
    for (int run = first; run < end; ++run) {
        Pixel* const row = target.row(top + places[run].y);
        const int x = left + places[run].x;
        if (x >= box.left && x + Decal::runLength <= box.right)
            blendRun<isFaded>(runs[run], blit.opacity, row + x);
        else
            blendCutRun<blendRun<isFaded>>(runs[run], blit.opacity, row, x, box);
    }
}

template <BlendMode mode> HWY_INLINE void paintTintedDecal(const PixelRows target, const PixelBox box, const Blit& blit)
{
    const Decal& decal = *blit.decal;
    const Decal::Run* const runs = decal.runs.data();
    const Decal::Place* const places = decal.places.data();
    const Pixel tint = blit.detail;
    const int left = blit.x + decal.box.left;
    const int top = blit.y + decal.box.top;
    const int first = decal.rowStarts[box.top - top];
    const int end = decal.rowStarts[box.bottom - top];
    if (box.width() == decal.box.width()) {
        const std::ptrdiff_t origin = (top - target.top) * target.stride + left;
        for (int run = first; run < end; ++run)
            blendTintedRun<mode>(runs[run], tint,
                                 target.first + (origin + places[run].y * target.stride + places[run].x));
        return;
    }
    for (int run = first; run < end; ++run)
        blendCutRun<blendTintedRun<mode>>(runs[run], tint, target.row(top + places[run].y), left + places[run].x, box);
}

/// From one pixel toward another by a share out of 256.
template <class D, class V = hn::Vec<D>> HWY_INLINE V mixed(D d, V from, V to, V share)
{
#if HWY_TARGET == HWY_SCALAR
    const V mask = hn::Set(d, 0x00ff00ff);
    const auto mix = [&](V one, V another) {
        return (one & mask) * (hn::Set(d, 256) - share) + (another & mask) * share + hn::Set(d, 0x00800080);
    };
    return (hn::ShiftRight<8>(mix(from, to)) & mask) |
           hn::AndNot(mask, mix(hn::ShiftRight<8>(from), hn::ShiftRight<8>(to)));
#else
    const hn::Repartition<std::uint16_t, D> halves;
    const hn::Repartition<std::int16_t, D> numbers;
    const auto shares = hn::BitCast(numbers, hn::ShiftLeft<7>(share) | hn::ShiftLeft<23>(share));
    const auto low = [&](V pixels) { return hn::BitCast(numbers, pixels) & hn::Set(numbers, 255); };
    const auto high = [&](V pixels) { return hn::BitCast(numbers, hn::ShiftRight<8>(hn::BitCast(halves, pixels))); };
    return hn::BitCast(d, (low(from) + hn::MulFixedPoint15(low(to) - low(from), shares)) |
                              hn::ShiftLeft<8>(high(from) + hn::MulFixedPoint15(high(to) - high(from), shares)));
#endif
}

#if HWY_ARCH_X86 && HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
/// The pixel at each index, followed by its right neighbour.
template <class D> HWY_INLINE hn::Vec<D> pairsAt(D d, const Pixel* pixels, const std::int32_t* indexes)
{
    if constexpr (hn::MaxLanes(D()) == 2) {
        return hn::LoadU(d, pixels + *indexes);
    } else {
        const hn::Half<D> half;
        return hn::Combine(d, pairsAt(half, pixels, indexes + hn::MaxLanes(D()) / 4), pairsAt(half, pixels, indexes));
    }
}

/// Between the pixel at each index and its right neighbour. Plain loads are several times as fast as x86's gathers.
template <class D, class I, class V> HWY_INLINE V mixedAcross(D d, const Pixel* pixels, I index, V share)
{
    std::array<std::int32_t, hn::MaxLanes(D())> indexes;
    hn::StoreU(index, hn::RebindToSigned<D>(), indexes.data());
    const V first = pairsAt(d, pixels, indexes.data());
    const V second = pairsAt(d, pixels, indexes.data() + indexes.size() / 2);
    return mixed(d, hn::ConcatEven(d, second, first), hn::ConcatOdd(d, second, first), share);
}
#else
template <class D, class I, class V> HWY_INLINE V mixedAcross(D d, const Pixel* pixels, I index, V share)
{
    return mixed(d, hn::GatherIndex(d, pixels, index), hn::GatherIndex(d, pixels + 1, index), share);
}
#endif

/// Bilinear samples, at coordinates within the texture.
template <class D, class Reals> HWY_INLINE hn::Vec<D> sampled(D d, const Texture& texture, Reals u, Reals v)
{
    const hn::RebindToSigned<D> whole;
    const hn::Rebind<float, D> real;
    const auto column = hn::NearestInt(u * hn::Set(real, 256));
    const auto row = hn::NearestInt(v * hn::Set(real, 256));
    const auto index = hn::ShiftRight<8>(row) * hn::Set(whole, texture.width) + hn::ShiftRight<8>(column);
    const auto across = hn::BitCast(d, column) & hn::Set(d, 255);
    const Pixel* const upper = texture.pixels.data();
    return mixed(d, mixedAcross(d, upper, index, across), mixedAcross(d, upper + texture.width, index, across),
                 hn::BitCast(d, row) & hn::Set(d, 255));
}

/// Moves a coordinate as a sampling that is crisp or solid asks. `first` and `end` are the solid pixels of that axis.
template <class D, class V = hn::Vec<D>> HWY_INLINE V adjusted(D d, V place, bool isCrisp, int first, int end)
{
    if (isCrisp)
        place = hn::Floor(place + hn::Set(d, 0.499F));
    if (first >= end)
        return place;
    return hn::Min(hn::Max(place, hn::Set(d, static_cast<float>(first))), hn::Set(d, static_cast<float>(end - 1)));
}

template <bool isPlain, BlendMode mode>
void paintWarp(const PixelRows target, const PixelBox box, const Blit blit, const Sampling sampling)
{
    // Most of what is warped is small, and would leave wider vectors half empty.
    constexpr std::size_t mostLanes = 8;
    const hn::CappedTag<Pixel, mostLanes> d;
    const hn::Rebind<float, decltype(d)> real;
    const int lanes = static_cast<int>(hn::Lanes(d));
    const auto zero = hn::Zero(real);
    const auto lastColumn = hn::Set(real, static_cast<float>(sampling.texture->width - 1));
    const auto lastRow = hn::Set(real, static_cast<float>(sampling.texture->height - 1));
    const auto end = hn::Set(real, static_cast<float>(box.right - blit.x));
    const auto steps = hn::Iota(real, 0);
    for (int y = box.top; y < box.bottom; ++y) {
        const auto down = static_cast<float>(y - blit.y);
        const auto rowU = hn::Set(real, sampling.u + sampling.uDown * down);
        const auto rowV = hn::Set(real, sampling.v + sampling.vDown * down);
        for (int x = box.left; x < box.right; x += lanes) {
            const auto across = steps + hn::Set(real, static_cast<float>(x - blit.x));
            auto u = rowU + across * hn::Set(real, sampling.uAcross);
            auto v = rowV + across * hn::Set(real, sampling.vAcross);
            if constexpr (!isPlain) {
                u = adjusted(real, u, sampling.isCrisp, sampling.solid.left, sampling.solid.right);
                v = adjusted(real, v, sampling.isCrisp, sampling.solid.top, sampling.solid.bottom);
            }
            const auto isInside =
                hn::And(hn::And(hn::And(u > zero, u < lastColumn), hn::And(v > zero, v < lastRow)), across < end);
            if (hn::AllFalse(real, isInside))
                continue;
            // The other lanes sample the clear corner.
            auto source =
                sampled(d, *sampling.texture, hn::IfThenElseZero(isInside, u), hn::IfThenElseZero(isInside, v));
            if (sampling.tint != fadedWhite(255))
                source = modulated(d, source, hn::Set(d, sampling.tint));
            Pixel* const pixels = target.row(y) + x;
            if (x + lanes <= target.width) {
                blendAs<mode>(d, source, pixels);
                continue;
            }
            std::array<Pixel, mostLanes> under{};
            std::copy_n(pixels, target.width - x, under.data());
            blendAs<mode>(d, source, under.data());
            std::copy_n(under.data(), target.width - x, pixels);
        }
    }
}

void paintFill(const PixelRows target, const PixelBox box, Pixel color)
{
    const hn::ScalableTag<Pixel> d;
    const int lanes = static_cast<int>(hn::Lanes(d));
    for (int y = box.top; y < box.bottom; ++y) {
        int x = box.left;
        for (; x + lanes <= box.right; x += lanes)
            hn::StoreU(hn::Set(d, color), d, target.row(y) + x);
        std::fill(target.row(y) + x, target.row(y) + box.right, color);
    }
}

void paintTranslucentFill(const PixelRows target, const PixelBox box, Pixel color)
{
    const hn::ScalableTag<Pixel> d;
    const hn::CappedTag<Pixel, 1> one;
    const int lanes = static_cast<int>(hn::Lanes(d));
    for (int y = box.top; y < box.bottom; ++y) {
        int x = box.left;
        for (; x + lanes <= box.right; x += lanes)
            blendOver(d, hn::Set(d, color), target.row(y) + x);
        for (; x < box.right; ++x)
            blendOver(one, hn::Set(one, color), target.row(y) + x);
    }
}

/// The runs of a blit's decal from a row on, or one run of no meaning. Also fetches what says where they go.
HWY_INLINE std::span<const Decal::Run> runsFrom(const Blit& blit, int top)
{
    static constexpr Decal::Run none{};
    if (!blit.decal)
        return {&none, 1};
    const Decal& decal = *blit.decal;
    // An estimate, since the exact row is itself not fetched yet.
    const int rowsAbove = std::clamp(top - blit.y - decal.box.top, 0, decal.box.height() - 1);
    const auto first = static_cast<std::size_t>(static_cast<float>(rowsAbove) * decal.runsPerRow);
    hwy::Prefetch(&decal.rowStarts[rowsAbove]);
    hwy::Prefetch(&decal.rowStarts.back());
    hwy::Prefetch(&decal.places[first]);
    return std::span(decal.runs).subspan(first);
}

template <BlendMode mode>
HWY_INLINE void paintBlended(const PixelRows& target, const PixelBox& box, const Blit& blit,
                             std::span<const Sampling> samplings)
{
    if (blit.kind == Blit::Kind::TintedDecal)
        paintTintedDecal<mode>(target, box, blit);
    else if (samplings[blit.detail].isPlain())
        paintWarp<true, mode>(target, box, blit, samplings[blit.detail]);
    else
        paintWarp<false, mode>(target, box, blit, samplings[blit.detail]);
}

void paintAll(const PixelRows& target, const PixelBox& clip, std::span<const Blit> blits,
              std::span<const Sampling> samplings)
{
    for (std::size_t index = 0; index < blits.size(); ++index) {
        const Blit& blit = blits[index];
        const auto later = [&](std::size_t by) -> const Blit& { return blits[std::min(index + by, blits.size() - 1)]; };
        hwy::Prefetch(later(3).decal);
        const PixelBox box = blit.box & clip;
        if (box.isEmpty())
            continue;
        if (blit.kind == Blit::Kind::Decal && blit.opacity == 255)
            paintDecal<false>(target, box, blit, runsFrom(later(1), clip.top));
        else if (blit.kind == Blit::Kind::Decal)
            paintDecal<true>(target, box, blit, runsFrom(later(1), clip.top));
        else if (blit.kind == Blit::Kind::Fill)
            (blit.hides(box) ? paintFill : paintTranslucentFill)(target, box, blit.detail);
        else if (blit.blend == BlendMode::Add)
            paintBlended<BlendMode::Add>(target, box, blit, samplings);
        else if (blit.blend == BlendMode::Multiply)
            paintBlended<BlendMode::Multiply>(target, box, blit, samplings);
        else
            paintBlended<BlendMode::Normal>(target, box, blit, samplings);
    }
}

} // namespace brickloop::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace brickloop {

HWY_EXPORT(paintAll);

void paintBlits(const PixelRows& target, const PixelBox& clip, std::span<const Blit> blits,
                std::span<const Sampling> samplings)
{
    HWY_DYNAMIC_DISPATCH(paintAll)(target, clip, blits, samplings);
}

} // namespace brickloop
#endif
