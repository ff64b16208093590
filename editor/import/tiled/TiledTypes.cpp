#include "editor/import/tiled/TiledTypes.h"

#include "gamecore/compile/Declarations.h"
#include "gamecore/geometry/Hull.h"
#include "gamecore/paint/QtTypes.h"

#include <QRegularExpression>

namespace brickloop {

namespace {

std::string variableName(const QString& written, RefKind kind)
{
    static const QRegularExpression other(R"([^\p{L}\p{N}_]+)");
    const std::string name = fromQt(written.trimmed().replace(other, "_"));
    return checkName(kind, name) && !isBuiltInName(kind, name) ? name : "my_" + name;
}

void addVariables(ImportJob& job, const Element& owner, RefKind kind, const QString& prefix, Variables& variables)
{
    const Element* list = owner.child("properties");
    for (const Element* property : list ? list->all("property") : std::vector<const Element*>()) {
        job.checkCancelled();
        const QString written = prefix + property->text("name");
        if (property->child("properties")) {
            addVariables(job, *property, kind, written + '_', variables);
            continue;
        }
        const QString text = property->text("value", property->content()).trimmed();
        const std::optional<double> value = text == "true" ? 1 : text == "false" ? 0 : parseNumber(fromQt(text));
        if (!value || std::abs(*value) > limits::magnitude) {
            job.note(property->origin,
                     fmt::format("The property “{}” was left out: a variable holds only a number.", fromQt(written)));
            continue;
        }
        const std::string name = unusedName(
            variableName(written, kind), [&](const std::string& taken) { return variables.contains(taken); }, "_");
        if (name != fromQt(written))
            job.note(property->origin,
                     fmt::format("The property “{}” became the variable “{}”.", fromQt(written), name));
        variables[name] = *value;
    }
}

Rect boundsOf(const std::vector<Vec2>& corners)
{
    Rect box = Rect::at(corners.front());
    for (const Vec2 corner : corners)
        box = box.united(Rect::at(corner));
    return box;
}

std::vector<Vec2> hullOf(std::vector<Vec2> corners)
{
    std::vector<Vec2> hull(corners.size() * 2);
    hull.resize(convexHull(corners, hull));
    return hull;
}

/// The tile's collision objects, or else all of it.
Shape tileShape(ImportJob& job, const Tilesets::Tile& tile)
{
    const Vec2 size{tile.look->size.width(), tile.look->size.height()};
    const Element* group = tile.set->details(tile.id).child("objectgroup");
    const std::vector<const Element*> objects = group ? group->all("object") : std::vector<const Element*>();
    std::vector<Vec2> corners;
    for (const Element* object : objects)
        for (const Vec2 corner : tiledOutline(*object))
            corners.push_back(corner.rotated(object->number("rotation")) +
                              Vec2{object->number("x"), object->number("y")} - size / 2);
    if (corners.size() < 3)
        return {.kind = Shape::Kind::Box, .width = size.x, .height = size.y};
    if (objects.size() > 1) {
        job.note(group->origin, "Several collision shapes of one tile became one outline round them all.");
        return tiledPolygon(job, hullOf(corners), group->origin);
    }
    const Rect box = boundsOf(corners);
    const Element& only = *objects.front();
    if (only.child("ellipse") && only.number("width") == only.number("height"))
        return {
            .kind = Shape::Kind::Circle, .x = box.center().x, .y = box.center().y, .radius = only.number("width") / 2};
    if (!only.child("ellipse") && !only.child("polygon") && only.number("rotation") == 0)
        return {Shape::Kind::Box, box.center().x, box.center().y, box.width(), box.height()};
    return tiledPolygon(job, corners, only.origin);
}

bool standsFor(const SpriteType& known, const SpriteType& wanted)
{
    if (!wanted.drawing.empty())
        return known.drawing == wanted.drawing && known.tint == wanted.tint;
    return !known.drawing.empty() ||
           (known.shape.kind == wanted.shape.kind && known.shape.outline == wanted.shape.outline);
}

} // namespace

Variables tiledVariables(ImportJob& job, const Element& owner, RefKind kind)
{
    Variables variables;
    addVariables(job, owner, kind, {}, variables);
    return variables;
}

std::vector<Vec2> tiledOutline(const Element& object)
{
    const Vec2 size{object.number("width"), object.number("height")};
    std::vector<Vec2> corners;
    if (const Element* line = object.child("polygon") ? object.child("polygon") : object.child("polyline")) {
        for (const QString& pair : line->text("points").simplified().split(' ', Qt::SkipEmptyParts)) {
            const Element point{
                line->name, line->origin, {{"x", pair.section(',', 0, 0)}, {"y", pair.section(',', 1)}}};
            corners.push_back({point.number("x"), point.number("y")});
        }
    } else if (size.x > 0 && size.y > 0 && object.child("ellipse")) {
        for (int angle = 0; angle < 360; angle += 30)
            corners.push_back({size.x * (1 + cosDegrees(angle)) / 2, size.y * (1 + sinDegrees(angle)) / 2});
    } else if (size.x > 0 && size.y > 0) {
        corners = {{}, {size.x, 0}, size, {0, size.y}};
    }
    return corners;
}

Shape tiledPolygon(ImportJob& job, std::vector<Vec2> corners, const Origin& origin)
{
    Shape shape{.kind = Shape::Kind::Polygon, .outline = Path::polygon(corners)};
    if (convexPieces(shape))
        return shape;
    job.note(origin, "A polygon that crosses itself, is flat or has too many corners became a simpler shape.");
    shape.outline = Path::polygon(hullOf(std::move(corners)));
    return convexPieces(shape) ? shape : Shape();
}

SpriteType tileType(ImportJob& job, const Tilesets::Tile& tile, Color tint)
{
    const Element& details = tile.set->details(tile.id);
    const std::string className = usableName(tiledClass(details), "");
    return {.name = className.empty() ? tile.look->drawing : className,
            .drawing = tile.look->drawing,
            .storyboard = tile.look->storyboard,
            .tint = tint,
            .tags = className.empty() ? Names() : Names{className},
            .shape = tileShape(job, tile),
            .variables = tiledVariables(job, details)};
}

int shareType(ImportJob& job, SpriteType type)
{
    Game& game = job.game;
    type.name = unusedName(type.name, [&](const std::string& name) {
        job.checkCancelled();
        const SpriteType* known = game.type(name);
        return known && !standsFor(*known, type);
    });
    const int index = indexByName(game.types, type.name);
    if (index < 0) {
        job.fitToLimits(type.shape);
        game.types.emplace_back(std::move(type));
        return static_cast<int>(game.types.size()) - 1;
    }
    for (const auto& variable : type.variables)
        if (!game.types[index]->variables.contains(variable.first))
            game.types[index].edit().variables.insert(variable);
    return index;
}

} // namespace brickloop
