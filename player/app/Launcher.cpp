#include "player/app/Launcher.h"

#include "gamecore/paint/Fonts.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/GameStore.h"
#include "player/runtime/GameGallery.h"
#include "player/runtime/GameView.h"
#include "player/runtime/Gamepads.h"
#include "player/runtime/RecentFiles.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace brickloop {

Launcher::Launcher(QWidget* parent)
    : QWidget(parent), m_recentTitle(new QLabel(tr("Recent"))), m_recent(new QListWidget)
{
    auto* title = new QLabel(tr("Brickloop"));
    title->setFont(bundledFont(30, true));
    auto* open = new QPushButton(tr("&Open a game…"));
    open->setShortcut(QKeySequence::Open);
    auto* gallery = new GameGallery;
    gallery->setAccessibleName(tr("Built-in games"));
    for (const QString& name : exampleNames())
        if (const Result<Game> game = loadGame(examplePath(name)))
            gallery->addGame(*game, toQt(game->title), examplePath(name));
    m_recentTitle->setFont(bundledFont(15, true));
    m_recent->setAccessibleName(tr("Recent games"));
    m_recent->setFrameShape(QFrame::NoFrame);

    auto* header = new QHBoxLayout;
    header->addWidget(title, 1);
    header->addWidget(new QLabel(tr("Drop a .brickloop file here, or")));
    header->addWidget(open);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 18, 24, 24);
    layout->setSpacing(12);
    layout->addLayout(header);
    layout->addWidget(gallery, 3);
    layout->addWidget(m_recentTitle);
    layout->addWidget(m_recent, 1);
    setFocusProxy(gallery);

    for (QListWidget* list : {static_cast<QListWidget*>(gallery), m_recent})
        for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
            connect(list, signal, this, [this](const QListWidgetItem* item) {
                if (isVisible())
                    Q_EMIT chosen(item->data(Qt::UserRole).toString());
            });
    connect(open, &QPushButton::clicked, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Open a Game"), {}, tr("Brickloop games (*.brickloop game.json)"));
        if (!path.isEmpty())
            Q_EMIT chosen(path);
    });
    connect(&Gamepads::shared(), &Gamepads::buttonChanged, this, [gallery](const std::string& button, bool isDown) {
        if (isDown && gallery->hasFocus())
            QCoreApplication::postEvent(gallery, new QKeyEvent(QEvent::KeyPress, menuKeyFor(button), Qt::NoModifier));
    });
}

void Launcher::showEvent(QShowEvent*)
{
    m_recent->clear();
    for (const QString& path : recentGames())
        (new QListWidgetItem(QDir::toNativeSeparators(path), m_recent))->setData(Qt::UserRole, path);
    m_recent->setVisible(m_recent->count() > 0);
    m_recentTitle->setVisible(m_recent->count() > 0);
}

} // namespace brickloop
