#include "editor/explode/Explosion.h"
#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"

namespace brickloop {

/// Editing while several sprite types are selected.
class SeveralTypesTest : public QObject {
    Q_OBJECT

    static void selectTypes(Studio& studio, const QStringList& names)
    {
        for (const QString& name : names)
            studio.clickItem("Sprite types", name, Qt::LeftButton,
                             name == names[0] ? Qt::NoModifier : Qt::ControlModifier);
    }

private Q_SLOTS:
    void anEditReachesEverySelectedType()
    {
        Studio studio(templateGame("breakout"));
        const Names both{"Silver brick", "Gold brick"};
        const auto holdsForBoth = [&](const std::function<bool(const SpriteType&)>& test) {
            return std::ranges::all_of(both, [&](const std::string& name) { return test(*studio.game().type(name)); });
        };
        selectTypes(studio, {"Silver brick", "Gold brick"});
        VERIFY_CONTAINS(studio.labels(), "2 sprite types");
        studio.screenshot("several-types");
        studio.fill("depth", "4");
        studio.fill("hits", "7");
        studio.fill("width", "30");
        QVERIFY(holdsForBoth([](const SpriteType& type) {
            return type.depth == 4 && type.variables.at("hits") == 7 && type.shape.width == 30;
        }));
        studio.clickButton("Explode");
        studio.clickButton("Smoke");
        QVERIFY(
            holdsForBoth([&](const SpriteType& type) { return explosionSettingsOf(studio.game(), type).has_value(); }));
        studio.clickButton("Duplicate Type");
        QCOMPARE(studio.selection().types, (Names{"Silver brick 2", "Gold brick 2"}));
        studio.otherwise = [&](QDialog&) { studio.clickButton("Delete Anyway"); };
        studio.clickButton("Delete Type");
        QCOMPARE(namesOf(studio.game().types), namesOf(templateGame("breakout").types));
    }

    void typesKeepTheTagsThatTheyDoNotShare()
    {
        Studio studio(templateGame("breakout"));
        selectTypes(studio, {"Red brick", "Gold brick"});
        studio.fill("tags", "brick, solid, mine");
        QCOMPARE(studio.game().type("Red brick")->tags, (Names{"brick", "solid", "plain", "mine"}));
        QCOMPARE(studio.game().type("Gold brick")->tags, (Names{"brick", "solid", "tough", "mine"}));
    }
};

BRICKLOOP_SUITE(SeveralTypesTest)

} // namespace brickloop

#include "SeveralTypesTest.moc"
