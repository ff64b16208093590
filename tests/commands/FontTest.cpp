#include "editor/export/Export.h"
#include "editor/import/Import.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/references/References.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"
#include "tests/support/SystemFont.h"

#include <QTemporaryDir>
#include <QtEndian>

namespace brickloop {

class FontTest : public QObject {
    Q_OBJECT

    static Game gameWithText(const std::string& text, const std::string& fields = "")
    {
        return gameFromJson(fmt::format(R""("drawings": [{{"name": "T", "parts": [
            {{"name": "t", "kind": "text", "fontSize": 80, "fill": "#ffffff", "text": "{}"{}}}]}}],
            "types": [{{"name": "T", "drawing": "T"}}], "levels": [{{"layers": [{{"placements": [{{"id": 1, "type": "T"}}]}}]}}])"",
                                        text, fields));
    }

    static QImage pictureOf(const Game& game)
    {
        return Stills().drawing(game, game.drawings[0], -1, 0, Rect::around({}, {600, 120}));
    }

    static QRect areaOf(const QImage& image, const std::function<bool(const QColor&)>& isWanted)
    {
        QRect area;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                if (const QColor color = image.pixelColor(x, y); color.alpha() > 200 && isWanted(color))
                    area |= QRect(x, y, 1, 1);
        return area;
    }

    static bool isAny(const QColor&) { return true; }

private Q_SLOTS:
    void anImportedFontShowsIsSavedAndGoesIntoExportsThatUseIt()
    {
        const QTemporaryDir folder;
        Game game = gameWithText("Wig");
        const QImage builtIn = pictureOf(game);
        const QStringList files{systemFont("DejaVu Serif"), systemFont("DejaVu Serif:bold")};
        must(importFiles(game, files));
        must(importFiles(game, files));
        QCOMPARE(namesOf(game.fonts), (Names{"DejaVuSerif", "DejaVuSerif-Bold"}));
        game.drawings[0].edit().parts[0].font = "DejaVuSerif";
        const QImage regular = pictureOf(game);
        QVERIFY(regular != builtIn);
        game.drawings[0].edit().parts[0].font = "DejaVuSerif-Bold";
        const QImage bold = pictureOf(game);
        QVERIFY(areaOf(bold, isAny).width() > areaOf(regular, isAny).width() + 8);

        rename(game, RefKind::Font, "DejaVuSerif-Bold", "Title");
        must(saveGame(game, folder.filePath("game")));
        Names notes;
        const Game exported = must(gameForExport(must(loadGame(folder.filePath("game"))), {}, notes));
        QCOMPARE(namesOf(exported.fonts), Names{"Title"});
        must(exportAs(exported, ExportForm::File, folder.filePath("out.brickloop")));
        QCOMPARE(pictureOf(must(loadGame(folder.filePath("out.brickloop")))), bold);
    }

    void fontsOfOneNameStayApart()
    {
        const QImage builtIn = pictureOf(gameWithText("Wig"));
        const auto pictureIn = [](const std::string& content) {
            Game game = gameWithText("Wig", R""(, "font": "Own")"");
            game.fonts = {{"Own", AssetFile::fromContent("own", "ttf", content)}};
            return pictureOf(game);
        };
        // The same font with half as many units to its em, so that its letters are twice as large.
        std::string font = must(readFile(systemFont("DejaVu Serif")));
        const int width = areaOf(pictureIn(font), isAny).width();
        font.at(qFromBigEndian<quint32>(&font.at(font.find("head") + 8)) + 18) /= 2;
        QVERIFY(std::abs(areaOf(pictureIn(font), isAny).width() - 2 * width) <= 4);
        QVERIFY(pictureIn(must(readFile(":/fonts/Inter-Bold.otf"))) ==
                pictureOf(gameWithText("Wig", R""(, "bold": true)"")));
        QCOMPARE(pictureOf(gameWithText("Wig")), builtIn);
    }

    void aBadFontIsRefusedWithItsCause()
    {
        const QTemporaryDir folder;
        const std::string whole = must(readFile(systemFont("DejaVu Serif")));
        Game game = gameWithText("Wig", R""(, "font": "Cut")"");
        VERIFY_CONTAINS(errorOf(prepareToPlay(game)), "no font “Cut”");
        for (const auto& [content, cause] :
             {std::pair(whole.substr(0, 200), "damaged"), {"", "damaged"}, {"wOF2....", "web font"}}) {
            must(writeFile(folder.filePath("bad.ttf"), content));
            VERIFY_CONTAINS(errorOf(importFiles(game, {folder.filePath("bad.ttf")})), cause);
        }
        game.fonts = {{"Cut", AssetFile::fromContent("cut", "ttf", whole.substr(0, 200))}};
        VERIFY_CONTAINS(errorOf(prepareToPlay(game)), "Font “Cut”");
        QCOMPARE(pictureOf(game), pictureOf(gameWithText("Wig")));
    }

    void anOutlineLiesAroundTheLetters()
    {
        const QImage outlined = pictureOf(gameWithText("H", R""(, "stroke": "#ff0000", "strokeWidth": 10)""));
        const QRect letter = areaOf(pictureOf(gameWithText("H")), isAny);
        QVERIFY(areaOf(outlined, [](const QColor& color) { return color.green() > 200; }) == letter);
        QCOMPARE(areaOf(outlined, isAny).height(), letter.height() + 10);
    }

    void emojiShowInColour()
    {
        const QRect colored =
            areaOf(pictureOf(gameWithText("🚀🍎💎")), [](const QColor& color) { return color.saturation() > 100; });
        QVERIFY2(colored.width() > 260 && colored.width() < 310 && colored.height() > 70,
                 qPrintable(QString::number(colored.width())));
        QVERIFY(std::abs(colored.center().x() - 300) < 10);
    }

    void aFullStopEndsRightToLeftTextAtTheLeft()
    {
        const QImage picture = pictureOf(gameWithText("סססס."));
        const QRect all = areaOf(picture, isAny);
        QVERIFY(areaOf(picture.copy(all.left(), 0, 12, 120), isAny).height() < 20);
        QVERIFY(areaOf(picture.copy(all.right() - 12, 0, 12, 120), isAny).height() > 25);
    }
};

BRICKLOOP_SUITE(FontTest)

} // namespace brickloop

#include "FontTest.moc"
