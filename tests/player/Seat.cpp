#include "tests/player/Seat.h"

#include "gamecore/storage/GameStore.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

namespace brickloop {

Game probeGame()
{
    return gameFromJson(R"(
        "title": "Probe <i>", "scoreVariable": "score", "variables": {"score": 0},
        "inputs": [{"name": "right", "keys": ["Right", "Pad Right"]}, {"name": "fire", "keys": ["Space", "Pad X"]},
                   {"name": "win", "keys": ["W"]}, {"name": "lose", "keys": ["L"]}],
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
                    "layers": [{"name": "Sprites", "placements": [{"id": 1, "type": "Box", "x": 100, "y": 100}]}]},
                   {"layers": [{"name": "Sprites", "placements": [{"id": 1, "type": "Box", "x": 200, "y": 100}]}]}])");
}

Seat::Seat()
{
    open({});
}

Seat::Seat(const Game& game, const QStringList& options)
{
    const QString path = folder.filePath("probe.brickloop");
    must(saveGame(game, path));
    open(QStringList{path} + options);
}

void Seat::open(const QStringList& arguments)
{
    must(window.start(must(parsePlayerOptions(QStringList{"brickloop-player"} + arguments, 60))));
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

void Seat::key(Qt::Key pressed)
{
    // QTest's own key functions run the event loop, and with it the real clock.
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, pressed, Qt::NoModifier);
        QCoreApplication::sendEvent(window.focusWidget(), &event);
    }
}

void Seat::frames(int count)
{
    for (int frame = 0; frame < count; ++frame)
        screen.runFrame(tickSeconds);
}

void Seat::choose(const QString& label)
{
    const Menu menu = screen.menu().value();
    const auto item =
        std::ranges::find_if(menu.items, [&](const Menu::Item& each) { return each.label.startsWith(label); });
    QVERIFY2(item != menu.items.end(), qPrintable(menuText()));
    const QRectF area = menu.itemArea(static_cast<int>(item - menu.items.begin()), screen.sceneRect());
    QTest::mouseClick(screen.viewport(), Qt::LeftButton, {}, screen.fromGame(area.center()));
}

QString Seat::menuText() const
{
    const Menu menu = screen.menu().value_or(Menu());
    QStringList lines{menu.text};
    for (const Menu::Row& row : menu.table)
        lines.append(row.left + ": " + row.right);
    for (const Menu::Item& item : menu.items)
        lines.append(item.label);
    return lines.join('\n');
}

} // namespace brickloop
