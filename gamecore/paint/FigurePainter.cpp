#include "gamecore/paint/FigurePainter.h"

#include "gamecore/base/Limits.h"
#include "gamecore/paint/Fonts.h"
#include "gamecore/paint/QtTypes.h"

#include <QFontMetricsF>
#include <QPainter>

#include <numeric>

namespace brickloop {

namespace {

QPainterPath textOutline(const Part& part)
{
    // Laid out at one size and scaled, so that text is equally wide at every zoom.
    constexpr int layoutSize = 64;
    QFont font = bundledFont(layoutSize, part.bold);
    font.setItalic(part.italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    const QFontMetricsF metrics(font);
    const double scale = part.fontSize / layoutSize;
    const double halfWidth = part.width / scale / 2;
    const QStringList lines = toQt(std::string_view(part.text).substr(0, limits::textLength)).split('\n');

    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    double baseline = (metrics.capHeight() - static_cast<double>(lines.size() - 1) * metrics.lineSpacing()) / 2;
    for (const QString& line : lines) {
        const double width = metrics.horizontalAdvance(line);
        path.addText(part.align == Part::Align::Left    ? -halfWidth
                     : part.align == Part::Align::Right ? halfWidth - width
                                                        : -width / 2,
                     baseline, font, line);
        baseline += metrics.lineSpacing();
    }
    return QTransform::fromScale(scale, scale).map(path);
}

QPen penOf(const Part& part, const QPainterPath& outline, const QRectF& box)
{
    constexpr std::array caps{Qt::RoundCap, Qt::FlatCap, Qt::SquareCap};
    constexpr std::array joins{Qt::RoundJoin, Qt::MiterJoin, Qt::BevelJoin};
    QPen pen(brushOf(part.stroke, box), part.strokeWidth, Qt::SolidLine, caps.at(static_cast<std::size_t>(part.cap)),
             joins.at(static_cast<std::size_t>(part.join)));
    pen.setMiterLimit(Part::miterLimit);
    QList<qreal> pattern;
    for (const QString& length :
         toQt(std::string_view(part.dashes).substr(0, limits::textLength)).split(' ', Qt::SkipEmptyParts))
        pattern.append(std::clamp(parseNumber(fromQt(length)).value_or(0), 0.01, 1e6));
    const double period = std::accumulate(pattern.begin(), pattern.end(), 0.0) * part.strokeWidth;
    if (!pattern.isEmpty() &&
        roughLength(outline) / period * static_cast<double>(pattern.size()) / 2 <= limits::dashesOfAnOutline) {
        pen.setDashPattern(pattern.size() % 2 == 0 ? pattern : pattern + pattern);
        pen.setDashOffset(part.dashOffset);
    }
    return pen;
}

int frameShown(const Part& part)
{
    return std::min(static_cast<int>(part.frame + 1e-6), part.columns * part.rows - 1);
}

void applyTint(QImage& image, Color tint)
{
    for (int y = 0; y < image.height(); ++y)
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), image.width()))
            pixel = qPremultiply(toQt(multiply(fromQt(QColor::fromRgba(qUnpremultiply(pixel))), tint)).rgba());
}

void paintShape(QPainter& painter, const Part& part)
{
    const QPainterPath outline = outlineOf(part);
    const QRectF box = outline.boundingRect();
    const auto stroke = [&] {
        if (part.stroke.kind == Paint::Kind::None || part.strokeWidth <= 0 ||
            !isQuickToPaint(painter, outline, part.strokeWidth))
            return;
        QPen pen = penOf(part, outline, box);
        if (!areJoinsQuickToPaint(painter, outline, pen))
            pen.setJoinStyle(Qt::RoundJoin);
        painter.strokePath(outline, pen);
    };
    // An outline over letters would eat into them.
    if (part.kind == Part::Kind::Text)
        stroke();
    if (isQuickToPaint(painter, outline))
        painter.fillPath(outline, brushOf(part.fill, box));
    if (part.kind != Part::Kind::Text)
        stroke();
}

