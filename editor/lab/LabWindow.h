#pragma once

#include "gamecore/playback/Lab.h"
#include "player/runtime/FrameClock.h"

#include <QWidget>

#include <array>

class QButtonGroup;
class QBoxLayout;
class QPushButton;

namespace brickloop {

class Chart;
class CopyPanel;
class LabControls;
class QuestionBar;

/// The loop lab: copies of a lesson's game, or of the user's, side by side under different loops.
/// It uses no processor time while it is hidden, paused or finished.
class LabWindow : public QWidget {
    Q_OBJECT

public:
    /// A window of its own even with a parent. It opens on the first lesson. Every topic opens paused.
    explicit LabWindow(QWidget* parent = nullptr);

    /// Offers the game beside the lessons, and turns to it if it has input. Recorded input starts where it was
    /// recorded. With none, the game starts on `level`, from 0, with the input of any stored replay of that level.
    void setGame(const Game& game, int level, std::optional<Replay> recordedInput);

    /// Lets real time pass, as the window's own clock does while it plays.
    void advance(double seconds);
    /// Null when the game cannot be played.
    const Lab* lab() const { return m_lab ? &*m_lab : nullptr; }
    bool isRunning() const { return m_clock.isRunning(); }

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct OwnGame {
        Game game;
        Start start;
        std::optional<Shared<Replay>> input;
    };

    QLayout* buildTopics();
    QWidget* buildStage();
    void connectControls();
    void keepFocusOnPlay();
    void openLesson(int index);
    void openOwnGame();
    void open(Result<Lab> lab, const QString& question, const QString& answer);
    void editSetup(const std::function<void(LabSetup&)>& edit);
    void restart();
    void setPlaying(bool isPlaying);
    void setPresenting(bool isPresenting);
    void fitFont();
    void arrangeStage();
    void showSetup();
    void showCopies();
    void showCharts();

    std::optional<OwnGame> m_own;
    std::optional<Lab> m_lab;
    FrameClock m_clock;
    /// The open lesson's; empty for the user's game.
    QString m_scoreFormat;
    bool m_isPlaying = false;
    bool m_isPresenting = false;
    double m_secondsSinceCharts = 0;

    QButtonGroup* m_topics;
    QPushButton* m_ownTopic;
    QuestionBar* m_question;
    QWidget* m_stage = nullptr;
    /// Holds the row of copies and the row of charts.
    QBoxLayout* m_stageLayout = nullptr;
    std::array<CopyPanel*, Lab::mostCopies> m_panels{};
    /// The last is the chosen one, which alone is presented.
    std::array<Chart*, 3> m_charts;
    LabControls* m_controls;
};

} // namespace brickloop
