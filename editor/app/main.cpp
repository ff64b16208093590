#include "editor/app/Preferences.h"
#include "editor/app/StudioWindow.h"
#include "gamecore/paint/Platform.h"
#include "gamecore/storage/Languages.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    QApplication::setOrganizationName("Brickloop");
    QApplication::setApplicationName("brickloop-studio");
    brickloop::applySavedScale();
    std::optional<QApplication> application;
    const bool canShow =
        brickloop::openDisplay({argv, static_cast<std::size_t>(argc)}, [&] { application.emplace(argc, argv); });
    brickloop::installLanguage();
    QApplication::setApplicationVersion(BRICKLOOP_VERSION);
    QCommandLineParser parser;
    parser.setApplicationDescription("Makes 2D arcade games.");
    parser.addPositionalArgument("GAME", "A game's folder, or a .brickloop file.", "[GAME]");
    parser.addHelpOption();
    parser.addVersionOption();
    if (!parser.parse(QApplication::arguments()) || parser.positionalArguments().size() > 1) {
        fmt::print(stderr, "{}\n{}", qPrintable(parser.errorText()), qPrintable(parser.helpText()));
        return 2;
    }
    parser.process(*application);
    if (!canShow) {
        fmt::print(stderr, "brickloop-studio: There is no display to open on. The command “brickloop” needs none.\n");
        return 1;
    }

    brickloop::applySavedTheme();
    brickloop::StudioWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] { window.start(parser.positionalArguments().value(0)); });
    return QApplication::exec();
}