/// Through pixels of just the size shown, so that opacity and tint apply to the picture as a whole.
void paintVectors(QPainter& painter, const VectorImage& vectors, const Figure& figure)
{
    const Part& part = figure.part;
    const QRectF box = toQt(part.bounds());
    const QTransform toDevice = painter.deviceTransform();
    const QRectF device(QPointF(), QSizeF(painter.device()->width(), painter.device()->height()) *
                                       painter.device()->devicePixelRatioF());
    const QRect shown = (toDevice.mapRect(box) & device).toAlignedRect();
    if (shown.isEmpty())
        return;
    QImage image(shown.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const auto paint = [&](QPainter& inner) {
        inner.setRenderHints(painter.renderHints());
        inner.setTransform(toDevice * QTransform::fromTranslate(-shown.left(), -shown.top()));
        inner.setClipRect(box);
        const int frame = frameShown(part);
        const int row = frame / part.columns;
        vectors.paint(inner, {box.left() - frame % part.columns * box.width(), box.top() - row * box.height(),
                              box.width() * part.columns, box.height() * part.rows});
    };
    if (!isQuickToPaint(image.size(), paint))
        return;
    {
        QPainter inner(&image);
        paint(inner);
    }
    if (figure.tint != Color())
        applyTint(image, figure.tint);
    painter.setTransform(toDevice.inverted(), true);
    painter.drawImage(shown.topLeft(), image);
}

void paintMissingImage(QPainter& painter, const QRectF& box)
{
    painter.setPen(QPen(QColor(255, 80, 200), 1.5));
    painter.setBrush(QColor(255, 80, 200, 60));
    painter.drawRect(box.adjusted(0.75, 0.75, -0.75, -0.75));
    painter.drawLine(box.topLeft(), box.bottomRight());
    painter.drawLine(box.topRight(), box.bottomLeft());
}

} // namespace

QPainterPath toQt(const Path& path)
{
    QPainterPath result;
    for (const Path::Segment& segment : path.segments()) {
        switch (segment.kind) {
        case Path::Segment::Kind::Move: result.moveTo(toQt(segment.end)); break;
        case Path::Segment::Kind::Line: result.lineTo(toQt(segment.end)); break;
        case Path::Segment::Kind::Cubic:
            result.cubicTo(toQt(segment.controls[0]), toQt(segment.controls[1]), toQt(segment.end));
            break;
        case Path::Segment::Kind::Close: result.closeSubpath(); break;
        }
    }
    return result;
}

QBrush brushOf(const Paint& paint, const QRectF& box)
{
    if (paint.kind == Paint::Kind::None || paint.kind == Paint::Kind::Solid)
        return paint.kind == Paint::Kind::None ? QBrush() : QBrush(toQt(paint.color));
    const auto [a, b, c, d] = paint.geometry;
    const bool isRadial = paint.kind == Paint::Kind::Radial;
    QGradient gradient = isRadial ? QGradient(QRadialGradient({0, 0}, 1, {paint.focus[0], paint.focus[1]}))
                                  : QGradient(QLinearGradient(a, b, c, d));
    constexpr std::array spreads{QGradient::PadSpread, QGradient::ReflectSpread, QGradient::RepeatSpread};
    gradient.setSpread(spreads.at(static_cast<std::size_t>(paint.spread)));
    // Qt keeps one stop for each offset, but two at one offset make a hard edge.
    const double nudge = 1e-6 / static_cast<double>(paint.stops.size() + 1);
    double shift = 0;
    for (const GradientStop& stop : paint.stops) {
        gradient.setColorAt(std::clamp(stop.offset, 0.0, 1 - 1e-6) + shift, toQt(stop.color));
        shift += nudge;
    }
    // A straight line has a box with no area, which no gradient could be mapped to.
    QTransform toBox(std::max(box.width(), 1e-3), 0, 0, std::max(box.height(), 1e-3), box.left(), box.top());
    QBrush brush(gradient);
    brush.setTransform(isRadial ? toBox.translate(a, b).rotate(paint.angle).scale(c, d) : toBox);
    return brush;
}

