#include "editor/import/tiled/TiledObjects.h"

#include "editor/document/RouteFollowers.h"
#include "editor/import/common/PartText.h"
#include "editor/import/tiled/TileData.h"
#include "gamecore/paint/QtTypes.h"

#include <QRegularExpression>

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

TiledObjects::TiledObjects(ImportJob& job, const Element& map, TiledTilesets& tilesets, TiledProperties& properties)
    : m_job(job),
      m_map(map),
      m_tilesets(tilesets),
      m_properties(properties),
      m_tileTypes(job, properties),
      m_typesBefore(namesOf(job.game.types))
{
}

void TiledObjects::findRoutes(const Element& layer, std::optional<Tile::Collision> collision)
{
    for (const Element* object : layer.all("object")) {
        m_job.checkCancelled();
        if (object->has("gid") || object->child("point"))
            continue;
        ResolvedObject resolved = resolve(*object);
        if (resolved.tile || resolved.object.child("text"))
            continue;
        resolved.own.merge(resolved.defaults);
        const Tile::Collision stops =
            takeCollision(resolved.own, resolved.className).value_or(collision.value_or(Tile::Collision::None));
        m_routes.offer(*object, resolved.object, resolved.className,
                       stops != Tile::Collision::None && isBareShape(resolved));
    }
}

TiledObjects::Placed TiledObjects::place(const Element& layer, Color tint, std::optional<Tile::Collision> collision)
{
    static const QRegularExpression start("^(player|hero|start|spawn)[ _-]?(start|spawn|point)?$",
                                          QRegularExpression::CaseInsensitiveOption);
    std::vector<const Element*> objects = layer.all("object");
    // Types are made in the file's order, so that moving an object changes none. A point takes any of its class.
    std::ranges::stable_partition(objects, [](const Element* object) { return !object->child("point"); });
    const bool isByIndex = layer.text("draworder") == "index";
    std::vector<std::tuple<double, const Element*, std::size_t>> drawOrder;
    Placed placed;
    for (const Element* each : objects) {
        m_job.checkCancelled();
        const ResolvedObject resolved = resolve(*each);
        const Element& object = resolved.object;
        if (resolved.tile && !resolved.tile->set)
            continue;
        PropertyMap rest = resolved.own;
        rest.insert(resolved.defaults.begin(), resolved.defaults.end());
        const std::optional<Tile::Collision> said = takeCollision(rest, resolved.className);
        const Tile::Collision stops = said.value_or(collision.value_or(Tile::Collision::None));
        const bool isRoute = m_routes.isRoute(*each);
        if (isRoute)
            placed.routes.push_back(m_routes.routeOf(*each, object));
        if (!isRoute && stops != Tile::Collision::None && isBareShape(resolved)) {
            const std::string tag = usableName(resolved.className, "");
            placed.solids.push_back({placedOutline(object),
                                     {.collision = stops,
                                      .tags = tag.empty() || tag == solidTag ? Names() : Names{tag},
                                      .variables = m_properties.variables(rest)}});
            continue;
        }
        const std::optional<Form> form = isRoute                ? routeForm(resolved)
                                         : resolved.tile        ? tileForm(resolved, tint)
                                         : object.child("text") ? textForm(object, *object.child("text"))
                                                                : shapeForm(object);
        if (!form)
            continue;
        drawOrder.emplace_back(isByIndex ? 0 : each->number("y"), each, placed.sprites.size());
        placed.sprites.push_back(placeForm(resolved, *form, resolved.tile && stops == Tile::Collision::Solid, isRoute));
        const bool isStart = start.match(resolved.className).hasMatch() || start.match(object.text("name")).hasMatch();
        if (m_startId == 0 && isStart)
            m_startId = placed.sprites.back().id;
        if (!resolved.tile || stops == Tile::Collision::None)
            continue;
        if (isStart || hasOwnLogic(placed.sprites.back().type) || hasOwnLogic(usableName(resolved.className, ""))) {
            m_job.note(object.origin,
                       localized("A solid or one-way tile object that is the player, or whose type has rules or "
                                 "behaviours, is only a sprite. It stops nothing by itself."));
            continue;
        }
        for (Outline& outline : outlinesOf(resolved, *form))
            placed.solids.push_back({std::move(outline), {.collision = stops}});
        m_job.note(object.origin,
                   localized("Solid and one-way tile objects are sprites over unseen tiles, which stop other "
                             "sprites. Erase those tiles if the object is to move or go."));
    }
    std::ranges::sort(drawOrder);
    const std::vector<Placement> asMade = std::exchange(placed.sprites, {});
    for (const auto& [y, object, index] : drawOrder)
        placed.sprites.push_back(asMade[index]);
    return placed;
}

