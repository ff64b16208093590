#include "gamecore/base/TextWrap.h"

#include "gamecore/base/Text.h"

#include <algorithm>

namespace brickloop {
namespace {

// The advances of Inter Regular in twentieths of an em, rounded up, with "a" for 0.
constexpr char32_t firstLatin = 0x20;
constexpr std::string_view latinAdvances =
    "ggjnnrnfiikogkginknnnnnmnnggoooltooppmmppglomsqqnqnnnpotnoniiikkkmnmnminmfflfsmmnnilimmrlmlihiou"
    "uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuggmnplgmmtjllkojkojjknmgghjlsttlooooooupmmmmggggpqqqqqqoqpppponn"
    "mmmmmmtmmmmmffffmmmmmmmommmmmmnmomomompmpmpmpmpopnmmmmmmmmmmpnpnpnpnpmqmjggfgfgfgfrklfolnmfmfmhm"
    "hmfqmqmqmuqmqmqmqmuuninininlnlnlnlnininipmpmpmpmpmpmtromonlnlnlg";
constexpr char32_t firstGreek = 0x370;
constexpr std::string_view greekAndCyrillicAdvances =
    "nlolggqnuuglllgluuuuglogoshuqurqgoomomnpqgoosqlqpnunnopnqqgonlmgmnmllllmlgnmnmlmnmlnkmpmprgmmmrn"
    "nnoqoorpqnplnlnlppuuuuuuuuuuuuuupnmfqjjnnpspmnppmmrmongglwxtoqnpooomqmtnqqnpspqpnpnnqnqpuurroovo"
    "mmmknmrkmmlmpmmmnmlmolnmrsopmlrmmmmkllffftsmlmmm";

struct CodeRange {
    char32_t first = 0;
    char32_t last = 0;
};

bool liesIn(char32_t code, std::initializer_list<CodeRange> ranges)
{
    return std::ranges::any_of(ranges, [&](CodeRange range) { return code >= range.first && code <= range.last; });
}

constexpr char32_t zeroWidthJoiner = 0x200d;

/// Accents, vowel points, joiners, variation selectors and skin tones.
bool isMark(char32_t code)
{
    return liesIn(code, {{0x300, 0x36f},
                         {0x591, 0x5bd},
                         {0x5c1, 0x5c2},
                         {0x64b, 0x65f},
                         {0xe31, 0xe31},
                         {0xe34, 0xe3a},
                         {0xe47, 0xe4e},
                         {0x200c, 0x200f},
                         {0x3099, 0x309a},
                         {0xfe00, 0xfe0f},
                         {0x1f3fb, 0x1f3ff}});
}

/// Whether the character is of a script that has no spaces between words.
bool isIdeograph(char32_t code)
{
    return liesIn(code, {{0x2e80, 0x9fff}, {0xf900, 0xfaff}, {0xff00, 0xffef}, {0x20000, 0x3ffff}});
}

bool readsRightToLeft(char32_t code)
{
    return liesIn(code, {{0x590, 0x8ff}, {0xfb1d, 0xfdff}, {0xfe70, 0xfefc}});
}

bool hasDirection(char32_t code)
{
    return liesIn(code, {{'A', 'Z'}, {'a', 'z'}, {0xc0, 0x1fff}, {0x3040, 0xfefc}});
}

double advanceOf(char32_t code)
{
    const auto inEms = [](char advance) { return (advance - 'a') / 20.0; };
    if (code >= firstLatin && code - firstLatin < latinAdvances.size())
        return inEms(latinAdvances[code - firstLatin]);
    if (code >= firstGreek && code - firstGreek < greekAndCyrillicAdvances.size())
        return inEms(greekAndCyrillicAdvances[code - firstGreek]);
    if (liesIn(code, {{0x2018, 0x201e}}))
        return 0.5;
    if (liesIn(code, {{0x590, 0x5ff}}))
        return 0.7;
    if (liesIn(code, {{0x180, 0x8ff}, {0x1e00, 0x1fff}}))
        return 0.85;
    // Symbols and emoji are the widest.
    return liesIn(code, {{0x2030, 0x2bff}, {0x1f000, 0x1ffff}}) ? 1.4 : 1.05;
}

struct Letter {
    /// Of its first character.
    char32_t code = 0;
    std::size_t end = 0;
    double width = 0;
};

/// Invalid UTF-8 gives an arbitrary character, since it is drawn as one.
Letter characterAt(std::string_view text, std::size_t start)
{
    const auto lead = static_cast<unsigned char>(text[start]);
    const std::size_t length = lead < 0xc0 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    Letter found{length == 1 ? lead : lead & (0x7fU >> length), start + 1};
    for (; found.end < std::min(start + length, text.size()) && continuesCharacter(text[found.end]); ++found.end)
        found.code = found.code << 6U | (static_cast<unsigned char>(text[found.end]) & 0x3fU);
    found.width = isMark(found.code) ? 0 : advanceOf(found.code);
    return found;
}

Letter letterAt(std::string_view text, std::size_t start)
{
    Letter letter = characterAt(text, start);
    for (char32_t last = letter.code; letter.end < text.size();) {
        const Letter next = characterAt(text, letter.end);
        if (!isMark(next.code) && last != zeroWidthJoiner)
            break;
        // A font may show joined emoji side by side.
        letter.width += next.width;
        letter.end = next.end;
        last = next.code;
    }
    return letter;
}

bool mayBreakBetween(char32_t before, char32_t after)
{
    constexpr std::u32string_view closing = U" 、。，．！？：；）」』】》〉ー…,.!?:;)";
    constexpr std::u32string_view opening = U"（「『【《〈(";
    return closing.find(after) == std::u32string_view::npos && opening.find(before) == std::u32string_view::npos &&
           (before == ' ' || before == '-' || isIdeograph(before) || isIdeograph(after));
}

bool startsRightToLeft(std::string_view paragraph)
{
    for (std::size_t at = 0; at < paragraph.size(); at = characterAt(paragraph, at).end)
        if (const char32_t code = characterAt(paragraph, at).code; hasDirection(code))
            return readsRightToLeft(code);
    return false;
}

/// Takes the first line off a paragraph. It has at least one letter, however narrow the width.
TextLine takeLine(std::string_view& paragraph, double width)
{
    struct Stop {
        /// `end` is just after the last visible letter, and `next` after the spaces that follow it.
        std::size_t end = 0;
        std::size_t next = 0;
        int letters = 0;
        double width = 0;
    };
    Stop reached;
    Stop lastBreak;
    int letters = 0;
    double used = 0;
    for (char32_t before = 0; reached.next < paragraph.size();) {
        const Letter letter = letterAt(paragraph, reached.next);
        if (mayBreakBetween(before, letter.code))
            lastBreak = reached;
        used += letter.width;
        ++letters;
        if (letter.code != ' ' && used > width && letters > 1) {
            reached = lastBreak.end > 0 ? lastBreak : reached;
            break;
        }
        if (letter.code == ' ')
            reached.next = letter.end;
        else
            reached = {letter.end, letter.end, letters, used};
        before = letter.code;
    }
    TextLine line{std::string(paragraph.substr(0, reached.end)), reached.letters, reached.width};
    paragraph.remove_prefix(reached.next);
    return line;
}

} // namespace

std::vector<TextLine> wrapText(std::string_view text, double width)
{
    std::string tidy(text);
    std::erase(tidy, '\r');
    std::ranges::replace(tidy, '\t', ' ');
    std::vector<TextLine> lines;
    for (std::size_t start = 0; start <= tidy.size();) {
        const std::size_t end = std::min(tidy.find('\n', start), tidy.size());
        std::string_view paragraph = std::string_view(tidy).substr(start, end - start);
        const bool isRightToLeft = startsRightToLeft(paragraph);
        for (bool isFirst = true; isFirst || !paragraph.empty(); isFirst = false)
            lines.emplace_back(takeLine(paragraph, width)).isRightToLeft = isRightToLeft;
        start = end + 1;
    }
    return lines;
}

std::vector<TextLine> wrapText(std::string_view text, double width, int mostLines)
{
    std::vector<TextLine> lines = wrapText(text, width);
    if (std::ssize(lines) <= std::max(1, mostLines))
        return lines;
    lines.resize(std::max(1, mostLines));
    const double ellipsis = advanceOf(U'…');
    const TextLine last = wrapText(lines.back().text, width - ellipsis).front();
    lines.back() = {last.text + "…", last.letters + 1, last.width + ellipsis, lines.back().isRightToLeft};
    return lines;
}

std::string_view firstLetters(std::string_view text, int count)
{
    std::size_t end = 0;
    for (; count > 0 && end < text.size(); --count)
        end = letterAt(text, end).end;
    return text.substr(0, end);
}

} // namespace brickloop
