#include "editor/tiles/TilePages.h"

#include "editor/document/PixelTarget.h"
#include "editor/document/TerrainLayouts.h"
#include "editor/document/TilesetEdits.h"
#include "editor/document/TilesetTerrains.h"
#include "editor/document/Translate.h"
#include "editor/fields/VariableRows.h"
#include "editor/import/common/Job.h"
#include "editor/tiles/TilePreviews.h"
#include "editor/widgets/Dialogs.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

const Tileset& shownTileset(const FormContent& content)
{
    return *tilesetOf(content.document.game(), content.document.selection());
}

/// Makes a change that returns whether it dropped tiles, and asks first if it does.
void changeSheet(QWidget* parent, Document& document, const QString& label,
                 const std::function<Result<bool>(Game&)>& change)
{
    Game changed = document.game();
    const Result<bool> hasDropped = change(changed);
    if (!hasDropped)
        showError(parent, tr("The tileset stays as it is."), hasDropped.error());
    else if (!*hasDropped ||
             ask(parent, tr("The image is too small for some tiles that are in use."),
                 tr("They will be removed from the levels, terrains and animations, and lose their settings."),
                 {tr("Remove Them"), tr("Cancel")}, 1) == 0)
        document.edit(label, [&](Game& game, Selection&) { game = changed; });
}

void askToReplaceSheet(QWidget* parent, Document& document)
{
    const QString path = askForFiles(parent, tr("Replace Image"), {tr("All files (*)")}).value(0);
    Result<AssetFile> file;
    if (path.isEmpty() || !runInBackground(parent, tr("Reading the image…"),
                                           [&](const Progress&) { file = readAsset(path, RefKind::Image); }))
        return;
    if (!file) {
        showError(parent, tr("This image cannot be used."), file.error());
        return;
    }
    changeSheet(parent, document, tr("Replace image"), [&](Game& game) {
        return replaceSheetImage(game, document.selection().tileset, nameAfterFile(path), *file);
    });
}

void addCutRow(FormContent& content, const BoundField<Tileset>& field)
{
    Document& document = content.document;
    const auto recut = [&field](Game& game, Selection& selection, const Value& value) {
        Tileset& tileset = editTileset(game, selection);
        field.set(tileset, value);
        return recutSheet(game, tileset);
    };
    Row row = content.row(
        field, field.get(shownTileset(content)),
        [recut](Game& game, Selection& selection, const Value& value) { std::ignore = recut(game, selection, value); });
    row.validate = [&document, recut](const Value& value) {
        Result<> result;
        document.tried([&](Game& game, Selection& selection) { result = recut(game, selection, value); });
        return result;
    };
    content.add(row);
}

void addSheetImage(FormContent& content)
{
    Document& document = content.document;
    const Tileset& tileset = shownTileset(content);
    const std::optional<QSize> size = sheetSizeOf(document.game(), tileset);
    content.heading(tr("Image"));
    content.note(size ? tr("%1 × %2 px, “%3”").arg(size->width()).arg(size->height()).arg(toQt(tileset.image))
                      : tr("“%1”").arg(toQt(tileset.image)));
    if (const int image = indexByName(document.game().images, tileset.image); image >= 0)
        content.addFields<Image>({&document.game().images[image]},
                                 [image](Game& game, Selection&, const auto& change) { change(game.images[image]); },
                                 {.skipped = {"name"}});
    content.buttons(
        {{tr("Replace Image…"), "image", [&document, form = content.form] { askToReplaceSheet(form, document); }}});
    Tileset cut{.tileWidth = tileset.tileWidth,
                .tileHeight = tileset.tileHeight,
                .margin = tileset.margin,
                .spacing = tileset.spacing};
    if (size)
        cut.cut(size->width(), size->height());
    if (!size || (cut.columns == tileset.columns && cut.rows == tileset.rows))
        return;
    content.note(tr("The image now holds %1 × %2 tiles.").arg(cut.columns).arg(cut.rows));
    content.buttons({{tr("Fit to the Image"), "fit", [&document, form = content.form] {
                          changeSheet(form, document, tr("Fit tileset to its image"),
                                      [&](Game& game) { return fitSheetToImage(game, document.selection().tileset); });
                      }}});
}

/// A check box that makes these tiles solid.
Row solidRow(const FormContent& content, const std::string& name, const QString& help, const std::vector<int>& numbers)
{
    const Tileset& tileset = shownTileset(content);
    const auto solid = std::ranges::count_if(
        numbers, [&](int number) { return tileset.tile(number).collision == Tile::Collision::Solid; });
    Row row = content.row(formField(name, {}, help, FieldKind::Flag, false), solid > 0 && solid == std::ssize(numbers),
                          [numbers](Game& game, Selection& selection, const Value& value) {
                              for (const int number : numbers)
                                  changeTile(editTileset(game, selection), number, [&](Tile& tile) {
                                      tile.collision =
                                          std::get<bool>(value) ? Tile::Collision::Solid : Tile::Collision::None;
                                  });
                          });
    row.isMixed = solid > 0 && solid < std::ssize(numbers);
    return row;
}