QPainterPath outlineOf(const Part& part)
{
    QPainterPath path;
    const double radius = std::min({part.cornerRadius, part.width / 2, part.height / 2});
    switch (part.kind) {
    case Part::Kind::Group: break;
    case Part::Kind::Rectangle: path.addRoundedRect(toQt(part.bounds()), radius, radius); break;
    case Part::Kind::Ellipse: path.addEllipse(toQt(part.bounds())); break;
    case Part::Kind::Image: path.addRect(toQt(part.bounds())); break;
    case Part::Kind::Path:
        path = toQt(part.path);
        path.setFillRule(part.fillRule == Part::FillRule::Nonzero ? Qt::WindingFill : Qt::OddEvenFill);
        break;
    case Part::Kind::Text: return textOutline(part);
    }
    return path;
}

void FigurePainter::paint(QPainter& painter, const Picture& picture)
{
    for (const Figure& figure : picture.figures) {
        if (&figure != picture.figures.data() && clock.overtime() > 1)
            return;
        painter.save();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        for (const Figure::Clip& clip : figure.clips)
            if (const QPainterPath outline = toQt(clip.transform).map(toQt(clip.path));
                isQuickToPaint(painter, outline))
                painter.setClipPath(outline, Qt::IntersectClip);
        painter.setTransform(toQt(figure.transform), true);
        painter.setOpacity(painter.opacity() * figure.opacity);
        if (figure.part.kind == Part::Kind::Image)
            paintImage(painter, figure);
        else
            paintShape(painter, figure.part);
        painter.restore();
    }
}

void FigurePainter::paintImage(QPainter& painter, const Figure& figure)
{
    const Part& part = figure.part;
    const QSizeF covered = painter.deviceTransform().mapRect(toQt(part.bounds())).size();
    const QSize shown = covered.boundedTo({1e6, 1e6}).toSize().expandedTo({1, 1});
    const ImageStore::Decoded& decoded = part.columns * part.rows > 1
                                             ? m_sheets.get(figure.image, limits::imageSide)
                                             : m_images.get(figure.image, 2 * std::max(shown.width(), shown.height()));
    if (decoded.vectors) {
        paintVectors(painter, *decoded.vectors, figure);
        return;
    }
    QImage image = decoded.pixels;
    if (image.isNull()) {
        paintMissingImage(painter, toQt(part.bounds()));
        return;
    }
    if (part.columns * part.rows > 1) {
        // Cut out first: smoothing would otherwise blend in the neighbouring frames.
        const int frame = frameShown(part);
        const QSize size(std::max(1, image.width() / part.columns), std::max(1, image.height() / part.rows));
        image =
            image.copy(QRect(QPoint(frame % part.columns * size.width(), frame / part.columns * size.height()), size));
    }
    // QPainter samples only four pixels, which sparkles when an image shrinks a lot.
    if (shown.width() * 2 < image.width() && shown.height() * 2 < image.height())
        image = image.scaled(shown * 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (figure.tint != Color())
        applyTint(image, figure.tint);
    painter.drawImage(toQt(part.bounds()), image);
}

QRectF FigurePainter::exactBounds(const Picture& picture)
{
    QRectF all;
    std::size_t effort = 0;
    for (const Figure& figure : picture.figures) {
        // Laying out a letter takes as long as a hundred segments.
        constexpr std::size_t mostEffort = 5'000'000;
        effort += 100 * figure.part.text.size() + figure.part.path.segments().size();
        if (effort > mostEffort)
            return toQt(picture.bounds);
        const double margin = figure.part.strokeReach();
        QRectF box = toQt(figure.transform)
                         .mapRect(outlineOf(figure.part).boundingRect().adjusted(-margin, -margin, margin, margin));
        for (const Figure::Clip& clip : figure.clips)
            box &= toQt(clip.transform.mapBounds(clip.path.bounds()));
        all |= box;
    }
    return all;
}

} // namespace brickloop
