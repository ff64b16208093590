#include "editor/document/Clipping.h"

#include "editor/document/RouteEdits.h"
#include "editor/document/TilePainting.h"
#include "gamecore/format/GameJson.h"
#include "gamecore/model/ItemKinds.h"
#include "gamecore/references/References.h"
#include "gamecore/storage/Archive.h"
#include "gamecore/storage/GameStore.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace brickloop {

namespace {

constexpr auto sourceMimeType = "application/x-brickloop-source";

QString mimeTypeOf(Clipping kind)
{
    return QString("application/x-brickloop-clipping-%1").arg(static_cast<int>(kind));
}

void putOnClipboard(const Document& document, Clipping kind, Game content)
{
    if (std::vector<Route> named = routesNamedIn(content, document.game(), document.selection().level); !named.empty())
        (content.levels.empty() ? content.levels.emplace_back() : content.levels.front()).edit().routes =
            std::move(named);
    auto* data = new QMimeData;
    data->setData(mimeTypeOf(kind), QByteArray::fromStdString(packGame(content).value_or("")));
    data->setData(sourceMimeType, document.identity().toByteArray());
    QGuiApplication::clipboard()->setMimeData(data);
}

struct ClipboardContent {
    Game content;
    /// If so, the content's names mean the game's own items, even if those have been edited since.
    bool isFromSameGame = false;
};

ClipboardContent readClipboard(const Document& document, Clipping kind)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data || !data->hasFormat(mimeTypeOf(kind)))
        return {};
    const Result<Game> content = unzip(data->data(mimeTypeOf(kind)).toStdString()).and_then([](const FileTree& files) {
        const auto find = [&](const std::string& name) { return files.contains(name) ? files.at(name) : nullptr; };
        return readGameJson(find(gameFileName) ? *find(gameFileName) : "", find);
    });
    return {content.value_or(Game()), data->data(sourceMimeType) == document.identity().toByteArray()};
}

/// Adds the pasted routes to the selected level, apart from those whose names the game has already.
void bringRoutes(const Document& document, Game& game, const Game& content)
{
    const Names known = game.declared(RefKind::Route);
    for (const Route& route : levelOf(content, {}).routes)
        if (!contains(known, route.name) && !game.levels.empty())
            game.levels[document.selection().level].edit().routes.push_back(route);
}

Clipping clippingOf(RefKind custom)
{
    return custom == RefKind::CustomAction ? Clipping::CustomAction : Clipping::CustomBehaviour;
}

/// A name that no item of any game is likely to have.
std::string carrierName()
{
    return QUuid::createUuid().toString().toStdString();
}

template <class T> T takeOut(std::vector<Shared<T>>& items, const std::string& name)
{
    const auto place = items.begin() + indexByName(items, name);
    T item = **place;
    items.erase(place);
    return item;
}

} // namespace

void copyPlacements(const Document& document, const std::vector<Placement>& placements)
{
    std::set<std::string> types;
    Layer layer;
    for (const Placement& placement : placements) {
        types.insert(placement.type);
        layer.placements.append(placement);
    }
    Game content = extractItems(document.game(), RefKind::Type, {types.begin(), types.end()});
    content.levels.emplace_back(Level{.layers = {layer}});
    putOnClipboard(document, Clipping::Placements, content);
}

void copyTiles(const Document& document, const TileStamp& stamp)
{
    Layer layer{.kind = Layer::Kind::Tiles};
    if (!putStamp(layer.cells, stamp, {}, TileGrid::maxBounds))
        return;
    Game content = extractItems(document.game(), RefKind::Tileset, stamp.tilesets);
    content.levels.emplace_back(Level{.layers = {layer}});
    putOnClipboard(document, Clipping::Tiles, content);
}

void copyRoute(const Document& document, const Route& route)
{
    Game content;
    content.levels.emplace_back(Level{.routes = {route}});
    putOnClipboard(document, Clipping::Route, content);
}

