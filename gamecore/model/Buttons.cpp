#include "gamecore/model/Buttons.h"

namespace brickloop {

std::uint32_t forEveryPlayer(const Game& game, std::uint32_t inputs)
{
    Input all;
    for (int button = 0; button < buttonCount(game); ++button)
        if (Input{inputs}.holds(inputOfButton(game, button)))
            all.hold(button);
    return all.held;
}

std::string nameOfButton(const Game& game, int button)
{
    const std::string& name = game.inputs[inputOfButton(game, button)].name;
    return playerOfButton(game, button) == 1 ? name : fmt::format("{}:{}", playerOfButton(game, button), name);
}

Names buttonNames(const Game& game)
{
    Names names;
    for (int button = 0; button < buttonCount(game); ++button)
        names.push_back(nameOfButton(game, button));
    return names;
}

std::size_t playerPrefixOf(const Game& game, std::string_view name)
{
    return game.players > 1 && name.size() > 2 && name[1] == ':' && name[0] >= '2' && name[0] <= '4' ? 2 : 0;
}

int buttonNamed(const Game& game, std::string_view name)
{
    const std::size_t prefix = playerPrefixOf(game, name);
    return buttonOf(game, indexByName(game.inputs, name.substr(prefix)), prefix == 0 ? 1 : name[0] - '0');
}

bool isBound(const Keymap& keymap, const std::string& key)
{
    return std::ranges::any_of(keymap, [&](const Names& keys) { return contains(keys, key); });
}

Keymap keymapOf(const Game& game)
{
    Keymap keymap;
    for (int button = 0; button < buttonCount(game); ++button) {
        const InputBinding& input = game.inputs[inputOfButton(game, button)];
        const int player = playerOfButton(game, button);
        Names& keys = keymap.emplace_back(*input.keysByPlayer().at(player - 1));
        if (player > 1)
            std::ranges::copy_if(input.keys, std::back_inserter(keys), isPadKey);
    }
    return keymap;
}

} // namespace brickloop
