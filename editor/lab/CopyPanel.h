#pragma once

#include "gamecore/playback/Lab.h"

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
    /// `score` is a lesson's.
    void showRun(const Lab& lab, const QString& score);
    void setSettingsVisible(bool visible) { m_settings->setVisible(visible); }

Q_SIGNALS:
    void edited(const brickloop::CopySetup& setup);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void buildSettings();
    void reportEdit();
    void styleHeading();
    /// Makes it as high as the highest copy's, so that the screens stay level however the words wrap.
    void fitHeading();

    int m_index;
    /// Of all the copies.
    QStringList m_headings;
    QLabel* m_heading;
    CopyScreen* m_screen;
    QLabel* m_figures;
    QLabel* m_differences;
    QWidget* m_settings;
    QComboBox* m_loop;
    QComboBox* m_rate;
    QSlider* m_machine;
    QCheckBox* m_interpolates;
    QCheckBox* m_limits;
    QCheckBox* m_sweeps;
};

} // namespace brickloop
