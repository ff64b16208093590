#pragma once

#include "editor/import/xaml/XamlNode.h"

namespace brickloop {

/// The images that elements and brushes name, each added to the game once.
class XamlImages {
public:
    struct Picture {
        std::string image;
        Vec2 size;
    };

    explicit XamlImages(ImportJob& job) : m_job(job) {}

    /// Of an Image or an ImageBrush. Null, with a note, when the image is missing or unsupported.
    const Picture* find(const XamlNode& node);

private:
    ImportJob& m_job;
    std::map<QString, std::optional<Picture>> m_pictures;
};

/// The factors by which a Stretch takes a size into a room, which may be infinite.
Vec2 stretchFactors(const QString& stretch, Vec2 size, Vec2 room);

/// The words of a TextBlock, or of a control that holds only text.
QString wordsOf(const XamlNode& node);

/// The words as an unpainted text part of just their size, wrapped within `width` if the element asks for that.
Part textPart(ImportJob& job, const XamlNode& node, double width);

} // namespace brickloop
