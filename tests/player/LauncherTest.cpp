#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "player/runtime/GameGallery.h"
#include "tests/player/PlayerDriver.h"
#include "tests/support/Suite.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>

namespace brickloop {

/// The player with no game named.
class LauncherTest : public QObject {
    Q_OBJECT

    static void clickRow(QListWidget& list, int row)
    {
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
    }

    static void dropOn(PlayerDriver& app, const QString& path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        // Sent to the native window, so that it must find its own way to a widget that takes it.
        const QPoint place = app.window.rect().center();
        QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.window.windowHandle(), &enter);
        QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.window.windowHandle(), &drop);
    }

    static QString savedProbe(const PlayerDriver& app, const QString& title)
    {
        Game game = probeGame();
        game.title = title.toStdString();
        QString path = app.folder.filePath(title + ".brickloop");
        must(saveGame(game, path));
        return path;
    }

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void everyBuiltInGameOpensAndLeadsBack()
    {
        PlayerDriver app;
        auto& gallery = *app.window.findChild<GameGallery*>();
        QCOMPARE(gallery.count(), exampleNames().size());
        for (int row = 0; row < gallery.count(); ++row) {
            QVERIFY(!gallery.item(row)->icon().isNull());
            clickRow(gallery, row);
            QCOMPARE(app.title(), gallery.item(row)->text());
            QVERIFY(app.screen.hasFocus());
            app.choose("Other games");
            QVERIFY(gallery.isVisible());
        }
    }

    void everyBuiltInGameIsInViewInAWindowOfAnySize()
    {
        PlayerDriver app;
        auto& gallery = *app.window.findChild<GameGallery*>();
        for (const QSize size : {QSize(500, 400), QSize(1300, 600), QSize(1920, 1080)}) {
            app.window.resize(size);
            QTRY_COMPARE(gallery.parentWidget()->size(), size);
            for (int row = 0; row < gallery.count(); ++row)
                QTRY_VERIFY(gallery.rect().contains(gallery.visualItemRect(gallery.item(row))));
        }
    }

    void droppedGamesPlayAndBecomeRecentWhileTheyExist()
    {
        PlayerDriver app;
        for (const char* title : {"One", "Two", "Three"}) {
            dropOn(app, savedProbe(app, title));
            QCOMPARE(app.title(), title);
        }
        QVERIFY(QFile::remove(app.folder.filePath("Two.brickloop")));

        PlayerDriver later;
        auto& recent = *later.window.findChild<QListWidget*>("recent");
        QCOMPARE(recent.count(), 2);
        QCOMPARE(recent.item(0)->text(), "Three.brickloop");
        clickRow(recent, 1);
        QCOMPARE(later.title(), "One");
    }

    void openAsksForAFile()
    {
        PlayerDriver app;
        const QString path = savedProbe(app, "Picked");
        QTimer::singleShot(0, [&] {
            auto* name = app.window.findChild<QFileDialog*>()->findChild<QLineEdit*>();
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        });
        QTest::mouseClick(app.window.findChild<QPushButton*>(), Qt::LeftButton);
        QCOMPARE(app.title(), "Picked");
    }

    void damagedFileIsNamedAndTheGameStays()
    {
        PlayerDriver app(probeGame());
        const QString path = app.folder.filePath("<b>torn.brickloop");
        must(writeFile(path, "no zip"));
        QString message;
        QTimer::singleShot(0, [&] {
            auto* box = app.window.findChild<QMessageBox*>();
            message = box->textFormat() == Qt::PlainText ? box->text() : QString();
            box->accept();
        });
        dropOn(app, path);
        VERIFY_CONTAINS(message, path);
        QCOMPARE(app.title(), "Probe <i>");
    }
};

BRICKLOOP_SUITE(LauncherTest)

} // namespace brickloop

#include "LauncherTest.moc"
