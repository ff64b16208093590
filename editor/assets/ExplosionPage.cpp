#include "editor/assets/ExplosionPage.h"

#include "editor/document/Translate.h"
#include "editor/widgets/Icons.h"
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

/// Plays its preset on the selected type, over and over.
class PresetButton : public QAbstractButton {
public:
    PresetButton(Document& document, Explosion::Preset preset) : m_document(document), m_settings(Explosion::of(preset))
    {
        setText(toQt(Field{.name = m_settings.presetName()}.label()));
        setFixedHeight(92);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        m_age.start();
        m_frames.setInterval(33);
        connect(&m_frames, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    }

protected:
    void showEvent(QShowEvent*) override { m_frames.start(); }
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
        const double time = std::fmod(static_cast<double>(m_age.elapsed()) / 1000, m_settings.time + wait) - wait;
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
        if (underMouse() || hasFocus()) {
            painter.setPen(QPen(palette().highlight(), 4));
            painter.drawRect(rect());
        }
    }

private:
    Document& m_document;
    Explosion m_settings;
    SpriteType m_type;
    Shared<Drawing> m_drawing;
    Artist m_artist;
    Renderer m_renderer;
    QElapsedTimer m_age;
    QTimer m_frames;
};

} // namespace

std::optional<Explosion> ExplosionPage::settingsOf(const Game& game, const std::string& type) const
{
    const Drawing* current = game.drawing(explosionOf(game, *game.type(type)));
    if (!current)
        return std::nullopt;
    // Changing in place what another type plays too would change that type's explosion unasked.
    if (std::ranges::any_of(game.types, [&](const auto& other) {
            return other->name != type && explosionOf(game, *other) == current->name;
        }))
        return std::nullopt;
    Drawing unnamed = *current;
    unnamed.name.clear();
    const auto found = std::find_if(m_generated.rbegin(), m_generated.rend(),
                                    [&](const auto& entry) { return entry.second == unnamed; });
    return found == m_generated.rend() ? std::nullopt : std::optional(found->first);
}

void ExplosionPage::generate(Game& game, const std::string& type, const Explosion& settings)
{
    const bool isOurs = settingsOf(game, type).has_value();
    Drawing drawing = generateExplosion(game, *game.type(type), settings);
    m_generated.emplace_back(settings, drawing);
    if (!isOurs) {
        attachExplosion(game, type, std::move(drawing));
        return;
    }
    drawing.name = explosionOf(game, *game.type(type));
    game.drawings[indexByName(game.drawings, drawing.name)] = drawing;
}

void ExplosionPage::describe(FormContent& content)
{
    const std::string type = m_document.selection().type();
    content.heading(tr("Explode %1").arg(toQt(type)));
    content.custom("presets", [this] {
        auto* gallery = new QWidget;
        auto* grid = new QGridLayout(gallery);
        grid->setContentsMargins(0, 0, 4, 4);
        grid->setSpacing(3);
        for (int index = 0; index < Explosion::presetCount; ++index) {
            const auto preset = static_cast<Explosion::Preset>(index);
            auto* button = new PresetButton(m_document, preset);
            grid->addWidget(button, index / 3, index % 3);
            QObject::connect(button, &QAbstractButton::clicked, gallery, [this, preset] {
                m_document.edit(tr("Explode"), [&](Game& game, Selection& selection) {
                    generate(game, selection.type(), Explosion::of(preset));
                });
                Q_EMIT m_document.explosionPreviewAsked();
            });
        }
        return gallery;
    });
    const std::string current = explosionOf(m_document.game(), *m_document.game().type(type));
    if (const std::optional<Explosion> settings = settingsOf(m_document.game(), type)) {
        content.addFields<Explosion>({&*settings},
                                     [this, start = *settings](Game& game, Selection& selection, const auto& change) {
                                         Explosion changed = start;
                                         change(changed);
                                         generate(game, selection.type(), changed);
                                     },
                                     {.skipped = {"preset"}, .adjust = [this](Row& row) {
                                          row.hasSlider = true;
                                          row.set = [this, set = row.set](const Value& value, Phase phase) {
                                              // Of a drag's many drawings, only the one that shows has to be known
                                              // again.
                                              if (std::exchange(m_isLastAPreview, phase == Phase::Preview))
                                                  m_generated.pop_back();
                                              set(value, phase);
                                              if (phase != Phase::Preview)
                                                  Q_EMIT m_document.explosionPreviewAsked();
                                          };
                                      }});
    } else {
        content.note(
            current.empty()
                ? tr("Click one. It plays whenever a sprite of this type is destroyed.")
                : tr("It explodes as “%1” now. Click a preset to give it an explosion of its own.").arg(toQt(current)));
    }
    if (!current.empty())
        content.buttons({{tr("Preview"), "play", [this] { Q_EMIT m_document.explosionPreviewAsked(); }},
                         {tr("Edit Keyframes"), "key", [this] { openTypeExplosion(m_document); }}});
}

} // namespace brickloop
