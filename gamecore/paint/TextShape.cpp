#include "gamecore/paint/TextShape.h"

#include "gamecore/paint/Fonts.h"
#include "gamecore/paint/QtTypes.h"

#include <QFontMetricsF>
#include <QGlyphRun>
#include <QPainter>
#include <QTextBoundaryFinder>
#include <QTextLayout>

#include <map>

namespace brickloop {

namespace {

/// Text is laid out at one size and scaled, so that it is equally wide at every zoom.
constexpr int layoutSize = 64;
/// Holds an emoji, around its origin.
constexpr QRectF emojiBox(-4, -66, 88, 88);

/// Qt makes an emoji as high as the font's size. Browsers make it this high and this wide.
constexpr int emojiSize = layoutSize * 128 / 109;
constexpr double emojiAdvance = layoutSize * 136.0 / 109;
constexpr char32_t firstSymbol = 0x2190;

bool mayHaveEmoji(const QString& text)
{
    return std::ranges::any_of(text, [](QChar letter) { return letter.unicode() >= firstSymbol; });
}

/// Where a browser would use the emoji font: for symbols that the text's font lacks, or that are marked as emoji.
QList<QTextLayout::FormatRange> emojiIn(const QString& text, const QFont& font)
{
    QList<QTextLayout::FormatRange> ranges;
    if (!mayHaveEmoji(text))
        return ranges;
    QFont emojiFont(QStringList{"Noto Color Emoji"});
    emojiFont.setPixelSize(emojiSize);
    emojiFont.setLetterSpacing(QFont::AbsoluteSpacing,
                               emojiAdvance - QFontMetricsF(emojiFont).horizontalAdvance(QString::fromUtf8("🍎")));
    const QRawFont own = QRawFont::fromFont(font);
    const QRawFont emoji = QRawFont::fromFont(emojiFont);
    QTextCharFormat format;
    format.setFont(emojiFont);
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype start = 0; emoji.familyName() == emojiFont.family() && letters.toNextBoundary() > 0;
         start = letters.position()) {
        const QString letter = text.mid(start, letters.position() - start);
        const uint first = letter.toUcs4().front();
        if ((letter.contains(QChar(0xfe0f)) || (first >= firstSymbol && !own.supportsCharacter(first))) &&
            emoji.supportsCharacter(first))
            ranges.append({static_cast<int>(start), static_cast<int>(letter.size()), format});
    }
    return ranges;
}

std::unique_ptr<QTextLayout> layOutLine(const QString& text, const QFont& font,
                                        const QList<QTextLayout::FormatRange>& emoji)
{
    auto layout = std::make_unique<QTextLayout>(text, font);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    layout->setTextOption(option);
    layout->setFormats(emoji);
    layout->beginLayout();
    layout->createLine();
    layout->endLayout();
    return layout;
}

/// Null for a text with no emoji, which Qt can measure and outline in one call.
std::unique_ptr<QTextLayout> layoutWithEmoji(const QString& text, const QFont& font)
{
    const QList<QTextLayout::FormatRange> emoji = emojiIn(text, font);
    return emoji.isEmpty() ? nullptr : layOutLine(text, font, emoji);
}

/// By the table that lists a font's colour bitmaps. Asking such a font for an outline spoils its later glyphs.
bool isOfEmoji(const QGlyphRun& run)
{
    return !run.rawFont().fontTable("CBLC").isEmpty();
}

/// Whether a line's outline has at most so many points, found without making it.
bool outlineFits(const QString& line, const QFont& font, qsizetype points)
{
    for (const QGlyphRun& run : layOutLine(line, font, emojiIn(line, font))->glyphRuns()) {
        std::map<quint32, qsizetype> uses;
        for (const quint32 glyph : isOfEmoji(run) ? QList<quint32>() : run.glyphIndexes())
            ++uses[glyph];
        for (const auto& [glyph, count] : uses) {
            points -= count * run.rawFont().pathForGlyph(glyph).elementCount();
            if (points < 0)
                return false;
        }
    }
    return true;
}

double advanceOf(const QString& text, const QFont& font)
{
    const std::unique_ptr<QTextLayout> layout = layoutWithEmoji(text, font);
    return layout ? layout->lineAt(0).naturalTextWidth() : QFontMetricsF(font).horizontalAdvance(text);
}

/// Breaks at spaces, and within a word only where that is wider than a line.
QStringList wrapLines(const QStringList& paragraphs, const QFont& font, double width)
{
    QStringList lines;
    double used = 0;
    const auto put = [&](const QString& gap, const QString& piece) {
        const double needed = advanceOf(gap + piece, font);
        if (lines.back().isEmpty() || used + needed <= width) {
            lines.back() += gap + piece;
            used += needed;
        } else {
            lines.append(piece);
            used = advanceOf(piece, font);
        }
    };
    for (const QString& paragraph : paragraphs) {
        lines.append(QString());
        used = 0;
        QString gap;
        for (const QString& word : paragraph.split(' ')) {
            QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, word);
            if (advanceOf(word, font) <= width)
                put(std::exchange(gap, {}), word);
            else
                for (qsizetype start = 0; letters.toNextBoundary() > 0; start = letters.position())
                    put(std::exchange(gap, {}), word.mid(start, letters.position() - start));
            gap = " ";
        }
    }
    return lines;
}

} // namespace

