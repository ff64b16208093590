#include "editor/autopilot/AutopilotPanel.h"

#include "editor/autopilot/DifficultyChart.h"
#include "editor/autopilot/ReportOverlay.h"
#include "editor/fields/Form.h"
#include "editor/widgets/Commands.h"
#include "editor/widgets/Dialogs.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QProgressBar>
#include <QToolButton>

#include <span>

namespace brickloop {

AutopilotPanel::AutopilotPanel(Document& document, LevelTester& tester, Canvas& canvas)
    : m_document(document),
      m_tester(tester),
      m_canvas(canvas),
      m_menu(new QMenu(tr("Autopilot"), this)),
      m_bar(makeToolBar(tr("Autopilot"), 16)),
      m_summary(makePlainLabel()),
      m_progress(new QProgressBar),
      m_verdict(new Form(document, [this](FormContent& content) { describeVerdict(content); })),
      m_difficulty(new Form(document, [this](FormContent& content) { describeDifficulty(content); })),
      m_options(new Form(document, [this](FormContent& content) { describeOptions(content); })),
      m_missedColumn(new QWidget),
      m_missedHeading(makePlainLabel()),
      m_missed(new QListWidget),
      m_chart(new DifficultyChart(document, tester))
{
    setAccessibleName(tr("Autopilot"));
    addCommands();
    addProgress();
    addSwitches();
    addColumns();
    connect(&document, &Document::changed, this, &AutopilotPanel::follow);
    connect(&document, &Document::wasReset, this, &QWidget::hide);
    connect(&tester, &LevelTester::changed, this, [this] {
        follow();
        showProgress();
        m_verdict->refresh();
        m_difficulty->refresh();
    });
    hide();
}

void AutopilotPanel::addCommands()
{
    m_testCommands = {addCommand(m_bar, {tr("Test This Level"), "autopilot", Qt::CTRL | Qt::Key_T},
                                 [this] { startTest([this] { m_tester.test({m_document.selection().level}); }); }),
                      addCommand(m_bar, {tr("Test All Levels"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_T},
                                 [this] { startTest([this] { m_tester.testAll(); }); })};
    for (QAction* command : m_testCommands)
        addLabelled(m_bar, command);
    addCommand(m_menu, {tr("Show the Autopilot's Panel")}, [this] { open(); });
    m_cancel = addCommand(m_menu, {tr("Cancel Testing"), "stop"}, [this] { m_tester.cancel(); });
    m_cancel->setIconText(tr("Cancel"));
}

void AutopilotPanel::addProgress()
{
    m_summary->setWordWrap(false);
    m_summary->setContentsMargins(8, 0, 0, 0);
    m_summary->setForegroundRole(QPalette::PlaceholderText);
    m_progress->setAccessibleName(tr("Progress of the test"));
    m_progress->setRange(0, 1000);
    for (QWidget* widget : QWidgetList{m_summary, m_progress}) {
        widget->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        widget->setMinimumWidth(1);
    }
    m_whileIdle = m_bar->addWidget(m_summary);
    m_whileBusy = {m_bar->addWidget(m_progress), m_cancel};
    addLabelled(m_bar, m_cancel);
    m_progressTimer.setInterval(100);
    connect(&m_progressTimer, &QTimer::timeout, this, &AutopilotPanel::showProgress);
}

void AutopilotPanel::addSwitches()
{
    m_overlay =
        addToggle(m_menu, {tr("Show the Test's Overlay"), "shown"}, true, [this](bool) { m_canvas.invalidate(); });
    m_overlay->setIconText(tr("Overlay"));
    QAction* retest = addToggle(m_menu, {tr("Retest After Each Pause in Editing"), "loop"}, m_tester.retests(),
                                [this](bool isOn) { m_tester.setRetests(isOn); });
    retest->setIconText(tr("Retest"));
    QAction* options = addToggle(m_bar, {tr("Options"), "game"}, false, [this](bool isOn) {
        m_options->setVisible(isOn);
        follow();
    });
    m_switches = {m_overlay, retest, options};
    for (QAction* action : m_switches)
        addLabelled(m_bar, action);
    addCommand(m_bar, {tr("Close the Autopilot's Panel"), "close"}, [this] { hide(); });
}

void AutopilotPanel::addColumns()
{
    QFont bold = font();
    bold.setBold(true);
    m_missedHeading->setFont(bold);
    m_missedHeading->setWordWrap(false);
    m_missed->setAccessibleName(tr("Never reached"));
    m_missed->setFrameShape(QFrame::NoFrame);
    m_missed->setUniformItemSizes(true);
    m_missed->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* missed = new QVBoxLayout(m_missedColumn);
    missed->setContentsMargins(8, 9, 4, 4);
    missed->addWidget(m_missedHeading);
    missed->addWidget(m_missed);
    connect(m_missed, &QListWidget::currentRowChanged, this, &AutopilotPanel::highlightMissed);
    connect(m_missed, &QListWidget::itemClicked, this, [this] { highlightMissed(m_missed->currentRow()); });
    connect(m_chart, &DifficultyChart::levelClicked, this, &AutopilotPanel::levelClicked);
    connect(m_options, &Form::finished, &m_canvas, qOverload<>(&QWidget::setFocus));

    auto* columns = new QHBoxLayout;
    for (QWidget* column : QWidgetList{m_verdict, m_missedColumn, m_difficulty, m_chart, m_options}) {
        // The columns share the width evenly, and never widen the window.
        column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        columns->addWidget(column, 1);
    }
    for (QWidget* column : QWidgetList{m_verdict, m_missedColumn, m_options})
        column->setMaximumWidth(400);
    columns->insertStretch(columns->indexOf(m_options));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addLayout(columns, 1);
    m_options->hide();
    setMinimumHeight(120);
}

void AutopilotPanel::open()
{
    show();
    Q_EMIT opened();
}

void AutopilotPanel::startTest(const std::function<void()>& start)
{
    commitTyping();
    if (!m_document.problems().empty()) {
        Q_EMIT refused();
        return;
    }
    open();
    start();
}

void AutopilotPanel::follow()
{
    if (std::exchange(m_report, m_tester.reportOn(m_document.selection().level)) != m_report) {
        listMissed();
        m_canvas.invalidate();
    }
    m_missedColumn->setVisible(m_missed->count() > 0);
    m_difficulty->setVisible(m_report && m_report->test.win);
    const int levels = static_cast<int>(m_document.game().levels.size());
    bool hasEstimate = false;
    for (int level = 0; level < levels && !hasEstimate; ++level)
        hasEstimate = m_chart->shareOf(level).has_value();
    // There is room for three columns.
    m_chart->setVisible(hasEstimate && levels > 1 && m_options->isHidden());
}

QString AutopilotPanel::progressText(int level, bool isEstimating)
{
    return (isEstimating ? tr("Estimating level %1") : tr("Testing level %1")).arg(level + 1);
}

void AutopilotPanel::showProgress()
{
    const std::optional<LevelTester::Activity> activity = m_tester.activity();
    for (QAction* place : m_whileBusy)
        place->setVisible(activity.has_value());
    m_whileIdle->setVisible(!activity);
    if (!activity) {
        m_progressTimer.stop();
        m_summary->setText(summary());
        fitBar();
        return;
    }
    m_progressTimer.start();
    m_progress->setFormat(progressText(activity->level, activity->isEstimating));
    m_progress->setValue(qRound(activity->shareDone * m_progress->maximum()));
    fitBar();
}

void AutopilotPanel::fitBar()
{
    const bool isBusy = !m_whileIdle->isVisible();
    const QWidget* status = isBusy ? m_progress : static_cast<QWidget*>(m_summary);
    const auto widthOf = [this](const QString& text) { return fontMetrics().horizontalAdvance(text) + 16; };
    // One width for a whole test, so that Cancel stays where it is.
    const int lastLevel = static_cast<int>(m_document.game().levels.size()) - 1;
    const int statusWidth =
        isBusy ? std::max(widthOf(progressText(lastLevel, false)), widthOf(progressText(lastLevel, true)))
               : widthOf(m_summary->text());
    if (std::exchange(m_fittedFor, {width(), statusWidth, isBusy}) == m_fittedFor)
        return;
    const auto setSwitchStyle = [this](Qt::ToolButtonStyle style) {
        for (QAction* action : m_switches)
            static_cast<QToolButton*>(m_bar->widgetForAction(action))->setToolButtonStyle(style);
    };
    setSwitchStyle(Qt::ToolButtonTextBesideIcon);
    m_bar->layout()->invalidate();
    if (m_bar->sizeHint().width() - status->sizeHint().width() + statusWidth > width())
        setSwitchStyle(Qt::ToolButtonIconOnly);
}

void AutopilotPanel::resizeEvent(QResizeEvent*)
{
    fitBar();
}

QString AutopilotPanel::summary() const
{
    std::map<Verdict, int> counts;
    for (int level = 0; level < std::ssize(m_document.game().levels); ++level)
        if (const auto report = m_tester.reportOn(level))
            ++counts[report->test.verdict];
    QStringList counted;
    for (const auto& [verdict, count] : counts)
        counted.append((verdict == Verdict::Won          ? tr("%1 won")
                        : verdict == Verdict::Impossible ? tr("%1 impossible")
                                                         : tr("%1 not found"))
                           .arg(count));
    return counted.join(", ");
}

void AutopilotPanel::listMissed()
{
    const QSignalBlocker quiet(m_missed);
    m_missed->clear();
    if (!m_report || m_report->test.win)
        return;
    constexpr std::size_t mostListed = 1000;
    const std::vector<Coverage::Missed>& missed = m_report->test.coverage.missed;
    m_missedHeading->setText(missed.size() > mostListed
                                 ? tr("Never reached: first %1 of %2").arg(mostListed).arg(missed.size())
                                 : tr("Never reached: %1").arg(missed.size()));
    for (const Coverage::Missed& each : std::span(missed).first(std::min(missed.size(), mostListed)))
        m_missed->addItem(tr("%1 at %2, %3")
                              .arg(toQt(each.name), QString::number(qRound(each.bounds.center().x)),
                                   QString::number(qRound(each.bounds.center().y))));
}

void AutopilotPanel::highlightMissed(int row)
{
    if (row < 0)
        return;
    const Coverage::Missed missed = m_report->test.coverage.missed.at(row);
    m_document.select([&](Selection& selection) {
        selection.pickPlacements(missed.placement > 0 ? std::vector{missed.placement} : std::vector<int>());
    });
    m_overlay->setChecked(true);
    if (!m_canvas.visibleArea().encloses(missed.bounds))
        m_canvas.centerOn(missed.bounds.center());
    m_canvas.invalidate();
}

void AutopilotPanel::paintOverlay(QPainter& painter) const
{
    if (m_report && m_overlay->isChecked())
        paintReport(painter, m_canvas, m_document.level().bounds(), *m_report, m_missed->currentRow());
}

} // namespace brickloop
