#include "editor/import/ldtk/Ldtk.h"

#include "editor/import/common/Format.h"
#include "editor/import/common/Levels.h"
#include "editor/import/ldtk/LdtkLevels.h"
#include "gamecore/paint/QtTypes.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace brickloop {

namespace {

/// A level as the project lists it.
struct ListedLevel {
    LdtkNode node;
    /// Empty unless it is saved in a file of its own.
    QString file;
};

bool isLdtkProject(const Json& json)
{
    return json.contains("defs") && (json.contains("levels") || json.contains("worlds"));
}

std::vector<ListedLevel> listLevels(ImportJob& job, const LdtkNode& project)
{
    std::vector<LdtkNode> worlds = project["worlds"].items();
    worlds.insert(worlds.begin(), project);
    std::vector<ListedLevel> levels;
    std::size_t bytes = 0;
    for (const LdtkNode& world : worlds) {
        if (job.game.levels.size() + levels.size() + world["levels"].size() > limits::itemsOfAKind)
            project.origin().fail(
                localized("It would take the game past the limit of {} levels.", limits::itemsOfAKind));
        if (const std::string layout = world["worldLayout"].text();
            world["levels"].size() > 1 && (layout == "Free" || layout == "GridVania"))
            job.note(project.origin(), localized("Where the levels lie in the world was left out."));
        for (const LdtkNode& level : world["levels"].items()) {
            job.checkCancelled();
            const std::string reference = level["layerInstances"].isNull() ? level["externalRelPath"].text() : "";
            levels.push_back({level, reference.empty() ? QString() : requireLinked(project.origin(), toQt(reference))});
            bytes += QFileInfo(levels.back().file).size();
        }
    }
    if (bytes > limits::gameBytes)
        project.origin().fail(
            localized("Its level files are larger than the limit of {} MB in all.", limits::gameBytes >> 20U));
    if (levels.empty())
        project.origin().fail(localized("The project has no levels."));
    return levels;
}

void fitViewToMedianLevel(ImportJob& job, const std::vector<Level>& levels)
{
    const auto median = [&](double Level::* length) {
        std::vector<double> lengths;
        lengths.reserve(levels.size());
        for (const Level& level : levels)
            lengths.push_back(level.*length);
        std::ranges::sort(lengths);
        return lengths[(lengths.size() - 1) / 2];
    };
    job.fitViewToLevel({median(&Level::width), median(&Level::height)},
                       {median(&Level::gridWidth), median(&Level::gridHeight)});
}

/// Anchors the parallax layers for a view of this size, and starts the camera on an entity named as a player.
void fitToView(Level& level, Vec2 view)
{
    static const QRegularExpression player("^(player|hero)", QRegularExpression::CaseInsensitiveOption);
    for (Layer& layer : level.layers) {
        if (layer.parallax != 1 || layer.splitParallax) {
            layer.anchorX -= view.x / 2;
            layer.anchorY -= view.y / 2;
        }
        for (const Placement& placement : layer.placements)
            if (player.match(toQt(placement.type)).hasMatch())
                aimCameraAt(level, placement.position(), view);
    }
}

/// Each level becomes a level, each tileset a tileset and each entity a sprite type.
void importLdtk(ImportSource& source)
{
    ImportJob& job = source.job;
    const Origin origin{job.path};
    if (source.suffix == "ldtkl")
        origin.fail(localized("This is one level of an LDtk project. Import the project's .ldtk file."));
    if (!isLdtkProject(source.json()))
        origin.fail(localized("This is not an LDtk project."));
    const LdtkNode project(source.json(), origin);
    const std::vector<ListedLevel> listed = listLevels(job, project);
    Game& game = job.game;
    const std::size_t tilesetsBefore = game.tilesets.size();
    const std::size_t typesBefore = game.types.size();
    LdtkLevels reader(job, project);
    std::vector<Level> levels;
    for (const auto& [node, file] : listed) {
        job.advance(static_cast<int>(levels.size()), static_cast<int>(listed.size()));
        levels.push_back(file.isEmpty() ? reader.read(node) : reader.read({readJson(file), Origin{file}}));
    }
    fitViewToMedianLevel(job, levels);

    job.noteLevel(static_cast<int>(game.levels.size()));
    const Names known = namesOf(game.levels);
    std::set<std::string> taken(known.begin(), known.end());
    for (std::size_t index = 0; index < levels.size(); ++index) {
        job.checkCancelled();
        Level& level = levels[index];
        const LdtkNode& node = listed[index].node;
        level.name = unusedName(level.name, [&](const std::string& name) { return !taken.insert(name).second; });
        job.identify(RefKind::Level, level.name, node.key(), node["useAutoIdentifier"].flag(false));
        fitToView(level, game.viewSize());
        game.levels.emplace_back(std::move(level));
    }
    job.finish(localized("Added {}, with {} and {}.", counted(levels.size(), Countable::Level),
                         counted(game.tilesets.size() - tilesetsBefore, Countable::Tileset),
                         counted(game.types.size() - typesBefore, Countable::SpriteType)));
}

/// The first versions of LDtk saved .json files. A single level is claimed only to say that it needs its project.
bool isLdtkFile(ImportSource& source)
{
    return source.suffix == "ldtkl" || (source.isJson() && isLdtkProject(source.json()));
}

const ImportFormatRegistration ldtkFormat({
    .title = translatable("LDtk projects"),
    .suffixes = {"ldtk"},
    .import = importLdtk,
    .recognizes = isLdtkFile,
});

} // namespace

Result<> makeTagsSolid(Game& game, const QStringList& tags)
{
    for (const QString& written : tags) {
        const std::string tag = usableName(written, "");
        bool isFound = false;
        for (Shared<Tileset>& tileset : game.tilesets) {
            for (auto& [number, tile] : tileset.edit().tiles) {
                if (contains(tile.tags, tag)) {
                    tile.collision = Tile::Collision::Solid;
                    isFound = true;
                }
            }
        }
        if (!isFound)
            return failure("No tile has the tag “{}”.{}", tag, didYouMean(tag, game.declared(RefKind::Tag)));
    }
    return {};
}

} // namespace brickloop
