#include "gamecore/storage/Files.h"
#include "tests/safety/Excess.h"
#include "tests/safety/FileWriting.h"
#include "tests/support/Suite.h"

#include <fmt/format.h>

namespace brickloop {

namespace {

/// Part of a game.json, in which $ stands for a pattern that is repeated.
struct Repetition {
    std::string frame;
    int count = 0;
    std::string pattern;
    std::string separator = ",";

    std::string text() const
    {
        std::string result = frame;
        if (const std::size_t place = frame.find('$'); place != std::string::npos)
            result.replace(place, 1, repeated(count, pattern, separator));
        return result;
    }
};

Excess checked(const std::string& name, const Repetition& members, const std::string& refusal)
{
    const auto write = [=](const QString& path) {
        writeGame(path, members.text());
        return QStringList{"check", path};
    };
    return {name, write, refusal};
}

/// A level that starts with this many sprites of the type T, in one place. T shows the drawing D.
std::string crowd(int sprites, const std::string& type, const std::string& drawing = "")
{
    return fmt::format(R"("variables": {{"a": 0}}, "sounds": [{{"name": "S", "recipe": {{}}}}],
        "drawings": [{{"name": "D"{}{}}}], "types": [{{"name": "T", "drawing": "D"{}{}}}, {{"name": "Idle", "shape": {{"kind": "box"}}}}],
        "levels": [{{"layers": [{{}}], "rules": [{{"when": {{"kind": "level-start"}},
            "do": [{{"kind": "spawn", "type": "T", "x": 320, "y": 240, "count": {}}}]}}]}}])",
                       drawing.empty() ? "" : ", ", drawing, type.empty() ? "" : ", ", type, sprites);
}

Excess played(const std::string& name, const Repetition& members, const std::string& refusal)
{
    const auto write = [=](const QString& path) {
        writeGame(path, members.text());
        return QStringList{"run", path, "--ticks", "3"};
    };
    return {name, write, refusal};
}

Excess drawn(const std::string& name, const std::string& refusal, const Repetition& members)
{
    const auto write = [=](const QString& path) {
        writeGame(path, members.text());
        return QStringList{"render", path, "--tick", "0", "-o", path + ".png"};
    };
    return {name, write, refusal};
}

} // namespace

std::string searchingCrowd(int sprites)
{
    return crowd(sprites,
                 R"("rules": [{"when": {"kind": "tick"}, "do": [{"kind": "move-to", "target": {"nearest": "T"}}]}])");
}

