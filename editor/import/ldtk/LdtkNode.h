#pragma once

#include "editor/import/common/Sources.h"

namespace brickloop {

/// A value in an LDtk file. One that is missing or null gives the fallback, since each version of LDtk writes other
/// keys. One of the wrong kind ends the import. A node must not outlive its JSON or its origin.
class LdtkNode {
public:
    LdtkNode(const Json& json, const Origin& origin) : m_json(&json), m_origin(&origin) {}

    /// The key must outlive the node.
    LdtkNode operator[](const char* key) const;
    LdtkNode at(std::size_t index) const;
    /// A missing value of the same file.
    LdtkNode none() const { return child(nullptr, m_key); }
    /// This node, or `other` if this is null.
    LdtkNode orElse(const LdtkNode& other) const { return isNull() ? other : *this; }

    bool isNull() const { return m_json->is_null(); }
    const Json& json() const { return *m_json; }
    const Origin& origin() const { return *m_origin; }
    /// Of a list.
    std::size_t size() const;
    std::vector<LdtkNode> items() const;

    double number(double fallback = 0) const;
    int integer(int fallback = 0) const { return static_cast<int>(number(fallback)); }
    /// Ends the import if it lies outside the range.
    int integerIn(int least, int most, int fallback = 0) const;
    bool flag(bool fallback) const;
    std::string text() const;
    /// Its text as a name that a game accepts.
    std::string name(const std::string& fallback) const;
    /// Of a level or a definition: its iid or uid, which LDtk never changes. Empty if it has neither.
    std::string key() const;
    Color color(Color fallback) const;
    /// A list of two numbers.
    Vec2 pair(Vec2 fallback = {}) const { return {at(0).number(fallback.x), at(1).number(fallback.y)}; }

private:
    LdtkNode child(const Json* json, const char* key) const;
    void expect(bool isRight, const char* wanted) const;

    const Json* m_json;
    const Origin* m_origin;
    /// Null for the file as a whole.
    const char* m_key = nullptr;
};

} // namespace brickloop
