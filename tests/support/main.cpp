#include "tests/support/Suite.h"

#include <QApplication>
#include <QTemporaryDir>
/// Runs the suite that the first argument names; the other arguments are QtTest's.
int main(int argc, char** argv)
{
    // Tests need no display, sound card or printer, and leave the user's settings alone.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("PULSE_SERVER", "unix:" + home.filePath("sound-server").toUtf8());
    qputenv("CUPS_SERVER", home.filePath("print-server").toUtf8());
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    qputenv("LANGUAGE", "en");
    // Property tests repeat exactly, unless the caller asks for another seed.
    if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Brickloop");
    const auto suite = brickloop::suites().find(QApplication::arguments().value(1));
    if (suite != brickloop::suites().end())
        return suite->second(QApplication::arguments().mid(1));
    qWarning("Name one of these suites:");
    for (const auto& [name, run] : brickloop::suites())
        qWarning("  %s", qPrintable(name));
    return 2;
}
