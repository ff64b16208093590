#include "gamecore/paint/Stills.h"
#include "tests/import/Importing.h"

#include <QPainter>

namespace brickloop {

/// Sheets that hold more than one plain animation: atlases, and what Aseprite's export options write.
class AtlasTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static QColor shade(int index) { return {10 * index, 0, 0}; }

    /// A frame of 4 pixels for each name, each in the shade of its index. `extra` goes into every frame.
    QString sheetOf(const QStringList& names, const QString& extra = {}, const QString& meta = {}) const
    {
        QList<QColor> shades;
        QStringList frames;
        for (int index = 0; index < names.size(); ++index) {
            shades.append(shade(index));
            frames.append(QString(R"("%1": {"frame": {"x": %2, "y": 0, "w": 4, "h": 4}%3})")
                              .arg(names[index], QString::number(4 * index), extra));
        }
        m_scratch.write("Pack.png", stripes({4, 4}, shades));
        return m_scratch.write("Pack.json",
                               QString(R"({"frames": {%1}, "meta": {%2}})").arg(frames.join(','), meta).toUtf8());
    }

    static QImage lookOf(const Game& game, const std::string& name, int storyboard = -1, double seconds = 0)
    {
        const Shared<Drawing>& drawing = game.drawings.at(indexByName(game.drawings, game.type(name)->drawing));
        return Stills().drawing(game, drawing, storyboard, seconds, drawing->frame());
    }

    /// Each type with the frame that it shows at rest, and the frames of its storyboards: "hero 1: idle 1 2, run 0".
    static QString contentsOf(const Brought& art)
    {
        QStringList types;
        for (const Shared<SpriteType>& type : art.game.types) {
            const auto frameAt = [&](int storyboard, double seconds) {
                return ' ' +
                       QString::number(lookOf(art.game, type->name, storyboard, seconds).pixelColor(0, 0).red() / 10);
            };
            QStringList played;
            for (const Storyboard& storyboard : art.game.drawing(type->drawing)->storyboards) {
                QString text = storyboard.name.c_str();
                for (int tenth = 0; tenth < qRound(storyboard.passLength() * 10); ++tenth)
                    text += frameAt(static_cast<int>(played.size()), 0.05 + tenth / 10.0);
                played.append(text);
            }
            types.append(type->name.c_str() + frameAt(-1, 0) + (played.isEmpty() ? "" : ": " + played.join(", ")));
        }
        return types.join("; ");
    }

private Q_SLOTS:
    void framesAreSortedByTheirNames_data()
    {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("contents");
        QTest::newRow("TexturePacker")
            << "coin.png,player_run_1.png,player_run_10.png,player_run_2.png,player_idle_1.png,player_idle_2.png"
            << "coin 0; player 4: idle 4 5, run 1 3 2";
        QTest::newRow("folders") << "art/cat/walk/02.png,art/cat/walk/01.png,art/cat/purr/01.png,art/cat/purr/02.png,"
                                    "art/gem/1.png,art/gem/2.png,art/key_1.png,art/key_2.png"
                                 << "cat 1: walk 1 0, purr 2 3; gem 4: All frames 4 5; key 6: All frames 6 7";
        QTest::newRow("Kenney") << "alienBlue.png,alienBlue_jump.png,alienBlue_stand.png,alienBlue_walk1.png,"
                                   "alienBlue_walk2.png,ship1_red.png,door_open.png,rock3.png"
                                << "alienBlue 2: stand 2, Still 0, jump 1, walk 3 4; ship1_red 5; door_open 6; rock3 7";
        QTest::newRow("tiles") << "mapTile_001.png,mapTile_002.png" << "mapTile_001 0; mapTile_002 1";
        QTest::newRow("Animate") << "Symbol 10000,Symbol 10001,Symbol 20000,Symbol 20001"
                                 << "Symbol 1 0: All frames 0 1; Symbol 2 2: All frames 2 3";
        QTest::newRow("Explorer") << "Run (1).PNG,Run (2).PNG,Idle (1).PNG,Idle (2).PNG" << "Pack 2: Idle 2 3, Run 0 1";
        QTest::newRow("camel case") << "batFlyLeft0,batFlyLeft1,batFlyRight0,batFlyRight1,star"
                                    << "bat 0: FlyLeft 0 1, FlyRight 2 3; star 4";
        QTest::newRow("other words") << "held-läuft-1,held-läuft-2,held-steht-1,held-steht-2,münze-1,münze-2"
                                     << "held 0: läuft 0 1, steht 2 3; münze 4: All frames 4 5";
        QTest::newRow("one name in two folders") << "red/ball.png,blue/ball.png" << "red ball 0; blue ball 1";
    }
    void framesAreSortedByTheirNames()
    {
        QFETCH(QString, names);
        QFETCH(QString, contents);
        QCOMPARE(contentsOf(Brought(sheetOf(names.split(',')))), contents);
    }

