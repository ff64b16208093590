#include "tests/player/PlayerDriver.h"

#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/GameStore.h"
#include "player/app/MenuPainter.h"
#include "tests/support/Suite.h"

namespace brickloop {

PlayerDriver::PlayerDriver()
{
    open({});
}

PlayerDriver::PlayerDriver(const Game& game, const QStringList& options)
{
    const QString path = folder.filePath("probe.brickloop");
    must(saveGame(game, path));
    open(QStringList{path} + options);
}

void PlayerDriver::open(const QStringList& arguments)
{
    must(window.start(must(parsePlayerOptions(QStringList{"brickloop-player"} + arguments, 60))));
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

void PlayerDriver::key(Qt::Key pressed)
{
    // QTest's own key functions run the event loop, and with it the real clock.
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, pressed, Qt::NoModifier);
        QCoreApplication::sendEvent(window.focusWidget(), &event);
    }
}

void PlayerDriver::frames(int count)
{
    for (int frame = 0; frame < count; ++frame)
        screen.runFrame(tickSeconds);
}

void PlayerDriver::choose(const QString& label)
{
    QVERIFY(screen.menu());
    const Menu menu = *screen.menu();
    const auto item =
        std::ranges::find_if(menu.items, [&](const Menu::Item& each) { return toQt(each.label).startsWith(label); });
    QVERIFY2(item != menu.items.end(), qPrintable(menuText()));
    const QRectF area = menuItemArea(menu, static_cast<int>(item - menu.items.begin()), screen.sceneRect());
    QTest::mouseClick(screen.viewport(), Qt::LeftButton, {}, screen.fromGame(area.center()));
}

QString PlayerDriver::menuText() const
{
    return screen.menu() ? toQt(textOf(*screen.menu())) : QString();
}

} // namespace brickloop
