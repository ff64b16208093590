#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"
#include "tests/import/PictureCommands.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>

#include <span>

namespace brickloop {

/// Real sounds, sheets and SVG files, against sox, their own JSON and librsvg.
class CorpusArtTest : public QObject {
    Q_OBJECT

    static double loudness(std::span<const float> samples)
    {
        double sum = 0;
        // A float file may go past full scale, where sox and a loudspeaker both clip.
        for (const double sample : samples)
            sum += std::min(1.0, sample * sample);
        return std::sqrt(sum / static_cast<double>(samples.size()));
    }

    /// Cut out pixel by pixel, apart from how the importer does it.
    static QImage frameByJson(const QImage& atlas, const QJsonValue& json)
    {
        const QJsonValue frame = json["frame"];
        const int height = frame["h"].toInt();
        QImage image = plainImage({json["sourceSize"]["w"].toInt(), json["sourceSize"]["h"].toInt()}, Qt::transparent);
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < frame["w"].toInt(); ++x)
                image.setPixelColor(
                    QPoint(json["spriteSourceSize"]["x"].toInt() + x, json["spriteSourceSize"]["y"].toInt() + y),
                    atlas.pixelColor(QPoint(frame["x"].toInt(), frame["y"].toInt()) +
                                     (json["rotated"].toBool() ? QPoint(height - 1 - y, x) : QPoint(x, y))));
        return image;
    }

    /// Each storyboard's frames as the JSON gives them, and by its file name each picture of an atlas.
    static std::map<QString, QList<QJsonValue>> sequencesByJson(const QByteArray& text)
    {
        const QJsonDocument json = QJsonDocument::fromJson(text);
        QList<QJsonValue> frames;
        for (const QJsonValue frame : json["frames"].toArray())
            frames.append(frame);
        // Qt sorts the keys of an object, and the order of frames is that of the file.
        QStringList names = json["frames"].toObject().keys();
        std::ranges::sort(names, {}, [&](const QString& name) { return text.indexOf(('"' + name + '"').toUtf8()); });
        for (const QString& name : names)
            frames.append(json["frames"][name]);

        std::map<QString, QList<QJsonValue>> sequences;
        for (const QJsonValue tag : json["meta"]["frameTags"].toArray()) {
            QList<QJsonValue> steps = frames.mid(tag["from"].toInt(), tag["to"].toInt() - tag["from"].toInt() + 1);
            if (tag["direction"] == "reverse")
                std::ranges::reverse(steps);
            for (qsizetype back = steps.size() - 2; tag["direction"] == "pingpong" && back > 0; --back)
                steps.append(steps[back]);
            sequences[tag["name"].toString()] = steps;
        }
        for (const QString& name : json["animations"].toObject().keys())
            for (const QJsonValue frame : json["animations"][name].toArray())
                sequences[name].append(json["frames"][frame.toString()]);
        for (const QString& name : names)
            if (frames.size() > 1 && !frames.front()["duration"].isDouble() && text.count(name.toUtf8()) == 1)
                sequences[name] = {json["frames"][name]};
        if (sequences.empty())
            sequences["All frames"] = frames;
        return sequences;
    }

private Q_SLOTS:
    void initTestCase() { NEED_CORPUS(); }

    void soundsKeepTheirLengthAndLoudness_data() { addCorpusRows("audio", {"*.wav", "*.ogg", "*.mp3"}); }
    void soundsKeepTheirLengthAndLoudness()
    {
        QFETCH(QString, path);
        const Samples samples = must(samplesOf(Brought(path).game.sounds.at(0)));
        const QByteArray raw = runReference("sox", {path, "-t", "f32", "-"});
        const std::span expected(reinterpret_cast<const float*>(raw.data()), raw.size() / sizeof(float));
        QCOMPARE(samples.rate, runReference("soxi", {"-r", path}).trimmed().toInt());
        // Decoders of MP3 differ in how much of the encoder's padding they keep: up to three frames of 1152 samples.
        const qsizetype slack = path.endsWith("mp3") ? 3 * 1152 * samples.channels : 0;
        QVERIFY(std::abs(std::ssize(samples.values) - std::ssize(expected)) <= slack);
        QVERIFY(std::abs(loudness(samples.values) - loudness(expected)) <=
                loudness(expected) * (slack > 0 ? 0.03 : 0.001));
    }

    void sheetsShowEachFrameAtItsTime_data() { addCorpusRows("sheets", {"*.json"}); }
    void sheetsShowEachFrameAtItsTime()
    {
        QFETCH(QString, path);
        Brought sheet(path);
        const QImage atlas(path.chopped(4) + "png");
        for (const auto& [name, frames] : sequencesByJson(QByteArray::fromStdString(must(readFile(path))))) {
            // In an atlas, each animation and each picture is a drawing of its own.
            if (sheet.game.drawings.size() > 1)
                sheet.imported.drawing = QFileInfo(name).completeBaseName().toStdString();
            const std::string storyboard = name.contains('.') ? "" : name.toStdString();
            double time = 0;
            for (const QJsonValue& frame : frames) {
                const QImage expected = frameByJson(atlas, frame);
                const double seconds = frame["duration"].toDouble(100) / 1000;
                for (const double moment : {time + 0.001, time + seconds - 0.001}) {
                    const QImage shown = sheet.picture(storyboard, moment);
                    const QPoint corner((shown.width() + 1) / 2 - (expected.width() + 1) / 2,
                                        (shown.height() + 1) / 2 - (expected.height() + 1) / 2);
                    QImage whole = plainImage(shown.size(), Qt::transparent);
                    QPainter(&whole).drawImage(corner, expected);
                    QCOMPARE(agreement(shown, whole, 1), 1.0);
                }
                time += seconds;
            }
            const Drawing& drawing = sheet.drawing();
            if (!storyboard.empty())
                QCOMPARE(drawing.storyboards.at(indexByName(drawing.storyboards, storyboard)).passLength(), time);
        }
    }

    void svgLooksAsInLibrsvg_data() { addCorpusRows("svg", {"*.svg", "*.svgz"}); }
    void svgLooksAsInLibrsvg()
    {
        QFETCH(QString, path);
        QVERIFY(agreementWithLibrsvg(path) >= 0.99);
    }
};

BRICKLOOP_SUITE(CorpusArtTest)

} // namespace brickloop

#include "CorpusArtTest.moc"
