#include "gamecore/storage/Files.h"
#include "gamecore/storage/ImageFormat.h"
#include "gamecore/storage/Media.h"
#include "tests/import/PictureCommands.h"

#include <QBuffer>
#include <QImageWriter>
#include <QLoggingCategory>
#include <QtEndian>

#include <zlib.h>

namespace brickloop {

/// Orientation, animation and metadata of files that hold pixels.
class ImageFilesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static QString sample(const QString& name) { return sourcePath("tests/import/pictures/" + name); }
    static QByteArray contentOf(const QString& path) { return QByteArray::fromStdString(must(readFile(path))); }
    static QByteArray stripped(const QByteArray& file)
    {
        return QByteArray::fromStdString(withoutMetadata(file.toStdString()));
    }
    static QImage decoded(const QByteArray& file) { return must(decodeImage(file.toStdString())); }

    template <class T> static QByteArray bytesOf(T number)
    {
        return {reinterpret_cast<const char*>(&number), sizeof number};
    }

    /// The orientation, and then words that must not leak.
    static QByteArray exifBlock(int orientation)
    {
        return QByteArray::fromHex("4d4d002a00000008 0001 011200030000000100") + static_cast<char>(orientation) +
               QByteArray(6, '\0') + "SECRET";
    }
    static QByteArray jpegSegment(int marker, const QByteArray& data)
    {
        return bytesOf(qToBigEndian<quint16>(0xff00 + marker)) + bytesOf(qToBigEndian<quint16>(data.size() + 2)) + data;
    }
    static QByteArray pngChunk(const QByteArray& typeAndData)
    {
        const auto sum = crc32(0, reinterpret_cast<const Bytef*>(typeAndData.data()), typeAndData.size());
        return bytesOf(qToBigEndian<quint32>(typeAndData.size() - 4)) + typeAndData +
               bytesOf(qToBigEndian<quint32>(sum));
    }
    static QByteArray riffChunk(const QByteArray& type, const QByteArray& data)
    {
        return type + bytesOf(qToLittleEndian<quint32>(data.size())) + data + QByteArray(data.size() % 2, '\0');
    }

    /// 32 by 16 pixels: red and green above blue and white.
    QByteArray quarters(const QString& suffix) const
    {
        QImage image(2, 2, QImage::Format_RGB32);
        const std::array<QColor, 4> colors{Qt::red, Qt::green, Qt::blue, Qt::white};
        for (int index = 0; index < 4; ++index)
            image.setPixelColor(index % 2, index / 2, colors.at(index));
        return contentOf(m_scratch.write("Quarters." + suffix, image.scaled(32, 16)));
    }
    QByteArray oriented(const QString& suffix, int orientation) const
    {
        QByteArray file = quarters(suffix);
        if (suffix == "jpg")
            return file.insert(2, jpegSegment(0xe1, QByteArray("Exif\0\0", 6) + exifBlock(orientation)));
        if (suffix == "png")
            return file.insert(33, pngChunk("eXIf" + exifBlock(orientation)));
        return riffChunk("RIFF", "WEBP" + riffChunk("VP8X", QByteArray::fromHex("0c000000 1f0000 0f0000")) +
                                     file.sliced(file.indexOf("VP8L")) + riffChunk("EXIF", exifBlock(orientation)) +
                                     riffChunk("XMP ", "SECRET!"));
    }

    /// A letter for each pixel: its colour's first, or a dot where it is clear. A space ends each row.
    static QString lettersOf(const QImage& image)
    {
        const std::map<char, QColor> colors{{'r', Qt::red}, {'g', Qt::green}, {'b', Qt::blue}, {'w', Qt::white}};
        QString letters;
        for (int y = 0; y < image.height(); ++y, letters += ' ') {
            for (int x = 0; x < image.width(); ++x) {
                const QColor color = image.pixelColor(x, y);
                const auto found =
                    std::ranges::find_if(colors, [&](auto& each) { return isNear(color, each.second, 12); });
                letters += color.alpha() == 0 ? '.' : found == colors.end() ? '?' : found->first;
            }
        }
        return letters.trimmed();
    }

