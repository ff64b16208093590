#pragma once

#include "editor/guide/TutorialPanel.h"
#include "tests/studio/Studio.h"

namespace brickloop {

/// A studio whose user follows a tutorial.
class Pupil : public Studio {
public:
    /// Starts a built-in one from the Help menu.
    explicit Pupil(const std::string& builtIn);
    /// Opens a game.
    explicit Pupil(const Game& game) : Studio(game) {}
    explicit Pupil(const QString& path) : Studio(path) {}

    /// Null unless it shows.
    TutorialPanel* panel() { return find<TutorialPanel>(); }
    /// In the window. Empty while nothing is pointed at.
    QRect ring();
    // Each waits for the ring to be round it.
    bool pointsAt(const QWidget* widget) { return pointsAt(widget, widget->rect()); }
    bool pointsAt(const QWidget* widget, const QRect& part);
    bool pointsAtField(const QString& name);
    bool pointsAtItem(const QString& list, const QString& text);
    bool noticesDone();

    /// The step must have this title, point at something and not be done; after the work it must be. Then it goes on,
    /// and takes the step's picture first. It does nothing once the test has failed.
    void follow(const QString& title, const std::function<void()>& work);
    /// A step that asks for nothing.
    void read(const QString& title);
    void next();

    /// Clicks a button that opens a list, takes the best match, and types the first setting.
    void add(const QString& button, const QString& search, const QString& setting = {});
    void clickTab(const QString& name);
    /// Clicks Play, at four times the speed.
    void play();
};

/// Fails the test unless the game is what the built-in tutorial promises, and can be won.
void verifyFinishedGame(const std::string& tutorial, const Game& game);

} // namespace brickloop
