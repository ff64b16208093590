#include "tests/fuzz/Targets.h"

#include "editor/document/Templates.h"
#include "editor/import/Import.h"
#include "editor/import/xaml/XamlPathData.h"
#include "gamecore/compile/Compile.h"
#include "gamecore/format/GameJson.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/playback/Replaying.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/Media.h"

#include <QDir>
#include <QTemporaryDir>

namespace brickloop {

namespace {

constexpr QSizeF thumbnail(96, 96);

template <class T> T promised(Result<T> result)
{
    if (!result)
        qFatal("%s", result.error().c_str());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

const Game& everyFeature()
{
    static const Game game = promised(loadGame("tests/safety/format-1"));
    return game;
}

Bytes fixtureAsset(const std::string& path)
{
    const auto image = std::ranges::find(everyFeature().images, path, [](const Image& each) { return each.file.path; });
    return image == everyFeature().images.end() ? everyFeature().images.front().file.bytes : image->file.bytes;
}

void requireReopens(const Game& game)
{
    const std::string text = writeGameJson(game);
    if (writeGameJson(promised(readGameJson(text, fixtureAsset))) != text)
        qFatal("The game changed when it was saved and opened again.");
}

void drawAll(const Game& game)
{
    constexpr std::size_t mostDrawn = 8;
    Stills stills;
    for (const Shared<Drawing>& drawing : std::span(game.drawings).last(std::min(mostDrawn, game.drawings.size())))
        stills.drawing(game, drawing, static_cast<int>(drawing->storyboards.size()) - 1, 0.3, drawing->frame(),
                       scaleToFit(drawing->frame(), thumbnail));
    if (!game.levels.empty())
        stills.layout(game, *game.levels.back(), scaleToFit(game.levels.back()->bounds(), thumbnail));
}

/// False when it does not compile.
bool playFor(const Game& game, int ticks)
{
    const auto program = compile(game);
    if (!program)
        return false;
    World world = promised(startWorld(*program, {}));
    Random hands(1);
    for (int tick = 0; tick < ticks; ++tick) {
        const auto bits = static_cast<std::uint32_t>(hands.below(256));
        step(*program, world, {bits, Vec2{tick * 6.0, 100}, tick % 2 == 0});
    }
    for (const Sprite& sprite : world.sprites)
        if (!std::isfinite(sprite.position.x + sprite.position.y + sprite.rotation + sprite.speed))
            qFatal("A sprite holds a value that is no number.");
    Stills().world(*program, world, scaleToFit(Rect::around({}, game.viewSize()), thumbnail));
    return true;
}

bool fuzzGame(const std::string& content)
{
    const Result<Game> game = readGameJson(content, fixtureAsset);
    if (!game)
        return false;
    requireReopens(*game);
    // The studio draws a game that does not compile too.
    drawAll(*game);
    return playFor(*game, 100);
}

bool fuzzExpression(const std::string& content)
{
    static const Game stage = promised(readGameJson(R"({"format": 1, "variables": {"score": 3},
        "inputs": [{"name": "fire"}],
        "types": [{"name": "Hero", "tags": ["hero"], "variables": {"hp": 2}}],
        "levels": [{"name": "One", "layers": [{"placements": [{"id": 1, "type": "Hero"}, {"id": 2, "type": "Hero"}]}]}]})",
                                                    fixtureAsset));
    const auto plays = [](const std::string& condition, const std::string& value, const std::string& text) {
        Game game = stage;
        Block action{"set-sprite-value"};
        const BlockInfo& info = *standardCatalog().find(Role::Action, action.kind);
        action.set(info.fields.at(0), std::string("x"));
        action.set(info.fields.at(1), value);
        Rule& rule = game.types.front().edit().rules.emplace_back();
        rule.trigger = {"created"};
        rule.condition = condition;
        rule.actions = {action};
        game.drawings.emplace_back(Drawing{.name = "Label", .parts = {{.kind = Part::Kind::Text, .text = text}}});
        const auto program = compile(game);
        if (program)
            return startWorld(*program, {}).has_value();
        for (const Diagnostic& fault : program.error())
            if (fault.location.span.start < 0 ||
                fault.location.span.end() > std::ssize(condition) + std::ssize(value) + std::ssize(text))
                qFatal("A fault lies outside the expression.");
        return false;
    };
    const std::array accepted{plays(content, "0", ""), plays("", content, ""), plays("", "0", content)};
    return accepted[0] || accepted[1];
}

bool fuzzPath(const std::string& content)
{
    try {
        parsePathData({.text = toQt(content)});
    } catch (const ImportFault& fault) {
        if (!std::string_view(fault.what()).ends_with('.'))
            qFatal("A refusal gives no cause.");
    }
    const Result<Path> path = Path::parse(content);
    if (!path)
        return false;
    std::ignore = convexPieces({.kind = Shape::Kind::Polygon, .outline = *path});
    Part part{.kind = Part::Kind::Path};
    part.path = part.clip = *path;
    part.fill = part.stroke = Paint::solid({});
    part.dashes = content.size() % 2 == 0 ? "" : "2 1";
    Game game;
    game.drawings.emplace_back(Drawing{.parts = {part}});
    drawAll(game);
    return true;
}

/// Where imported files are written, beside the files that they may name.
const QTemporaryDir& importFolder()
{
    static const QTemporaryDir folder;
    if (const QString linked = qEnvironmentVariable("BRICKLOOP_LINKED");
        !linked.isEmpty() && QDir(folder.path()).isEmpty())
        for (const QFileInfo& file : QDir(linked).entryInfoList(QDir::Files))
            QFile::copy(file.filePath(), folder.filePath(file.fileName()));
    return folder;
}

bool importAs(const QString& name, const std::string& content)
{
    // Not through writeFile, which waits for the disk.
    QFile file(importFolder().filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content.data(), std::ssize(content)) != std::ssize(content))
        qFatal("%s", qPrintable(file.errorString()));
    file.close();

    Game game;
    if (!importFiles(game, {file.fileName()}))
        return false;
    if (game.levels.empty())
        game.levels.emplace_back(blankLevel(game));
    requireReopens(game);
    promised(compileShared(game));
    drawAll(game);
    return true;
}

} // namespace

const std::map<std::string, FuzzTarget>& fuzzTargets()
{
    using Text = const std::string&;
    static const std::map<std::string, FuzzTarget> targets{
        {"game", fuzzGame},
        {"expression", fuzzExpression},
        {"path", fuzzPath},
        {"xaml", [](Text content) { return importAs("Input.xaml", content); }},
        {"tiled", [](Text content) { return importAs(content.starts_with('{') ? "Input.tmj" : "Input.tmx", content); }},
        {"sheet", [](Text content) { return importAs("Input.json", content); }},
        {"svg", [](Text content) { return importAs("Input.svg", content); }},
        {"lbreakout", [](Text content) { return importAs("Input", content); }},
        // With no suffix, a picture or a sound is known by its content.
        {"media", [](Text content) { return importAs("Input", content); }},
    };
    return targets;
}

} // namespace brickloop
