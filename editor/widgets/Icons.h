#pragma once

#include "gamecore/model/Game.h"

#include <QIcon>

namespace brickloop {

/// One of resources/icons/symbols.json, in the colour of the theme's text.
QIcon symbol(const QString& name);
/// Several side by side.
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

/// It has a storyboard, and no sprite type shows it.
bool isEffect(const Game& game, const Drawing& drawing);
/// Whether sprites look the same in both, judged without comparing content.
bool sharesArt(const Game& first, const Game& second);
/// The tint of the first type that shows the drawing or explodes with it, so that it is edited as it is seen.
Color tintFor(const Game& game, const std::string& drawing, const std::string& preferredType = {});

} // namespace brickloop
