#pragma once

#include "editor/import/common/Sources.h"

namespace brickloop {

/// The file of a job. It is parsed at most once, however many formats look into it.
class ImportSource {
public:
    explicit ImportSource(ImportJob& ofJob);
    /// Takes over what another job on the same file has parsed.
    ImportSource(ImportJob& ofJob, ImportSource& parsed);

    /// Several formats share these suffixes.
    bool isJson() const { return suffix == "json"; }
    bool isXml() const { return suffix == "xml"; }

    const Json& json();
    const Element& xml();

    ImportJob& job;
    /// In lower case.
    const QString suffix;
    const QString mimeType;

private:
    std::optional<Json> m_json;
    std::optional<Element> m_xml;
};

/// A kind of file that can be imported.
struct ImportFormat {
    /// Localized. With the suffixes, if there are any, a filter of the file dialog.
    std::string title;
    QStringList suffixes;
    std::function<void(ImportSource&)> import;
    /// Decides for JSON and XML files, and for those with a suffix that is not listed.
    std::function<bool(ImportSource&)> recognizes;
    /// Files of this format that it names, and that are imported before it as files of their own.
    std::function<QStringList(ImportSource&)> linkedFiles;
    /// It heeds ImportOptions::grid.
    bool cutsTiles = false;

    bool takes(ImportSource& source) const;
};

/// In the order in which they are tried. Formats.cpp lists them.
std::vector<ImportFormat> importFormats();

} // namespace brickloop
