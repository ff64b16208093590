#include "gamecore/storage/SvgCleaner.h"

#include "gamecore/base/Limits.h"
#include "gamecore/storage/Media.h"
#include "gamecore/storage/SvgLoad.h"
#include "gamecore/storage/XmlLimits.h"

#include <QRegularExpression>

#include <map>

namespace brickloop {

namespace {

/// In pixels. 0 for a percentage or anything else that is no fixed length.
double svgLength(QStringView text)
{
    static const QRegularExpression form(R"(^\s*([-+.\d]+(?:[eE][-+]?\d+)?)\s*([a-z]*)\s*$)");
    static const std::map<QString, double> units{{"", 1},           {"px", 1},       {"in", 96}, {"mm", 96 / 25.4},
                                                 {"cm", 96 / 2.54}, {"pt", 4 / 3.0}, {"pc", 16}, {"em", 16}};
    const QRegularExpressionMatch match = form.match(text.toString());
    const auto unit = units.find(match.captured(2));
    return unit == units.end() ? 0 : std::clamp(match.captured(1).toDouble() * unit->second, 0.0, 1e9);
}

QRectF svgViewBox(QStringView text)
{
    static const QRegularExpression separator(R"([\s,]+)");
    const QStringList numbers = text.toString().split(separator, Qt::SkipEmptyParts);
    if (numbers.size() != 4)
        return {};
    return {numbers[0].toDouble(), numbers[1].toDouble(), numbers[2].toDouble(), numbers[3].toDouble()};
}

class SvgRewriter {
public:
    Result<CleanSvg> run(const std::string& content)
    {
        if (const Result<> within = limitXml(m_reader, content); !within)
            return failure(within.error());
        m_reader.addData(QByteArray::fromStdString(content));
        while (!m_reader.atEnd()) {
            switch (m_reader.readNext()) {
            case QXmlStreamReader::StartElement:
                if (m_load.depth() == 0 && m_reader.name() != u"svg")
                    m_reader.raiseError("This is not an SVG image.");
                else if (m_load.depth() >= limits::xmlDepth)
                    m_reader.raiseError(QString("The elements are nested more than %1 deep.").arg(limits::xmlDepth));
                else if (isKept())
                    startElement();
                else
                    m_reader.skipCurrentElement();
                break;
            case QXmlStreamReader::EndElement:
                m_writer.writeEndElement();
                m_load.close(m_svg.xml.size());
                break;
            case QXmlStreamReader::Characters: writeText(m_reader.text().toString()); break;
            case QXmlStreamReader::ProcessingInstruction:
                if (m_reader.processingInstructionTarget() == u"xml-stylesheet")
                    omit("A style sheet in another file");
                break;
            default: break;
            }
        }
        if (m_reader.hasError())
            return failure("line {}: {}", m_reader.lineNumber(), m_reader.errorString().toStdString());
        // A step takes as long as about three pixels.
        m_svg.weight = m_embeddedPixels + 8 * m_svg.xml.size() + 3 * m_load.styleSteps();
        return m_load.checkLimits().map([&] { return m_svg; });
    }

private:
    void omit(std::string what)
    {
        m_svg.omissions.push_back({static_cast<int>(m_reader.lineNumber()), std::move(what)});
    }

    QString address() const
    {
        for (const QXmlStreamAttribute& attribute : m_reader.attributes())
            if (attribute.name() == u"href")
                return attribute.value().trimmed().toString();
        return {};
    }

    /// An embedded SVG does not count, since it could name files in its turn.
    bool holdsPixels(const QString& address)
    {
        const qsizetype marker = address.lastIndexOf("base64,");
        if (!address.startsWith("data:") || marker < 0)
            return false;
        const std::string content = QByteArray::fromBase64(address.mid(marker + 7).toLatin1()).toStdString();
        m_embeddedPixels += pixelCount(content);
        if (constexpr int most = limits::imageSide * limits::imageSide; m_embeddedPixels > most)
            m_reader.raiseError(QString("Its images have more than the limit of %1 pixels.").arg(most));
        return !m_reader.hasError() && !VectorImage::recognizes(content) && decodeImage(content);
    }

    bool isKept()
    {
        static const QStringList drawn =
            QString("svg g a defs switch use style path rect circle ellipse line polygon polyline text tspan "
                    "textArea tbreak image stop solidColor linearGradient radialGradient")
                .split(' ');
        // Effects are reported where they are used.
        static const QStringList silent{"title", "desc", "metadata", "clipPath", "mask", "filter", "marker", "view"};
        const QString name = m_reader.name().toString();
        const QStringView space = m_reader.namespaceUri();
        if ((!space.isEmpty() && space != u"http://www.w3.org/2000/svg") || silent.contains(name))
            return false;
        if (!drawn.contains(name)) {
            omit(fmt::format("The element <{}>", name.toStdString()));
            return false;
        }
        if ((name == "image" && !holdsPixels(address())) || (name == "use" && !address().startsWith('#'))) {
            omit(address().startsWith("data:") ? "An embedded image that is no PNG, JPEG, GIF, BMP or WebP"
                                               : fmt::format("The linked file “{}”", address().toStdString()));
            return false;
        }
        return true;
    }

