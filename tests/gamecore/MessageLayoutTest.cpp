#include "gamecore/paint/Fonts.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/sim/Dialogue.h"
#include "tests/gamecore/Pictures.h"
#include "tests/gamecore/RuleGame.h"

#include <QFontMetricsF>

namespace brickloop {
namespace {

QString wrappedAt(const std::string& text, double width)
{
    Names lines;
    for (const TextLine& line : wrapText(text, width))
        lines.push_back(line.text);
    return toQt(join(lines, "|"));
}

std::string repeatedText(const std::string& text, int count)
{
    return join(Names(count, text), "");
}

Play playWithMessage(Vec2 view, const std::string& text, const std::string& choices, const std::string& position)
{
    Game game = ruleGame(atStart(R""({"kind": "show-message", "text": "?", "speed": 0})""));
    game.viewWidth = static_cast<int>(view.x);
    game.viewHeight = static_cast<int>(view.y);
    game.levels[0].edit().background = {0, 0, 0};
    game.types[0].edit().drawing.clear();
    Block& action = game.types[0].edit().rules[0].actions[0];
    action.arguments["text"] = text;
    action.arguments["speaker"] = text;
    action.arguments["choices"] = choices;
    action.arguments["position"] = position;
    Play play(game);
    for (int tick = 0; !play.world.dialogue->offersChoices(); ++tick)
        play.run(1, play.holding(tick % 2 == 0 ? Names() : Names{"fire"}));
    return play;
}

} // namespace

class MessageLayoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void linesBreakWhereAReaderWould()
    {
        QCOMPARE(wrappedAt("one two  three", 4.2), "one two|three");
        QCOMPARE(wrappedAt("a well-known\r\nname", 4), "a well-|known|name");
        QCOMPARE(wrappedAt("a mmmmmmm", 3), "a|mmm|mmm|m");
        QCOMPARE(wrappedAt("Quoi donc ?", 5), "Quoi|donc ?");
        QCOMPARE(wrappedAt("こんにちは。元気？", 5.3), "こんにち|は。元気？");
        QCOMPARE(wrappedAt("e\u0301e\u0301", 0), "e\u0301|e\u0301");
        QVERIFY(wrapText("1 שלום world", 20).front().isRightToLeft);
        QVERIFY(!wrapText("Say שלום", 20).front().isRightToLeft);
    }

    void wrappingLosesNoLetter()
    {
        QVERIFY(rc::check([](const std::string& anyBytes) {
            const auto visible = [](std::string text) {
                std::erase_if(text,
                              [](char byte) { return std::string_view(" \t\r\n").find(byte) != std::string::npos; });
                return text;
            };
            std::string joined;
            for (const TextLine& line : wrapText(anyBytes, anyNumber(0, 12)))
                joined += line.text;
            RC_ASSERT(visible(joined) == visible(anyBytes));
        }));
    }

    void theTableOfWidthsCoversTheBundledFont()
    {
        QFont font = bundledFont(200, false);
        font.setHintingPreference(QFont::PreferNoHinting);
        const QFontMetricsF metrics(font);
        for (const auto& [first, last] : {std::pair(0x21, 0x7e), {0xa1, 0x17f}, {0x391, 0x3a1}, {0x400, 0x45f}})
            for (int code = first; code <= last; ++code)
                QVERIFY2(wrapText(fromQt(QString(QChar(code))), 9).front().width * 200 + 0.1 >=
                             metrics.horizontalAdvance(QChar(code)),
                         qPrintable(QString::number(code, 16)));
    }

    void nothingOverflows_data()
    {
        QTest::addColumn<QString>("piece");
        QTest::newRow("prose") << "The quick brown fox. ";
        QTest::newRow("one word") << "WM";
        QTest::newRow("Cyrillic") << "ЖЩ";
        QTest::newRow("Japanese") << "日本語の文、";
        QTest::newRow("Hebrew") << "שלום עולם. ";
        QTest::newRow("Arabic") << "السلام عليكم ";
    }

    void nothingOverflows()
    {
        QFETCH(const QString, piece);
        const std::string text = repeatedText(fromQt(piece), 60);
        for (const auto& [view, position] : {std::pair(Vec2{320, 180}, "bottom"),
                                             {{1024, 768}, "top"},
                                             {{160, 144}, "middle"},
                                             {{240, 640}, "bottom"}}) {
            const Play play =
                playWithMessage(view, text, repeatedText(text.substr(0, text.size() / 4) + "\n", 8), position);
            const MessageLayout& layout = play.world.dialogue->shown().layout;
            QVERIFY((Rect{0, 0, view.x, view.y}).encloses(layout.box.united(layout.optionBox)));
            QVERIFY(!layout.box.meets(layout.optionBox));
            const QImage image = pictureOf(play);
            int inked = 0;
            int strays = 0;
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x) {
                    const Vec2 pixel{x + 0.5, y + 0.5};
                    // A border is smoothed into the pixel beside it.
                    const bool isInBox =
                        layout.box.grown(1).contains(pixel) || layout.optionBox.grown(1).contains(pixel);
                    strays += !isInBox && qGray(image.pixel(x, y)) > 0 ? 1 : 0;
                    inked += layout.textArea.contains(pixel) && qGray(image.pixel(x, y)) > 100 ? 1 : 0;
                }
            }
            QVERIFY(inked > 0);
            QCOMPARE(strays, 0);
        }
    }

    void theSmallestViewStillGetsAMessage()
    {
        const MessageLayout layout = layOutMessage({"Name", "Some words", "a\nb\nc\nd\ne\nf\ng\nh", true}, {16, 16},
                                                   MessageLayout::Position::Bottom);
        QCOMPARE(layout.options.size(), 8U);
        QVERIFY(layout.optionSize > 0);
    }
};

BRICKLOOP_SUITE(MessageLayoutTest)

} // namespace brickloop

#include "MessageLayoutTest.moc"
