#include "gamecore/format/JsonText.h"

#include "gamecore/base/Limits.h"

#include <set>

namespace brickloop {

namespace {

/// Finds what the library's parser would accept silently.
class JsonChecker : public Json::json_sax_t {
public:
    std::string fault;

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t&) override { return true; }
    bool string(string_t&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool start_object(std::size_t) override { return enter(); }
    bool start_array(std::size_t) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override
    {
        if (!m_keys.back().insert(name).second)
            fault = fmt::format("The key “{}” stands twice in one object.", name);
        return fault.empty();
    }

    bool parse_error(std::size_t, const std::string&, const Json::exception& error) override
    {
        // The library's message begins with an error code in brackets.
        const std::string_view message = error.what();
        fault = fmt::format("This is not valid JSON: {}", message.substr(message.find("] ") + 2, 300));
        return false;
    }

private:
    bool enter()
    {
        m_keys.emplace_back();
        if (std::ssize(m_keys) > limits::jsonDepth)
            fault = fmt::format("The JSON is nested more than {} deep.", limits::jsonDepth);
        return fault.empty();
    }

    bool leave()
    {
        m_keys.pop_back();
        return true;
    }

    std::vector<std::set<std::string>> m_keys;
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
    JsonChecker checker;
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
