#include "gamecore/draw/Flatten.h"

namespace brickloop {

namespace {

void addOwnFigure(const Part& part, const Figure& placed, Color tint, const ArtFiles& files, Picture& picture)
{
    Figure& added = picture.figures.emplace_back(placed);
    added.part = part;
    added.part.children.clear();
    if (part.tinted) {
        added.part.fill = multiply(part.fill, tint);
        added.part.stroke = multiply(part.stroke, tint);
        added.tint = tint;
    }
    if (const auto image = files.images.find(part.image); image != files.images.end()) {
        added.image = image->second.bytes;
        added.scaling = image->second.scaling;
    }
    if (const auto font = files.fonts.find(part.font); font != files.fonts.end())
        added.font = font->second;
}

/// Returns the bounds of what it has added.
std::optional<Rect> addFigures(const Part& part, Figure figure, Color tint, const ArtFiles& files, Picture& picture)
{
    std::optional<Rect> bounds;
    if (!part.visible || part.opacity <= 0)
        return bounds;
    figure.transform = figure.transform * part.transform();
    if (!part.clip.segments().empty())
        figure.clips.push_back({part.clip, figure.transform});
    const std::size_t first = picture.figures.size();
    const auto firstGroup = std::ssize(picture.groups);
    if (part.isFigure()) {
        bounds = figure.transform.mapBounds(reachOf(part));
        addOwnFigure(part, figure, tint, files, picture);
    }
    for (const Part& child : part.children)
        if (const std::optional<Rect> inner = addFigures(child, figure, tint, files, picture))
            bounds = inner->united(bounds.value_or(*inner));
    if (picture.figures.size() == first + 1 && part.blend == BlendMode::Normal)
        picture.figures.back().opacity *= part.opacity;
    else if (bounds && (part.opacity < 1 || part.blend != BlendMode::Normal))
        picture.groups.insert(picture.groups.begin() + firstGroup,
                              {first, picture.figures.size(), part.opacity, part.blend, *bounds});
    return bounds;
}

/// Any two lines in a row are wider than the part, and a byte is at most as wide as the font is large.
double mostLinesAddedByWrapping(const Part& part)
{
    const auto bytes = static_cast<double>(part.text.size());
    return std::min(bytes, std::ceil(2 * bytes * part.fontSize / std::max(part.width, 1.0)));
}

} // namespace

Rect reachOf(const Part& part)
{
    const Rect box = part.bounds().grown(part.strokeReach());
    if (part.kind != Part::Kind::Text)
        return box;
    const auto lines =
        static_cast<double>(std::ranges::count(part.text, '\n') + 1) + (part.wrap ? mostLinesAddedByWrapping(part) : 0);
    return box.united(Rect::around({}, {part.width + 2 * part.fontSize * static_cast<double>(part.text.size()),
                                        (part.wrap ? 3 : 1.5) * part.fontSize * lines}));
}

std::shared_ptr<Picture> flatten(std::span<const Part> parts, Color tint, const ArtFiles& files)
{
    auto picture = std::make_shared<Picture>();
    for (const Part& part : parts) {
        const bool isFirst = picture->figures.empty();
        if (const std::optional<Rect> bounds = addFigures(part, {}, tint, files, *picture))
            picture->bounds = isFirst ? *bounds : picture->bounds.united(*bounds);
    }
    return picture->figures.empty() ? nullptr : picture;
}

} // namespace brickloop
