#pragma once

#include "gamecore/playback/Replaying.h"

#include <QString>

namespace brickloop {

/// The game with only these levels, from 0, in the game's own order; all of them when none is named. It holds nothing
/// that only other levels use, no unused image or sound, and no camera metadata. Fails unless the result can be
/// played. Replays that would not end as recorded are left out, and named in `notes`.
Result<Game> gameForExport(const Game& game, const std::vector<int>& levels, Names& notes,
                           const IsCancelled& isCancelled = {});

enum class ExportForm { File, App, Web };

/// "file", "app" and "web", in that order.
const Names& exportFormNames();

/// What a designer should know of a game in that form.
Names exportWarnings(const Game& game, ExportForm form);

/// The form that the path's extension stands for, if it stands for one.
std::optional<ExportForm> exportFormOf(const QString& path);

/// Where the runtimes that apps and pages carry lie: in ../share/brickloop from the running program.
QString runtimeFolder();

/// Fails, saying what to install, when the runtime that the form needs is not there.
Result<> checkRuntime(ExportForm form, const QString& runtimes = runtimeFolder());

/// Whether an export to the path would replace something, even a broken link.
bool isPathInUse(const QString& path);

/// Replaces what is at the path, or leaves it as it was. Of folders, it replaces only an earlier app. An app or a page
/// goes into an archive when the path ends in ".zip". The same game gives the same bytes.
Result<> exportAs(const Game& game, ExportForm form, const QString& path, const QString& runtimes = runtimeFolder());

} // namespace brickloop