    /// Looks through CSS, or an attribute written as CSS.
    void findEffects(const QString& css)
    {
        static const QRegularExpression effect(
            R"((?<![\w-])(clip-path|mask|filter|marker(?:-start|-mid|-end)?|mix-blend-mode)\s*:(?!\s*(?:none|normal)))");
        for (const QRegularExpressionMatch& match : effect.globalMatch(css))
            omit(fmt::format("The effect “{}”", match.captured(1).toStdString()));
        if (css.contains("@import"))
            omit("A style sheet in another file");
    }

    void writeText(QString text)
    {
        if (m_load.isInStyleSheet()) {
            findEffects(text);
            static const QRegularExpression sibling(R"([+~][^{}+~]*+\{)");
            if (text.contains(sibling))
                omit("A style for siblings, with + or ~");
            // QtSvg would search all siblings for each one. No element is named "_", so such a rule never applies.
            text.replace('+', " _ ").replace('~', " _ ");
        }
        m_load.addText(text);
        m_writer.writeCharacters(text);
    }

    /// QtSvg counts 90 pixels to the inch and stretches the view box, so the root is restated in plain pixels.
    void writeViewport(const QXmlStreamAttributes& attributes)
    {
        QSizeF size(svgLength(attributes.value("width")), svgLength(attributes.value("height")));
        QRectF box = svgViewBox(attributes.value("viewBox"));
        if (box.isEmpty())
            box = {QPointF(), size};
        if (box.isEmpty())
            return;
        if (size.isEmpty())
            size = box.size() * (size.width() > 0    ? size.width() / box.width()
                                 : size.height() > 0 ? size.height() / box.height()
                                                     : 1);
        if (const QStringView fit = attributes.value("preserveAspectRatio"); !fit.contains(u"none")) {
            const QSizeF shown =
                size.scaled(box.size(), fit.contains(u"slice") ? Qt::KeepAspectRatio : Qt::KeepAspectRatioByExpanding);
            const auto share = [&](QStringView low, QStringView high) {
                return fit.contains(low) ? 0 : fit.contains(high) ? 1 : 0.5;
            };
            box = {box.topLeft() - QPointF((shown.width() - box.width()) * share(u"xMin", u"xMax"),
                                           (shown.height() - box.height()) * share(u"YMin", u"YMax")),
                   shown};
        }
        m_svg.size = size;
        m_writer.writeAttribute("viewBox", QString::fromStdString(fmt::format("{:f} {:f} {:f} {:f}", box.x(), box.y(),
                                                                              box.width(), box.height())));
    }

    void startElement()
    {
        static const QStringList viewport{"x", "y", "width", "height", "viewBox", "preserveAspectRatio"};
        const QXmlStreamAttributes attributes = m_reader.attributes();
        const bool isSvg = m_reader.name() == u"svg";
        const bool isRoot = m_load.depth() == 0;
        m_load.open(m_reader.name().toString(),
                    attributes.value(attributes.value("id").isEmpty() ? "xml:id" : "id").toString(),
                    attributes.value("class"), m_svg.xml.size());
        if (m_reader.name() == u"use" || (m_reader.name().endsWith(u"Gradient") && address().startsWith('#')))
            m_load.refer(address().mid(1));
        // QtSvg skips an inner <svg>, and all that a link holds.
        m_writer.writeStartElement((isSvg && !isRoot) || m_reader.name() == u"a" ? "g" : m_reader.name().toString());
        if (isRoot) {
            m_writer.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
            writeViewport(attributes);
        } else if (isSvg) {
            omit("The viewport of an inner <svg>");
        }
        if (m_reader.name() == u"tspan" && (attributes.hasAttribute("y") || attributes.hasAttribute("dy")))
            omit("The position of a <tspan>");
        if (address().startsWith('#') || m_reader.name() == u"image")
            m_writer.writeAttribute("xlink:href", address());
        for (const QXmlStreamAttribute& attribute : attributes) {
            const QString name = attribute.qualifiedName().toString();
            if (name == "href" || (name.contains(':') && !name.startsWith("xml:")) ||
                (isSvg && viewport.contains(name)))
                continue;
            // QtSvg goes through these again for each element that inherits them.
            if (constexpr int longest = 4096; attribute.value().size() > longest &&
                                              (name == "style" || name == "stroke-dasharray" || name == "font-family"))
                m_reader.raiseError(QString("“%1” is longer than the limit of %2 letters.").arg(name).arg(longest));
            findEffects(name == "style" ? attribute.value().toString()
                                        : name + ':' + attribute.value().left(16).toString());
            m_writer.writeAttribute(name, attribute.value().toString());
        }
    }

    CleanSvg m_svg;
    SvgLoad m_load;
    QXmlStreamReader m_reader;
    QXmlStreamWriter m_writer{&m_svg.xml};
    std::int64_t m_embeddedPixels = 0;
};

} // namespace

Result<CleanSvg> cleanSvg(const std::string& content)
{
    return SvgRewriter().run(content);
}

} // namespace brickloop
