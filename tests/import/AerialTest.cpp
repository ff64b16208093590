#include "editor/import/aerial/Aerial.h"

#include "gamecore/paint/Stills.h"
#include "gamecore/playback/Replaying.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/Media.h"
#include "tests/import/Importing.h"
#include "tests/import/TileServer.h"
#include "tests/support/Play.h"

#include <QPainter>
#include <QThread>

namespace brickloop {

class AerialTest : public QObject {
    Q_OBJECT

    using Source = AerialOptions::Source;

    const Game m_invaders = must(loadGame(sourcePath("resources/examples/invaders")));

    /// Tells the tiles apart, and from anything in a game.
    static QColor colorOf(int x, int y) { return {251, 10 + x % 16 * 15, 10 + y % 16 * 15}; }

    static TileServer::Answer tileFor(const TileServer::Request& request)
    {
        const QStringList steps = request.path.section('.', 0, 0).split('/');
        return {.body = QByteArray::fromStdString(
                    encodePng(plainImage({256, 256}, colorOf(steps.at(2).toInt(), steps.at(3).toInt()))))};
    }

    /// The tiles from 549/334 to 551/336 at zoom 10, since 550/335 holds Berlin.
    static AerialOptions berlin(const TileServer& server)
    {
        return {.source = Source::Server,
                .url = server.address(),
                .latitude = 52.52,
                .longitude = 13.405,
                .zoom = 10,
                .columns = 3,
                .rows = 3,
                .attribution = "© Test {maps}",
                .level = 0};
    }

    /// Imports on a thread of its own, as the studio does, while this one serves.
    static Result<Imported> importOnWorker(Game& game, const AerialOptions& options, const Progress& progress = {})
    {
        Result<Imported> result;
        const std::unique_ptr<QThread> worker(QThread::create([&] { result = importAerial(game, options, progress); }));
        QEventLoop loop;
        connect(worker.get(), &QThread::finished, &loop, &QEventLoop::quit);
        worker->start();
        loop.exec();
        worker->wait();
        return result;
    }

    static QImage groundOf(const Game& game)
    {
        Level level = *game.levels.front();
        level.layers = {level.layers.at(indexByName(level.layers, "Aerial map"))};
        level.width = level.layers.front().repeatWidth;
        level.height = level.layers.front().repeatHeight;
        return Stills().layout(game, level);
    }

    /// The game is saved and loaded first. It must go as it does without the map, over moving tiles, with a credit.
    void verifyPlaysOverMap(const Game& imported, double leastShare) const
    {
        const Scratch store;
        must(saveGame(imported, store.folder.filePath("game")));
        const Game game = must(loadGame(store.folder.filePath("game")));
        const Shared<Replay> replay = must(findReplay(game, "win"));
        Play play(game, replay->start);
        Play plain(m_invaders, replay->start);
        const QImage before = Stills().world(*play.program, play.world);
        play.run(60);
        plain.run(60);
        const QImage after = Stills().world(*play.program, play.world);
        int onMap = 0;
        for (int y = 0; y < after.height(); y += 4)
            for (int x = 0; x < after.width(); x += 4)
                onMap += qRed(after.pixel(x, y)) == 251 ? 16 : 0;
        QVERIFY(onMap > leastShare * after.width() * after.height());
        QVERIFY(agreement(before, after, 0) < 0.95);
        QCOMPARE(play.count("Helicopter"), plain.count("Helicopter"));
        QCOMPARE(play.count("Map attribution"), 1);
        QVERIFY(qRed(after.pixel(after.width() - 1, after.height() - 1)) < 120);

        Play whole(game, replay->start);
        for (ReplayReader reader(game, *replay); !reader.atEnd();)
            whole.run(1, reader.next());
        QCOMPARE(whole.world.outcome, Outcome::Won);
    }

private Q_SLOTS:
    void aNewMapLeavesNothingOfTheOld()
    {
        const TileServer server(tileFor);
        Game game = m_invaders;
        AerialOptions options = berlin(server);
        must(importOnWorker(game, options));
        const std::vector<Image> old = game.images;
        options.longitude += 2;
        must(importOnWorker(game, options));
        QCOMPARE(game.images.size(), 9);
        QCOMPARE(game.tilesets.size(), m_invaders.tilesets.size() + 1);
        QVERIFY(std::ranges::find_first_of(game.images, old, {}, &Image::file, &Image::file) == game.images.end());
    }

