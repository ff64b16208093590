#pragma once

#include "gamecore/playback/Lab.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QSlider;

namespace brickloop {

class CopyScreen;

/// One copy of the game in the lab: its heading, screen, timing and settings.
class CopyPanel : public QWidget {
    Q_OBJECT

public:
    explicit CopyPanel(int index, QWidget* parent = nullptr);

    /// The heading names the settings in which the copies differ.
    void showSetup(const std::vector<CopySetup>& all);
    /// `scoreFormat` is as in Lesson.
    void showRun(const Lab& lab, const QString& scoreFormat);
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
    /// Makes the heading as high as the highest copy's, so that the screens stay level however the words wrap.
    void fitHeading();

    int m_index;
    /// The headings of all the copies.
    QStringList m_headings;
    QLabel* m_heading;
    CopyScreen* m_screen;
    QLabel* m_timingLine;
    QLabel* m_differencesLine;
    QWidget* m_settings;
    QComboBox* m_loop;
    QComboBox* m_rate;
    QSlider* m_machine;
    QCheckBox* m_interpolates;
    QCheckBox* m_limitsCatchUp;
    QCheckBox* m_sweeps;
};

} // namespace brickloop