std::vector<Excess> excessiveGames()
{
    const std::string parts = R"("drawings": [{"parts": [$]}])";
    const std::string placements = R"("types": [{"name": "T"}], "levels": [{"layers": [{"placements": [$]}]}])";
    const std::string condition = R"("rules": [{"when": {"kind": "tick"}, "if": "$"}])";
    const std::string tracks = R"("drawings": [{"storyboards": [{"tracks": [$]}]}])";
    const std::string rule = R"({"when": {"kind": "tick"}})";
    const auto emitter = [](const std::string& field) {
        return R"("drawings": [{"parts": [{"kind": "emitter", )" + field + "}]}]";
    };
    return {
        checked("nesting of JSON", {R"("rules": $)", 5'000'000, "[", ""}, "more than 100 deep"),
        checked("nesting of parts", {parts, 50, R"({"children": [)", ""}, "more than 100 deep"),
        checked("values", {R"("rules": [$])", 8'000'000, "0"}, "limit of 8000000 values"),
        checked("keys", {R"("variables": {$})", 500'000, R"("v@": 0)"}, "limit of 10000 keys"),
        checked("placements", {placements, 1'200'000, R"({"id": @})"}, "limit of 1200000 objects"),
        checked("placed sprites", {placements, 150'001, R"({"id": @, "type": "T"})"},
                "150001 sprites in the level; the limit is 150000. Remove 1."),
        checked("cells", {R"("levels": [{"layers": [{"tilesets": ["A"], "cells": [$]}]}])", 60'000, R"("65536*1")"},
                "at most 32768 blocks"),
        checked("tiles of a sheet", {R"("tilesets": [{"name": "A", "image": "I", "columns": 8192, "rows": 8192}])"},
                "tiles in the sheet; the limit is 131071"),
        checked("tiles with settings",
                {R"("tilesets": [$])", 1000, R"({"name": "A@", "tiles": [{"tile": 131000, "weight": 2}]})"},
                "the limit is 2000000"),
        checked("terrains", {R"("tilesets": [{"terrains": [$]}])", 63, "{}"}, "terrains; the limit is 62"),
        checked("tilesets that rules place",
                {R"("tilesets": [)" + repeated(64, R"({"name": "A@"})") +
                     R"(], "rules": [{"when": {"kind": "tick"}, "do": [)" +
                     repeated(64, R"({"kind": "set-tile", "tileset": "A@"})") + R"(]}], "levels": [$])",
                 700, R"({"layers": [)" + repeated(256, R"({"kind": "tiles"})") + "]}"},
                "can be at most 500000"),
        checked("parts", {parts, 1'000'000, "{}"}, "at most 200000 parts"),
        checked("parts of a drawing", {parts, 10'001, "{}"}, "10001 parts; the limit is 10000"),
        checked("segments", {R"("drawings": [{"parts": [{"path": "M0,0$"}]}])", 5'000'000, "Z", ""},
                "at most 100000 segments"),
        checked("text", {R"("drawings": [{"parts": [{"text": "$"}]}])", 10'001, "a", ""}, "text; the limit is 10000"),
        checked("tracks", {tracks, 10'001, R"({"part": "P", "property": "x"})"}, "storyboard; the limit is 10000"),
        checked("groups",
                {R"("drawings": [{"storyboards": [{"tracks": [{"part": "P", "property": "x", "groups": [$]}]}]}])", 101,
                 "{}"},
                "track; the limit is 100"),
        checked("points of a curve", {emitter(R"("sizeCurve": "$")"), 17, "0 1"}, "at most 16 points"),
        checked("points of a gradient", {emitter(R"("colors": "$")"), 3'000'000, "0 #ffffff"}, "at most 16 points"),
        checked("layers of an explosion", {R"("drawings": [{"explosion": {"layers": [$]}}])", 17, "{}"},
                "at most 16 layers"),
        checked("fonts", {R"("fonts": [$])", 101, R"({"name": "F@", "file": "assets/a"})"}, "fonts; the limit is 100"),
        checked("nesting of an expression", {condition, 5000, "(", ""}, "at most 100 deep"),
        checked("length of an expression", {condition, 5'000'000, "1", "+"}, "at most 10000 bytes"),
        checked("replay", {R"("replays": [{"level": 1, "seed": 1, "runs": [$]}])", 9, R"({"ticks": 100000})"},
                "at most 864000 ticks"),
        checked("types", {R"("types": [$])", 100'000, R"({"name": "T@", "tags": ["t@"]})"},
                "types; the limit is 10000"),
        checked("drawings", {R"("drawings": [$])", 10'001, "{}"}, "drawings; the limit is 10000"),
        checked("images", {R"("images": [$])", 10'001, R"({"name": "", "file": "assets/a"})"},
                "images; the limit is 10000"),
        checked("levels", {R"("levels": [$])", 10'001, "{}"}, "levels; the limit is 10000"),
        checked("layers", {R"("levels": [{"layers": [$]}])", 257, "{}"}, "layers; the limit is 256"),
        checked("sounds", {R"("sounds": [$])", 1001, R"({"name": "", "recipe": {}})"}, "sounds; the limit is 1000"),
        checked("made sounds",
                {R"("sounds": [$])", 900,
                 R"({"name": "S@", "recipe": {"decay": 1.5, "notes": ")" + repeated(256, "0", " ") + "\"}}"},
                "limit of 180000000 samples"),
        checked("tags", {R"("types": [{"tags": [$]}])", 200'000, R"("t@")"}, "tags; the limit is 1000"),
        checked("inputs", {R"("inputs": [$])", 33, R"({"name": "i@"})"}, "33 inputs; the limit is 32. Remove 1."),
        checked("game variables", {R"("variables": {$})", 1001, R"("v@": 0)"}, "variables; the limit is 1000"),
        checked("sprite variables", {R"("types": [{"variables": {$}}])", 257, R"("v@": 0)"}, "the limit is 256"),
        checked("behaviours", {R"("types": [{"behaviours": [$]}])", 101, R"({"kind": "spin"})"}, "the limit is 100"),
        checked("rules", {R"("rules": [$])", 100'001, rule}, "actions; the limit is 100000"),
        checked("nesting of actions",
                {R"("rules": [{"when": {"kind": "tick"}, "do": [)" + repeated(31, R"({"kind": "wait", "do": [)", "") +
                     "$]}]",
                 31, "]}", ""},
                "at most 30 deep"),
        checked("parameters", {R"("actions": [{"name": "A", "parameters": [$]}])", 100'000, R"({"name": "p@"})"},
                "parameters; the limit is 32"),
        checked("custom actions", {R"("actions": [$])", 100'000, R"({"name": "A@"})"},
                "custom actions; the limit is 1000"),
        checked("defaults of parameters",
                {R"("actions": [{"name": "A", "parameters": [{"name": "p", "kind": "numbers", "default": "[)" +
                     repeated(4000, "1") + R"(]"}], "do": [$]}])",
                 90'000, R"({"kind": "custom:A"})"},
                "can add at most 100000"),
        checked("copies of a behaviour",
                {R"("behaviours": [{"name": "B", "rules": [)" + repeated(1000, rule) + R"(]}], "types": [$])", 10'000,
                 R"({"name": "T@", "behaviours": [{"kind": "custom:B"}]})"},
                "can add at most 100000"),
        checked("inherited values",
                {R"("types": [{"name": "B", "variables": {"v": [)" + repeated(10'000, "1") + "]}}, $]", 9'000,
                 R"({"name": "T@", "base": "B"})"},
                "inherit at most 1200000"),
        checked("starting list", {R"("variables": {"v": [$]})", 1'000'000, "1"}, "at most 10000 items"),
        checked("faults", {placements, 140'000, R"({"id": @, "type": "T@"})"}, "more faults than these"),
    };
}

std::vector<Excess> excessivePlay()
{
    const auto eachTick = [](const std::string& actions) {
        return R"("rules": [{"when": {"kind": "tick"}, "do": [)" + actions + "]}]";
    };
    const std::string box = R"("shape": {"kind": "box"}, )";
    const std::string steps = "more than 100000000 steps";
    const std::string add = R"({"kind": "add", "variable": "a"})";
    const std::string sum = "max(" + repeated(16, "max(" + repeated(16, "sin(a) + cos(a)") + ")") + ")";
    return {
        played("live sprites", {crowd(1, eachTick(R"({"kind": "spawn", "type": "T", "count": 1e9})"))},
               "at most 150000 sprites"),
        played(
            "lists",
            {crowd(1000,
                   R"("variables": {"v": []}, )" +
                       eachTick(R"({"kind": "set-sprite-value", "variable": "v", "value": "range(1, 10000) + []"})"))},
            steps),
        played(
            "questions within questions",
            {crowd(500,
                   eachTick(R"({"kind": "if", "condition": "count('T', count('T', count('T', true) > 0) > 0) > 0"})"))},
            steps),
        played(
            "touching",
            {crowd(
                3000,
                box +
                    eachTick(
                        R"json({"kind": "if", "condition": "touching('T', 'left') and touching('T', 'right')"})json"))},
            steps),
        played("tweens", {crowd(100'000, eachTick(R"({"kind": "scale-to"}, {"kind": "glide-to", "x": 1, "y": 1})"))},
               "At most 300000 tweens"),
        played("trigger states",
               {crowd(1000, R"("rules": [$])"), 2100, R"({"when": {"kind": "becomes-true", "condition": "true"}})"},
               "at most 2000000 pairs"),
        played("actions", {crowd(2000, eachTick("$")), 1000, add}, "More than 1000000 actions"),
        played(
            "events",
            {crowd(
                1000,
                R"("rules": [{"when": {"kind": "message", "message": "m"}}, {"when": {"kind": "tick"}, "do": [{"kind": "send-message", "message": "m", "to": {"every": "T"}}]}])")},
            "more than 500000 times"),
        played("contacts", {crowd(5000, box + R"("rules": [{"when": {"kind": "collision", "with": "T"}}])")},
               "more than 200000 contacts"),
        played("rules for each sprite", {crowd(100'000, R"("rules": [$])"), 20'000, R"({"when": {"kind": "tick"}})"},
               steps),
        played("behaviours of each sprite", {crowd(150'000, R"("behaviours": [$])"), 100, R"({"kind": "spin"})"},
               steps),
        played("searches", {searchingCrowd(100'000)}, steps),
        played("actions on all", {crowd(100'000, eachTick(R"({"kind": "move-to", "target": {"every": "T"}})"))}, steps),
        played("long expressions",
               {crowd(150'000, eachTick(R"({"kind": "set", "variable": "a", "value": ")" + sum + "\"}"))}, steps),
        played("free places", {crowd(100'000, eachTick(R"({"kind": "move-to-free-place"})"))}, steps),
        played("timers",
               {crowd(100'000, R"("rules": [$])"), 9,
                R"({"when": {"kind": "tick"}, "do": [{"kind": "start-timer", "timer": "t@", "on": "self"}]})"},
               steps),
        played("overlaps", {crowd(100'000, box + R"("behaviours": [{"kind": "blocked", "by": "T"}])")}, steps),
        played("cues",
               {crowd(100'000, R"("storyboard": "B")", R"("storyboards": [{"name": "B", "cues": [$]}])"), 5000,
                R"({"sound": "S"})"},
               steps),
    };
}

std::vector<Excess> excessivePictures()
{
    const auto part = [](const std::string& fields) { return R"("parts": [{"name": "P", )" + fields + "}]"; };
    const std::string dot = R"("kind": "ellipse", "width": 2, "height": 2, "fill": "#ffffff")";
    const std::string stroked = R"("stroke": "#ffffff", )";
    const std::string steps = "limit of 100000000 steps";
    const std::string time = "limit of 2 s of processor time";
    const std::string dashes = "limit of 20000 dashes";
    const std::string edges = "limit of 2000000 pixels";
    const auto intricateLetters = [=](const std::string& text, const std::string& fields) {
        return [=](const QString& path) {
            writeGame(path,
                      R"("fonts": [{"name": "F", "file": "assets/f"}], )" +
                          crowd(1, "", part(R"("kind": "text", "font": "F", "text": ")" + text + '"' + fields)),
                      {{"assets/f", must(readFile(sourcePath("tests/fuzz/found/font-intricate-letter")))}});
            return QStringList{"render", path, "--tick", "0", "-o", path + ".png"};
        };
    };
    return {
        {"a line of intricate letters", intricateLetters(std::string(9000, 'A'), ""), "limit of 1000000 points"},
        {"wrapped intricate letters", intricateLetters(std::string(9000, 'A'), R"(, "wrap": true)"),
         "limit of 1000000 points"},
        drawn(
            "effects", "limit of 5000 effects",
            {crowd(5001, R"("rules": [{"when": {"kind": "created"}, "do": [{"kind": "play-effect", "effect": "D"}]}])",
                   part(dot) + R"(, "storyboards": [{"name": "B", "duration": 1}])")}),
        drawn("particles", "limit of 500000 in a frame",
              {crowd(100, "", part(R"("kind": "emitter", "burst": 100000, "size": 1)"))}),
        drawn("huge particles", time, {crowd(4, "", part(R"("kind": "emitter", "burst": 100000, "size": 4000)"))}),
        drawn("scribbled clip", edges,
              {crowd(1, "",
                     part(R"("kind": "ellipse", "width": 600, "height": 400, "fill": "#ffffff", "clip": "M0,0 $")")),
               9000, "L300,@e-2 L-300,-@e-2", " "}),
        drawn("many live parts", steps,
              {crowd(100'000, "", R"("parts": [$])"), 1000, R"({"name": "P@", "shownIf": "a = 0", )" + dot + "}"}),
        drawn("searching parts", steps, {crowd(100'000, "", part(dot + R"x(, "shownIf": "exists(nearest(\"T\"))")x"))}),
        drawn("many tracks", steps,
              {crowd(100'000, R"("storyboard": "B")", part(dot) + R"(, "storyboards": [{"name": "B", "tracks": [$]}])"),
               5000, R"({"part": "P", "property": "x"})"}),
        drawn("many tints", "limit of 500000 parts",
              {R"("drawings": [{"name": "D", "parts": [)" + repeated(5000, R"({"name": "P@", )" + dot + "}") +
               R"(]}], "levels": [{"layers": [{"placements": [)" + repeated(900, R"({"id": @, "type": "T@"})") +
               R"(]}]}], "types": [)" +
               [] {
                   std::string types;
                   for (int number = 1; number <= 900; ++number)
                       types += fmt::format(R"({}{{"name": "T{}", "drawing": "D", "tint": "#{:06}"}})",
                                            number > 1 ? "," : "", number, number);
                   return types;
               }() +
               "]"}),
        drawn("repeating layers", "limit of 150000 tiles",
              {R"("drawings": [{"name": "D", )" + part(dot) +
                   R"(}], "types": [{"name": "T", "drawing": "D"}], "levels": [{"layers": [$]}])",
               256,
               R"({"kind": "tiles", "repeatWidth": 1, "repeatHeight": 1, "placements": [{"id": @, "type": "T"}]})"}),
        drawn("overdraw", time,
              {crowd(150'000, "", part(R"("kind": "ellipse", "width": 9000, "height": 9000, "fill": "#ffffff80")"))}),
        drawn("fine dashes", edges,
              {crowd(1, "", part(stroked + R"("kind": "path", "dashes": "0.01", "strokeWidth": 2, "path": "M0,0 $")")),
               2000, "L200,0.@ L-200,@", " "}),
        drawn("long dashed outline", dashes,
              {crowd(1, "", part(stroked + R"("kind": "ellipse", "dashes": "1", "width": 1e9, "height": 300)"))}),
        drawn("scribble", edges,
              {crowd(1, "", part(stroked + R"("kind": "path", "fill": "#ff0000", "path": "M0,0 $")")), 49'000,
               "C900,-900 -900,900 1@e-3,200 L-300,-1@e-3", " "}),
        drawn(
            "wide dashes", "limit of 200000.",
            {crowd(
                 1, "",
                 part(stroked +
                      R"("kind": "path", "strokeWidth": 4000, "join": "miter", "dashes": "9 0.01", "path": "M0,0 $")")),
             40, "C600,@ 600,400 0,400 C-600,400 -600,@ @,0", " "}),
        drawn("wide stroke", edges,
              {crowd(1, "", part(stroked + R"("kind": "text", "strokeWidth": 1e9, "text": "$")")), 9000, "&", ""}),
        drawn("long texts", time,
              {crowd(1, "", R"("parts": [$])"), 500,
               R"({"name": "P@", "kind": "text", "fill": "#ffffff", "text": ")" + std::string(10'000, '&') + "\"}"}),
    };
}

} // namespace brickloop