    void invadersPlaysOverAPhoto()
    {
        const Scratch scratch;
        QImage photo = stripes(
            {100, 300}, {colorOf(0, 0), colorOf(3, 3), colorOf(6, 6), colorOf(9, 9), colorOf(12, 1), colorOf(1, 12)});
        QPainter(&photo).fillRect(0, 150, 600, 70, colorOf(5, 15));
        Game game = m_invaders;
        must(importAerial(game,
                          {.path = scratch.write("Photo.png", photo).toStdString(), .attribution = "Me", .level = 0}));
        QCOMPARE(game.images.size(), m_invaders.images.size() + 6);
        QCOMPARE(agreement(groundOf(game), photo, 0), 1.0);
        verifyPlaysOverMap(game, 0.85);
    }

    void invadersPlaysOverAFolder()
    {
        const Scratch scratch;
        scratch.write("tiles/2/1/1.png", plainImage({256, 256}, Qt::white));
        for (const QPoint tile : {QPoint(9, 4), QPoint(10, 4), QPoint(9, 5)})
            scratch.write(QString("tiles/4/%1/%2.PNG").arg(tile.x()).arg(tile.y()),
                          plainImage({512, 512}, colorOf(tile.x(), tile.y())));
        Game game = m_invaders;
        const Imported imported = must(importAerial(game, {.source = Source::Folder,
                                                           .path = scratch.folder.filePath("tiles/").toStdString(),
                                                           .attribution = "Me",
                                                           .level = 0}));
        QCOMPARE(groundOf(game).size(), QSize(512, 512));
        QCOMPARE(groundOf(game).pixelColor(300, 100), colorOf(10, 4));
        QVERIFY(contains(imported.notes, "Missing 1 tile (no such file): 4/10/5."));
        verifyPlaysOverMap(game, 0.6);

        scratch.write("tiles/tilemapresource.xml", QByteArray());
        QCOMPARE(Brought(scratch.folder.filePath("tiles")).layout().pixelColor(300, 300), colorOf(10, 4));
    }

    void invadersPlaysOverASlowServerThatLacksTilesAndAnswers429()
    {
        int refusals = 0;
        TileServer server([&](const TileServer::Request& request) {
            TileServer::Answer answer = tileFor(request);
            if (request.path == "/10/549/336.png")
                answer = {404};
            else if (request.path == "/10/551/336.png")
                answer.body = "<html>Sorry</html>";
            else if (request.path == "/10/550/335.png" && refusals++ < 2)
                answer = {429, {}, "Retry-After: 0\r\n"};
            answer.delay = 30;
            return answer;
        });
        Game game = m_invaders;
        const Imported imported = must(importOnWorker(game, berlin(server)));
        QCOMPARE(server.requests.size(), 11U);
        QVERIFY(server.mostAtOnce <= 2);
        QVERIFY(server.requests.front().head.toLower().contains("user-agent: brickloop/"));
        QVERIFY(contains(imported.notes, "Missing 1 tile (the server answered 404): 10/549/336."));
        QVERIFY(contains(imported.notes, "Missing 1 tile (not an image): 10/551/336."));
        QCOMPARE(groundOf(game).pixelColor(384, 384), colorOf(550, 335));
        QCOMPARE(groundOf(game).pixelColor(700, 10), colorOf(551, 334));
        verifyPlaysOverMap(game, 0.6);
    }

    void twoRequestsAreInFlightAndACancelLeavesTheGameAlone()
    {
        std::atomic<int> asked = 0;
        TileServer server([&](const TileServer::Request&) {
            ++asked;
            return TileServer::Answer{.delay = 3'600'000};
        });
        Game game = m_invaders;
        VERIFY_CONTAINS(
            errorOf(importOnWorker(game, berlin(server), [&](int, int total) { return total == 9 && asked < 2; })),
            "cancelled");
        QCOMPARE(server.requests.size(), 2U);
        QVERIFY(game == m_invaders);
    }

    void nothingIsAskedBeforeRetryAfterHasPassed()
    {
        bool hasRefused = false;
        TileServer server([&](const TileServer::Request& request) {
            return std::exchange(hasRefused, true) ? tileFor(request)
                                                   : TileServer::Answer{429, {}, "Retry-After: 1\r\n"};
        });
        AerialOptions options = berlin(server);
        options.columns = options.rows = 1;
        Game game = m_invaders;
        must(importOnWorker(game, options));
        QVERIFY(server.requests.at(1).milliseconds - server.requests.at(0).milliseconds >= 1000);
    }

