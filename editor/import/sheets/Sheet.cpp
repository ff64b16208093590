#include "editor/import/sheets/Sheet.h"

#include "editor/import/images/Pictures.h"
#include "gamecore/paint/QtTypes.h"

#include <QFileInfo>

namespace brickloop {

QImage readSheetImage(ImportJob& job, const QString& description, const QString& named)
{
    if (const QString found = findLinked(description, named); !found.isEmpty())
        return readPixels(found);
    const QString stem = QFileInfo(description).completeBaseName();
    for (const QString& suffix : rasterSuffixes()) {
        const QString found = findLinked(description, stem + '.' + suffix);
        if (found.isEmpty())
            continue;
        if (!named.isEmpty())
            job.note({description}, localized("“{}” is missing, so “{}” was used.", fromQt(named),
                                              fromQt(QFileInfo(found).fileName())));
        return readPixels(found);
    }
    return readPixels(requireLinked({description}, named.isEmpty() ? stem + ".png" : named));
}

Sheet::Frame& addSheetFrame(ImportJob& job, Sheet& sheet, const QImage& image, const PackedFrame& packed)
{
    job.checkCancelled();
    if (constexpr int longestName = 1000; packed.name.size() > longestName)
        packed.origin.fail(localized("A frame's name is longer than the limit of {} letters.", longestName));
    const QSize size = packed.area.size();
    if (!size.isValid() || (!size.isEmpty() && !image.rect().contains(packed.area)))
        packed.origin.fail(localized("The frame “{}” lies outside the image, which is {} × {} pixels.",
                                     fromQt(packed.name), image.width(), image.height()));
    const QSize full = packed.fullSize.expandedTo({1, 1});
    sheet.pixels += std::max(pixelsIn(size), pixelsIn(full));
    if (std::max(full.width(), full.height()) > limits::imageSide || sheet.pixels > Flipbook::mostPixels)
        packed.origin.fail(
            localized("The frame “{}” takes the sheet past the limit of its size.", fromQt(packed.name)));

    const QPointF pivot(std::clamp(packed.pivot.x(), -8.0, 8.0), std::clamp(packed.pivot.y(), -8.0, 8.0));
    if (pivot != QPointF(0.5, 0.5))
        job.note(localized("Pivots line the frames up, but a sprite's position is the middle of its drawing."));
    const QImage pixels = size.isEmpty() ? QImage() : image.copy(packed.area);
    const Flipbook::Frame picture{packed.isRotated ? pixels.transformed(QTransform().rotate(-90)) : pixels,
                                  {-QPointF(full.width() * pivot.x(), full.height() * pivot.y()).toPoint(), full},
                                  packed.inset};
    return sheet.frames.emplace_back(Sheet::Frame{packed.name, picture});
}

} // namespace brickloop