    struct GifFrame {
        QRect box;
        /// In the order of the file: r, g, b, or a dot for the transparent colour.
        QByteArray pixels;
        int disposal = 1;
        bool isInterlaced = false;
        /// One that swaps red and blue.
        bool hasPalette = false;
    };
    /// Its background colour is green. Each frame lasts a tenth of a second.
    static QByteArray gifOf(QSize size, const std::vector<GifFrame>& frames)
    {
        const auto pair = [](int first, int second) {
            return bytesOf(qToLittleEndian<quint16>(first)) + bytesOf(qToLittleEndian<quint16>(second));
        };
        QByteArray gif =
            "GIF89a" + pair(size.width(), size.height()) + QByteArray::fromHex("810100 ff0000 00ff00 0000ff ffffff");
        for (const GifFrame& frame : frames) {
            gif += QByteArray::fromHex("21f904") + static_cast<char>(4 * frame.disposal + frame.pixels.contains('.')) +
                   QByteArray::fromHex("0a000300 2c") + pair(frame.box.x(), frame.box.y()) +
                   pair(frame.box.width(), frame.box.height()) +
                   static_cast<char>(0x40 * frame.isInterlaced + 0x81 * frame.hasPalette) +
                   QByteArray::fromHex(frame.hasPalette ? "0000ff 00ff00 ff0000 ffffff" : "");
            // With 7 bits to a pixel, each code is one byte: clear, the pixels, end.
            gif += QByteArray("\x07") + static_cast<char>(frame.pixels.size() + 2) + '\x80';
            for (const char letter : frame.pixels)
                gif += static_cast<char>(QByteArray("rgb.").indexOf(letter));
            gif += QByteArray::fromHex("8100");
        }
        return gif + ';';
    }
    QStringList framesOf(const QByteArray& gif, int count) const
    {
        const Brought art(m_scratch.write("Frames.gif", gif));
        QStringList frames;
        for (int frame = 0; frame < count; ++frame)
            frames.append(lettersOf(art.picture(count > 1 ? "Play" : "", 0.05 + frame / 10.0)));
        return frames;
    }

private Q_SLOTS:
    void eachOrientationIsTurnedUpright()
    {
        const QStringList upright{"rg bw", "gr wb", "wb gr", "bw rg", "rb gw", "br wg", "wg br", "gw rb"};
        for (const QString suffix : {"png", "webp", "jpg"}) {
            for (int orientation = 1; orientation <= 8; ++orientation) {
                const QImage shown =
                    Brought(m_scratch.write("Turned." + suffix, oriented(suffix, orientation))).picture();
                QCOMPARE(shown.size(), orientation < 5 ? QSize(32, 16) : QSize(16, 32));
                QCOMPARE(lettersOf(shown.scaled(2, 2)), upright[orientation - 1]);
            }
        }
        for (const QString name : {"p.png", "w.webp"})
            QCOMPARE(importedAndRendered(sample(name)).size(), QSize(20, 40));
    }

    void aPngOrWebPThatIsInAGameAlreadyIsNotTurned()
    {
        for (const QString suffix : {"png", "webp"})
            QCOMPARE(decoded(oriented(suffix, 6)), decoded(quarters(suffix)));
    }

    void eachFrameShowsOneSquareAndNoBackground()
    {
        for (const auto& [name, seconds] : {std::pair("opt.gif", 0.02), {"bgw.webp", 0.1}}) {
            const Brought art(sample(name));
            for (int frame = 0; frame < 3; ++frame) {
                const QImage shown = art.picture("Play", (frame + 0.5) * seconds);
                QCOMPARE(lettersOf(shown).count('.'), 128);
                QCOMPARE(lettersOf(shown.copy(8 * frame, 0, 8, 8)).count('.'), 0);
            }
        }
    }

    void gifFramesAreDisposedOfAsTheySay()
    {
        const auto third = [&](int disposal) {
            return framesOf(gifOf({4, 1}, {{{0, 0, 2, 1}, "rr"}, {{1, 0, 2, 1}, "bb", disposal}, {{3, 0, 1, 1}, "r"}}),
                            3);
        };
        QCOMPARE(third(0), (QStringList{"rr..", "rbb.", "rbbr"}));
        QCOMPARE(third(1), (QStringList{"rr..", "rbb.", "rbbr"}));
        QCOMPARE(third(2), (QStringList{"rr..", "rbb.", "r..r"}));
        QCOMPARE(third(3), (QStringList{"rr..", "rbb.", "rr.r"}));
    }

    void gifFramesHavePalettesTransparencyAndInterlacingOfTheirOwn()
    {
        const QByteArray gif = gifOf(
            {1, 5},
            {{{0, 0, 1, 5}, "rgb.r", 1, true}, {{0, 0, 1, 5}, "r...b", 1, false, true}, {{0, 1, 1, 9}, "bbbbbbbbb"}});
        QCOMPARE(framesOf(gif, 3), (QStringList{"r . b r g", "b . b r r", "b b b b b"}));
    }

    void aStillGifIsClearAroundItsFrame()
    {
        QCOMPARE(framesOf(gifOf({3, 1}, {{{1, 0, 1, 1}, "r"}}), 1), QStringList{".r."});
    }

    void aGifThatIsCutOffKeepsItsWholeFramesAndSaysSo()
    {
        const GifFrame frame{{0, 0, 4, 1}, "rgbr"};
        const Brought art(m_scratch.write("Cut.gif", gifOf({4, 1}, {frame, frame, frame}).chopped(6)));
        VERIFY_CONTAINS(art.notes, "The frames from number 3 on are damaged");
        QCOMPARE(art.drawing().parts.front().columns, 2);
    }

    void aPhotoLosesItsPosition()
    {
        const QByteArray photo = contentOf(sample("gps.jpg"));
        QVERIFY(photo.contains("Exif") && !stripped(photo).contains("Exif"));
        QCOMPARE(decoded(stripped(photo)), decoded(photo));
    }

