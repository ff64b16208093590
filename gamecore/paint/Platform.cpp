#include "gamecore/paint/Platform.h"

#include <QDir>
#include <QGuiApplication>

namespace brickloop {

void useOwnPlugins()
{
    // Qt cannot tell the program's folder before there is an application.
    const QFileInfo program(QFileInfo("/proc/self/exe").canonicalFilePath());
    if (program.exists() && program.dir().exists("qt.conf"))
        for (const char* name : {"QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH", "QT_QPA_PLATFORMTHEME"})
            qunsetenv(name);
}

bool openDisplay([[maybe_unused]] std::span<char*> arguments, const std::function<void()>& makeApplication)
{
    useOwnPlugins();
#ifdef Q_OS_LINUX
    constexpr auto variable = "QT_QPA_PLATFORM";
    const QByteArray asked = qgetenv(variable);
    const bool mayBeOffscreen =
        asked.toLower().contains("offscreen") ||
        std::ranges::any_of(arguments, [](std::string_view argument) { return argument.ends_with("-platform"); });
    QByteArray platforms = asked;
    if (asked.isEmpty() && !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        platforms += ";wayland";
    if (!qEnvironmentVariableIsEmpty("DISPLAY"))
        platforms += ";xcb";
    qputenv(variable, platforms + ";offscreen");
    makeApplication();
    // Programs that this one starts make their own choice.
    if (asked.isEmpty())
        qunsetenv(variable);
    else
        qputenv(variable, asked);
    return mayBeOffscreen || QGuiApplication::platformName() != "offscreen";
#else
    makeApplication();
    return true;
#endif
}

} // namespace brickloop
