#include "gamecore/model/Level.h"

namespace brickloop {

Vec2 Layer::scroll(Vec2 camera) const
{
    if (kind == Kind::Hud)
        return {};
    const double down = splitParallax ? parallaxY : parallax;
    return {camera.x * parallax + anchorX * (1 - parallax), camera.y * down + anchorY * (1 - down)};
}

bool Layer::isStationary() const
{
    return kind != Kind::Hud && parallax == 1 && (!splitParallax || parallaxY == 1) && driftX == 0 && driftY == 0 &&
           repeatWidth == 0 && repeatHeight == 0;
}

const Schema<Layer>& Layer::schema()
{
    constexpr auto hasCells = [](const Layer& layer) { return !layer.cells.tilesets.empty(); };
    const auto cellSide = [] { return FieldOptions{.unit = "px", .min = 1, .max = limits::imageSide}; };
    constexpr auto isTiles = [](const Layer& layer) { return layer.kind == Kind::Tiles; };
    constexpr auto hasParallax = [](const Layer& layer) {
        return layer.kind != Kind::Hud && (layer.parallax != 1 || layer.splitParallax);
    };
    static const Schema<Layer> fields{
        field("name", &Layer::name, "What the layer list calls it."),
        field("kind", &Layer::kind, "Sprites play, tiles lie in a grid, and the HUD stays fixed in the view.",
              {.choices = {"sprites", "tiles", "hud"}}),
        field("collision", &Layer::collision, "Whether its tiles stop sprites: as their tileset says, all, or none.",
              {.choices = {"by-tile", "solid", "none"}})
            .onlyIf([](const Layer& layer) { return !layer.cells.tilesets.empty() && layer.isStationary(); }),
        field("remembered", &Layer::isRemembered,
              "Tiles that rules break or set stay so when the level restarts or is entered again.")
            .onlyIf(hasCells),
        field("opacity", &Layer::opacity, "0 is invisible and 1 solid.", {.min = 0, .max = 1}),
        field("parallax", &Layer::parallax, "How fast it scrolls with the camera: below 1 it looks far away.",
              {.min = 0, .max = 10})
            .onlyIf([](const Layer& layer) { return layer.kind != Kind::Hud; }),
        field("splitParallax", &Layer::splitParallax, "Gives it another parallax up and down than sideways.")
            .onlyIf([](const Layer& layer) { return layer.kind != Kind::Hud; }),
        field("parallaxY", &Layer::parallaxY, "How fast it scrolls up and down with the camera.", {.min = 0, .max = 10})
            .onlyIf([](const Layer& layer) { return layer.kind != Kind::Hud && layer.splitParallax; }),
        field("anchorX", &Layer::anchorX, "With the view's left edge here, it lies as in the editor.", {.unit = "px"})
            .onlyIf(hasParallax),
        field("anchorY", &Layer::anchorY, "With the view's top edge here, it lies as in the editor.", {.unit = "px"})
            .onlyIf(hasParallax),
        field("driftX", &Layer::driftX, "In play, it slides to the right by itself.", {.unit = "px/s"}).onlyIf(isTiles),
        field("driftY", &Layer::driftY, "In play, it slides down by itself.", {.unit = "px/s"}).onlyIf(isTiles),
        field("repeatWidth", &Layer::repeatWidth, "Repeats it sideways at this distance; 0 does not.",
              {.unit = "px", .min = 0})
            .onlyIf(isTiles),
        field("repeatHeight", &Layer::repeatHeight, "Repeats it up and down at this distance; 0 does not.",
              {.unit = "px", .min = 0})
            .onlyIf(isTiles),
        field("tint", &Layer::tint, "Colours its tiles.").onlyIf(hasCells),
        field("cellWidth", &Layer::cellWidth, "The width of a cell.", cellSide()).onlyIf(hasCells),
        field("cellHeight", &Layer::cellHeight, "The height of a cell.", cellSide()).onlyIf(hasCells),
        field("cellX", &Layer::cellX, "The left edge of the first column.", {.unit = "px"}).onlyIf(hasCells),
        field("cellY", &Layer::cellY, "The top edge of the first row.", {.unit = "px"}).onlyIf(hasCells),
        field("drawOrder", &Layer::drawOrder, "Of tiles that overlap, those further this way are in front.",
              {.choices = {"right-down", "right-up", "left-down", "left-up"}})
            .onlyIf(hasCells),
    };
    return fields;
}

int Level::unusedPlacementId() const
{
    int highest = 0;
    for (const Layer& layer : layers)
        highest = std::max(highest, layer.placements.highestId());
    return highest + 1;
}

const Schema<Level>& Level::schema()
{
    const auto length = [] { return FieldOptions{.unit = "px", .min = 1, .max = 1'000'000}; };
    static const Schema<Level> fields{
        field("name", &Level::name, "What the level list and levelName call it."),
        field("author", &Level::author, "Who made it."),
        field("width", &Level::width, "It may be wider than the view.", length()),
        field("height", &Level::height, "It may be taller than the view.", length()),
        field("background", &Level::background, "The colour behind everything."),
        field("music", &Level::music, "A sound that loops while the level plays.",
              {.refers = RefKind::Sound, .optional = true}),
        field("cameraX", &Level::cameraX, "The left edge of the view at the start.", {.unit = "px"}),
        field("cameraY", &Level::cameraY, "The top edge of the view at the start.", {.unit = "px"}),
        field("gridWidth", &Level::gridWidth, "The width of a cell to paint in.", length()),
        field("gridHeight", &Level::gridHeight, "The height of a cell to paint in.", length()),
        field("gridX", &Level::gridX, "Shifts the grid to the right.", {.unit = "px"}),
        field("gridY", &Level::gridY, "Shifts the grid down.", {.unit = "px"}),
    };
    return fields;
}

} // namespace brickloop
