#pragma once

#include "editor/document/PixelAnimation.h"

#include <QDialog>

class QCheckBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace brickloop {

class FramePreview;
class SheetView;
struct Pointer;

/// Cuts the sheet of an image part, and makes storyboards of the frames that are picked in it. Each is one edit.
class FramePicker : public QDialog {
    Q_OBJECT
public:
    FramePicker(QWidget* parent, Document& document, PixelTarget target, QImage sheet);

private:
    void addGridRows(QFormLayout& form);
    void addStoryboardRows(QFormLayout& form);
    void setGrid(QSize grid);
    void pickFrames(int cell, bool isFirst, const Pointer& pointer);
    void load(const QString& name);
    void store();
    void startNext();
    void refresh();
    FrameSteps steps() const;
    const Drawing* drawing() const;
    /// Fails with the reason why no storyboard can be made just now.
    Result<> check() const;

    Document& m_document;
    PixelTarget m_target;
    QImage m_sheet;
    FrameGrid m_grid;
    /// Their seconds are relative: `steps` scales them to the chosen speed.
    FrameSteps m_picked;
    /// The drag under way runs from this cell. Its frames go after those that were picked before it.
    int m_anchor = 0;
    std::size_t m_stepsBeforeDrag = 0;

    SheetView* m_view;
    FramePreview* m_preview;
    std::array<QSpinBox*, 4> m_gridBoxes{};
    QLineEdit* m_name;
    QDoubleSpinBox* m_rate;
    QCheckBox* m_loops;
    QPushButton* m_store;
    QListWidget* m_storyboards;
    QLabel* m_hint;
};

/// The target must be an image part. If its image cannot be read, an error shows instead.
void runFramePicker(QWidget* parent, Document& document, const PixelTarget& target);

} // namespace brickloop
