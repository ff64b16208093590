#pragma once

#include "gamecore/base/Field.h"
#include "gamecore/format/JsonText.h"

#include <stdexcept>

namespace brickloop {

struct FormatError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A JSON value that knows its path. Every accessor throws FormatError, naming the path, when the value is not what
/// was asked for. A node must not outlive its parent.
class JsonNode {
public:
    explicit JsonNode(const Json& json) : m_json(json) {}

    const Json& json() const { return m_json; }
    [[noreturn]] void fail(const std::string& message) const;

    double number() const;
    int integer(int min, int max) const;
    bool flag() const;
    std::string text() const;

    /// Nothing when the key is absent. Asking for a key makes it a known one.
    std::optional<JsonNode> find(const char* key) const;
    JsonNode at(const char* key) const;
    /// Refuses keys that nothing asked for, which the next save would drop.
    void refuseUnknownKeys() const;

    template <class Visit> void forEachItem(const Visit& visit) const
    {
        if (!m_json.is_array())
            fail(localized("Expected a list in [ ]."));
        for (std::size_t index = 0; index < m_json.size(); ++index)
            visit(JsonNode(m_json[index], this, nullptr, index));
    }

    /// Visits the items of the list under a key, if the key is there.
    template <class Visit> void forEachItemOf(const char* key, const Visit& visit) const
    {
        if (const std::optional<JsonNode> list = find(key))
            list->forEachItem(visit);
    }

    /// For an object whose keys are data. Calls `visit(key, node)`.
    template <class Visit> void forEachMember(const Visit& visit) const
    {
        if (!m_json.is_object())
            fail(localized("Expected names and values in { }."));
        for (auto item = m_json.begin(); item != m_json.end(); ++item)
            visit(item.key(), JsonNode(*item, this, item.key().c_str(), 0));
    }

private:
    JsonNode(const Json& json, const JsonNode* parent, const char* key, std::size_t index)
        : m_json(json), m_parent(parent), m_key(key), m_index(index)
    {
    }

    std::string path() const;

    const Json& m_json;
    const JsonNode* m_parent = nullptr;
    const char* m_key = nullptr;
    std::size_t m_index = 0;
    mutable std::vector<const char*> m_known;
};

} // namespace brickloop
