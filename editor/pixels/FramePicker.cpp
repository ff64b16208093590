#include "editor/pixels/FramePicker.h"

#include "editor/document/Translate.h"
#include "editor/pixels/FramePreview.h"
#include "editor/pixels/FrameRateBox.h"
#include "editor/pixels/SheetView.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/HintLabel.h"
#include "gamecore/compile/Declarations.h"
#include "gamecore/storage/Media.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>

namespace brickloop {

FramePicker::FramePicker(QWidget* parent, Document& document, PixelTarget target, QImage sheet)
    : QDialog(parent),
      m_document(document),
      m_target(std::move(target)),
      m_sheet(std::move(sheet)),
      m_view(new SheetView(tr("Sheet", "of frames"))),
      m_preview(new FramePreview([this](int frame) { return m_sheet.copy(m_grid.areaOf(frame)); })),
      m_name(new QLineEdit),
      m_rate(makeFrameRateBox(tr("Speed", "of an animation"))),
      m_loops(new QCheckBox(tr("Loop", "verb: play over and over"))),
      m_store(new QPushButton),
      m_storyboards(new QListWidget),
      m_hint(new HintLabel(2, 4))
{
    setWindowTitle(tr("Animate Frames"));
    auto* side = new QWidget;
    side->setFixedWidth(250);
    auto* form = new QFormLayout(side);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form->setContentsMargins({});
    addGridRows(*form);
    m_preview->setFixedHeight(132);
    form->addRow(m_preview);
    addStoryboardRows(*form);
    auto* done = new QPushButton(tr("Close"));
    done->setAutoDefault(false);
    auto* layout = new QGridLayout(this);
    layout->addWidget(m_view, 0, 0);
    layout->addWidget(side, 0, 1);
    layout->addWidget(m_hint, 1, 0);
    layout->addWidget(done, 1, 1, Qt::AlignRight | Qt::AlignBottom);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 1);
    m_hint->setForegroundRole(QPalette::WindowText);
    resizeWithinScreen(*this, {940, 600});
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_view, &SheetView::cellDragged, this, &FramePicker::pickFrames);
    // Typing then goes on naming the storyboard, whatever is clicked in the sheet.
    m_view->setFocusPolicy(Qt::NoFocus);

    const Part& part = *imagePartOf(document.game(), m_target);
    setGrid(part.columns * part.rows > 1 ? QSize(part.columns, part.rows) : guessSheetGrid(m_sheet));
    startNext();
}

void FramePicker::addGridRows(QFormLayout& form)
{
    const QStringList names{tr("Columns"), tr("Rows"), tr("Frame width"), tr("Frame height")};
    for (int index = 0; index < names.size(); ++index) {
        const bool isAcross = index % 2 == 0;
        const bool isCount = index < 2;
        const int length = isAcross ? m_sheet.width() : m_sheet.height();
        QSpinBox* box = m_gridBoxes.at(index) = new QSpinBox;
        box->setAccessibleName(names[index]);
        box->setRange(1, length);
        box->setKeyboardTracking(false);
        // Only some sizes divide the sheet, so stepping through them is left to the counts.
        box->setButtonSymbols(isCount ? QSpinBox::UpDownArrows : QSpinBox::NoButtons);
        box->setSuffix(isCount ? QString() : ' ' + tr("px", "unit"));
        form.addRow(names[index], box);
        connect(box, &QSpinBox::valueChanged, this, [=, this](int value) {
            const int count =
                std::min(isCount ? value : length / value, static_cast<int>(findField<Part>("rows")->max));
            setGrid(isAcross ? QSize(count, m_grid.rows) : QSize(m_grid.columns, count));
        });
    }
}

void FramePicker::addStoryboardRows(QFormLayout& form)
{
    m_name->setAccessibleName(tr("Storyboard name"));
    m_rate->setValue(framesPerSecondOf({}));
    m_loops->setAccessibleName(m_loops->text());
    m_loops->setChecked(true);
    m_store->setDefault(true);
    m_storyboards->setAccessibleName(tr("Storyboards"));
    form.addRow(tr("Name"), m_name);
    form.addRow(tr("Speed", "of an animation"), m_rate);
    form.addRow(QString(), m_loops);
    form.addRow(m_store);
    form.addRow(m_storyboards);
    connect(m_name, &QLineEdit::textChanged, this, &FramePicker::refresh);
    connect(m_rate, &QDoubleSpinBox::valueChanged, this, &FramePicker::refresh);
    connect(m_loops, &QCheckBox::toggled, this, &FramePicker::refresh);
    connect(m_store, &QPushButton::clicked, this, &FramePicker::store);
    connect(m_storyboards, &QListWidget::itemClicked, this, [this](QListWidgetItem* item) { load(item->text()); });
}

const Drawing* FramePicker::drawing() const
{
    // The game may be reloaded while this is open.
    return imagePartOf(m_document.game(), m_target) ? m_document.game().drawing(m_target.drawing) : nullptr;
}

void FramePicker::setGrid(QSize grid)
{
    m_grid = FrameGrid::dividing(m_sheet.size(), grid.width(), grid.height());
    const std::array values{m_grid.columns, m_grid.rows, m_grid.cell.width(), m_grid.cell.height()};
    for (std::size_t index = 0; index < values.size(); ++index) {
        const QSignalBlocker quiet(m_gridBoxes.at(index));
        m_gridBoxes.at(index)->setValue(values.at(index));
    }
    m_picked.clear();
    m_view->setSheet(m_sheet, m_grid);
    refresh();
}

