#include "gamecore/sim/MessageLayout.h"

#include "gamecore/base/Limits.h"
#include "gamecore/base/Localized.h"
#include "gamecore/expression/Expression.h"

namespace brickloop {
namespace {

/// 10 px in a view of 320 by 180, 19 in 640 by 480 and 26 in 1024 by 768.
double messageFontSize(Vec2 view)
{
    return std::max(2.0, std::floor(std::min({std::max(view.y / 18, 7.0), view.y / 10, view.x / 22, 8 + view.y / 42})));
}

std::vector<std::vector<TextLine>> paginate(std::vector<TextLine> lines, int linesOnAPage)
{
    std::vector<std::vector<TextLine>> pages(1);
    bool isPageOver = false;
    for (TextLine& line : lines) {
        if (line.text.empty()) {
            isPageOver = !pages.back().empty();
            continue;
        }
        if (std::exchange(isPageOver, false) || std::ssize(pages.back()) == linesOnAPage)
            pages.emplace_back();
        pages.back().push_back(std::move(line));
    }
    if (std::ssize(pages) > limits::dialoguePages)
        throw Fault(localized("A message can have at most {} pages.", limits::dialoguePages));
    return pages;
}

std::vector<std::pair<int, std::string_view>> numberedChoices(std::string_view choices)
{
    std::vector<std::pair<int, std::string_view>> found;
    for (int number = 1; !choices.empty(); ++number) {
        const std::string_view line = choices.substr(0, choices.find('\n'));
        choices.remove_prefix(std::min(line.size() + 1, choices.size()));
        if (const std::size_t start = line.find_first_not_of(" \t\r"); start != std::string_view::npos)
            found.emplace_back(number, line.substr(start));
    }
    return found;
}

/// Lays out the speaker, the portrait and the pages, with the box at the origin.
void layOutText(MessageLayout& layout, const MessageContent& content, Vec2 room, double padding)
{
    const double em = layout.fontSize;
    const double lineHeight = em * MessageLayout::lineSpacing;
    const double side = content.hasPortrait ? std::min(std::ceil(3.7 * lineHeight), std::floor(room.x / 4)) : 0;
    const double left = padding + (content.hasPortrait ? side + padding : 0);
    // The right margin holds the sign that a page is complete.
    const double right = room.x - padding - em;
    if (!isBlank(content.speaker)) {
        constexpr double boldWidth = 1.12;
        layout.speaker = wrapText(content.speaker, (right - left) / em / boldWidth, 1).front();
    }
    layout.speakerArea = {left, padding, right, padding + (layout.speaker.text.empty() ? 0 : lineHeight)};
    layout.pages = paginate(wrapText(content.text, (right - left) / em),
                            static_cast<int>(std::clamp(room.y / 4 / lineHeight, 2.0, 4.0)));
    std::size_t lines = 1;
    for (const std::vector<TextLine>& page : layout.pages)
        lines = std::max(lines, page.size());
    layout.textArea = {left, layout.speakerArea.bottom, right,
                       layout.speakerArea.bottom + lineHeight * static_cast<double>(lines)};
    layout.box = {0, 0, room.x, std::ceil(std::max(layout.textArea.bottom, padding + side) + padding)};
    layout.portrait = Rect{0, 0, side, side}.moved({padding, padding});
}

/// Lays out the choices, with their box at the origin. Letters shrink until all fit, and only then is a long choice cut
/// short.
void layOutOptions(MessageLayout& layout, std::string_view written, Vec2 room, double padding)
{
    const std::vector<std::pair<int, std::string_view>> choices = numberedChoices(written);
    if (choices.empty())
        return;
    if (std::ssize(choices) > limits::dialogueChoices)
        throw Fault(localized("A message can offer at most {} choices.", limits::dialogueChoices));
    constexpr double indent = 1.6;
    constexpr double gap = 0.2;
    const double inset = std::ceil(padding / 2);
    const Vec2 inner = room - Vec2{inset, inset} * 2;
    const auto count = static_cast<double>(choices.size());
    constexpr int shrinkings = 4;
    Vec2 size;
    for (int tried = 0; tried <= shrinkings && (tried == 0 || size.y > inner.y); ++tried) {
        const double em =
            std::min(layout.fontSize * (1 - 0.08 * tried), inner.y / count / (MessageLayout::lineSpacing + gap) - 1e-6);
        const double mostLines =
            tried < shrinkings ? limits::textLength : (inner.y / count / em - gap) / MessageLayout::lineSpacing;
        layout.optionSize = em;
        layout.options.clear();
        size = {std::min(6 * em, inner.x), 0};
        for (const auto& [number, text] : choices) {
            MessageLayout::Option& option = layout.options.emplace_back();
            option.number = number;
            option.lines = wrapText(text, inner.x / em - indent, static_cast<int>(mostLines));
            option.area.top = inset + size.y;
            size.y += em * (gap + MessageLayout::lineSpacing * static_cast<double>(option.lines.size()));
            option.area.bottom = inset + size.y;
            for (const TextLine& line : option.lines)
                size.x = std::max(size.x, std::min(std::ceil((line.width + indent) * em), inner.x));
        }
    }
    for (MessageLayout::Option& option : layout.options) {
        option.area.left = inset;
        option.area.right = inset + size.x;
    }
    layout.optionBox = {0, 0, size.x + 2 * inset, std::ceil(size.y) + 2 * inset};
}

} // namespace

int MessageLayout::lettersOn(int page) const
{
    int letters = 0;
    for (const TextLine& line : pages[page])
        letters += line.letters;
    return letters;
}

int countChoices(std::string_view choices)
{
    return static_cast<int>(numberedChoices(choices).size());
}

MessageLayout layOutMessage(const MessageContent& content, Vec2 view, MessageLayout::Position position)
{
    using enum MessageLayout::Position;
    MessageLayout layout{.fontSize = messageFontSize(view)};
    const double margin = std::floor(layout.fontSize * 0.45);
    const double padding = std::floor(layout.fontSize * 0.6);
    constexpr double longestLine = 44;
    const double width = std::min(view.x - 2 * margin, longestLine * layout.fontSize);
    layOutText(layout, content, {width, view.y}, padding);
    layOutOptions(layout, content.choices, {width, view.y - layout.box.bottom - 3 * margin}, padding);

    // The choices lie on the side towards the middle of the view, where they move nothing by appearing.
    const double below = layout.options.empty() ? 0 : margin + layout.optionBox.bottom;
    const double spare = view.y - layout.box.bottom;
    const Vec2 corner{std::floor((view.x - width) / 2), position == Top      ? margin
                                                        : position == Bottom ? spare - margin
                                                                             : std::floor((spare - below) / 2)};
    const Vec2 optionCorner = corner + Vec2{position == Middle ? std::floor((width - layout.optionBox.right) / 2)
                                                               : width - layout.optionBox.right,
                                            position == Bottom ? -below : layout.box.bottom + margin};
    for (Rect* area : {&layout.box, &layout.portrait, &layout.speakerArea, &layout.textArea})
        *area = area->moved(corner);
    layout.optionBox = layout.optionBox.moved(optionCorner);
    for (MessageLayout::Option& option : layout.options)
        option.area = option.area.moved(optionCorner);
    return layout;
}

} // namespace brickloop
