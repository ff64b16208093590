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

#include <numeric>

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

struct SheetFrame {
    /// Trimmed, if that is asked for.
    QImage image;
    /// Of that image: in the whole frame, and in the sheet.
    QRect source;
    QRect place;
    int milliseconds = 0;
};

/// The bounds of the pixels that are not clear. For an image that is all clear, its first pixel.
QRect trimmedBounds(const QImage& image)
{
    QRect box;
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x)
            if (row[x] != 0 && !box.contains(x, y))
                box |= QRect(x, y, 1, 1);
    }
    return box.isEmpty() ? QRect(0, 0, 1, 1) : box;
}

/// In their order, in rows that make the sheet about square. Returns its size.
QSize packInRows(std::vector<SheetFrame>& frames, int padding)
{
    double area = 0;
    for (const SheetFrame& frame : frames)
        area += static_cast<double>(frame.source.width() + padding) * (frame.source.height() + padding);
    QPoint next(padding, padding);
    QSize size(0, 0);
    for (SheetFrame& frame : frames) {
        const int width = frame.source.width();
        if (next.x() > padding &&
            (next.x() + width / 2.0 > std::sqrt(area) || next.x() + width + padding > limits::imageSide))
            next = {padding, size.height()};
        frame.place = {next, frame.source.size()};
        next.rx() += width + padding;
        size = size.expandedTo({next.x(), next.y() + frame.source.height() + padding});
    }
    return size;
}

auto sheetTooLarge()
{
    return failure("The sheet would be past the limit of {} pixels a side. Use fewer frames, a smaller scale, or trim.",
                   limits::imageSide);
}

} // namespace

const Schema<SheetSettings>& SheetSettings::schema()
{
    static const Schema<SheetSettings> fields{
        field("framesPerSecond", &SheetSettings::framesPerSecond, "How many frames each second becomes.",
              {.min = 1, .max = 120}),
        field("scale", &SheetSettings::scale, "2 makes the frames twice as large.", {.min = 0.1, .max = 16}),
        field("tint", &SheetSettings::tint, "Colours the tinted parts."),
        field("all", &SheetSettings::all, "Takes all of the drawing's storyboards, each with its tag."),
        field("trim", &SheetSettings::trim, "Cuts away what is clear around each frame. The JSON says how much."),
        field("padding", &SheetSettings::padding, "Clear pixels between the frames, and around them.",
              {.unit = "px", .min = 0, .max = 64}),
        field("pivotX", &SheetSettings::pivotX,
              "The point that another engine places: 0 is the left of the drawing's frame, 1 the right.",
              {.min = 0, .max = 1}),
        field("pivotY", &SheetSettings::pivotY, "0 is the top of the drawing's frame, and 1 the bottom.",
              {.min = 0, .max = 1}),
    };
    return fields;
}

QString sheetDescriptionPath(const QString& imagePath)
{
    const QFileInfo image(imagePath);
    return image.dir().filePath(image.completeBaseName() + ".json");
}

