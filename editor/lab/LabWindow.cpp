#include "editor/lab/LabWindow.h"

#include "editor/lab/CopyPanel.h"
#include "editor/lab/LabControls.h"
#include "editor/lab/Lessons.h"
#include "editor/lab/QuestionBar.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/GameStore.h"

#include <QButtonGroup>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QVBoxLayout>

namespace brickloop {

namespace {

constexpr double stallSeconds = 0.5;

/// A loop that keeps time, one that drifts, and one that races.
LabSetup comparisonOfLoops()
{
    return {.copies = {{}, {{Loop::Kind::Variable}, 0.5}, {{Loop::Kind::FlatOut}, 2}}, .jitter = 0.002};
}

} // namespace

LabWindow::LabWindow(QWidget* parent)
    : QWidget(parent, Qt::Window),
      m_topics(new QButtonGroup(this)),
      m_ownTopic(new QPushButton(tr("&Your game"))),
      m_question(new QuestionBar),
      m_charts{new Chart, new Chart, new Chart},
      m_controls(new LabControls)
{
    setWindowTitle(tr("Loop lab"));
    setAccessibleName(windowTitle());
    resize(QSize(1280, 720).boundedTo(screen()->availableSize()));

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(buildTopics());
    layout->addWidget(m_question);
    m_stage = buildStage();
    layout->addWidget(m_stage, 1);
    layout->addStretch();
    layout->addWidget(m_controls);
    connectControls();
    keepFocusOnPlay();

    // A real machine that cannot keep up slows the lab's clock, which changes no result.
    connect(&m_clock, &FrameClock::frame, this, [this](double seconds) { advance(std::min(seconds, 0.1)); });
    m_topics->button(0)->click();
}

QLayout* LabWindow::buildTopics()
{
    auto* row = new QHBoxLayout;
    const auto addTopic = [&](QPushButton* button) {
        button->setCheckable(true);
        m_topics->addButton(button, static_cast<int>(m_topics->buttons().size()));
        row->addWidget(button);
    };
    for (const Lesson& lesson : lessons()) {
        const int index = static_cast<int>(m_topics->buttons().size());
        auto* button = new QPushButton(tr("&%1. %2").arg(index + 1).arg(lesson.title));
        connect(button, &QPushButton::clicked, this, [this, index] { openLesson(index); });
        addTopic(button);
    }
    addTopic(m_ownTopic);
    m_ownTopic->setEnabled(false);
    connect(m_ownTopic, &QPushButton::clicked, this, &LabWindow::openOwnGame);

    auto* present = new QPushButton(tr("Prese&nt"));
    present->setCheckable(true);
    present->setToolTip(tr("Large games and type, one chart and no settings, for a projector. F11 fills the screen"));
    connect(present, &QPushButton::toggled, this, &LabWindow::setPresenting);
    new QShortcut(Qt::Key_F11, this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    new QShortcut(Qt::Key_Escape, this, [this, present] {
        present->setChecked(false);
        setWindowState(windowState() & ~Qt::WindowFullScreen);
    });
    row->addStretch();
    row->addWidget(present);
    return row;
}

QWidget* LabWindow::buildStage()
{
    auto* copies = new QHBoxLayout;
    for (int index = 0; index < Lab::mostCopies; ++index) {
        auto* panel = m_panels.at(index) = new CopyPanel(index);
        connect(panel, &CopyPanel::edited, this, [this, index](const CopySetup& copy) {
            editSetup([&](LabSetup& setup) { setup.copies.at(index) = copy; });
        });
        copies->addWidget(panel, 1);
    }
    auto* charts = new QHBoxLayout;
    for (Chart* chart : m_charts)
        charts->addWidget(chart, 1);

    auto* stage = new QWidget;
    m_stageLayout = new QVBoxLayout(stage);
    m_stageLayout->setContentsMargins({});
    m_stageLayout->addLayout(copies);
    m_stageLayout->addLayout(charts);
    return stage;
}

// Space presses the button that has the focus, so no click may take that from Play.
void LabWindow::keepFocusOnPlay()
{
    for (QWidget* control : findChildren<QWidget*>())
        if (control->window() == this && (control->focusPolicy() & Qt::TabFocus) != 0)
            control->setFocusPolicy(Qt::TabFocus);
    for (const QPushButton* button : findChildren<QPushButton*>())
        connect(button, &QPushButton::clicked, m_controls, qOverload<>(&QWidget::setFocus));
}

void LabWindow::connectControls()
{
    connect(m_controls, &LabControls::playToggled, this, [this] {
        if (m_lab->isFinished())
            restart();
        else
            setPlaying(!m_isPlaying);
    });
    connect(m_question, &QuestionBar::revealed, this, [this] {
        if (m_lab->now() == 0)
            setPlaying(true);
    });
    connect(m_controls, &LabControls::restartAsked, this, &LabWindow::restart);
    connect(m_controls, &LabControls::stallAsked, this, [this] {
        if (m_lab->isFinished())
            restart();
        m_lab->stall(stallSeconds);
    });
    connect(m_controls, &LabControls::measureChosen, this, &LabWindow::showCharts);
    connect(m_controls, &LabControls::jitterEdited, this,
            [this](double seconds) { editSetup([&](LabSetup& setup) { setup.jitter = seconds; }); });
    connect(m_controls, &LabControls::copyCountEdited, this,
            [this](int count) { editSetup([&](LabSetup& setup) { setup.copies.resize(count); }); });
    connect(m_controls, &LabControls::tracedTypeEdited, this, [this](const QString& name) {
        editSetup([&](LabSetup& setup) { setup.traced = fromQt(name); });
        // The frames so far hold the positions of the type that was traced before.
        restart();
    });
}

void LabWindow::setGame(const Game& game, int level, std::optional<Replay> recordedInput)
{
    m_own = OwnGame{game, {.level = level}};
    const auto stored = std::ranges::find_if(game.replays, [&](const Shared<Replay>& replay) {
        return replay->start.level == level && !replay->runs.empty();
    });
    if (recordedInput && !recordedInput->runs.empty())
        m_own->input = std::move(*recordedInput);
    else if (stored != game.replays.end())
        m_own->input = *stored;
    if (m_own->input)
        m_own->start = (*m_own->input)->start;
    m_ownTopic->setEnabled(true);
    // Without input most games stand still, which shows nothing about loops.
    if (m_own->input || m_ownTopic->isChecked())
        m_ownTopic->click();
}

void LabWindow::openLesson(int index)
{
    const Lesson lesson = lessons().at(index);
    m_controls->setPace(lesson.pace);
    m_controls->setMeasure(lesson.measure);
    m_scoreFormat = lesson.scoreFormat;
    open(beginLesson(lesson), lesson.question, lesson.answer);
}

void LabWindow::openOwnGame()
{
    m_controls->setPace(1);
    m_controls->setMeasure(Measure::Drift);
    m_scoreFormat.clear();
    const QString question =
        m_own->input ? tr("Every copy of “%1” gets the same recorded input at the same moment of game time. Under "
                          "which loops does the game still end the same way?")
                     : tr("These copies of “%1” get no input. Play-test the game, then open the lab again to give "
                          "them yours.");
    open(prepareToPlay(m_own->game).and_then([&](const std::shared_ptr<const Program>& program) {
        return Lab::begin(program, m_own->start, m_own->input, comparisonOfLoops());
    }),
         question.arg(toQt(m_own->game.title)),
         tr("Every loop that takes whole ticks with swept tests does the same sums, however fast or slowly. A variable "
            "step does other sums, and hears of a key only when its next step begins."));
}

void LabWindow::open(Result<Lab> lab, const QString& question, const QString& answer)
{
    m_lab.reset();
    if (lab) {
        m_lab = std::move(*lab);
        m_question->ask(question, answer);
        showSetup();
    } else {
        // A game may have hundreds of faults, and the studio lists them better.
        m_question->tell(tr("Mend the game, then open the lab again. The lessons work meanwhile."),
                         toQt(lab.error()).section('\n', 0, 4));
    }
    m_stage->setVisible(m_lab.has_value());
    m_controls->setVisible(m_lab.has_value());
    setPlaying(false);
    m_controls->setFocus();
}

void LabWindow::editSetup(const std::function<void(LabSetup&)>& edit)
{
    LabSetup setup = m_lab->setup();
    edit(setup);
    const bool wasFinished = m_lab->isFinished();
    m_lab->setSetup(setup);
    if (wasFinished)
        restart();
    showSetup();
}

void LabWindow::restart()
{
    m_lab->restart();
    setPlaying(true);
}

void LabWindow::setPlaying(bool isPlaying)
{
    m_isPlaying = isPlaying;
    m_controls->showPlaying(isPlaying);
    if (isPlaying && isVisible())
        m_clock.start(1 / std::min(screenRate(), 60.0));
    else
        m_clock.stop();
    if (m_lab) {
        showCopies();
        showCharts();
    }
}

void LabWindow::setPresenting(bool isPresenting)
{
    m_isPresenting = isPresenting;
    fitFont();
    for (CopyPanel* panel : m_panels)
        panel->setSettingsVisible(!isPresenting);
    m_controls->setSettingsVisible(!isPresenting);
    for (Chart* chart : m_charts)
        chart->setVisible(!isPresenting || chart == m_charts.back());
    if (m_lab)
        showSetup();
}

void LabWindow::fitFont()
{
    // An empty font inherits everything again.
    QFont large;
    // In proportion to the window, so that the games keep their share of it at any size or interface scale.
    if (m_isPresenting)
        large.setPixelSize(std::max(fontInfo().pixelSize(), std::min(width() / 64, height() / 36)));
    // Only what the class reads is enlarged, and not the teacher's buttons.
    m_question->setFont(large);
    m_stage->setFont(large);
}

void LabWindow::arrangeStage()
{
    // Two copies leave room beside them, and can then have the whole height.
    const bool isChartBeside = m_isPresenting && m_lab->copies().size() == 2;
    m_stageLayout->setDirection(isChartBeside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_stageLayout->setStretch(0, m_isPresenting && !isChartBeside ? 9 : 7);
    m_stageLayout->setStretch(1, 3);
}

void LabWindow::advance(double seconds)
{
    if (!m_isPlaying)
        return;
    m_lab->advance(seconds * m_controls->pace());
    if (m_lab->isFinished()) {
        setPlaying(false);
        return;
    }
    showCopies();
    // The charts cost more to paint than the games, and need not be as smooth.
    m_secondsSinceCharts += seconds;
    if (m_secondsSinceCharts >= 0.045)
        showCharts();
}

void LabWindow::showSetup()
{
    const std::vector<CopySetup>& copies = m_lab->setup().copies;
    for (std::size_t index = 0; index < m_panels.size(); ++index) {
        m_panels.at(index)->setVisible(index < copies.size());
        if (index < copies.size())
            m_panels.at(index)->showSetup(copies);
    }
    arrangeStage();
    m_controls->showSetup(m_lab->setup(), m_lab->game());
    showCopies();
    showCharts();
}

void LabWindow::showCopies()
{
    for (std::size_t index = 0; index < m_lab->copies().size(); ++index)
        m_panels.at(index)->showRun(*m_lab, m_scoreFormat);
}

void LabWindow::showCharts()
{
    m_secondsSinceCharts = 0;
    std::vector measures{Measure::GameTime, Measure::Accumulator, Measure::FrameTime};
    std::erase(measures, m_controls->measure());
    measures.resize(m_charts.size() - 1);
    measures.push_back(m_controls->measure());
    for (std::size_t index = 0; index < m_charts.size(); ++index)
        m_charts.at(index)->setPlot(plotOf(*m_lab, measures[index]));
}

void LabWindow::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    setPlaying(m_isPlaying);
}

void LabWindow::resizeEvent(QResizeEvent*)
{
    fitFont();
}

void LabWindow::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    m_clock.stop();
}

} // namespace brickloop
