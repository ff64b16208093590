#pragma once

#include "editor/import/Import.h"

#include <QImage>

#include <set>
#include <stdexcept>

namespace brickloop {

/// Ends an import. The message names the file, the line where there is one, and the cause.
struct ImportFault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Ends an import that the user has cancelled. It is no ImportFault, since importers note some of those and go on.
struct ImportCancelled {};

/// Runs an import, and gives either way of ending it early as an error.
Result<> catchImportFaults(const std::function<void()>& import);

/// Where something stands in the files being imported. Line 0 is the file as a whole.
struct Origin {
    QString file;
    int line = 0;

    [[noreturn]] void fail(std::string_view cause) const;

    /// The value; an error fails here.
    template <class T> T need(Result<T> result) const
    {
        if (!result)
            fail(result.error());
        return std::move(*result);
    }
};

/// The value of a result whose error names its file already.
template <class T> T orFault(Result<T> result)
{
    if (!result)
        throw ImportFault(result.error());
    return std::move(*result);
}

/// How an item is known from one import of its file to the next.
struct ItemKeys {
    Names keys;
    /// Its name tells only where it stands in the file, so a namesake may be another item.
    bool isNamedByPlace = false;
};

/// The import of one file: the game that it adds to, and what it has to tell.
class ImportJob {
public:
    ImportJob(Game& target, const QString& source, Imported& outcome, Progress progress = {});

    /// Notes something that did not come across as it was. Repeats merge into one note that lists their lines.
    void note(const Origin& where, const std::string& what);
    void note(const std::string& what) { note({path}, what); }
    /// Notes a level that the import adds, from 0.
    void noteLevel(int index);
    /// Passes the notes on, after a line that says what was added.
    void finish(const std::string& added);

    /// Gives an item a key that lasts through edits of the file, such as an id. The next import matches by keys first.
    void identify(RefKind kind, const std::string& item, const std::string& key, bool isNamedByPlace = false);

    /// Gives a game that is still blank a view that suits a level of tiles.
    void suitView(Vec2 levelSize, Vec2 cellSize);

    /// Reports progress, and throws ImportCancelled when the user has cancelled.
    void advance(int done, int total);
    /// The same, giving false instead.
    bool report(int done, int total) const { return !m_progress || m_progress(done, total); }
    /// As `advance` without progress. It is cheap: call it in every loop whose length a file decides.
    void checkCancelled() const;

    /// As shareImage.
    std::string addImage(const std::string& wanted, std::string_view extension, std::string content);
    std::string addImage(const std::string& wanted, const QImage& pixels);
    /// Adds the drawing, and a sprite type that shows it and plays the storyboard. `imported` gets their names.
    void addType(const std::string& wanted, Drawing drawing, const std::string& storyboard = {});
    /// The same under the file's name. Finishes.
    void addSprite(Drawing drawing, const std::string& storyboard = {});

    /// Brings numbers into the range that a game can hold, and notes each one that was outside it.
    template <class T> void fitToLimits(T& item)
    {
        for (const BoundField<T>& each : T::schema())
            if (each.kind == FieldKind::Number || each.kind == FieldKind::Integer)
                each.set(item, fitted(each, std::get<double>(each.get(item))));
    }
    void fitDrawing(Drawing& drawing);

    Game& game;
    Imported& imported;
    const QString path;
    /// The file's stem.
    const std::string name;
    ImportOptions options;
    /// What it makes will be merged into what the same file gave before.
    bool isRepeat = false;
    /// Another file names this one.
    bool isLinked = false;
    /// An importer clears it if what it adds does not belong to the file alone. Each import then adds anew.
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

/// The text as a name that a game accepts, or `fallback` if nothing of it is left.
std::string usableName(const QString& text, const std::string& fallback);
std::string nameAfterFile(const QString& path);

enum class Countable { Tile, Tileset, Terrain, Level, Route, Sprite, SpriteType, Storyboard, Frame, Box, Goal };

/// "1 frame", "2 frames", localized.
std::string counted(std::size_t count, Countable what);

} // namespace brickloop
