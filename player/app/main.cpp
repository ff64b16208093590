#include "player/app/PlayerWindow.h"
#include "player/runtime/Theme.h"

#include <QApplication>

#include <cstdio>

namespace {

/// Without a display QApplication aborts, before it could show help or say what is wrong.
bool hasDisplay(std::span<char*> arguments)
{
#ifdef Q_OS_LINUX
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty) ||
           std::ranges::any_of(arguments, [](std::string_view argument) { return argument.ends_with("-platform"); });
#else
    return true;
#endif
}

} // namespace

int main(int argc, char** argv)
{
    using namespace brickloop;
    const bool canShow = hasDisplay({argv, static_cast<std::size_t>(argc)});
    const std::unique_ptr<QCoreApplication> application =
        canShow ? std::make_unique<QApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    QApplication::setOrganizationName("Brickloop");
    QApplication::setApplicationName("Player");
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
        return refuse("There is no display to play on. “brickloop run” plays a game without one.", 1);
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
