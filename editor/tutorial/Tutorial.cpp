#include "editor/tutorial/Tutorial.h"

#include "editor/tutorial/Controls.h"
#include "editor/tutorial/Pattern.h"
#include "editor/tutorial/StepEdits.h"
#include "gamecore/base/Limits.h"
#include "gamecore/format/JsonNode.h"

#include <QByteArray>

namespace brickloop {

namespace {

const Names& playStateNames()
{
    static const Names names{"any", "playing", "paused", "won"};
    return names;
}

class TutorialReader {
public:
    Tutorial tutorial(const JsonNode& node)
    {
        Tutorial read{.title = limitedText(node, "title", tutorialLimits::titleBytes),
                      .text = limitedText(node, "text", tutorialLimits::textBytes),
                      .startsFrom = limitedText(node, "template", tutorialLimits::titleBytes)};
        read.setup = edits(node, "setup");
        forEachLimited(node, "reading", tutorialLimits::controls,
                       [&](const JsonNode& page) { read.reading.push_back(fileStem(page)); });
        node.at("steps");
        forEachLimited(node, "steps", tutorialLimits::steps,
                       [&](const JsonNode& item) { read.steps.push_back(step(item)); });
        if (read.steps.empty())
            node.fail(localized("A tutorial needs at least one step."));
        if (const auto files = node.find("files"))
            files->forEachMember([&](const std::string& path, const JsonNode& item) { read.files[path] = file(item); });
        if (const auto draft = node.find("draft")) {
            read.draft = {draft->at("step").integer(TutorialDraft::trying, static_cast<int>(read.steps.size()) - 1),
                          draft->at("starter").json()};
            draft->refuseUnknownKeys();
        }
        node.refuseUnknownKeys();
        return read;
    }

private:
    template <class Visit>
    static void forEachLimited(const JsonNode& node, const char* key, std::size_t most, const Visit& visit)
    {
        const auto list = node.find(key);
        if (list && list->json().size() > most)
            list->fail(localized("This list can have at most {} items.", most));
        if (list)
            list->forEachItem(visit);
    }

    static std::string limitedText(const JsonNode& node, const char* key, std::size_t mostBytes)
    {
        const auto found = node.find(key);
        if (found && found->text().size() > mostBytes)
            found->fail(localized("This text can have at most {} bytes.", mostBytes));
        return found ? found->text() : "";
    }

    /// The stem goes into a link of the manual, so it must not be able to spell a path or a URL.
    static std::string fileStem(const JsonNode& node)
    {
        std::string stem = node.text();
        if (stem.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos)
            node.fail(localized("Expected a name of small letters, digits and hyphens."));
        return stem;
    }

    static Bytes file(const JsonNode& node)
    {
        const auto content = QByteArray::fromBase64Encoding(QByteArray::fromStdString(node.text()),
                                                            QByteArray::AbortOnBase64DecodingErrors);
        if (!content)
            node.fail(localized("Expected a file’s content in Base64."));
        return std::make_shared<const std::string>(content.decoded.toStdString());
    }

    static StudioState studioState(const JsonNode& node)
    {
        StudioState read{.type = limitedText(node, "type", tutorialLimits::titleBytes)};
        if (const auto workspace = node.find("workspace")) {
            read.workspace = workspace->text();
            if (!workspaceNamed(read.workspace))
                workspace->fail(localized("There is no workspace “{}”.", read.workspace));
        }
        if (const auto play = node.find("play")) {
            if (!contains(playStateNames(), play->text()))
                play->fail(localized("Expected one of: {}.", join(playStateNames(), ", ")));
            read.play = static_cast<StudioState::Play>(indexOf(playStateNames(), play->text()));
        }
        if (const auto seconds = node.find("seconds"))
            read.seconds = seconds->integer(0, tutorialLimits::playSeconds);
        if (const auto score = node.find("score"))
            read.score = score->integer(0, static_cast<int>(limits::magnitude));
        if (const auto recording = node.find("recording"))
            read.isRecording = recording->flag();
        if (const auto playhead = node.find("playhead"))
            read.playhead = std::clamp<double>(playhead->number(), 0, tutorialLimits::playSeconds);
        if (read.play == StudioState::Play::Any && (read.seconds > 0 || read.score > 0))
            node.at("play").fail(localized("Seconds and a score need a play-test."));
        node.refuseUnknownKeys();
        return read;
    }

