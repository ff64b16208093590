#include "editor/assets/PresetGallery.h"

#include "editor/document/Translate.h"
#include "editor/explode/Explosion.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"

#include <QAbstractButton>
#include <QElapsedTimer>
#include <QGridLayout>
#include <QPainter>
#include <QTimer>

namespace brickloop {

namespace {

/// Plays its preset on the selected type for a few seconds after it shows or is pointed at, and then rests midway.
class PresetButton : public QAbstractButton {
public:
    PresetButton(Document& document, Explosion::Preset preset)
        : m_document(document), m_settings(presetExplosion(preset))
    {
        setText(capitalized(toQt(Field::choiceLabel(m_settings.presetName()))).replace('-', ' '));
        QFont small = font();
        small.setPixelSize(fontInfo().pixelSize() - 2);
        setFont(small);
        setFixedHeight(62);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setCheckable(true);
        m_frames.setInterval(33);
        connect(&m_frames, &QTimer::timeout, this, qOverload<>(&QWidget::update));
        connect(&document, &Document::changed, this, &PresetButton::follow);
        connect(this, &QAbstractButton::clicked, this, &PresetButton::giveToSelectedTypes);
        follow();
    }

protected:
    void showEvent(QShowEvent*) override { play(); }
    void enterEvent(QEnterEvent*) override { play(); }
    void hideEvent(QHideEvent*) override { m_frames.stop(); }
    /// A click does not toggle the button: `follow` checks the one that the type has.
    void nextCheckState() override {}

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), underMouse() ? QColor(30, 35, 56) : QColor(14, 17, 30));
        if (const SpriteType* type = m_document.game().type(m_document.selection().type()))
            paintExplosion(painter, *type);
        QFont font = painter.font();
        font.setUnderline(hasFocus() && !isChecked());
        painter.setFont(font);
        const QRect label = rect().adjusted(0, height() - 15, 0, 0);
        painter.fillRect(label, isChecked() ? palette().highlight() : QColor(14, 17, 30, 170));
        painter.setPen(isChecked() ? palette().color(QPalette::HighlightedText) : QColor(225, 230, 240));
        painter.drawText(label, Qt::AlignCenter, text());
        painter.setPen(QPen(palette().highlight(), 4));
        if (isChecked())
            painter.drawRect(rect());
    }

private:
    void giveToSelectedTypes()
    {
        m_document.edit(
            brickloop::tr("Explode", "verb"), [preset = m_settings.preset](Game& game, Selection& selection) {
                selection.explosionLayer = -1;
                for (const std::string& type : selection.types) {
                    const std::optional<Explosion> before = explosionSettingsOf(game, *game.type(type));
                    regenerateExplosion(game, type, before ? withPreset(*before, preset) : presetExplosion(preset));
                }
            });
        Q_EMIT m_document.explosionPreviewAsked();
    }

    void follow()
    {
        const SpriteType* type = m_document.game().type(m_document.selection().type());
        const std::optional<Explosion> current = type ? explosionSettingsOf(m_document.game(), *type) : std::nullopt;
        setChecked(current && current->preset == m_settings.preset);
        update();
    }

    void play()
    {
        if (m_frames.isActive())
            return;
        m_age.start();
        m_frames.start();
    }

    void paintExplosion(QPainter& painter, const SpriteType& type)
    {
        const Game& game = m_document.game();
        if (m_type != type) {
            m_type = type;
            m_drawing = generateExplosion(game, type, m_settings);
        }
        constexpr double wait = 0.35;
        constexpr int passes = 3;
        const double pass = m_settings.time + wait;
        const double rest = passes * pass + wait + m_settings.time / 4;
        const double age = std::min(static_cast<double>(m_age.elapsed()) / 1000, rest);
        if (age == rest)
            m_frames.stop();
        const double time = std::fmod(age, pass) - wait;
        const Rect frame = game.frameOf(type);
        const double scale = 22 / std::max({frame.width(), frame.height(), 1.0});
        DrawList list{Rect().grown(200 / scale)};
        if (time < 0)
            m_artist.addSprite(list, game, type.name, {});
        else
            m_artist.addPlaying(list, game, m_drawing, 0, {.seed = static_cast<std::uint32_t>(age / pass), .age = time},
                                type.tint);
        painter.setTransform({scale, 0, 0, scale, width() / 2.0, height() / 2.0 - 6});
        m_renderer.paint(painter, list);
        painter.resetTransform();
    }

    Document& m_document;
    Explosion m_settings;
    SpriteType m_type;
    Shared<Drawing> m_drawing;
    Artist m_artist;
    Renderer m_renderer;
    QElapsedTimer m_age;
    QTimer m_frames;
};

/// Four buttons to a row, or fewer where a label would be cut.
class PresetGrid : public QWidget {
public:
    explicit PresetGrid(Document& document) : m_grid(new QGridLayout(this))
    {
        setAccessibleName(brickloop::tr("Presets"));
        m_grid->setContentsMargins(0, 0, 4, 4);
        m_grid->setSpacing(2);
        for (int index = 0; index < Explosion::presetCount; ++index)
            m_buttons.push_back(new PresetButton(document, static_cast<Explosion::Preset>(index)));
        arrange(mostColumns);
    }

protected:
    void resizeEvent(QResizeEvent*) override
    {
        constexpr int labelMargins = 4;
        int widest = 0;
        for (const PresetButton* button : m_buttons)
            widest = std::max(widest, button->fontMetrics().horizontalAdvance(button->text()) + labelMargins);
        const int room = width() - m_grid->contentsMargins().right() + m_grid->spacing();
        arrange(std::clamp(room / (widest + m_grid->spacing()), 1, mostColumns));
    }

private:
    static constexpr int mostColumns = 4;

    void arrange(int columns)
    {
        if (std::exchange(m_columns, columns) == columns)
            return;
        for (int index = 0; PresetButton * button : m_buttons) {
            m_grid->removeWidget(button);
            m_grid->addWidget(button, index / columns, index % columns);
            ++index;
        }
    }

    QGridLayout* m_grid;
    std::vector<PresetButton*> m_buttons;
    int m_columns = 0;
};

} // namespace

QWidget* makePresetGallery(Document& document)
{
    return new PresetGrid(document);
}

} // namespace brickloop
