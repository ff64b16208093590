#include "player/web/core/PictureJson.h"

namespace brickloop {

namespace {

Json matrixJson(const Transform& map)
{
    return {map.xAxis.x, map.xAxis.y, map.yAxis.x, map.yAxis.y, map.offset.x, map.offset.y};
}

Json boxJson(const Rect& box)
{
    return {box.left, box.top, box.width(), box.height()};
}

/// Written anew, because Path reads some texts that a browser would refuse.
std::string pathData(const Path& path)
{
    std::string data = "M0 0";
    for (const auto& [kind, end, controls] : path.segments()) {
        if (kind == Path::Segment::Kind::Close)
            data += 'Z';
        else if (kind == Path::Segment::Kind::Cubic)
            data += fmt::format("C{} {} {} {} {} {}", controls[0].x, controls[0].y, controls[1].x, controls[1].y, end.x,
                                end.y);
        else
            data += fmt::format("{}{} {}", kind == Path::Segment::Kind::Move ? 'M' : 'L', end.x, end.y);
    }
    return data;
}

/// Around the outline itself, which is what gradients are laid over; Path::bounds holds the control points too.
Rect tightBounds(const Path& path)
{
    constexpr int samples = 32;
    std::optional<Rect> box;
    Vec2 from;
    const auto reach = [&](Vec2 point) { box = box.value_or(Rect::at(point)).united(Rect::at(point)); };
    for (const Path::Segment& segment : path.segments()) {
        for (int sample = 1; segment.kind == Path::Segment::Kind::Cubic && sample < samples; ++sample) {
            const double t = static_cast<double>(sample) / samples;
            const double u = 1 - t;
            reach(from * (u * u * u) + segment.controls[0] * (3 * u * u * t) + segment.controls[1] * (3 * u * t * t) +
                  segment.end * (t * t * t));
        }
        if (segment.kind != Path::Segment::Kind::Close)
            reach(segment.end);
        from = segment.end;
    }
    return box.value_or(Rect());
}

Json paintJson(const Paint& paint)
{
    if (paint.kind == Paint::Kind::None)
        return nullptr;
    if (paint.kind == Paint::Kind::Solid)
        return {{"kind", "solid"}, {"color", colorJson(paint.color)}};
    Json stops = Json::array();
    for (const GradientStop& stop : paint.stops)
        stops.push_back({{"offset", std::clamp(stop.offset, 0.0, 1.0)}, {"color", colorJson(stop.color)}});
    return {{"kind", paint.kind == Paint::Kind::Radial ? "radial" : "linear"},
            {"stops", stops},
            {"geometry", paint.geometry},
            {"spread", std::array{"pad", "reflect", "repeat"}.at(static_cast<std::size_t>(paint.spread))},
            {"focus", paint.focus},
            {"angle", paint.angle}};
}

Json penJson(const Part& part)
{
    if (part.stroke.kind == Paint::Kind::None || part.strokeWidth <= 0)
        return nullptr;
    std::vector<double> dashes = dashLengthsOf(part);
    for (double& length : dashes)
        length *= part.strokeWidth;
    return {{"paint", paintJson(part.stroke)},
            {"width", part.strokeWidth},
            {"reach", part.strokeReach()},
            {"cap", std::array{"round", "butt", "square"}.at(static_cast<std::size_t>(part.cap))},
            {"join", std::array{"round", "miter", "bevel"}.at(static_cast<std::size_t>(part.join))},
            // A canvas measures a mitre in half widths.
            {"miterLimit", 2 * Part::miterLimit},
            {"dashes", dashes},
            {"dashOffset", part.dashOffset * part.strokeWidth}};
}

Json shapeJson(const Figure& figure)
{
    const Part& part = figure.part;
    switch (part.kind) {
    case Part::Kind::Ellipse: return {{"kind", "ellipse"}};
    case Part::Kind::Path:
        return {{"kind", "path"},
                {"data", pathData(part.path)},
                {"rule", part.fillRule == Part::FillRule::Nonzero ? "nonzero" : "evenodd"}};
    case Part::Kind::Image:
        return {{"kind", "image"},
                {"file", figure.image ? *figure.image : ""},
                {"columns", part.columns},
                {"rows", part.rows},
                {"frame", frameShownBy(part)},
                {"source", figure.source.width() > 0 ? boxJson(figure.source) : Json()},
                {"isCrisp", figure.scaling == Image::Scaling::Crisp},
                {"tint", colorJson(figure.tint)}};
    case Part::Kind::Text:
        return {{"kind", "text"},
                {"text", part.text},
                {"size", part.fontSize},
                {"font", figure.font ? *figure.font : ""},
                {"bold", part.bold},
                {"italic", part.italic},
                {"wrap", part.wrap},
                {"width", part.width},
                {"height", part.height},
                {"align", std::array{"center", "left", "right"}.at(static_cast<std::size_t>(part.align))}};
    default: return {{"kind", "rectangle"}, {"radius", std::min({part.cornerRadius, part.width / 2, part.height / 2})}};
    }
}

} // namespace

Json colorJson(Color color)
{
    return {color.red, color.green, color.blue, color.alpha};
}

Json pictureJson(const Picture& picture)
{
    Json figures = Json::array();
    for (const Figure& figure : picture.figures) {
        const Part& part = figure.part;
        Json clips = Json::array();
        for (const Figure::Clip& clip : figure.clips)
            clips.push_back({{"data", pathData(clip.path)},
                             {"matrix", matrixJson(clip.transform)},
                             {"box", boxJson(clip.transform.mapBounds(clip.path.bounds()))}});
        figures.push_back({{"shape", shapeJson(figure)},
                           {"box", boxJson(part.kind == Part::Kind::Path ? tightBounds(part.path) : part.bounds())},
                           {"matrix", matrixJson(figure.transform)},
                           {"opacity", figure.opacity},
                           {"clips", clips},
                           {"fill", paintJson(part.fill)},
                           {"pen", penJson(part)}});
    }
    Json groups = Json::array();
    for (const FigureGroup& group : picture.groups)
        groups.push_back({{"first", group.first},
                          {"end", group.end},
                          {"opacity", group.opacity},
                          {"blend", static_cast<int>(group.blend)},
                          {"box", boxJson(group.bounds)}});
    return {{"figures", figures},
            {"groups", groups},
            {"box", boxJson(picture.bounds)},
            {"isWorthCaching", picture.isWorthCaching}};
}

} // namespace brickloop
