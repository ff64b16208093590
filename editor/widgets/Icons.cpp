#include "editor/widgets/Icons.h"

#include "editor/explode/Explosion.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/storage/Files.h"

#include <QApplication>
#include <QIconEngine>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>
#include <QTimer>
#include <QWidget>

namespace brickloop {

namespace {

bool isThemeLight()
{
    return QApplication::palette().color(QPalette::Base).lightness() > 128;
}

/// An icon does not know which widgets show it.
void repaintWidgetsSoon()
{
    static bool isDue = false;
    if (!std::exchange(isDue, true))
        QTimer::singleShot(4 * PaintReport::retryMilliseconds, qApp, [] {
            isDue = false;
            for (QWidget* widget : QApplication::allWidgets())
                widget->update();
        });
}

/// Renders at the very size that is asked for, so that it is crisp at any scale.
class RenderedIcon : public QIconEngine {
public:
    using Render = std::function<QImage(QSize, const QColor& ink)>;

    explicit RenderedIcon(Render render) : m_render(std::move(render)) {}

    QIconEngine* clone() const override { return new RenderedIcon(m_render); }
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect,
                            pixmap(painter->deviceTransform().mapRect(QRectF(rect)).size().toSize(), mode, state));
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QColor ink =
            QApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                          mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text);
        QPixmap& kept = m_pixmaps[{size.width(), size.height(), ink.rgba(), isThemeLight()}];
        if (kept.isNull() && !size.isEmpty()) {
            PaintWatch watch;
            const QImage picture = m_render(size, ink);
            kept = QPixmap(size);
            kept.fill(Qt::transparent);
            QPainter(&kept).drawImage((size.width() - picture.width()) / 2, (size.height() - picture.height()) / 2,
                                      picture);
            if (watch.report.isPending) {
                repaintWidgetsSoon();
                return std::exchange(kept, {});
            }
        }
        return kept;
    }

private:
    Render m_render;
    std::map<std::tuple<int, int, QRgb, bool>, QPixmap> m_pixmaps;
};

/// Much of a game's art is white, so the light theme shows it on a plate.
QIcon artIcon(const std::function<QImage(QSize)>& render)
{
    return QIcon(new RenderedIcon([render](QSize size, const QColor&) {
        if (!isThemeLight())
            return render(size);
        const QImage art = render((size - QSize(4, 4)).expandedTo({1, 1}));
        QImage plate(size, QImage::Format_ARGB32_Premultiplied);
        plate.fill(Qt::transparent);
        QPainter painter(&plate);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(artBackdropColor));
        painter.drawRoundedRect(plate.rect(), 3, 3);
        painter.drawImage((size.width() - art.width()) / 2, (size.height() - art.height()) / 2, art);
        painter.end();
        return plate;
    }));
}

Stills& sharedStills()
{
    static Stills stills(Waiting::Briefly);
    return stills;
}

QIcon firstTileIcon(const std::shared_ptr<const Game>& game, const std::string& selector)
{
    for (const Shared<Tileset>& tileset : game->tilesets)
        for (const auto& [number, tile] : tileset->tiles)
            if (tile.matches(selector))
                return artIcon([game, tileset, shown = TileRef::of(0, number)](QSize size) {
                    return sharedStills().tile(*game, tileset, shown, size);
                });
    return {};
}

} // namespace

QIcon symbol(const QString& name)
{
    return name.isEmpty() ? QIcon() : symbolStrip({name});
}

QIcon symbolStrip(const QStringList& names)
{
    static const QJsonDocument symbols =
        QJsonDocument::fromJson(QByteArray::fromStdString(readFile(":/icons/symbols.json").value_or("")));
    return QIcon(new RenderedIcon([names](QSize size, const QColor& ink) {
        QString svg = QString("<svg viewBox='0 0 %1 20'><g fill='none' stroke='currentColor' stroke-width='1.4' "
                              "stroke-linecap='round' stroke-linejoin='round'>")
                          .arg(20 * names.size());
        for (int index = 0; index < names.size(); ++index)
            svg +=
                QString("<g transform='translate(%1 0)'>%2</g>").arg(20 * index).arg(symbols[names[index]].toString());
        svg += "</g></svg>";
        QImage image(QSize(static_cast<int>(names.size()), 1).scaled(size, Qt::KeepAspectRatio),
                     QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        QSvgRenderer(svg.replace("currentColor", ink.name()).toUtf8()).render(&painter);
        return image;
    }));
}

QIcon Thumbnails::type(const std::string& name) const
{
    return artIcon([game = m_game, name](QSize size) { return sharedStills().sprite(*game, name, size); });
}

QIcon Thumbnails::drawing(const std::string& name) const
{
    return artIcon([game = m_game, name](QSize size) {
        const int index = indexByName(game->drawings, name);
        if (index < 0)
            return QImage();
        const Shared<Drawing>& shown = game->drawings[index];
        // An effect is easier to recognise a little way into its storyboard than at rest.
        const bool isInFlight = isEffect(*game, *shown);
        const Rect area = isInFlight ? shown->frame().grown(std::max(shown->width, shown->height) / 3) : shown->frame();
        return sharedStills().drawing(*game, shown, isInFlight ? 0 : -1, isInFlight ? secondsToShow(*shown, 0) / 4 : 0,
                                      area, scaleToFit(area, size), tintFor(*game, name));
    });
}

QIcon Thumbnails::level(int index) const
{
    return QIcon(new RenderedIcon([game = m_game, index](QSize size, const QColor&) {
        return sharedStills().layout(*game, *game->levels[index], scaleToFit(game->levels[index]->bounds(), size));
    }));
}

QIcon Thumbnails::of(RefKind kind, const std::string& name) const
{
    if (kind == RefKind::Type || kind == RefKind::Selector) {
        const auto first = std::ranges::find_if(m_game->types, [&](const auto& each) { return each->matches(name); });
        return first == m_game->types.end() ? firstTileIcon(m_game, name) : type((*first)->name);
    }
    return kind == RefKind::Drawing && m_game->drawing(name) ? drawing(name) : QIcon();
}

bool isEffect(const Game& game, const Drawing& drawing)
{
    return !drawing.storyboards.empty() &&
           std::ranges::none_of(game.types, [&](const auto& type) { return type->drawing == drawing.name; });
}

Game withoutLevels(Game game)
{
    game.levels.clear();
    return game;
}

bool sharesArt(const Game& first, const Game& second)
{
    return std::ranges::equal(first.types, second.types, &Shared<SpriteType>::sharesWith) &&
           std::ranges::equal(first.drawings, second.drawings, &Shared<Drawing>::sharesWith) &&
           std::ranges::equal(first.tilesets, second.tilesets, &Shared<Tileset>::sharesWith) &&
           first.images == second.images && first.fonts == second.fonts;
}

Color tintFor(const Game& game, const std::string& drawing, const std::string& preferredType)
{
    const auto shows = [&](const SpriteType& type) {
        return type.drawing == drawing || explosionOf(game, type) == drawing;
    };
    if (const SpriteType* preferred = game.type(preferredType); preferred && shows(*preferred))
        return preferred->tint;
    for (const auto& type : game.types)
        if (shows(*type))
            return type->tint;
    return {};
}

} // namespace brickloop
