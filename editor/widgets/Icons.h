#pragma once

#include "gamecore/model/Game.h"

#include <QIcon>

namespace brickloop {

/// What art is shown on where it has no background of its own. White and black art both show on it.
constexpr QRgb artBackdropColor = 0x3a4152;

/// One of resources/icons/symbols.json, in the colour of the theme's text.
QIcon symbol(const QString& name);
/// Several symbols side by side.
QIcon symbolStrip(const QStringList& names);

/// Pictures of a game's items. Each is rendered when it is first shown, from the game as it is now.
class Thumbnails {
public:
    explicit Thumbnails(const Game& game) : m_game(std::make_shared<const Game>(game)) {}

    QIcon type(const std::string& name) const;
    QIcon drawing(const std::string& name) const;
    QIcon level(int index) const;
    /// Null for a kind that has no pictures.
    QIcon of(RefKind kind, const std::string& name) const;

private:
    std::shared_ptr<const Game> m_game;
};

/// True for a drawing that has a storyboard and that no sprite type shows.
bool isEffect(const Game& game, const Drawing& drawing);
/// A copy of the game without its levels, to keep for `sharesArt`.
Game withoutLevels(Game game);
/// Whether sprites look the same in both, judged without comparing content.
bool sharesArt(const Game& first, const Game& second);
/// The tint of the first type that shows the drawing or explodes with it, so that it is edited as it is seen.
Color tintFor(const Game& game, const std::string& drawing, const std::string& preferredType = {});

} // namespace brickloop
