#include "editor/import/common/Sources.h"

#include "editor/import/aseprite/Aseprite.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"
#include "gamecore/storage/XmlLimits.h"

#include <QDir>
#include <QTextStream>

namespace brickloop {

namespace {

QByteArray bytesOf(const QString& path)
{
    return QByteArray::fromStdString(orFault(readFile(path, limits::textBytes)));
}

/// The document, as an element with no name.
Element parseXml(const ImportJob& job, const QByteArray& content, const QString& path)
{
    constexpr std::size_t deepest = limits::xmlDepth;
    int elements = 0;
    QXmlStreamReader reader(content);
    Origin{path}.require(applyXmlLimits(reader, content));
    // Pasted XAML uses prefixes that it never declares.
    reader.setNamespaceProcessing(false);
    std::vector<Element> open(1);
    while (!reader.atEnd() && open.size() <= deepest) {
        // Taken first, because after an element the reader is at the end of its attributes.
        const Origin origin{path, static_cast<int>(reader.lineNumber())};
        const QXmlStreamReader::TokenType token = reader.readNext();
        if (token == QXmlStreamReader::StartElement) {
            job.checkCancelled();
            if (++elements > limits::xmlElements)
                origin.fail(localized("There are more than the limit of {} elements.", limits::xmlElements));
            const int line = open.size() == 1 ? static_cast<int>(reader.lineNumber()) : origin.line;
            Element& element = open.emplace_back(Element{reader.qualifiedName().toString(), {path, line}});
            for (const QXmlStreamAttribute& attribute : reader.attributes())
                element.attributes[attribute.qualifiedName().toString()] = attribute.value().toString();
        } else if (token == QXmlStreamReader::EndElement) {
            open[open.size() - 2].children.push_back(std::move(open.back()));
            open.pop_back();
        } else if (token == QXmlStreamReader::Characters) {
            std::vector<Element>& siblings = open.back().children;
            if (siblings.empty() || !siblings.back().name.isEmpty())
                siblings.push_back({.origin = origin});
            siblings.back().characters += reader.text();
        }
    }
    const Origin end{path, static_cast<int>(reader.lineNumber())};
    if (open.size() > deepest)
        end.fail(localized("The elements are nested more than {} deep.", deepest));
    if (reader.hasError())
        end.fail(localized("This is not valid XML: {}", fromQt(reader.errorString())));
    return std::move(open.front());
}

QString findIgnoringCase(QString place, const QStringList& steps)
{
    for (const QString& step : steps) {
        QString found = step;
        if (!QFileInfo::exists(place + '/' + step))
            for (const QString& entry : QDir(place).entryList())
                if (entry.compare(step, Qt::CaseInsensitive) == 0)
                    found = entry;
        place += '/' + found;
    }
    return QFileInfo(place).isFile() ? place : QString();
}

} // namespace

QString Element::text(const QString& attribute, const QString& fallback) const
{
    const auto found = attributes.find(attribute);
    return found == attributes.end() ? fallback : found->second;
}

double Element::number(const QString& attribute, double fallback) const
{
    const std::string written = fromQt(text(attribute).trimmed());
    const std::optional<double> value = written.empty() ? fallback : parseNumber(written);
    if (!value || std::abs(*value) > limits::magnitude)
        origin.fail(localized("“{}” of <{}> is “{}”, which is no number or too large.", fromQt(attribute), fromQt(name),
                              written));
    return *value;
}

int Element::integer(const QString& attribute, int fallback) const
{
    return static_cast<int>(number(attribute, fallback));
}

const Element* Element::child(const QString& childName) const
{
    const auto found = std::ranges::find(children, childName, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

std::vector<const Element*> Element::all(const QString& childName) const
{
    std::vector<const Element*> found;
    for (const Element& each : children)
        if (each.name == childName)
            found.push_back(&each);
    return found;
}

QString Element::content() const
{
    QString joined;
    for (const Element& each : children)
        joined += each.characters;
    return joined;
}

Element readXml(const ImportJob& job, const QString& path)
{
    Element document = parseXml(job, bytesOf(path), path);
    return std::move(*std::ranges::find_if(document.children, [](const Element& top) { return !top.name.isEmpty(); }));
}

Element readXmlFragment(const ImportJob& job, const QString& path)
{
    const QString text = QTextStream(bytesOf(path)).readAll();
    if (text.startsWith("<?xml"))
        return {.origin = {path}, .children = {readXml(job, path)}};
    return std::move(parseXml(job, "<Fragment>" + text.toUtf8() + "</Fragment>", path).children.front());
}

Json readJson(const QString& path)
{
    return Origin{path}.require(parseJson(fromQt(QTextStream(bytesOf(path)).readAll())));
}

QString findLinked(const QString& from, const QString& reference)
{
    QString wanted = QString(reference).replace('\\', '/');
    if (QDir::isAbsolutePath(wanted) && QFileInfo(wanted).isFile())
        return wanted;
    const QFileInfo file(from);
    // The path as written, and then ever shorter ends of it; from the file, and from what it is a link to.
    for (QStringList steps = wanted.split('/', Qt::SkipEmptyParts); !steps.isEmpty(); steps.removeFirst())
        for (const QString& folder : {file.path(), file.canonicalPath()})
            if (const QString found = findIgnoringCase(folder, steps); !found.isEmpty())
                return found;
    return {};
}

QString requireLinked(const Origin& from, const QString& reference)
{
    QString found = findLinked(from.file, reference);
    if (found.isEmpty())
        from.fail(localized("The file “{}” that it names is missing.", fromQt(reference)));
    return found;
}

QImage readPixels(const QString& path)
{
    const std::string content = orFault(readFile(path));
    return Origin{path}.require(isAseprite(content) ? decodeAseprite(content) : decodeImage(content));
}

} // namespace brickloop
