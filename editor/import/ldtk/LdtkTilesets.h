#pragma once

#include "editor/import/ldtk/LdtkFields.h"

namespace brickloop {

/// The images of a project, and the tilesets that they become.
class LdtkTilesets {
public:
    struct Source {
        /// Has no name if the image could not be read, and `fault` then says why.
        Tileset tileset;
        QImage pixels;
        std::string fault;
        bool isEmbedded = false;

        /// The number of the tile that holds a pixel of the image, or -1.
        int tileAt(Vec2 pixel) const;
    };
    /// An image as a tile, and its size.
    struct Picture {
        std::string tileset;
        int tile = 0;
        QRect area;
    };

    /// Adds the project's tilesets to the game, and one of colour tiles for each IntGrid layer.
    LdtkTilesets(ImportJob& job, LdtkFields& fields, const LdtkNode& definitions);

    /// Null for an unknown one.
    const Source* find(const LdtkNode& uid) const;
    /// Of an IntGrid layer, or null. Each tile's number is its value.
    const Tileset* valuesOf(int layerUid) const;
    /// Makes a tile of a part of an image file, or of all of it for an empty part. Nothing if the file is missing.
    std::optional<Picture> addPicture(const std::string& reference, const QRectF& part);
    /// Counts an image that is about to be made, and ends the import past the game's limits.
    void reservePixels(QSize size);

private:
    void addSheet(LdtkFields& fields, const LdtkNode& definition);
    void addDetails(LdtkFields& fields, const LdtkNode& definition, Tileset& tileset);
    void addValues(const LdtkNode& layer);
    void addToGame(Tileset& tileset);

    ImportJob& m_job;
    std::map<int, Source> m_sources;
    std::map<int, Tileset> m_values;
    /// By path: the image, and the place of its tileset in the game.
    std::map<QString, std::tuple<std::string, QSize, std::size_t>> m_pictures;
    qint64 m_pixels = 0;
};

} // namespace brickloop