    void aSpriteStartsWithItsIdleStoryboard()
    {
        const Brought art(sheetOf({"coin", "hero_run_1", "hero_run_2", "hero_idle_1", "hero_idle_2"}));
        QCOMPARE(art.game.type("hero")->storyboard, "idle");
        VERIFY_CONTAINS(art.notes, "Added 2 sprite types: “coin”, “hero”.");
    }

    void asepriteNamesAndTagsGoTogether_data()
    {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("tags");
        QTest::addColumn<QString>("contents");
        const QString overlapping = R"({"name": "Far", "from": 2, "to": 3, "direction": "reverse"},
                                       {"name": "Near", "from": 3, "to": 4})";
        const QString two = R"({"name": "A", "from": 0, "to": 1}, {"name": "B", "from": 2, "to": 3})";
        QTest::newRow("split tags") << "s #Far 0.ase,s #Far 1.ase,s #Near 0.ase,s #Near 1.ase" << overlapping
                                    << "Pack 0: Far 1 0, Near 2 3";
        QTest::newRow("split tags, not listed")
            << "s #Far 0.ase,s #Far 1.ase,s #Near.ase" << "" << "Pack 0: Far 0 1, Near 2";
        QTest::newRow("tags in the names")
            << "s A 0.ase,s A 1.ase,s B 0.ase,s B 1.ase" << two << "Pack 0: A 0 1, B 2 3";
        QTest::newRow("several files") << "cat 0.ase,cat 1.ase,gem.ase" << "" << "cat 0: All frames 0 1; gem 2";
        QTest::newRow("several files with tags")
            << "cat 0.ase,cat 1.ase,dog 0.ase,dog 1.ase"
            << R"({"name": "A", "from": 0, "to": 0}, {"name": "B", "from": 1, "to": 1}, {"name": "C", "from": 0, "to": 1})"
            << "cat 0: A 0, B 1; dog 2: C 2 3";
    }
    void asepriteNamesAndTagsGoTogether()
    {
        QFETCH(QString, names);
        QFETCH(QString, tags);
        QFETCH(QString, contents);
        QCOMPARE(
            contentsOf(Brought(sheetOf(names.split(','), R"(, "duration": 100)", R"("frameTags": [)" + tags + ']'))),
            contents);
    }

    void innerPaddingIsCutOff()
    {
        const QImage frame = stripes({2, 4}, {Qt::red, Qt::green, Qt::blue});
        QImage padded = plainImage({12, 10}, Qt::transparent);
        QPainter(&padded).drawImage(3, 3, frame);
        m_scratch.write("Padded.png", padded);
        const Brought art(m_scratch.write("Padded.json", QByteArray(R"({"frames": [
            {"frame": {"x": 0, "y": 0, "w": 12, "h": 10}, "trimmed": true, "duration": 100,
             "spriteSourceSize": {"x": 2, "y": 1, "w": 6, "h": 4}, "sourceSize": {"w": 8, "h": 6}}]})")));
        QImage expected = plainImage({8, 6}, Qt::transparent);
        QPainter(&expected).drawImage(2, 1, frame);
        QCOMPARE(agreement(art.picture(), expected, 0), 1.0);
    }

    void splitLayersLieOverEachOther_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("layers");
        QTest::addColumn<QColor>("hat");
        const QString listed = R"({"name": "Body"}, {"name": "Body hat", "blendMode": "%1"})";
        QTest::newRow("listed") << "s (%1) %2.aseprite" << listed.arg("normal") << QColor(Qt::cyan);
        QTest::newRow("not listed") << "s (%1) %2.aseprite" << "" << QColor(Qt::cyan);
        QTest::newRow("split tags too") << "s (%1) #Walk %2.aseprite" << listed.arg("normal") << QColor(Qt::cyan);
        QTest::newRow("own names") << "%1/%2" << listed.arg("normal") << QColor(Qt::cyan);
        QTest::newRow("multiplied") << "s (%1) %2.aseprite" << listed.arg("multiply") << QColor(Qt::green);
    }
    void splitLayersLieOverEachOther()
    {
        QFETCH(QString, name);
        QFETCH(QString, layers);
        QFETCH(QColor, hat);
        m_scratch.write("Layers.png", stripes({4, 4}, {Qt::yellow, Qt::cyan}));
        // The body is empty in the first frame, and so is not listed there.
        const QString json = QString(R"({"frames": {"%1": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": 100},
            "%2": %4, "%3": %4}, "meta": {"frameTags": [{"name": "Walk", "from": 0, "to": 1}], "layers": [%5]}})")
                                 .arg(name.arg("Body", "1"), name.arg("Body hat", "0"), name.arg("Body hat", "1"),
                                      R"({"frame": {"x": 4, "y": 0, "w": 4, "h": 1}, "sourceSize": {"w": 4, "h": 4},
                                          "spriteSourceSize": {"x": 0, "y": 1, "w": 4, "h": 1}, "duration": 100})",
                                      layers);
        const Brought art(m_scratch.write("Layers.json", json.toUtf8()));
        QImage first = plainImage({4, 4}, Qt::transparent);
        QImage second = plainImage({4, 4}, Qt::yellow);
        QPainter(&first).fillRect(0, 1, 4, 1, Qt::cyan);
        QPainter(&second).fillRect(0, 1, 4, 1, hat);
        QCOMPARE(agreement(art.picture("Walk", 0.05), first, 0), 1.0);
        QCOMPARE(agreement(art.picture("Walk", 0.15), second, 0), 1.0);
    }

    void xmlAtlasesGiveTheirPictures_data()
    {
        QTest::addColumn<QByteArray>("frames");
        QTest::newRow("Starling") << QByteArray(
            "<SubTexture name='flag.png' x='0' y='0' width='2' height='6' rotated='true' frameX='-1' frameY='-3' "
            "frameWidth='10' frameHeight='6'/><SubTexture name='dot.png' x='0.0' y='4' width='2' height='2'/>");
        QTest::newRow("generic") << QByteArray("<sprite n='flag.png' x='0' y='0' w='2' h='6' r='y' oX='1' oY='3' "
                                               "oW='10' oH='6'/><sprite n='dot.png' x='0' y='4' w='2' h='2'/>");
    }
    void xmlAtlasesGiveTheirPictures()
    {
        QFETCH(QByteArray, frames);
        const QImage frame = stripes({2, 2}, {Qt::red, Qt::green, Qt::blue});
        // Many of Kenney's atlases name an image that they do not come with.
        m_scratch.write("Things.png", frame.transformed(QTransform().rotate(90)));
        const Brought art(
            m_scratch.write("Things.XML", "<TextureAtlas imagePath='sheet.png'>" + frames + "</TextureAtlas>"));
        QImage flag = plainImage({10, 6}, Qt::transparent);
        QPainter(&flag).drawImage(1, 3, frame);
        QCOMPARE(agreement(lookOf(art.game, "flag"), flag, 0), 1.0);
        QCOMPARE(agreement(lookOf(art.game, "dot"), plainImage({2, 2}, Qt::blue), 0), 1.0);
    }

    void aStarlingPivotHoldsForItsWholeAnimation()
    {
        m_scratch.write("Grow.png", plainImage({8, 8}, Qt::red));
        const Brought art(m_scratch.write("Grow.xml", QByteArray(R"(<TextureAtlas imagePath="Grow.png">
            <SubTexture name="grow0000" x="0" y="0" width="2" height="2" pivotX="0" pivotY="0"/>
            <SubTexture name="grow0001" x="0" y="0" width="8" height="8"/></TextureAtlas>)")));
        QImage first = plainImage({8, 8}, Qt::transparent);
        QPainter(&first).fillRect(0, 0, 2, 2, Qt::red);
        QCOMPARE(agreement(art.picture(), first, 0), 1.0);
    }

    void faultyAtlasesSayWhy()
    {
        m_scratch.write("Bad.png", plainImage({4, 4}, Qt::red));
        const auto refusal = [&](const QByteArray& xml) { return refusalOf(m_scratch.write("Bad.xml", xml)); };
        VERIFY_CONTAINS(refusal("<TextureAtlas>\n<SubTexture name='a' x='2' width='4' height='4'/></TextureAtlas>"),
                        "line 2: The frame “a” lies outside the image");
        VERIFY_CONTAINS(refusal("<TextureAtlas/>"), "has no frames");
        VERIFY_CONTAINS(refusal("<plist/>"), "neither a Tiled map nor a sprite sheet");
    }
};

BRICKLOOP_SUITE(AtlasTest)

} // namespace brickloop

#include "AtlasTest.moc"
