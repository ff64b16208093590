#include "gamecore/draw/Flatten.h"

#include "gamecore/model/Game.h"

namespace brickloop {

namespace {

Rect reachOf(const Part& part)
{
    const Rect box = part.bounds().grown(part.stroke.kind == Paint::Kind::None ? 0 : part.strokeWidth / 2);
    if (part.kind != Part::Kind::Text)
        return box;
    const auto lines = static_cast<double>(std::ranges::count(part.text, '\n') + 1);
    return box.united(Rect::around(
        {}, {part.width + 2 * part.fontSize * static_cast<double>(part.text.size()), 1.5 * part.fontSize * lines}));
}

void addFigures(const Part& part, Figure figure, Color tint, const std::vector<Image>& images, Picture& picture)
{
    if (!part.visible || part.opacity <= 0)
        return;
    figure.transform = figure.transform * part.transform();
    figure.opacity *= part.opacity;
    if (!part.clip.segments().empty())
        figure.clips.push_back({part.clip, figure.transform});

    if (part.kind != Part::Kind::Group) {
        const Rect reach = figure.transform.mapBounds(reachOf(part));
        picture.bounds = picture.figures.empty() ? reach : picture.bounds.united(reach);
        Figure& added = picture.figures.emplace_back(figure);
        added.part = part;
        added.part.children.clear();
        if (part.tinted) {
            added.part.fill = multiply(part.fill, tint);
            added.part.stroke = multiply(part.stroke, tint);
        }
        if (const int image = indexByName(images, part.image); image >= 0)
            added.image = images[image].file.bytes;
    }
    for (const Part& child : part.children)
        addFigures(child, figure, tint, images, picture);
}

} // namespace

std::shared_ptr<Picture> flatten(std::span<const Part> parts, Color tint, const std::vector<Image>& images)
{
    auto picture = std::make_shared<Picture>();
    for (const Part& part : parts)
        addFigures(part, {}, tint, images, *picture);
    return picture->figures.empty() ? nullptr : picture;
}

} // namespace brickloop