    void aJpegKeepsItsCodedPixelsProfileAndOrientationAlone()
    {
        const QByteArray plain = quarters("jpg");
        const QByteArray profile = jpegSegment(0xe2, QByteArray("ICC_PROFILE\0\1\1", 14) + "colours");
        // A JFIF segment with a thumbnail of two pixels.
        const QByteArray jfif = jpegSegment(0xe0, plain.mid(6, 12) + "\2\1SECRET");
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const QByteArray photo =
                plain.first(2) + jfif + jpegSegment(0xe1, QByteArray("Exif\0\0", 6) + exifBlock(orientation) + plain) +
                jpegSegment(0xe1, "XMP SECRET") + profile + jpegSegment(0xe2, QByteArray("MPF\0SECRET", 10)) +
                jpegSegment(0xed, "Photoshop 3.0 SECRET") + plain.sliced(20).chopped(2) + jpegSegment(0xfe, "SECRET") +
                "\xff\xd9" + plain + "ftypmp42 SECRET";
            const QByteArray turn = jpegSegment(0xe1, QByteArray("Exif\0\0", 6) + exifBlock(orientation).chopped(6));
            QCOMPARE(stripped(photo), plain.first(20) + (orientation > 1 ? turn : "") + profile + plain.sliced(20));
            QCOMPARE(decoded(stripped(photo)), decoded(photo));
        }
    }

    void aProgressiveJpegKeepsAllItsScans()
    {
        QBuffer file;
        QImageWriter writer(&file, "jpeg");
        writer.setProgressiveScanWrite(true);
        QVERIFY(writer.write(decoded(contentOf(sample("gps.jpg")))));
        QByteArray tagged = file.data();
        QCOMPARE(stripped(tagged.insert(tagged.lastIndexOf("\xff\xda"), jpegSegment(0xfe, "SECRET"))), file.data());
    }

    void otherFormatsLoseTheirMetadataAndNothingElse()
    {
        const QByteArray gif = gifOf({2, 1}, {{{0, 0, 2, 1}, "rg"}});
        const QByteArray png = quarters("png").insert(33, pngChunk("gAMA" + QByteArray::fromHex("0000b18f")));
        QByteArray taggedPng = png;
        for (const char* type : {"tEXt", "zTXt", "iTXt", "tIME", "eXIf", "caBX"})
            taggedPng.insert(taggedPng.size() - 12, pngChunk(type + QByteArray("SECRET")));
        const QByteArray comments = QByteArray("!\xfe\6SECRET") + '\0' + "!\xff\x0bXMP DataXMP\6SECRET" + '\0';
        const QByteArray webp = quarters("webp");
        for (const auto& [tagged, plain] :
             {std::pair<QByteArray, QByteArray>(taggedPng, png),
              {QByteArray(gif).insert(25, comments), gif},
              {quarters("bmp"), quarters("bmp")},
              {oriented("webp", 6),
               riffChunk("RIFF", "WEBP" + riffChunk("VP8X", QByteArray::fromHex("00000000 1f0000 0f0000")) +
                                     webp.sliced(webp.indexOf("VP8L")))}}) {
            QCOMPARE(stripped(tagged + "trailing SECRET"), plain);
            QCOMPARE(decoded(plain), decoded(tagged));
        }
    }

    void photosInAnSvgLoseTheirMetadata()
    {
        const auto holding = [](const QByteArray& image, const QByteArray& more = {}) {
            return "<svg width='32' height='16'>" + more +
                   "<image width='32' height='16' href='data:" + mediaTypeOf(formatOf(image.toStdString())) +
                   ";base64," + image.toBase64() + "'/></svg>";
        };
        const QByteArray tagged = holding(
            oriented("jpg", 1), "<metadata id='m'><x:xmpmeta xmlns:x='adobe:ns:meta/'>SECRET</x:xmpmeta></metadata>");
        const QByteArray plain = holding(quarters("jpg"));
        QCOMPARE(stripped(tagged), plain);
        QCOMPARE(stripped(holding(tagged)), holding(plain));
        QCOMPARE(decoded(tagged), decoded(plain));
        const QByteArray credit = "<metadata>CC BY</metadata><!-- (data:, -->";
        QCOMPARE(stripped(holding(oriented("jpg", 1), credit)), holding(quarters("jpg"), credit));
        const QByteArray packed = stripped(runReference("gzip", {"-c", m_scratch.write("Tagged.svg", tagged)}));
        QCOMPARE(runReference("gzip", {"-dc", m_scratch.write("Plain.gz", packed)}), plain);
    }

    void aFileWithNoMetadataStaysAsItIsAndACutOneIsNotExtended()
    {
        QLoggingCategory::setFilterRules("qt.gui.imageio.jpeg=false");
        for (const QByteArray& file :
             {quarters("png"), quarters("jpg"), quarters("webp"), quarters("bmp"), contentOf(sample("opt.gif")),
              contentOf(sample("hsl.svg")), QByteArray("text")}) {
            QCOMPARE(stripped(file), file);
            for (qsizetype length = 0; length < std::min<qsizetype>(file.size(), 700); ++length)
                QVERIFY(stripped(file.first(length)).size() <= length);
        }
    }
};

BRICKLOOP_SUITE(ImageFilesTest)

} // namespace brickloop

#include "ImageFilesTest.moc"
