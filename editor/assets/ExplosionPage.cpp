#include "editor/assets/ExplosionPage.h"

#include "editor/document/Translate.h"
#include "editor/explode/Explosion.h"
#include "editor/widgets/TypeCommands.h"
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
    PresetButton(Document& document, Explosion::Preset preset) : m_document(document), m_settings(Explosion::of(preset))
    {
        setText(toQt(Field{.name = m_settings.presetName()}.label()));
        setFixedHeight(92);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        m_frames.setInterval(33);
        connect(&m_frames, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    }

protected:
    void showEvent(QShowEvent*) override { play(); }
    void enterEvent(QEnterEvent*) override { play(); }
    void hideEvent(QHideEvent*) override { m_frames.stop(); }
    void paintEvent(QPaintEvent*) override
    {
        const Game& game = m_document.game();
        const SpriteType* type = game.type(m_document.selection().type());
        if (!type)
            return;
        if (m_type != *type) {
            m_type = *type;
            m_drawing = generateExplosion(game, *type, m_settings);
        }
        QPainter painter(this);
        painter.fillRect(rect(), QColor(14, 17, 30));
        constexpr double wait = 0.35;
        constexpr int passes = 3;
        const double pass = m_settings.time + wait;
        const double rest = passes * pass + wait + m_settings.time / 3;
        const double age = std::min(static_cast<double>(m_age.elapsed()) / 1000, rest);
        if (age == rest)
            m_frames.stop();
        const double time = std::fmod(age, pass) - wait;
        const Rect frame = game.frameOf(*type);
        const double scale = 30 / std::max({frame.width(), frame.height(), 1.0});
        DrawList list{Rect().grown(200 / scale)};
        if (time < 0)
            m_artist.addSprite(list, game, type->name, {});
        else if (time < m_settings.time)
            m_artist.addDrawing(list, game, m_drawing, 0,
                                {.transform = Transform::translation(-m_drawing->frame().center()), .times = {time}},
                                type->tint);
        painter.setTransform({scale, 0, 0, scale, width() / 2.0, height() / 2.0 - 8});
        m_renderer.paint(painter, list);
        painter.resetTransform();
        painter.setPen(QColor(225, 230, 240));
        painter.drawText(rect().adjusted(0, 0, 0, -4), Qt::AlignHCenter | Qt::AlignBottom, text());
        const std::optional<Explosion> current = explosionSettingsOf(game, *type);
        const bool isChosen = current && current->preset == m_settings.preset;
        if (isChosen || underMouse() || hasFocus()) {
            painter.setPen(isChosen ? QPen(palette().highlight(), 6) : QPen(Qt::gray, 2));
            painter.drawRect(rect());
        }
    }

private:
    void play()
    {
        if (m_frames.isActive())
            return;
        m_age.start();
        m_frames.start();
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

QWidget* makePresetGallery(Document& document)
{
    auto* gallery = new QWidget;
    auto* grid = new QGridLayout(gallery);
    grid->setContentsMargins(0, 0, 4, 4);
    grid->setSpacing(3);
    for (int index = 0; index < Explosion::presetCount; ++index) {
        const auto preset = static_cast<Explosion::Preset>(index);
        auto* button = new PresetButton(document, preset);
        grid->addWidget(button, index / 3, index % 3);
        QObject::connect(button, &QAbstractButton::clicked, gallery, [&document, preset] {
            document.edit(tr("Explode"), [&](Game& game, Selection& selection) {
                for (const std::string& type : selection.types)
                    regenerateExplosion(game, type, Explosion::of(preset));
            });
            Q_EMIT document.explosionPreviewAsked();
        });
    }
    return gallery;
}

void addExplosionSliders(FormContent& content, const Explosion& settings)
{
    const auto regenerate = [settings](Game& game, Selection& selection, const auto& change) {
        for (const std::string& type : selection.types) {
            Explosion changed = explosionSettingsOf(game, *game.type(type)).value_or(settings);
            change(changed);
            regenerateExplosion(game, type, changed);
        }
    };
    const auto adjust = [&document = content.document](Row& row) {
        row.hasSlider = true;
        row.set = [&document, set = row.set](const Value& value, Phase phase) {
            set(value, phase);
            if (phase != Phase::Preview)
                Q_EMIT document.explosionPreviewAsked();
        };
    };
    content.addFields<Explosion>({&settings}, regenerate, {.skipped = {"preset"}, .adjust = adjust});
}

} // namespace

void describeExplosion(FormContent& content)
{
    Document& document = content.document;
    const Game& game = document.game();
    const SpriteType& type = *game.type(document.selection().type());
    content.heading(tr("Explode %1").arg(toQt(join(document.selection().types, ", "))));
    content.custom("presets", [&document] { return makePresetGallery(document); });
    const QString current = toQt(explosionOf(game, type));
    if (current.isEmpty()) {
        content.note(tr("Click one. It plays whenever a sprite of this type is destroyed."));
        return;
    }

    const std::optional<Explosion> settings = explosionSettingsOf(game, type);
    if (settings)
        addExplosionSliders(content, *settings);
    content.buttons({{tr("Preview"), "play", [&document] { Q_EMIT document.explosionPreviewAsked(); }},
                     {tr("Edit Keyframes"), "key", [&document] { openTypeExplosion(document); }}});
    if (hasUntouchedExplosion(game, type))
        return;
    const QString state = settings ? tr("“%1” has been edited, is shared, or was made for other art. A slider or a "
                                        "preset makes a new explosion.")
                                   : tr("It explodes as “%1” now. A preset makes a new explosion, with sliders.");
    content.note(state.arg(current) + ' ' + tr("The old one stays among the drawings."));
}

} // namespace brickloop
