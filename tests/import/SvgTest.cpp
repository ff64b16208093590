#include "gamecore/paint/Stills.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"
#include "tests/import/PictureCommands.h"
#include "tests/support/Play.h"

#include <QDir>
#include <QPainter>
#include <QScopeGuard>
#include <QTcpServer>

#include <future>

namespace brickloop {

class SvgTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static QByteArray svgOf(const QByteArray& content, const QByteArray& size = "width='64' height='64'")
    {
        return "<svg xmlns='http://www.w3.org/2000/svg' " + size + ">" + content + "</svg>";
    }

    /// As any version saves it: the drawing shows the SVG, stretched over its part.
    static Game gameShowing(const QByteArray& svg, const std::string& part)
    {
        Game game = gameFromJson(R"("drawings": [{"name": "D", "width": 40, "height": 20, "parts": [
            {"name": "P", "kind": "image", "image": "Art", "width": 40, "height": 20)" +
                                 part + "}]}]");
        game.images.push_back({"Art", AssetFile::fromContent("art", "svg", svg.toStdString())});
        return game;
    }

    static QRect inkOf(const QImage& image)
    {
        QRect box;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                box |= image.pixelColor(x, y).alpha() > 127 ? QRect(x, y, 1, 1) : QRect();
        return box;
    }

private Q_SLOTS:
    void looksAsInLibrsvg_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(sourcePath("tests/import/pictures")).entryInfoList({"*.svg"}))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
        const auto add = [&](const char* name, const QByteArray& content) {
            QTest::newRow(name) << m_scratch.write(QString(name) + ".svg", content);
        };
        const QByteArray disc = "<circle cx='32' cy='32' r='20' fill='white'/>";
        const auto square = [](const QByteArray& more) {
            return "<rect width='50' height='60' fill='red' " + more + "/>";
        };
        add("clip", svgOf("<clipPath id='a'>" + disc + "</clipPath>" + square("clip-path='url(#a)'")));
        add("mask", svgOf("<mask id='a'>" + disc + "</mask>" + square("mask='url(#a)'")));
        add("filter", svgOf("<filter id='a'><feGaussianBlur stdDeviation='3'/></filter>" + square("filter='url(#a)'")));
        add("pattern",
            svgOf("<pattern id='a' width='.5' height='.5'>" + disc + "</pattern>" + square("style='fill:url(#a)'")));
        add("symbol", svgOf("<symbol id='a' viewBox='0 0 99 99'>" + disc + "</symbol><use href='#a' width='30'/>"));
        add("text", svgOf("<text y='40' font-size='30'>Abc</text>"));
        add("millimetres", svgOf(disc, "width='20.3mm' height='11mm' viewBox='0 0 64 64'"));
        add("view box alone", svgOf(disc, "viewBox='3 4 60.5 50.2'"));
        add("code page", "<?xml version='1.0' encoding='windows-1252'?>" + svgOf("<title>\x80</title>" + disc));
    }
    void looksAsInLibrsvg()
    {
        QFETCH(const QString, path);
        QVERIFY(agreementWithLibrsvg(path) >= 0.99);
    }

    void anOlderGameKeepsItsSizeAndPlace_data()
    {
        QTest::addColumn<QByteArray>("size");
        QTest::addColumn<QRect>("ink");
        // Where version 0.1.0 draws the square.
        QTest::newRow("size") << QByteArray("width='20' height='20'") << QRect(10, 5, 20, 10);
        QTest::newRow("view box") << QByteArray("viewBox='5 5 20 20'") << QRect(0, 0, 20, 10);
        QTest::newRow("centred") << QByteArray("width='80' height='40' viewBox='0 0 20 20'") << QRect(15, 5, 10, 10);
        QTest::newRow("sliced") << QByteArray("width='80' height='40' viewBox='0 0 20 20' "
                                              "preserveAspectRatio='xMinYMin slice'")
                                << QRect(10, 10, 20, 10);
        QTest::newRow("percent") << QByteArray("width='100%' height='50%' viewBox='0 0 20 20'") << QRect(10, 5, 20, 10);
        QTest::newRow("width and box") << QByteArray("width='7in' viewBox='0 0 40 20'") << QRect(5, 5, 10, 10);
        QTest::newRow("points") << QByteArray("width='15pt' height='15pt'") << QRect(10, 5, 20, 10);
        QTest::newRow("width alone") << QByteArray("width='50'") << QRect(0, 0, 40, 20);
        QTest::newRow("no size") << QByteArray() << QRect(0, 0, 40, 20);
    }
    void anOlderGameKeepsItsSizeAndPlace()
    {
        QFETCH(const QByteArray, size);
        QFETCH(const QRect, ink);
        const Game game = gameShowing(svgOf("<rect x='5' y='5' width='10' height='10'/>", size), "");
        QCOMPARE(inkOf(Stills().drawing(game, game.drawings[0], -1, 0, game.drawings[0]->frame())), ink);
    }

    void staysSharpAtADeepZoom()
    {
        // A group with an opacity is what librsvg needs a surface of its own for.
        const Game game = gameShowing(
            svgOf("<g opacity='0.6'><rect width='25%' height='7' fill='red'/></g>", "viewBox='0 0 40 20'"), "");
        Stills stills;
        const QImage corner = stills.drawing(game, game.drawings[0], -1, 0, {-10.01, -3.01, -9.99, -2.98}, 5000);
        QVERIFY(stills.checkComplete());
        QCOMPARE(inkOf(corner), QRect(0, 0, 50, 50));
        QCOMPARE(corner.pixelColor(49, 49), QColor(255, 0, 0, 153));
        QCOMPARE(corner.pixelColor(50, 49).alpha(), 0);
    }

    void aFrameOfASheetIsCutOutAndTinted()
    {
        const Game game = gameShowing(svgOf("<rect width='32' height='64' fill='blue'/>"
                                            "<rect x='32' width='32' height='64' fill='white'/>"),
                                      R"(, "columns": 2, "frame": 1, "tinted": true)");
        const QImage shown = Stills().drawing(game, game.drawings[0], -1, 0, game.drawings[0]->frame(), 3, {255, 0, 0});
        QCOMPARE(agreement(shown, plainImage({120, 60}, Qt::red), 0), 1.0);
    }

    void embeddedImagesShowWhateverTheirFormatAndLabel()
    {
        QList<QByteArray> files{svgOf("<rect width='64' height='64' fill='red'/>")};
        for (const QString suffix : {"png", "jpg", "bmp", "webp"})
            files.append(QByteArray::fromStdString(
                must(readFile(m_scratch.write("Inner." + suffix, plainImage({64, 64}, Qt::red))))));
        for (const QByteArray& file : files) {
            const QByteArray address = "data:img/png;base64," + file.toBase64().insert(20, "&#10;");
            const Brought art(
                m_scratch.write("Outer.svg", svgOf("<image width='64' height='64' href='" + address + "'/>")));
            VERIFY_NEAR(art.picture().pixelColor(32, 32), QColor(Qt::red));
            QVERIFY2(!art.notes.contains("left out"), qPrintable(art.notes));
        }
    }

    void importListsWhatDoesNotShow()
    {
        const Brought art(m_scratch.write(
            "Busy.svg", svgOf("\n<rect width='9' height='9'><animate attributeName='x' to='9' dur='1s'/></rect>"
                              "\n<use href='other.svg#a'/>\n<g style='fill:url( \"paint.svg#b\")'/>"
                              "\n<style>@import url(a.css); @keyframes k {}</style>\n<foreignObject/>"
                              "\n<image href='data:image/tiff;base64,SUkqAA=='/>"
                              "<a href='page.html'><g mask='url(#m)'/></a>")));
        for (const char* note : {"line 2: The animation <animate>", "line 3: The linked file “other.svg#a”",
                                 "line 4: The linked file “paint.svg#b”", "line 5: A style sheet in another file",
                                 "line 5: The animation in a style sheet", "line 6: The element <foreignObject>",
                                 "line 7: An embedded image that is no PNG"})
            VERIFY_CONTAINS(art.notes, note);
        QCOMPARE(art.notes.count("left out"), 7);
    }

    void readsNoFileAndReachesNoServerByAnyKindOfLink()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QByteArray red = "<rect xmlns='http://www.w3.org/2000/svg' id='a' width='64' height='64' fill='red'/>";
        m_scratch.write("red.png", plainImage({8, 8}, Qt::red));
        m_scratch.write("red.svg", svgOf(red));
        m_scratch.write("red.xml", red);
        m_scratch.write("red.css", QByteArray("rect { fill: red !important }"));
        const auto restore = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(m_scratch.folder.path());

        const QByteArray blue = "<rect width='64' height='64' fill='blue'/>";
        const QByteArray folder = m_scratch.folder.path().toUtf8() + '/';
        const QByteArray local = QString("http://127.0.0.1:%1/").arg(server.serverPort()).toUtf8();
        for (const QByteArray& place : QList<QByteArray>{"", folder, "file://" + folder, local}) {
            const auto at = [&](QByteArray text) { return text.replace('$', place); };
            const QByteArray links = svgOf(
                blue + at("<style>@import url($red.css);</style><image width='64' height='64' href='$red.png'/>"
                          "<use href='$red.svg#a'/><filter id='f'><feImage href='$red.png'/></filter>"
                          "<rect width='64' height='64' filter='url(#f)'/>"
                          "<include xmlns='http://www.w3.org/2001/XInclude' href='$red.xml'><fallback/></include>"));
            for (const QByteArray& svg :
                 QList<QByteArray>{at("<?xml-stylesheet type='text/css' href='$red.css'?>") + links,
                                   svgOf("<image width='64' height='64' href='data:image/svg+xml;base64," +
                                         links.toBase64() + "'/>")})
                QCOMPARE(must(decodeImage(svg.toStdString())).pixelColor(32, 32), QColor(Qt::blue));
            // Refusing this one is as good.
            const Result<QImage> entity =
                decodeImage((at("<!DOCTYPE svg [<!ENTITY e SYSTEM '$red.xml'>]>") + svgOf(blue + "&e;")).toStdString());
            QVERIFY(!entity || entity->pixelColor(32, 32) == Qt::blue);
        }
        QVERIFY(!server.waitForNewConnection(0));
    }

    void textUsesTheBundledFontOnASystemWithNone()
    {
        const auto textWithFonts = [&](const QString& folder) {
            qputenv(
                "FONTCONFIG_FILE",
                m_scratch.write("fonts.conf", "<fontconfig><dir>" + folder.toUtf8() + "</dir></fontconfig>").toUtf8());
            const auto restore = qScopeGuard([] { qunsetenv("FONTCONFIG_FILE"); });
            return must(decodeImage(svgOf("<text y='40' font-size='30'>Abc</text>").toStdString()));
        };
        const QImage bare = textWithFonts(m_scratch.folder.filePath("none"));
        QVERIFY(inkOf(bare).width() > 40);
        QCOMPARE(bare, textWithFonts(sourcePath("resources/fonts")));
    }

    void isDecodedOnSeveralThreadsAtOnce()
    {
        std::vector<std::future<Result<QImage>>> images;
        for (int width = 1; width <= 6; ++width)
            images.push_back(std::async(std::launch::async, [width] {
                return decodeImage(svgOf("<rect height='3' width='" + QByteArray::number(width) + "'/>").toStdString());
            }));
        for (int width = 1; width <= 6; ++width)
            QCOMPARE(inkOf(must(images[width - 1].get())), QRect(0, 0, width, 3));
    }

    void aWindowGoesOnWhileAHeavyOneIsTriedAndThenSaysWhy()
    {
        const Game game =
            gameShowing(svgOf("<filter id='a'><feTurbulence baseFrequency='.1' numOctaves='9'/></filter>" +
                              QByteArray("<rect width='64' height='64' filter='url(#a)'/>").repeated(5000)),
                        "");
        Stills stills(Waiting::Briefly);
        const auto paint = [&] { return stills.drawing(game, game.drawings[0], -1, 0, game.drawings[0]->frame(), 10); };
        paint();
        QVERIFY(stills.report().isPending && stills.checkComplete());
        QTRY_VERIFY_WITH_TIMEOUT((paint(), !stills.report().isPending), 120'000);
        VERIFY_CONTAINS(errorOf(stills.checkComplete()), "“Art”: The SVG needs more than the limit of 4 s");
        // The mark of a missing image.
        QVERIFY(paint().pixelColor(200, 100).alpha() > 0);
    }
};

BRICKLOOP_SUITE(SvgTest)

} // namespace brickloop

#include "SvgTest.moc"
