#include "editor/cli/Command.h"
#include "gamecore/paint/Platform.h"
#include "gamecore/storage/Languages.h"

#include <QGuiApplication>

int main(int argc, char** argv)
{
    brickloop::useOwnPlugins();
    // Drawing text needs a Qt platform, and this one needs no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "*.warning=false");
    // Only the program's name is passed on, so that Qt takes no option as its own.
    int nameOnly = 1;
    QStringList arguments;
    for (const char* argument : std::span(argv, argc))
        arguments.append(QString::fromLocal8Bit(argument));
    const QGuiApplication application(nameOnly, argv);
    // The other commands stay in English, because scripts read what they print.
    if (arguments.value(1) == "rules")
        brickloop::installLanguage();
    QTextStream out(stdout);
    QTextStream err(stderr);
    return brickloop::runCommandLine(arguments, out, err);
}
