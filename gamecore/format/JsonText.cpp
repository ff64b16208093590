#include "gamecore/format/JsonText.h"

#include "gamecore/format/JsonLimits.h"

#include <set>

namespace brickloop {

namespace {

/// Finds what the library's parser would accept silently.
class JsonChecker : public Json::json_sax_t {
public:
    explicit JsonChecker(std::string_view text) : m_text(text) {}

    std::string fault;

    bool null() override { return countItem(); }
    bool boolean(bool) override { return countItem(); }
    bool number_integer(number_integer_t) override { return countItem(); }
    bool number_unsigned(number_unsigned_t) override { return countItem(); }
    bool number_float(number_float_t, const string_t&) override { return countItem(); }
    bool string(string_t&) override { return countItem(); }
    bool binary(binary_t&) override { return countItem(); }
    bool start_object(std::size_t) override { return enter(); }
    bool start_array(std::size_t) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override
    {
        const auto [entry, isNew] = m_open.back().keys.insert(name);
        m_open.back().lastKey = &*entry;
        if (!isNew)
            fault = fmt::format("{}: The key “{}” stands twice in one object.", path(), name);
        return fault.empty();
    }

    bool parse_error(std::size_t position, const std::string&, const Json::exception& error) override
    {
        // The library's message begins with an error code in brackets.
        const std::string_view message = error.what();
        fault = fmt::format("This is not valid JSON: {}", message.substr(message.find("] ") + 2, 300));
        if (message.find("at line") == std::string_view::npos)
            fault = fmt::format("line {}: {}", lineAt(m_text, position - 1), fault);
        return false;
    }

private:
    struct Open {
        std::set<std::string> keys;
        const std::string* lastKey = nullptr;
        int items = 0;
    };

    bool countItem()
    {
        if (!m_open.empty())
            ++m_open.back().items;
        return true;
    }

    bool enter()
    {
        countItem();
        m_open.emplace_back();
        return true;
    }

    bool leave()
    {
        m_open.pop_back();
        return true;
    }

    std::string path() const
    {
        std::string steps;
        for (const Open& open : m_open)
            steps += open.lastKey ? (steps.empty() ? "" : ".") + *open.lastKey : fmt::format("[{}]", open.items - 1);
        return steps;
    }

    std::string_view m_text;
    std::vector<Open> m_open;
};

bool needsLines(const Json& json)
{
    if (json.is_array())
        return !json.empty() && json.front().is_object();
    if (!json.is_object())
        return false;
    // A track reads best with its keyframes on its own line.
    return !json.contains("property") && std::any_of(json.begin(), json.end(), needsLines);
}

/// A depth below 0 keeps everything on one line.
void print(const Json& json, int depth, std::string& out)
{
    if (!json.is_structured()) {
        // Adding zero turns -0 into 0.
        out += json.is_number_float() ? fmt::format("{}", json.get<double>() + 0.0) : json.dump();
        return;
    }
    const bool hasLines = depth == 0 || (depth > 0 && needsLines(json));
    const auto startLine = [&](int indent) { out.append("\n").append(static_cast<std::size_t>(indent) * 2, ' '); };
    out += json.is_object() ? '{' : '[';
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin())
            out += hasLines ? "," : ", ";
        if (hasLines)
            startLine(depth + 1);
        if (json.is_object())
            out += Json(item.key()).dump() + ": ";
        print(*item, hasLines ? depth + 1 : -1, out);
    }
    if (hasLines)
        startLine(depth);
    out += json.is_object() ? '}' : ']';
}

} // namespace

Result<Json> parseJson(std::string_view text)
{
    if (const Result<> within = checkJsonLimits(text); !within)
        return failure(within.error());
    JsonChecker checker(text);
    if (!Json::sax_parse(text, &checker))
        return failure(checker.fault);
    return Json::parse(text);
}

std::string printJson(const Json& json)
{
    std::string out;
    print(json, 0, out);
    return out + "\n";
}

} // namespace brickloop