TiledObjects::ResolvedObject TiledObjects::resolve(const Element& object)
{
    ResolvedObject resolved{.object = object, .className = tiledClass(object), .own = m_properties.setOn(object)};
    const Element* numbering = &m_map;
    if (object.has("template")) {
        const QString file = requireLinked(object.origin, object.text("template"));
        if (!m_templates.contains(file))
            m_templates[file] = readTiledFile(m_job, file, "template");
        const Element* model = m_templates[file].child("object");
        if (!model)
            Origin{file}.fail(localized("The template holds no object."));
        if (!object.has("gid"))
            numbering = &m_templates[file];
        // What the object says itself comes first, and so wins.
        resolved.object.attributes.insert(model->attributes.begin(), model->attributes.end());
        resolved.object.children.insert(resolved.object.children.end(), model->children.begin(), model->children.end());
        resolved.own.merge(m_properties.setOn(*model));
        resolved.className = resolved.className.isEmpty() ? tiledClass(*model) : resolved.className;
    }
    if (const int gid = TileId::parse(resolved.object.text("gid", "0"), object.origin).number(); gid != 0)
        resolved.tile = m_tilesets.find(*numbering, gid, object.origin);
    if (resolved.tile && resolved.tile->set) {
        const Element& details = resolved.tile->set->details(resolved.tile->number);
        resolved.defaults = m_properties.setOn(details);
        resolved.className = resolved.className.isEmpty() ? tiledClass(details) : resolved.className;
    }
    resolved.defaults.merge(m_properties.defaultsOf(resolved.className));
    return resolved;
}

bool TiledObjects::isBareShape(const ResolvedObject& resolved) const
{
    if (resolved.tile || resolved.object.child("text") || tiledOutline(resolved.object).isEmpty())
        return false;
    return !hasOwnLogic(usableName(resolved.className, ""));
}

bool TiledObjects::hasOwnLogic(const std::string& type) const
{
    const SpriteType* known = contains(m_typesBefore, type) ? m_job.game.type(type) : nullptr;
    return known && (!known->behaviours.empty() || !known->rules.empty());
}

std::vector<Outline> TiledObjects::outlinesOf(const ResolvedObject& resolved, const Form& form) const
{
    const Vec2 size = resolved.tile->set->inGame->sizeOf(resolved.tile->number);
    std::vector<Outline> outlines;
    for (const Element* shape : collisionObjects(resolved.tile->set->details(resolved.tile->number), m_properties))
        outlines.push_back(placedOutline(*shape));
    if (outlines.empty())
        outlines.push_back({{{0, 0}, {size.x, 0}, size, {0, size.y}}});
    const Vec2 position{resolved.object.number("x"), resolved.object.number("y")};
    const double rotation = resolved.object.number("rotation");
    for (Outline& outline : outlines) {
        for (Vec2& corner : outline.corners) {
            const Vec2 fromCenter{(corner.x / size.x - 0.5) * form.box.width() * form.flip.x,
                                  (corner.y / size.y - 0.5) * form.box.height() * form.flip.y};
            corner = position + (form.box.center() + fromCenter).rotated(rotation);
        }
    }
    return outlines;
}