void FramePicker::pickFrames(int cell, bool isFirst, const Pointer& pointer)
{
    if (pointer.button == Qt::RightButton) {
        std::erase_if(m_picked, [&](const FrameStep& step) { return step.frame == cell; });
        m_stepsBeforeDrag = std::min(m_stepsBeforeDrag, m_picked.size());
    } else {
        if (isFirst && (m_picked.empty() || !pointer.withShift())) {
            m_anchor = cell;
            m_stepsBeforeDrag = pointer.withControl() ? m_picked.size() : 0;
        }
        m_picked.resize(m_stepsBeforeDrag);
        const double seconds = 1 / framesPerSecondOf(m_picked);
        for (int offset = 0; offset <= std::min(std::abs(cell - m_anchor), mostPixelFrames); ++offset)
            m_picked.push_back({m_anchor + (cell < m_anchor ? -offset : offset), seconds});
    }
    refresh();
}

FrameSteps FramePicker::steps() const
{
    FrameSteps timed = m_picked;
    const double factor = framesPerSecondOf(m_picked) / m_rate->value();
    for (FrameStep& step : timed)
        step.seconds *= factor;
    return timed;
}

Result<> FramePicker::check() const
{
    const std::string name = fromQt(m_name->text().trimmed());
    if (!drawing())
        return failure("The sprite is no longer in the game.");
    if (m_picked.empty())
        return failure("Drag over the frames of one animation, from its first to its last.");
    if (const int index = indexByName(drawing()->storyboards, name);
        index >= 0 && frameStepsOf(drawing()->storyboards[index], m_target.part).empty())
        return failure(
            fromQt(tr("The storyboard “%1” does more than show frames. Choose another name.").arg(toQt(name))));
    return checkName(RefKind::Storyboard, name);
}

void FramePicker::refresh()
{
    constexpr double pauseAtTheEnd = 0.6;
    FrameSteps shown = steps();
    std::vector<int> cells(shown.size());
    std::ranges::transform(shown, cells.begin(), &FrameStep::frame);
    m_view->mark(cells, true);
    if (!shown.empty() && !m_loops->isChecked())
        shown.back().seconds += pauseAtTheEnd;
    m_preview->play(shown);

    const Result<> possible = check();
    const bool isKnown = drawing() && indexByName(drawing()->storyboards, fromQt(m_name->text().trimmed())) >= 0;
    m_store->setEnabled(possible.has_value());
    m_store->setText(isKnown ? tr("Replace Storyboard") : tr("Add Storyboard"));
    QString hint = possible ? tr("Ctrl adds more frames, Shift extends the range, and a right click takes a frame out.")
                            : toQt(possible.error());
    if (m_sheet.width() % m_grid.columns != 0 || m_sheet.height() % m_grid.rows != 0)
        hint += ' ' + tr("The grid does not divide the sheet's %1 × %2 pixels evenly.")
                          .arg(m_sheet.width())
                          .arg(m_sheet.height());
    m_hint->setText(hint);
}

void FramePicker::load(const QString& name)
{
    const int index = drawing() ? indexByName(drawing()->storyboards, fromQt(name)) : -1;
    if (index < 0)
        return;
    const Storyboard& storyboard = drawing()->storyboards[index];
    m_picked = frameStepsOf(storyboard, m_target.part);
    m_stepsBeforeDrag = 0;
    m_anchor = m_picked.empty() ? 0 : m_picked.front().frame;
    m_name->setText(name);
    m_rate->setValue(framesPerSecondOf(m_picked) * storyboard.timing.speed);
    m_loops->setChecked(storyboard.timing.forever);
    refresh();
}

void FramePicker::store()
{
    if (!check())
        return;
    m_document.edit(tr("Animate frames"), [this](Game& game, Selection& selection) {
        Drawing& edited = game.drawings.at(indexByName(game.drawings, m_target.drawing)).edit();
        cutSheet(edited, *findPart(edited.parts, m_target.part), m_grid.columns, m_grid.rows);
        const int index =
            setFrameStoryboard(game, m_target, fromQt(m_name->text().trimmed()), steps(), m_loops->isChecked());
        if (selection.workspace == Workspace::Drawing && selection.drawing == m_target.drawing)
            selection.pickDrawing(m_target.drawing, index);
    });
    startNext();
}

void FramePicker::startNext()
{
    m_storyboards->clear();
    for (const Storyboard& storyboard : drawing()->storyboards)
        if (!frameStepsOf(storyboard, m_target.part).empty())
            m_storyboards->addItem(toQt(storyboard.name));
    m_picked.clear();
    m_name->setText(toQt(unusedNameIn(drawing()->storyboards, "Animation")));
    m_name->selectAll();
    m_name->setFocus();
    refresh();
}

void runFramePicker(QWidget* parent, Document& document, const PixelTarget& target)
{
    const Game& game = document.game();
    const int index = indexByName(game.images, imageNameOf(game, target));
    const Bytes file = index < 0 ? nullptr : game.images[index].file.bytes;
    const Result<QImage> sheet = file ? decodeImage(*file) : failure("Its image is missing.");
    if (sheet)
        FramePicker(parent, document, target, *sheet).exec();
    else
        showError(parent, tr("There are no frames to pick."), sheet.error());
}

} // namespace brickloop
