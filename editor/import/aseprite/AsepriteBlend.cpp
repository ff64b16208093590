#include "editor/import/aseprite/AsepriteBlend.h"

#include <algorithm>
#include <array>
#include <cmath>

// The modes are those of the W3C's "Compositing and Blending", and three more.

namespace brickloop {

namespace {

using Channels = std::array<double, 3>;

/// `value / divisor` as a fraction of 255, rounded and at most 255.
int quotientOf(int value, int divisor)
{
    return value == 0 ? 0 : value >= divisor ? 255 : (value * 255 + divisor / 2) / divisor;
}

int softLight(double below, double above)
{
    const double lifted = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : std::sqrt(below);
    const double lit =
        above <= 0.5 ? below - (1 - 2 * above) * below * (1 - below) : below + (2 * above - 1) * (lifted - below);
    return static_cast<int>(std::lround(lit * 255));
}

int mixChannel(AsepriteBlend mode, int below, int above)
{
    using enum AsepriteBlend;
    switch (mode) {
    case Multiply: return timesByte(below, above);
    case Screen: return below + above - timesByte(below, above);
    case Overlay: return mixChannel(HardLight, above, below);
    case Darken: return std::min(below, above);
    case Lighten: return std::max(below, above);
    case ColorDodge: return quotientOf(below, 255 - above);
    case ColorBurn: return 255 - quotientOf(255 - below, above);
    case HardLight: return above < 128 ? timesByte(below, 2 * above) : mixChannel(Screen, below, 2 * above - 255);
    case SoftLight: return softLight(below / 255.0, above / 255.0);
    case Difference: return std::abs(below - above);
    case Exclusion: return below + above - 2 * timesByte(below, above);
    case Addition: return std::min(below + above, 255);
    case Subtract: return std::max(below - above, 0);
    case Divide: return quotientOf(below, above);
    default: return above;
    }
}

Channels channelsOf(QRgb pixel)
{
    return {qRed(pixel) / 255.0, qGreen(pixel) / 255.0, qBlue(pixel) / 255.0};
}

double luminosityOf(const Channels& color)
{
    return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}

Channels withLuminosityOf(Channels color, const Channels& model)
{
    const double shift = luminosityOf(model) - luminosityOf(color);
    for (double& channel : color)
        channel += shift;
    const double grey = luminosityOf(color);
    const auto [least, most] = std::ranges::minmax(color);
    for (double& channel : color) {
        if (least < 0 && least < grey)
            channel = grey + (channel - grey) * grey / (grey - least);
        if (most > 1 && most > grey)
            channel = grey + (channel - grey) * (1 - grey) / (most - grey);
    }
    return color;
}

Channels withSaturationOf(Channels color, const Channels& model)
{
    const double saturation = std::ranges::max(model) - std::ranges::min(model);
    const auto [least, most] = std::ranges::minmax(color);
    for (double& channel : color)
        channel = most > least ? (channel - least) * saturation / (most - least) : 0;
    return color;
}

/// The source with the colour that the mode gives it.
QRgb mixColor(AsepriteBlend mode, QRgb backdrop, QRgb source)
{
    using enum AsepriteBlend;
    if (mode < Hue || mode > Luminosity)
        return qRgba(mixChannel(mode, qRed(backdrop), qRed(source)), mixChannel(mode, qGreen(backdrop), qGreen(source)),
                     mixChannel(mode, qBlue(backdrop), qBlue(source)), qAlpha(source));
    const Channels below = channelsOf(backdrop);
    const Channels above = channelsOf(source);
    const Channels mixed = mode == Hue          ? withLuminosityOf(withSaturationOf(above, below), below)
                           : mode == Saturation ? withLuminosityOf(withSaturationOf(below, above), below)
                           : mode == Color      ? withLuminosityOf(above, below)
                                                : withLuminosityOf(below, above);
    const auto byte = [&](int index) { return static_cast<int>(255 * mixed[index]); };
    return qRgba(byte(0), byte(1), byte(2), qAlpha(source));
}

/// `coverage` stands for the source's alpha. It must not be 0.
QRgb sourceOver(QRgb backdrop, QRgb source, int coverage)
{
    const int alpha = coverage + qAlpha(backdrop) - timesByte(qAlpha(backdrop), coverage);
    const auto channel = [&](int below, int above) { return below + (above - below) * coverage / alpha; };
    return qRgba(channel(qRed(backdrop), qRed(source)), channel(qGreen(backdrop), qGreen(source)),
                 channel(qBlue(backdrop), qBlue(source)), alpha);
}

/// Interpolates by a fraction of 255 between two colours of the same alpha.
QRgb fadeColor(QRgb from, QRgb to, int fraction)
{
    const auto channel = [&](int start, int end) { return start + timesByte(end - start, fraction); };
    return qRgba(channel(qRed(from), qRed(to)), channel(qGreen(from), qGreen(to)), channel(qBlue(from), qBlue(to)),
                 qAlpha(from));
}

} // namespace

QRgb blendPixel(QRgb backdrop, QRgb source, AsepriteBlend mode, int opacity)
{
    const int coverage = timesByte(qAlpha(source), opacity);
    if (coverage == 0)
        return backdrop;
    const QRgb plain = sourceOver(backdrop, source, coverage);
    if (mode == AsepriteBlend::Normal || qAlpha(backdrop) == 0)
        return plain;
    // The mode counts for less where the backdrop is translucent.
    const QRgb mixed = sourceOver(backdrop, mixColor(mode, backdrop, source), coverage);
    return fadeColor(fadeColor(plain, mixed, qAlpha(backdrop)), mixed, timesByte(qAlpha(backdrop), coverage));
}

} // namespace brickloop
