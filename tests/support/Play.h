#pragma once

#include "gamecore/playback/Replaying.h"

namespace brickloop {

/// A game from the inside of a game.json, without the braces and the format. A faulty one fails the test.
Game gameFromJson(const std::string& members);

/// A game in play, read and driven by names.
struct Play {
    /// A game that does not compile fails the test.
    explicit Play(const Game& game, const Start& start = {});

    /// Steps with the same input, and stops early when the game is over. Returns the names of the sounds that played.
    Names run(int ticks, const Input& input = {});
    Input holding(const Names& inputs) const;
    /// Holds an input for some ticks, and then none for one tick.
    void tap(const std::string& input, int heldTicks = 1);

    const Level& level() const { return *program->game.levels[world.level]; }
    /// The cells of one of the level's layers, with the changes that play has made.
    CellView cellsOfLayer(int layer) const { return world.cellsOf(layer, level().layers[layer].cells); }

    double variable(const std::string& name) const;
    /// A game variable of any type, as a text part would show it.
    std::string shown(const std::string& name) const;
    /// The living sprites of a type or "#tag", in order of id.
    std::vector<const Sprite*> sprites(const std::string& selector) const;
    int count(const std::string& selector) const { return static_cast<int>(sprites(selector).size()); }
    /// Null when there is none.
    const Sprite* first(const std::string& selector) const;
    /// The same sprite, for a test to change. There must be one.
    Sprite& edit(const std::string& selector) { return world.sprites[world.indexOf(first(selector)->id)]; }
    Datum valueOf(const Sprite& sprite, const std::string& name) const;
    double variableOf(const Sprite& sprite, const std::string& name) const { return valueOf(sprite, name).number(); }

    std::shared_ptr<const Program> program;
    World world;
};

} // namespace brickloop
