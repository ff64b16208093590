#include "gamecore/storage/Media.h"

#include <QPainterPath>
#include <QRawFont>
#include <QtEndian>

#include <numeric>

namespace brickloop {

namespace {

QList<quint32> glyphsOfFirstCharacters(const QRawFont& font)
{
    // Enough for ASCII, and for the symbols of a font that leaves its letters blank.
    constexpr qsizetype mostTried = 128;
    constexpr char32_t endOfSymbols = 0x20000;
    std::array<char32_t, 256> block{};
    QList<quint32> glyphs;
    for (char32_t first = '!'; first < endOfSymbols && glyphs.size() < mostTried; first += block.size()) {
        std::iota(block.begin(), block.end(), first);
        glyphs += font.glyphIndexesForString(QString::fromUcs4(block.data(), block.size()));
        glyphs.removeAll(0U);
    }
    return glyphs.mid(0, mostTried);
}

int wordInTable(const QByteArray& table, qsizetype place)
{
    return place >= 0 && place + 2 <= table.size() ? qFromBigEndian<quint16>(table.data() + place) : 0;
}

/// A glyph that cannot be read differs from a blank one only in that it has lost the width that the font lists for it.
bool hasUnreadableGlyph(const QRawFont& font, const QList<quint32>& glyphs)
{
    constexpr qsizetype placeOfWidthCount = 34;
    const qsizetype lastListed = wordInTable(font.fontTable("hhea"), placeOfWidthCount) - 1;
    const QByteArray listed = font.fontTable("hmtx");
    return std::ranges::any_of(glyphs, [&](quint32 glyph) {
        return wordInTable(listed, 4 * std::min<qsizetype>(glyph, lastListed)) > font.unitsPerEm() / 10 &&
               font.advancesForGlyphIndexes({glyph}, QRawFont::UseDesignMetrics).value(0).isNull() &&
               font.pathForGlyph(glyph).isEmpty();
    });
}

/// Qt opens a font without reading any glyph, and draws nothing for a damaged one. This tries its first characters.
Result<> checkGlyphs(const QRawFont& font)
{
    const QList<quint32> glyphs = glyphsOfFirstCharacters(font);
    if (hasUnreadableGlyph(font, glyphs))
        return failure("The font is damaged: the shapes of some letters cannot be read.");
    if (std::ranges::all_of(glyphs, [&](quint32 glyph) { return font.pathForGlyph(glyph).isEmpty(); }))
        return failure("The font has no letters to draw. It is damaged, or it holds only pictures.");
    return {};
}

} // namespace

Result<> checkFont(std::string_view content)
{
    using namespace std::string_view_literals;
    if (content.size() > limits::fontBytes)
        return failure("A font can have at most {} MB.", limits::fontBytes >> 20U);
    if (content.starts_with("wOF") || content.starts_with("ttcf"))
        return failure("This is a web font or a collection of fonts. Use a .ttf or .otf file.");
    const bool isKnown =
        content.starts_with("\0\1\0\0"sv) || content.starts_with("OTTO") || content.starts_with("true");
    const QRawFont font =
        isKnown ? QRawFont(QByteArrayView(content).toByteArray(), 16, QFont::PreferNoHinting) : QRawFont();
    if (!font.isValid())
        return failure("This is no TrueType or OpenType font, or it is damaged.");
    return checkGlyphs(font);
}

} // namespace brickloop