Result<> exportSpriteSheet(const Game& game, const Shared<Drawing>& drawing, std::vector<int> storyboards,
                           const SheetSettings& settings, const QString& imagePath)
{
    if (settings.all) {
        storyboards.resize(drawing->storyboards.size());
        std::iota(storyboards.begin(), storyboards.end(), 0);
    }
    const auto framesOf = [&](int storyboard) {
        return std::max(1.0, std::ceil(secondsToShow(*drawing, storyboard) * settings.framesPerSecond - 1e-6));
    };
    // All frames have one size, centred on the sprite's position, which other engines take as their middle.
    Stills stills;
    const Vec2 center = drawing->frame().center();
    Rect reach;
    double count = 0;
    for (const int storyboard : storyboards) {
        count += framesOf(storyboard);
        if (count > limits::jsonObjects / 10.0)
            return sheetTooLarge();
        reach = reach.united(stills.reach(game, drawing, storyboard, 0, 1.0 / settings.framesPerSecond).moved(-center));
    }
    const Vec2 half{std::ceil(std::max(-reach.left, reach.right) * settings.scale),
                    std::ceil(std::max(-reach.top, reach.bottom) * settings.scale)};
    constexpr double mostPixels = 1.0 * limits::imageSide * limits::imageSide;
    if (2 * std::max(half.x, half.y) > limits::imageSide ||
        4 * half.x * half.y * count > mostPixels * (settings.trim ? 8 : 1))
        return sheetTooLarge();

    const QSize cell(static_cast<int>(2 * half.x), static_cast<int>(2 * half.y));
    const auto timeOf = [&](int frame) { return static_cast<double>(frame) / settings.framesPerSecond; };
    std::vector<SheetFrame> frames;
    QJsonArray tags;
    double pixels = 0;
    for (const int storyboard : storyboards) {
        const auto first = static_cast<double>(frames.size());
        for (int frame = 0; frame < framesOf(storyboard) && pixels <= mostPixels; ++frame) {
            const QImage whole =
                stills.drawing(game, drawing, storyboard, timeOf(frame),
                               Rect::around(center, half * 2 / settings.scale), settings.scale, settings.tint);
            if (Result<> complete = stills.checkComplete(); !complete)
                return complete;
            const QRect source = settings.trim ? trimmedBounds(whole) : QRect({}, cell);
            frames.push_back(
                {whole.copy(source), source, {}, qRound(timeOf(frame + 1) * 1000) - qRound(timeOf(frame) * 1000)});
            pixels += static_cast<double>(source.width()) * source.height();
        }
        tags.append(QJsonObject{{"name", toQt(drawing->storyboards[storyboard].name)},
                                {"from", first},
                                {"to", first + framesOf(storyboard) - 1},
                                {"direction", "forward"}});
    }
    const QSize size = packInRows(frames, settings.padding);
    if (std::max(size.width(), size.height()) > limits::imageSide)
        return sheetTooLarge();

    const Vec2 pivot =
        half +
        Vec2{(settings.pivotX - 0.5) * drawing->width, (settings.pivotY - 0.5) * drawing->height} * settings.scale;
    QImage sheet(size, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    QJsonArray described;
    for (const SheetFrame& frame : frames) {
        painter.drawImage(frame.place.topLeft(), frame.image);
        described.append(
            QJsonObject{{"filename", toQt(fmt::format("{} {}", drawing->name, described.size()))},
                        {"frame", rectJson(frame.place)},
                        {"rotated", false},
                        {"trimmed", frame.source.size() != cell},
                        {"spriteSourceSize", rectJson(frame.source)},
                        {"sourceSize", sizeJson(cell)},
                        {"pivot", QJsonObject{{"x", pivot.x / cell.width()}, {"y", pivot.y / cell.height()}}},
                        {"duration", frame.milliseconds}});
    }
    painter.end();
    // Readers of Aseprite's layout look for the pivot in a slice, and those of TexturePacker's in each frame.
    const QJsonObject key{{"frame", 0},
                          {"bounds", rectJson({{}, cell})},
                          {"pivot", QJsonObject{{"x", qRound(pivot.x)}, {"y", qRound(pivot.y)}}}};
    const QJsonObject meta{{"app", "Brickloop"},
                           {"image", QFileInfo(imagePath).fileName()},
                           {"format", "RGBA8888"},
                           {"size", sizeJson(size)},
                           {"scale", toQt(formatNumber(settings.scale, 6))},
                           {"frameTags", tags},
                           {"slices", QJsonArray{QJsonObject{{"name", "pivot"}, {"keys", QJsonArray{key}}}}}};
    return writeFile(imagePath, encodePng(sheet)).and_then([&] {
        return writeFile(sheetDescriptionPath(imagePath),
                         QJsonDocument(QJsonObject{{"frames", described}, {"meta", meta}}).toJson().toStdString());
    });
}

} // namespace brickloop