TiledObjects::Form TiledObjects::tileForm(const ResolvedObject& resolved, Color tint)
{
    const Element& object = resolved.object;
    const TileId id = TileId::parse(object.text("gid"), object.origin);
    const Tileset& tileset = *resolved.tile->set->inGame;
    const QSizeF own(tileset.sizeOf(resolved.tile->number).x, tileset.sizeOf(resolved.tile->number).y);
    QSizeF size(object.number("width"), object.number("height"));
    if (size.isEmpty())
        size = own;
    const Element& set = resolved.tile->set->source;
    const QSizeF shown = set.text("fillmode") == "preserve-aspect-fit" ? own.scaled(size, Qt::KeepAspectRatio) : size;
    const Vec2 anchor = tileAnchor(set.text("objectalignment"));
    const Vec2 center{size.width() * (0.5 - anchor.x) + tileset.offsetX * shown.width() / own.width(),
                      size.height() * (0.5 - anchor.y) + tileset.offsetY * shown.height() / own.height()};
    SpriteType type = m_tileTypes.typeOf(*resolved.tile);
    type.tint = tint;
    return {std::move(type),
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
    setPartText(part, text.content(), text.integer("wrap") != 0 ? std::optional(size.x) : std::nullopt);
    const QString vertical = text.text("valign");
    part.width = size.x;
    part.y = (size.y - part.height) / 2 * (vertical == "center" ? 0 : vertical == "bottom" ? 1 : -1);
    if (text.has("fontfamily") || text.integer("underline") != 0 || text.integer("strikeout") != 0)
        m_job.note(text.origin, localized("Text is set in Brickloop's font, with no lines under or through it."));
    const std::string drawing = shareDrawing(m_job, "Text", {.width = size.x, .height = size.y, .parts = {part}});
    return {{.name = drawing, .drawing = drawing}, {0, 0, size.x, size.y}};
}

TiledObjects::Form TiledObjects::shapeForm(const Element& object)
{
    std::vector<Vec2> corners = tiledOutline(object).corners;
    if (corners.size() < 3)
        return {{.name = "Point"}};
    const Vec2 size{object.number("width"), object.number("height")};
    if (!object.child("polygon") && !object.child("polyline") && !object.child("capsule")) {
        const Rect box{0, 0, size.x, size.y};
        if (!object.child("ellipse"))
            return {{.name = "Rectangle", .shape = {.kind = Shape::Kind::Box, .width = size.x, .height = size.y}}, box};
        if (size.x == size.y)
            return {{.name = "Circle", .shape = {.kind = Shape::Kind::Circle, .radius = size.x / 2}}, box};
    }
    const Rect box = Path::polygon(corners).bounds();
    for (Vec2& corner : corners)
        corner -= box.center();
    return {
        {.name = object.child("ellipse") ? "Ellipse" : "Polygon", .shape = tiledPolygon(m_job, corners, object.origin)},
        box};
}

std::optional<TiledObjects::Form> TiledObjects::routeForm(const ResolvedObject& resolved)
{
    const std::string type = usableName(resolved.className, "");
    const bool follows = actingBehaviour(m_job.game, type, followRouteKind).has_value();
    if (!follows && resolved.own.empty() && (type.empty() || TiledRoutes::isRouteClass(resolved.className)))
        return std::nullopt;
    const Outline outline = tiledOutline(resolved.object);
    if (outline.isClosed && !follows)
        return shapeForm(resolved.object);
    return Form{{.name = "Polyline"}, Rect::at(outline.corners.front())};
}

Placement TiledObjects::placeForm(const ResolvedObject& resolved, Form form, bool isSolid, bool isRoute)
{
    const Element& object = resolved.object;
    SpriteType& type = form.type;
    if (const std::string className = usableName(resolved.className, ""); !className.empty()) {
        type.name = className;
        type.tags = {className};
    }
    if (type.tags.empty())
        type.name = usableName(object.text("name"), type.name);
    else if (!isRoute && !object.text("name").isEmpty() && object.text("name") != toQt(type.name))
        m_job.note(object.origin, localized("The names of objects that have a class were left out."));
    if (isSolid && !contains(type.tags, solidTag))
        type.tags.emplace_back(solidTag);
    if (object.number("opacity", 1) != 1)
        m_job.note(object.origin, localized("The opacity of an object was left out."));
    if (object.integer("visible", 1) == 0 && !type.drawing.empty()) {
        m_job.note(object.origin, localized("A hidden object has a sprite type of its own, with a clear tint."));
        type.tint.alpha = 0;
    }

    type.variables = m_properties.variables(resolved.defaults);
    Variables values = m_properties.variables(resolved.own);
    values.insert(type.variables.begin(), type.variables.end());
    for (const auto& [name, value] : values)
        type.variables.try_emplace(name, value.type);
    const SpriteType& shared = *m_job.game.types[shareType(m_job, type)];
    if (resolved.tile && resolved.className.isEmpty() && object.text("name").isEmpty())
        m_job.identify(RefKind::Type, shared.name, keyOfSheetTile(*resolved.tile), true);
    if (type.drawing.empty() && !shared.drawing.empty() && type.shape.kind != Shape::Kind::None)
        m_job.note(object.origin,
                   localized("Shapes of the class “{}” use the game's sprite type of that name.", shared.name));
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
