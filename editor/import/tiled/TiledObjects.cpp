#include "editor/import/tiled/TiledObjects.h"

#include "editor/import/common/Lettering.h"
#include "editor/import/tiled/TileData.h"
#include "editor/import/tiled/TiledTypes.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

/// The point of a tile object that lies at its position, in fractions of its size.
Vec2 tileAnchor(const QString& alignment)
{
    if (alignment.isEmpty() || alignment == "unspecified")
        return {0, 1};
    const auto along = [&](const char* low, const char* high) {
        return alignment.contains(low) ? 0 : alignment.contains(high) ? 1 : 0.5;
    };
    return {along("left", "right"), along("top", "bottom")};
}

} // namespace

std::vector<Placement> TiledObjects::place(const Element& layer, Color tint)
{
    std::vector<const Element*> objects = layer.all("object");
    if (layer.text("draworder") != "index")
        std::ranges::stable_sort(objects, {}, [](const Element* object) { return object->number("y"); });
    std::vector<Placement> placements;
    for (const Element* each : objects) {
        m_job.checkCancelled();
        const Whole whole = complete(*each);
        const Element& object = whole.object;
        std::optional<Form> form = object.has("gid")      ? tileForm(whole, tint)
                                   : object.child("text") ? textForm(object, *object.child("text"))
                                                          : shapeForm(object);
        if (form)
            placements.push_back(placeForm(whole, std::move(*form)));
    }
    return placements;
}

TiledObjects::Whole TiledObjects::complete(const Element& object)
{
    Whole whole{object, &m_map, tiledVariables(m_job, object)};
    if (!object.has("template"))
        return whole;
    const QString file = needLinked(object.origin, object.text("template"));
    if (!m_templates.contains(file))
        m_templates[file] = readTiledFile(m_job, file, "template");
    const Element* model = m_templates[file].child("object");
    if (!model)
        Origin{file}.fail("The template holds no object.");
    if (!object.has("gid"))
        whole.numbering = &m_templates[file];
    // What the object says itself comes first, and so wins.
    whole.object.attributes.insert(model->attributes.begin(), model->attributes.end());
    whole.object.children.insert(whole.object.children.end(), model->children.begin(), model->children.end());
    whole.variables.merge(tiledVariables(m_job, *model));
    return whole;
}

std::optional<TiledObjects::Form> TiledObjects::tileForm(const Whole& whole, Color tint)
{
    const Element& object = whole.object;
    const TileId id = TileId::parse(object.text("gid"), object.origin);
    const Tilesets::Tile tile = m_tilesets.find(*whole.numbering, id.number(), object.origin);
    if (!tile.look)
        return std::nullopt;
    const QSizeF own = tile.look->size;
    QSizeF size(object.number("width"), object.number("height"));
    if (size.isEmpty())
        size = own;
    const Element& set = tile.set->source();
    const QSizeF shown = set.text("fillmode") == "preserve-aspect-fit" ? own.scaled(size, Qt::KeepAspectRatio) : size;
    const Vec2 anchor = tileAnchor(set.text("objectalignment"));
    const QPointF offset = tile.set->offset();
    const Vec2 center{size.width() * (0.5 - anchor.x) + offset.x() * shown.width() / own.width(),
                      size.height() * (0.5 - anchor.y) + offset.y() * shown.height() / own.height()};
    return Form{tileType(m_job, tile, tint),
                Rect::around(center, {shown.width(), shown.height()}),
                {id.flipsAcross() ? -1.0 : 1.0, id.flipsDown() ? -1.0 : 1.0}};
}

