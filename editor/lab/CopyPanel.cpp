#include "editor/lab/CopyPanel.h"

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
      m_conditions(new QLabel),
      m_screen(new CopyScreen(index)),
      m_figures(new QLabel),
      m_settings(new QWidget),
      m_loop(new QComboBox),
      m_rate(new QComboBox),
      m_machine(new QSlider(Qt::Horizontal)),
      m_interpolates(new QCheckBox(tr("Interpolate"))),
      m_limits(new QCheckBox(tr("Limit"))),
      m_sweeps(new QCheckBox(tr("Swept")))
{
    setAccessibleName(tr("Copy %1").arg(copyLetter(index)));
    for (QLabel* label : {m_heading, m_conditions, m_figures}) {
        label->setAlignment(Qt::AlignCenter);
        // Changing words must not change the width of the panel.
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    m_conditions->setWordWrap(true);
    m_conditions->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    styleHeading();
    buildSettings();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_heading);
    layout->addWidget(m_conditions);
    layout->addWidget(m_screen, 1);
    layout->addWidget(m_figures);
    layout->addWidget(m_settings, 0, Qt::AlignHCenter);
}

void CopyPanel::buildSettings()
{
    m_loop->addItems({tr("Fixed"), tr("Variable"), tr("Sleep"), tr("Flat-out")});
    m_rate->addItem(tr("100 ms timer"), 10.0);
    for (const double rate : {24, 30, 45})
        m_rate->addItem(tr("%1 fps cap").arg(rate), rate);
    m_rate->addItem(tr("20 ms timer"), 50.0);
    for (const double rate : {60, 144})
        m_rate->addItem(tr("%1 fps cap").arg(rate), rate);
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
    describe(m_limits, tr("Catch-up limit of copy %1"), tr("Catch up on at most a quarter of a second in a frame"));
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
    for (QCheckBox* box : {m_interpolates, m_limits, m_sweeps}) {
        switches->addWidget(box);
        connect(box, &QCheckBox::clicked, this, &CopyPanel::reportEdit);
    }
    auto* layout = new QVBoxLayout(m_settings);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (QHBoxLayout* row : {choices, machine, switches}) {
        row->setSpacing(8);
        layout->addLayout(row);
    }
}

void CopyPanel::reportEdit()
{
    Q_EMIT edited({{static_cast<Loop::Kind>(m_loop->currentIndex()), m_rate->currentData().toDouble(),
                    m_interpolates->isChecked(), m_limits->isChecked()},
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
    m_limits->setChecked(setup.loop.limitsCatchUp);
    m_limits->setEnabled(kind == Loop::Kind::Fixed || kind == Loop::Kind::Variable);
    m_sweeps->setChecked(setup.sweeps);
    m_heading->setText(
        tr("%1: %2, machine %L3×").arg(copyLetter(m_index), m_loop->currentText()).arg(setup.machineSpeed));
    m_conditions->setText(conditions(all));
    m_conditions->setVisible(!m_conditions->text().isEmpty());
}

QString CopyPanel::conditions(const std::vector<CopySetup>& all) const
{
    const CopySetup& own = all.at(m_index);
    const auto differs = [&](const auto& setting) {
        return std::ranges::any_of(all, [&](const CopySetup& other) { return setting(other) != setting(own); });
    };
    // A setting that this loop ignores still takes its line, so that the screens stay level.
    QStringList words;
    if (differs([](const CopySetup& setup) { return setup.loop.maxFps; }))
        words << (m_rate->isEnabled() ? m_rate->currentText() : tr("Never waits"));
    if (differs([](const CopySetup& setup) { return setup.sweeps; }))
        words << (own.sweeps ? tr("Swept test") : tr("Overlap test"));
    if (differs([](const CopySetup& setup) { return setup.loop.limitsCatchUp; }))
        words << (!m_limits->isEnabled()   ? tr("Never catches up")
                  : own.loop.limitsCatchUp ? tr("Catch-up limit")
                                           : tr("No catch-up limit"));
    if (differs([](const CopySetup& setup) { return setup.loop.interpolates; }))
        words << (m_interpolates->isEnabled() && own.loop.interpolates ? tr("Interpolation") : tr("No interpolation"));
    return words.join(" · ");
}

void CopyPanel::showRun(const LabCopy& copy)
{
    m_screen->display(copy);
    const double rate = copy.framesPerSecond();
    m_figures->setText(tr("Game time %L1 s · %L2 fps")
                           .arg(copy.lastFrame().gameSeconds, 0, 'f', 1)
                           .arg(rate, 0, 'f', rate < 9.95 ? 1 : 0));
}

void CopyPanel::styleHeading()
{
    QPalette colors;
    colors.setColor(QPalette::WindowText, copyColor(m_index, palette()));
    QFont large = font();
    large.setPixelSize(fontInfo().pixelSize() + 3);
    large.setBold(true);
    for (QLabel* label : {m_heading, m_conditions}) {
        label->setPalette(colors);
        label->setFont(large);
    }
}

void CopyPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        styleHeading();
    QWidget::changeEvent(event);
}

} // namespace brickloop
