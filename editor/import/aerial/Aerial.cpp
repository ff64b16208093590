#include "editor/import/aerial/Aerial.h"

#include "editor/document/ItemEdits.h"
#include "editor/import/aerial/AerialTiles.h"
#include "editor/import/common/Flipbook.h"
#include "editor/import/common/Format.h"
#include "editor/import/common/PartText.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"
#include "gamecore/references/Unused.h"

#include <QDir>

namespace brickloop {

namespace {

using Source = AerialOptions::Source;

constexpr auto mapLayerName = "Aerial map";
constexpr auto creditLayerName = "Map attribution";

bool usesPlace(const AerialOptions& options)
{
    return options.source == Source::Server || (options.source == Source::Folder && !options.everything);
}

Result<> checkOptions(const Game& game, const AerialOptions& options)
{
    for (const BoundField<AerialOptions>& each : AerialOptions::schema())
        if (const Result<> valid = each.check(each.get(options)); !valid)
            return failure("{}: {}", each.label(), valid.error());
    if (usesPlace(options) && options.columns * options.rows > AerialOptions::mostTiles)
        return failure("{} × {} tiles are more than the limit of {}.", options.columns, options.rows,
                       AerialOptions::mostTiles);
    if (options.source != Source::Server && options.path.empty())
        return failure("Name the photo or the folder.");
    if (constexpr int longest = 1000; toQt(options.attribution).size() > longest)
        return failure("The attribution is longer than the limit of {} letters.", longest);
    if (options.level < -1 || options.level >= std::ssize(game.levels))
        return failure("The game has no level {}.", options.level + 1);
    return {};
}

/// Adds the drawing and a sprite type for it, and returns the type's name.
std::string addScenery(ImportJob& job, const std::string& name, Drawing drawing)
{
    drawing.name = unusedNameIn(job.game.drawings, name);
    job.game.types.emplace_back(SpriteType{.name = unusedNameIn(job.game.types, name), .drawing = drawing.name});
    job.game.drawings.emplace_back(std::move(drawing));
    return job.game.types.back()->name;
}

Layer mapLayer(ImportJob& job, AerialMap map, const AerialOptions& options)
{
    constexpr int side = AerialOptions::tileSide;
    Tileset tileset{.name = unusedNameIn(job.game.tilesets, mapLayerName),
                    .tileWidth = side,
                    .tileHeight = side,
                    .columns = (map.size.width() + side - 1) / side,
                    .fit = map.fit};
    Layer layer{.name = mapLayerName,
                .kind = Layer::Kind::Tiles,
                .driftX = options.driftX,
                .driftY = options.driftY,
                .repeatWidth = 1.0 * map.size.width(),
                .repeatHeight = 1.0 * map.size.height(),
                .cellWidth = side,
                .cellHeight = side,
                .cellY = 1.0 * map.top};
    const int slot = layer.cells.slotFor(tileset.name);
    for (AerialTile& tile : map.tiles) {
        job.checkCancelled();
        const std::string name = fmt::format("Map {},{}", tile.place.x(), tile.place.y());
        const int number = tile.place.y() * tileset.columns + tile.place.x();
        tileset.setTile(number, {.image = job.addImage(name, tile.extension, std::move(tile.content)),
                                 .width = 1.0 * tile.size.width(),
                                 .height = 1.0 * tile.size.height()});
        layer.cells.set({tile.place.x(), tile.place.y()}, TileRef::of(slot, number));
    }
    job.game.tilesets.emplace_back(std::move(tileset));
    return layer;
}

/// Removes the layers of an earlier map, and what only they used. False if there was none.
bool removeMap(Game& game, int level)
{
    const Game before = game;
    Names tilesets;
    const auto isOfMap = [&](const Layer& old) {
        if (old.name == mapLayerName)
            tilesets = old.cells.tilesets;
        return old.name == mapLayerName || old.name == creditLayerName;
    };
    if (std::erase_if(game.levels[level].edit().layers, isOfMap) == 0)
        return false;
    removeItems(game, RefKind::Type, orphanedScenery(game, before));
    std::erase_if(tilesets, [&](const std::string& name) { return !findUses(game, RefKind::Tileset, name).empty(); });
    removeItems(game, RefKind::Tileset, tilesets);
    return true;
}

/// Small print on a dark strip in the bottom right corner of the view.
Layer creditLayer(ImportJob& job, const std::string& attribution, int id)
{
    constexpr double padding = 4;
    const Vec2 view = job.game.viewSize();
    Part text{.name = "Text",
              .kind = Part::Kind::Text,
              .fill = Paint::solid({}),
              .fontSize = 11,
              .align = Part::Align::Right};
    setPartText(text, toQt(attribution), view.x - 2 * padding);
    const Vec2 size{std::ceil(text.width) + 2 * padding, std::ceil(text.height) + padding};
    const Part strip{.name = "Strip",
                     .kind = Part::Kind::Rectangle,
                     .width = size.x,
                     .height = size.y,
                     .fill = Paint::solid({0, 0, 0, 150})};
    Layer layer{creditLayerName, Layer::Kind::Hud};
    layer.placements.append(
        {id, addScenery(job, creditLayerName, {.width = size.x, .height = size.y, .parts = {strip, text}}),
         view.x - size.x / 2, view.y - size.y / 2});
    return layer;
}

void addMapToLevel(ImportJob& job, AerialMap map, const AerialOptions& options)
{
    Game& game = job.game;
    job.imported.firstLevel = options.level < 0 ? static_cast<int>(game.levels.size()) : options.level;
    if (options.level < 0)
        game.levels.emplace_back(Level{.name = unusedNameIn(game.levels, mapLayerName),
                                       .width = std::max<double>(game.viewWidth, map.size.width()),
                                       .height = std::max<double>(game.viewHeight, map.size.height()),
                                       .layers = {{"Sprites"}, {"HUD", Layer::Kind::Hud}}});
    if (removeMap(game, job.imported.firstLevel))
        job.note({}, localized("It replaces the level's earlier map."));
    Level& level = game.levels[job.imported.firstLevel].edit();
    std::vector<Layer>& layers = level.layers;

    // Tiles that scroll faster than the ground, such as clouds, stay in front.
    const auto above = std::ranges::find_if(
        layers, [](const Layer& layer) { return layer.kind != Layer::Kind::Tiles || layer.parallax > 1; });
    if (above != layers.begin())
        job.note({}, localized("It covers the level's own ground: {}.",
                               join(namesOf(std::vector(layers.begin(), above)), ", ")));
    const std::string summary =
        localized("Added a map of {} to the level “{}”.", counted(map.tiles.size(), Countable::Tile), level.name);
    layers.insert(above, mapLayer(job, std::move(map), options));
    if (!isBlank(options.attribution))
        layers.push_back(creditLayer(job, options.attribution, level.unusedPlacementId()));
    else
        job.note({}, localized("It shows no attribution. Most makers of maps require one."));
    job.finish(summary);
}

void importFolder(ImportJob& job)
{
    job.isUpdatable = false;
    const Progress progress = [&](int done, int total) { return job.report(done, total); };
    const Imported map =
        orFault(importAerial(job.game, {.source = AerialOptions::Source::Folder, .path = fromQt(job.path)}, progress));
    job.imported.notes.insert(job.imported.notes.end(), map.notes.begin(), map.notes.end());
    job.noteLevel(map.firstLevel);
}

const ImportFormatRegistration mapFolderFormat({
    .title = "Folders of map tiles",
    .import = [](ImportSource& source) { importFolder(source.job); },
    .recognizes = [](ImportSource& source) { return source.isFolder; },
});

} // namespace

const Schema<AerialOptions>& AerialOptions::schema()
{
    const auto count = [] { return FieldOptions{.unit = "tiles", .min = 1, .max = mostTiles}; };
    const auto speed = [] { return FieldOptions{.unit = "px/s", .min = -10'000, .max = 10'000}; };
    static const Schema<AerialOptions> fields{
        field("source", &AerialOptions::source, "One large photo, a folder of z/x/y tiles, or a tile server.",
              {.choices = {"photo", "folder", "server"}}),
        field("path", &AerialOptions::path, "The photo, or the folder that holds z/x/y.")
            .onlyIf([](const AerialOptions& options) { return options.source != Source::Server; }),
        field("url", &AerialOptions::url, "The address of a tile, with {z}, {x} and {y} for its numbers.")
            .onlyIf([](const AerialOptions& options) { return options.source == Source::Server; }),
        field("everything", &AerialOptions::everything, "Takes all the folder's tiles at its deepest zoom.")
            .onlyIf([](const AerialOptions& options) { return options.source == Source::Folder; }),
        field("latitude", &AerialOptions::latitude, "The middle of the map, north of the equator.",
              {.unit = "°", .min = -85.0511, .max = 85.0511})
            .onlyIf(usesPlace),
        field("longitude", &AerialOptions::longitude, "The middle of the map, east of Greenwich.",
              {.unit = "°", .min = -180, .max = 180})
            .onlyIf(usesPlace),
        field("zoom", &AerialOptions::zoom, "At 0 one tile holds the world; at 16 a few streets.",
              {.min = 0, .max = 24})
            .onlyIf(usesPlace),
        field("columns", &AerialOptions::columns, "The width of the map.", count()).onlyIf(usesPlace),
        field("rows", &AerialOptions::rows, "The height of the map.", count()).onlyIf(usesPlace),
        field("attribution", &AerialOptions::attribution, "The credit that shows in a corner in play."),
        field("driftX", &AerialOptions::driftX, "How fast the map slides to the right in play.", speed()),
        field("driftY", &AerialOptions::driftY, "How fast the map slides down in play.", speed()),
    };
    return fields;
}

Result<Imported> importAerial(Game& game, const AerialOptions& options, const Progress& progress)
{
    if (const Result<> valid = checkOptions(game, options); !valid)
        return failure(valid.error());
    Game changed = game;
    Imported imported;
    // Only the host is named in messages, since the rest of an address often holds a key.
    const QString server = toQt(options.url).trimmed().section('/', 2, 2).section('@', -1).section('?', 0, 0);
    ImportJob job(changed, options.source == Source::Server ? server : QDir::cleanPath(toQt(options.path)), imported,
                  progress);
    const Result<> added = catchImportFaults([&] {
        addMapToLevel(job,
                      options.source == Source::Photo    ? cutPhoto(job)
                      : options.source == Source::Folder ? readTileFolder(job, options)
                                                         : downloadTiles(job, options),
                      options);
    });
    if (!added)
        return failure(added.error());
    game = std::move(changed);
    return imported;
}

} // namespace brickloop
