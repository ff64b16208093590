#pragma once

#include "editor/document/Document.h"
#include "gamecore/paint/Stills.h"

#include <QWidget>

class QListWidget;

namespace brickloop {

class DropDown;

/// Where tiles and terrains are chosen for the brush.
class TilePalette : public QWidget {
    Q_OBJECT
public:
    explicit TilePalette(Document& document);

Q_SIGNALS:
    void addAsked();

protected:
    void showEvent(QShowEvent*) override { follow(); }

private:
    /// Does nothing while it is hidden.
    void follow();
    void showTerrains();
    void pickTerrain();

    Document& m_document;
    DropDown* m_tilesets;
    QListWidget* m_terrains;
    QAction* m_solid;
    Names m_names;
    /// What the terrains' pictures show.
    Game m_art;
    std::string m_listedTileset;
    Stills m_stills;
};

} // namespace brickloop
