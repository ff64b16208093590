#pragma once

#include <string>
#include <vector>

namespace brickloop {

/// What is missing from a picture: sentences that each name a drawing or an image, and the limit or the fault.
class LeftOut {
public:
    enum class Cause {
        Limit, ///< there was too much to draw
        Image, ///< an image is missing, damaged or too heavy
    };

    /// Only the first few different sentences of each cause are kept.
    void add(Cause cause, std::string sentence);
    void add(const LeftOut& other);
    /// For a limit. `what` follows the drawing's name and a colon.
    void addForDrawing(const std::string& drawing, const std::string& what);

    bool empty() const { return m_notes.empty(); }
    LeftOut only(Cause cause) const;
    /// A sentence to a line.
    std::string text() const;

private:
    std::vector<std::pair<Cause, std::string>> m_notes;
};

} // namespace brickloop
