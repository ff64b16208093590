#include "gamecore/sim/Routes.h"
#include "tests/import/TiledFixture.h"
#include "tests/support/Play.h"

namespace brickloop {

class TiledRoutesTest : public QObject, TiledFixture {
    Q_OBJECT

    static QByteArray line(const QByteArray& settings, const QByteArray& points = "0,0 8,0")
    {
        return "<object " + settings + "><polyline points='" + points + "'/></object>";
    }
    QString objects(const QByteArray& inside) const { return mapFile("<objectgroup>" + inside + "</objectgroup>"); }

    /// Each as its name and its path.
    static Names routesOf(const Brought& map)
    {
        Names routes;
        for (const Route& route : map.level().routes)
            routes.push_back(route.name + ": " + route.path.text());
        return routes;
    }

    static Game withLifts()
    {
        return gameFromJson(R""("types": [{"name": "Lift", "shape": {"kind": "box", "width": 4, "height": 2},
            "variables": {"route": ""}, "behaviours": [{"kind": "follow-route", "route": {"expression": "self.route"}}]}],
            "levels": [{}])"");
    }

private Q_SLOTS:
    void polylinesLieWhereTiledShowsThem()
    {
        m_scratch.write("Rail.tx", "<template>" + line("name='Rail'", "0,0 0,4") + "</template>");
        const Brought map(mapFile("<group offsetx='1'><objectgroup offsety='2'>" +
                                  line("id='1' name='Up' x='4' y='4' rotation='90'") +
                                  line("id='2' x='1'", "0,0 8,0 8,8 0.2,0") + line("id='3' name='Up'") +
                                  "<object id='4' template='Rail.tx' x='5'/></objectgroup></group>"));
        QCOMPARE(routesOf(map),
                 (Names{"Up: M5,6 L5,14", "Route 2: M2,2 L10,2 L10,10 Z", "Up 3: M1,2 L9,2", "Rail: M6,2 L6,6"}));
        QVERIFY(map.game.types.empty());
        VERIFY_CONTAINS(map.notes, "4 routes");
    }

    void aJsonMapGivesTheSame()
    {
        const Brought map(m_scratch.write("Map.tmj", QByteArray(R""({"type": "map", "orientation": "orthogonal",
            "width": 2, "height": 2, "tilewidth": 8, "tileheight": 8, "layers": [{"type": "objectgroup", "objects": [
              {"id": 1, "type": "Bat", "point": true, "properties": [{"name": "route", "type": "object", "value": 2}]},
              {"id": 2, "name": "Up", "x": 4, "y": 4, "polyline": [{"x": 0, "y": 0}, {"x": 0, "y": -4}]}]}]})"")));
        QCOMPARE(routesOf(map), Names{"Up: M4,4 L4,0"});
        QCOMPARE(valuesOf(map.game, placed(map).at(0)).at("route"), words("Up"));
    }

    void anObjectPropertyNamesTheRouteThatALiftTakes()
    {
        const auto lift = [](const QByteArray& id, const QByteArray& route) {
            return "<object id='" + id + "' class='Lift'><point/>" +
                   properties(
                       {"name='route' type='object' value='" + route + "'", "name='key' type='object' value='1'"}) +
                   "</object>";
        };
        const Brought map({objects(lift("1", "0") + lift("2", "4") + line("id='3' y='1'") + line("id='4' y='12'"))},
                          withLifts());
        QCOMPARE(placed(map).at(1).variables.at("route"), words("Route 4"));
        QCOMPARE(valuesOf(map.game, placed(map).at(1)).at("key"), Variable(1));
        const Play play(map.game, {.level = map.imported.firstLevel});
        QCOMPARE(play.sprites("Lift").at(0)->position.y, 1);
        QCOMPARE(play.sprites("Lift").at(1)->position.y, 12);
    }

