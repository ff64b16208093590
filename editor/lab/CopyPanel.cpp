#include "editor/lab/CopyPanel.h"

#include "editor/lab/CopyLabels.h"
#include "editor/lab/CopyScreen.h"
#include "editor/lab/CopyStyle.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QSlider>
#include <QVBoxLayout>

namespace brickloop {

namespace {

/// The stops of the slider.
constexpr std::array machineSpeeds{0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0};

} // namespace

CopyPanel::CopyPanel(int index, QWidget* parent)
    : QWidget(parent),
      m_index(index),
      m_heading(new QLabel),
      m_screen(new CopyScreen(index)),
      m_timingLine(new QLabel),
      m_differencesLine(new QLabel),
      m_settings(new QWidget),
      m_loop(new QComboBox),
      m_rate(new QComboBox),
      m_machine(new QSlider(Qt::Horizontal)),
      m_interpolates(new QCheckBox(tr("Interpolate"))),
      m_limitsCatchUp(new QCheckBox(tr("Limit"))),
      m_sweeps(new QCheckBox(tr("Swept")))
{
    setAccessibleName(tr("Copy %1").arg(copyLetter(index)));
    for (QLabel* label : {m_heading, m_timingLine, m_differencesLine}) {
        label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        // Changing words must not change the width of the panel.
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setWordWrap(true);
    }
    m_differencesLine->setToolTip(
        tr("Differences are variables, and sprites that are missing or extra, against an exact "
           "run. A press is lost when a key is pressed faster than the copy takes steps."));
    styleHeading();
    buildSettings();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_heading);
    layout->addWidget(m_screen, 1);
    layout->addWidget(m_timingLine);
    layout->addWidget(m_differencesLine);
    layout->addWidget(m_settings, 0, Qt::AlignHCenter);
}

void CopyPanel::buildSettings()
{
    m_loop->addItems(loopNames());
    for (const double rate : {10, 24, 30, 45, 50, 60, 144})
        m_rate->addItem(frameRateName(rate), rate);
    m_machine->setRange(0, static_cast<int>(machineSpeeds.size()) - 1);
    m_machine->setPageStep(2);

    const auto describe = [&](QWidget* control, const QString& name, const QString& help) {
        control->setAccessibleName(name.arg(copyLetter(m_index)));
        control->setToolTip(help);
    };
    describe(m_loop, tr("Loop of copy %1"), tr("How real time becomes steps of the game"));
    describe(m_rate, tr("Frame rate of copy %1"), tr("How long the loop waits between frames"));
    describe(m_machine, tr("Machine speed of copy %1"), tr("At 1×, a step and a picture take 1/60 s together"));
    describe(m_interpolates, tr("Interpolation of copy %1"), tr("Draw between the last two ticks"));
    describe(m_limitsCatchUp, tr("Catch-up limit of copy %1"),
             tr("Catch up on at most a quarter of a second in a frame"));
    describe(m_sweeps, tr("Swept collisions of copy %1"), tr("Test the whole way of a step, not only where it ends"));

    auto* choices = new QHBoxLayout;
    for (QComboBox* choice : {m_loop, m_rate}) {
        choices->addWidget(choice);
        connect(choice, &QComboBox::activated, this, &CopyPanel::reportEdit);
    }
    auto* machine = new QHBoxLayout;
    machine->addWidget(new QLabel(tr("Machine")));
    machine->addWidget(m_machine);
    connect(m_machine, &QSlider::valueChanged, this, &CopyPanel::reportEdit);
    auto* switches = new QHBoxLayout;
    for (QCheckBox* box : {m_interpolates, m_limitsCatchUp, m_sweeps}) {
        switches->addWidget(box);
        connect(box, &QCheckBox::clicked, this, &CopyPanel::reportEdit);
    }
    auto* layout = new QVBoxLayout(m_settings);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (QHBoxLayout* row : {choices, machine, switches}) {
        row->setSpacing(4);
        layout->addLayout(row);
    }
}

void CopyPanel::reportEdit()
{
    Q_EMIT edited({{static_cast<Loop::Kind>(m_loop->currentIndex()), m_rate->currentData().toDouble(),
                    m_interpolates->isChecked(), m_limitsCatchUp->isChecked()},
                   machineSpeeds.at(m_machine->value()),
                   m_sweeps->isChecked()});
}

void CopyPanel::showSetup(const std::vector<CopySetup>& all)
{
    const CopySetup& setup = all.at(m_index);
    const Loop::Kind kind = setup.loop.kind;
    m_loop->setCurrentIndex(static_cast<int>(kind));
    m_rate->setCurrentIndex(m_rate->findData(setup.loop.maxFps));
    m_rate->setEnabled(kind != Loop::Kind::FlatOut);
    const QSignalBlocker blocker(m_machine);
    m_machine->setValue(
        static_cast<int>(std::ranges::lower_bound(machineSpeeds, setup.machineSpeed) - machineSpeeds.begin()));
    m_interpolates->setChecked(setup.loop.interpolates);
    m_interpolates->setEnabled(kind == Loop::Kind::Fixed);
    m_limitsCatchUp->setChecked(setup.loop.limitsCatchUp);
    m_limitsCatchUp->setEnabled(kind == Loop::Kind::Fixed || kind == Loop::Kind::Variable);
    m_sweeps->setChecked(setup.sweeps);
    m_headings.clear();
    for (int index = 0; index < std::ssize(all); ++index)
        m_headings.append(copyHeading(all, index));
    m_heading->setText(m_headings.at(m_index));
    fitHeading();
}

void CopyPanel::showRun(const Lab& lab, const QString& scoreFormat)
{
    const LabCopy& copy = lab.copies().at(m_index);
    m_screen->display(copy, scoreFormat);
    const double rate = copy.framesPerSecond();
    m_timingLine->setText(tr("Game time %L1 s · %L2 fps")
                              .arg(copy.lastFrame().gameSeconds, 0, 'f', 1)
                              .arg(rate, 0, 'f', rate < 9.95 ? 1 : 0));
    m_differencesLine->setVisible(lab.hasRecordedInput());
    m_differencesLine->setText(
        tr("Differences: %1 · Lost presses: %2").arg(copy.lastFrame().differences).arg(copy.lostPresses()));
}

void CopyPanel::fitHeading()
{
    int highest = 0;
    // Another copy's panel may be a pixel narrower.
    const QRect room(0, 0, width() - 2, 0);
    for (const QString& heading : m_headings)
        highest = std::max(highest, m_heading->fontMetrics().boundingRect(room, Qt::TextWordWrap, heading).height());
    m_heading->setFixedHeight(highest);
}

void CopyPanel::resizeEvent(QResizeEvent*)
{
    fitHeading();
}

void CopyPanel::styleHeading()
{
    QPalette colors;
    colors.setColor(QPalette::WindowText, copyColor(m_index, palette()));
    QFont large = font();
    large.setPixelSize(fontInfo().pixelSize() + 2);
    large.setBold(true);
    m_heading->setPalette(colors);
    m_heading->setFont(large);
    fitHeading();
}

void CopyPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        styleHeading();
    QWidget::changeEvent(event);
}

} // namespace brickloop
