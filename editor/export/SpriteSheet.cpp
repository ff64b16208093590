#include "editor/export/SpriteSheet.h"

#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>

namespace brickloop {

namespace {

QJsonObject sizeJson(QSize size)
{
    return {{"w", size.width()}, {"h", size.height()}};
}

QJsonObject rectJson(const QRect& rect)
{
    return {{"x", rect.x()}, {"y", rect.y()}, {"w", rect.width()}, {"h", rect.height()}};
}

} // namespace

const Schema<SheetSettings>& SheetSettings::schema()
{
    static const Schema<SheetSettings> fields{
        field("framesPerSecond", &SheetSettings::framesPerSecond, "How many frames each second becomes.",
              {.min = 1, .max = 120}),
        field("scale", &SheetSettings::scale, "2 makes the frames twice as large.", {.min = 0.1, .max = 16}),
        field("tint", &SheetSettings::tint, "Colours the tinted parts."),
    };
    return fields;
}

QString sheetDescriptionPath(const QString& imagePath)
{
    const QFileInfo image(imagePath);
    return image.dir().filePath(image.completeBaseName() + ".json");
}

Result<> exportSpriteSheet(const Game& game, const Shared<Drawing>& drawing, int storyboard,
                           const SheetSettings& settings, const QString& imagePath)
{
    Stills stills;
    const Storyboard& played = drawing->storyboards.at(storyboard);
    // Centred on the sprite's position, which other engines take as the middle of a frame.
    const Vec2 center = drawing->frame().center();
    const Rect reach = stills.reach(game, drawing, storyboard).moved(-center);
    const Vec2 half{std::ceil(std::max(-reach.left, reach.right) * settings.scale),
                    std::ceil(std::max(-reach.top, reach.bottom) * settings.scale)};
    const double frames = std::max(1.0, std::ceil(played.playingSeconds() * settings.framesPerSecond - 1e-6));
    const double across = std::clamp(std::round(std::sqrt(frames * half.y / half.x)), 1.0, frames);
    const Vec2 sheetSize{2 * half.x * across, 2 * half.y * std::ceil(frames / across)};
    if (std::max(sheetSize.x, sheetSize.y) > limits::imageSide)
        return failure(
            "The sheet would be {} × {} pixels; the limit is {} a side. Use fewer frames or a smaller scale.",
            sheetSize.x, sheetSize.y, limits::imageSide);

    const QSize cell(static_cast<int>(2 * half.x), static_cast<int>(2 * half.y));
    const int columns = static_cast<int>(across);
    QImage sheet(static_cast<int>(sheetSize.x), static_cast<int>(sheetSize.y), QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    QJsonArray described;
    const auto timeOf = [&](int frame) { return static_cast<double>(frame) / settings.framesPerSecond; };
    for (int frame = 0; frame < frames; ++frame) {
        const QRect place(QPoint(frame % columns * cell.width(), frame / columns * cell.height()), cell);
        painter.drawImage(place.topLeft(), stills.drawing(game, drawing, storyboard, timeOf(frame),
                                                          Rect::around(center, half * 2 / settings.scale),
                                                          settings.scale, settings.tint));
        if (Result<> complete = stills.checkComplete(); !complete)
            return complete;
        described.append(QJsonObject{{"filename", toQt(fmt::format("{} {}", drawing->name, frame))},
                                     {"frame", rectJson(place)},
                                     {"rotated", false},
                                     {"trimmed", false},
                                     {"spriteSourceSize", rectJson({{}, cell})},
                                     {"sourceSize", sizeJson(cell)},
                                     {"duration", qRound(timeOf(frame + 1) * 1000) - qRound(timeOf(frame) * 1000)}});
    }
    painter.end();

    const QJsonObject tag{{"name", toQt(played.name)}, {"from", 0}, {"to", frames - 1}, {"direction", "forward"}};
    const QJsonObject meta{{"app", "Brickloop"},   {"image", QFileInfo(imagePath).fileName()},
                           {"format", "RGBA8888"}, {"size", sizeJson(sheet.size())},
                           {"scale", "1"},         {"frameTags", QJsonArray{tag}}};
    return writeFile(imagePath, encodePng(sheet)).and_then([&] {
        return writeFile(sheetDescriptionPath(imagePath),
                         QJsonDocument(QJsonObject{{"frames", described}, {"meta", meta}}).toJson().toStdString());
    });
}

} // namespace brickloop