void addSolidTags(FormContent& content)
{
    constexpr int mostRows = 64;
    int rows = 0;
    for (const auto& [tag, numbers] : tilesByTag(shownTileset(content))) {
        if (rows == 0)
            content.heading(tr("Solid by tag"));
        if (++rows > mostRows)
            return;
        Row row = solidRow(content, "#" + tag, tr("Whether the tiles with this tag stop sprites."), numbers);
        row.label = "#" + toQt(tag);
        content.add(row);
    }
}

/// The row shows the tags that all of the tiles have, and each keeps its others.
void addTileTags(FormContent& content, const std::vector<const Tile*>& tiles)
{
    Names common = tiles.front()->tags;
    for (const Tile* tile : tiles)
        std::erase_if(common, [&](const std::string& tag) { return !contains(tile->tags, tag); });
    content.add(
        content.row(*findField<Tile>("tags"), common, [common](Game& game, Selection& selection, const Value& value) {
            const auto& wanted = std::get<Names>(value);
            changeSelectedTiles(game, selection, [&](Tile& tile) {
                std::erase_if(tile.tags,
                              [&](const std::string& tag) { return contains(common, tag) && !contains(wanted, tag); });
                std::ranges::copy_if(wanted, std::back_inserter(tile.tags),
                                     [&](const std::string& tag) { return !contains(tile.tags, tag); });
            });
        }));
}

void addTileAnimation(FormContent& content, const std::vector<const Tile*>& tiles)
{
    Document& document = content.document;
    std::set<double> times;
    for (const Tile* tile : tiles)
        for (const TileFrame& frame : tile->frames)
            times.insert(frame.seconds);
    if (times.empty()) {
        if (document.selection().tiles.size() > 1 && document.selection().workspace != Workspace::Tiles)
            content.buttons({{tr("Make Animation"), "loop",
                              [&document] { document.attempt(tr("Make animation"), animateSelectedTiles); }}});
        return;
    }
    content.heading(tr("Animation"));
    Field field = *findField<TileFrame>("seconds");
    field.name = "frameTime";
    field.translatedLabel = fromQt(tr("Frame time"));
    field.help = fromQt(tr("How long each frame shows."));
    Row row = content.row(field, *times.begin(), [](Game& game, Selection& selection, const Value& value) {
        changeSelectedTiles(game, selection, [&](Tile& tile) {
            for (TileFrame& frame : tile.frames)
                frame.seconds = std::get<double>(value);
        });
    });
    row.isMixed = times.size() > 1;
    content.add(row);
    content.buttons({content.editButton(tr("Remove Animation"), "remove", [](Game& game, Selection& selection) {
        changeSelectedTiles(game, selection, [](Tile& tile) { tile.frames.clear(); });
    })});
}

void addTerrainSettings(FormContent& content, const Terrain& terrain)
{
    Document& document = content.document;
    Row name = content.row(*findField<Terrain>("name"), terrain.name,
                           [](Game& game, Selection& selection, const Value& value) {
                               renameSelectedTerrain(game, selection, std::get<std::string>(value));
                           });
    name.validate = [&document](const Value& value) {
        return checkTerrainName(document.game(), document.selection(), std::get<std::string>(value));
    };
    content.add(name);
    if (document.selection().workspace != Workspace::Tiles)
        return;
    const BoundField<Terrain>& kind = *findField<Terrain>("kind");
    content.add(content.row(kind, kind.get(terrain), [&kind](Game& game, Selection& selection, const Value& value) {
        changeTerrainKind(game, selection, FieldTraits<Terrain::Kind>::fromValue(value, kind));
    }));
    content.addFields<Terrain>({&terrain},
                               [](Game& game, Selection& selection, const auto& change) {
                                   change(editTileset(game, selection).terrains.at(selection.terrain));
                               },
                               {.skipped = {"name", "kind"}});
}

void addTerrainCases(FormContent& content)
{
    Document& document = content.document;
    const std::vector<TerrainCase> cases = terrainCases(shownTileset(content), document.selection().terrain);
    const auto missing = std::ranges::count(cases, false, &TerrainCase::hasTile);
    if (missing == 0) {
        content.note(tr("All %1 cases have a tile.").arg(cases.size()));
        return;
    }
    content.note(tr("Cases with no tile: %1 of %2, in colour below. The nearest tile stands in.")
                     .arg(missing)
                     .arg(cases.size()));
    content.custom("terrain cases", [&document] { return makeTerrainCaseChart(document); });
}

} // namespace

