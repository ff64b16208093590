#include "gamecore/storage/SvgText.h"

#include "gamecore/base/Limits.h"
#include "gamecore/storage/ImageFormat.h"
#include "gamecore/storage/Inflate.h"
#include "gamecore/storage/XmlLimits.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace brickloop {

namespace {

constexpr std::string_view dataScheme = "data:";

/// librsvg reads more encodings than Qt does. Markup is the same in all of them.
QString markupOf(const std::string& xml)
{
    QStringDecoder decode(QStringConverter::Utf8);
    QString text = decode(xml);
    return decode.hasError() ? QString::fromLatin1(xml) : text;
}

/// Decodes what follows the comma of a "data:" address, including its XML escapes.
std::string contentOfAddress(std::string_view payload, bool isBase64)
{
    static const QRegularExpression reference("&#(x?)([[:xdigit:]]+);");
    QByteArray bytes(payload.data(), static_cast<qsizetype>(payload.size()));
    if (bytes.contains('&')) {
        const QString text = QString::fromLatin1(bytes);
        QByteArray plain;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : reference.globalMatch(text)) {
            const char32_t letter = match.capturedView(2).toUInt(nullptr, match.capturedLength(1) > 0 ? 16 : 10);
            plain += bytes.sliced(done, match.capturedStart() - done) + QString::fromUcs4(&letter, 1).toUtf8();
            done = match.capturedEnd();
        }
        bytes = plain + bytes.sliced(done);
        bytes.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&apos;", "'");
        bytes.replace("&amp;", "&");
    }
    bytes = QByteArray::fromPercentEncoding(bytes);
    return (isBase64 ? QByteArray::fromBase64(bytes) : bytes).toStdString();
}

class SvgScanner {
public:
    Result<std::vector<SvgOmission>> run(const std::string& xml)
    {
        QXmlStreamReader reader(markupOf(xml));
        if (const Result<> within = applyXmlLimits(reader, xml); !within)
            return failure(within.error());
        bool isRoot = true;
        while (!reader.atEnd()) {
            const QXmlStreamReader::TokenType token = reader.readNext();
            m_line = static_cast<int>(reader.lineNumber());
            if (token == QXmlStreamReader::StartElement) {
                if (std::exchange(isRoot, false) && reader.name() != u"svg")
                    reader.raiseError(QString::fromStdString(localized("This is not an SVG image.")));
                else
                    scanElement(reader);
            } else if (token == QXmlStreamReader::ProcessingInstruction &&
                       reader.processingInstructionTarget() == u"xml-stylesheet") {
                omit(localized("A style sheet in another file"));
            }
        }
        if (reader.hasError())
            return failure("line {}: {}", reader.lineNumber(), reader.errorString().toStdString());
        return m_omissions;
    }

private:
    void omit(std::string what)
    {
        constexpr std::size_t mostListed = 1000;
        if (m_omissions.size() < mostListed)
            m_omissions.push_back({m_line, std::move(what)});
    }

    void scanAddress(QStringView address)
    {
        address = address.trimmed();
        if (!address.isEmpty() && !address.startsWith('#') && !address.startsWith(u"data:"))
            omit(localized("The linked file “{}”", address.left(200).toString().toStdString()));
    }

