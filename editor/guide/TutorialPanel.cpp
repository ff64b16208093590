#include "editor/guide/TutorialPanel.h"

#include "editor/tutorial/Library.h"
#include "editor/tutorial/Prose.h"
#include "editor/widgets/Dialogs.h"
#include "gamecore/paint/QtTypes.h"

#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QVBoxLayout>

namespace brickloop {

namespace {

QLabel* makeStepLabel(double scale, bool isBold)
{
    QLabel* label = makePlainLabel();
    QFont font = label->font();
    font.setPixelSize(qRound(QFontInfo(font).pixelSize() * scale));
    font.setBold(isBold);
    label->setFont(font);
    // A long word must not widen the panel.
    label->setMinimumWidth(1);
    return label;
}

QPushButton* makeStepButton(const QString& text)
{
    auto* button = new QPushButton(text);
    // A click must not take the keys from the canvas or the game.
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumHeight(2 * button->fontMetrics().height());
    return button;
}

} // namespace

TutorialPanel::TutorialPanel(Document& document, QMainWindow& window, PlayAccess play)
    : m_document(document),
      m_window(window),
      m_play(std::move(play)),
      m_tutorialTitle(makeStepLabel(1, true)),
      m_progress(new QProgressBar),
      m_stepNumber(makeStepLabel(1, false)),
      m_prose(new QScrollArea),
      m_stepTitle(makeStepLabel(1.35, true)),
      m_text(makeStepLabel(1.15, false)),
      m_status(makeStepLabel(1.15, true)),
      m_back(makeStepButton(tr("Back", "to the step before"))),
      m_next(makeStepButton({})),
      m_doIt(makeStepButton(tr("Do It for Me"))),
      m_toWriting(makeStepButton(tr("Back to Writing")))
{
    setAccessibleName(tr("Tutorial"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_prose->setFrameShape(QFrame::NoFrame);
    m_prose->setFocusPolicy(Qt::NoFocus);
    m_prose->setWidgetResizable(true);
    m_prose->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_progress->setAccessibleName(tr("Progress of the tutorial"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_stepNumber->setForegroundRole(QPalette::PlaceholderText);
    m_text->setTextFormat(Qt::RichText);
    m_text->setTextInteractionFlags(Qt::NoTextInteraction);

    QSizePolicy keepsRoom = m_doIt->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_doIt->setSizePolicy(keepsRoom);

    auto* page = new QWidget;
    auto* prose = new QVBoxLayout(page);
    prose->setContentsMargins({});
    prose->setSpacing(8);
    prose->addWidget(m_stepTitle);
    prose->addWidget(m_text);
    prose->addStretch();
    m_prose->setWidget(page);
    page->setBackgroundRole(QPalette::Base);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->setSpacing(8);
    layout->addWidget(m_tutorialTitle);
    layout->addWidget(m_progress);
    layout->addWidget(m_stepNumber);
    layout->addWidget(m_prose, 1);
    layout->addWidget(m_status);
    auto* row = new QHBoxLayout;
    row->addWidget(m_back);
    row->addWidget(m_next);
    layout->addLayout(row);
    layout->addWidget(m_doIt);
    layout->addStretch();
    layout->addWidget(m_toWriting);

    connect(m_back, &QPushButton::clicked, this, [this] { goTo(m_index - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] {
        commitTyping();
        if (m_index + 1 < std::ssize(m_tutorial.steps))
            goTo(m_index + 1);
        else
            Q_EMIT m_tutorial.draft ? writingAsked() : finished();
    });
    connect(m_doIt, &QPushButton::clicked, this, &TutorialPanel::doForMe);
    connect(m_toWriting, &QPushButton::clicked, this, &TutorialPanel::writingAsked);
    // No signal covers every way in which a control can come, go or move.
    m_pollTimer.setInterval(150);
    connect(&m_pollTimer, &QTimer::timeout, this, &TutorialPanel::refresh);
}

bool TutorialPanel::load()
{
    const Result<Tutorial> tutorial = tutorialOf(m_document.game());
    m_tutorial =
        tutorial ? *tutorial : Tutorial{.steps = {{fromQt(tr("This tutorial cannot be read")), tutorial.error()}}};
    const int count = static_cast<int>(m_tutorial.steps.size());
    const int next = m_tutorial.draft ? 0 : stepToResume(m_document.game(), m_tutorial);
    m_tutorialTitle->setText(toQt(m_tutorial.title));
    m_progress->setRange(0, count);
    m_toWriting->setVisible(m_tutorial.draft.has_value());
    goTo(std::min(next, count - 1));
    return next < count;
}

void TutorialPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    m_pollTimer.start();
}

void TutorialPanel::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    m_pollTimer.stop();
    m_highlight.show({});
}

void TutorialPanel::resizeEvent(QResizeEvent*)
{
    limitProseHeight();
}

void TutorialPanel::limitProseHeight()
{
    // High enough for most steps, so that the buttons stay under the mouse from one to the next.
    const int usual = 21 * fontMetrics().height();
    m_prose->setMaximumHeight(std::max(usual, m_prose->widget()->heightForWidth(m_prose->width())));
}

void TutorialPanel::goTo(int index)
{
    m_index = index;
    m_checkedGame.reset();
    m_hasReachedState = m_isEnteringState = false;
    m_stepNumber->setText(tr("Step %1 of %2").arg(index + 1).arg(m_tutorial.steps.size()));
    m_stepTitle->setText(toQt(current().title));
    m_text->setText((index == 0 && !m_tutorial.text.empty() ? "<i>" + proseAsHtml(m_tutorial.text) + "</i>" : "") +
                    proseAsHtml(current().text));
    m_back->setEnabled(index > 0);
    m_prose->verticalScrollBar()->setValue(0);
    limitProseHeight();
    refresh();
}

void TutorialPanel::refresh()
{
    if (m_checkedGame != m_document.committedGame()) {
        m_checkedGame = m_document.committedGame();
        const Result<CheckResult> result = checkResultOf(*m_checkedGame, current());
        m_checkResult = result.value_or(CheckResult());
        m_fault = result ? QString() : toQt(result.error());
    }
    if (m_isEnteringState)
        enterState(current().until);
    m_hasReachedState = m_hasReachedState || (m_checkResult.isMet && studioShows(current().until));
    showStatus();
    const bool isPointing = isVisible() && !(current().asksForSomething() && isStepDone());
    m_highlight.show(isPointing ? findNextControl(m_window, m_document, current().point) : std::nullopt);
}

bool TutorialPanel::studioShows(const StudioState& state) const
{
    const PlayAccess::State play = m_play.state();
    const Selection& selection = m_document.selection();
    if (!state.workspace.empty() && (play.isShown || workspaceNamed(state.workspace) != selection.workspace))
        return false;
    if (!state.type.empty() && selection.type() != state.type)
        return false;
    if (state.isRecording.value_or(m_document.isRecording()) != m_document.isRecording() ||
        m_document.view().playhead < state.playhead)
        return false;
    const bool isFarEnough = play.exists && (play.seconds >= state.seconds || play.isOver) &&
                             (state.score == 0 || play.score >= state.score);
    switch (state.play) {
    case StudioState::Play::Any: return true;
    case StudioState::Play::Playing: return isFarEnough && play.isShown && (!play.isPaused || play.isOver);
    case StudioState::Play::Paused: return isFarEnough && play.isPaused;
    case StudioState::Play::Won: return isFarEnough && play.isShown && play.isWon;
    }
    return false;
}

void TutorialPanel::showStatus()
{
    const bool asks = current().asksForSomething();
    const bool isDone = isStepDone();
    const std::optional<Shortfall>& shortfall = m_checkResult.shortfall;
    m_status->setText(!m_fault.isEmpty() ? m_fault
                      : !asks            ? QString()
                      : isDone           ? tr("✓ Done!")
                      : shortfall && shortfall->found > 0
                          ? tr("So far: %1 of %2").arg(shortfall->found).arg(shortfall->wanted)
                          : tr("Your turn."));
    m_status->setForegroundRole(!m_fault.isEmpty() ? QPalette::BrightText
                                : isDone           ? QPalette::Link
                                                   : QPalette::PlaceholderText);
    m_progress->setValue(m_index + (isDone ? 1 : 0));
    m_next->setText(m_index + 1 == std::ssize(m_tutorial.steps) ? tr("Finish") : isDone ? tr("Next") : tr("Skip"));
    const QString filled = "QPushButton { background: palette(highlight); color: palette(highlighted-text); "
                           "border: none; border-radius: 3px; font-weight: bold; }";
    if (m_next->styleSheet().isEmpty() == isDone)
        m_next->setStyleSheet(isDone ? filled : QString());
    m_doIt->setVisible(asks);
    m_doIt->setEnabled(!isDone && !m_isEnteringState);
}

void TutorialPanel::doForMe()
{
    commitTyping();
    m_document.cancel();
    Game game = m_document.game();
    Selection selection = m_document.selection();
    if (const Result<> done = doStep(m_tutorial, m_index, game, selection); !done) {
        refresh();
        m_fault = toQt(done.error());
        showStatus();
        return;
    }
    if (game != m_document.game()) {
        m_document.replace(tr("Do it for me: %1").arg(toQt(current().title)), game);
        m_document.select([&](Selection& selected) { selected = selection; });
        m_play.leave();
    }
    const StudioState& state = current().until;
    const PlayAccess::State play = m_play.state();
    const bool hasPlayedEnough =
        state.play == StudioState::Play::Paused && play.exists && play.seconds >= state.seconds;
    if (state.play != StudioState::Play::Any && !hasPlayedEnough)
        m_play.start();
    m_isEnteringState = state != StudioState();
    refresh();
}

void TutorialPanel::enterState(const StudioState& state)
{
    const PlayAccess::State play = m_play.state();
    if (state.play != StudioState::Play::Any && (!play.exists || (play.seconds < state.seconds && !play.isOver))) {
        // Unless the pupil has stopped it.
        m_isEnteringState = play.exists && !play.isPaused;
        return;
    }
    m_isEnteringState = false;
    // Nobody can score or win for the pupil, so the play-test is enough.
    m_hasReachedState = true;
    if (state.play == StudioState::Play::Playing || state.play == StudioState::Play::Won)
        return;
    const Game& game = m_document.game();
    m_document.select([&](Selection& selection) {
        if (game.type(state.type))
            selection.pickType(game, state.type);
        if ((state.isRecording == true || state.playhead > 0) && selection.storyboard < 0)
            selection.pickDrawing(std::string(selection.drawing), 0);
        selection.enter(game, workspaceNamed(state.workspace).value_or(selection.workspace));
    });
    m_document.changeView([&](ViewState& view) {
        view.isRecording = state.isRecording.value_or(view.isRecording) && m_document.storyboard();
        view.playhead = std::max(view.playhead, state.playhead);
    });
    m_play.leave();
}

} // namespace brickloop
