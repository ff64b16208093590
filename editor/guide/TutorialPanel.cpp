#include "editor/guide/TutorialPanel.h"

#include "editor/tutorial/Library.h"
#include "editor/tutorial/Prose.h"
#include "editor/widgets/Dialogs.h"
#include "gamecore/paint/QtTypes.h"

#include <QProgressBar>
#include <QPushButton>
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
      m_name(makeStepLabel(1, true)),
      m_progress(new QProgressBar),
      m_count(makeStepLabel(1, false)),
      m_title(makeStepLabel(1.35, true)),
      m_text(makeStepLabel(1.15, false)),
      m_status(makeStepLabel(1.15, true)),
      m_back(makeStepButton(tr("Back", "to the step before"))),
      m_next(makeStepButton({})),
      m_doIt(makeStepButton(tr("Do It for Me"))),
      m_toWriting(makeStepButton(tr("Back to Writing")))
{
    setAccessibleName(tr("Tutorial"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_progress->setAccessibleName(tr("Progress of the tutorial"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_count->setForegroundRole(QPalette::PlaceholderText);
    m_text->setTextFormat(Qt::RichText);
    m_text->setTextInteractionFlags(Qt::NoTextInteraction);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->setSpacing(8);
    layout->addWidget(m_name);
    layout->addWidget(m_progress);
    layout->addWidget(m_count);
    // High enough for most steps, so that the buttons stay under the mouse from one to the next.
    auto* prose = new QVBoxLayout;
    prose->setSpacing(8);
    prose->addWidget(m_title);
    prose->addWidget(m_text);
    prose->addStretch();
    auto* room = new QHBoxLayout;
    room->setSpacing(0);
    room->addSpacerItem(new QSpacerItem(0, 21 * fontMetrics().height(), QSizePolicy::Fixed, QSizePolicy::Minimum));
    room->addLayout(prose);
    layout->addLayout(room);
    layout->addWidget(m_status);
    auto* row = new QHBoxLayout;
    row->addWidget(m_back);
    row->addWidget(m_next);
    layout->addLayout(row);
    layout->addWidget(m_doIt);
    layout->addStretch(1);
    layout->addWidget(m_toWriting);
    setWidget(page);
    page->setBackgroundRole(QPalette::Base);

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
    // Controls come, go and move with no signal that tells of all of it.
    m_looking.setInterval(150);
    connect(&m_looking, &QTimer::timeout, this, &TutorialPanel::look);
}

bool TutorialPanel::load()
{
    const Result<Tutorial> tutorial = tutorialOf(m_document.game());
    m_tutorial =
        tutorial ? *tutorial : Tutorial{.steps = {{fromQt(tr("This tutorial cannot be read")), tutorial.error()}}};
    const int count = static_cast<int>(m_tutorial.steps.size());
    const int next = m_tutorial.draft ? 0 : stepToResume(m_document.game(), m_tutorial);
    m_name->setText(toQt(m_tutorial.title));
    m_progress->setRange(0, count);
    m_toWriting->setVisible(m_tutorial.draft.has_value());
    goTo(std::min(next, count - 1));
    return next < count;
}

void TutorialPanel::showEvent(QShowEvent* event)
{
    QScrollArea::showEvent(event);
    m_looking.start();
}

void TutorialPanel::hideEvent(QHideEvent* event)
{
    QScrollArea::hideEvent(event);
    m_looking.stop();
    m_highlight.show({});
}

void TutorialPanel::goTo(int index)
{
    m_index = index;
    m_checked.reset();
    m_hasSeen = m_isBringingAbout = false;
    m_count->setText(tr("Step %1 of %2").arg(index + 1).arg(m_tutorial.steps.size()));
    m_title->setText(toQt(current().title));
    m_text->setText((index == 0 && !m_tutorial.text.empty() ? "<i>" + proseAsHtml(m_tutorial.text) + "</i>" : "") +
                    proseAsHtml(current().text));
    m_back->setEnabled(index > 0);
    verticalScrollBar()->setValue(0);
    look();
}

void TutorialPanel::look()
{
    if (m_checked != m_document.committedGame()) {
        m_checked = m_document.committedGame();
        const Result<Standing> standing = standingOf(*m_checked, current());
        m_standing = standing.value_or(Standing());
        m_fault = standing ? QString() : toQt(standing.error());
    }
    if (m_isBringingAbout)
        bringAbout(current().until);
    m_hasSeen = m_hasSeen || (m_standing.isMet && sees(current().until));
    showStanding();
    const bool isPointing = isVisible() && !(current().asksForSomething() && isStepDone());
    m_highlight.show(isPointing ? findNextControl(m_window, m_document, current().point) : std::nullopt);
}

bool TutorialPanel::sees(const Sight& sight) const
{
    const PlayAccess::State play = m_play.state();
    const Selection& selection = m_document.selection();
    if (!sight.workspace.empty() && (play.isShown || workspaceNamed(sight.workspace) != selection.workspace))
        return false;
    if (!sight.type.empty() && selection.type() != sight.type)
        return false;
    if (sight.isRecording.value_or(m_document.isRecording()) != m_document.isRecording() ||
        m_document.view().playhead < sight.playhead)
        return false;
    const bool isFarEnough = play.exists && (play.seconds >= sight.seconds || play.isOver) &&
                             (sight.score == 0 || play.score >= sight.score);
    switch (sight.play) {
    case Sight::Play::Any: return true;
    case Sight::Play::Playing: return isFarEnough && play.isShown && (!play.isPaused || play.isOver);
    case Sight::Play::Paused: return isFarEnough && play.isPaused;
    case Sight::Play::Won: return isFarEnough && play.isShown && play.isWon;
    }
    return false;
}

void TutorialPanel::showStanding()
{
    const bool asks = current().asksForSomething();
    const bool isDone = isStepDone();
    const std::optional<Shortfall>& shortfall = m_standing.shortfall;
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
    m_doIt->setEnabled(!isDone && !m_isBringingAbout);
}

void TutorialPanel::doForMe()
{
    commitTyping();
    m_document.cancel();
    Game game = m_document.game();
    Selection selection = m_document.selection();
    if (const Result<> done = doStep(m_tutorial, m_index, game, selection); !done) {
        look();
        m_fault = toQt(done.error());
        showStanding();
        return;
    }
    if (game != m_document.game()) {
        m_document.replace(tr("Do it for me: %1").arg(toQt(current().title)), game);
        m_document.select([&](Selection& selected) { selected = selection; });
        m_play.leave();
    }
    const Sight& sight = current().until;
    const PlayAccess::State play = m_play.state();
    const bool hasPlayedEnough = sight.play == Sight::Play::Paused && play.exists && play.seconds >= sight.seconds;
    if (sight.play != Sight::Play::Any && !hasPlayedEnough)
        m_play.start();
    m_isBringingAbout = sight != Sight();
    look();
}

void TutorialPanel::bringAbout(const Sight& sight)
{
    const PlayAccess::State play = m_play.state();
    if (sight.play != Sight::Play::Any && (!play.exists || (play.seconds < sight.seconds && !play.isOver))) {
        // Unless the pupil has stopped it.
        m_isBringingAbout = play.exists && !play.isPaused;
        return;
    }
    m_isBringingAbout = false;
    // Nobody can score or win for the pupil, so the play-test is enough.
    m_hasSeen = true;
    if (sight.play == Sight::Play::Playing || sight.play == Sight::Play::Won)
        return;
    const Game& game = m_document.game();
    m_document.select([&](Selection& selection) {
        if (game.type(sight.type))
            selection.pickType(game, sight.type);
        if ((sight.isRecording == true || sight.playhead > 0) && selection.storyboard < 0)
            selection.pickDrawing(std::string(selection.drawing), 0);
        selection.enter(game, workspaceNamed(sight.workspace).value_or(selection.workspace));
    });
    m_document.changeView([&](ViewState& view) {
        view.isRecording = sight.isRecording.value_or(view.isRecording) && m_document.storyboard();
        view.playhead = std::max(view.playhead, sight.playhead);
    });
    m_play.leave();
}

} // namespace brickloop
