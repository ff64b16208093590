#include "editor/palette/TilesetDialog.h"

#include "editor/document/TileLayers.h"
#include "editor/document/Translate.h"
#include "editor/widgets/Canvas.h"
#include "editor/widgets/Commands.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace brickloop {

namespace {

/// An image with a tileset's grid over it. What belongs to no tile is dimmed.
class CutPreview : public Canvas {
public:
    CutPreview(const QImage& image, const Tileset& cut) : m_image(image), m_cut(cut)
    {
        setAccessibleName(tr("Preview"));
        fit();
    }

protected:
    Rect extent() const override { return fromQt(QRectF(m_image.rect())); }

    void paintScene(QPainter& painter) override
    {
        painter.setTransform(toPixels());
        painter.fillRect(m_image.rect(), QColor(artBackdropColor));
        painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom() < 1);
        painter.drawImage(0, 0, m_image);
        painter.resetTransform();
        const QRect whole = toPixels().mapRect(QRectF(m_image.rect())).toRect();
        for (const bool isAcross : {true, false}) {
            const int size = isAcross ? m_cut.tileWidth : m_cut.tileHeight;
            const int count = isAcross ? m_cut.columns : m_cut.rows;
            const auto pixelAt = [&](int place) {
                const QPoint pixel = toPixel({1.0 * place, 1.0 * place}).toPoint();
                return isAcross ? pixel.x() : pixel.y();
            };
            const auto band = [&](int from, int to, const QColor& color) {
                painter.fillRect(isAcross ? QRect(from, whole.top(), to - from, whole.height())
                                          : QRect(whole.left(), from, whole.width(), to - from),
                                 color);
            };
            const QColor dim(10, 12, 18, 190);
            const QColor line(255, 90, 220, size * zoom() < 4 ? 50 : 200);
            int end = pixelAt(0);
            for (int index = 0; index < count; ++index) {
                const int first = m_cut.margin + index * (size + m_cut.spacing);
                band(end, pixelAt(first), dim);
                end = pixelAt(first + size);
                band(pixelAt(first), pixelAt(first) + 1, line);
                if (m_cut.spacing > 0 || index + 1 == count)
                    band(end - 1, end, line);
            }
            band(end, pixelAt(isAcross ? m_image.width() : m_image.height()), dim);
        }
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Escape)
            event->ignore();
        else
            Canvas::keyPressEvent(event);
    }

private:
    const QImage& m_image;
    const Tileset& m_cut;
};

} // namespace

std::optional<TilesetAnswer> askHowToCut(QWidget* parent, const Game& game, const QString& fileName,
                                         const QImage& image, const Tileset& guess)
{
    TilesetAnswer answer{.tileset = guess};
    Tileset& cut = answer.tileset;
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Add Tileset"));
    auto* preview = new CutPreview(image, cut);
    preview->setFocusPolicy(Qt::ClickFocus);
    QToolBar* zooms = makeToolBar(tr("Zoom"), 16);
    addCommand(zooms, {tr("Zoom Out"), "zoom-out"}, [preview] { preview->setZoom(preview->zoom() / 1.5); });
    addCommand(zooms, {tr("Zoom In"), "zoom-in"}, [preview] { preview->setZoom(preview->zoom() * 1.5); });
    addCommand(zooms, {tr("Fit in the Window"), "fit"}, [preview] { preview->fit(); });
    QLabel* outcome = makePlainLabel();
    auto* fitsView = new QCheckBox;
    fitsView->setChecked(true);
    fitsView->setToolTip(tr("Gives this blank game a view and a level that suit the tiles"));
    QDialogButtonBox* buttons = makeDialogButtons(dialog, tr("Add Tileset"));
    QAbstractButton* accept = buttons->button(QDialogButtonBox::Ok);
    QPushButton* asSprite = buttons->addButton(tr("Import as a Sprite"), QDialogButtonBox::ResetRole);

    const auto refresh = [&] {
        cut.cut(image.width(), image.height());
        const std::int64_t count = std::int64_t{cut.columns} * cut.rows;
        accept->setEnabled(count > 0 && count <= TileRef::mostTiles);
        outcome->setText(
            count == 0 ? tr("No tile of this size fits into the image.")
            : count > TileRef::mostTiles
                ? tr("That makes %L1 tiles, and a tileset can have %L2.").arg(count).arg(TileRef::mostTiles)
                : tr("%1 by %2 tiles").arg(cut.columns).arg(cut.rows));
        answer.view = viewForTiles(game, cut);
        fitsView->setVisible(answer.view.has_value());
        if (answer.view)
            fitsView->setText(tr("Make the game %1 by %2").arg(answer.view->x).arg(answer.view->y));
        preview->invalidate();
    };
    auto* side = new QWidget;
    side->setFixedWidth(230);
    auto* form = new QFormLayout(side);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form->setContentsMargins(6, 0, 0, 0);
    QLabel* title = makePlainLabel(
        tr("%1\n%2 by %3 pixels").arg(fileName, QString::number(image.width()), QString::number(image.height())));
    form->addRow(title);
    const auto addNumber = [&](const QString& label, const std::string& name, int value) {
        const Field& field = *findField<Tileset>(name);
        auto* box = new QSpinBox;
        box->setAccessibleName(label);
        box->setToolTip(toQt(field.help));
        box->setRange(static_cast<int>(field.min), static_cast<int>(field.max));
        box->setSuffix(' ' + tr("px", "unit"));
        box->setValue(value);
        form->addRow(label, box);
        return box;
    };
    QSpinBox* width = addNumber(tr("Tile width"), "tileWidth", cut.tileWidth);
    QSpinBox* height = addNumber(tr("Tile height"), "tileHeight", cut.tileHeight);
    QSpinBox* margin = addNumber(tr("Margin"), "margin", cut.margin);
    QSpinBox* spacing = addNumber(tr("Spacing"), "spacing", cut.spacing);
    for (QSpinBox* box : {width, height, margin, spacing}) {
        QObject::connect(box, &QSpinBox::valueChanged, &dialog, [&, box] {
            // Square tiles stay square until the height is set.
            if (box == width && cut.tileWidth == cut.tileHeight)
                height->setValue(width->value());
            cut.tileWidth = width->value();
            cut.tileHeight = height->value();
            cut.margin = margin->value();
            cut.spacing = spacing->value();
            refresh();
        });
    }
    form->addRow(outcome);
    form->addRow(fitsView);
    form->addRow(zooms);
    auto* layout = new QGridLayout(&dialog);
    layout->addWidget(preview, 0, 0);
    layout->addWidget(side, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);

    QObject::connect(asSprite, &QPushButton::clicked, &dialog, [&] {
        answer.isSprite = true;
        dialog.accept();
    });
    refresh();
    resizeWithinScreen(dialog, {940, 600});
    width->setFocus();
    width->selectAll();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    if (!fitsView->isChecked())
        answer.view.reset();
    return answer;
}

} // namespace brickloop
