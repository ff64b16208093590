#pragma once

#include "editor/document/Document.h"
#include "editor/guide/Highlight.h"
#include "editor/tutorial/Following.h"

#include <QScrollArea>
#include <QTimer>

class QLabel;
class QProgressBar;
class QPushButton;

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
class TutorialPanel : public QScrollArea {
    Q_OBJECT
public:
    TutorialPanel(Document& document, QMainWindow& window, PlayAccess play);

    /// Reads the game's tutorial, and goes to where the game has got in it. False if that is past the last check.
    bool load();
    int step() const { return m_index; }
    bool isStepDone() const { return m_standing.isMet && m_hasSeen; }

Q_SIGNALS:
    void finished();
    /// By an author who is trying it.
    void writingAsked();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    const TutorialStep& current() const { return m_tutorial.steps.at(m_index); }
    void goTo(int index);
    /// Looks at the game and the studio again.
    void look();
    bool sees(const Sight& sight) const;
    void showStanding();
    void doForMe();
    void bringAbout(const Sight& sight);

    Document& m_document;
    QMainWindow& m_window;
    PlayAccess m_play;
    /// Always has a step: a tutorial that cannot be read is shown as one that says why.
    Tutorial m_tutorial{.steps = {TutorialStep()}};
    int m_index = 0;
    /// What `m_standing` is about.
    std::optional<Game> m_checked;
    Standing m_standing;
    /// Stays true for the step, since a play-test ends.
    bool m_hasSeen = false;
    /// "Do it for me" waits for a play-test to get far enough.
    bool m_isBringingAbout = false;
    QString m_fault;
    QTimer m_looking;
    Highlight m_highlight;

    QLabel* m_name;
    QProgressBar* m_progress;
    QLabel* m_count;
    QLabel* m_title;
    QLabel* m_text;
    QLabel* m_status;
    QPushButton* m_back;
    QPushButton* m_next;
    QPushButton* m_doIt;
    QPushButton* m_toWriting;
};

} // namespace brickloop
