#include "editor/tutorial/Recording.h"

#include "editor/tutorial/RecordedCheck.h"
#include "editor/tutorial/RecordedEdits.h"
#include "editor/tutorial/StepEdits.h"

namespace brickloop {

namespace {

bool pathHas(const Json& path, const char* key)
{
    return std::ranges::find(path, Json(key)) != path.end();
}

Names controlsInRules(const Json& path)
{
    Names controls;
    if (path[0] == "types" && path[1].contains("name"))
        controls.push_back("type:" + path[1]["name"].get<std::string>());
    const Json& list = path[path.size() - 2];
    controls.emplace_back(!path.back().is_object() ? "rule-list"
                          : list == "behaviours"   ? "add-behaviour"
                          : list == "rules"        ? "add-rule"
                                                   : "add-action");
    return controls;
}

Names controlsForEdit(const Json& edit)
{
    const Json& path = edit["at"];
    if (path.size() > 1 && (pathHas(path, "rules") || pathHas(path, "behaviours")))
        return controlsInRules(path);
    if (edit.contains("add") && edit["add"][0].contains("type"))
        return {"type:" + edit["add"][0]["type"].get<std::string>(), "level-canvas"};
    if (pathHas(path, "layers"))
        return {"level-canvas"};
    static const std::map<std::string, std::string> adders{{"types", "add-type"},       {"levels", "add-level"},
                                                           {"drawings", "add-drawing"}, {"sounds", "add-sound"},
                                                           {"images", "import"},        {"variables", "add-variable"}};
    if (const auto adder = adders.find(path[0]); adder != adders.end() && path.size() == 2 && edit.contains("put"))
        return path[0] == "variables" ? Names{"game", adder->second} : Names{adder->second};
    if (path[0] == "drawings")
        return {"drawing-canvas"};
    return path.back().is_string() ? Names{"field:" + path.back().get<std::string>()} : Names();
}

/// The controls for the edit that a pupil begins with: a type's, which brings its drawing, or else the first.
Names controlsForEdits(const Json& edits)
{
    const auto ofType = std::ranges::find_if(edits, [](const Json& edit) { return edit["at"][0] == "types"; });
    return edits.empty() ? Names() : controlsForEdit(ofType == edits.end() ? edits.front() : *ofType);
}

} // namespace

Result<RecordedStep> recordStep(const Game& before, Game after, bool isExact)
{
    return catchingFormatError([&] {
        RecordedStep step;
        const GameAsJson old = valueOrThrow(GameAsJson::of(before));
        // Paths are only hints, and saving may have changed them, so files are known by their content.
        forEachAssetFile(after, [&](AssetFile& file) {
            const auto isSame = [&](const auto& known) { return file == AssetFile{known.first, known.second}; };
            const auto namesake = old.files.find(file.path);
            if (!file.bytes || (namesake != old.files.end() && isSame(*namesake)))
                return;
            const auto known = std::ranges::find_if(old.files, isSame);
            file.path = known == old.files.end() ? file.namedAfterContent().path : known->first;
            step.files[file.path] = file.bytes;
        });
        // They hold digests of the author's own paths.
        after.imports = before.imports;
        const GameAsJson now = valueOrThrow(GameAsJson::of(after));
        step.edits = editsBetween(old.json, now.json);
        step.check = checkBetween(old.json, now.json, isExact);
        step.point = controlsForEdits(step.edits);
        return step;
    });
}

} // namespace brickloop
