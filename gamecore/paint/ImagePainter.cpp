#include "gamecore/paint/ImagePainter.h"

#include "gamecore/draw/PixelGrid.h"
#include "gamecore/paint/PaintBudget.h"
#include "gamecore/paint/PainterPixels.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Snapping.h"
#include "gamecore/storage/ImageCache.h"
#include "gamecore/storage/PixelArt.h"

#include <QPainter>

#include <bit>
#include <span>

namespace brickloop {

namespace {

/// The frame's column and row.
QPoint cellOfFrame(const Part& part)
{
    const int frame = frameShownBy(part);
    return {frame % part.columns, frame / part.columns};
}

void paintMissingImage(QPainter& painter, const QRectF& box)
{
    painter.setPen(QPen(QColor(255, 80, 200), 1.5));
    painter.setBrush(QColor(255, 80, 200, 60));
    painter.drawRect(box.adjusted(0.75, 0.75, -0.75, -0.75));
    painter.drawLine(box.topLeft(), box.bottomRight());
    painter.drawLine(box.topRight(), box.bottomLeft());
}

QTransform mapOnto(const QRectF& from, const QRectF& to)
{
    return QTransform::fromTranslate(to.left(), to.top())
        .scale(to.width() / from.width(), to.height() / from.height())
        .translate(-from.left(), -from.top());
}

/// The part of its image that the figure shows, in fractions of the image. For `sheet`, see `requestFor`.
QRectF shareOfImage(const Figure& figure, QSizeF sheet)
{
    if (!sheet.isEmpty())
        return QTransform::fromScale(1 / sheet.width(), 1 / sheet.height()).mapRect(toQt(figure.source));
    const Part& part = figure.part;
    const QPoint frame = cellOfFrame(part);
    return {1.0 * frame.x() / part.columns, 1.0 * frame.y() / part.rows, 1.0 / part.columns, 1.0 / part.rows};
}

/// What of the image the device shows, and at what size. Nothing when that is nothing.
/// `sheet` is the size of the image that a tile is cut from, and otherwise empty.
std::optional<ImageCache::Request> requestFor(const QPainter& painter, const Figure& figure, QSizeF sheet,
                                              bool isSteady)
{
    const Part& part = figure.part;
    const QRectF cell = shareOfImage(figure, sheet);
    const QTransform toDevice = mapOnto(cell, toQt(part.bounds())) * painter.deviceTransform();
    const QSizeF device = pixelSizeOf(painter);
    // Not QTransform::inverted, which gives up on a very small image.
    const std::optional<Transform> back = fromQt(toDevice).inverse();
    const QRectF shown =
        back ? toQt(back->mapBounds({-2, -2, device.width() + 2, device.height() + 2})) & cell : QRectF();
    if (!shown.isValid())
        return {};

    // Only a part that is sheared nearly flat has far more pixels in view than the device has.
    const double longest = std::min(31'000.0, 2 * (device.width() + device.height()) + 8);
    constexpr double longestWhole = 4e6;
    if (!sheet.isEmpty()) {
        // An SVG is drawn larger by a power of two, so that its tiles begin on whole pixels and share few rasters.
        const double wanted = std::max(std::hypot(toDevice.m11(), toDevice.m12()) / sheet.width(),
                                       std::hypot(toDevice.m21(), toDevice.m22()) / sheet.height());
        const double most =
            std::min({longest / (shown.width() * sheet.width()), longest / (shown.height() * sheet.height()),
                      longestWhole / std::max(sheet.width(), sheet.height())});
        const double factor =
            std::bit_ceil(static_cast<unsigned>(std::ceil(std::max(1.0, std::min(wanted, most) - 1e-3))));
        return ImageCache::Request{.size = sheet * factor, .part = shown & QRectF(0, 0, 1, 1), .isSheet = true};
    }
    const bool isSheet = part.columns * part.rows > 1;
    const auto side = [&](double pixels, double share, int cells) -> double {
        const double most = std::max(1.0, std::floor(std::min(longestWhole, longest / share) / cells));
        const double ofCell = std::clamp(pixels / cells, 1.0, most);
        if (!isSteady)
            return cells * std::min<double>(most, std::bit_ceil(static_cast<unsigned>(std::ceil(ofCell))));
        // Frames begin on whole pixels. Otherwise only the errors of arithmetic are rounded off.
        return isSheet ? cells * std::round(ofCell) : std::round(ofCell * 1024) / 1024;
    };
    return ImageCache::Request{.size = {side(std::hypot(toDevice.m11(), toDevice.m12()), shown.width(), part.columns),
                                        side(std::hypot(toDevice.m21(), toDevice.m22()), shown.height(), part.rows)},
                               .part = shown,
                               .isSheet = isSheet};
}

/// An image whose edges lie on those of the device's pixels is turned first, and then copied or only scaled. QPainter
/// would blur it by its errors of rounding, and let a little show through along those edges.
void drawOver(QPainter& painter, const QRectF& box, const QImage& image)
{
    const Transform toDevice = fromQt(painter.deviceTransform());
    const Rect covered = toDevice.mapBounds(fromQt(box));
    const auto isWhole = [](double place) { return std::abs(place - std::round(place)) < 0.01; };
    if (!keepsToAxes(toDevice) || !(covered.reach() < furthestPixel) ||
        !std::ranges::all_of(std::array{covered.left, covered.top, covered.right, covered.bottom}, isWhole)) {
        painter.drawImage(box, image);
        return;
    }
    const auto [left, top, right, bottom] = wholePixelsOf(covered);
    const auto& [xAxis, yAxis, offset] = toDevice;
    useDeviceCoordinates(painter);
    painter.drawImage(QRect(left, top, right - left, bottom - top),
                      xAxis.y == 0 ? image.mirrored(xAxis.x < 0, yAxis.y < 0)
                                   : image.transformed(QTransform().rotate(90)).mirrored(yAxis.x > 0, xAxis.y < 0));
}

/// Each pixel of the device takes the image's pixel under its middle. QPainter's own way to do that is a pixel off
/// here and there, by its fixed-point arithmetic.
void drawCrisp(QPainter& painter, const QRectF& box, const QImage& image)
{
    const QTransform toDevice = mapOnto(image.rect(), box) * painter.deviceTransform();
    const QRect shown = (toDevice.mapRect(QRectF(image.rect())) & QRectF({}, pixelSizeOf(painter))).toAlignedRect();
    const std::optional<Transform> back = fromQt(toDevice).inverse();
    QImage pixels(shown.size(), QImage::Format_ARGB32_Premultiplied);
    if (!back || pixels.isNull())
        return;
    const QImage source = image.convertToFormat(pixels.format());
    const auto* const texels = reinterpret_cast<const QRgb*>(source.constBits());
    const std::ptrdiff_t stride = source.bytesPerLine() / std::ptrdiff_t{sizeof(QRgb)};
    const Vec2 size{1.0 * source.width(), 1.0 * source.height()};
    for (int y = 0; y < shown.height(); ++y) {
        Vec2 at = back->map({shown.left() + pixelMiddle, shown.top() + y + pixelMiddle});
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(pixels.scanLine(y)), shown.width())) {
            const bool isInside = at.x >= 0 && at.y >= 0 && at.x < size.x && at.y < size.y;
            pixel = isInside ? texels[static_cast<int>(at.y) * stride + static_cast<int>(at.x)] : 0;
            at += back->xAxis;
        }
    }
    useDeviceCoordinates(painter);
    painter.drawImage(shown.topLeft(), pixels);
}

/// In the raster's pixels.
QRectF sourceIn(const Raster& raster, const Figure& figure, QSizeF sheet)
{
    const Part& part = figure.part;
    if (!sheet.isEmpty())
        return QTransform::fromScale(raster.whole.width() / sheet.width(), raster.whole.height() / sheet.height())
            .mapRect(toQt(figure.source));
    if (part.columns * part.rows == 1)
        return {{}, raster.whole};
    const QSize cell = QSize(pixelsOf(raster.whole).width() / part.columns, pixelsOf(raster.whole).height() / part.rows)
                           .expandedTo({1, 1});
    const QPoint frame = cellOfFrame(part);
    return {QPointF(frame.x() * cell.width(), frame.y() * cell.height()), cell};
}

void paintRaster(QPainter& painter, const Figure& figure, const Raster& raster, const QRectF& source,
                 const ImageCache::Request& request)
{
    const QRectF box = toQt(figure.part.bounds());
    const Transform toDevice = fromQt(painter.deviceTransform());
    const QSizeF shown(box.width() * toDevice.xAxis.length(), box.height() * toDevice.yAxis.length());
    // QPainter samples only four pixels, which sparkles when an image shrinks a lot.
    const QSizeF shrink(2 * shown.width() / source.width(), 2 * shown.height() / source.height());
    const bool isShrunk = shrink.width() < 1 || shrink.height() < 1;
    const bool isTinted = figure.tint != Color();
    // A frame is cut out first: smoothing would otherwise blend in its neighbours.
    QRect cut = source.toAlignedRect() & raster.area();
    if (constexpr int margin = 16; (isTinted || isShrunk) && !request.isSheet)
        cut &= pixelsOfPart(request.part, raster.whole).adjusted(-margin, -margin, margin, margin);
    if (cut.isEmpty())
        return;
    QImage image = cut == raster.area() ? raster.pixels : raster.pixels.copy(cut.translated(-raster.corner));
    if (isShrunk)
        image = image.scaled(QSizeF(cut.width() * shrink.width(), cut.height() * shrink.height())
                                 .boundedTo(cut.size())
                                 .toSize()
                                 .expandedTo({1, 1}),
                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (isTinted)
        applyTint(image, figure.tint);
    const Vec2 own = pixelsShownBy(figure);
    const bool isEnlarged = own.x > 0 && std::min(shown.width() / own.x, shown.height() / own.y) >= leastCrispScale;
    (isEnlarged && hasCrispImage(figure) ? drawCrisp : drawOver)(
        painter, source == cut ? box : mapOnto(source, box).mapRect(QRectF(cut)), image);
}

} // namespace

bool hasCrispImage(const Figure& figure)
{
    return isCrisp(figure.image, figure.scaling, isPixelArt);
}

Vec2 pixelsShownBy(const Figure& figure)
{
    const QSize size =
        figure.part.kind == Part::Kind::Image && figure.image ? ImageCache::shared().sizeOf(figure.image) : QSize();
    if (size.isEmpty())
        return {};
    const QSize frame = QSize(size.width() / figure.part.columns, size.height() / figure.part.rows).expandedTo({1, 1});
    return figure.source.width() > 0 ? figure.source.size() : Vec2{1.0 * frame.width(), 1.0 * frame.height()};
}

bool isCutFromImage(const Figure& figure)
{
    return figure.image && figure.source.width() > 0 &&
           toQt(figure.source) != QRectF({}, ImageCache::shared().sizeOf(figure.image));
}

void applyTint(QImage& image, Color tint)
{
    for (int y = 0; y < image.height(); ++y)
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), image.width()))
            pixel = qPremultiply(toQt(multiply(fromQt(QColor::fromRgba(qUnpremultiply(pixel))), tint)).rgba());
}