    Json edits(const JsonNode& node, const char* key)
    {
        Json all = Json::array();
        forEachLimited(node, key, tutorialLimits::edits, [&](const JsonNode& edit) {
            checkStepEdit(edit);
            if (!edit.json().contains("at") && ++m_costlyEdits > tutorialLimits::costlyEdits)
                edit.fail(localized("A tutorial can copy or explode at most {} times.", tutorialLimits::costlyEdits));
            all.push_back(edit.json());
        });
        return all;
    }

    TutorialStep step(const JsonNode& node)
    {
        TutorialStep read{.title = limitedText(node, "title", tutorialLimits::titleBytes),
                          .text = limitedText(node, "text", tutorialLimits::textBytes)};
        forEachLimited(node, "point", tutorialLimits::controls, [&](const JsonNode& item) {
            if (!controlNamed(item.text()))
                item.fail(localized("There is no control “{}”.", item.text()) +
                          didYouMean(item.text(), namesOf(listedControls())));
            read.point.push_back(item.text());
        });
        forEachLimited(node, "check", tutorialLimits::edits, [&](const JsonNode& pattern) {
            checkPattern(pattern);
            read.check.push_back(pattern.json());
        });
        if (const auto until = node.find("until"))
            read.until = studioState(*until);
        read.edits = edits(node, "do");
        if (const auto picture = node.find("picture"))
            read.picture = fileStem(*picture);
        node.refuseUnknownKeys();
        return read;
    }

    int m_costlyEdits = 0;
};

/// Without the members that are empty or 0.
Json compactObject(std::initializer_list<std::pair<const char*, Json>> members)
{
    Json json = Json::object();
    for (const auto& [key, value] : members)
        if (value.is_string() ? !value.get<std::string>().empty() : !value.empty() && value != 0)
            json[key] = value;
    return json;
}

Json stepJson(const TutorialStep& step)
{
    const StudioState& until = step.until;
    const std::string play =
        until.play == StudioState::Play::Any ? "" : playStateNames().at(static_cast<int>(until.play));
    return compactObject({{"title", step.title},
                          {"text", step.text},
                          {"point", step.point},
                          {"check", step.check},
                          {"until", compactObject({{"workspace", until.workspace},
                                                   {"type", until.type},
                                                   {"play", play},
                                                   {"seconds", until.seconds},
                                                   {"score", until.score},
                                                   {"recording", until.isRecording ? Json(*until.isRecording) : Json()},
                                                   {"playhead", until.playhead}})},
                          {"do", step.edits},
                          {"picture", step.picture}});
}

} // namespace

Result<Tutorial> readTutorial(std::string_view text)
{
    if (text.size() > tutorialLimits::bytes)
        return failure("A tutorial can be at most {} MB.", tutorialLimits::bytes >> 20U);
    return catchingFormatError([&] {
        const Json json = valueOrThrow(parseJson(text));
        return TutorialReader().tutorial(JsonNode(json));
    });
}

Result<std::string> writeTutorial(const Tutorial& tutorial)
{
    Json json = compactObject({{"title", tutorial.title},
                               {"text", tutorial.text},
                               {"template", tutorial.startsFrom},
                               {"setup", tutorial.setup},
                               {"reading", tutorial.reading}});
    json["steps"] = Json::array();
    for (const TutorialStep& step : tutorial.steps)
        json["steps"].push_back(stepJson(step));
    for (const auto& [path, bytes] : tutorial.files)
        json["files"][path] = QByteArray::fromStdString(*bytes).toBase64().toStdString();
    if (tutorial.draft)
        json["draft"] = {{"step", tutorial.draft->step}, {"starter", tutorial.draft->starter}};
    std::string text = json.dump();
    return readTutorial(text).map([&](const Tutorial&) { return std::move(text); });
}

} // namespace brickloop
