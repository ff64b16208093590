#include "tests/support/ProbeGame.h"

#include "tests/support/Play.h"

namespace brickloop {

Game probeGame()
{
    return gameFromJson(R"(
        "title": "Probe <i>", "scoreVariable": "score", "variables": {"score": 0},
        "inputs": [{"name": "right", "keys": ["Right", "Pad Right"]}, {"name": "fire", "keys": ["Space", "Pad X"]},
                   {"name": "win", "keys": ["W"]}, {"name": "lose", "keys": ["L"]}, {"name": "next", "keys": ["N"]},
                   {"name": "spare", "keys": ["Z"]}],
        "sounds": [{"name": "Beep", "recipe": {"sustain": 0.5}}, {"name": "Tune", "recipe": {"pitch": 220}}],
        "drawings": [{"name": "Box", "width": 40, "height": 40,
                      "parts": [{"name": "Face", "kind": "rectangle", "width": 40, "height": 40, "fill": "#ff0000"}]}],
        "types": [{"name": "Box", "drawing": "Box",
                   "behaviours": [{"kind": "move-with-keys", "right": "right", "speed": 60}],
                   "rules": [{"when": {"kind": "clicked"}, "do": [{"kind": "add", "variable": "score"}]}]}],
        "rules": [{"when": {"kind": "pressed", "input": "fire"},
                   "do": [{"kind": "add", "variable": "score", "value": 10}, {"kind": "play-sound", "sound": "Beep"}]},
                  {"when": {"kind": "pressed", "input": "win"}, "do": [{"kind": "win"}]},
                  {"when": {"kind": "pressed", "input": "lose"}, "do": [{"kind": "lose"}]}],
        "levels": [{"music": "Tune", "background": "#0000ff",
                    "rules": [{"when": {"kind": "pressed", "input": "next"}, "do": [{"kind": "next-level"}]}],
                    "layers": [{"name": "Sprites", "placements": [{"id": 1, "type": "Box", "x": 100, "y": 100}]}]},
                   {"layers": [{"name": "Sprites", "placements": [{"id": 1, "type": "Box", "x": 200, "y": 100}]}]}])");
}

std::string textOf(const Menu& menu)
{
    Names lines{menu.byline, menu.text, menu.caption};
    for (const Menu::Row& row : menu.table)
        lines.push_back(row.heading + ": " + join(row.cells, " | "));
    for (const Menu::Item& item : menu.items)
        lines.push_back(item.detail.empty() ? item.label : item.label + " / " + item.detail);
    return join(lines, "\n");
}

} // namespace brickloop
