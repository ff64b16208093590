#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "player/runtime/GameGallery.h"
#include "tests/player/Seat.h"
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

    static void dropOn(Seat& seat, const QString& path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        // Sent to the native window, so that it must find its own way to a widget that takes it.
        const QPoint place = seat.window.rect().center();
        QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(seat.window.windowHandle(), &enter);
        QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(seat.window.windowHandle(), &drop);
    }

    static QString savedProbe(const Seat& seat, const QString& title)
    {
        Game game = probeGame();
        game.title = title.toStdString();
        QString path = seat.folder.filePath(title + ".brickloop");
        must(saveGame(game, path));
        return path;
    }

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void everyBuiltInGameOpensAndLeadsBack()
    {
        Seat seat;
        auto& gallery = *seat.window.findChild<GameGallery*>();
        QCOMPARE(gallery.count(), exampleNames().size());
        for (int row = 0; row < gallery.count(); ++row) {
            QVERIFY(!gallery.item(row)->icon().isNull());
            clickRow(gallery, row);
            QCOMPARE(seat.title(), gallery.item(row)->text());
            QVERIFY(seat.screen.hasFocus());
            seat.choose("Other games");
            QVERIFY(gallery.isVisible());
        }
    }

    void everyBuiltInGameIsInViewInAWindowOfAnySize()
    {
        Seat seat;
        auto& gallery = *seat.window.findChild<GameGallery*>();
        for (const QSize size : {QSize(500, 400), QSize(1300, 600), QSize(1920, 1080)}) {
            seat.window.resize(size);
            QTRY_COMPARE(gallery.parentWidget()->size(), size);
            for (int row = 0; row < gallery.count(); ++row)
                QTRY_VERIFY(gallery.rect().contains(gallery.visualItemRect(gallery.item(row))));
        }
    }

    void droppedGamesPlayAndBecomeRecentWhileTheyExist()
    {
        Seat seat;
        for (const char* title : {"One", "Two", "Three"}) {
            dropOn(seat, savedProbe(seat, title));
            QCOMPARE(seat.title(), title);
        }
        QVERIFY(QFile::remove(seat.folder.filePath("Two.brickloop")));

        Seat later;
        auto& recent = *later.window.findChild<QListWidget*>("recent");
        QCOMPARE(recent.count(), 2);
        QCOMPARE(recent.item(0)->text(), "Three.brickloop");
        clickRow(recent, 1);
        QCOMPARE(later.title(), "One");
    }

    void openAsksForAFile()
    {
        Seat seat;
        const QString path = savedProbe(seat, "Picked");
        QTimer::singleShot(0, [&] {
            auto* name = seat.window.findChild<QFileDialog*>()->findChild<QLineEdit*>();
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        });
        QTest::mouseClick(seat.window.findChild<QPushButton*>(), Qt::LeftButton);
        QCOMPARE(seat.title(), "Picked");
    }

    void damagedFileIsNamedAndTheGameStays()
    {
        Seat seat(probeGame());
        const QString path = seat.folder.filePath("<b>torn.brickloop");
        must(writeFile(path, "no zip"));
        QString message;
        QTimer::singleShot(0, [&] {
            auto* box = seat.window.findChild<QMessageBox*>();
            message = box->textFormat() == Qt::PlainText ? box->text() : QString();
            box->accept();
        });
        dropOn(seat, path);
        VERIFY_CONTAINS(message, path);
        QCOMPARE(seat.title(), "Probe <i>");
    }
};

BRICKLOOP_SUITE(LauncherTest)

} // namespace brickloop

#include "LauncherTest.moc"
