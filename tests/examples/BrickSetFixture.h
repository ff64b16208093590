#pragma once

#include "tests/support/Play.h"
#include "tests/support/Suite.h"
#include "tests/support/TextImport.h"

namespace brickloop {

/// Writes LBreakout sets, imports them and moves their ball, for the suites that derive from it.
struct BrickSetFixture {
    struct Kind {
        std::string type;
        int hits = 0;
        int score = 0;
    };

    static const std::map<char, Kind>& kinds()
    {
        static const std::map<char, Kind> all{
            {'E', {"LB wall", 0, 0}},        {'#', {"LB stone", 0, 1000}},    {'@', {"LB chaos", 0, 1000}},
            {'a', {"LB strong 1", 1, 100}},  {'b', {"LB strong 2", 2, 200}},  {'c', {"LB strong 3", 3, 300}},
            {'v', {"LB invisible", 4, 400}}, {'x', {"LB healing 1", 1, 200}}, {'y', {"LB healing 2", 2, 400}},
            {'z', {"LB healing 3", 3, 600}}, {'d', {"LB red", 1, 100}},       {'e', {"LB orange", 1, 100}},
            {'f', {"LB yellow", 1, 100}},    {'g', {"LB green", 1, 100}},     {'h', {"LB teal", 1, 100}},
            {'i', {"LB blue", 1, 100}},      {'j', {"LB violet", 1, 100}},    {'k', {"LB pink", 1, 100}},
            {'*', {"LB explosive", 1, 200}}, {'!', {"LB growing", 1, 200}}};
        return all;
    }

    static const std::map<char, std::string>& bonusNames()
    {
        static const std::map<char, std::string> all{{'0', "200 points"},
                                                     {'1', "500 points"},
                                                     {'2', "1000 points"},
                                                     {'3', "2000 points"},
                                                     {'4', "5000 points"},
                                                     {'5', "10000 points"},
                                                     {'g', "gold shower"},
                                                     {'+', "longer paddle"},
                                                     {'-', "shorter paddle"},
                                                     {'l', "extra life"},
                                                     {'b', "extra ball"},
                                                     {'s', "sticky paddle"},
                                                     {'m', "energy ball"},
                                                     {'*', "explosive ball"},
                                                     {'W', "weak ball"},
                                                     {'w', "floor"},
                                                     {'p', "gun"},
                                                     {'f', "frozen paddle"},
                                                     {'>', "top speed"},
                                                     {'<', "lowest speed"},
                                                     {'d', "darkness"},
                                                     {'c', "random bounces"},
                                                     {'~', "ghost paddle"},
                                                     {'}', "bonus magnet"},
                                                     {'{', "penalty magnet"},
                                                     {'&', "more time"},
                                                     {'!', "end of effects"},
                                                     {'?', "surprise"},
                                                     {'j', "joker"}};
        return all;
    }

    static std::string bonusType(char letter) { return "LB bonus: " + bonusNames().at(letter); }

    /// Short rows are filled up, and missing ones are empty.
    static QByteArray grid(const QByteArrayList& rows)
    {
        QByteArray text;
        for (int row = 0; row < 18; ++row)
            text += rows.value(row).leftJustified(14, '.') + '\n';
        return text;
    }

    static QByteArray board(const QByteArray& name, const QByteArrayList& bricks = {"d"},
                            const QByteArrayList& bonuses = {})
    {
        return "Level:\nAda\n" + name + "\nBricks:\n" + grid(bricks) + "Bonus:\n" + grid(bonuses);
    }

    static Result<Imported> importSet(Game& game, const QByteArray& text, const QString& fileName = "Ours")
    {
        return importAsFile(game, fileName, text);
    }

    static Game gameOfSet(const QByteArray& text) { return gameImportedFrom("Ours", text); }

    static Vec2 cell(int column, int row) { return {60.0 + 40 * column, 30.0 + 20 * row}; }

    /// The brick at column 6 of row 5 is the one under test. Another, far off, keeps the level from ending.
    static Play playing(char letter, char bonus = '.')
    {
        const auto sixthRow = [](char cell) { return QByteArrayList{"", "", "", "", "", QByteArray("......") + cell}; };
        QByteArrayList bricks = sixthRow(letter);
        bricks[0] = "k";
        return Play(gameOfSet(board("", bricks, sixthRow(bonus))));
    }

    static Sprite& ballOf(Play& play) { return play.edit("#lb-ball"); }

    static void throwBall(Play& play, Vec2 from, double direction)
    {
        if (play.count("LB held ball") > 0)
            play.run(1, play.holding({"fire"}));
        ballOf(play).jumpTo(from);
        ballOf(play).heading = Vec2::fromAngle(direction);
        play.run(1);
    }

    /// The ball hits the brick within one tick.
    static void hitFromBelow(Play& play, Vec2 brick = cell(6, 5)) { throwBall(play, brick + Vec2{0, 17}, -90); }

    /// Lets time pass with the ball kept out of the way.
    static void wait(Play& play, double seconds)
    {
        for (int tick = 0; tick < std::lround(seconds * ticksPerSecond); ++tick)
            throwBall(play, {320, 400}, 0);
    }

    static const Sprite* brickUnderTest(const Play& play)
    {
        const std::vector<const Sprite*> bricks = play.sprites("#brick");
        const auto found = std::ranges::find(bricks, cell(6, 5), &Sprite::position);
        return found == bricks.end() ? nullptr : *found;
    }

    /// Empty when there is no corpus.
    static QFileInfoList corpusSets()
    {
        const QString folder = corpusPath("lbreakout");
        QFileInfoList files = folder.isEmpty() ? QFileInfoList() : QDir(folder).entryInfoList(QDir::Files);
        files.removeIf([](const QFileInfo& file) { return file.suffix() == "md" || file.suffix() == "tsv"; });
        return files;
    }
};

} // namespace brickloop
