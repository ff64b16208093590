#pragma once

#include "gamecore/animation/Drawing.h"
#include "gamecore/model/Asset.h"
#include "gamecore/model/CustomBlock.h"
#include "gamecore/model/ImportRecord.h"
#include "gamecore/model/Level.h"
#include "gamecore/model/Replay.h"
#include "gamecore/model/Tileset.h"

namespace brickloop {

/// The whole document. Copies are cheap: they share whatever neither has edited.
struct Game {
    enum class Transition { Cut, Fade, Wipe };

    std::string title;
    std::string description;
    int viewWidth = 640;
    int viewHeight = 480;
    std::string scoreVariable;

    Variables variables;
    std::vector<InputBinding> inputs;
    std::vector<Image> images;
    std::vector<Sound> sounds;
    std::vector<Shared<Drawing>> drawings;
    std::vector<Shared<SpriteType>> types;
    std::vector<Rule> rules;
    std::vector<Shared<Level>> levels;
    std::vector<Shared<Replay>> replays;
    std::vector<Shared<CustomAction>> customActions;
    std::vector<Shared<CustomBehaviour>> customBehaviours;
    std::vector<Shared<Tileset>> tilesets;
    std::vector<Shared<ImportRecord>> imports;
    std::string author;
    /// The name of the template that it began as; may be empty.
    std::string origin;
    /// An expression that tells the autopilot how well a play is going; may be empty.
    std::string hint;
    std::vector<Font> fonts;
    Transition transition = Transition::Cut;
    double transitionSeconds = 0.5;
    int players = 1;
    /// A drawing; may be empty.
    std::string cover;
    /// The key under which scores and progress are stored. Empty stands for idFromNames.
    std::string id;
    /// The JSON of a guided tutorial that comes with it, which only the studio reads; may be empty.
    Shared<std::string> tutorial;

    Vec2 viewSize() const { return {static_cast<double>(viewWidth), static_cast<double>(viewHeight)}; }

    /// Null when there is none.
    const SpriteType* type(std::string_view name) const;
    const Drawing* drawing(std::string_view name) const;
    const Tileset* tileset(std::string_view name) const;
    /// The area that a sprite of the type covers, around its position: its drawing's frame, else its shape.
    Rect frameOf(const SpriteType& type) const;

    /// An id that is free in every level, as a placement on a shared layer needs.
    int unusedPlacementId() const;

    /// The names of a kind that the game declares, in order and without repeats. Built-in sprite properties are not
    /// included.
    Names declared(RefKind kind) const;

    static const Schema<Game>& schema();
    bool operator==(const Game&) const = default;
};

/// The id of a game that has none. Format 1 keyed its high scores by the title and the levels' names.
std::string idFromNames(const std::string& title, const Names& levels);

/// Visits the file of each image, sound and font. `SomeGame` is a Game, const or not.
template <class SomeGame, class Visit> void forEachAssetFile(SomeGame& game, const Visit& visit)
{
    for (auto& image : game.images)
        visit(image.file);
    for (auto& sound : game.sounds)
        if (!sound.recipe)
            visit(sound.file);
    for (auto& font : game.fonts)
        visit(font.file);
}

/// `unshared` reads, and `editable` writes, an item that may or may not be held in a Shared.
template <class T> const T& unshared(const T& item)
{
    return item; // NOLINT(bugprone-return-const-ref-from-parameter): the overload below refuses temporaries.
}
template <class T> void unshared(const T&&) = delete;
template <class T> const T& unshared(const Shared<T>& item)
{
    return *item;
}

template <class T> T& editable(T& item)
{
    return item;
}

template <class T> T& editable(Shared<T>& item)
{
    return item.edit();
}

/// Fails unless the game has a level at that index. The message counts from 1, as people do.
Result<> checkLevelIndex(const Game& game, int index);

/// The position of the first item with that name, or -1.
template <class T> int indexByName(const std::vector<T>& items, std::string_view name)
{
    const auto found = std::ranges::find_if(items, [&](const T& item) { return unshared(item).name == name; });
    return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

template <class T> Names namesOf(const std::vector<T>& items)
{
    Names names;
    names.reserve(items.size());
    for (const T& item : items)
        names.push_back(unshared(item).name);
    return names;
}

template <class T> std::string unusedNameIn(const std::vector<T>& items, const std::string& wanted)
{
    return unusedName(wanted, [&](const std::string& name) { return indexByName(items, name) >= 0; });
}

} // namespace brickloop
