#pragma once

#include <QImage>

#include <string>
#include <vector>

namespace brickloop {

/// Writes a PNG in bands of rows that are compressed apart. Encoding again after a stroke redoes only the bands that
/// the stroke touched, where a PNG library would redo the whole sheet.
class PngEncoder {
public:
    /// `pixels` are ARGB32. Copies the colour profile of `original`, if that is a PNG.
    std::string encode(const QImage& pixels, std::string_view original = {});

private:
    struct Band {
        std::string deflated;
        unsigned long checksum = 0;
        long length = 0;
    };
    static Band compress(const QImage& rows);

    QImage m_pixels;
    std::vector<Band> m_bands;
};

} // namespace brickloop
