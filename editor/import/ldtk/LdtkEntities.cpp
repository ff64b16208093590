#include "editor/import/ldtk/LdtkEntities.h"

#include "editor/import/common/Variables.h"
#include "gamecore/base/Hash.h"
#include "gamecore/model/Inheritance.h"

namespace brickloop {

namespace {

constexpr std::size_t mostKinds = 1'000;
constexpr std::size_t mostLooks = 256;

/// A hash of the key, so that the id stays the same when the project changes. It is added to `ids`.
int placementIdFor(const std::string& key, std::set<int>& ids)
{
    // Leaves room above for what is placed later.
    constexpr auto highest = static_cast<std::uint64_t>(limits::magnitude / 2);
    Hash hash;
    hash.add(key);
    for (;; hash.add(ids.size()))
        if (const int id = static_cast<int>(std::stoull(hash.hex(), nullptr, 16) % highest) + 1; ids.insert(id).second)
            return id;
}

QSize entitySizeOf(const LdtkNode& entity, QSize fallback)
{
    return QSize(entity["width"].integer(fallback.width()), entity["height"].integer(fallback.height()))
        .expandedTo({1, 1});
}

bool hasReferences(const LdtkNode& fieldDefinitions)
{
    return std::ranges::any_of(fieldDefinitions.items(), [](const LdtkNode& field) {
        return field["__type"].text().find("EntityRef") != std::string::npos;
    });
}

/// What sets a look apart: the value of the field that gives its tile, or else where the tile lies.
std::string describeTile(const LdtkTilesets& tilesets, const LdtkNode& entity, const EntityTile& tile)
{
    for (const LdtkNode& field : entity["fieldInstances"].items())
        if (field["__value"].json().is_string() && readEntityTile(tilesets, field["__tile"]) == tile)
            return field["__value"].name("Tile");
    return fmt::format("{},{}", tile.area.x(), tile.area.y());
}

} // namespace

LdtkEntities::LdtkEntities(ImportJob& job, LdtkFields& fields, LdtkTilesets& tilesets, const LdtkNode& definitions)
    : m_job(job), m_fields(fields), m_tilesets(tilesets)
{
    const std::vector<LdtkNode> entities = definitions["entities"].items();
    if (entities.size() > mostKinds)
        definitions.origin().fail(localized("The project defines more than the limit of {} entities.", mostKinds));
    const bool isReferredTo =
        hasReferences(definitions["levelFields"]) ||
        std::ranges::any_of(entities, [](const LdtkNode& entity) { return hasReferences(entity["fieldDefs"]); });
    for (const LdtkNode& definition : entities)
        m_kinds.emplace(definition["uid"].integer(), addKind(definition, isReferredTo));

    m_levelFields = fields.declare(definitions["levelFields"]);
    if (!m_levelFields.defaults.empty()) {
        m_levelType = unusedNameIn(job.game.types, "Level fields");
        job.game.types.emplace_back(SpriteType{.name = m_levelType, .variables = m_levelFields.defaults});
    }
}

LdtkEntities::Kind LdtkEntities::addKind(const LdtkNode& definition, bool isReferredTo)
{
    m_job.checkCancelled();
    Kind kind{definition, m_fields.declare(definition["fieldDefs"])};
    if (isReferredTo)
        kind.iid = m_fields.add(kind.fields.defaults, "iid", ValueType::Text);
    SpriteType type{.name = definition["identifier"].name("Entity"), .variables = kind.fields.defaults};
    if (definition["tags"].size() > limits::namesOfAKind)
        definition.origin().fail(localized("An entity has more than the limit of {} tags.", limits::namesOfAKind));
    for (const LdtkNode& tag : definition["tags"].items())
        if (const std::string name = tag.name(""); !name.empty() && !contains(type.tags, name))
            type.tags.push_back(name);
    const EntityTile tile = usualEntityTile(m_tilesets, definition);
    if (const auto* source = m_tilesets.find(definition["tileRect"]["tilesetUid"]); source && source->isEmbedded)
        m_job.note(localized("LDtk's own icons were left out. Entities that have one show their colour."));
    Look& look = kind.looks.emplace_back(Look{tile, entitySizeOf(definition, {16, 16}), type.name});

    Game& game = m_job.game;
    const int known = indexByName(game.types, type.name);
    // An entity with no art of its own is a marker for the type that the game has.
    if (known < 0 || tile.source) {
        look.type = addType(std::move(type), definition, tile, look.size);
        return kind;
    }
    m_job.note(localized("The entity “{}” uses the game's sprite type of that name.", type.name));
    const Game before = game;
    addInherited(game.types[known].edit(), type);
    propagateBaseEdits(game, before);
    kind.ownFrame = game.frameOf(*game.types[known]);
    // Placements need every value that differs from this type's.
    for (auto& [name, usual] : kind.fields.defaults)
        usual = game.types[known]->variables.at(name);
    return kind;
}

std::string LdtkEntities::addType(SpriteType type, const LdtkNode& definition, const EntityTile& tile, QSize size)
{
    Game& game = m_job.game;
    if (std::ssize(game.types) >= limits::itemsOfAKind)
        definition.origin().fail(
            localized("It would take the game past the limit of {} sprite types.", limits::itemsOfAKind));
    // A further look of the entity adds words to the name of its base.
    const std::string key = definition.key() + (type.base.empty() ? "" : type.name.substr(type.base.size()));
    type.name = unusedNameIn(game.types, type.name);
    Drawing drawing = drawEntity(m_job, m_tilesets, definition, type.name, tile, size);
    type.drawing = drawing.name = unusedNameIn(game.drawings, type.name);
    m_job.identify(RefKind::Type, type.name, key);
    m_job.identify(RefKind::Drawing, drawing.name, key);
    m_job.fitDrawing(drawing);
    if (definition["renderMode"].text() == "Ellipse" && size.width() == size.height())
        type.shape = {.kind = Shape::Kind::Circle, .radius = drawing.width / 2};
    else
        type.shape = {.kind = Shape::Kind::Box, .width = drawing.width, .height = drawing.height};
    m_job.fitToLimits(type.shape);
    game.drawings.emplace_back(std::move(drawing));
    return game.types.emplace_back(std::move(type))->name;
}

const LdtkEntities::Look& LdtkEntities::lookOf(Kind& kind, const LdtkNode& entity, QSize size)
{
    const Look& usual = kind.looks.front();
    EntityTile tile = readEntityTile(m_tilesets, entity["__tile"]);
    if (!tile.source)
        tile = usual.tile;
    if (!tile.source || looksScaled(kind.definition, usual.size, size) ||
        std::max(size.width(), size.height()) > limits::imageSide)
        size = usual.size;
    const auto isSame = [&](const Look& look) { return look.tile == tile && look.size == size; };
    if (const auto known = std::ranges::find_if(kind.looks, isSame); known != kind.looks.end())
        return *known;
    if (kind.looks.size() == mostLooks) {
        m_job.note(localized("“{}” has more than {} tiles and sizes. The others show its own tile, stretched.",
                             usual.type, mostLooks));
        return usual;
    }
    SpriteType type = *m_job.game.type(usual.type);
    type.base = usual.type;
    type.ancestors = {usual.type};
    if (tile != usual.tile)
        type.name += ' ' + describeTile(m_tilesets, entity, tile);
    if (size != usual.size)
        type.name += fmt::format(" {}x{}", size.width(), size.height());
    return kind.looks.emplace_back(Look{tile, size, addType(std::move(type), kind.definition, tile, size)});
}

std::optional<Placement> LdtkEntities::place(const LdtkNode& entity, const Lattice& grid, std::set<int>& ids)
{
    m_job.checkCancelled();
    const auto found = m_kinds.find(entity["defUid"].integer(-1));
    if (found == m_kinds.end()) {
        m_job.note(localized("Entities that the project does not define were left out."));
        return std::nullopt;
    }
    Kind& kind = found->second;
    const QSize size = entitySizeOf(entity, kind.looks.front().size);
    const Look& look = kind.ownFrame ? kind.looks.front() : lookOf(kind, entity, size);
    const Rect frame = kind.ownFrame.value_or(Rect::around({}, {1.0 * look.size.width(), 1.0 * look.size.height()}));
    const Vec2 scale{1.0 * size.width() / look.size.width(), 1.0 * size.height() / look.size.height()};
    const Vec2 pivot = entity["__pivot"].pair({kind.definition["pivotX"].number(), kind.definition["pivotY"].number()});
    const Vec2 point = entity["px"].pair();
    const std::string iid = entity["iid"].text();
    // Before LDtk 1.0, entities had no iid.
    const std::string key = iid.empty() ? fmt::format("{} {} {}", found->first, point.x, point.y) : iid;
    Placement placement{.id = placementIdFor(key, ids),
                        .type = look.type,
                        .x = grid.origin.x + point.x - (frame.left + pivot.x * frame.width()) * scale.x,
                        .y = grid.origin.y + point.y - (frame.top + pivot.y * frame.height()) * scale.y,
                        .scaleX = scale.x,
                        .scaleY = scale.y,
                        .variables = m_fields.valuesOf(kind.fields, entity["fieldInstances"], grid)};
    if (!kind.iid.empty() && std::ssize(iid) <= limits::textLength)
        placement.variables[kind.iid] = textVariable(iid);
    m_job.fitToLimits(placement);
    return placement;
}

std::optional<Placement> LdtkEntities::placeFieldsOf(const LdtkNode& level, const Lattice& grid, std::set<int>& ids)
{
    if (m_levelType.empty())
        return std::nullopt;
    return Placement{.id = placementIdFor("fields", ids),
                     .type = m_levelType,
                     .variables = m_fields.valuesOf(m_levelFields, level["fieldInstances"], grid)};
}

} // namespace brickloop
