#include "gamecore/storage/SaveLimits.h"

#include "gamecore/format/GameJson.h"
#include "gamecore/format/JsonLimits.h"
#include "gamecore/model/ItemKinds.h"

namespace brickloop {

namespace {

/// A sum over a game's items, and the item that adds most to it.
struct Tally {
    std::size_t total = 0;
    std::size_t most = 0;
    Location largest;

    void add(std::size_t amount, const Location& item)
    {
        total += amount;
        if (amount > most) {
            most = amount;
            largest = item;
        }
    }
};

struct GameSize {
    explicit GameSize(const Game& game)
    {
        std::set<const std::string*> files;
        forEachItem(game, [&](const HasFile auto& asset, const Location& where) {
            if (const Bytes& content = asset.file.bytes; content && files.insert(content.get()).second)
                bytes.add(content->size(), where);
        });
        fileCount = files.size();
        forEachItem(game, [&](const Drawing& drawing, const Location& where) {
            std::size_t count = 0;
            forEachPart(drawing.parts, [&](const Part&) { ++count; });
            parts.add(count, where);
            for (const Storyboard& storyboard : drawing.storyboards)
                for (const Track& track : storyboard.tracks)
                    count += 1 + track.keys.size();
            objects.add(count, where);
        });
        std::set<std::string> counted;
        forEachItem(game, [&](const Level& level, const Location& where) {
            std::size_t count = 0;
            for (const Layer& layer : level.layers) {
                sharedPlacements.add(layer.isShared ? layer.placements.size() : 0, where);
                if (layer.isShared && !counted.insert(layer.name).second)
                    continue;
                count += layer.placements.size();
                chunks.add(layer.cells.chunks().size(), where);
            }
            objects.add(count, where);
        });
        forEachItem(game, [&](const Replay& replay, const Location& where) { objects.add(replay.runs.size(), where); });
    }

    Tally bytes;
    Tally parts;
    /// The kinds of JSON object that can be very many.
    Tally objects;
    Tally sharedPlacements;
    Tally chunks;
    std::size_t fileCount = 0;
};

Diagnostic unsavable(const Location& place, const std::string& cause)
{
    return {place, localized("The game cannot be saved, because it would not open again. {}", cause)};
}

std::optional<Diagnostic> checkTotals(const GameSize& size, std::size_t textBytes)
{
    const auto excess = [](const Tally& tally, std::size_t limit, std::string_view what) {
        return unsavable(tally.largest, localized("It has {} {}; the limit is {}. Remove {}. {} has most.", tally.total,
                                                  what, limit, tally.total - limit, tally.largest.describe()));
    };
    if (const std::size_t bytes = size.bytes.total + textBytes; bytes > limits::gameBytes)
        return unsavable(size.bytes.largest,
                         localized("It takes {} MB; the limit is {} MB. Remove images or sounds. {} is largest.",
                                   (bytes >> 20U) + 1, limits::gameBytes >> 20U, size.bytes.largest.describe()));
    if (size.fileCount >= limits::archiveEntries)
        return unsavable({}, localized("It has {} files; the limit is {}. Remove images or sounds.", size.fileCount + 1,
                                       limits::archiveEntries));
    if (size.parts.total > limits::parts)
        return excess(size.parts, limits::parts, localized("parts"));
    if (size.objects.total > limits::jsonObjects)
        return excess(size.objects, limits::jsonObjects, localized("placements, parts, keyframes and runs of replays"));
    if (size.chunks.total > limits::tileChunks)
        return excess(size.chunks, limits::tileChunks, localized("blocks of 32 by 32 cells with tiles"));
    if (size.sharedPlacements.total > limits::sharedPlacements)
        return excess(size.sharedPlacements, limits::sharedPlacements,
                      localized("placements on shared layers, counted once for each level"));
    return std::nullopt;
}

/// Writes the game without placements and cells, and reads it back to check the rest against the loader's limits.
tl::expected<std::string, Diagnostic> textWithoutPlacements(Game game)
{
    if (game.unusedPlacementId() - 1 > limits::magnitude)
        return tl::unexpected(unsavable({}, localized("Its placements have run out of ids. Remove the newest.")));
    for (Shared<Level>& level : game.levels)
        for (Layer& layer : level.edit().layers) {
            layer.placements = {};
            layer.cells = {};
        }
    std::string text = writeGameJson(game);
    if (const Result<Game> read = readGameJson(text, [](const std::string&) { return nullptr; }); !read)
        return tl::unexpected(unsavable({}, localized("{} Undo the edit that did this.", read.error())));
    return text;
}

/// An upper bound on the bytes that the placements and cells take in game.json.
std::size_t placementBytesAtMost(const Game& game)
{
    constexpr std::size_t forNumbers = 300;
    constexpr std::size_t forEscapes = 6;
    std::size_t bytes = 0;
    for (const Shared<Level>& level : game.levels) {
        for (const Layer& layer : level->layers) {
            // "63:131070hvdt63 " for each cell, and a line for each row.
            bytes += 16 * TileChunk().cells.size() * layer.cells.chunks().size() +
                     (layer.cells.tilesets.empty() ? 0 : std::size_t{16} * limits::gridSide);
            for (const Placement& placement : layer.placements) {
                bytes += forNumbers + forEscapes * placement.type.size();
                for (const auto& [name, value] : placement.variables)
                    bytes += forNumbers + forEscapes * (name.size() + static_cast<std::size_t>(value.start.bytes()));
            }
        }
    }
    return bytes;
}

} // namespace

tl::expected<std::string, Diagnostic> textToSave(const Game& game)
{
    const GameSize size(game);
    if (const std::optional<Diagnostic> fault = checkTotals(size, 0))
        return tl::unexpected(*fault);
    std::string text = writeGameJson(game);
    if (const std::optional<Diagnostic> fault = checkTotals(size, text.size()))
        return tl::unexpected(*fault);
    if (const Result<> within = checkJsonLimits(text); !within)
        return tl::unexpected(
            unsavable(size.objects.largest, localized("{} Remove placements, parts or keyframes. {} has most.",
                                                      within.error(), size.objects.largest.describe())));
    return textWithoutPlacements(game).map([&](const std::string&) { return std::move(text); });
}

std::optional<Diagnostic> checkSaveLimits(const Game& game)
{
    const GameSize size(game);
    if (std::optional<Diagnostic> fault = checkTotals(size, 0))
        return fault;
    // Within these, the text is too short to hold too many objects or values, and need not be written.
    constexpr std::size_t shortRest = limits::jsonObjects;
    constexpr std::size_t shortPlacements = limits::textBytes - shortRest;
    if (const auto rest = textWithoutPlacements(game); rest && rest->size() < shortRest &&
                                                       placementBytesAtMost(game) < shortPlacements &&
                                                       size.bytes.total + limits::textBytes < limits::gameBytes)
        return std::nullopt;
    const auto text = textToSave(game);
    return text ? std::nullopt : std::optional(text.error());
}

} // namespace brickloop
