#include "gamecore/paint/blit/Pixels.h"

namespace brickloop {

Decal::Decal(const PixelRows& image, int left, int top)
{
    for (int y = 0; y < image.height; ++y) {
        const Pixel* const row = image.row(y);
        for (int x = 0; x < image.width;) {
            if (row[x] == 0) {
                ++x;
                continue;
            }
            places.push_back({static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)});
            x += runLength;
        }
    }
    if (places.empty())
        return;
    places.shrink_to_fit();
    const auto [leftmost, rightmost] = std::ranges::minmax(places, {}, &Place::x);
    box = {leftmost.x, places.front().y, rightmost.x + runLength, places.back().y + 1};

    runs.reserve(places.size());
    rowStarts.reserve(box.height() + 1);
    for (Place& place : places) {
        rowStarts.resize(place.y - box.top + 1, static_cast<int>(runs.size()));
        std::copy_n(image.row(place.y) + place.x, std::min(runLength, image.width - place.x),
                    runs.emplace_back().pixels.begin());
        place = {static_cast<std::int16_t>(place.x - box.left), static_cast<std::int16_t>(place.y - box.top)};
    }
    rowStarts.push_back(static_cast<int>(runs.size()));
    runsPerRow = static_cast<float>(runs.size()) / static_cast<float>(box.height());
    box = box.moved(left, top);
}

std::size_t Decal::bytes() const
{
    return sizeof(Decal) + runs.size() * (sizeof(Run) + sizeof(Place)) + rowStarts.size() * sizeof(int);
}

Texture::Texture(int columns, int rowCount)
    : width(columns), height(rowCount), pixels(static_cast<std::size_t>(columns) * (rowCount + 1) + 1)
{
}

} // namespace brickloop
