#pragma once

#include "gamecore/model/Tileset.h"

#include <QPainter>

namespace brickloop {

// What is drawn over a tile to show its settings. Each box is the tile's, in the painter's pixels.

void paintTileCollision(QPainter& painter, const QRectF& box, Tile::Collision collision, const Path& outline,
                        Vec2 size);
void paintJoinZones(QPainter& painter, const QRectF& box, Terrain::Kind kind, Joins sides, const QColor& color);
/// A few letters in a corner of the box, if there is room.
void paintCornerLabel(QPainter& painter, const QRectF& box, const QString& text, Qt::Alignment corner);
/// Shows where a picture is transparent.
void paintTileBackdrop(QPainter& painter, const QRectF& box);

QColor joinsColor(int terrain);
/// A tile is painted with a terrain in zones, 2 or 3 each way.
int joinZonesAcross(Terrain::Kind kind);
/// The side that a zone stands for, by its place row by row. 0 is the centre.
Joins sideOfZone(Terrain::Kind kind, int zone);

} // namespace brickloop
