#include "editor/document/Autosave.h"

#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QtConcurrentRun>

namespace brickloop {

namespace {

constexpr auto originFileName = "/origin.json";

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Brickloop/recovery"};
}

std::shared_ptr<QLockFile> lockFor(const QString& folder)
{
    auto lock = std::make_shared<QLockFile>(folder + ".lock");
    // The lock goes stale only when its process ends, however long a studio stays open.
    lock->setStaleLockTime(0);
    return lock;
}

} // namespace

Autosave::Autosave(Document& document, const GameFile& file)
    : m_document(document),
      m_file(file),
      m_folder(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(lockFor(m_folder))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(2000);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::write);
    const auto follow = [this] {
        if (!m_document.isModified())
            discard();
        else if (!m_delay.isActive())
            m_delay.start();
    };
    connect(&document.history(), &QUndoStack::indexChanged, this, follow);
    connect(&document.history(), &QUndoStack::cleanChanged, this, follow);
    connect(&m_writing, &QFutureWatcherBase::finished, this, [this] {
        if (const Result<> result = m_writing.result(); !result)
            Q_EMIT m_document.remarked(tr("Autosave failed, so save your work. %1").arg(toQt(result.error())));
    });
}

Autosave::~Autosave()
{
    m_writing.waitForFinished();
}

void Autosave::write()
{
    if (m_writing.isRunning()) {
        m_delay.start();
        return;
    }
    QDir().mkpath(m_folder);
    if (!m_lock->isLocked())
        m_lock->tryLock();
    const QJsonObject origin{{"path", m_file.path()}, {"stamp", QString(m_file.origin().stamp.toHex())}};
    m_writing.setFuture(QtConcurrent::run([game = m_document.committedGame(), folder = m_folder, origin] {
        return writeFile(folder + originFileName, QJsonDocument(origin).toJson().toStdString()).and_then([&] {
            return saveGame(game, folder);
        });
    }));
}

void Autosave::discard()
{
    m_delay.stop();
    m_writing.waitForFinished();
    QDir(m_folder).removeRecursively();
    m_lock->unlock();
}

std::vector<Autosave::Orphan> Autosave::findOrphans()
{
    std::vector<Orphan> orphans;
    for (const QFileInfo& entry : recoveryFolder().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QString folder = entry.filePath();
        const QFileInfo copy(mainFileOf(folder));
        const auto lock = lockFor(folder);
        if (!copy.exists() || !lock->tryLock())
            continue;
        const QJsonDocument origin =
            QJsonDocument::fromJson(QByteArray::fromStdString(readFile(folder + originFileName).value_or("")));
        orphans.push_back({folder,
                           copy.lastModified(),
                           loadGame(folder),
                           {origin["path"].toString(), QByteArray::fromHex(origin["stamp"].toString().toLatin1())},
                           lock});
    }
    return orphans;
}

void Autosave::remove(const Orphan& orphan)
{
    QDir(orphan.folder).removeRecursively();
}

void Autosave::adopt(const Orphan& orphan)
{
    discard();
    m_folder = orphan.folder;
    m_lock = orphan.lock;
}

} // namespace brickloop