TiledObjects::Form TiledObjects::textForm(const Element& object, const Element& text)
{
    const Vec2 size{std::max(1.0, object.number("width")), std::max(1.0, object.number("height"))};
    const QString align = text.text("halign");
    Part part{.name = "Text",
              .kind = Part::Kind::Text,
              .fill = Paint::solid(tiledColor(text, "color").value_or(Color{0, 0, 0})),
              .fontSize = text.number("pixelsize", 16),
              .bold = text.integer("bold") != 0,
              .align = align == "center"  ? Part::Align::Center
                       : align == "right" ? Part::Align::Right
                                          : Part::Align::Left,
              .italic = text.integer("italic") != 0};
    letter(part, text.content(), text.integer("wrap") != 0 ? std::optional(size.x) : std::nullopt);
    const QString vertical = text.text("valign");
    part.width = size.x;
    part.y = (size.y - part.height) / 2 * (vertical == "center" ? 0 : vertical == "bottom" ? 1 : -1);
    if (text.has("fontfamily") || text.integer("underline") != 0 || text.integer("strikeout") != 0)
        m_job.note(text.origin, "Text is set in Brickloop's font, with no lines under or through it.");
    const std::string drawing = shareDrawing(m_job, "Text", {.width = size.x, .height = size.y, .parts = {part}});
    return {{.name = drawing, .drawing = drawing}, {0, 0, size.x, size.y}};
}

TiledObjects::Form TiledObjects::shapeForm(const Element& object)
{
    std::vector<Vec2> corners = tiledOutline(object);
    if (object.child("polyline")) {
        m_job.note(object.origin, "A polyline became a point at its start; its course was left out.");
        return {{.name = "Polyline"}, Rect::at(corners.empty() ? Vec2() : corners.front())};
    }
    if (corners.size() < 3 || object.child("point"))
        return {{.name = "Point"}};
    if (object.child("capsule"))
        m_job.note(object.origin, "A capsule became a box.");
    const Vec2 size{object.number("width"), object.number("height")};
    if (!object.child("polygon")) {
        const Rect box{0, 0, size.x, size.y};
        if (!object.child("ellipse"))
            return {{.name = "Rectangle", .shape = {.kind = Shape::Kind::Box, .width = size.x, .height = size.y}}, box};
        if (size.x == size.y)
            return {{.name = "Circle", .shape = {.kind = Shape::Kind::Circle, .radius = size.x / 2}}, box};
    }
    const Rect box = Path::polygon(corners).bounds();
    for (Vec2& corner : corners)
        corner -= box.center();
    return {{.name = object.child("ellipse") ? "Ellipse" : "Polygon",
             .shape = tiledPolygon(m_job, std::move(corners), object.origin)},
            box};
}

Placement TiledObjects::placeForm(const Whole& whole, Form form)
{
    const Element& object = whole.object;
    SpriteType& type = form.type;
    if (const std::string className = usableName(tiledClass(object), ""); !className.empty()) {
        type.name = className;
        type.tags = {className};
    }
    if (type.tags.empty())
        type.name = usableName(object.text("name"), type.name);
    else if (!object.text("name").isEmpty() && object.text("name") != toQt(type.name))
        m_job.note(object.origin, "The names of objects that have a class were left out.");
    if (object.number("opacity", 1) != 1)
        m_job.leaveOut(object.origin, "The opacity of an object");
    if (object.integer("visible", 1) == 0 && !type.drawing.empty()) {
        m_job.note(object.origin, "A hidden object has a sprite type of its own, with a clear tint.");
        type.tint.alpha = 0;
    }

    Variables values = whole.variables;
    values.insert(type.variables.begin(), type.variables.end());
    for (const auto& variable : values)
        type.variables.try_emplace(variable.first, 0);
    const SpriteType& shared = *m_job.game.types[shareType(m_job, type)];
    if (type.drawing.empty() && !shared.drawing.empty())
        m_job.note(object.origin,
                   fmt::format("Shapes of the class “{}” use the game's sprite type of that name.", shared.name));
    std::erase_if(values, [&](const auto& variable) { return shared.variables.at(variable.first) == variable.second; });

    const double rotation = object.number("rotation");
    const Vec2 center = Vec2{object.number("x"), object.number("y")} + form.box.center().rotated(rotation);
    const Vec2 frame = m_job.game.frameOf(shared).size();
    const auto scale = [](double wanted, double own) { return wanted > 0 && own > 0 ? wanted / own : 1; };
    return {.id = object.integer("id"),
            .type = shared.name,
            .x = center.x,
            .y = center.y,
            .rotation = rotation,
            .scaleX = scale(form.box.width(), frame.x) * form.flip.x,
            .scaleY = scale(form.box.height(), frame.y) * form.flip.y,
            .variables = std::move(values)};
}

} // namespace brickloop