void copyDrawing(const Document& document, Clipping kind, Drawing carrier)
{
    Game game = document.game();
    carrier.name = carrierName();
    game.drawings.emplace_back(carrier);
    putOnClipboard(document, kind, extractItems(game, RefKind::Drawing, {carrier.name}));
}

void copyBlocks(const Document& document, SpriteType carrier)
{
    Game game = document.game();
    carrier.name = carrierName();
    game.types.emplace_back(carrier);
    putOnClipboard(document, Clipping::Blocks, extractItems(game, RefKind::Type, {carrier.name}));
}

void copyCustom(const Document& document, const Location& custom)
{
    putOnClipboard(document, clippingOf(custom.owner),
                   extractItems(document.game(), custom.owner, {ownerName(document.game(), custom)}));
}

std::vector<Placement> pastePlacements(const Document& document, Game& game)
{
    const ClipboardContent clipped = readClipboard(document, Clipping::Placements);
    const auto& source = layerOf(clipped.content, {}).placements;
    std::vector<Placement> placements(source.begin(), source.end());
    std::set<std::string> foreign;
    for (const Placement& placement : placements)
        if (!clipped.isFromSameGame || !game.type(placement.type))
            foreign.insert(placement.type);
    bringRoutes(document, game, clipped.content);
    const auto names = copyItemsFrom(game, clipped.content, RefKind::Type, {foreign.begin(), foreign.end()});
    for (Placement& placement : placements)
        if (const auto renamed = names.find(placement.type); renamed != names.end())
            placement.type = renamed->second;
    return placements;
}

bool clipboardHolds(Clipping kind)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data && data->hasFormat(mimeTypeOf(kind));
}

TileStamp pasteTiles(const Document& document, Game& game)
{
    const ClipboardContent clipped = readClipboard(document, Clipping::Tiles);
    const TileGrid& cells = layerOf(clipped.content, {}).cells;
    const CellRect area = cells.bounds();
    TileStamp stamp = area.count() > mostPaintedTiles ? TileStamp() : TileStamp::capture(cells, area);
    for (std::string& name : stamp.tilesets) {
        if (!clipped.content.tileset(name))
            return {};
        if (!clipped.isFromSameGame || !game.tileset(name))
            name = copyItemsFrom(game, clipped.content, RefKind::Tileset, {name}).at(name);
    }
    return stamp;
}

std::optional<Route> pasteRoute(const Document& document)
{
    const Game content = readClipboard(document, Clipping::Route).content;
    const std::vector<Route>& routes = levelOf(content, {}).routes;
    return routes.empty() ? std::nullopt : std::optional(routes.front());
}

Drawing pasteDrawing(const Document& document, Clipping kind, Game& game)
{
    const ClipboardContent clipped = readClipboard(document, kind);
    if (clipped.content.drawings.empty())
        return {};
    const Drawing& carrier = *clipped.content.drawings.front();
    return clipped.isFromSameGame
               ? carrier
               : takeOut(game.drawings,
                         copyItemsFrom(game, clipped.content, RefKind::Drawing, {carrier.name}).at(carrier.name));
}

SpriteType pasteBlocks(const Document& document, Game& game)
{
    const ClipboardContent clipped = readClipboard(document, Clipping::Blocks);
    if (clipped.content.types.empty())
        return {};
    bringRoutes(document, game, clipped.content);
    const SpriteType& carrier = *clipped.content.types.front();
    return clipped.isFromSameGame
               ? carrier
               : takeOut(game.types,
                         copyItemsFrom(game, clipped.content, RefKind::Type, {carrier.name}).at(carrier.name));
}

std::optional<Location> pasteCustom(const Document& document, Game& game)
{
    for (const RefKind kind : {RefKind::CustomAction, RefKind::CustomBehaviour}) {
        const Game content = readClipboard(document, clippingOf(kind)).content;
        if (const Names names = itemNames(content, kind); !names.empty()) {
            bringRoutes(document, game, content);
            const std::string name = copyItemsFrom(game, content, kind, {names.front()}).at(names.front());
            return Location{kind, indexOf(itemNames(game, kind), name)};
        }
    }
    return std::nullopt;
}

} // namespace brickloop