TextShape::TextShape(const Part& part, const Bytes& fontFile) : m_scale(part.fontSize / layoutSize)
{
    const QString text = toQt(std::string_view(part.text).substr(0, limits::textLength));
    const std::optional<QFont> own = fontFile ? fontInFile(fontFile, layoutSize) : std::nullopt;
    QFont font = own.value_or(bundledFont(layoutSize, part.bold));
    font.setItalic(part.italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    const QFontMetricsF metrics(font);
    // Systems disagree on a font's own figures for these two, so another font goes by its H and the built-in spacing.
    QPainterPath capital;
    if (own)
        capital.addText(0, 0, font, "H");
    const double capHeight = own ? -capital.boundingRect().top() : metrics.capHeight();
    const double spacing = own ? 1.21 * layoutSize : metrics.lineSpacing();

    const double halfWidth = part.width / m_scale / 2;
    const QStringList lines = part.wrap ? wrapLines(text.split('\n'), font, 2 * halfWidth) : text.split('\n');
    double baseline = (capHeight - static_cast<double>(lines.size() - 1) * spacing) / 2;
    // Wrapped lines that the part is too low for run on below it.
    if (part.wrap)
        baseline +=
            std::max(0.0, static_cast<double>(lines.size()) * spacing - std::max(part.height / m_scale, spacing)) / 2;
    m_outline.setFillRule(Qt::WindingFill);
    for (const QString& line : lines) {
        m_isCut = own && !outlineFits(line, font, mostPoints - m_outline.elementCount());
        if (m_isCut)
            break;
        const double width = advanceOf(line, font);
        const double left = part.align == Part::Align::Left    ? -halfWidth
                            : part.align == Part::Align::Right ? halfWidth - width
                                                               : -width / 2;
        addLine(line, font, {left, baseline});
        baseline += spacing;
    }
    m_outline = QTransform::fromScale(m_scale, m_scale).map(m_outline);
}

void TextShape::addLine(const QString& line, const QFont& font, QPointF start)
{
    const std::unique_ptr<QTextLayout> layout = layoutWithEmoji(line, font);
    if (!layout) {
        m_outline.addText(start, font, line);
        return;
    }
    start.ry() -= layout->lineAt(0).ascent();
    for (const QGlyphRun& run : layout->glyphRuns()) {
        const bool isEmoji = isOfEmoji(run);
        const QList<QPointF> places = run.positions();
        const QList<quint32> glyphs = run.glyphIndexes();
        for (qsizetype index = 0; index < glyphs.size(); ++index) {
            if (isEmoji)
                m_emoji.push_back({run.rawFont(), glyphs[index], start + places[index]});
            else
                m_outline.addPath(run.rawFont().pathForGlyph(glyphs[index]).translated(start + places[index]));
        }
    }
}

QRectF TextShape::boxOf(const Emoji& emoji) const
{
    return QTransform::fromScale(m_scale, m_scale).mapRect(emojiBox.translated(emoji.origin));
}

QRectF TextShape::bounds() const
{
    QRectF all = m_outline.boundingRect();
    for (const Emoji& emoji : m_emoji)
        all |= boxOf(emoji);
    return all;
}

void TextShape::paintEmoji(QPainter& painter) const
{
    constexpr int sharpness = 2;
    for (const Emoji& emoji : m_emoji) {
        // Qt draws these only upright and small, so each becomes an image first.
        QImage image(emojiBox.size().toSize() * sharpness, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QGlyphRun run;
        run.setRawFont(emoji.font);
        run.setGlyphIndexes({emoji.glyph});
        run.setPositions({-emojiBox.topLeft()});
        QPainter inner(&image);
        inner.setRenderHint(QPainter::SmoothPixmapTransform);
        inner.scale(sharpness, sharpness);
        inner.drawGlyphRun({}, run);
        inner.end();
        const QRectF box = boxOf(emoji);
        // Plain smoothing samples only four pixels, which sparkles when an image shrinks a lot.
        const double shown = box.width() * fromQt(painter.deviceTransform()).xAxis.length();
        if (shown < image.width() / 2.0)
            image = image.scaledToWidth(std::max(1, qRound(2 * shown)), Qt::SmoothTransformation);
        painter.drawImage(box, image);
    }
}

} // namespace brickloop
