#include "editor/import/sheets/FrameNames.h"

namespace brickloop {

namespace {

bool saysYes(const Element& element, const QString& attribute)
{
    return QStringList{"true", "y", "1"}.contains(element.text(attribute).trimmed().toLower());
}

/// Both forms give the area as it lies in the image, and the full size upright.
PackedFrame withFullSize(PackedFrame packed, QSize size, QPoint inset)
{
    packed.fullSize = size.isEmpty() ? packed.uprightSize() : size;
    packed.inset = size.isEmpty() ? QPoint() : inset;
    return packed;
}

QRect areaOf(const Element& element, const QString& width, const QString& height)
{
    if (!element.has(width) || !element.has(height))
        element.origin.fail(localized("The frame needs a width and a height."));
    return QRectF(element.number("x"), element.number("y"), element.number(width), element.number(height)).toRect();
}

/// Adobe Animate gives a pivot only with the first frame of an animation, so `pivots` keeps them by stem.
PackedFrame starlingFrame(const Element& element, std::map<QString, QPointF>& pivots)
{
    PackedFrame packed = withFullSize(
        {element.origin, element.text("name"), areaOf(element, "width", "height"), saysYes(element, "rotated")},
        {element.integer("frameWidth"), element.integer("frameHeight")},
        -QPointF(element.number("frameX"), element.number("frameY")).toPoint());
    const QString stem = FrameName(packed.name).stem;
    if (element.has("pivotX") || element.has("pivotY"))
        pivots[stem] = {element.number("pivotX"), element.number("pivotY")};
    if (const auto pivot = pivots.find(stem); pivot != pivots.end() && !packed.fullSize.isEmpty())
        packed.pivot = {pivot->second.x() / packed.fullSize.width(), pivot->second.y() / packed.fullSize.height()};
    return packed;
}

PackedFrame genericFrame(const Element& element)
{
    PackedFrame packed =
        withFullSize({element.origin, element.text("n"), areaOf(element, "w", "h"), saysYes(element, "r")},
                     {element.integer("oW"), element.integer("oH")}, {element.integer("oX"), element.integer("oY")});
    packed.pivot = {element.number("pX", 0.5), element.number("pY", 0.5)};
    return packed;
}

/// HaxeFlixel's addition to the format.
void applyFlips(const Element& element, Flipbook::Frame& frame)
{
    const bool across = saysYes(element, "flipX");
    const bool down = saysYes(element, "flipY");
    const QSize spare = frame.box.size() - frame.pixels.size();
    frame.pixels.mirror(across, down);
    frame.inset = {across ? spare.width() - frame.inset.x() : frame.inset.x(),
                   down ? spare.height() - frame.inset.y() : frame.inset.y()};
}

} // namespace

Sheet readXmlSheet(ImportJob& job, const Element& atlas)
{
    const QImage image = readSheetImage(job, job.path, atlas.text("imagePath"));
    Sheet sheet;
    std::map<QString, QPointF> pivots;
    for (const Element& element : atlas.children) {
        if (element.name == "SubTexture")
            applyFlips(element, addSheetFrame(job, sheet, image, starlingFrame(element, pivots)).picture);
        else if (element.name == "sprite")
            addSheetFrame(job, sheet, image, genericFrame(element));
        if (element.child("vertices"))
            job.note(localized("Polygon outlines were left out."));
    }
    return sheet;
}

} // namespace brickloop
