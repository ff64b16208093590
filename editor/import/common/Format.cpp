#include "editor/import/common/Format.h"

#include <QFileInfo>
#include <QMimeDatabase>

namespace brickloop {

namespace {

std::vector<ImportFormat>& registeredFormats()
{
    static std::vector<ImportFormat> formats;
    return formats;
}

std::vector<const ImportFormat*> formatsWhere(const std::function<bool(const ImportFormat&)>& matches)
{
    std::vector<const ImportFormat*> found;
    for (const ImportFormat& format : importFormats())
        if (matches(format))
            found.push_back(&format);
    return found;
}

} // namespace

ImportSource::ImportSource(ImportJob& ofJob)
    : job(ofJob),
      isFolder(QFileInfo(job.path).isDir()),
      suffix(isFolder ? QString() : QFileInfo(job.path).suffix().toLower()),
      mimeType(QMimeDatabase().mimeTypeForFile(job.path).name())
{
}

ImportSource::ImportSource(ImportJob& ofJob, ImportSource& parsed)
    : job(ofJob),
      isFolder(parsed.isFolder),
      suffix(parsed.suffix),
      mimeType(parsed.mimeType),
      m_json(std::exchange(parsed.m_json, {})),
      m_xml(std::exchange(parsed.m_xml, {}))
{
}

const Json& ImportSource::json()
{
    if (!m_json)
        m_json = readJson(job.path);
    return *m_json;
}

const Element& ImportSource::xml()
{
    if (!m_xml)
        m_xml = readXml(job, job.path);
    return *m_xml;
}

ImportFormatRegistration::ImportFormatRegistration(ImportFormat format)
{
    std::vector<ImportFormat>& formats = registeredFormats();
    const auto place = std::ranges::upper_bound(formats, format.title, {}, &ImportFormat::title);
    formats.insert(place, std::move(format));
}

const std::vector<ImportFormat>& importFormats()
{
    return registeredFormats();
}

std::vector<const ImportFormat*> formatsClaiming(ImportSource& source)
{
    std::vector<const ImportFormat*> found;
    if (!source.isJson() && !source.isXml())
        found = formatsWhere([&](const ImportFormat& format) { return format.suffixes.contains(source.suffix); });
    for (const bool isFallback : {false, true})
        if (found.empty())
            found = formatsWhere([&](const ImportFormat& format) {
                return format.isFallback == isFallback && format.recognizes && format.recognizes(source);
            });
    return found;
}

} // namespace brickloop
