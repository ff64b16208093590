#include "player/app/DesktopHost.h"

#include "gamecore/paint/QtTypes.h"
#include "gamecore/screens/GameRecord.h"

#include <QDate>
#include <QRandomGenerator>
#include <QWidget>

namespace brickloop {

std::string DesktopHost::read(const std::string& key) const
{
    m_store.sync();
    return fromQt(m_store.value(toQt(key)).toString());
}

void DesktopHost::write(const std::string& key, const std::string& value)
{
    if (read(key) == value)
        return;
    m_store.setValue(toQt(key), toQt(value));
    m_store.sync();
}

std::vector<HighScore> DesktopHost::legacyScores(const std::string& id) const
{
    QSettings settings;
    std::vector<HighScore> scores;
    const int count = std::min(GameRecord::keptScores, settings.beginReadArray("scores-" + toQt(id)));
    for (int index = 0; index < count; ++index) {
        settings.setArrayIndex(index);
        scores.push_back({settings.value("score").toDouble(), fromQt(settings.value("date").toString())});
    }
    return scores;
}

std::string DesktopHost::today() const
{
    return fromQt(QDate::currentDate().toString(Qt::ISODate));
}

int DesktopHost::newSeed()
{
    return QRandomGenerator::global()->bounded(1'000'000);
}

std::optional<bool> DesktopHost::isFullScreen() const
{
    return m_view.window()->isFullScreen();
}

void DesktopHost::toggleFullScreen()
{
    m_view.window()->setWindowState(m_view.window()->windowState() ^ Qt::WindowFullScreen);
}

} // namespace brickloop
