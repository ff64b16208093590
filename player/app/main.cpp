#include "gamecore/paint/Platform.h"
#include "gamecore/storage/Languages.h"
#include "player/app/PlayerWindow.h"
#include "player/runtime/Theme.h"

#include <QApplication>

#include <cstdio>

int main(int argc, char** argv)
{
    using namespace brickloop;
    std::optional<QApplication> application;
    const bool canShow = openDisplay({argv, static_cast<std::size_t>(argc)}, [&] { application.emplace(argc, argv); });
    QApplication::setOrganizationName("Brickloop");
    QApplication::setApplicationName("Player");
    installLanguage();
    const auto refuse = [](const std::string& cause, int status) {
        fmt::print(stderr, "brickloop-player: {}\n", cause);
        return status;
    };

    const Result<PlayerOptions> options = parsePlayerOptions(QApplication::arguments(), canShow ? screenRate() : 60);
    if (!options)
        return refuse(options.error(), 2);
    if (!options->help.isEmpty()) {
        fmt::print("{}", options->help.toStdString());
        return 0;
    }
    if (!canShow)
        return refuse(localized("There is no display to play on. “brickloop run” plays a game without one."), 1);
    applyTheme(Theme::Dark);
    if (!options->windowIcon.isEmpty())
        QApplication::setWindowIcon(QIcon(options->windowIcon));
    PlayerWindow window;
    if (const Result<> started = window.start(*options); !started)
        return refuse(started.error(), 1);
    window.show();
    QApplication::exec();

    const World* world = window.gameScreen().world();
    if (world && options->printsStats)
        fmt::print("{}", window.gameScreen().stats().json(*world).toStdString());
    return world && !world->fault.empty() ? refuse(world->fault, 1) : 0;
}
