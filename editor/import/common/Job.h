#pragma once

#include "editor/import/Import.h"
#include "editor/import/common/Counted.h"
#include "editor/import/common/Faults.h"
#include "editor/import/common/UsableNames.h"

#include <QImage>

#include <set>

namespace brickloop {

/// Called often during long work. It throws to cancel the work.
using CancelCheck = std::function<void()>;

/// What identifies an item from one import of its file to the next.
struct ItemKeys {
    Names keys;
    /// The item's name is only its position in the file, so an item of the same name may be another.
    bool isNamedByPlace = false;
};

/// The import of one file: the game that it adds to, and its notes for the user.
class ImportJob {
public:
    ImportJob(Game& target, const QString& source, Imported& outcome, Progress progress = {});

    /// Notes something that did not come across as it was. Repeats merge into one note that lists their lines.
    void note(const Origin& where, const std::string& what);
    void note(const std::string& what) { note({path}, what); }
    /// Records the index of an added level. The first becomes `imported.firstLevel`.
    void noteLevel(int index);
    /// Moves the notes to `imported`, after a line that says what was added.
    void finish(const std::string& added);

    /// Gives an item a key that lasts through edits of the file, such as an id. The next import matches by keys first.
    void identify(RefKind kind, const std::string& item, const std::string& key, bool isNamedByPlace = false);

    /// Gives a game that is still blank a view that suits a level of tiles.
    void fitViewToLevel(Vec2 levelSize, Vec2 cellSize);

    /// Reports progress, and throws ImportCancelled when the user has cancelled.
    void advance(int done, int total);
    /// Reports progress, and returns false when the user has cancelled.
    bool report(int done, int total) const { return !m_progress || m_progress(done, total); }
    /// As `advance` without progress. It is cheap: call it in every loop whose length a file decides.
    void checkCancelled() const;
    /// `checkCancelled`, for code that knows no job.
    CancelCheck cancelCheck() const
    {
        return [this] { checkCancelled(); };
    }

    /// Returns the name of the new image, or of an equal one that the game has already.
    std::string addImage(const std::string& wanted, std::string_view extension, std::string content);
    std::string addImage(const std::string& wanted, const QImage& pixels);
    /// Adds the drawing, and a sprite type that shows it and plays the storyboard. `imported` gets their names.
    void addType(const std::string& wanted, Drawing drawing, const std::string& storyboard = {});
    /// The same under the file's name, followed by `finish`.
    void addSprite(Drawing drawing, const std::string& storyboard = {});

    /// Brings numbers into the range that a game can hold, and notes each one that was outside it.
    template <class T> void fitToLimits(T& item)
    {
        for (const BoundField<T>& each : T::schema())
            if (each.kind == FieldKind::Number || each.kind == FieldKind::Integer)
                each.set(item, fitted(each, std::get<double>(each.get(item))));
    }
    /// The same for all parts and storyboards. Fails if the drawing is too deep, or a text too long.
    void fitDrawing(Drawing& drawing);

    Game& game;
    Imported& imported;
    const QString path;
    /// The file's stem.
    const std::string name;
    ImportOptions options;
    /// The file was imported before, and the result will be merged into what it gave then.
    bool isRepeat = false;
    /// Another file names this one.
    bool isLinked = false;
    /// An importer clears this if what it adds does not belong to the file alone. Each import then adds anew.
    bool isUpdatable = true;
    std::map<std::pair<RefKind, std::string>, ItemKeys> itemKeys;

private:
    struct Note {
        QString file;
        std::string what;
        std::set<int> lines;
    };

    double fitted(const Field& field, double number);

    Progress m_progress;
    int m_done = 0;
    int m_total = 1;
    std::vector<Note> m_notes;
};

} // namespace brickloop
