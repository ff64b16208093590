#pragma once

#include "editor/playtest/PlayTest.h"
#include "gamecore/playback/EventLines.h"

#include <QListWidget>

namespace brickloop {

/// The events of the tick shown, each with the rules that fired or refused. Choosing a line goes to its rule.
/// It shows only while the play-test `showsEvents`.
class EventList : public QListWidget {
    Q_OBJECT
public:
    EventList(PlayTest& test, QWidget* parent);

protected:
    void changeEvent(QEvent* event) override;

private:
    void follow();
    void fill();

    PlayTest& m_test;
    std::vector<EventLine> m_lines;
};

} // namespace brickloop
