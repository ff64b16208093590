#pragma once

#include "editor/import/aseprite/AsepriteBlend.h"
#include "editor/import/sheets/Sheet.h"

#include <array>

namespace brickloop {

/// What an Aseprite file holds. Its pixels are still packed, and are views of the file's content.
struct AsepriteFile {
    using Palette = std::array<QRgb, 256>;

    struct Layer {
        bool isGroup = false;
        /// Neither hidden nor a reference layer.
        bool isShown = true;
        bool isBackground = false;
        AsepriteBlend blend = AsepriteBlend::Normal;
        int opacity = 255;
        quint32 tileset = 0;
        /// From the bottom.
        std::vector<int> children;
    };
    /// The bits of a tile map's entries.
    struct TileMasks {
        quint32 number = 0;
        quint32 across = 0;
        quint32 down = 0;
        quint32 diagonal = 0;
    };
    struct Cel {
        QPoint position;
        int opacity = 255;
        int zIndex = 0;
        /// In pixels, or in tiles for a tile map.
        QSize size;
        std::string_view data;
        bool isCompressed = false;
        /// Of a tile map: the bytes of an entry. Otherwise 0.
        int tileBytes = 0;
        TileMasks masks;
    };
    struct Frame {
        int milliseconds = 0;
        /// By layer. A linked cel is a copy of the one that it links to.
        std::map<int, Cel> cels;
        Shared<Palette> palette;
    };
    struct Tileset {
        QSize tileSize;
        qint64 count = 0;
        /// Compressed, with one tile below the other.
        std::string_view data;
    };

    QSize size;
    /// 4 for RGBA, 2 for grey and 1 for indexed colour.
    int pixelBytes = 4;
    int clearIndex = 0;
    /// Whether a group is drawn by itself first, and then blended as one layer.
    bool composesGroups = false;
    std::vector<Layer> layers;
    /// The layers that are in no group, and how deep groups are nested.
    std::vector<int> topLayers;
    int groupDepth = 0;
    std::vector<Frame> frames;
    std::map<quint32, Tileset> tilesets;
    std::vector<Sheet::Tag> tags;
    /// Notes for the user on what the file holds that cannot be imported.
    std::set<std::string> omissions;
};

Result<AsepriteFile> parseAseprite(std::string_view content, const CancelCheck& checkCancelled);

/// The first `count` frames as Aseprite shows them, premultiplied. Fails before drawing if that would take too long.
Result<std::vector<QImage>> drawAsepriteFrames(const AsepriteFile& file, int count, const CancelCheck& checkCancelled);

} // namespace brickloop