    void aPolylineWithAClassIsASpriteOnItsRoute()
    {
        const Brought map(
            {objects(line("id='1' class='Lift' x='2' y='3'", "0,0 8,0 8,8 0,0") + line("id='2' class='Path' y='15'"))},
            withLifts());
        QCOMPARE(map.level().routes.size(), 2U);
        QCOMPARE(placed(map).size(), 1U);
        QCOMPARE(placed(map).at(0).scaleX, 1);
        Play play(map.game, {.level = map.imported.firstLevel});
        play.run(5);
        QVERIFY((play.first("Lift")->position - Vec2{7, 3}).length() < 1e-6);
    }

    void wallsAndAreasAreRoutesOnlyWhenCalledSo()
    {
        const QByteArray triangle = "><polygon points='0,0 8,0 8,8'/></object>";
        const Brought map(
            mapFile("<objectgroup>" + flag("solid") + line("id='1' y='4'") + line("id='2' class='Route' name='Over'") +
                    "</objectgroup><objectgroup><object id='3'" + triangle + "<object id='4' name='Lap'" + triangle +
                    "<object id='5' name='Ring' class='route' width='20' height='20'><ellipse/></object>"
                    "<object id='6'><point/>" +
                    properties({"name='patrolPath' type='object' value='4'", "name='opens' type='object' value='3'"}) +
                    "</object></objectgroup>"));
        QCOMPARE(namesOf(map.level().routes), (Names{"Over", "Lap", "Ring"}));
        QCOMPARE(map.level().layers.at(0).cells.tileCount(), 1);
        QCOMPARE(namesOf(map.game.types), (Names{"Polygon", "Point"}));
        const CompiledRoute ring = flattenRoute(map.level().routes[2].path);
        QVERIFY(ring.isClosed && std::abs(lengthOf(ring) - 62.8) < 0.2);
    }

    void importingAgainUpdatesRoutesAndKeepsTheDesignersWork()
    {
        const auto five = [&](const QByteArray& x, const QByteArray& last) {
            return objects(line("name='Moved' y='1' x='" + x + "'") + line("name='Renamed' y='2' x='" + x + "'") +
                           line("name='Edited' y='3'") + line("name='Deleted' y='4'") +
                           line("name='" + last + "' y='5'"));
        };
        Game game = Brought(five("0", "Dropped")).game;
        std::vector<Route>& routes = game.levels.at(0).edit().routes;
        routes[1].name = "Mine";
        routes[2].path = Path::parse("M0,0 L3,3").value();
        routes[3] = {"Added", Path::parse("M7,7 L9,9").value()};
        const Names expected{"Moved: M1,1 L9,1", "Mine: M1,2 L9,2", "Edited: M0,0 L3,3", "Added 2: M7,7 L9,9",
                             "Added: M0,5 L8,5"};
        const Brought again({five("1", "Added")}, game);
        QCOMPARE(routesOf(again), expected);
        VERIFY_CONTAINS(again.notes, "Added 2");
        QCOMPARE(routesOf(Brought({five("1", "Added")}, again.game)), expected);
    }

    void aRouteThatARuleNamesOutlivesItsPolyline()
    {
        Game game = Brought(objects(line("name='Up'"))).game;
        game.rules.push_back(
            {.trigger = {"tick"},
             .actions = {{"put-on-route",
                          {{"route", std::string("Up")},
                           {"target", Target{.who = Target::Who::Computed, .expression = "nobody"}}}}}});
        QCOMPARE(routesOf(Brought({objects({})}, game)), Names{"Up: M0,0 L8,0"});
    }

    void tooManyPolylinesAreRefused()
    {
        VERIFY_CONTAINS(refusalOf(objects(line({}).repeated(limits::routesOfALevel + 1))), "at most 1000 routes");
    }

    void theGuardsOfTiledsExampleGetTheirRounds()
    {
        NEED_CORPUS();
        const Brought map(corpusPath("tiled/tiled/examples/orthogonal-outside.tmx"));
        QCOMPARE(namesOf(map.level().routes), (Names{"guard", "guard 6"}));
        QCOMPARE(map.level().routes[0].path.text(), "M19,481 L109,452 L176,457 L203,377 L295,360");
    }
};

BRICKLOOP_SUITE(TiledRoutesTest)

} // namespace brickloop

#include "TiledRoutesTest.moc"
