#include "editor/app/Preferences.h"

#include "editor/document/Translate.h"
#include "editor/widgets/Commands.h"
#include "editor/widgets/Dialogs.h"
#include "gamecore/storage/Languages.h"
#include "player/runtime/Theme.h"

#include <QActionGroup>
#include <QMenu>
#include <QScreen>
#include <QSettings>

namespace brickloop {

namespace {

constexpr auto lightThemeKey = "studio/lightTheme";
constexpr auto scaleKey = "studio/scale";
constexpr std::array scalePercents{100, 125, 150, 175, 200};

int savedScale()
{
    return std::clamp(QSettings().value(scaleKey).toInt(), scalePercents.front(), scalePercents.back());
}

void addScales(QMenu* menu, QWidget* window, const std::function<void()>& changed)
{
    auto* group = new QActionGroup(menu);
    const int running = savedScale();
    for (const int percent : scalePercents) {
        QAction* action = addToggle(menu, {tr("Size %1%").arg(percent)}, percent == running, [percent, changed](bool) {
            QSettings().setValue(scaleKey, percent);
            changed();
        });
        group->addAction(action);
        // A scale at which the window would not fit the screen is disabled.
        QObject::connect(menu, &QMenu::aboutToShow, action, [=] {
            const QSize needed = window->minimumSizeHint() * percent / running;
            action->setEnabled(percent <= running || needed == needed.boundedTo(window->screen()->availableSize()));
        });
    }
}

void addLanguages(QMenu* menu, const std::function<void()>& changed, const std::function<void()>& explain)
{
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& name, const QString& code) {
        group->addAction(addToggle(menu, {name}, code == chosenLanguage(), [code, changed](bool) {
            chooseLanguage(code);
            changed();
        }));
    };
    add(tr("The System's Language"), {});
    // Qt's own names carry a country, as in "American English".
    const QMap<QString, QString> plainNames{{"en", "English"}, {"es", "Español"}};
    for (const QString& code : languages())
        add(plainNames.value(code, QLocale(code).nativeLanguageName()), code);
    menu->addSeparator();
    addCommand(menu, {tr("Translated by models; no native speaker has checked")}, explain);
}

} // namespace

void applySavedScale()
{
    // A studio that restarts passes its environment on, so the desktop's own factor is kept in another variable.
    constexpr auto inherited = "BRICKLOOP_DESKTOP_SCALE";
    if (!qEnvironmentVariableIsSet(inherited))
        qputenv(inherited, qEnvironmentVariable("QT_SCALE_FACTOR", "1").toUtf8());
    qputenv("QT_SCALE_FACTOR", QByteArray::number(qgetenv(inherited).toDouble() * savedScale() / 100));
}

void applySavedTheme()
{
    applyTheme(QSettings().value(lightThemeKey).toBool() ? Theme::Light : Theme::Dark);
}

void addPreferences(QMenu* menu, QWidget* window, const std::function<void()>& restart,
                    const std::function<void()>& explainLanguages)
{
    addToggle(menu, {tr("Light Theme")}, QSettings().value(lightThemeKey).toBool(), [](bool isLight) {
        QSettings().setValue(lightThemeKey, isLight);
        applySavedTheme();
    });
    const auto offerRestart = [window, restart] {
        if (ask(window, tr("The change shows when Brickloop starts again."), {}, {tr("Restart Now"), tr("Later")}) == 0)
            restart();
    };
    addScales(menu->addMenu(tr("Size of the Interface")), window, offerRestart);
    addLanguages(menu->addMenu(tr("Language")), offerRestart, explainLanguages);
}

} // namespace brickloop
