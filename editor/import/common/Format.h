#pragma once

#include "editor/import/common/Sources.h"

namespace brickloop {

/// The file of a job. It is parsed at most once, however many formats look into it.
class ImportSource {
public:
    explicit ImportSource(ImportJob& ofJob);
    /// Takes over what another job on the same file has parsed.
    ImportSource(ImportJob& ofJob, ImportSource& parsed);

    /// Several formats share these suffixes, so the content of such a file decides its format.
    bool isJson() const { return suffix == "json"; }
    bool isXml() const { return suffix == "xml"; }

    const Json& json();
    const Element& xml();

    ImportJob& job;
    const bool isFolder;
    /// In lower case. A folder has none.
    const QString suffix;
    const QString mimeType;

private:
    std::optional<Json> m_json;
    std::optional<Element> m_xml;
};

/// A kind of file that can be imported.
struct ImportFormat {
    /// In English, and unique. A format with suffixes is a filter of the file dialog, so mark its title `translatable`.
    std::string_view title;
    /// In lower case. No two formats may list the same one, apart from "json" and "xml".
    QStringList suffixes;
    std::function<void(ImportSource&)> import;
    /// Claims a file whose suffix does not decide: JSON, XML, or one that no format lists. No two formats should claim
    /// the same file.
    std::function<bool(ImportSource&)> recognizes;
    /// Files of this format that the source names. They are imported before it, as files of their own.
    std::function<QStringList(ImportSource&)> linkedFiles;
    /// The importer heeds ImportOptions::grid.
    bool cutsTiles = false;
    /// `recognizes` is asked only about files that no other format claims.
    bool isFallback = false;
};

/// Adds a format as the program starts. Define one as a constant in the importer's source file.
struct ImportFormatRegistration {
    explicit ImportFormatRegistration(ImportFormat format);
};

/// Sorted by English title, so that nothing depends on the order of linking.
const std::vector<ImportFormat>& importFormats();

/// The formats that claim a file by its suffix, or else by its content, or else as a fallback. There is more than one
/// only if the file has the marks of several.
std::vector<const ImportFormat*> formatsClaiming(ImportSource& source);

} // namespace brickloop
