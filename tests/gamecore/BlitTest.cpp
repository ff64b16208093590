#include "gamecore/paint/PainterPixels.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/blit/Batch.h"
#include "tests/gamecore/GameBuilding.h"
#include "tests/gamecore/Pictures.h"

#include <QPainter>
#include <QThreadPool>

#include <hwy/targets.h>

namespace brickloop {

/// Compares our own blending with QPainter's, for each instruction set that this processor has.
class BlitTest : public QObject {
    Q_OBJECT

    static PixelRows rowsOf(QImage& image)
    {
        return {reinterpret_cast<Pixel*>(image.bits()), image.width(), image.height(), image.bytesPerLine() / 4};
    }

    /// A third each of clear, opaque and translucent pixels, with some rows wholly clear.
    static QImage noise(Random& random, int width, int height)
    {
        QImage image(width, height, QImage::Format_ARGB32_Premultiplied);
        for (int y = 0; y < height; ++y) {
            const bool isClear = random.below(8) == 0;
            for (int x = 0; x < width; ++x) {
                const int alpha = isClear ? 0 : std::clamp(random.below(768) - 256, 0, 255);
                rowsOf(image).row(y)[x] =
                    qPremultiply(qRgba(random.below(256), random.below(256), random.below(256), alpha));
            }
        }
        return image;
    }

    /// The same crowd of mixed sizes and opacities, over and beyond a clip of two boxes: ours, and QPainter's.
    static std::pair<QImage, QImage> crowd(int count, int width = 301)
    {
        Random random(3);
        std::vector<QImage> images;
        std::vector<Decal> decals;
        for (const QSize size : {QSize(1, 1), {15, 40}, {16, 16}, {17, 3}, {32, 32}, {33, 70}, {150, 140}})
            decals.emplace_back(rowsOf(images.emplace_back(noise(random, size.width(), size.height()))), -5, 7);
        QImage ours = noise(random, width, 257);
        QImage theirs = ours.copy();
        QPainter painter(&theirs);
        painter.setClipRegion(QRegion(9, 5, 100, 70) + QRegion(0, 90, width, 167));
        Batch batch;
        batch.begin(rowsOf(ours), {{9, 5, 109, 75}, {-20, 90, 400, 400}});
        batch.fill({50, 60, 123, 200}, 0xff102030);
        painter.fillRect(50, 60, 73, 140, QColor(0x10, 0x20, 0x30));
        batch.fill({5, 20, 44, 230}, qPremultiply(qRgba(200, 100, 0, 90)));
        painter.fillRect(5, 20, 39, 210, QColor(200, 100, 0, 90));
        for (int index = 0; index < count; ++index) {
            const int kind = random.below(static_cast<int>(images.size()));
            const QPoint place(random.below(500) - 170, random.below(450) - 160);
            const int opacity = index % 3 == 0 ? 64 + random.below(192) : 255;
            batch.decal(decals[kind], place.x(), place.y(), static_cast<std::uint8_t>(opacity));
            // QPainter rounds an opacity down, twice.
            painter.setOpacity((opacity + 1) / 256.0);
            painter.drawImage(place + QPoint(-5, 7), images[kind]);
        }
        batch.paint();
        painter.end();
        return {ours, theirs};
    }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<qint64>("target");
        for (const auto target : hwy::SupportedAndGeneratedTargets())
            QTest::newRow(hwy::TargetName(target)) << static_cast<qint64>(target);
    }

    void init()
    {
        QFETCH_GLOBAL(const qint64, target);
        hwy::SetSupportedTargetsForTest(target);
    }

    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void decalsMatchQPainterWithinRounding()
    {
        // A dense crowd on rows of 256 pixels is painted on a copy.
        for (const auto& [count, width] : {std::pair(20, 301), {100, 301}, {1500, 301}, {20, 256}, {1500, 256}}) {
            const auto [ours, theirs] = crowd(count, width);
            COMPARE_NEAR(largestDifference(ours, theirs), 0, 2);
        }
    }

    void tintsAndBlendModesMatchQPainter()
    {
        Random random(7);
        for (int round = 0; round < 90; ++round) {
            const auto blend = static_cast<BlendMode>(round % 3);
            QImage source = noise(random, 1 + random.below(40), 1 + random.below(40));
            const Pixel tint =
                qPremultiply(qRgba(random.below(256), random.below(256), random.below(256), random.below(256)));
            const QPoint place(random.below(70) - 20, random.below(70) - 20);
            QImage ours = noise(random, 61, 50);
            QImage theirs = ours.copy();
            const Decal decal(rowsOf(source), 0, 0);
            Batch batch;
            batch.begin(rowsOf(ours), {rowsOf(ours).box()});
            batch.setBlend(blend);
            batch.tintedDecal(decal, place.x(), place.y(), tint);
            batch.paint();
            for (Pixel& pixel : std::span(rowsOf(source).first, source.sizeInBytes() / sizeof(Pixel)))
                pixel = qRgba(qRed(pixel) * qRed(tint) / 255, qGreen(pixel) * qGreen(tint) / 255,
                              qBlue(pixel) * qBlue(tint) / 255, qAlpha(pixel) * qAlpha(tint) / 255);
            QPainter painter(&theirs);
            painter.setCompositionMode(compositionOf(blend));
            painter.drawImage(place, source);
            COMPARE_NEAR(largestDifference(ours, theirs), 0, 3);
        }
    }

    void threadsChangeNoPixel()
    {
        QThreadPool& pool = *QThreadPool::globalInstance();
        const int usual = pool.maxThreadCount();
        pool.setMaxThreadCount(1);
        const QImage alone = crowd(4000).first;
        pool.setMaxThreadCount(4);
        const QImage shared = crowd(4000).first;
        pool.setMaxThreadCount(usual);
        QCOMPARE(shared, alone);
    }

    void warpsMatchQPainterAtEveryAngleAndEdge()
    {
        Texture texture(42, 32);
        QImage image(reinterpret_cast<uchar*>(texture.pixels.data()), 42, 32, QImage::Format_ARGB32_Premultiplied);
        QRadialGradient glow(20, 16, 13, 15, 14);
        glow.setStops({{0, Qt::yellow}, {0.5, QColor(200, 0, 90)}, {1, Qt::transparent}});
        QPainter(&image).fillRect(1, 1, 40, 30, glow);
        Random random(5);
        for (int round = 0; round < 200; ++round) {
            const Transform map = Transform::pose({random.between(-10, 70), random.between(-10, 90)}, round * 7.5,
                                                  {random.between(0.8, 2), round % 4 == 0 ? -1.0 : 1.0});
            QImage ours(61, 80, QImage::Format_ARGB32_Premultiplied);
            ours.fill(Qt::darkBlue);
            QImage theirs = ours.copy();
            Batch batch;
            batch.begin(rowsOf(ours), {{3, 2, round % 2 == 0 ? 61 : 50, 77}});
            batch.warp(texture, map, fadedWhite(round % 3 == 0 ? 127 : 255));
            batch.paint();
            QPainter painter(&theirs);
            painter.setClipRect(3, 2, round % 2 == 0 ? 58 : 47, 75);
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.setOpacity(round % 3 == 0 ? 0.5 : 1);
            painter.setTransform(toQt(map));
            painter.drawImage(0, 0, image);
            // QPainter places its samples to a sixteenth of a pixel, and this image changes by up to 60 a pixel.
            COMPARE_NEAR(largestDifference(ours, theirs), 0, 6);
        }
    }
};

BRICKLOOP_SUITE(BlitTest)

} // namespace brickloop

#include "BlitTest.moc"
