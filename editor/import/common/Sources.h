#pragma once

#include "editor/import/common/Job.h"
#include "gamecore/format/JsonText.h"

#include <map>

namespace brickloop {

// Reading the files that an import begins with or that they name. Whatever fails throws ImportFault.

/// An XML element, with names as they were written. A run of text is a child with no name.
struct Element {
    QString name;
    Origin origin;
    std::map<QString, QString> attributes;
    std::vector<Element> children;
    QString characters;

    bool has(const QString& attribute) const { return attributes.contains(attribute); }
    QString text(const QString& attribute, const QString& fallback = {}) const;
    double number(const QString& attribute, double fallback = 0) const;
    int integer(const QString& attribute, int fallback = 0) const;
    /// The first child of that name, or null.
    const Element* child(const QString& childName) const;
    std::vector<const Element*> all(const QString& childName) const;
    /// Its own text, without that of its children.
    QString content() const;
};

Element readXml(const ImportJob& job, const QString& path);
/// Also takes several elements in a row, as when they were pasted. The result holds what is at the top as children.
Element readXmlFragment(const ImportJob& job, const QString& path);
Json readJson(const QString& path);

/// The file that `from` names. Takes backslashes and letters in the wrong case, and looks beside `from` for a file
/// that is not where its author had it. Empty when it is not found.
QString findLinked(const QString& from, const QString& reference);
/// The same, but a missing file fails at `from`.
QString requireLinked(const Origin& from, const QString& reference);

/// Decodes an image, or the first frame of an Aseprite file.
QImage readPixels(const QString& path);

} // namespace brickloop
