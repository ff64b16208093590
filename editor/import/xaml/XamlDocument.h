#pragma once

#include "editor/import/common/Sources.h"
#include "editor/import/xaml/XamlNode.h"

#include <deque>

namespace brickloop {

/// The elements of a file, with its styles applied and its resources looked up, also in the dictionaries that it
/// merges and in the App.xaml of its project.
class XamlDocument {
public:
    explicit XamlDocument(ImportJob& job);
    XamlDocument(const XamlDocument&) = delete;
    XamlDocument& operator=(const XamlDocument&) = delete;

    /// A Canvas round everything, unless the file has one visual element at its top.
    XamlNode& root() { return *m_root; }
    /// The file's own elements of a type, in their order.
    std::vector<XamlNode*> all(const QString& type);
    /// Null when there is none.
    XamlNode* named(const QString& name) const;

    /// Adds an element as the value of a property, or as content when `role` is empty.
    XamlNode& add(XamlNode& parent, const QString& role, const QString& type);
    XamlNode& addNamed(XamlNode& parent, const QString& type, const QString& name);
    /// The property's element, first copied if it is a resource or comes from a style. Null when it has none.
    XamlNode* ownObject(XamlNode& owner, const QString& property);

    /// Notes each property that nothing has asked for, on the elements that were used.
    void noteUnread() const;

    /// A file that the XAML names by a path or pack address, from its folder or one of the folders above.
    static QString findInProject(const QString& from, const QString& address);

private:
    XamlNode& convert(const Element& element, XamlNode* parent, const QString& role);
    void addChild(XamlNode& node, const Element& child);
    void prepare(std::size_t firstNode);
    void resolve(const XamlNode& owner, XamlValue& value);
    void applyStyle(XamlNode& node, const XamlNode& style);
    XamlNode* findResource(const XamlNode& from, const QString& key);
    XamlNode* findInDictionary(const std::vector<XamlNode*>& entries, const QString& key, int depth);
    /// Null when it is not there.
    XamlNode* otherFile(const QString& from, const QString& address);
    XamlNode& copy(const XamlNode& node, XamlNode& parent, const QString& role);

    ImportJob& m_job;
    std::deque<XamlNode> m_nodes;
    XamlNode* m_root = nullptr;
    std::map<QString, XamlNode*> m_names;
    std::map<std::pair<QString, QString>, QString> m_addresses;
    std::map<QString, XamlNode*> m_files;
};

} // namespace brickloop
