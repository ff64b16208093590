#pragma once

#include "gamecore/playback/LabCopy.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QSlider;

namespace brickloop {

class CopyScreen;

/// One copy in the lab: what it runs under, its screen, its figures and its settings.
class CopyPanel : public QWidget {
    Q_OBJECT

public:
    explicit CopyPanel(int index, QWidget* parent = nullptr);

    /// The heading names the settings in which the copies differ.
    void showSetup(const std::vector<CopySetup>& all);
    void showRun(const LabCopy& copy);
    void setSettingsVisible(bool visible) { m_settings->setVisible(visible); }

Q_SIGNALS:
    void edited(const brickloop::CopySetup& setup);

protected:
    void changeEvent(QEvent* event) override;

private:
    void buildSettings();
    void reportEdit();
    void styleHeading();
    QString conditions(const std::vector<CopySetup>& all) const;

    int m_index;
    QLabel* m_heading;
    QLabel* m_conditions;
    CopyScreen* m_screen;
    QLabel* m_figures;
    QWidget* m_settings;
    QComboBox* m_loop;
    QComboBox* m_rate;
    QSlider* m_machine;
    QCheckBox* m_interpolates;
    QCheckBox* m_limits;
    QCheckBox* m_sweeps;
};

} // namespace brickloop
