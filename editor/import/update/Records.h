#pragma once

#include "gamecore/model/Game.h"

#include <QString>

namespace brickloop {

/// A new record for a file, with no names yet. `gamePath` is where the game is saved, and may be empty.
ImportRecord recordFor(const QString& path, const QString& gamePath);
/// The index of the record of the same file, or -1.
int findRecord(const Game& game, const ImportRecord& wanted);
/// The tileset that came from a file, or null.
const Tileset* tilesetFrom(const Game& game, const QString& path, const QString& gamePath);

/// Files with equal pixels share one image. When the file that made the image changes, this gives the image to the
/// record of another file that shows it, so that it stays as it is there. False if there is no such record. Records of
/// maps do not count, since a map's images come from the same files as its tilesets'.
bool handOverImage(Game& game, const std::string& image, const std::string& digests);

/// Undoes the designer's renames of all that a record names, for as long as an import runs. So the importer and the
/// merge see the same names as last time.
class OriginalNames {
public:
    /// `record` may be -1.
    OriginalNames(Game& game, int record);

    /// Gives the designer's names back. Something new that has taken one meanwhile gets another.
    void putBack();
    /// The name that an item has after `putBack`, given its name during the import.
    std::string nameNow(RefKind kind, std::string name) const;

private:
    struct Rename {
        RefKind kind = RefKind::None;
        std::string from;
        std::string to;
    };

    /// First moves aside whatever has the new name.
    void renameFreely(const Rename& wanted, std::vector<Rename>& done);

    Game& m_game;
    std::vector<Rename> m_takenBack;
    std::vector<Rename> m_putBack;
};

} // namespace brickloop
