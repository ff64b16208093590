#pragma once

#include "editor/import/Import.h"

class QWidget;

namespace brickloop {

using Importer = std::function<Result<Imported>(Game&, const Progress&)>;

/// Asks how to cut each image that looks like a tileset, and is new to the game. The importer adds those, and the
/// other files as they are. Nothing when the user cancels.
std::optional<Importer> askAboutTilesets(QWidget* parent, const Game& game, const QStringList& paths,
                                         const ImportOptions& options);

/// The same for files that the user says are a tileset: one image is a sheet, and several are a set of pictures.
std::optional<Importer> askAboutNewTileset(QWidget* parent, const Game& game, const QStringList& paths,
                                           const ImportOptions& options);

} // namespace brickloop
