#include "editor/import/xaml/XamlContent.h"

#include "editor/import/common/PartText.h"
#include "editor/import/images/Pictures.h"
#include "editor/import/xaml/XamlDocument.h"
#include "gamecore/paint/QtTypes.h"

#include <QRegularExpression>

namespace brickloop {

namespace {

/// Line breaks of the source are spaces; those meant to show are U+2028.
QString inlineWords(const XamlNode& node)
{
    static const QRegularExpression gap("[ \t\r\n]+");
    if (node.type == "LineBreak")
        return QChar(QChar::LineSeparator);
    if (node.type.isEmpty())
        return QString(node.characters).replace(gap, " ");
    QString words;
    for (const char* property : {"Text", "Content"})
        if (const XamlValue* value = node.find(property); value && !node.object(property))
            words += value->text;
    if (const XamlValue* inlines = node.find("Inlines"))
        for (const XamlNode* run : inlines->nodes)
            words += inlineWords(*run);
    if (node.object("Text"))
        words += node.text("Text");
    for (const XamlNode* run : node.content)
        if (run->type == "LineBreak" || run->type == "Hyperlink" || !run->isVisual())
            words += inlineWords(*run);
    return words;
}

} // namespace

const XamlImages::Picture* XamlImages::find(const XamlNode& node)
{
    const QString property = node.type == "Image" ? "Source" : "ImageSource";
    const XamlNode* source = node.object(property);
    if (source && source->type != "BitmapImage" && node.text(property).isEmpty()) {
        m_job.note(source->origin, localized("The picture {} was left out.", source->tag()));
        return nullptr;
    }
    const QString address = source ? source->text("UriSource", node.text(property)) : node.text(property);
    const auto [entry, isNew] = m_pictures.try_emplace(address);
    if (isNew && !address.isEmpty()) {
        const QString file = XamlDocument::findInProject(node.origin.file, address);
        if (file.isEmpty()) {
            m_job.note(node.origin, localized("The image “{}” was not found.", fromQt(address)));
        } else {
            const auto [image, size] = addLinkedImage(m_job, file);
            entry->second = Picture{image, {size.width(), size.height()}};
        }
    }
    return entry->second ? &*entry->second : nullptr;
}

Vec2 stretchFactors(const QString& stretch, Vec2 size, Vec2 room)
{
    const auto is = [&](const char* word) { return stretch.compare(word, Qt::CaseInsensitive) == 0; };
    const bool isBoundAcross = std::isfinite(room.x) && size.x > 1e-9;
    const bool isBoundDown = std::isfinite(room.y) && size.y > 1e-9;
    if (is("None") || (!isBoundAcross && !isBoundDown))
        return {1, 1};
    const double across = std::max(0.0, isBoundAcross ? room.x / size.x : room.y / size.y);
    const double down = std::max(0.0, isBoundDown ? room.y / size.y : across);
    if (is("Fill"))
        return {isBoundAcross ? across : 1, isBoundDown ? down : 1};
    return Vec2{1, 1} * (is("UniformToFill") ? std::max(across, down) : std::min(across, down));
}

QString wordsOf(const XamlNode& node)
{
    QStringList lines = inlineWords(node).split(QChar::LineSeparator);
    for (QString& line : lines)
        line = line.trimmed();
    return lines.join('\n');
}

Part textPart(ImportJob& job, const XamlNode& node, double width)
{
    constexpr double usualSize = 12;
    const auto font = [&](const char* property) {
        const XamlValue* value = node.inherited(property);
        return value ? value->text.trimmed().toLower() : QString();
    };
    const XamlValue* size = node.inherited("FontSize");
    const QString weight = font("FontWeight");
    Part part{.kind = Part::Kind::Text,
              .fontSize = std::max(1.0, size && !size->numbers().empty() ? size->numbers().front() : usualSize),
              .bold = weight.endsWith("bold") || weight.endsWith("black") || weight == "heavy" || weight.toInt() >= 600,
              .align = node.says("TextAlignment", "Center")  ? Part::Align::Center
                       : node.says("TextAlignment", "Right") ? Part::Align::Right
                                                             : Part::Align::Left,
              .italic = font("FontStyle") == "italic" || font("FontStyle") == "oblique"};
    const bool wraps = node.text("TextWrapping").startsWith("Wrap", Qt::CaseInsensitive);
    setPartText(part, wordsOf(node), wraps ? std::optional(width) : std::nullopt);
    if (const XamlValue* family = node.inherited("FontFamily"))
        job.note(family->origin, localized("The font “{}” became Brickloop's own.", fromQt(family->text)));
    for (const XamlNode* run : node.items("Inlines"))
        if (run->type != "LineBreak" && (run->type != "Run" || run->members.size() > run->members.count("Text")))
            job.note(run->origin, localized("Formatting within a text was left out."));
    return part;
}

} // namespace brickloop