void describeTileset(FormContent& content)
{
    const Tileset& tileset = shownTileset(content);
    const Names cutting{"tileWidth", "tileHeight", "margin", "spacing"};
    content.heading(tr("Tileset"));
    content.addName(*findField<Tileset>("name"), RefKind::Tileset, tileset.name);
    for (const std::string& name : cutting)
        if (const BoundField<Tileset>& field = *findField<Tileset>(name); field.appliesTo(tileset))
            addCutRow(content, field);
    if (content.document.selection().workspace == Workspace::Tiles) {
        Names skipped{"name", "image", "rows", tileset.image.empty() ? "" : "columns"};
        skipped.insert(skipped.end(), cutting.begin(), cutting.end());
        content.addFields<Tileset>(
            {&tileset},
            [](Game& game, Selection& selection, const auto& change) { change(editTileset(game, selection)); },
            {.skipped = skipped});
    }
    if (!tileset.image.empty()) {
        content.note(tr("%1 × %2 tiles").arg(tileset.columns).arg(tileset.rows));
        addSheetImage(content);
    }
    addSolidTags(content);
}

void describeTiles(FormContent& content)
{
    Document& document = content.document;
    const Tileset& tileset = shownTileset(content);
    const std::vector<int>& numbers = document.selection().tiles;
    std::vector<const Tile*> tiles;
    std::vector<const Variables*> variables;
    for (const int number : numbers) {
        // All plain tiles are one object.
        if (const Tile* tile = &tileset.tile(number); tiles.empty() || tiles.back() != tile) {
            tiles.push_back(tile);
            variables.push_back(&tile->variables);
        }
    }
    const bool isOne = numbers.size() == 1;
    content.heading(isOne ? tr("Tile %1").arg(numbers.front()) : tr("%1 tiles").arg(numbers.size()));
    if (isOne)
        content.custom("tile preview", [&document] { return makeSelectedTilePreview(document); });
    FormContent::Options options{.skipped = {"outline", "tags"}, .adjust = [&](Row& row) {
                                     // A tile must have a picture, so only its storyboard can be cleared.
                                     if (row.field.name != "storyboard") {
                                         row.field.optional = false;
                                         return;
                                     }
                                     const Drawing* drawing = document.game().drawing(tiles.front()->drawing);
                                     row.names = drawing ? namesOf(drawing->storyboards) : Names();
                                 }};
    if (!isOne || document.selection().workspace != Workspace::Tiles)
        options.skipped.insert(options.skipped.end(),
                               {"image", "x", "y", "width", "height", "drawing", "storyboard", "tint"});
    content.addFields<Tile>(tiles, changeSelectedTiles, options);
    addTileTags(content, tiles);
    if (std::ranges::any_of(tiles, [](const Tile* tile) { return !tile->outline.segments().empty(); }))
        content.buttons({content.editButton(tr("Use the Whole Tile"), "revert", [](Game& game, Selection& selection) {
            changeSelectedTiles(game, selection, [](Tile& tile) { tile.outline = {}; });
        })});
    if (document.selection().workspace != Workspace::Tiles && tiles.front()->drawing.empty())
        content.buttons({{tr("Edit Pixels"), "pencil", [&document] { askForPixelEditor(document); }}});
    addTileAnimation(content, tiles);
    addSpriteVariables(content, variables, [](Game& game, Selection& selection, const auto& change) {
        changeSelectedTiles(game, selection, [&](Tile& tile) { change(tile.variables); });
    });
}

void describeTerrain(FormContent& content)
{
    Document& document = content.document;
    const Terrain& terrain = shownTileset(content).terrains.at(document.selection().terrain);
    std::vector<int> numbers;
    numbers.reserve(terrain.tiles.size());
    for (const auto& [number, sides] : terrain.tiles)
        numbers.push_back(number);
    content.heading(tr("Terrain"));
    addTerrainSettings(content, terrain);
    content.add(content.row(
        formField("solid", tr("Solid"), tr("Whether its tiles stop sprites."), FieldKind::Flag, false),
        isBrushSolid(document.game(), document.selection()), [](Game& game, Selection& selection, const Value& value) {
            setBrushSolid(game, selection, std::get<bool>(value));
        }));
    content.custom("terrain sample", [&document] { return makeTerrainSample(document); });
    if (document.selection().workspace != Workspace::Tiles)
        return;
    content.buttons(
        {{tr("Select Tiles"), "select",
          [&document, numbers] { document.select([&](Selection& selection) { selection.pickTiles(numbers); }); }},
         {tr("Update Levels"), "level", [&document] {
              const int entries = document.history().index();
              document.edit(tr("Update terrain in the levels"), repaintSelectedTerrain);
              Q_EMIT document.remarked(document.history().index() == entries
                                           ? tr("The levels need no change.")
                                           : tr("The terrain's tiles in the levels were chosen anew."));
          }}});
    addTerrainCases(content);
}

} // namespace brickloop