    void scanCss(const QString& css)
    {
        static const QRegularExpression address(R"((@import\s*+)?url\(\s*+['"]?+([^'")]{0,200}+))");
        if (css.contains("@import"))
            omit(localized("A style sheet in another file"));
        if (css.contains("@keyframes"))
            omit(localized("The animation in a style sheet"));
        if (css.contains("@font-face"))
            omit(localized("The font in a style sheet"));
        for (const QRegularExpressionMatch& match : address.globalMatch(css))
            if (match.capturedLength(1) == 0)
                scanAddress(match.capturedView(2));
    }

    void scanImage(QStringView address)
    {
        const qsizetype comma = address.indexOf(',');
        if (!address.startsWith(u"data:") || comma < 0)
            return;
        const std::string start = address.mid(comma + 1, 1024).toUtf8().toStdString();
        if (formatOf(contentOfAddress(start, address.first(comma).endsWith(u"base64"))) == ImageFormat::Unknown)
            omit(localized("An embedded image that is no PNG, JPEG, GIF, BMP, WebP or SVG"));
    }

    void scanElement(QXmlStreamReader& reader)
    {
        static const QStringList animations{"animate", "animateColor", "animateMotion", "animateTransform", "set"};
        static const QStringList neverDrawn{"audio",  "flowRoot", "font",     "foreignObject", "hatch", "meshgradient",
                                            "script", "textArea", "textPath", "solidColor",    "video"};
        const QStringView space = reader.namespaceUri();
        if (!space.isEmpty() && space != u"http://www.w3.org/2000/svg" && space != u"http://www.w3.org/2001/XInclude")
            return;
        const QStringView name = reader.name();
        if (animations.contains(name))
            omit(localized("The animation <{}>", name.toString().toStdString()));
        else if (neverDrawn.contains(name))
            omit(localized("The element <{}>", name.toString().toStdString()));
        for (const QXmlStreamAttribute& attribute : reader.attributes()) {
            if (attribute.name() == u"href" && name != u"a") {
                scanAddress(attribute.value());
                if (name == u"image")
                    scanImage(attribute.value().trimmed());
            } else if (attribute.value().contains(u"url(")) {
                scanCss(attribute.value().toString());
            }
        }
        if (name == u"style")
            scanCss(reader.readElementText(QXmlStreamReader::IncludeChildElements));
    }

    std::vector<SvgOmission> m_omissions;
    int m_line = 0;
};

} // namespace

Result<std::string> unpackSvg(std::string_view content)
{
    if (content.size() > limits::svgBytes)
        return failure("The SVG is larger than the limit of {} MB.", limits::svgBytes >> 20U);
    const Result<std::string> xml = isGzip(content) ? inflated(content, limits::svgBytes) : std::string(content);
    return xml.map([](const std::string& bytes) {
        const auto encoding = QStringConverter::encodingForData(bytes, u'<').value_or(QStringConverter::Utf8);
        if (encoding == QStringConverter::Utf8)
            return bytes;
        static const QRegularExpression declaration(R"(^<\?xml\s[^>]*>)");
        return QString(QStringDecoder(encoding)(bytes)).remove(declaration).toStdString();
    });
}

Result<std::vector<SvgOmission>> findSvgOmissions(const std::string& xml)
{
    return SvgScanner().run(xml);
}

std::string editEmbeddedImages(std::string_view xml, const EmbeddedImageEdit& edit)
{
    constexpr std::size_t longestLabel = 200;
    std::string edited;
    std::size_t done = 0;
    for (std::size_t start = xml.find(dataScheme); start != std::string_view::npos;) {
        const std::size_t opening = start > 0 ? xml.find_last_not_of(" \t\r\n", start - 1) : std::string_view::npos;
        const std::size_t labelLength = xml.substr(start, longestLabel).find_first_of(",\"'<");
        std::size_t end = start + 1;
        // An address follows a quote, which may be an entity, or the bracket of url().
        if (opening != std::string_view::npos &&
            std::string_view("\"'(;").find(xml[opening]) != std::string_view::npos &&
            labelLength != std::string_view::npos && xml[start + labelLength] == ',') {
            const std::size_t payload = start + labelLength + 1;
            const std::string_view closing = xml[opening] == '('   ? ")"
                                             : xml[opening] == ';' ? "&quot;"
                                                                   : xml.substr(opening, 1);
            for (end = payload; end < xml.size() && xml[end] != '<' && !xml.substr(end).starts_with(closing);)
                ++end;
            const bool isBase64 = xml.substr(start, labelLength).ends_with("base64");
            if (const auto image = edit(contentOfAddress(xml.substr(payload, end - payload), isBase64))) {
                edited.append(xml.substr(done, start - done));
                edited += fmt::format("data:{};base64,", mediaTypeOf(formatOf(*image)));
                edited += QByteArray::fromStdString(*image).toBase64().toStdString();
                done = end;
            }
        }
        start = xml.find(dataScheme, end);
    }
    return edited.append(xml.substr(done));
}

} // namespace brickloop