    void aServerThatWillNotServeEndsTheImport_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("headers");
        QTest::addColumn<QString>("message");
        const QByteArray tomorrow =
            QLocale::c()
                .toString(QDateTime::currentDateTimeUtc().addDays(1), "ddd, dd MMM yyyy hh:mm:ss 'GMT'")
                .toLatin1();
        QTest::newRow("forbidden") << 403 << QByteArray() << "the server answered 403";
        QTest::newRow("no key") << 401 << QByteArray() << "the server answered 401";
        QTest::newRow("wrong address") << 404 << QByteArray() << "the server answered 404";
        QTest::newRow("a page instead") << 200 << QByteArray() << "not an image";
        QTest::newRow("down") << 503 << QByteArray() << "the server answered 503";
        QTest::newRow("down, but not for long") << 503 << QByteArray("Retry-After: 0\r\n") << "keeps answering 503";
        QTest::newRow("broken") << 500 << QByteArray() << "the server answered 500";
        QTest::newRow("always busy") << 429 << QByteArray("Retry-After: 0\r\n") << "keeps answering 429";
        QTest::newRow("busy until tomorrow") << 429 << "Retry-After: " + tomorrow + "\r\n" << "a pause of 86";
    }
    void aServerThatWillNotServeEndsTheImport()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, headers);
        QFETCH(QString, message);
        const TileServer server(
            [&](const TileServer::Request&) { return TileServer::Answer{status, "<html/>", headers}; });
        AerialOptions options = berlin(server);
        options.url += "?key=secret";
        options.columns = options.rows = 32;
        Game game = m_invaders;
        const QString error = errorOf(importOnWorker(game, options));
        VERIFY_CONTAINS(error, message);
        QVERIFY(!error.contains("secret") && game == m_invaders);
        QVERIFY2(server.requests.size() <= 7, qPrintable(QString::number(server.requests.size())));
        if (status >= 500 && headers.isEmpty())
            QVERIFY(server.requests.at(5).milliseconds - server.requests.at(4).milliseconds >= 2000);
    }

    void aServerThatStopsServingIsSoonLeftAlone()
    {
        int quota = 10;
        const TileServer server([&](const TileServer::Request& request) {
            return quota-- > 0 ? tileFor(request) : TileServer::Answer{403};
        });
        AerialOptions options = berlin(server);
        options.columns = options.rows = 32;
        Game game = m_invaders;
        const QString error = errorOf(importOnWorker(game, options));
        VERIFY_CONTAINS(error, "stopped serving tiles");
        QVERIFY(server.requests.size() <= 10 + 8);
    }

    void anIslandComesInHoweverManyTilesRoundItAreMissing()
    {
        for (const int status : {404, 403}) {
            const TileServer server([&](const TileServer::Request& request) {
                return request.path.startsWith("/10/550/33") ? tileFor(request) : TileServer::Answer{status};
            });
            AerialOptions options = berlin(server);
            options.columns = 21;
            Game game = m_invaders;
            const Imported imported = must(importOnWorker(game, options));
            VERIFY_CONTAINS(join(imported.notes, " ").c_str(), "a map of 3 tiles");
            VERIFY_CONTAINS(join(imported.notes, " ").c_str(), "Missing 60 tiles");
        }
    }

    void addressesMayCountRowsFromTheSouthOrUseQuadKeys()
    {
        TileServer server(tileFor);
        Game game = m_invaders;
        must(importOnWorker(game, {.source = Source::Server,
                                   .url = server.address("/{z}/{x}/{-y}.png?{q}"),
                                   .latitude = 60,
                                   .longitude = 179,
                                   .zoom = 2,
                                   .columns = 2,
                                   .rows = 1}));
        QStringList paths{server.requests.at(0).path, server.requests.at(1).path};
        paths.sort();
        QCOMPARE(paths, (QStringList{"/2/0/2.png?02", "/2/3/2.png?13"}));
    }

    void badOptionsAreRefusedBeforeAnythingIsAsked()
    {
        TileServer server(tileFor);
        const auto refusal = [&](const std::function<void(AerialOptions&)>& change) {
            AerialOptions options = berlin(server);
            change(options);
            Game game = m_invaders;
            return errorOf(importOnWorker(game, options));
        };
        VERIFY_CONTAINS(refusal([](AerialOptions& options) { options.rows = 342; }), "limit of 1024");
        VERIFY_CONTAINS(refusal([](AerialOptions& options) { options.url.clear(); }), "must begin with http");
        VERIFY_CONTAINS(refusal([](AerialOptions& options) { options.url += "?{key}"; }), "a name in braces");
        VERIFY_CONTAINS(refusal([](AerialOptions& options) { options.latitude = 90; }), "Latitude");
        VERIFY_CONTAINS(refusal([](AerialOptions& options) { options.level = 99; }), "no level 100");
        QVERIFY(server.requests.empty());
    }
};

BRICKLOOP_SUITE(AerialTest)

} // namespace brickloop

#include "AerialTest.moc"
