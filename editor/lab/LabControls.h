#pragma once

#include "editor/lab/Plots.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSlider;
class QSpinBox;

namespace brickloop {

/// The row of controls that all copies share. Its focus goes to Play.
class LabControls : public QWidget {
    Q_OBJECT

public:
    explicit LabControls(QWidget* parent = nullptr);

    void showSetup(const LabSetup& setup, const Game& game);
    void showPlaying(bool isPlaying);
    void setSettingsVisible(bool visible) { m_settings->setVisible(visible); }

    /// Simulated seconds for each real one.
    double pace() const;
    void setPace(double pace);
    Measure measure() const;
    void setMeasure(Measure measure);

Q_SIGNALS:
    void playToggled();
    void restartAsked();
    void stallAsked();
    void measureChosen();
    void jitterEdited(double seconds);
    void copyCountEdited(int count);
    /// Empty for none.
    void tracedTypeEdited(const QString& name);

private:
    void buildSettings();

    QPushButton* m_play;
    QComboBox* m_pace;
    QComboBox* m_measure;
    QWidget* m_settings;
    QSlider* m_jitter;
    QLabel* m_jitterValue;
    QSpinBox* m_copies;
    QComboBox* m_traced;
};

} // namespace brickloop
