#include "player/app/Launcher.h"

#include "gamecore/paint/Fonts.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/GameStore.h"
#include "player/runtime/GameGallery.h"
#include "player/runtime/Gamepads.h"
#include "player/runtime/RecentFiles.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QTextDocument>
#include <QVBoxLayout>

namespace brickloop {

namespace {
constexpr QSize largestPicture(560, 420);
} // namespace

Launcher::Launcher(QWidget* parent) : QWidget(parent), m_gallery(new GameGallery), m_recent(new QListWidget)
{
    auto* title = new QLabel(tr("Brickloop"));
    title->setFont(bundledFont(30, true));
    auto* open = new QPushButton(tr("&Open a game…"));
    open->setShortcut(QKeySequence::Open);
    m_gallery->setIconSize(largestPicture);
    m_gallery->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_gallery->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_gallery->setFont(bundledFont(15, true));
    m_gallery->setAccessibleName(tr("Built-in games"));
    for (const QString& name : exampleNames())
        if (const Result<Game> game = loadGame(examplePath(name)))
            m_gallery->addGame(*game, toQt(game->title), examplePath(name));
    auto* recentTitle = new QLabel(tr("Recent"));
    recentTitle->setFont(bundledFont(15, true));
    m_recent->setObjectName("recent");
    m_recent->setAccessibleName(tr("Recent games"));
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setSpacing(3);

    auto* side = new QVBoxLayout;
    side->addWidget(open);
    side->addWidget(new QLabel(tr("or drop a .brickloop file here")), 0, Qt::AlignHCenter);
    side->addSpacing(12);
    side->addWidget(recentTitle);
    side->addWidget(m_recent, 1);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(24, 18, 24, 24);
    layout->setSpacing(14);
    layout->addWidget(title, 0, 0);
    layout->addWidget(m_gallery, 1, 0);
    layout->addLayout(side, 1, 1);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 1);
    setFocusProxy(m_gallery);

    for (QListWidget* list : {static_cast<QListWidget*>(m_gallery), m_recent})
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
    connect(&Gamepads::shared(), &Gamepads::polled, this,
            [this, pads = Devices()](int id, const PadState& state, double seconds) mutable {
                static const std::map<std::string, int> keys{{"Pad Up", Qt::Key_Up},
                                                             {"Pad Down", Qt::Key_Down},
                                                             {"Pad Left", Qt::Key_Left},
                                                             {"Pad Right", Qt::Key_Right},
                                                             {"Pad A", Qt::Key_Return}};
                for (const std::string& button : pads.setPad(id, state, seconds))
                    if (keys.contains(button) && m_gallery->hasFocus())
                        QCoreApplication::postEvent(m_gallery,
                                                    new QKeyEvent(QEvent::KeyPress, keys.at(button), Qt::NoModifier));
            });
}

void Launcher::resizeEvent(QResizeEvent*)
{
    // All games stay in view, in as many columns as makes their pictures largest.
    QSize cell;
    QSize picture(0, 0);
    for (int columns = 1; columns <= m_gallery->count(); ++columns) {
        const int rows = (m_gallery->count() + columns - 1) / columns;
        const QSize tried((m_gallery->width() - 2) / columns, (m_gallery->height() - 2) / rows);
        const QSize room = (tried - QSize(20, 2 * m_gallery->fontMetrics().height())).expandedTo({4, 3});
        if (const QSize fitted = largestPicture.scaled(room.boundedTo(largestPicture), Qt::KeepAspectRatio);
            fitted.width() > picture.width()) {
            cell = tried;
            picture = fitted;
        }
    }
    m_gallery->setIconSize(picture);
    m_gallery->setGridSize(cell);
}

void Launcher::showEvent(QShowEvent*)
{
    m_recent->clear();
    for (const QString& path : recentGames()) {
        auto* item = new QListWidgetItem(QFileInfo(path).fileName(), m_recent);
        item->setData(Qt::UserRole, path);
        item->setToolTip(Qt::convertFromPlainText(QDir::toNativeSeparators(path)));
    }
}

} // namespace brickloop
