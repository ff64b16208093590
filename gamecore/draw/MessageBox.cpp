#include "gamecore/draw/MessageBox.h"

#include "gamecore/draw/PixelGrid.h"
#include "gamecore/sim/Dialogue.h"

namespace brickloop {
namespace {

class MessageParts {
public:
    MessageParts(const DialogueMessage& message, bool isPixelArt)
        : m_paper(message.color),
          m_isPixelArt(isPixelArt),
          m_em(message.layout.fontSize),
          m_isDark(299 * m_paper.red + 587 * m_paper.green + 114 * m_paper.blue < 140'000)
    {
    }

    std::vector<Part> parts;

    Color ink(std::uint8_t alpha = 255) const
    {
        return m_isDark ? Color{255, 255, 255, alpha} : Color{24, 24, 32, alpha};
    }
    Color accent() const { return m_isDark ? Color{255, 214, 102} : Color{150, 50, 10}; }

    Part& addRectangle(const Rect& area, Color fill, double radius)
    {
        Part& part = add(Part::Kind::Rectangle, area, fill);
        part.cornerRadius = m_isPixelArt ? 0 : radius;
        return part;
    }

    void addPanel(const Rect& area)
    {
        const double border = std::max(1.0, std::floor(m_em / 9));
        Part& panel = addRectangle(area.grown(-border / 2), m_paper, m_em * 0.4);
        panel.stroke = Paint::solid(ink(static_cast<std::uint8_t>(m_paper.alpha * 0.85)));
        panel.strokeWidth = border;
        panel.join = Part::Join::Miter;
    }

    /// Adds the first `letters` of the line, in row `row` from the top of the area.
    void addLine(const TextLine& line, int letters, const Rect& area, int row, double em, bool isName = false)
    {
        if (letters <= 0 || line.text.empty())
            return;
        const double height = em * MessageLayout::lineSpacing;
        const Rect box = Rect{area.left, 0, area.right, height}.moved({0, area.top + row * height});
        Part& part = add(Part::Kind::Text, box, isName ? accent() : ink());
        // Capitals stand on a whole pixel, which keeps small letters sharp.
        constexpr double halfCapHeight = 0.3635;
        part.y = std::round(part.y + em * halfCapHeight) - em * halfCapHeight;
        // Painters differ in what they take a line's direction to be, unless it is spelled out.
        part.text = firstLetters(line.text, letters);
        part.text = line.isRightToLeft ? "\u200f\u202b" + part.text + "\u202c" : part.text;
        part.fontSize = em;
        part.bold = isName;
        part.align = line.isRightToLeft ? Part::Align::Right : Part::Align::Left;
    }

    /// Pointing right, unless it is turned.
    void addArrow(Vec2 center, double em, double rotation)
    {
        Part& arrow = add(Part::Kind::Path, Rect::at(center), accent());
        arrow.path = Path::parse("M-0.2 -0.3L0.25 0L-0.2 0.3Z").value();
        arrow.scaleX = arrow.scaleY = em;
        arrow.rotation = rotation;
    }

private:
    Part& add(Part::Kind kind, const Rect& area, Color fill)
    {
        return parts.emplace_back(Part{.kind = kind,
                                       .x = area.center().x,
                                       .y = area.center().y,
                                       .width = area.width(),
                                       .height = area.height(),
                                       .fill = Paint::solid(fill)});
    }

    Color m_paper;
    bool m_isPixelArt;
    double m_em;
    bool m_isDark;
};

void addOptions(MessageParts& box, const Dialogue& dialogue)
{
    const MessageLayout& layout = dialogue.shown().layout;
    const double em = layout.optionSize;
    box.addPanel(layout.optionBox);
    for (int index = 0; index < std::ssize(layout.options); ++index) {
        const auto& [number, lines, area] = layout.options[index];
        const bool isTurned = lines.front().isRightToLeft;
        if (index == dialogue.selected) {
            box.addRectangle(area, box.ink(dialogue.closingPress ? 90 : 45), em * 0.25);
            box.addArrow({isTurned ? area.right - 0.6 * em : area.left + 0.6 * em, area.top + 0.75 * em}, em,
                         isTurned ? 180 : 0);
        }
        const Rect textArea = area.moved({(isTurned ? -1.2 : 1.2) * em, 0.1 * em});
        for (int row = 0; row < std::ssize(lines); ++row)
            box.addLine(lines[row], lines[row].letters, textArea, row, em);
    }
}

/// The key that continues the message. Empty if there is none, or if it is Space, which needs no hint.
std::string keyToPress(const Game& game, const MessageKeys& keys)
{
    std::string found;
    for (int index = 0; index < std::ssize(game.inputs); ++index) {
        const Names& bound = game.inputs[index].keys;
        if (!Input{keys.confirm}.holds(index) || bound.empty())
            continue;
        if (contains(bound, "Space"))
            return {};
        found = found.empty() ? bound.front() : found;
    }
    return found;
}

/// A tab on the box's edge, away from the choices.
void addKeyHint(MessageParts& box, const Game& game, const DialogueMessage& message)
{
    const MessageLayout& layout = message.layout;
    const double em = layout.fontSize * 0.75;
    const TextLine key = wrapText(keyToPress(game, message.keys), layout.box.width() / em / 2, 1).front();
    if (key.text.empty())
        return;
    const Vec2 size{std::ceil((key.width + 1) * em), std::ceil(em * 1.6)};
    const bool isBelow = layout.box.top < size.y;
    const Rect tab = Rect{0, 0, size.x, size.y}.moved(
        {layout.box.left + layout.fontSize, isBelow ? layout.box.bottom + 1 : layout.box.top - size.y - 1});
    if (!layout.options.empty() && tab.meets(layout.optionBox))
        return;
    box.addPanel(tab);
    box.addLine(key, key.letters, tab.moved({em / 2, em * 0.15}), 0, em);
}

PortraitPose portraitOf(const Game& game, const Dialogue& dialogue, bool isPixelArt)
{
    const DialogueMessage& message = dialogue.shown();
    if (message.portrait < 0)
        return {};
    const Drawing& drawing = *game.drawings[message.portrait];
    const Rect& area = message.layout.portrait;
    const double scale =
        scaleInWindow({std::max(drawing.width, 1.0), std::max(drawing.height, 1.0)}, area.size(), isPixelArt);
    const int storyboard = indexByName(drawing.storyboards, dialogue.isPageComplete() ? "idle" : "talk");
    return {message.portrait, {storyboard, dialogue.seconds}, Transform::pose(area.center(), 0, {scale, scale})};
}

} // namespace

PortraitPose addMessageBox(DrawList& list, const Game& game, const Dialogue& dialogue)
{
    const DialogueMessage& message = dialogue.shown();
    const MessageLayout& layout = message.layout;
    const double em = layout.fontSize;
    MessageParts box(message, list.isPixelArt);
    box.addPanel(layout.box);
    box.addLine(layout.speaker, layout.speaker.letters, layout.speakerArea, 0, em, true);
    int letters = message.speed > 0 ? static_cast<int>(dialogue.letters) : layout.lettersOn(dialogue.page);
    for (int row = 0; const TextLine& line : layout.pages[dialogue.page]) {
        box.addLine(line, letters, layout.textArea, row++, em);
        letters -= line.letters;
    }
    if (dialogue.offersChoices()) {
        addOptions(box, dialogue);
    } else if (dialogue.isPageComplete()) {
        const double bob = std::fmod(dialogue.seconds, 0.8) < 0.4 ? 0 : std::max(1.0, std::floor(em / 9));
        box.addArrow({layout.box.right - 0.95 * em, layout.box.bottom - em + bob}, em, 90);
    }
    if (dialogue.isPageComplete())
        addKeyHint(box, game, message);

    const std::shared_ptr<Picture> picture = flatten(box.parts, {}, {});
    picture->bounds = list.area;
    picture->isWorthCaching = false;
    list.add(picture, {});
    return portraitOf(game, dialogue, list.isPixelArt);
}

} // namespace brickloop
