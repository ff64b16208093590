#pragma once

#include "editor/document/Document.h"
#include "editor/guide/Highlight.h"
#include "editor/tutorial/Following.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QScrollArea;

namespace brickloop {

/// What a tutorial may know of the play-test, and do with it.
struct PlayAccess {
    struct State {
        bool exists = false;
        /// In place of the selected workspace.
        bool isShown = false;
        bool isPaused = false;
        bool isOver = false;
        bool isWon = false;
        double seconds = 0;
        double score = 0;
    };

    std::function<State()> state;
    std::function<void()> start;
    /// Pauses it, and shows the selected workspace.
    std::function<void()> leave;
};

/// Leads through the game's tutorial, a step at a time.
class TutorialPanel : public QWidget {
    Q_OBJECT
public:
    TutorialPanel(Document& document, QMainWindow& window, PlayAccess play);

    /// Reads the game's tutorial, and goes to where the game has got in it. False if that is past the last check.
    bool load();
    int step() const { return m_index; }
    bool isStepDone() const { return m_checkResult.isMet && m_hasReachedState; }

Q_SIGNALS:
    void finished();
    /// An author who is trying the tutorial wants to go back to writing it.
    void writingAsked();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    const TutorialStep& current() const { return m_tutorial.steps.at(m_index); }
    void goTo(int index);
    void limitProseHeight();
    /// Checks the game and the studio again, and moves the ring.
    void refresh();
    bool studioShows(const StudioState& state) const;
    void showStatus();
    void doForMe();
    /// Puts the studio in that state, once the play-test that it may ask for has got far enough.
    void enterState(const StudioState& state);

    Document& m_document;
    QMainWindow& m_window;
    PlayAccess m_play;
    /// Always has a step: a tutorial that cannot be read is shown as one that says why.
    Tutorial m_tutorial{.steps = {TutorialStep()}};
    int m_index = 0;
    /// The game that was last checked.
    std::optional<Game> m_checkedGame;
    CheckResult m_checkResult;
    /// The studio has been in the step's `until`. It stays true, since a play-test ends.
    bool m_hasReachedState = false;
    /// "Do it for me" waits for a play-test to get far enough.
    bool m_isEnteringState = false;
    QString m_fault;
    QTimer m_pollTimer;
    Highlight m_highlight;

    QLabel* m_tutorialTitle;
    QProgressBar* m_progress;
    QLabel* m_stepNumber;
    /// Only the step's words scroll, so that the buttons stay in view.
    QScrollArea* m_prose;
    QLabel* m_stepTitle;
    QLabel* m_text;
    QLabel* m_status;
    QPushButton* m_back;
    QPushButton* m_next;
    QPushButton* m_doIt;
    QPushButton* m_toWriting;
};

} // namespace brickloop
