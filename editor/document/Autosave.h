#pragma once

#include "editor/document/Document.h"
#include "editor/document/GameFile.h"

#include <QDateTime>
#include <QFutureWatcher>
#include <QLockFile>

namespace brickloop {

/// Keeps a copy of unsaved work, written in the background, for as long as it is unsaved.
class Autosave : public QObject {
    Q_OBJECT
public:
    /// A copy whose studio is no longer running.
    struct Orphan {
        QString folder;
        QDateTime written;
        Result<Game> game;
        GameFile::Origin origin;
        /// Keeps a second studio from offering it too.
        std::shared_ptr<QLockFile> lock;
    };

    Autosave(Document& document, const GameFile& file);
    ~Autosave() override;

    /// Newest first.
    static std::vector<Orphan> findOrphans();
    static void remove(const Orphan& orphan);
    /// Continues in the orphan's folder, so that there is no moment without a copy.
    void adopt(const Orphan& orphan);
    /// Deletes the copy, for work that was saved or given up.
    void discard();

private:
    void write();

    Document& m_document;
    const GameFile& m_file;
    QString m_folder;
    std::shared_ptr<QLockFile> m_lock;
    QTimer m_delay;
    QFutureWatcher<Result<>> m_writing;
};

} // namespace brickloop
