#include "editor/lab/LabControls.h"

#include "gamecore/paint/QtTypes.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace brickloop {

namespace {

void addNamedControl(QHBoxLayout* row, const QString& name, QWidget* control, const QString& help)
{
    auto* label = new QLabel(name);
    label->setBuddy(control);
    control->setAccessibleName(name);
    control->setToolTip(help);
    row->addSpacing(8);
    row->addWidget(label);
    row->addWidget(control);
}

} // namespace

LabControls::LabControls(QWidget* parent)
    : QWidget(parent),
      m_play(new QPushButton),
      m_pace(new QComboBox),
      m_measure(new QComboBox),
      m_settings(new QWidget),
      m_jitter(new QSlider(Qt::Horizontal)),
      m_jitterValue(new QLabel),
      m_copies(new QSpinBox),
      m_traced(new QComboBox)
{
    auto* restart = new QPushButton(tr("&Restart"));
    auto* stall = new QPushButton(tr("&Stall"));
    stall->setToolTip(tr("Freeze every machine for half a second"));
    connect(m_play, &QPushButton::clicked, this, &LabControls::playToggled);
    connect(restart, &QPushButton::clicked, this, &LabControls::restartAsked);
    connect(stall, &QPushButton::clicked, this, &LabControls::stallAsked);
    for (const double pace : {0.05, 0.1, 0.25, 0.5, 1.0, 2.0})
        m_pace->addItem(tr("%L1×").arg(pace), pace);
    // In the order of Measure.
    m_measure->addItems(
        {tr("Game time"), tr("Accumulator"), tr("Drift"), tr("Frame time"), tr("Motion"), tr("Height")});
    connect(m_measure, &QComboBox::activated, this, &LabControls::measureChosen);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QPushButton* button : {m_play, restart, stall})
        row->addWidget(button);
    addNamedControl(row, tr("Pace"), m_pace, tr("Watch in slow motion. The result stays the same"));
    row->addWidget(m_settings);
    buildSettings();
    row->addStretch();
    addNamedControl(row, tr("Chart"), m_measure, tr("What the last chart shows, or the only one"));
    setFocusProxy(m_play);
    showPlaying(false);
}

void LabControls::buildSettings()
{
    m_jitter->setRange(0, 50);
    m_jitterValue->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 ms").arg(500)));
    m_copies->setRange(Lab::fewestCopies, Lab::mostCopies);
    m_traced->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_traced->setMinimumContentsLength(8);
    // These give way where the screen is narrow or the words are long.
    for (QWidget* control : QWidgetList{m_jitter, m_traced})
        control->setMinimumWidth(50);
    connect(m_jitter, &QSlider::valueChanged, this, [this](int value) { Q_EMIT jitterEdited(value / 1000.0); });
    connect(m_copies, &QSpinBox::valueChanged, this, &LabControls::copyCountEdited);
    connect(m_traced, &QComboBox::activated, this,
            [this] { Q_EMIT tracedTypeEdited(m_traced->currentData().toString()); });

    auto* row = new QHBoxLayout(m_settings);
    row->setContentsMargins({});
    addNamedControl(row, tr("Jitter"), m_jitter, tr("Each frame begins late by a random time of up to this"));
    row->addWidget(m_jitterValue);
    addNamedControl(row, tr("Copies"), m_copies, tr("How many run side by side"));
    addNamedControl(row, tr("Trail"), m_traced, tr("The sprites that leave a dot in each frame"));
}

void LabControls::showSetup(const LabSetup& setup, const Game& game)
{
    // Only the user's changes are reported.
    const QSignalBlocker blocker(this);
    m_jitter->setValue(qRound(setup.jitter * 1000));
    m_jitterValue->setText(tr("%1 ms").arg(m_jitter->value()));
    m_copies->setValue(static_cast<int>(setup.copies.size()));
    m_traced->clear();
    m_traced->addItem(tr("None", "trail"), QString());
    for (const Shared<SpriteType>& type : game.types)
        m_traced->addItem(toQt(type->name), toQt(type->name));
    m_traced->setCurrentIndex(indexByName(game.types, setup.traced) + 1);
}

void LabControls::showPlaying(bool isPlaying)
{
    m_play->setText(isPlaying ? tr("&Pause") : tr("&Play"));
}

double LabControls::pace() const
{
    return m_pace->currentData().toDouble();
}

void LabControls::setPace(double pace)
{
    m_pace->setCurrentIndex(m_pace->findData(pace));
}

Measure LabControls::measure() const
{
    return static_cast<Measure>(m_measure->currentIndex());
}

void LabControls::setMeasure(Measure measure)
{
    m_measure->setCurrentIndex(static_cast<int>(measure));
}

} // namespace brickloop
