#pragma once

#include "editor/document/Document.h"

#include <QRect>

namespace brickloop {

/// What the pixel editor works on: an image part of a drawing, or tiles.
struct PixelTarget {
    std::string drawing;
    std::string part;
    std::string tileset;
    /// Ascending. Tiles that make a seamless rectangle in their sheet are one picture; of others, the first counts.
    std::vector<int> tiles;

    bool isTile() const { return !tileset.empty(); }
    bool operator==(const PixelTarget&) const = default;
};

/// Where the pixels of one frame lie.
struct PixelFrame {
    std::string image;
    QRect area;

    bool operator==(const PixelFrame&) const = default;
};

/// Equal cells in an image, numbered row by row.
struct FrameGrid {
    int columns = 1;
    int rows = 1;
    QSize cell;
    int margin = 0;
    int spacing = 0;

    /// As an image part cuts an image of that size.
    static FrameGrid dividing(QSize image, int columns, int rows);
    int count() const { return columns * rows; }
    QRect areaOf(int number) const;
    /// The cell at a point, or the nearest for a point outside.
    int numberAt(QPointF point) const;
};

constexpr int mostPixelFrames = 16'384;

/// Null when there is none. Parts that show at rest come first.
const Part* firstImagePart(const Drawing& drawing);
/// Null for tiles, and when the game has no such image part.
const Part* imagePartOf(const Game& game, const PixelTarget& target);
/// The name of the image that the target shows at rest. Empty when it shows none.
std::string imageNameOf(const Game& game, const PixelTarget& target);
/// The pixels of what the inspector shows, if it has any.
std::optional<PixelTarget> selectedPixels(const Game& game, const Selection& selection);
/// The selected tiles, or the first of the selected tileset.
std::optional<PixelTarget> selectedTilePixels(const Game& game, const Selection& selection);
/// At least one, or why there is none.
Result<std::vector<PixelFrame>> pixelFramesOf(const Game& game, const PixelTarget& target);

/// The drawings and tilesets that show the image, but for the target's own.
Names otherUsersOf(const Game& game, const PixelTarget& target, const std::string& image);
/// Whether both cut the same image into the same frames.
bool showsSameSheet(const Part& first, const Part& second);
/// Gives the target a copy of an image that it shows. Returns the name of the copy.
std::string giveOwnImage(Game& game, const PixelTarget& target, const std::string& image);

// Any panel can ask for these editors of the selected pixels. They listen to `Document::revealed` for these fields.
constexpr auto pixelEditorField = "pixel editor";
constexpr auto framePickerField = "frame picker";
void askForPixelEditor(Document& document);
void askForFramePicker(Document& document);

} // namespace brickloop
