#include "editor/app/StudioWindow.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Brickloop");
    QApplication::setApplicationName("brickloop-studio");
    QApplication::setApplicationVersion(BRICKLOOP_VERSION);
    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "Makes 2D arcade games."));
    parser.addPositionalArgument("GAME", QApplication::translate("main", "A game's folder, or a .brickloop file."),
                                 "[GAME]");
    parser.addHelpOption();
    parser.addVersionOption();
    if (!parser.parse(QApplication::arguments()) || parser.positionalArguments().size() > 1) {
        fmt::print(stderr, "{}\n{}", qPrintable(parser.errorText()), qPrintable(parser.helpText()));
        return 2;
    }
    parser.process(application);

    brickloop::StudioWindow::applySavedTheme();
    brickloop::StudioWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] { window.start(parser.positionalArguments().value(0)); });
    return QApplication::exec();
}
