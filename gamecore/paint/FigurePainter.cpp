#include "gamecore/paint/FigurePainter.h"

#include "gamecore/base/Limits.h"
#include "gamecore/base/Localized.h"
#include "gamecore/paint/PainterPixels.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/TextShape.h"

#include <QPainter>

#include <numeric>

namespace brickloop {

namespace {

QPen penOf(const Part& part, const QPainterPath& outline, const QRectF& box, Names& faults)
{
    constexpr std::array caps{Qt::RoundCap, Qt::FlatCap, Qt::SquareCap};
    constexpr std::array joins{Qt::RoundJoin, Qt::MiterJoin, Qt::BevelJoin};
    QPen pen(brushOf(part.stroke, box), part.strokeWidth, Qt::SolidLine, caps.at(static_cast<std::size_t>(part.cap)),
             joins.at(static_cast<std::size_t>(part.join)));
    pen.setMiterLimit(Part::miterLimit);
    const std::vector<double> lengths = dashLengthsOf(part);
    const QList<qreal> pattern(lengths.begin(), lengths.end());
    const double period = std::accumulate(pattern.begin(), pattern.end(), 0.0) * part.strokeWidth;
    if (pattern.isEmpty())
        return pen;
    if (roughLength(outline) / period * static_cast<double>(pattern.size()) / 2 <= limits::dashesOfAnOutline) {
        pen.setDashPattern(pattern.size() % 2 == 0 ? pattern : pattern + pattern);
        pen.setDashOffset(part.dashOffset);
    } else {
        faults.push_back(localized("The stroke of “{}” is drawn solid. It has more than the limit of {} dashes.",
                                   part.name, limits::dashesOfAnOutline));
    }
    return pen;
}

void paintShape(QPainter& painter, const Part& part, const QPainterPath& outline, Names& faults)
{
    const QRectF box = outline.boundingRect();
    const auto stroke = [&] {
        if (part.stroke.kind == Paint::Kind::None || part.strokeWidth <= 0)
            return;
        if (!isQuickToPaint(painter, outline, part.strokeWidth)) {
            faults.push_back(
                localized("The stroke of “{}” is left out. Its edges in view are longer than the limit of {} pixels.",
                          part.name, mostEdgePixels));
            return;
        }
        QPen pen = penOf(part, outline, box, faults);
        if (!areJoinsQuickToPaint(painter, outline, pen)) {
            pen.setJoinStyle(Qt::RoundJoin);
            faults.push_back(localized("The corners of “{}” are drawn round. Its dashed curves, times the square of "
                                       "their width in pixels, are past the limit of {}.",
                                       part.name, mostDashedCurveEffort));
        }
        painter.strokePath(outline, pen);
    };
    // An outline over letters would eat into them.
    if (part.kind == Part::Kind::Text)
        stroke();
    if (isQuickToPaint(painter, outline))
        painter.fillPath(outline, brushOf(part.fill, box));
    else if (part.fill.kind != Paint::Kind::None)
        faults.push_back(
            localized("The fill of “{}” is left out. Its edges in view are longer than the limit of {} pixels.",
                      part.name, mostEdgePixels));
    if (part.kind != Part::Kind::Text)
        stroke();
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
    // Qt reads outside its table of colours when its arithmetic overflows. These are fractions of the box.
    const auto bounded = [](double number) { return std::abs(number) < 1e-9 ? 0 : std::clamp(number, -1e6, 1e6); };
    std::array geometry = paint.geometry;
    std::ranges::transform(geometry, geometry.begin(), bounded);
    const auto [a, b, c, d] = geometry;
    const bool isRadial = paint.kind == Paint::Kind::Radial;
    QGradient gradient = isRadial
                             ? QGradient(QRadialGradient({0, 0}, 1, {bounded(paint.focus[0]), bounded(paint.focus[1])}))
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
    brush.setTransform(isRadial ? toBox.translate(a, b).rotate(bounded(paint.angle)).scale(c, d) : toBox);
    return brush;
}

QPainterPath outlineOf(const Part& part)
{
    QPainterPath path;
    const double radius = std::min({part.cornerRadius, part.width / 2, part.height / 2});
    switch (part.kind) {
    case Part::Kind::Group:
    case Part::Kind::Emitter: break;
    case Part::Kind::Rectangle: path.addRoundedRect(toQt(part.bounds()), radius, radius); break;
    case Part::Kind::Ellipse: path.addEllipse(toQt(part.bounds())); break;
    case Part::Kind::Image: path.addRect(toQt(part.bounds())); break;
    case Part::Kind::Path:
        path = toQt(part.path);
        path.setFillRule(part.fillRule == Part::FillRule::Nonzero ? Qt::WindingFill : Qt::OddEvenFill);
        break;
    case Part::Kind::Text: return TextShape(part, nullptr).outline();
    }
    return path;
}

void FigurePainter::begin(double seconds, Waiting waiting)
{
    clock.start(seconds);
    m_images.begin(waiting);
}

void FigurePainter::paintFigure(QPainter& painter, const Figure& figure, Pass& pass)
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (const Figure::Clip& clip : figure.clips) {
        if (const QPainterPath outline = toQt(clip.transform).map(toQt(clip.path)); isQuickToPaint(painter, outline))
            painter.setClipPath(outline, Qt::IntersectClip);
        else
            pass.faults.push_back(
                localized("The clip of “{}” is left out. Its edges in view are longer than the limit of {} pixels.",
                          figure.part.name, mostEdgePixels));
    }
    painter.setTransform(toQt(figure.transform), true);
    painter.setOpacity(painter.opacity() * figure.opacity);
    if (const Part& part = figure.part; part.kind == Part::Kind::Image) {
        m_images.paint(painter, figure, pass.isSteady && pass.picture.isWorthCaching, clock, pass.report);
    } else if (part.kind == Part::Kind::Text) {
        const TextShape text(part, figure.font);
        if (text.isCut())
            pass.faults.push_back(
                localized("Lines of “{}” are left out. Its letters have more than the limit of {} points.", part.name,
                          TextShape::mostPoints));
        paintShape(painter, part, text.outline(), pass.faults);
        painter.setOpacity(painter.opacity() *
                           (part.fill.kind == Paint::Kind::Solid ? part.fill.color.alpha / 255.0 : 1));
        if (part.fill.kind != Paint::Kind::None)
            text.paintEmoji(painter);
    } else {
        paintShape(painter, part, outlineOf(part), pass.faults);
    }
    painter.restore();
}

void FigurePainter::paintUpTo(QPainter& painter, std::size_t end, Pass& pass)
{
    const Picture& picture = pass.picture;
    while (pass.figure < end) {
        if (pass.figure > 0 && clock.overtime() > 1) {
            noteOutOfTime(pass.report.leftOut, picture);
            pass.figure = picture.figures.size();
        } else if (pass.group < picture.groups.size() && picture.groups[pass.group].first == pass.figure) {
            paintTogether(painter, picture.groups[pass.group++], pass);
        } else {
            paintFigure(painter, picture.figures[pass.figure++], pass);
        }
    }
}

void FigurePainter::paintTogether(QPainter& painter, const FigureGroup& group, Pass& pass)
{
    const QRectF device({}, pixelSizeOf(painter));
    const QRect box =
        (painter.deviceTransform().mapRect(toQt(group.bounds)).adjusted(-2, -2, 2, 2) & device).toAlignedRect();
    QImage image(box.size().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        paintUpTo(painter, group.end, pass);
        return;
    }
    image.fill(Qt::transparent);
    QPainter inner(&image);
    inner.setTransform(painter.deviceTransform() * QTransform::fromTranslate(-box.left(), -box.top()));
    paintUpTo(inner, group.end, pass);
    inner.end();
    painter.save();
    useDeviceCoordinates(painter);
    painter.setOpacity(painter.opacity() * group.opacity);
    painter.setCompositionMode(compositionOf(group.blend));
    painter.drawImage(box.topLeft(), image);
    painter.restore();
}

PaintReport FigurePainter::paint(QPainter& painter, const Picture& picture, bool isSteady, BlendMode blend)
{
    Pass pass{picture, isSteady};
    const std::size_t count = picture.figures.size();
    // What blends within a picture does so with that picture alone, whether or not its pixels are kept.
    if (blend != BlendMode::Normal || (painter.opacity() < 1 && count > 1) ||
        std::ranges::any_of(picture.groups, [](const FigureGroup& group) { return group.blend != BlendMode::Normal; }))
        paintTogether(painter, {0, count, 1, blend, picture.bounds}, pass);
    else
        paintUpTo(painter, count, pass);
    for (const std::string& fault : pass.faults)
        pass.report.leftOut.addForDrawing(picture.drawing, fault);
    return pass.report;
}

void FigurePainter::noteOutOfTime(LeftOut& leftOut, const Picture& picture)
{
    leftOut.addForDrawing(picture.drawing,
                          localized("It is left out, with what lies in front of it. Painting takes more than the "
                                    "limit of {} s of processor time, and 1 s more for each {} pixels.",
                                    limits::paintSeconds, limits::pixelsPerSecond));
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
        const std::optional<TextShape> text =
            figure.part.kind == Part::Kind::Text ? std::optional(TextShape(figure.part, figure.font)) : std::nullopt;
        effort += text && figure.font ? text->outline().elementCount() : 0;
        const QRectF own = text ? text->bounds() : outlineOf(figure.part).boundingRect();
        QRectF box = toQt(figure.transform).mapRect(own.adjusted(-margin, -margin, margin, margin));
        for (const Figure::Clip& clip : figure.clips)
            box &= toQt(clip.transform.mapBounds(clip.path.bounds()));
        all |= box;
    }
    return all;
}

} // namespace brickloop