void ImagePainter::begin(Waiting waiting)
{
    constexpr std::chrono::milliseconds briefly(100);
    m_deadline = waiting == Waiting::Briefly ? std::optional(std::chrono::steady_clock::now() + briefly) : std::nullopt;
    m_seconds = 0;
}

void ImagePainter::paint(QPainter& painter, const Figure& figure, bool isSteady, PaintClock& clock, PaintReport& report)
{
    QSizeF sheet;
    if (isCutFromImage(figure))
        m_seconds += clock.exclude([&] { sheet = ImageCache::shared().naturalSizeOf(figure.image); });
    std::optional<ImageCache::Request> request = requestFor(painter, figure, sheet, isSteady);
    if (!request)
        return;
    ImageCache::Answer answer;
    if (!figure.image) {
        answer.fault = localized("Its file is missing.");
    } else if (m_seconds > limits::imageSeconds) {
        answer.fault = localized("It is left out. The images take more than the limit of {} s of processor time.",
                                 limits::imageSeconds);
    } else {
        request->deadline = m_deadline;
        request->isHurried = m_seconds > 1;
        const double decoding = clock.exclude([&] { answer = ImageCache::shared().find(figure.image, *request); });
        m_seconds += decoding + answer.svgSeconds;
    }
    report.isPending = report.isPending || answer.isPending;
    // A part that has no image yet is no fault.
    if (!answer.fault.empty() && !figure.part.image.empty())
        report.leftOut.add(LeftOut::Cause::Image, localized("The image “{}”: {}", figure.part.image, answer.fault));
    if (answer.raster)
        paintRaster(painter, figure, *answer.raster, sourceIn(*answer.raster, figure, sheet), *request);
    else if (!answer.isPending)
        paintMissingImage(painter, toQt(figure.part.bounds()));
}

} // namespace brickloop
